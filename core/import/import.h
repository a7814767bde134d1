#pragma once

#include "core/import/logs/cohort.h"

namespace cuebook {

/// From files that record trials, sessions and signals, to the project that replays them.

struct LogFile {
    QString path;
    QByteArray bytes;
    FileLabels labels;
};

struct ImportFiles {
    std::vector<LogFile> logs; ///< Or event tables.
    std::vector<SignalFile> signalFiles;
    QStringList skipped; ///< Files in a folder that are neither.
};

/// Reads files, and the tables and logs in folders at any depth. `mapping` is the project's, if the
/// files are to be added to one. Throws InputError.
ImportFiles readImportFiles(const QStringList& paths, const LogMapping* mapping = nullptr);

/// What a file's content suggests. An event table if nothing else, whose reader then says what is
/// wrong.
ImportFormat guessFormat(const QByteArray& bytes);

/// The sessions in the files, which must be logs. Throws InputError, which names the file.
std::vector<SessionLog> readLogs(const ImportFiles& files, const LogMapping& mapping);

/// Puts the files in place of the project's protocol, and keeps the mapping if they are logs. The
/// time step and the seed stay, since the models' parameters are per step. Returns sentences that
/// say what was made of them. Throws InputError.
QStringList importFiles(Project& project, const ImportFiles& files, LogMapping mapping);

/// Adds the files' sessions and signals to a project that has a mapping, likewise.
QStringList addFiles(Project& project, const ImportFiles& files);

} // namespace cuebook
