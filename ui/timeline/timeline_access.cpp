#include "ui/timeline/timeline_access.h"

#include "ui/timeline/timeline_painter.h"
#include "ui/timeline/timeline_view.h"

#include <QAccessibleWidget>
#include <QPointer>

namespace cuebook {
namespace {

/// Whichever event is at one position of the layout.
class AccessibleEvent final : public QAccessibleInterface {
public:
    AccessibleEvent(TimelineView* view, std::size_t position)
        : m_view(view), m_position(position) {}

    bool isValid() const override {
        return m_view && m_position < m_view->currentLayout().boxes().size();
    }
    QAccessible::Role role() const override { return QAccessible::ListItem; }
    QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name && isValid() ? describeEvent(*box().timed) : QString();
    }
    QRect rect() const override {
        return isValid() ? box().rect.toAlignedRect().translated(
                               m_view->viewport()->mapToGlobal(QPoint()))
                         : QRect();
    }
    QAccessible::State state() const override {
        QAccessible::State state;
        state.invalid = !isValid();
        state.focusable = state.selectable = true;
        if (isValid()) {
            const EventIds& selected = m_view->selectedEvents();
            const EventId id = box().timed->event->id;
            state.selected = std::ranges::count(selected, id) > 0;
            state.focused = m_view->hasFocus() && !selected.empty() && selected.back() == id;
        }
        return state;
    }

    QAccessibleInterface* parent() const override {
        return QAccessible::queryAccessibleInterface(m_view);
    }
    QObject* object() const override { return nullptr; }
    QAccessibleInterface* child(int) const override { return nullptr; }
    QAccessibleInterface* childAt(int, int) const override { return nullptr; }
    int childCount() const override { return 0; }
    int indexOfChild(const QAccessibleInterface*) const override { return -1; }
    void setText(QAccessible::Text, const QString&) override {}

private:
    const TimelineLayout::Box& box() const { return m_view->currentLayout().boxes()[m_position]; }

    QPointer<TimelineView> m_view;
    std::size_t m_position;
};

class AccessibleTimeline final : public QAccessibleWidget {
public:
    explicit AccessibleTimeline(TimelineView* view) : QAccessibleWidget(view, QAccessible::List) {}
    ~AccessibleTimeline() override {
        std::ranges::for_each(m_events, QAccessible::deleteAccessibleInterface);
    }

    int childCount() const override {
        return view() ? static_cast<int>(view()->currentLayout().boxes().size()) : 0;
    }
    QAccessibleInterface* child(int index) const override {
        if (index < 0 || index >= childCount())
            return nullptr;
        while (std::ssize(m_events) <= index)
            m_events.push_back(QAccessible::registerAccessibleInterface(
                new AccessibleEvent(view(), m_events.size())));
        return QAccessible::accessibleInterface(m_events[index]);
    }
    int indexOfChild(const QAccessibleInterface* wanted) const override {
        const auto found = std::ranges::find(m_events, wanted, QAccessible::accessibleInterface);
        return found == m_events.end() ? -1 : static_cast<int>(found - m_events.begin());
    }
    QAccessibleInterface* focusChild() const override {
        for (int index = 0; index < childCount(); ++index)
            if (child(index)->state().focused)
                return child(index);
        return nullptr;
    }

private:
    TimelineView* view() const { return qobject_cast<TimelineView*>(object()); }

    mutable std::vector<QAccessible::Id> m_events;
};

QAccessibleInterface* accessibleTimeline(const QString&, QObject* object) {
    auto* view = qobject_cast<TimelineView*>(object);
    return view ? new AccessibleTimeline(view) : nullptr;
}

} // namespace

void exposeTimelineEvents() {
    QAccessible::installFactory(accessibleTimeline);
}

void announceEvent(TimelineView& view, int position) {
    if (!QAccessible::isActive() || !view.hasFocus())
        return;
    for (const QAccessible::Event kind : {QAccessible::NameChanged, QAccessible::Focus}) {
        QAccessibleEvent event(&view, kind);
        event.setChild(position);
        QAccessible::updateAccessibility(&event);
    }
}

} // namespace cuebook
