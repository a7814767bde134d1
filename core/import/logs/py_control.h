#pragma once

#include "core/import/logs/session_log.h"

namespace cuebook {

/// Whether it starts as a log of pyControl 1 or 2 does.
bool isPyControl(const QString& top);

/// Its states, events and printed lines. A state lasts until the next one, or else to the last row.
SessionLog readPyControl(const QString& text, Account& account);

} // namespace cuebook
