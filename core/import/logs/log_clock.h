#pragma once

#include "core/import/logs/session_log.h"

namespace cuebook {

/// Whether its times are whole numbers that are far likelier as milliseconds than as seconds.
/// With `byDurations`, a brief event shows that they are not.
bool mayBeInMilliseconds(const SessionLog& log, bool byDurations);

/// Runs that were saved one below the other would be shuffled together by sorting. This makes a
/// session of each if `clock` says so, and throws UndecidedImport if it does not say. The entries
/// are in the file's order.
std::vector<SessionLog> splitWhereClockRestarts(std::vector<SessionLog> logs, LogClock clock);

} // namespace cuebook
