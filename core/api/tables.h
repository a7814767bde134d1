#pragma once

#include "core/export/result_tables.h"

namespace cuebook::api {

/// The tables that a user can export. Each sheet refers to its arguments.

/// The recording to run for a table. It is the plain one if the workspace has that already, so
/// that a project's stored results come out as they were saved.
Recording recordingToTabulate(const Workspace& workspace, ResultTable table);
Sheet resultTable(const Workspace& workspace, ResultTable table, const Recording& recording = {},
                  GroupId group = {});
/// These two run the models as they are written, and throw InputError and ResultError.
Sheet subjectTable(const Project& project, ResultTable table);
/// Subjects count from 1, and 0 is all.
Sheet clockTable(const Project& project, int subject = 0, GroupId group = {});
Sheet runSheet(const Project& project);
Sheet keptRunTable(const KeptRun::Frozen& kept, ResultTable table);
/// Subjects count as for `writeSchedule`.
Sheet scheduleTable(const Project& project, int subject, GroupId group = {});
Sheet mazeTable(const Workspace& workspace, const QString& measure);

} // namespace cuebook::api
