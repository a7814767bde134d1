#pragma once

#include "core/import/tables/delimited_table.h"
#include "core/import/tables/file_labels.h"
#include "core/project/log_mapping.h"

/// What a rig recorded, on the session's clock. All of these throw InputError.
namespace cuebook {

struct LogEntry {
    int line = 0;
    QString name;
    Micros time = 0;
    Micros duration = 0;
    double magnitude = 1;
    bool ofOutcomeColumn = false; ///< Then it is an outcome or nothing.
};

/// One subject's session, as its log has it.
struct SessionLog {
    QString file; ///< For messages.
    QString group;
    FileLabels labels;
    std::vector<LogEntry> entries; ///< In order of time. There is at least one.
    std::optional<Micros> rest;    ///< Before it, if it is on one clock with the session before.
    bool rowsAreTrials = false;    ///< Then each cue begins one.
    Micros longestDelay = 0;       ///< From the cue of such a row to its outcome.
};

/// The sessions in one file. What the file itself does not say of them comes from `labels`.
std::vector<SessionLog> readSessionLogs(const QByteArray& bytes, const QString& file,
                                        const FileLabels& labels, const LogMapping& mapping,
                                        Account& account);

/// Each name in the logs and how often it comes, in order of first appearance, or codes by number.
std::vector<std::pair<QString, int>> namesIn(const std::vector<SessionLog>& logs);

/// A cell's time. It may be negative: BIDS counts from the first scan, and events can come before.
std::optional<Micros> clockTime(const DelimitedTable& table, const TextRow& row,
                                ColumnIndex column);

} // namespace cuebook
