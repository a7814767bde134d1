#pragma once

#include "core/import/logs/session_log.h"

namespace cuebook {

/// A table with a row for each event, as BIDS has, or with a row for each trial and a column that
/// says whether it was reinforced, as PsychoPy and jsPsych write. The entries are in the file's
/// order.
std::vector<SessionLog> readSessionTable(const QByteArray& bytes, const LogMapping& mapping,
                                         Account& account);

} // namespace cuebook
