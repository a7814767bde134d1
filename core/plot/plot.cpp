#include "core/plot/plot.h"

#include "core/base/lanes.h"

namespace cuebook {

void Plot::hide(const QString& key) {
    // Emptied, not erased, so that the axes stay when the last one is hidden.
    for (Series& each : series)
        if (each.keys.contains(key))
            each = {};
}

CUEBOOK_FOR_EACH_VECTOR_WIDTH void Extent::include(std::span<const double> values) {
    // In lanes, so that no comparison waits for the one before.
    Lanes lows = low;
    Lanes highs = high;
    for (; values.size() >= Lanes::count; values = values.subspan(Lanes::count)) {
        for (std::size_t i = 0; i < Lanes::count; ++i) {
            lows.each[i] = values[i] < lows.each[i] ? values[i] : lows.each[i];
            highs.each[i] = values[i] > highs.each[i] ? values[i] : highs.each[i];
        }
    }
    Extent own{std::ranges::min(lows.each), std::ranges::max(highs.each)};
    for (const double value : values)
        own.include(value);
    *this = own;
}

Extent valueExtent(const std::vector<Series>& series, bool log) {
    Extent extent;
    const auto include = [&](double value) { extent.include(log && value <= 0 ? missing : value); };
    for (const Series& each : series) {
        std::ranges::for_each(each.y, include);
        std::ranges::for_each(each.subjects, include, &SubjectPoint::value);
        std::ranges::for_each(each.intervals, include, &Extent::low);
        std::ranges::for_each(each.intervals, include, &Extent::high);
        for (std::size_t i = 0; i < each.error.size(); ++i) {
            include(each.y[i] - each.error[i]);
            include(each.y[i] + each.error[i]);
        }
    }
    return extent;
}

void fitAxis(Axis& axis, Extent extent, double air) {
    if (axis.log) {
        if (extent.isEmpty() || extent.low <= 0)
            extent = {extent.high > 0 ? extent.high / 100 : 0.1, extent.high > 0 ? extent.high : 1};
        // Values that are 0 but for rounding would squeeze all the rest.
        extent.low = std::max(extent.low, extent.high * 1e-12);
        const double factor =
            extent.high > extent.low * 1.001 ? std::pow(extent.high / extent.low, air) : 2;
        axis.low = extent.low / factor;
        axis.high = extent.high * factor;
        return;
    }
    const double size = std::max(std::abs(extent.low), std::abs(extent.high));
    if (extent.isEmpty() || size < 1e-12)
        extent = {0, 1};
    else if (extent.high - extent.low <= size * 1e-9)
        extent = {extent.low - size / 2, extent.high + size / 2};
    const double margin = (extent.high - extent.low) * air;
    axis.low = extent.low - margin;
    axis.high = extent.high + margin;
}

} // namespace cuebook
