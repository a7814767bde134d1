#pragma once

#include <QString>

namespace cuebook {

/// "42%, about 3 min left", if the rest goes at the same pace. Early on it gives only the share.
QString progressText(double share, double secondsSoFar);

} // namespace cuebook
