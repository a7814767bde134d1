#pragma once

#include "core/import/logs/cohort.h"

namespace cuebook {

struct LogFile {
    QString path;
    QByteArray bytes; ///< As UTF-8 text, if the file was anything else.
    FileLabels labels;
};

struct ImportFiles {
    std::vector<LogFile> logs; ///< Or event tables.
    std::vector<SignalFile> signalFiles;
    QStringList skipped; ///< Files in a folder that are neither.
    TextOptions text;
    Account account;
};

/// Reads files, and the tables and logs in folders at any depth. `mapping` is the project's, if the
/// files are to be added to one. Throws InputError.
ImportFiles readImportFiles(const QStringList& paths, const TextOptions& text = {},
                            const LogMapping* mapping = nullptr);

/// What a file's content suggests. An event table if nothing else, whose reader then says what is
/// wrong.
ImportFormat guessFormat(const QByteArray& bytes);

} // namespace cuebook
