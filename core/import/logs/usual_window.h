#pragma once

#include "core/import/logs/trial_cutting.h"

namespace cuebook {

/// The window that ends 2 s after an outcome with this delay, to a tenth of a second.
Micros windowFor(Micros delay);

/// From a cut to 2 s past the usual outcome of the latest cue, to a tenth of a second. It takes the
/// sessions of each subject.
Micros usualWindow(const Protocol& protocol,
                   const std::vector<std::vector<ClockSession>>& subjects);

} // namespace cuebook
