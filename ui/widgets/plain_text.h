#pragma once

#include <QLabel>
#include <QToolButton>

/// Qt reads markup and mnemonics into strings. These keep users' text as they typed it.
namespace cuebook {

/// A label that wraps. `role` picks its style in style.qss.
QLabel* plainLabel(const QString& text, const char* role = "");

/// A flat button. `id` is its object name, and `help` its tool tip and accessible name.
QToolButton* flatButton(const QString& text, const char* id, const QString& help = {});

/// A small button with one of the icons in resources/icons.
QToolButton* glyphButton(const QString& icon);

/// Has a menu, or a button's new menu, filled anew each time it opens.
void fillOnShow(QMenu* menu, const std::function<void(QMenu&)>& fillMenu);
void fillOnShow(QToolButton* button, const std::function<void(QMenu&)>& fillMenu);

/// For a menu item or a button.
QString withoutMnemonics(QString text);

QString plainToolTip(const QString& text);

/// Returns the position of the answer. The last is the one that changes nothing, and Escape gives
/// it.
int ask(QWidget* parent, const QString& message, const QStringList& answers, int suggested = 0);

/// A dialog that says what went wrong.
void showError(QWidget* parent, const QString& message);

/// For screen readers, where the widget may be a combo box.
void setSpokenName(QWidget* widget, const QString& name, const QString& help = {});

} // namespace cuebook
