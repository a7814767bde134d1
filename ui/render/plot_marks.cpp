#include "ui/render/plot_marks.h"

#include "core/plot/geometry.h"
#include "core/plot/heat_map.h"
#include <set>

namespace cuebook {
namespace {

QColor translucent(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

bool holdsX(const Frame& frame, double x) {
    return x >= frame.area.left() - 1e-6 && x <= frame.area.right() + 1e-6;
}

bool holdsY(const Frame& frame, double y) {
    return y >= frame.area.top() - 1e-6 && y <= frame.area.bottom() + 1e-6;
}

/// What a log scale cannot show lies beyond its low end.
double clampedX(const Frame& frame, double value) {
    const double x = frame.x.map(value);
    return std::isnan(x) ? frame.area.left() : std::clamp(x, frame.area.left(), frame.area.right());
}

double clampedY(const Frame& frame, double value) {
    const double y = frame.y.map(value);
    return std::isnan(y) ? frame.area.bottom()
                         : std::clamp(y, frame.area.top(), frame.area.bottom());
}

void paintShades(const Canvas& canvas, const Plot& plot, const Frame& frame) {
    const Look& look = canvas.look;
    const QRectF& area = frame.area;
    for (const Shade& shade : plot.shades) {
        const double left = clampedX(frame, shade.from);
        const double right = clampedX(frame, shade.to);
        const bool startsInside = holdsX(frame, frame.x.map(shade.from));
        if (!shade.colour) {
            if (&shade != &plot.shades.front() && startsInside)
                canvas.hairline({left, area.top()}, {left, area.bottom()},
                                mix(look.paper, look.ink, 0.35), Qt::DashLine);
        } else if (right - left >= 2 * look.hairline) {
            // Cues of one timing share a grey band, since their colours would mix to a third.
            const auto sharing =
                static_cast<double>(std::ranges::count_if(plot.shades, [&](const Shade& other) {
                    return other.from == shade.from && other.to == shade.to;
                }));
            canvas.painter.fillRect(
                QRectF(left, area.top(), right - left, area.height()),
                translucent(look.colourOf(sharing > 1 ? 0x666666 : *shade.colour),
                            (look.isDark() ? 0.13 : 0.085) / sharing));
        } else if (startsInside) {
            canvas.painter.setPen(QPen(look.colourOf(*shade.colour, 0.8), 1.4 * look.hairline,
                                       shade.uncertain ? Qt::DashLine : Qt::SolidLine,
                                       Qt::FlatCap));
            canvas.painter.drawLine(QLineF(left, area.top(), left, area.bottom()));
        }
    }
}

const Stroke& strokeAt(const Series& series, std::size_t i) {
    return i < series.bars.size() ? series.bars[i] : series.stroke;
}

void paintErrorBar(const Canvas& canvas, const Series& series, std::size_t i, const Frame& frame,
                   const QColor& colour) {
    const Extent reach = !series.intervals.empty() ? series.intervals[i]
                         : series.error.empty()
                             ? Extent()
                             : Extent{series.y[i] - series.error[i], series.y[i] + series.error[i]};
    if (!(reach.size() > 0))
        return;
    const double x = frame.x.map(series.x[i]);
    canvas.painter.setPen(QPen(colour, 1.4 * canvas.look.hairline, Qt::SolidLine, Qt::FlatCap));
    canvas.painter.drawLine(QLineF(x, clampedY(frame, reach.low), x, clampedY(frame, reach.high)));
}

/// A line that lies under another comes through it in dashes, so that the two take turns.
void paintCoveredStretches(const Canvas& canvas, const Plot& plot, const Frame& frame) {
    for (int depth = 0; const Series& series : plot.series) {
        if (series.covered.empty())
            continue;
        Stroke stroke = series.stroke;
        if (std::ranges::count_if(plot.series, [&](const Series& each) {
                return !each.isPoints() && each.stroke.colour == stroke.colour &&
                       each.stroke.tint == stroke.tint;
            }) > 1)
            stroke.tint *= 0.35;
        QPen pen = canvas.look.penFor(stroke);
        pen.setCapStyle(Qt::FlatCap);
        pen.setDashPattern({3, 6});
        pen.setDashOffset(3 * (depth++ % 2));
        canvas.painter.setPen(pen);
        for (const Extent& stretch : series.covered) {
            Frame part = frame;
            part.area.setLeft(clampedX(frame, stretch.low));
            part.area.setRight(clampedX(frame, stretch.high));
            for (const Polyline& line : linesOf(series, part, canvas.look.column))
                canvas.painter.drawPolyline(line);
        }
    }
}

/// Lines join one subject's points on the few bars of a category. Other points are spread sideways.
void paintSubjects(const Canvas& canvas, const Plot& plot, const Frame& frame) {
    const Look& look = canvas.look;
    std::map<std::pair<long, QString>, std::vector<QPointF>> bySubject;
    std::map<long, std::set<double>> bars; // By category.
    for (const Series& series : plot.series)
        for (const SubjectPoint& each : series.subjects)
            bars[std::lround(series.x[each.mark])].insert(series.x[each.mark]);
    // With one group, the categories are trial types, and its subjects have them all.
    const bool across = bars.size() <= 3 && plot.series.size() == 1 &&
                        !plot.categoryKeys.isEmpty() && plot.categoryKeys[0].startsWith(u"type");
    for (const Series& series : plot.series) {
        for (std::size_t i = 0; i < series.subjects.size(); ++i) {
            const SubjectPoint& each = series.subjects[i];
            const double x = series.x[each.mark];
            const std::size_t neighbours = across ? bars.size() : bars[std::lround(x)].size();
            const bool joined =
                series.stroke.bar && neighbours > 1 && neighbours <= 3 && plot.traits[1].size() < 2;
            // Multiples of the golden ratio fill the width evenly, and are the same in every
            // export.
            const double spread =
                joined ? 0 : std::fmod(0.618034 * static_cast<double>(i), 1.0) - 0.5;
            const QPointF at = frame.map(series.stroke.bar ? x + 0.6 * series.barWidth * spread
                                                           : std::round(x) - 0.1 + 0.25 * spread,
                                         each.value);
            if (!holdsX(frame, at.x()) || !holdsY(frame, at.y()))
                continue;
            const QColor colour = translucent(look.ink, series.stroke.bar ? 0.55 : 0.4);
            canvas.marker(Marker::Circle, at, colour, series.stroke.bar ? 0.5 : 0.75);
            std::vector<QPointF>& own = bySubject[{across ? 0 : std::lround(x), each.subject}];
            if (joined && !own.empty())
                canvas.hairline(own.back(), at, translucent(look.ink, 0.25));
            own.push_back(at);
        }
    }
}

void paintBars(const Canvas& canvas, const Series& series, const Frame& frame) {
    const Look& look = canvas.look;
    for (std::size_t i = 0; i < series.x.size(); ++i) {
        if (std::isnan(series.y[i]))
            continue;
        QRectF bar(QPointF(clampedX(frame, series.x[i] - series.barWidth / 2), clampedY(frame, 0)),
                   QPointF(clampedX(frame, series.x[i] + series.barWidth / 2),
                           clampedY(frame, series.y[i])));
        bar = bar.normalized();
        // A result of 0 is a result, and must not look like a missing bar.
        bar.setTop(std::min(bar.top(), bar.bottom() - 1.5 * look.hairline));
        canvas.painter.fillRect(
            bar, look.colourOf(strokeAt(series, i).colour, strokeAt(series, i).tint));
        if (holdsX(frame, frame.x.map(series.x[i])))
            paintErrorBar(canvas, series, i, frame, look.ink);
    }
}

void paintPulses(const Canvas& canvas, const Plot& plot, const Frame& frame) {
    const Look& look = canvas.look;
    const QRectF& area = frame.area;
    const double height =
        std::min(0.6 * std::abs(frame.y.map(1) - frame.y.map(0)), 1.5 * look.em());
    // Every other trial type lies on a band, which shows whose lanes are whose.
    for (std::size_t i = 1; i < plot.firstLanes.size(); i += 2) {
        const double end =
            i + 1 < plot.firstLanes.size() ? plot.firstLanes[i + 1] : plot.y.high + 0.5;
        canvas.painter.fillRect(
            QRectF(QPointF(area.left(), clampedY(frame, plot.firstLanes[i] - 0.5)),
                   QPointF(area.right(), clampedY(frame, end - 0.5))),
            QColor(mix(look.paper, look.ink, 0.05)));
    }
    for (int lane = 0; lane < plot.y.categories.size(); ++lane) {
        const double y = frame.y.map(lane) + height / 2;
        if (holdsY(frame, y))
            canvas.hairline({area.left(), y}, {area.right(), y}, mix(look.paper, look.ink, 0.3));
    }
    for (const Pulse& pulse : plot.pulses) {
        const double y = frame.y.map(pulse.lane);
        const double earliest = clampedX(frame, pulse.earliest);
        const double latest = clampedX(frame, pulse.latest);
        if (!holdsY(frame, y) || (earliest == latest && !holdsX(frame, frame.x.map(pulse.from))))
            continue;
        const QColor colour = look.colourOf(pulse.colour);
        QRectF box(QPointF(clampedX(frame, pulse.from), y - height / 2),
                   QPointF(clampedX(frame, pulse.to), y + height / 2));
        if (const double lack = 0.3 * look.em() - box.width(); lack > 0)
            box.adjust(-lack / 2, 0, lack / 2, 0);
        if (pulse.earliest < pulse.from || pulse.latest > pulse.to) {
            canvas.hairline({earliest, y}, {latest, y}, colour);
            for (const double x : {earliest, latest})
                canvas.hairline({x, y - height / 4}, {x, y + height / 4}, colour);
        }
        canvas.painter.fillRect(box, pulse.uncertain ? look.colourOf(pulse.colour, 0.35) : colour);
        if (pulse.uncertain)
            canvas.hatch(box, colour);
        const double gap = 0.35 * look.em();
        const double after = std::max(latest, box.right()) + gap;
        if (after + look.widthOf(pulse.note) <= area.right())
            canvas.text(pulse.note, {after, y - 0.1 * look.em()}, Qt::AlignVCenter, look.faint);
        else if (earliest - 2 * gap - look.widthOf(pulse.note) >= area.left())
            canvas.text(pulse.note, {earliest - 2 * gap, y - 0.1 * look.em()},
                        Qt::AlignRight | Qt::AlignVCenter, look.faint);
    }
}

/// For a band on screen. Qt would hand the rows of a polygon to other threads, and
/// spend a third of a frame on waiting for them.
void fillByColumns(QPainter& painter, const Polyline& band, const QColor& colour) {
    const QRect bounds = QPolygonF(band).boundingRect().toAlignedRect();
    std::vector<Extent> columns(bounds.width() + 1);
    for (qsizetype i = 0; i < band.size(); ++i) {
        const auto [a, b] = std::minmax({band[i], band[(i + 1) % band.size()]},
                                        [](QPointF p, QPointF q) { return p.x() < q.x(); });
        columns[static_cast<int>(band[i].x()) - bounds.left()].include(band[i].y());
        for (int x = static_cast<int>(std::ceil(a.x() - 0.5)); x + 0.5 < b.x(); ++x)
            columns[x - bounds.left()].include(
                std::lerp(a.y(), b.y(), (x + 0.5 - a.x()) / (b.x() - a.x())));
    }
    for (int x = bounds.left(); const Extent& column : columns) {
        if (!column.isEmpty())
            painter.fillRect(x, qRound(column.low), 1, qRound(column.high) - qRound(column.low),
                             colour);
        ++x;
    }
}

void paintMarkers(const Canvas& canvas, const Series& series, const Frame& frame) {
    const bool dense = series.isPoints() && !series.stroke.open && isDense(series);
    std::optional<QPointF> last;
    const auto mark = [&](std::size_t i) {
        const QPointF point = frame.map(series.x[i] + series.held / 2, series.y[i]);
        // Markers that would merge into a smear are thinned out.
        if (!holdsX(frame, point.x()) || !holdsY(frame, point.y()) ||
            (last &&
             (point - *last).manhattanLength() <
                 (series.isPoints() && !series.stroke.open ? 0.15 : 0.7) * canvas.look.em()))
            return false;
        if (const QPointF half(0.45 * canvas.look.em(), 0); series.stroke.marker == Marker::None) {
            QPen pen = canvas.look.penFor(series.stroke); // A short line, since points are data.
            pen.setWidthF(1.3 * pen.widthF());
            if (series.stroke.dash != Dash::Solid) // A whole pattern would not fit.
                pen.setDashPattern({series.stroke.dash == Dash::Dotted ? 0.8 : 1.9, 0.8});
            canvas.painter.setPen(pen);
            canvas.painter.drawLine(point - half, point + half);
        } else {
            canvas.marker(strokeAt(series, i), point, dense ? 0.5 : 0.9);
        }
        last = point;
        return true;
    };
    for (const std::size_t i : lonePointsOf(series))
        if ((series.held == 0 || series.isPoints()) && mark(i) && !dense)
            paintErrorBar(
                canvas, series, i, frame,
                canvas.look.colourOf(strokeAt(series, i).colour, strokeAt(series, i).tint));
    constexpr std::size_t mostMarkers = 400;
    const bool marked = series.stroke.marker != Marker::None && !series.isPoints();
    for (std::size_t i = 0; marked && i < series.x.size(); i += 1 + series.x.size() / mostMarkers)
        mark(i);
}

TextBlock annotationText(const Look& look, const Annotation& annotation, const Frame& frame) {
    return look.wrap(RichText::fromMarkup(annotation.text), frame.area.width() - look.em() / 2);
}

constexpr double barGap = 0.6; // In em, from the plot area.
constexpr double barWidth = 0.7;

} // namespace

std::vector<Tick> ticksAcross(const Look& look, const Axis& axis, double width) {
    return ticksFor(axis, width, [&](const QString& label) {
        return std::max(look.widthOf(label) + look.em(), 2.3 * look.em());
    });
}

std::vector<Tick> ticksUp(const Look& look, const Axis& axis, double height) {
    // A log axis is hard to read between its ticks, so it gets as many as fit.
    const double room =
        axis.log ? 1.1 * look.lineHeight() : std::max(1.7 * look.em(), height / 7.5);
    return ticksFor(axis, height, [room](const QString&) { return room; });
}

double widestLabel(const Look& look, const std::vector<Tick>& ticks) {
    double widest = 0;
    for (const Tick& tick : ticks)
        widest = std::max(widest, look.widthOf(tick.label));
    return widest;
}

QImage heatImage(const Look& look, const HeatMap& map, const Frame& frame) {
    const QSize size = (frame.area.size() * look.pixelsPerUnit)
                           .toSize()
                           .expandedTo({1, 1})
                           .boundedTo({4000, 4000});
    const HeatGrid grid = sampleHeatMap(map, frame, size.width(), size.height());
    QImage image(size, QImage::Format_RGB32);
    // An odd number of shades, so that the middle of a diverging scale is one of them.
    constexpr int shades = 2049;
    const double low = map.colours.low;
    const double perShade = (map.colours.high - low) / (shades - 1);
    std::vector<QRgb> palette(shades);
    for (int i = 0; i < shades; ++i)
        palette[i] = 0xFF000000 | heatColour(map, low + i * perShade, look.paper, look.greyscale);
    for (int y = 0; y < grid.rows; ++y) {
        const double* cells = grid.cells.data() + static_cast<std::ptrdiff_t>(y) * grid.columns;
        auto* pixels = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < grid.columns; ++x) {
            const double shade = std::clamp((cells[x] - low) / perShade + 0.5, 0.0, shades - 1.0);
            pixels[x] = std::isnan(shade)
                            ? 0xFF000000 | (map.sweep ? HeatMap::failedColour : look.paper)
                            : palette[static_cast<int>(shade)];
        }
    }
    return image;
}

void paintBehindLines(const Canvas& canvas, const Plot& plot, const Frame& frame) {
    paintShades(canvas, plot, frame);
    if (!plot.pulses.empty())
        paintPulses(canvas, plot, frame);
    for (const Series& series : plot.series) {
        if (series.stroke.bar) {
            paintBars(canvas, series, frame);
            continue;
        }
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(
            translucent(canvas.look.colourOf(series.stroke.colour, series.stroke.tint), 0.25));
        for (const Polyline& band : bandsOf(series, frame, canvas.look.column)) {
            if (canvas.painter.device()->devType() == QInternal::Widget)
                fillByColumns(canvas.painter, band, canvas.painter.brush().color());
            else
                canvas.painter.drawPolygon(band.data(), static_cast<int>(band.size()));
        }
        canvas.painter.setBrush(Qt::NoBrush);
    }
}

QRectF annotationBox(const Look& look, const Annotation& annotation, const Frame& frame) {
    const QRectF& area = frame.area;
    const QSizeF size = annotationText(look, annotation, frame).size;
    const QPointF at(clampedX(frame, annotation.x), clampedY(frame, annotation.y));
    QRectF box = alignedBox(size, at, Qt::AlignCenter);
    if (annotation.kind == Annotation::Kind::HorizontalLine)
        box = alignedBox(size, {area.right(), at.y()},
                         Qt::AlignRight | (at.y() - size.height() >= area.top() ? Qt::AlignBottom
                                                                                : Qt::AlignTop));
    else if (annotation.kind == Annotation::Kind::VerticalLine)
        box = at.x() + look.em() / 4 + size.width() <= area.right()
                  ? alignedBox(size, {at.x() + look.em() / 4, area.top()}, Qt::AlignLeft)
                  : alignedBox(size, {at.x() - look.em() / 4, area.top()}, Qt::AlignRight);
    box.moveLeft(
        std::max(std::min(box.left(), area.right() - size.width()), area.left() + look.em() / 4));
    box.moveTop(std::max(std::min(box.top(), area.bottom() - size.height()), area.top()));
    return box;
}

void paintOverLines(const Canvas& canvas, const Plot& plot, const Frame& frame) {
    const Look& look = canvas.look;
    const QRectF& area = frame.area;
    paintCoveredStretches(canvas, plot, frame);
    paintSubjects(canvas, plot, frame);
    // A few sets of data points stand a little apart, so that none hides another.
    const auto stepsAside = [&](const Series& each) {
        return plot.x.whole && each.isPoints() && !each.stroke.open && !isDense(each);
    };
    const auto sets = static_cast<double>(std::ranges::count_if(plot.series, stepsAside));
    const double step = std::min(0.3 * look.em(), 0.4 * (frame.x.map(2) - frame.x.map(1)) / sets);
    for (double place = (1 - sets) / 2; const Series& series : plot.series) {
        const double aside = stepsAside(series) ? step * place++ : 0;
        canvas.painter.translate(aside, 0);
        if (!series.stroke.bar)
            paintMarkers(canvas, series, frame);
        canvas.painter.translate(-aside, 0);
    }
    for (const Annotation& annotation : plot.annotations) {
        const QPointF at = frame.map(annotation.x, annotation.y);
        if (annotation.kind == Annotation::Kind::HorizontalLine) {
            if (!holdsY(frame, at.y()))
                continue;
            canvas.hairline({area.left(), at.y()}, {area.right(), at.y()}, look.faint,
                            Qt::DashLine);
        } else if (annotation.kind == Annotation::Kind::VerticalLine) {
            if (!holdsX(frame, at.x()))
                continue;
            canvas.hairline({at.x(), area.top()}, {at.x(), area.bottom()}, look.faint,
                            Qt::DashLine);
        }
        canvas.text(annotationText(look, annotation, frame),
                    annotationBox(look, annotation, frame).center(), Qt::AlignCenter, look.ink);
    }
}

double colourBarWidth(const Look& look, const HeatMap& map, double height, bool titled) {
    return (barGap + barWidth + 0.4) * look.em() +
           widestLabel(look, ticksUp(look, map.colours, height)) +
           (titled ? look.wrap(map.colours.title, height).size.height() + 0.2 * look.em() : 0);
}

void paintColourBar(const Canvas& canvas, const HeatMap& map, const QRectF& area, bool titled) {
    const Look& look = canvas.look;
    const QRectF bar(area.right() + barGap * look.em(), area.top(), barWidth * look.em(),
                     area.height());
    const Scale scale(map.colours, bar.bottom(), bar.top());
    constexpr int slices = 64;
    for (int i = 0; i < slices; ++i) {
        // Each slice runs on under the next, or viewers would show seams between them.
        const double top = bar.top() + bar.height() * i / slices;
        const double height = bar.height() / slices;
        canvas.painter.fillRect(
            QRectF(bar.left(), top, bar.width(), i + 1 < slices ? 2 * height : height),
            QColor(heatColour(map, scale.valueAt(top + height / 2), look.paper, look.greyscale)));
    }
    canvas.painter.setPen(QPen(QColor(mix(look.paper, look.ink, 0.3)), look.hairline / 2));
    canvas.painter.drawRect(bar);
    for (const Tick& tick : ticksUp(look, map.colours, bar.height()))
        canvas.text(tick.label, {bar.right() + 0.3 * look.em(), scale.map(tick.value)},
                    Qt::AlignVCenter, look.faint);
    if (titled)
        canvas.textUpright(
            look.wrap(map.colours.title, bar.height()),
            {area.right() + colourBarWidth(look, map, bar.height(), true), bar.center().y()},
            Qt::AlignHCenter | Qt::AlignBottom, look.ink);
}

} // namespace cuebook
