#include "core/api/tables.h"

#include "core/api/running.h"
#include "core/export/clock_table.h"
#include "core/export/run_sheet.h"
#include "core/export/schedule_table.h"
#include "core/project/kept_runs.h"
#include "core/project/runs.h"

namespace cuebook::api {

Recording recordingToTabulate(const Workspace& workspace, ResultTable table) {
    const bool stored =
        table != ResultTable::Compounds && !workspace.results.all.empty() &&
        missingRuns(planRuns(workspace.project, Recording()), workspace.results).empty();
    return stored ? Recording() : recordingFor(table);
}

Sheet resultTable(const Workspace& workspace, ResultTable table, const Recording& recording,
                  GroupId group) {
    return {resultTableName(table), [&workspace, table, recording, group](TableSink& sink) {
                writeResultTable(workspace.project, workspace.results, recording, table, sink,
                                 group);
            }};
}

Sheet subjectTable(const Project& project, ResultTable table) {
    return {resultTableName(table), [&project, table](TableSink& sink) {
                Recording recording = recordingFor(table);
                recording.apart = Apart::All;
                Workspace workspace{project};
                Progress progress;
                if (const Problems failures =
                        run(workspace, planRuns(project, recording), progress);
                    !failures.empty())
                    throw ResultError(failures[0].message);
                writeResultTable(project, workspace.results, recording, table, sink);
            }};
}

Sheet clockTable(const Project& project, int subject, GroupId group) {
    return {"clock", [&project, subject, group](TableSink& sink) {
                requireRunnable(planRuns(
                    project, Recording{.steps = false, .cues = false, .subject = subject}));
                writeClockTable(project, subject, group, sink);
            }};
}

Sheet runSheet(const Project& project) {
    return {"run sheet", [&project](TableSink& sink) { writeRunSheet(project.protocol, sink); }};
}

Sheet keptRunTable(const KeptRun::Frozen& kept, ResultTable table) {
    return {resultTableName(table), [&kept, table](TableSink& sink) {
                writeResultTable(asProject(kept), kept.results, {}, table, sink);
            }};
}

Sheet scheduleTable(const Project& project, int subject, GroupId group) {
    return {"schedule", [&project, subject, group](TableSink& sink) {
                writeSchedule(project.protocol, subject, sink, group);
            }};
}

Sheet mazeTable(const Workspace& workspace, const QString& measure) {
    return {"maze", [&workspace, measure](TableSink& sink) {
                writeMazeTable(workspace.project, workspace.results, measure, sink);
            }};
}

} // namespace cuebook::api
