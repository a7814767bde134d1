#include "core/plot/heat_map.h"

#include "core/base/parallel.h"

namespace cuebook {
namespace {

Rgb along(std::span<const Rgb> stops, double share) {
    const double position = std::clamp(share, 0.0, 1.0) * static_cast<double>(stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    return mix(stops[below], stops[below + 1], position - static_cast<double>(below));
}

/// For each of `count` pixels from `from` to `to`, the cells whose centres fall on it, or else
/// the one cell under it.
std::vector<StepRange> cellsUnderPixels(const Scale& scale, double from, double to, int count,
                                        const HeatMap::Cells& cells) {
    const auto cellAt = [&](double pixel) {
        return std::clamp((scale.valueAt(from + (to - from) * pixel / count) - cells.first) /
                              cells.size,
                          -1e12, 1e12);
    };
    std::vector<StepRange> ranges(count);
    for (int pixel = 0; pixel < count; ++pixel) {
        const auto [low, high] = std::minmax({cellAt(pixel), cellAt(pixel + 1)});
        StepRange range{std::llround(std::ceil(low)), std::llround(std::ceil(high))};
        if (range.size() <= 0) {
            const Step nearest = std::llround(std::floor(cellAt(pixel + 0.5) + 0.5));
            range = {nearest, nearest + 1};
        }
        ranges[pixel] = range;
    }
    return ranges;
}

/// In size, where NaN is the smallest.
double larger(double held, double other) {
    return std::isnan(held) || std::abs(other) > std::abs(held) ? other : held;
}

} // namespace

HeatGrid sampleHeatMap(const HeatMap& map, const Frame& frame, int columns, int rows) {
    const QRectF& area = frame.area;
    const auto steps = cellsUnderPixels(frame.x, area.left(), area.right(), columns, map.across());
    const auto trials = cellsUnderPixels(frame.y, area.top(), area.bottom(), rows, map.down());
    HeatGrid grid{columns, rows,
                  std::vector<double>(static_cast<std::size_t>(columns) * rows, missing)};
    StepRange shown;
    for (const HeatMap::Row& row : map.rows)
        shown = {std::min(shown.from, -row.origin),
                 std::max(shown.to, std::ssize(row.cells) - row.origin)};
    shown = {std::max(shown.from, steps.front().from - 1), std::min(shown.to, steps.back().to + 1)};
    const auto sampleRows = [&](int first, int pastLastRow) {
        std::vector<double> merged(std::max<Step>(shown.size(), 0));
        for (int y = first; y < pastLastRow; ++y) {
            double* pixels = grid.cells.data() + static_cast<std::ptrdiff_t>(y) * columns;
            if (y > first && trials[y].from == trials[y - 1].from &&
                trials[y].to == trials[y - 1].to) {
                std::copy_n(pixels - columns, columns, pixels);
                continue;
            }
            // Down the trials first and then across the steps, so that each cell is read once.
            std::ranges::fill(merged, missing);
            const Step pastLast = std::min<Step>(trials[y].to, std::ssize(map.rows));
            for (Step trial = std::max<Step>(trials[y].from, 0); trial < pastLast; ++trial) {
                const HeatMap::Row& row = map.rows[trial];
                const Step end = std::min<Step>(shown.to, std::ssize(row.cells) - row.origin);
                for (Step k = std::max(shown.from, -row.origin); k < end; ++k)
                    merged[k - shown.from] =
                        larger(merged[k - shown.from], row.cells[k + row.origin]);
            }
            for (int x = 0; x < columns; ++x)
                for (Step k = std::max(steps[x].from, shown.from);
                     k < std::min(steps[x].to, shown.to); ++k)
                    pixels[x] = larger(pixels[x], merged[k - shown.from]);
        }
    };
    const int bands = shown.size() * std::ssize(map.rows) > 1'000'000 ? 8 : 1;
    inParallel(bands,
               [&](int band) { sampleRows(rows * band / bands, rows * (band + 1) / bands); });
    return grid;
}

Rgb heatColour(const HeatMap& map, double value, Rgb paper, bool greyscale) {
    const Axis& range = map.colours;
    double share = (value - range.low) / (range.high - range.low);
    if (map.diverging)
        share = 0.5 + 0.5 * value / std::max(std::abs(value < 0 ? range.low : range.high), 1e-300);
    if (greyscale)
        return mix(0xF4F4F4, 0x000000, std::clamp(share, 0.0, 1.0));
    if (map.diverging) {
        // Steeper round 0, or the faint error that travels back through a cue would not show.
        share = 0.5 + std::copysign(0.5 * std::pow(std::abs(2 * share - 1), 0.65), value);
        const bool dark = (paper & 0xFF) < 0x80;
        const std::array<Rgb, 5> onLight{0x2166AC, 0x67A9CF, paper, 0xEF8A62, 0xB2182B};
        const std::array<Rgb, 5> onDark{0x8CC8FF, 0x2F6DAA, paper, 0xB8452F, 0xFFB08A};
        return along(dark ? onDark : onLight, share);
    }
    // Van der Walt and Smith's viridis (CC0), at each tenth.
    constexpr std::array<Rgb, 11> viridis{0x440154, 0x482475, 0x414487, 0x355F8D,
                                          0x2A788E, 0x21918C, 0x22A884, 0x44BF70,
                                          0x7AD151, 0xBDDF26, 0xFDE725};
    return along(viridis, share);
}

} // namespace cuebook
