#pragma once

#include "core/import/logs/session_log.h"

/// Med-PC's text files: for each session a header, and then arrays named by letter.
namespace cuebook {

bool isMedPc(const QString& text);

/// Each entry's name is its code. Which arrays hold what, and in which unit, is the lab's own
/// choice, so without those options this throws an InputError that lists what the file has.
std::vector<SessionLog> readMedPc(const QString& text, const LogMapping& mapping);

} // namespace cuebook
