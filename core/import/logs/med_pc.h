#pragma once

#include "core/import/logs/session_log.h"

namespace cuebook {

/// Each entry's name is its code, or the letter of its array. Which arrays hold what, and in which
/// unit, is the laboratory's own choice, so without those options this throws UndecidedImport.
std::vector<SessionLog> readMedPc(const QString& text, const LogMapping& mapping, Account& account);

/// As `timeArray`, it says that each event has an array of its own.
constexpr QStringView everyArray = u"each";

} // namespace cuebook
