#include "core/analysis/statistics.h"

#include <boost/math/distributions/students_t.hpp>

#include <algorithm>

namespace cuebook {

double criticalT(double freedom) {
    using Fast = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
    return boost::math::quantile(
        boost::math::students_t_distribution<double, Fast>(freedom > 1 ? freedom : 1), 0.975);
}

std::optional<double> marginOf(const Tally& tally) {
    return tally.count < leastSubjects
               ? std::nullopt
               : std::optional(criticalT(tally.count - 1) * tally.standardError());
}

double correlation(std::span<const double> a, std::span<const double> b) {
    Tally first;
    Tally second;
    for (std::size_t i = 0; i < a.size(); ++i) {
        first.add(a[i]);
        second.add(b[i]);
    }
    constexpr double leastSpread = 1e-9;
    if (!(std::min(first.squares, second.squares) > first.count * leastSpread * leastSpread))
        return std::numeric_limits<double>::quiet_NaN();
    double products = 0;
    for (std::size_t i = 0; i < a.size(); ++i)
        products += (a[i] - first.mean) * (b[i] - second.mean);
    return std::clamp(products / std::sqrt(first.squares * second.squares), -1.0, 1.0);
}

} // namespace cuebook
