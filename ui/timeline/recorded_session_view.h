#pragma once

#include "ui/document/document.h"
#include "ui/render/canvas.h"

#include <QWidget>

namespace cuebook {

/// One recorded session as it happened: each stimulus's events on the session's clock, under the
/// windows of its trials. It is the session that holds the trial in view.
class RecordedSessionView : public QWidget {
    Q_OBJECT

public:
    explicit RecordedSessionView(Document& document);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Shown {
        const RecordedSubject* subject = nullptr;
        int number = 1; ///< Of the subject, from 1.
        int session = 0;
        int trialsBefore = 0;
        int trial = 0; ///< In the session, from 0.

        const SessionRecord& record() const { return *subject->sessions[session].record; }
    };

    std::optional<Shown> shown() const;
    /// The part of the session that is in view, in seconds, round the trial in view.
    std::pair<double, double> rangeOf(const Shown& shown) const;
    double xOf(const Shown& shown, Micros time) const;
    QRectF sessionTab(const Shown& shown, int session) const;
    void showTrial(const Shown& shown, int trial);
    void paintLanes(const Canvas& canvas, const Shown& shown) const;

    Document& m_document;
    double m_zoom = 1;
};

} // namespace cuebook
