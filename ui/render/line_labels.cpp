#include "ui/render/line_labels.h"

#include "core/plot/geometry.h"
#include "ui/render/plot_marks.h"

namespace cuebook {
namespace {

using Segments = std::vector<QLineF>;

Segments segmentsOf(const Series& series, const Frame& frame, double column) {
    Segments segments;
    for (const Polyline& line : linesOf(series, frame, column))
        for (qsizetype i = 1; i < line.size(); ++i)
            segments.emplace_back(line[i - 1], line[i]);
    for (const std::size_t i : lonePointsOf(series)) {
        const QPointF point = frame.map(series.x[i], series.y[i]);
        if (frame.area.contains(point))
            segments.emplace_back(point, point);
    }
    return segments;
}

bool touches(const Segments& segments, const QRectF& box, double margin) {
    const QRectF grown = box.adjusted(-margin, -margin, margin, margin);
    return std::ranges::any_of(
        segments, [&](const QLineF& segment) { return clipSegment(segment, grown).has_value(); });
}

/// The best of a lattice of places: close to `own`, far from `others`, and then to the right.
std::optional<QRectF> bestPlace(const Look& look, QSizeF size, const QRectF& area,
                                const Segments& own, const Segments& others,
                                const std::vector<QRectF>& taken) {
    const double em = look.em();
    const double pitch = std::max(0.25 * em, std::max(area.width(), area.height()) / 80);
    std::optional<QRectF> best;
    double bestScore = 0;
    for (int column = 0; area.right() - column * pitch - size.width() >= area.left() + 0.3 * em;
         ++column) {
        for (int row = 0; row * pitch + size.height() <= area.height(); ++row) {
            const QRectF box(
                QPointF(area.right() - column * pitch - size.width(), area.top() + row * pitch),
                size);
            if (!touches(own, box, 0.15 * em + 1.5 * pitch) || touches(own, box, 0.15 * em) ||
                std::ranges::any_of(taken,
                                    [&](const QRectF& other) { return other.intersects(box); }))
                continue;
            int clearance = 0;
            while (clearance < 4 && !touches(others, box, (0.3 + 0.5 * clearance) * em))
                ++clearance;
            // Along the line is clearer than touching it with one corner.
            const QRectF middle = box.adjusted(0.45 * size.width(), 0, -0.45 * size.width(), 0);
            const double score = clearance + (touches(own, middle, 0.7 * em) ? 1.5 : 0);
            if (clearance > 0 && score > bestScore) {
                best = box;
                bestScore = score;
            }
        }
    }
    return best;
}

} // namespace

std::optional<std::vector<LineLabel>> labelLines(const Look& look, const Plot& plot,
                                                 const Frame& frame) {
    std::vector<Segments> lines;
    for (const Series& series : plot.series) {
        // Bars have no line, and a line with two legend entries has no one label.
        const auto entries = std::ranges::count_if(
            plot.legend, [&](auto& entry) { return series.keys.contains(entry.key); });
        if (series.stroke.bar || entries > 1)
            return std::nullopt;
        lines.push_back(segmentsOf(series, frame, look.em() / 2));
    }
    std::vector<QRectF> taken;
    taken.reserve(plot.annotations.size() + plot.legend.size());
    for (const Annotation& annotation : plot.annotations)
        taken.push_back(annotationBox(look, annotation, frame));
    for (const Shade& shade : plot.shades)
        if (!shade.colour || shade.from == shade.to) // These are drawn as upright lines.
            taken.emplace_back(frame.x.map(shade.from) - look.em() / 4, frame.area.top(),
                               look.em() / 2, frame.area.height());
    std::vector<LineLabel> labels;
    for (const LegendEntry& entry : plot.legend) {
        Segments own;
        Segments others;
        for (std::size_t i = 0; i < lines.size(); ++i)
            std::ranges::copy(
                lines[i],
                std::back_inserter(plot.series[i].keys.contains(entry.key) ? own : others));
        const auto box =
            bestPlace(look, look.wrap(entry.label).size, frame.area, own, others, taken);
        if (!box)
            return std::nullopt;
        taken.push_back(box->adjusted(-look.em() / 2, 0, look.em() / 2, 0));
        labels.push_back({entry.label, *box, entry.stroke});
    }
    return labels;
}

} // namespace cuebook
