#pragma once

#include "core/protocol/protocol.h"
#include "core/storage/xml_fields.h"

/// The fields of a protocol, for project_xml.cpp, whose rules on change hold here too.
namespace cuebook::xml {

inline QStringList tagsOf(Tags<Quantity::Shape>) {
    return {"fixed", "uniform", "normal", "exponential", "list"};
}
inline QStringList tagsOf(Tags<StimulusKind>) {
    return {"cue", "outcome", "context", "stimulation"};
}
inline QStringList tagsOf(Tags<Edge>) {
    return {"onset", "offset"};
}
inline QStringList tagsOf(Tags<Order>) {
    return {"interleaved", "listed", "shuffled", "blocks"};
}

void describe(auto& io, Quantity::Choice& choice) {
    io("value", choice.value);
    io("weight", choice.weight);
}

void describe(auto& io, Quantity& quantity) {
    io("shape", quantity.shape);
    io("value", quantity.value);
    if (quantity.shape == Quantity::Shape::Fixed)
        return;
    io("spread", quantity.spread);
    io("low", quantity.low);
    io("high", quantity.high);
    io("choices", quantity.choices);
}

void describe(auto& io, Timing& timing) {
    io("onset", timing.onset);
    io("duration", timing.duration);
    io("anchor", timing.anchor);
    io("anchor_edge", timing.anchorEdge);
}

void describe(auto& io, Stimulus& stimulus) {
    io("id", stimulus.id);
    io("symbol", stimulus.symbol);
    io("description", stimulus.description);
    io("colour", stimulus.colour);
    io("kind", stimulus.kind);
    io("usual_timing", stimulus.usual);
    io("replaces_error", stimulus.replacesError);
}

void describe(auto& io, Event& event) {
    io("id", event.id);
    io("stimulus", event.stimulus);
    io("own_timing", event.ownTiming);
    io("magnitude", event.magnitude);
    io("probability", event.probability);
}

void describe(auto& io, TrialType& type) {
    io("id", type.id);
    io("name", type.name);
    io("named_by_user", type.namedByUser);
    io("reported_as", type.reportedAs);
    io("own_length", type.ownLength);
    io("events", type.events);
}

void describe(auto& io, LoggedOutcome& logged) {
    io("outcome", logged.outcome);
    io("onset", logged.onset);
    io("magnitude", logged.magnitude);
}

void describe(auto& io, Entry& entry) {
    io("trial_type", entry.type);
    io("trials", entry.count);
    io("probe", entry.probe);
    io("own_interval", entry.ownInterval);
    io("own_background", entry.ownBackground);
}

void describe(auto& io, Background& background) {
    io("outcome", background.outcome);
    io("per_second", background.perSecond);
    io("magnitude", background.magnitude);
    io("during_trials", background.duringTrials);
}

void describe(auto& io, Cell& cell) {
    io("entries", cell.entries);
    io("order", cell.order);
    io("block_size", cell.blockSize);
    io("longest_run", cell.longestRun);
    io("interval", cell.interval);
    io("context", cell.context);
    io("background", cell.background);
}

void describe(auto& io, Phase& phase) {
    io("id", phase.id);
    io("name", phase.name);
}

void describe(auto& io, Group& group) {
    io("id", group.id);
    io("name", group.name);
    io("cells", group.cells);
}

void describe(auto& io, Protocol& protocol) {
    io("last_id", protocol.ids.last);
    io("time_step", protocol.dt);
    io("subjects", protocol.subjects);
    io("seed", protocol.seed);
    io("largest_outcome", protocol.largestOutcome);
    io("usual_length", protocol.usualLength);
    io("stimuli", protocol.stimuli);
    io("trial_types", protocol.trialTypes);
    io("phases", protocol.phases);
    io("groups", protocol.groups);
}

} // namespace cuebook::xml
