#pragma once

#include "core/project/analysis_fields.h"
#include "core/project/project.h"
#include "core/project/protocol_fields.h"

namespace cuebook {

inline Tags<Control::Target> tagsOf(Control::Target) {
    return {
        {Control::Target::Parameter, "parameter"}, {Control::Target::Rule, "rule"},
        {Control::Target::TimeStep, "time_step"},  {Control::Target::Onset, "onset"},
        {Control::Target::Duration, "duration"},   {Control::Target::Magnitude, "magnitude"},
        {Control::Target::Spread, "spread"},       {Control::Target::Probability, "probability"}};
}

inline Tags<NotebookCell::Kind> tagsOf(NotebookCell::Kind) {
    return {{NotebookCell::Kind::Note, "note"},        {NotebookCell::Kind::Chart, "chart"},
            {NotebookCell::Kind::Table, "table"},      {NotebookCell::Kind::Readout, "readout"},
            {NotebookCell::Kind::Figure, "figure"},    {NotebookCell::Kind::Timeline, "timeline"},
            {NotebookCell::Kind::Control, "control"},  {NotebookCell::Kind::Player, "player"},
            {NotebookCell::Kind::Maze, "maze"},        {NotebookCell::Kind::KeptRun, "kept_run"},
            {NotebookCell::Kind::Equation, "equation"}};
}

void listFields(auto& io, Is<Control> auto& control) {
    io("target", control.target);
    io("model", control.model);
    io("key", control.key);
    io("trial_type", control.trialType);
    io("event", control.event);
    io("low", control.low);
    io("high", control.high);
}

void listFields(auto& io, Is<NotebookCell> auto& cell) {
    io.identity(cell.id);
    io("kind", cell.kind);
    io("half", cell.half);
    io("text", cell.text);
    io("panel", cell.panel);
    io("figure", cell.figure);
    io("control", cell.control);
    io("by_step", cell.byStep);
    io.since(2, "date", cell.date, QString());
    io.since(2, "locked", cell.locked, false);
    io.since(2, "answer", cell.answer, QString());
    io.since(2, "with_numbers", cell.withNumbers, true);
}

void listFields(auto& io, Is<NotebookPage> auto& page) {
    io.identity(page.id);
    io("title", page.title);
    io("cells", page.cells);
}

/// Its results are stored as arrays, beside the project's.
void listFields(auto& io, Is<KeptRun::Frozen> auto& frozen) {
    io("date", frozen.date);
    io("version", frozen.version);
    io("protocol", frozen.protocol);
    io("models", frozen.models);
}

/// The ids inside `frozen` are of its own protocol, so walkers do not go into it.
void listFields(auto& io, Is<KeptRun> auto& kept) {
    io.identity(kept.id);
    io("name", kept.name);
    io("frozen", kept.frozen);
}

inline Tags<ImportFormat> tagsOf(ImportFormat) {
    return {{ImportFormat::EventTable, "event_table"},
            {ImportFormat::SessionTable, "session_table"},
            {ImportFormat::PyControl, "pycontrol"},
            {ImportFormat::MedPc, "med_pc"}};
}

inline Tags<MedPcLayout> tagsOf(MedPcLayout) {
    return {{MedPcLayout::AsFound, "as_found"},
            {MedPcLayout::Times, "times"},
            {MedPcLayout::Intervals, "intervals"},
            {MedPcLayout::CodePlusTime, "code_plus_time"}};
}

inline Tags<LogClock> tagsOf(LogClock) {
    return {{LogClock::AsFound, "as_found"},
            {LogClock::Restarts, "restarts"},
            {LogClock::RunsOn, "runs_on"}};
}

void listFields(auto& io, Is<LoggedStimulus> auto& logged) {
    io("name", logged.name);
    io("kind", logged.kind);
    io("start", logged.start);
    io("end", logged.end);
    io("stimulus", logged.stimulus);
}

void listFields(auto& io, Is<LogMapping> auto& mapping) {
    io("format", mapping.format);
    io("columns", mapping.columns);
    io("outcomes", mapping.outcomes);
    io("stimuli", mapping.stimuli);
    io("others_are_cues", mapping.othersAreCues);
    io("responses", mapping.responses);
    io("cut_at", mapping.cutAt);
    io("lead", mapping.lead);
    io("window", mapping.window);
    io("session_gap", mapping.sessionGap);
    io("time_array", mapping.timeArray);
    io("code_array", mapping.codeArray);
    io("tick", mapping.tick);
    io("session", mapping.session);
    io("left_out", mapping.leftOut);
    io("window_follows_logs", mapping.windowFollowsLogs);
    io("least_window", mapping.leastWindow);
    io("layout", mapping.layout);
    io("clock", mapping.clock);
    io("outcome_delay", mapping.outcomeDelay);
    io("text", mapping.text);
    io("filters", mapping.filters);
    io("time_unit", mapping.timeUnit);
    io("no_outcome", mapping.noOutcome);
}

/// Its samples are stored as arrays.
void listFields(auto& io, Is<Signal> auto& signal) {
    io.identity(signal.id);
    io("session", signal.session);
    io("name", signal.name);
}

void listFields(auto& io, Is<Project> auto& project) {
    io("title", project.title);
    io("note", project.note);
    io("protocol", project.protocol);
    io("models", project.models);
    io("figures", project.figures);
    io("pages", project.pages);
    io("kept_runs", project.keptRuns);
    io("maze", project.maze);
    io("data_sets", project.data);
    io("analyses", project.analyses);
    io.since(2, "mapping", project.mapping, std::optional<LogMapping>());
    io.since(2, "signals", project.recordings, std::vector<Signal>());
    io.since(2, "colours", project.colours, std::map<QString, Rgb>());
}

void listFields(auto& io, Is<Workspace> auto& workspace) {
    listFields(io, workspace.project);
    io("view", workspace.view);
}

} // namespace cuebook
