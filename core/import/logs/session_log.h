#pragma once

#include "core/import/logs/import_options.h"
#include "core/import/tables/event_rows.h"

/// What a rig recorded, on the session's clock. All of these throw InputError.
namespace cuebook {

struct LogEntry {
    int line = 0;
    QString name;
    Micros time = 0;
    Micros duration = 0;
    double magnitude = 1;
};

/// In order of time.
std::vector<LogEntry> readSessionLog(const QByteArray& bytes, const ImportOptions& options);

/// Each name in the log and how often it comes, in order of first appearance, or codes by number.
std::vector<std::pair<QString, int>> namesIn(const std::vector<LogEntry>& log);

/// Trials and intervals that together cover the session, so that no gap between events changes.
std::vector<EventRow> cutIntoTrials(const std::vector<LogEntry>& log, const ImportOptions& options);

} // namespace cuebook
