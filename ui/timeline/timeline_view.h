#pragma once

#include "ui/document/runner.h"
#include "ui/timeline/timeline_drag.h"
#include "ui/widgets/edit_target.h"
#include "ui/widgets/time_axis.h"

#include <QAbstractScrollArea>

namespace cuebook {

/// The selected trial type: a lane per stimulus under a ruler, edited by mouse or keyboard.
class TimelineView : public QAbstractScrollArea, public EditTarget {
    Q_OBJECT

public:
    TimelineView(Document& document, const Runner& runner, TimeAxis& axis);

    const TimelineLayout& currentLayout() const { return *m_layout; }
    const EventIds& selectedEvents() const { return m_document.selection().events; }
    /// Shows this type whichever is selected, and selects it when the user turns to the view.
    void pinTo(TrialTypeId type);
    void showAllLanes(bool all);
    bool perform(EditCommand command) override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

Q_SIGNALS:
    void laidOut();
    /// The user wants to type the selected event's times.
    void typingRequested();

protected:
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void relayout();
    void selectPinned();
    void endDrag(bool keep);
    /// A reader can only move events, and takes hold of the nearest.
    bool isForReader() const;
    QPointF heldPoint(QPointF point) const;
    TimelineLayout::Hit hitAt(QPointF point) const;
    QString toolTipAt(QPointF point) const;
    void nudge(const QString& name, const Document::Change& change);
    void stepLane(int lanes);
    void stepEvent(int events);
    void handleArrow(int direction, bool sideways, Qt::KeyboardModifiers modifiers);

    Document& m_document;
    const Runner& m_runner;
    TimeAxis& m_axis;
    QPointF m_grip; ///< From the pointer to the point that it holds.
    bool m_folded = true;
    std::shared_ptr<const TimelineLayout> m_layout;
    std::optional<TimelineDrag> m_drag;
    std::optional<double> m_panFrom;
    TrialTypeId m_pinned;
    int m_lane = 0; ///< Where the keyboard is.
    std::vector<Event> m_clipboard;
};

} // namespace cuebook
