#include "ui/shell/application.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "ui/widgets/plain_text.h"

#include <QTimer>

namespace cuebook {

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::exception& error) {
        // One message at a time, since whatever failed may fail again at each repaint.
        if (!std::exchange(m_reporting, true))
            QTimer::singleShot(0, this, [this, cause = messageOf(error)] {
                showError(activeWindow(), fill(Tr::tr("%1 Your project is still open."), cause));
                m_reporting = false;
            });
        return true;
    }
}

} // namespace cuebook
