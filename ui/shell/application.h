#pragma once

#include <QApplication>

namespace cuebook {

/// Keeps the window, and so the user's work, when handling an event throws, as it may for lack of
/// memory. Edits work on a copy, so the project is then as it was.
class Application : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

private:
    bool m_reporting = false;
};

} // namespace cuebook
