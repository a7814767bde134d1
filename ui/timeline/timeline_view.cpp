// The timeline's layout, painting and mouse. Its keyboard is in timeline_keys.cpp.

#include "ui/timeline/timeline_view.h"

#include "core/protocol/design/editing.h"
#include "ui/timeline/timeline_access.h"
#include "ui/timeline/timeline_painter.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/plain_text.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

namespace cuebook {

TimelineView::TimelineView(Document& document, const Runner& runner, TimeAxis& axis)
    : m_document(document), m_runner(runner), m_axis(axis) {
    exposeTimelineEvents();
    setObjectName("timeline");
    setAccessibleName(Tr::tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::StrongFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setMouseTracking(true);
    connect(&document, &Document::replaced, this, [this] {
        m_clipboard.clear(); // Its ids would mean other stimuli now.
        m_drag.reset();
        m_axis.setFrozen(false);
        m_axis.fit();
    });
    connect(&document, &Document::projectChanged, this, &TimelineView::relayout);
    connect(&document, &Document::selectionChanged, this, &TimelineView::relayout);
    connect(&axis, &TimeAxis::changed, this, &TimelineView::relayout);
    connect(&axis, &TimeAxis::cursorMoved, viewport(), qOverload<>(&QWidget::update));
    connect(&runner, &Runner::stateChanged, viewport(), qOverload<>(&QWidget::update));
    relayout();
}

void TimelineView::pinTo(TrialTypeId type) {
    m_pinned = type;
    relayout();
}

void TimelineView::showAllLanes(bool all) {
    m_folded = !all;
    relayout();
}

void TimelineView::selectPinned() {
    const Selection& at = m_document.selection();
    if (cuebook::find(m_document.protocol().trialTypes, m_pinned) &&
        (at.trialType != m_pinned || at.kind != Selection::Kind::Events))
        m_document.select(m_pinned);
}

void TimelineView::relayout() {
    const Selection& at = m_document.selection();
    // The full width: a scroll bar fits in the right margin, and must not shift the axis.
    m_layout = std::make_shared<const TimelineLayout>(
        m_document.snapshot(),
        cuebook::find(m_document.protocol().trialTypes, m_pinned) ? m_pinned : at.trialType,
        m_axis.range(), width(), verticalScrollBar()->value(), m_folded);
    const int lanes = static_cast<int>(m_layout->lanes().size());
    verticalScrollBar()->setRange(0, TimelineLayout::rulerHeight +
                                         lanes * TimelineLayout::laneHeight - viewport()->height());
    verticalScrollBar()->setSingleStep(TimelineLayout::laneHeight / 2);
    verticalScrollBar()->setPageStep(viewport()->height());
    const TimelineLayout::Box* box =
        at.events.empty() ? nullptr : m_layout->boxOf(at.events.back());
    m_lane = box ? box->lane : std::clamp(m_lane, 0, std::max(lanes - 1, 0));
    setAccessibleDescription(box ? describeEvent(*box->timed) : QString());
    if (box)
        announceEvent(*this, static_cast<int>(box - m_layout->boxes().data()));

    // An event that passes the trial's end is an error, and must be in sight to be mended.
    Micros end = std::max(m_layout->timing().length(), m_document.protocol().dt);
    for (const TimedEvent& timed : m_layout->timing().events())
        end = std::max(end, timed.offset.most);
    m_axis.setWanted(this, Extent{0, toSeconds(end)});
    viewport()->update();
    Q_EMIT laidOut();
}

QSize TimelineView::sizeHint() const {
    const int lanes = std::clamp(static_cast<int>(m_layout->lanes().size()), 2, 6);
    return {400, TimelineLayout::rulerHeight + lanes * TimelineLayout::laneHeight};
}

QSize TimelineView::minimumSizeHint() const {
    return {240, TimelineLayout::rulerHeight + TimelineLayout::laneHeight};
}

void TimelineView::resizeEvent(QResizeEvent*) {
    relayout();
}

void TimelineView::scrollContentsBy(int, int) {
    relayout();
}

void TimelineView::paintEvent(QPaintEvent*) {
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::Antialiasing);
    const Look look = screenLook(*this);
    painter.fillRect(viewport()->rect(), QColor(look.paper));
    paintTimeline({painter, look}, viewport()->rect(), *m_layout,
                  {m_document.selection().events, m_runner.problems(), m_drag ? &*m_drag : nullptr,
                   m_axis.playhead() ? m_axis.playhead() : m_axis.cursor(),
                   hasFocus() ? m_lane : -1, palette().link().color(), isForReader()});
}

bool TimelineView::isForReader() const {
    return m_document.view().reading && m_document.view().tab == Tab::Notebook;
}

QPointF TimelineView::heldPoint(QPointF point) const {
    constexpr double reach = 30;
    const TimelineLayout::Box* nearest = nullptr;
    const auto distanceTo = [&](const TimelineLayout::Box& box) {
        return std::max(box.rect.left() - point.x(), point.x() - box.rect.right());
    };
    for (const TimelineLayout::Box& box : m_layout->boxes())
        if (isForReader() && box.lane == m_layout->laneAt(point.y()) &&
            distanceTo(box) < (nearest ? distanceTo(*nearest) : reach))
            nearest = &box;
    return nearest ? nearest->rect.center() : point;
}

TimelineLayout::Hit TimelineView::hitAt(QPointF point) const {
    if (isForReader()) {
        const TimelineLayout::Hit hit = m_layout->hitAt(heldPoint(point), {});
        return hit.box ? hit : TimelineLayout::Hit();
    }
    return m_layout->hitAt(point, m_document.selection().events);
}

QString TimelineView::toolTipAt(QPointF point) const {
    const TimelineLayout::Hit hit = hitAt(point);
    if (hit.part == TimelineLayout::Part::TrialEnd)
        return Tr::tr("Drag to change the trial's length");
    if (hit.part == TimelineLayout::Part::Label)
        return fullName(*m_layout->lanes()[hit.lane]);
    if (!hit.box)
        return {};
    const Event& event = *hit.box->timed->event;
    QStringList lines{describeEvent(*hit.box->timed)};
    if (const int others =
            static_cast<int>(typesWith(m_layout->protocol(), event.stimulus, true).size()) - 1;
        others > 0 && !event.ownTiming)
        lines << Tr::tr("Its timing is shared with %n other trial type(s).", nullptr, others);
    for (const Problem& problem : m_runner.problems())
        if (problem.place.event == event.id)
            lines << problem.message;
    return lines.join(u'\n');
}

bool TimelineView::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave)
        m_axis.setCursor({});
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), plainToolTip(toolTipAt(help->pos())), viewport());
    return true;
}

void TimelineView::mousePressEvent(QMouseEvent* event) {
    if (m_drag)
        return;
    selectPinned();
    const TimelineLayout::Hit hit = hitAt(event->position());
    m_lane = hit.lane >= 0 ? hit.lane : m_lane;
    const bool onRuler = hit.part == TimelineLayout::Part::Ruler;
    if (event->button() == Qt::MiddleButton || (event->button() == Qt::LeftButton && onRuler)) {
        m_panFrom = event->position().x();
    } else if (event->button() == Qt::LeftButton && (hit.box || !isForReader())) {
        m_grip = heldPoint(event->position()) - event->position();
        m_axis.setCursor({});
        m_axis.setFrozen(true);
        m_drag.emplace(m_document, m_layout, event->position() + m_grip, event->modifiers());
    } else if (hit.box &&
               std::ranges::count(m_document.selection().events, hit.box->timed->event->id) == 0) {
        m_document.select(EventIds{hit.box->timed->event->id});
    }
    viewport()->update();
}

void TimelineView::mouseMoveEvent(QMouseEvent* event) {
    using Part = TimelineLayout::Part;
    const QPointF point = event->position();
    if (m_drag) {
        m_drag->moveTo(point + m_grip, event->modifiers());
        return viewport()->update();
    }
    if (m_panFrom)
        return m_axis.pan(toSeconds(m_layout->timeAt(*std::exchange(m_panFrom, point.x())) -
                                    m_layout->timeAt(point.x())));
    static const std::map<Part, Qt::CursorShape> shapes{
        {Part::TrialEnd, Qt::SplitHCursor}, {Part::Lane, Qt::CrossCursor},
        {Part::Body, Qt::OpenHandCursor},   {Part::Onset, Qt::SizeHorCursor},
        {Part::Offset, Qt::SizeHorCursor},  {Part::Top, Qt::SizeVerCursor}};
    const auto shape = shapes.find(hitAt(point).part);
    viewport()->setCursor(shape == shapes.end() ? Qt::ArrowCursor : shape->second);
    const bool overAxis = point.x() >= m_layout->left() && point.x() <= m_layout->right();
    m_axis.setCursor(overAxis ? std::optional(toSeconds(m_layout->timeAt(point.x())))
                              : std::nullopt);
}

void TimelineView::mouseReleaseEvent(QMouseEvent* event) {
    m_panFrom.reset();
    if (event->button() == Qt::LeftButton)
        endDrag(true);
}

void TimelineView::endDrag(bool keep) {
    if (m_drag && keep)
        m_drag->finish();
    else if (m_drag)
        m_drag->cancel();
    m_drag.reset();
    m_axis.setFrozen(false);
    viewport()->update();
}

void TimelineView::mouseDoubleClickEvent(QMouseEvent* event) {
    const TimelineLayout::Hit hit = hitAt(event->position());
    if (event->button() != Qt::LeftButton || isForReader())
        return;
    if (hit.box) {
        Q_EMIT typingRequested();
    } else if (hit.part == TimelineLayout::Part::Ruler) {
        m_axis.fit();
    } else if (hit.part == TimelineLayout::Part::Lane) {
        m_drag.emplace(m_document, m_layout, event->position(), Qt::NoModifier);
        m_drag->drawAtUsualDuration(event->modifiers());
    }
}

void TimelineView::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    if (m_drag)
        return;
    if (event->position().x() < m_layout->left())
        QAbstractScrollArea::wheelEvent(event);
    else if (turn.x() != 0 || event->modifiers().testFlag(Qt::ShiftModifier))
        m_axis.pan(-(turn.x() + turn.y()) / 1200.0 * m_axis.range().size());
    else
        m_axis.zoom(toSeconds(m_layout->timeAt(event->position().x())), zoomFactorOf(*event));
}

void TimelineView::focusInEvent(QFocusEvent*) {
    selectPinned();
    viewport()->update();
}

void TimelineView::focusOutEvent(QFocusEvent*) {
    endDrag(true);
}

} // namespace cuebook
