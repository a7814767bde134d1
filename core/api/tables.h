#pragma once

#include "core/export/result_tables.h"

namespace cuebook::api {

/// The tables that a user can export. Each sheet refers to its arguments.

/// The recording to run for a table. It is the plain one if the workspace has that already, so
/// that a project's stored results come out as they were saved.
Recording recordingToTabulate(const Workspace& workspace, ResultTable table);
Sheet resultTable(const Workspace& workspace, ResultTable table, const Recording& recording = {});
Sheet keptRunTable(const KeptRun::Frozen& kept, ResultTable table);
/// Subjects count from 1.
Sheet scheduleTable(const Project& project, int subject);
Sheet mazeTable(const Workspace& workspace, const QString& measure);

} // namespace cuebook::api
