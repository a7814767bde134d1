#include "core/base/time_left.h"

#include "core/base/text.h"

#include <cmath>

namespace cuebook {

QString progressText(double share, double secondsSoFar) {
    const auto percent = static_cast<int>(100 * share);
    if (share < 0.002 || secondsSoFar < 1)
        return fill(Tr::tr("%1%"), percent);
    const double left = secondsSoFar * (1 - share) / share;
    return left < 90 ? fill(Tr::tr("%1%, about %2 s left"), percent, std::ceil(left))
                     : fill(Tr::tr("%1%, about %2 min left"), percent, std::round(left / 60));
}

} // namespace cuebook
