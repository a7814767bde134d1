#pragma once

#include "core/plot/plot.h"
#include "core/protocol/schedule/schedule.h"
#include "ui/document/runner.h"
#include "ui/render/canvas.h"

#include <QWidget>

namespace cuebook {

/// The second scale of the timeline: the group's phases as blocks that can be dragged into another
/// order, over the trials that one subject really gets.
class SessionView : public QWidget {
    Q_OBJECT

public:
    SessionView(Document& document, const Runner& runner);

    QRectF phaseBlock(int phase) const;
    /// Dragging it sets the phase's number of sessions.
    QRectF sessionGrip(int phase) const;
    /// Trials count from 1.
    QPointF trialCentre(int trial) const;

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Trial {
        int kind = 0;
        bool reinforced = false;
        int session = 1;
    };
    /// One subject's session, drawn only when it is first looked at.
    struct Sequence {
        std::vector<Trial> trials;
        std::map<int, Micros> durations; ///< By session.
        QStringList kindLabels;
        std::vector<Stroke> kindStrokes;
    };

    const Sequence& sequence() const;
    int subject() const;
    /// The trials before each phase, and then the total.
    std::vector<int> phaseStarts() const;
    QRectF strip(int phase) const;
    int phaseAt(double x) const;
    int trialAt(QPointF point) const;
    /// Of the group in view, if it has trials there.
    const Cell* cellOf(int phase) const;
    QString titleOf(int phase) const;
    void showTrial(int trial);
    void paintStrip(const Canvas& canvas, int phase) const;

    Document& m_document;
    const Runner& m_runner;
    mutable std::optional<Sequence> m_sequence;
    /// The phase whose grip is held, where it was pressed, and its sessions then.
    struct Grip {
        int phase = 0;
        double x = 0;
        int sessions = 0;
    };
    std::optional<Grip> m_grip;
    int m_dragged = -1;
    std::vector<double> m_dropEdges; ///< The blocks' right edges when the drag began.
};

} // namespace cuebook
