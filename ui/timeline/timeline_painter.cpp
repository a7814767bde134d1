#include "ui/timeline/timeline_painter.h"

#include "ui/render/plot_marks.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/readout.h"

namespace cuebook {
namespace {

using Box = TimelineLayout::Box;

/// A one-pixel line is sharp only on a pixel's centre.
double crisp(double position) {
    return std::floor(position) + 0.5;
}

QString timesText(const TimedEvent& timed) {
    if (timed.stimulus->kind == StimulusKind::Context)
        return Tr::tr("throughout");
    if (timed.offset.typical == timed.onset.typical)
        return fill(Tr::tr("at %1"), secondsText(timed.onset.typical));
    return fill(Tr::tr("%1 to %2"), secondsText(timed.onset.typical),
                secondsText(timed.offset.typical));
}

class TimelinePainter {
public:
    TimelinePainter(const Canvas& canvas, const QRectF& bounds, const TimelineLayout& layout,
                    const TimelineState& state)
        : m_canvas(canvas), m_painter(canvas.painter), m_look(canvas.look), m_bounds(bounds),
          m_layout(layout), m_state(state),
          m_lanes(
              QPointF(layout.left(), TimelineLayout::rulerHeight),
              QPointF(layout.right(),
                      std::min(bounds.bottom(),
                               layout.laneRect(static_cast<int>(layout.lanes().size())).top()))) {}

    void paint() const {
        paintRuler();
        m_painter.setClipRect(QRectF(QPointF(0, m_lanes.top()), m_bounds.bottomRight()));
        for (int lane = 0; lane < std::ssize(m_layout.lanes()); ++lane)
            if (m_layout.laneRect(lane).intersects(m_bounds))
                paintLane(lane);
        paintHint();
        m_painter.setClipRect(m_lanes.adjusted(-5, 0, m_bounds.right() - m_lanes.right(), 0));
        for (const Box& box : m_layout.boxes())
            paintAnchor(box);
        for (const Box& box : m_layout.boxes())
            if (box.rect.adjusted(-200, 0, 200, 0).intersects(m_bounds))
                paintEvent(box);
        if (m_state.cursor)
            verticalLine(m_layout.xOf(toMicros(*m_state.cursor)), m_look.faint, Qt::DotLine);
        m_painter.setClipping(false);
        if (m_state.drag)
            paintDrag(*m_state.drag);
    }

private:
    void verticalLine(double x, const QColor& colour, Qt::PenStyle style = Qt::SolidLine) const {
        if (x >= m_lanes.left() - 1 && x <= m_lanes.right() + 1)
            m_canvas.hairline({crisp(x), m_lanes.top()}, {crisp(x), m_lanes.bottom() - 1}, colour,
                              style);
    }

    void paintRuler() const {
        const double end = m_layout.xOf(m_layout.timing().length());
        if (end < m_lanes.right())
            m_painter.fillRect(QRectF(QPointF(std::max(end, m_lanes.left()), m_lanes.top()),
                                      m_lanes.bottomRight()),
                               QColor(mix(m_look.paper, m_look.ink, 0.05)));
        for (const Tick& tick : ticksAcross(m_look, m_layout.axis(), m_lanes.width() * 0.75)) {
            const double x = m_layout.xOf(toMicros(tick.value));
            verticalLine(x, m_look.grid);
            m_canvas.text(fill(Tr::tr("%1 s"), tick.label), {x, 1}, Qt::AlignHCenter, m_look.faint);
        }
        if (end < m_lanes.left() || end > m_bounds.right())
            return;
        m_canvas.hairline({crisp(end), m_lanes.top()}, {crisp(end), m_lanes.bottom() - 1},
                          mix(m_look.paper, m_look.ink, 0.35));
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(QColor(m_look.faint));
        const QPointF tip(crisp(end), m_lanes.top() + 1);
        m_painter.drawPolygon(QPolygonF({tip, tip + QPointF(-5, -7), tip + QPointF(5, -7)}));
    }

    void paintLane(int lane) const {
        const QRectF rect = m_layout.laneRect(lane);
        const Stimulus& stimulus = *m_layout.lanes()[lane];
        const QRectF label(0, rect.top() + 4, rect.left() - 8, rect.height() - 8);
        if (lane == m_state.focusLane) {
            m_painter.setPen(m_state.accent);
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRoundedRect(label.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
        }
        m_canvas.hairline({0, crisp(rect.bottom() - 1)}, {rect.right(), crisp(rect.bottom() - 1)},
                          m_look.grid);
        const bool used = m_layout.timing().firstOf(stimulus.id) != nullptr;
        TextBlock name = m_look.wrap(fullName(stimulus), label.width() - 6);
        if (name.lines.size() > 2)
            name = m_look.wrap(m_look.elide(fullName(stimulus), label.width() - 6));
        m_canvas.text(name, {4, rect.center().y()}, Qt::AlignVCenter,
                      used ? m_look.ink : m_look.faint);
    }

    void paintHint() const {
        if (!m_layout.boxes().empty() || m_state.drag)
            return;
        const bool lanes = !m_layout.lanes().empty();
        const QString hint =
            lanes ? Tr::tr("Drag along a lane to draw an event, or double-click to drop one.")
                  : Tr::tr("Add an event with “+ Event” above.");
        m_canvas.text(m_look.elide(hint, m_lanes.width()),
                      {m_lanes.center().x(), m_lanes.top() + TimelineLayout::laneHeight / 2.0},
                      Qt::AlignCenter, m_look.faint);
    }

    void paintAnchor(const Box& box) const {
        const TimedEvent& timed = *box.timed;
        if (timed.anchor < 0)
            return;
        const Box& leader = *m_layout.boxOf(m_layout.timing().events()[timed.anchor].event->id);
        const double x =
            timed.timing->anchorEdge == Edge::Onset ? leader.rect.left() : leader.rect.right();
        const QPointF from(crisp(leader.thin ? leader.rect.center().x() : x),
                           leader.lane <= box.lane ? leader.rect.bottom() : leader.rect.top());
        const QPointF corner(from.x(), crisp(box.rect.center().y()));
        m_painter.setPen(QPen(QColor(m_look.faint), 1, Qt::DashLine));
        m_painter.drawPolyline(QPolygonF({from, corner, {box.rect.left(), corner.y()}}));
        m_canvas.marker(Marker::Circle, from, m_look.faint);
    }

    /// Returns where the whiskers end on the right.
    double paintWhiskers(const Box& box, const QColor& colour) const {
        const TimedEvent& timed = *box.timed;
        const double y = crisp(box.rect.center().y());
        double end = box.rect.right();
        for (const TimeSpread& edge : {timed.onset, timed.offset}) {
            if (!edge.varies())
                continue;
            const double from = std::max(m_layout.xOf(edge.least), -100.0);
            end = std::min(m_layout.xOf(edge.most), m_bounds.right() + 100);
            m_painter.setPen(QPen(colour, 1.5));
            m_painter.drawLines(QList<QLineF>{
                {from, y, end, y}, {from, y - 5, from, y + 5}, {end, y - 5, end, y + 5}});
        }
        return std::max(end, box.rect.right());
    }

    void paintEvent(const Box& box) const {
        const Event& event = *box.timed->event;
        const Stimulus& stimulus = *box.timed->stimulus;
        const QColor colour = m_look.colourOf(stimulus.colour);
        const bool pale = event.probability < 1 || stimulus.kind == StimulusKind::Context;
        const double end = paintWhiskers(box, colour);
        const double radius = std::min(4.0, box.rect.width() / 2 - 1);
        m_painter.setPen(pale ? QPen(colour) : QPen(Qt::NoPen));
        m_painter.setBrush(pale ? m_look.colourOf(stimulus.colour, 0.25) : colour);
        m_painter.drawRoundedRect(box.rect, radius, radius);
        if (event.probability < 1)
            m_canvas.hatch(box.rect.adjusted(1, 1, -1, -1), colour);

        QStringList notes;
        const Micros duration = box.timed->offset.typical - box.timed->onset.typical;
        const QString inside =
            stimulus.kind == StimulusKind::Context ? timesText(*box.timed) : secondsText(duration);
        const QRectF seen = box.rect.intersected(m_lanes);
        if (event.probability == 1 && m_look.widthOf(inside) + 14 <= seen.width())
            m_canvas.text(inside, {seen.center().x(), box.rect.center().y()}, Qt::AlignCenter,
                          pale                        ? QColor(m_look.ink)
                          : qGray(colour.rgb()) < 140 ? QColor(Qt::white)
                                                      : QColor(Qt::black));
        if (event.magnitude != Quantity::fixed(1) || stimulus.kind == StimulusKind::Outcome)
            notes << describe(event.magnitude);
        if (event.probability < 1)
            notes << fill(Tr::tr("p = %1"), roundedText(event.probability));
        if (event.ownTiming && !event.ownTiming->anchor && !m_layout.type().recorded &&
            !m_state.forReader)
            notes << Tr::tr("detached");
        if (std::ranges::count(m_state.selected, event.id) > 0)
            paintHandles(box);
        paintNotes(box, notes.join(u" · "), end + (box.thin ? 15 : 8));
    }

    void paintHandles(const Box& box) const {
        m_painter.setPen(QPen(QColor(m_look.ink), 1.5));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(box.rect.adjusted(-1, -1, 1, 1), 4, 4);
        if (box.timed->stimulus->kind == StimulusKind::Context)
            return;
        m_painter.setPen(QColor(m_look.ink));
        m_painter.setBrush(QColor(m_look.paper));
        if (box.thin) {
            const QPointF at = TimelineLayout::thinHandle(box);
            return m_painter.drawPolygon(
                QPolygonF({at + QPointF(-2, -4), at + QPointF(3, 0), at + QPointF(-2, 4)}));
        }
        for (const double x : {box.rect.left(), box.rect.right()})
            m_painter.drawRoundedRect(
                alignedBox({5, 10}, {crisp(x), box.rect.center().y()}, Qt::AlignCenter), 2, 2);
        m_painter.drawRoundedRect(alignedBox({12, 4},
                                             {box.rect.center().x(), crisp(box.rect.top() - 1)},
                                             Qt::AlignCenter),
                                  2, 2);
    }

    void paintNotes(const Box& box, const QString& notes, double x) const {
        const auto problem =
            std::ranges::find(m_state.problems, box.timed->event->id,
                              [](const Problem& each) { return each.place.event; });
        const bool flagged = problem != m_state.problems.end();
        const double width = m_look.widthOf(notes) + (flagged ? 18 : 0);
        const Box* next = &box == &m_layout.boxes().back() ? nullptr : &box + 1;
        const double limit =
            next && next->lane == box.lane ? next->rect.left() - 4 : m_bounds.right();
        if (x + width > limit && limit == m_bounds.right())
            x = std::min(box.rect.left(), m_layout.xOf(box.timed->onset.least)) - 8 - width;
        const double y = m_layout.laneRect(box.lane).center().y();
        if (flagged) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(problemColour(problem->isError()));
            m_painter.drawEllipse(QPointF(x + 7, y), 7, 7);
            m_canvas.text(RichText(QStringLiteral("!")).bolded(), {x + 7, y}, Qt::AlignCenter,
                          m_look.paper);
        }
        if (x + width <= limit)
            m_canvas.text(notes, {x + (flagged ? 18 : 0), y}, Qt::AlignVCenter, m_look.faint);
    }

    void paintDrag(const TimelineDrag& drag) const {
        if (drag.guide())
            verticalLine(m_layout.xOf(*drag.guide()), m_state.accent, Qt::DashLine);
        if (drag.rubberBand()) {
            QColor wash = m_state.accent;
            wash.setAlpha(36);
            m_painter.setPen(m_state.accent);
            m_painter.setBrush(wash);
            m_painter.drawRect(drag.rubberBand()->translated(0.5, 0.5));
        }
        if (drag.isResizingTrial())
            paintReadout(m_canvas,
                         {{Tr::tr("Trial length"), secondsText(m_layout.timing().length())}},
                         {std::min(m_layout.xOf(m_layout.timing().length()), m_bounds.right()),
                          m_lanes.top()},
                         m_bounds);
        const Box* box = m_layout.boxOf(drag.event());
        if (!box)
            return;
        std::vector<ReadoutLine> lines{
            {box->timed->stimulus->symbol, timesText(*box->timed)},
            {Tr::tr("Magnitude"), describe(box->timed->event->magnitude)}};
        if (const auto [cue, outcome] = cueAndOutcome(*box->timed); cue && outcome)
            lines.insert(
                lines.begin() + 1,
                {fill(Tr::tr("%1 to %2"), cue->stimulus->symbol, outcome->stimulus->symbol),
                 secondsText(outcome->onset.typical - cue->onset.typical)});
        // On whichever side has more room, so that it never covers the event.
        const bool after = m_bounds.right() - box->rect.right() > std::min(box->rect.left(), 220.0);
        const QRectF room =
            after ? m_bounds
                  : QRectF(m_bounds.topLeft(),
                           QPointF(std::max(box->rect.left(), 180.0), m_bounds.bottom()));
        paintReadout(m_canvas, lines,
                     {after ? box->rect.right() + 6 : box->rect.left(), box->rect.top() - 12},
                     room);
    }

    /// The dragged event and the first of the other kind, for the interval between them.
    std::pair<const TimedEvent*, const TimedEvent*> cueAndOutcome(const TimedEvent& dragged) const {
        const auto first = [&](StimulusKind kind) {
            const TimedEvent* found = dragged.stimulus->kind == kind ? &dragged : nullptr;
            for (const TimedEvent& timed : m_layout.timing().events())
                if (timed.stimulus->kind == kind && found != &dragged &&
                    (!found || timed.onset.typical < found->onset.typical))
                    found = &timed;
            return found;
        };
        return {first(StimulusKind::Cue), first(StimulusKind::Outcome)};
    }

    const Canvas& m_canvas;
    QPainter& m_painter;
    const Look& m_look;
    QRectF m_bounds;
    const TimelineLayout& m_layout;
    const TimelineState& m_state;
    QRectF m_lanes;
};

} // namespace

void paintTimeline(const Canvas& canvas, const QRectF& bounds, const TimelineLayout& layout,
                   const TimelineState& state) {
    TimelinePainter(canvas, bounds, layout, state).paint();
}

QString describeEvent(const TimedEvent& timed) {
    QStringList parts{timesText(timed),
                      fill(Tr::tr("magnitude %1"), describe(timed.event->magnitude))};
    if (timed.offset.varies())
        parts << Tr::tr("variable timing");
    if (timed.event->probability < 1)
        parts << fill(Tr::tr("probability %1"), timed.event->probability);
    return fill(Tr::tr("%1: %2"), fullName(*timed.stimulus), parts.join(u", "));
}

} // namespace cuebook
