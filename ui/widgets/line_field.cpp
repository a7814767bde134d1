#include "ui/widgets/line_field.h"

#include "core/base/text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPointer>
#include <QRegularExpression>

#include <cmath>

namespace cuebook {

LineField::LineField() {
    connect(this, &QLineEdit::returnPressed, this, &LineField::commit);
}

void LineField::mirror(const QString& text) {
    // Text that was refused stays for correcting, until the value changes by another route.
    const bool changed = std::exchange(m_mirrored, text) != text;
    if (this->text() != text && (changed || !isModified())) {
        setText(text);
        setCursorPosition(0);
        if (hasFocus())
            selectAll();
    }
    if (this->text() == text)
        setModified(false);
}

void LineField::commit() {
    if (isModified())
        Q_EMIT committed(text().trimmed());
}

bool LineField::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && !isModified()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return QLineEdit::event(event);
}

void LineField::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        setText(m_mirrored);
        Q_EMIT reverted();
    } else if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        commit();
        Q_EMIT stepped(event->key() == Qt::Key_Up ? 1 : -1);
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void LineField::focusOutEvent(QFocusEvent* event) {
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        commit();
}

QString fieldText(double number) {
    const bool whole = std::abs(number) < 1e15 && number == std::trunc(number);
    return (whole ? exactText(number) : QString::number(number, 'g', 7))
        .replace(u'.', QLocale().decimalPoint());
}

std::optional<double> fieldNumber(const QString& text) {
    // Where the point groups thousands, 1.000 could be either. Elsewhere it is clearly decimal.
    static const QRegularExpression grouped(QStringLiteral(R"(^\s*[+−-]?[1-9]\d{0,2}\.\d{3}\s*$)"));
    if (QLocale().decimalPoint() != u'.' && grouped.match(text).hasMatch())
        return std::nullopt;
    return parseNumber(QString(text).replace(QLocale().decimalPoint(), QStringLiteral(".")));
}

void commitPendingInput() {
    if (const QPointer<QWidget> focused = QApplication::focusWidget()) {
        focused->clearFocus();
        if (focused && focused->isVisible())
            focused->setFocus();
    }
}

} // namespace cuebook
