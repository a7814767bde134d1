#pragma once

#include <QComboBox>
#include <QWheelEvent>

namespace cuebook {

/// Scrolling a form must not change whatever passes under the pointer.
class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

} // namespace cuebook
