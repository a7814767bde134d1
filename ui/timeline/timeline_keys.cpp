// The timeline's keyboard, clipboard and menu.

#include "ui/timeline/timeline_view.h"

#include "ui/commands/commands.h"

#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace cuebook {

void TimelineView::nudge(const QString& name, const Document::Change& change) {
    const EventIds& events = m_document.selection().events;
    if (!events.empty())
        m_document.edit(name, change, fill("%1 %2", name, events.back().value));
}

void TimelineView::stepLane(int lanes) {
    const auto layout = m_layout;
    m_lane =
        std::clamp(m_lane + lanes, 0, std::max(static_cast<int>(layout->lanes().size()) - 1, 0));
    const int top = m_lane * TimelineLayout::laneHeight;
    const int room =
        viewport()->height() - TimelineLayout::rulerHeight - TimelineLayout::laneHeight;
    const auto box = std::ranges::find(layout->boxes(), m_lane, &TimelineLayout::Box::lane);
    m_document.select(box == layout->boxes().end() ? EventIds() : EventIds{box->timed->event->id});
    verticalScrollBar()->setValue(
        std::clamp(verticalScrollBar()->value(), top - std::max(room, 0), top));
    viewport()->update();
}

void TimelineView::stepEvent(int events) {
    const auto& boxes = m_layout->boxes();
    const EventIds& selected = m_document.selection().events;
    if (boxes.empty())
        return;
    const auto next = selected.empty() ? 0
                                       : m_layout->boxOf(selected.back()) - boxes.data() + events +
                                             std::ssize(boxes);
    m_document.select(EventIds{boxes[next % std::ssize(boxes)].timed->event->id});
}

void TimelineView::handleArrow(int direction, bool sideways, Qt::KeyboardModifiers modifiers) {
    const Selection at = m_document.selection();
    const Micros shift = direction * (modifiers.testFlag(Qt::AltModifier)
                                          ? std::max<Micros>(m_layout->grid() / 10, 1)
                                          : m_layout->grid());
    if (!sideways && modifiers.testFlag(Qt::ShiftModifier))
        nudge(Tr::tr("Change magnitude"), [&](Project& p) {
            changeMagnitudes(p.protocol, at.trialType, at.events, -0.1 * direction);
        });
    else if (!sideways)
        stepLane(direction);
    else if (modifiers.testFlag(Qt::ControlModifier) || at.events.empty())
        stepEvent(direction);
    else if (modifiers.testFlag(Qt::ShiftModifier))
        nudge(Tr::tr("Resize events"), [&](Project& p) {
            resizeEvents(p.protocol, at.trialType, at.events, Edge::Offset, shift);
        });
    else
        nudge(Tr::tr("Move events"),
              [&](Project& p) { moveEvents(p.protocol, at.trialType, at.events, shift); });
}

void TimelineView::keyPressEvent(QKeyEvent* event) {
    if (isForReader() && (event->key() == Qt::Key_Insert || event->key() == Qt::Key_Return ||
                          event->key() == Qt::Key_Enter))
        return;
    if (m_drag) {
        if (event->key() == Qt::Key_Escape)
            endDrag(false);
        return;
    }
    const EventIds selected = m_document.selection().events;
    const double pivot = selected.empty()
                             ? (m_axis.range().low + m_axis.range().high) / 2
                             : toSeconds(m_layout->boxOf(selected.back())->timed->onset.typical);
    switch (event->key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        return handleArrow(event->key() == Qt::Key_Left ? -1 : 1, true, event->modifiers());
    case Qt::Key_Up:
    case Qt::Key_Down:
        return handleArrow(event->key() == Qt::Key_Up ? -1 : 1, false, event->modifiers());
    case Qt::Key_Return:
    case Qt::Key_Enter:
        if (!selected.empty())
            return Q_EMIT typingRequested();
        [[fallthrough]];
    case Qt::Key_Insert:
        if (!m_layout->lanes().empty())
            commands::newEvent(m_document, m_layout->lanes()[m_lane]->id);
        return;
    case Qt::Key_Escape:
        return m_document.select(EventIds());
    case Qt::Key_Plus:
    case Qt::Key_Equal:
        return m_axis.zoom(pivot, 0.5);
    case Qt::Key_Minus:
        return m_axis.zoom(pivot, 2);
    case Qt::Key_0:
        return m_axis.fit();
    default:
        QAbstractScrollArea::keyPressEvent(event);
    }
}

bool TimelineView::perform(EditCommand command) {
    if (isForReader())
        return true;
    const Selection at = m_document.selection();
    if (m_drag || !at.trialType)
        return true;
    if (command == EditCommand::SelectAll) {
        EventIds all;
        std::ranges::transform(m_layout->type().events, std::back_inserter(all), &Event::id);
        m_document.select(all);
    } else if (command == EditCommand::Paste) {
        EventIds pasted;
        m_document.edit(Tr::tr("Paste events"), [&](Project& p) {
            pasted = pasteEvents(p.protocol, at.trialType, m_clipboard);
        });
        m_document.select(pasted);
    } else if (!at.events.empty()) {
        if (command != EditCommand::Delete)
            m_clipboard = copyEvents(m_document.protocol(), at.trialType, at.events);
        if (command != EditCommand::Copy)
            commands::deleteSelected(m_document);
    }
    return true;
}

void TimelineView::contextMenuEvent(QContextMenuEvent* event) {
    if (isForReader())
        return;
    const EventIds& selected = m_document.selection().events;
    const bool any = !selected.empty();
    QMenu menu(this);
    const auto add = [&](const QString& label, bool enabled, const std::function<void()>& act) {
        menu.addAction(label, act)->setEnabled(enabled);
    };
    add(Tr::tr("&Add event on this lane"), !m_layout->lanes().empty(),
        [this] { commands::newEvent(m_document, m_layout->lanes()[m_lane]->id); });
    add(Tr::tr("De&tach timing"),
        commands::sharesTiming(m_document.project(), m_document.selection()),
        [this] { commands::toggleSharing(m_document); });
    menu.addSeparator();
    add(Tr::tr("&Copy"), any, [this] { perform(EditCommand::Copy); });
    add(Tr::tr("&Paste"), !m_clipboard.empty(), [this] { perform(EditCommand::Paste); });
    add(Tr::tr("D&uplicate"), any, [this] { commands::duplicateSelected(m_document); });
    add(Tr::tr("&Delete"), any, [this] { perform(EditCommand::Delete); });
    menu.addSeparator();
    add(Tr::tr("Zoom to &fit"), m_axis.isZoomed(), [this] { m_axis.fit(); });
    menu.exec(event->globalPos());
}

} // namespace cuebook
