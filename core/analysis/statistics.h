#pragma once

#include "core/base/tally.h"

#include <optional>
#include <span>

namespace cuebook {

/// With fewer, an interval over subjects says nothing.
constexpr int leastSubjects = 3;

/// The 97.5% points of the normal distribution, and of Student's with at least 1 degree of freedom.
constexpr double criticalZ = 1.959963984540054;
double criticalT(double freedom);

/// Half the 95% interval of a mean. Nothing if there are too few values.
std::optional<double> marginOf(const Tally& tally);

/// Pearson's r. NaN if either side varies by no more than rounding could make it.
double correlation(std::span<const double> a, std::span<const double> b);

} // namespace cuebook
