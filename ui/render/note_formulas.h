#pragma once

#include <QTextDocument>
#include <QTextObjectInterface>

/// Formulas in Markdown. They pass through Qt's parser as runs of private-use characters and
/// digits, which it leaves alone, and become objects or pictures afterwards.
namespace cuebook {

/// Code and prices stay as they are, and a mistake becomes text with its cause.
QString markFormulas(const QString& markdown);

/// For a document that was read from such Markdown.
void typesetFormulas(QTextDocument& document);
/// For the HTML of such a document. Each formula becomes an SVG picture.
QString withFormulaPictures(QString html);

/// With each formula on one line of plain text.
QString spokenText(const QTextDocument& document);

/// Lays out and paints the formulas of one document.
class FormulaObjects : public QObject, public QTextObjectInterface {
    Q_OBJECT
    Q_INTERFACES(QTextObjectInterface)

public:
    using QObject::QObject;

    QSizeF intrinsicSize(QTextDocument* document, int position, const QTextFormat& format) override;
    void drawObject(QPainter* painter, const QRectF& box, QTextDocument* document, int position,
                    const QTextFormat& format) override;
};

} // namespace cuebook
