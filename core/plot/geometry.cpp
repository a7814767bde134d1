#include "core/plot/geometry.h"

namespace cuebook {
namespace {

/// The points inside the area's width, and one more on each side.
std::pair<std::size_t, std::size_t> visibleRange(const Series& series, const Frame& frame) {
    const auto first = std::ranges::lower_bound(series.x, frame.x.valueAt(frame.area.left()));
    const auto last = std::ranges::upper_bound(series.x, frame.x.valueAt(frame.area.right()));
    return {std::max<std::ptrdiff_t>(first - series.x.begin() - 1, 0),
            std::min<std::size_t>(last - series.x.begin() + 1, series.x.size())};
}

/// Calls `visit(from, to)` for each run of points that share a column and all exist, and
/// `visit(i, i)` at each break.
template <class Exists, class Visit>
void forEachColumn(const Series& series, const Frame& frame, double column, Exists exists,
                   Visit visit) {
    const auto [first, end] = visibleRange(series, frame);
    for (std::size_t from = first; from < end;) {
        const double position = frame.x.map(series.x[from]);
        const double edge = frame.x.valueAt((std::floor(position / column) + 1) * column);
        std::size_t to = from;
        while (to < end && !std::isnan(position) && exists(to) &&
               (to == from || series.x[to] < edge))
            ++to;
        visit(from, to);
        from = std::max(to, from + 1);
    }
}

/// Keeps the side of a polygon where `depth` is not negative (Sutherland and Hodgman).
template <class Depth>
Polyline cutPolygon(const Polyline& polygon, Depth depth) {
    Polyline kept;
    for (qsizetype i = 0; i < polygon.size(); ++i) {
        const QPointF a = polygon[i];
        const QPointF b = polygon[(i + 1) % polygon.size()];
        if (depth(a) >= 0)
            kept << a;
        if ((depth(a) >= 0) != (depth(b) >= 0))
            kept << a + (b - a) * (depth(a) / (depth(a) - depth(b)));
    }
    return kept;
}

/// Whether a sampled signal leaves its rest at this point. A line from the sample before would
/// start to rise ahead of the event.
bool isOnset(const Series& series, std::size_t i, const Frame& frame) {
    if (i < 2)
        return false;
    const auto rise = [&](std::size_t to) {
        return std::abs(frame.y.map(series.y[to]) - frame.y.map(series.y[to - 1]));
    };
    return rise(i) > 0.02 * frame.area.height() && rise(i) > 4 * rise(i - 1);
}

Polyline clipPolygon(Polyline polygon, const QRectF& box) {
    polygon = cutPolygon(polygon, [&](QPointF p) { return p.x() - box.left(); });
    polygon = cutPolygon(polygon, [&](QPointF p) { return box.right() - p.x(); });
    polygon = cutPolygon(polygon, [&](QPointF p) { return p.y() - box.top(); });
    return cutPolygon(polygon, [&](QPointF p) { return box.bottom() - p.y(); });
}

} // namespace

std::optional<QLineF> clipSegment(const QLineF& segment, const QRectF& box) {
    // Liang and Barsky: narrow the range of t in p1 + t·(p2 − p1), side by side.
    double enter = 0;
    double leave = 1;
    const std::array<std::pair<double, double>, 4> sides{
        {{-segment.dx(), segment.x1() - box.left()},
         {segment.dx(), box.right() - segment.x1()},
         {-segment.dy(), segment.y1() - box.top()},
         {segment.dy(), box.bottom() - segment.y1()}}};
    for (const auto& [outward, inside] : sides) {
        if (outward == 0 && inside < 0)
            return std::nullopt;
        if (outward < 0)
            enter = std::max(enter, inside / outward);
        else if (outward > 0)
            leave = std::min(leave, inside / outward);
    }
    if (enter > leave)
        return std::nullopt;
    return QLineF(segment.pointAt(enter), leave == 1 ? segment.p2() : segment.pointAt(leave));
}

std::vector<Polyline> linesOf(const Series& series, const Frame& frame, double column) {
    // A line along the very edge of the area is inside it.
    const QRectF box = frame.area.adjusted(-1e-6, -1e-6, 1e-6, 1e-6);
    std::vector<Polyline> lines;
    if (series.stroke.bar || series.isPoints())
        return lines;
    std::optional<QPointF> previous;
    const auto lineTo = [&](QPointF point) {
        if (const auto part = previous ? clipSegment({*previous, point}, box) : std::nullopt) {
            if (lines.empty() || lines.back().back() != part->p1())
                lines.push_back({part->p1()});
            Polyline& line = lines.back();
            // Most of a trial is level, and needs only its two ends.
            if (line.size() > 1 && line[line.size() - 2].y() == part->y2() &&
                line.back().y() == part->y2())
                line.pop_back();
            line << part->p2();
        }
        previous = point;
    };
    const auto add = [&](std::size_t i) {
        const QPointF point = frame.map(series.x[i], series.y[i]);
        if (series.held > 0 && previous && (!series.sampled || isOnset(series, i, frame)))
            lineTo({point.x(), previous->y()});
        if (!series.sampled || !previous)
            lineTo(point);
        if (series.sampled)
            lineTo(frame.map(series.x[i] + series.held / 2, series.y[i]));
        if (series.held > 0 && (i + 1 == series.x.size() || std::isnan(series.y[i + 1])))
            lineTo(frame.map(series.x[i] + series.held, series.y[i]));
    };
    const auto exists = [&](std::size_t i) { return !std::isnan(frame.y.map(series.y[i])); };
    forEachColumn(series, frame, column, exists, [&](std::size_t from, std::size_t to) {
        if (from == to)
            return previous.reset();
        const auto values = std::span(series.y).subspan(from, to - from);
        const auto [lowest, highest] = std::ranges::minmax_element(values);
        std::array<std::size_t, 4> kept{from, from + (lowest - values.begin()),
                                        from + (highest - values.begin()), to - 1};
        // In a crowded column the line is a band, and its first and last points add nothing.
        if (constexpr std::size_t crowded = 16;
            to - from > crowded && *lowest != values.front() && *highest != values.front())
            kept = {kept[1], kept[1], kept[2], kept[2]};
        std::ranges::sort(kept);
        std::for_each(kept.begin(), std::unique(kept.begin(), kept.end()), add);
    });
    return lines;
}

bool isDense(const Series& series) {
    constexpr std::ptrdiff_t mostWithBars = 30;
    return std::ranges::count_if(series.y, [](double y) { return !std::isnan(y); }) > mostWithBars;
}

std::vector<Polyline> bandsOf(const Series& series, const Frame& frame, double column) {
    std::vector<Polyline> bands;
    if (series.error.empty() || series.stroke.bar || (series.isPoints() && !isDense(series)))
        return bands;
    Polyline upper;
    Polyline lower;
    double thickest = 0;
    const auto close = [&] {
        std::ranges::reverse(lower);
        if (upper.size() > 1 && thickest > column / 4)
            bands.push_back(clipPolygon(upper + lower, frame.area));
        upper.clear();
        lower.clear();
        thickest = 0;
    };
    const auto exists = [&](std::size_t i) {
        return !std::isnan(frame.y.map(series.y[i] + series.error[i]));
    };
    forEachColumn(series, frame, column, exists, [&](std::size_t from, std::size_t to) {
        if (from == to)
            return close();
        Extent reach;
        double largestError = 0;
        for (std::size_t i = from; i < to; ++i) {
            reach.include(series.y[i] - series.error[i]);
            reach.include(series.y[i] + series.error[i]);
            largestError = std::max(largestError, series.error[i]);
        }
        if (series.sampled && !upper.isEmpty() && isOnset(series, from, frame)) {
            upper << QPointF(frame.x.map(series.x[from]), upper.back().y());
            lower << QPointF(upper.back().x(), lower.back().y());
        }
        upper << frame.map(series.x[from] + (series.sampled ? series.held / 2 : 0), reach.high);
        const double bottom = frame.y.map(reach.low); // On a log scale it may have no bottom.
        lower << QPointF(upper.back().x(), std::isnan(bottom) ? frame.area.bottom() : bottom);
        if (series.held > 0 && !series.sampled) {
            const double end =
                frame.x.map(to < series.x.size() ? series.x[to] : series.x.back() + series.held);
            upper << QPointF(end, upper.back().y());
            lower << QPointF(end, lower.back().y());
        }
        if (largestError > 0)
            thickest = std::max(thickest, lower.back().y() - upper.back().y());
    });
    close();
    return bands;
}

std::vector<std::size_t> lonePointsOf(const Series& series) {
    std::vector<std::size_t> lone;
    const auto absent = [&](std::size_t i) {
        return i >= series.y.size() || std::isnan(series.y[i]);
    };
    for (std::size_t i = 0; i < series.y.size(); ++i)
        if (!absent(i) && (series.isPoints() || (absent(i + 1) && (i == 0 || absent(i - 1)))))
            lone.push_back(i);
    return lone;
}

} // namespace cuebook
