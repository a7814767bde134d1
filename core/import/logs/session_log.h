#pragma once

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
};

/// One subject's session, as its log has it.
struct SessionLog {
    QString file; ///< For messages.
    QString group;
    FileLabels labels;
    std::vector<LogEntry> entries; ///< In order of time. There is at least one.
    std::optional<Micros> rest;    ///< Before it, if it is on one clock with the session before.
};

/// The sessions in one file. What the file itself does not say of them comes from `labels`.
std::vector<SessionLog> readSessionLogs(const QByteArray& bytes, const QString& file,
                                        const FileLabels& labels, const LogMapping& mapping);

/// Each name in the logs and how often it comes, in order of first appearance, or codes by number.
std::vector<std::pair<QString, int>> namesIn(const std::vector<SessionLog>& logs);

} // namespace cuebook
