#pragma once

#include "core/import/import_files.h"

namespace cuebook {

/// From files that record trials, sessions and signals, to the project that replays them.

/// The sessions in the files, which must be logs. Throws InputError, which names the file.
std::vector<SessionLog> readLogs(const ImportFiles& files, const LogMapping& mapping,
                                 Account* account = nullptr);

/// Puts the files in place of the project's protocol, and keeps the mapping if they are logs. The
/// time step and the seed stay, since the models' parameters are per step. Returns sentences that
/// say what was made of them. Throws InputError.
QStringList importFiles(Project& project, const ImportFiles& files, LogMapping mapping);

/// Adds the files' sessions and signals to a project that has a mapping, likewise.
QStringList addFiles(Project& project, const ImportFiles& files);

} // namespace cuebook
