#include "core/api/tables.h"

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

Sheet resultTable(const Workspace& workspace, ResultTable table, const Recording& recording) {
    return {resultTableName(table), [&workspace, table, recording](TableSink& sink) {
                writeResultTable(workspace.project, workspace.results, recording, table, sink);
            }};
}

Sheet keptRunTable(const KeptRun::Frozen& kept, ResultTable table) {
    return {resultTableName(table), [&kept, table](TableSink& sink) {
                writeResultTable(asProject(kept), kept.results, {}, table, sink);
            }};
}

Sheet scheduleTable(const Project& project, int subject) {
    return {"schedule", [&project, subject](TableSink& sink) {
                writeSchedule(project.protocol, subject, sink);
            }};
}

Sheet mazeTable(const Workspace& workspace, const QString& measure) {
    return {"maze", [&workspace, measure](TableSink& sink) {
                writeMazeTable(workspace.project, workspace.results, measure, sink);
            }};
}

} // namespace cuebook::api
