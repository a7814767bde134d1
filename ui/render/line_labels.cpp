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
    return std::ranges::any_of(segments, [&](const QLineF& segment) {
        return segment.x2() >= grown.left() && segment.x1() <= grown.right() &&
               clipSegment(segment, grown);
    });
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
            int clearance = 0; // Others must be further off than its own line can be.
            while (clearance < 4 &&
                   !touches(others, box, 1.5 * pitch + (0.3 + 0.4 * clearance) * em))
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

/// The entry's line if it has one, or else its points.
const Series* seriesOf(const Plot& plot, const LegendEntry& entry) {
    const Series* found = nullptr;
    for (const Series& series : plot.series)
        if (series.keys.contains(entry.key) && (!found || found->isPoints()))
            found = &series;
    return found;
}

} // namespace

std::vector<LegendEntry> labelledEntries(const Plot& plot) {
    std::vector<LegendEntry> entries;
    const bool byWhat = plot.traits[0].size() > 1;
    for (const LegendEntry& entry : plot.legend) {
        if (byWhat && std::ranges::count(plot.traits[0], entry.key, &Trait::key) == 0)
            continue;
        const Series* own = seriesOf(plot, entry);
        if (!own || own->stroke.bar || std::ranges::count_if(plot.series, [&](const Series& each) {
                                           return each.keys.contains(entry.key) && !each.isPoints();
                                       }) > 1)
            return {};
        if (!entry.label.isEmpty())
            entries.push_back(entry);
    }
    return entries;
}

bool endsCanBeLabelled(const Plot& plot) {
    const std::vector<LegendEntry> entries = labelledEntries(plot);
    return !entries.empty() && std::ranges::all_of(entries, [&](const LegendEntry& entry) {
        const Series& own = *seriesOf(plot, entry);
        return own.held == 0 && !own.x.empty() && !std::isnan(own.y.back()) &&
               own.x.back() <= plot.x.high &&
               own.x.back() >= plot.x.high - 0.12 * (plot.x.high - plot.x.low);
    });
}

std::optional<std::vector<LineLabel>> labelEnds(const Look& look, const Plot& plot,
                                                const Frame& frame) {
    std::vector<LineLabel> labels;
    for (const LegendEntry& entry : labelledEntries(plot))
        labels.push_back({entry.label,
                          alignedBox(look.wrap(entry.label).size,
                                     {frame.area.right() + 0.2 * look.em(),
                                      frame.y.map(seriesOf(plot, entry)->y.back())},
                                     Qt::AlignVCenter),
                          entry.stroke});
    std::ranges::stable_sort(labels, {}, [](const LineLabel& each) { return each.box.top(); });
    const std::vector<LineLabel> wanted = labels;
    // Neighbours push each other apart, and the area's ends push back.
    for (int round = 0; round < 50; ++round) {
        for (std::size_t i = 1; i < labels.size(); ++i) {
            const double overlap = std::max(0.0, labels[i - 1].box.bottom() - labels[i].box.top());
            labels[i - 1].box.translate(0, -overlap / 2);
            labels[i].box.translate(0, overlap / 2);
        }
        labels.front().box.moveTop(
            std::max(labels.front().box.top(), frame.area.top() - look.em() / 2));
        labels.back().box.moveBottom(
            std::min(labels.back().box.bottom(), frame.area.bottom() + look.em() / 2));
    }
    for (std::size_t i = 0; i < labels.size(); ++i) {
        // Only its place tells a label from others of its colour.
        const bool alike =
            std::ranges::count(labels, labels[i].stroke.colour,
                               [](const LineLabel& each) { return each.stroke.colour; }) > 1;
        if (!(std::abs(labels[i].box.top() - wanted[i].box.top()) <=
              (alike ? 0.3 : 1.6) * look.em()))
            return std::nullopt;
    }
    return labels;
}

std::vector<LineLabel> labelWhereApart(const Look& look, const Plot& plot, const Frame& frame) {
    const std::vector<LegendEntry> entries =
        plot.traits[0].empty() ? std::vector<LegendEntry>() : labelledEntries(plot);
    constexpr std::size_t mostLines = 8;
    if (entries.size() < 2 || plot.series.size() > 2 * mostLines)
        return {};
    // What each line spans in each of some columns.
    const double pitch = look.em() / 2;
    const auto columnAt = [&](double x) {
        return static_cast<std::size_t>(std::max(0.0, (x - frame.area.left()) / pitch));
    };
    std::vector<std::vector<Extent>> spans;
    for (const Series& series : plot.series) {
        std::vector<Extent>& own = spans.emplace_back(columnAt(frame.area.right()) + 2);
        for (const QLineF& segment : segmentsOf(series, frame, pitch))
            for (std::size_t k = columnAt(segment.x1()); k <= columnAt(segment.x2()); ++k)
                for (const std::size_t edge : {k, k + 1})
                    own[k].include(segment.dx() == 0 ? (edge == k ? segment.y1() : segment.y2())
                                                     : segment
                                                           .pointAt(std::clamp(
                                                               (frame.area.left() +
                                                                pitch * static_cast<double>(edge) -
                                                                segment.x1()) /
                                                                   segment.dx(),
                                                               0.0, 1.0))
                                                           .y());
    }
    std::vector<LineLabel> labels;
    for (const LegendEntry& entry : entries) {
        const QSizeF size = look.wrap(entry.label).size;
        const std::size_t own = seriesOf(plot, entry) - plot.series.data();
        double widestGap = 0.5 * look.em();
        std::optional<QRectF> best;
        for (std::size_t first = 1; columnAt(frame.area.right() - size.width()) >= first; ++first) {
            const auto under = [&](const std::vector<Extent>& line) {
                Extent all;
                for (std::size_t k = first; k <= first + columnAt(frame.area.left() + size.width());
                     ++k)
                    all = {std::min(all.low, line[k].low), std::max(all.high, line[k].high)};
                return all;
            };
            const Extent line = under(spans[own]);
            for (const double top : {line.low - size.height() - 1, line.high + 1}) {
                const QRectF box({frame.area.left() + pitch * static_cast<double>(first), top},
                                 size);
                double gap = line.isEmpty() || !frame.area.contains(box) ? 0 : 2 * look.em();
                for (std::size_t other = 0; gap > widestGap && other < spans.size(); ++other)
                    if (const Extent near = under(spans[other]);
                        !plot.series[other].keys.contains(entry.key))
                        gap =
                            std::min(gap, std::max(near.low - box.bottom(), box.top() - near.high));
                if (gap > widestGap && std::ranges::none_of(labels, [&](const LineLabel& each) {
                        return each.box.intersects(box);
                    }))
                    std::tie(widestGap, best) = std::pair(gap - 0.01, box); // Of equals, the last.
            }
        }
        if (best)
            labels.push_back({entry.label, *best, entry.stroke});
    }
    return labels;
}

void paintLineLabels(const Canvas& canvas, const std::vector<LineLabel>& labels) {
    for (const LineLabel& label : labels) // Darker than their lines, since thin type looks paler.
        canvas.text(
            label.text, label.box.topLeft(), Qt::AlignLeft,
            canvas.look.colourOf(label.stroke.colour, std::max(label.stroke.tint, 0.65) * 1.12));
}

std::optional<std::vector<LineLabel>> labelLines(const Look& look, const Plot& plot,
                                                 const Frame& frame) {
    std::vector<Segments> lines(plot.series.size());
    std::ranges::transform(plot.series, lines.begin(), [&](const Series& each) {
        return segmentsOf(each, frame, look.em() / 2);
    });
    std::vector<QRectF> taken;
    taken.reserve(plot.annotations.size() + plot.legend.size());
    for (const Annotation& annotation : plot.annotations)
        taken.push_back(annotationBox(look, annotation, frame));
    for (const Shade& shade : plot.shades)
        if (!shade.colour || shade.from == shade.to) // These are drawn as upright lines.
            taken.emplace_back(frame.x.map(shade.from) - look.em() / 4, frame.area.top(),
                               look.em() / 2, frame.area.height());
    std::vector<LineLabel> labels;
    for (const LegendEntry& entry : labelledEntries(plot)) {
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
