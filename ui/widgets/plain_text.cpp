#include "ui/widgets/plain_text.h"

#include "core/base/text.h"

#include <QActionGroup>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

namespace cuebook {

QLabel* plainLabel(const QString& text, const char* role) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    label->setProperty("role", role);
    return label;
}

QToolButton* flatButton(const QString& text, const char* id, const QString& help) {
    auto* button = new QToolButton;
    button->setObjectName(id);
    button->setText(withoutMnemonics(text));
    button->setToolTip(plainToolTip(help));
    button->setAccessibleName(help.isEmpty() ? text : help);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QToolButton* glyphButton(const QString& icon) {
    QToolButton* button = flatButton({}, "");
    button->setProperty("role", "glyph");
    button->setIcon(QIcon(QStringLiteral(":/icons/%1.svg").arg(icon)));
    button->setIconSize({14, 14});
    return button;
}

void fillOnShow(QMenu* menu, const std::function<void(QMenu&)>& fillMenu) {
    QObject::connect(menu, &QMenu::aboutToShow, menu, [=] {
        menu->clear();
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        qDeleteAll(menu->findChildren<QActionGroup*>());
        fillMenu(*menu);
    });
}

void fillOnShow(QToolButton* button, const std::function<void(QMenu&)>& fillMenu) {
    button->setMenu(new QMenu(button));
    fillOnShow(button->menu(), fillMenu);
    // The menu takes the event that says the mouse has left, so the button would stay lit.
    QObject::connect(button->menu(), &QMenu::aboutToHide, button,
                     [button] { button->setAttribute(Qt::WA_UnderMouse, false); });
}

void setSpokenName(QWidget* widget, const QString& name, const QString& help) {
    widget->setAccessibleName(name);
    // On Linux, Qt gives a combo box's value as its name.
    widget->setAccessibleDescription(widget->inherits("QComboBox") ? (name + u'\n' + help).trimmed()
                                                                   : help);
}

QString withoutMnemonics(QString text) {
    return text.replace(u'&', QStringLiteral("&&")).replace(u'\t', u' ');
}

QString plainToolTip(const QString& text) {
    if (text.isEmpty())
        return {};
    return QStringLiteral("<qt>%1</qt>")
        .arg(text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")));
}

int ask(QWidget* parent, const QString& message, const QStringList& answers, int suggested) {
    QMessageBox box(QMessageBox::NoIcon, QStringLiteral("Cuebook"), {}, QMessageBox::NoButton,
                    parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(message);
    QList<QPushButton*> buttons;
    for (const QString& answer : answers)
        buttons << box.addButton(answer, buttons.size() + 1 < answers.size()
                                             ? QMessageBox::AcceptRole
                                             : QMessageBox::RejectRole);
    for (QPushButton* button : buttons) // The style sheet's least width would let it be squeezed.
        button->setStyleSheet(
            fill("min-width: %1px",
                 std::max(58, button->fontMetrics().horizontalAdvance(button->text()))));
    box.setDefaultButton(buttons[suggested]);
    box.setEscapeButton(buttons.back());
    box.exec();
    const qsizetype clicked = buttons.indexOf(box.clickedButton());
    return static_cast<int>(clicked < 0 ? answers.size() - 1 : clicked);
}

void showError(QWidget* parent, const QString& message) {
    ask(parent, message, {Tr::tr("OK")});
}

} // namespace cuebook
