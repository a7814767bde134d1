#include "ui/render/note_formulas.h"

#include "core/export/markdown.h"
#include "ui/render/look.h"

#include <QBuffer>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QTextBlock>

namespace cuebook {

namespace {

constexpr int formulaObject = QTextFormat::UserObject + 1;
constexpr int markProperty = QTextFormat::UserProperty + 1;

/// A 1 for a display or else a 0, and then the source in hexadecimal.
const QRegularExpression& markedFormula() {
    static const QRegularExpression marked(QStringLiteral("\uE003[01][0-9a-f]*\uE004"));
    return marked;
}

bool isDisplay(const QString& mark) {
    return mark[1] == u'1';
}

Formula formulaOf(const QString& mark) {
    const QString source =
        QString::fromUtf8(QByteArray::fromHex(mark.mid(2).chopped(1).toLatin1()));
    // A note can spell out a mark of its own, with HTML's numbers for characters.
    return formulaMistake({.source = source}).isEmpty() ? Formula::parse(source) : Formula();
}

/// A formula within a line of text.
struct InlineFormula {
    InlineFormula(const QTextDocument& document, const QTextFormat& format) {
        const QString mark = format.stringProperty(markProperty);
        const QFont font = format.toCharFormat().font().resolve(document.defaultFont());
        box = FormulaBox::of(formulaOf(mark), isDisplay(mark));
        em = QFontInfo(font).pixelSize() * (isDisplay(mark) ? 1.1 : 1);
        if (const double room = document.textWidth() - 2 * document.documentMargin() - 2 * em;
            room > 0)
            em = std::min(em, room / std::max(box.width, 1.0));
        // Qt centres an object a quarter of the x-height above the baseline.
        const double lift = QFontMetrics(font).xHeight() / 2.0;
        size = {box.width * em, std::max(2 * box.ascent * em - lift, 2 * box.descent * em + lift)};
        baseline = (size.height() + lift) / 2;
        if (isDisplay(mark)) { // It has a line to itself, and no baseline to meet.
            size.setHeight((box.ascent + box.descent + 0.3) * em);
            baseline = (box.ascent + 0.2) * em;
        }
    }

    FormulaBox box;
    double em = 0;
    QSizeF size;
    double baseline = 0; ///< From the top.
};

} // namespace

QString markFormulas(const QString& markdown) {
    // Escapes, code of any kind, and the addresses of links.
    static const QRegularExpression passed(
        R"(\\.|(`+|~{3,})[\s\S]*?\1|(?:^|\n\n)(?:(?: {4}|\t).*\n?)+|\]\([^)\s]*|https?://\S+)");
    const QString text = QString(markdown).remove(QChar(0xE003));
    QString marked;
    for (qsizetype i = 0; i < text.size();) {
        const bool mayPass = i == 0 || QStringView(u"\\`~\n]h").contains(text[i]);
        qsizetype used = mayPass ? passed
                                       .match(text, i, QRegularExpression::NormalMatch,
                                              QRegularExpression::AnchorAtOffsetMatchOption)
                                       .capturedLength()
                                 : 0;
        if (const std::optional<FormulaSpan> span = formulaAt(text, i)) {
            const QString mistake = formulaMistake(*span);
            // Markdown would run a line of its own into its neighbours.
            const QString apart = span->display && (i == 0 || text[i - 1] == u'\n') ? "\n\n" : "";
            marked += !mistake.isEmpty()
                          ? escapeMarkdown(mistake)
                          : fill("%3\uE003%1%2\uE004%3", span->display ? 1 : 0,
                                 QString::fromLatin1(span->source.toUtf8().toHex()), apart);
            used = span->length;
        } else {
            used = std::max<qsizetype>(used, 1);
            marked += text.mid(i, used);
        }
        i += used;
    }
    return marked;
}

void typesetFormulas(QTextDocument& document) {
    if (!document.findChild<FormulaObjects*>())
        document.documentLayout()->registerHandler(formulaObject, new FormulaObjects(&document));
    for (QTextCursor cursor = document.find(markedFormula()); !cursor.isNull();
         cursor = document.find(markedFormula(), cursor.position())) {
        QTextCharFormat format = cursor.charFormat();
        format.setObjectType(formulaObject);
        format.setProperty(markProperty, cursor.selectedText());
        format.setVerticalAlignment(QTextCharFormat::AlignMiddle);
        if (isDisplay(cursor.selectedText()) && cursor.block().text() == cursor.selectedText()) {
            QTextBlockFormat centred;
            centred.setAlignment(Qt::AlignHCenter);
            centred.setLineHeight(100, QTextBlockFormat::ProportionalHeight);
            cursor.mergeBlockFormat(centred);
        }
        cursor.insertText(QChar(QChar::ObjectReplacementCharacter), format);
    }
}

QString withFormulaPictures(QString html) {
    for (QRegularExpressionMatch match; (match = markedFormula().match(html)).hasMatch();) {
        if (html.lastIndexOf(u'<', match.capturedStart()) >
            html.lastIndexOf(u'>', match.capturedStart())) {
            html.remove(match.capturedStart(), match.capturedLength()); // It is inside a tag.
            continue;
        }
        const Formula formula = formulaOf(match.captured());
        const bool display = isDisplay(match.captured());
        const FormulaBox box = FormulaBox::of(formula, display);
        constexpr double em = 100;
        constexpr double margin = 0.08;
        const QSizeF size(box.width + 2 * margin, box.ascent + box.descent + 2 * margin);
        QBuffer svg;
        QSvgGenerator generator;
        generator.setOutputDevice(&svg);
        generator.setResolution(72);
        generator.setViewBox(QRectF({}, size * em));
        QPainter painter(&generator);
        box.paint(painter, QPointF(margin, margin + box.ascent) * em, em, Qt::black);
        painter.end();
        html.replace(
            match.capturedStart(), match.capturedLength(),
            fill(
                R"(<img alt="%1" style="width: %2em; max-width: 100%; %3" src="data:image/svg+xml;base64,%4">)",
                formula.plain().toHtmlEscaped(), size.width() * (display ? 1.1 : 1),
                display ? QStringLiteral("display: block; margin: auto")
                        : fill("vertical-align: %1em", -box.descent - margin),
                QString::fromLatin1(
                    svg.buffer()
                        .replace("\"Liberation Sans\"",
                                 "\"Liberation Sans, Arial, Helvetica, sans-serif\"")
                        .toBase64())));
    }
    return html;
}

QString spokenText(const QTextDocument& document) {
    QStringList paragraphs;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QString& text = paragraphs.emplace_back();
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QString mark = part.fragment().charFormat().stringProperty(markProperty);
            text += mark.isEmpty() ? part.fragment().text() : formulaOf(mark).plain();
        }
    }
    return paragraphs.join(u'\n');
}

QSizeF FormulaObjects::intrinsicSize(QTextDocument* document, int, const QTextFormat& format) {
    return InlineFormula(*document, format).size;
}

void FormulaObjects::drawObject(QPainter* painter, const QRectF& box, QTextDocument* document,
                                int position, const QTextFormat& format) {
    const InlineFormula formula(*document, format);
    // Qt draws an object in the middle of its line, whatever else makes the line tall.
    const QTextBlock block = document->findBlock(position);
    const QTextLine line = block.layout()->lineForTextPosition(position - block.position());
    const double baseline = block.length() > 2 && line.isValid()
                                ? (box.height() + line.ascent() - line.descent()) / 2
                                : formula.baseline;
    const QColor ink = painter->pen().color();
    const Look look{.paper = ink.lightness() > 128 ? 0U : 0xFFFFFFU, .ink = ink.rgb() & 0xFFFFFF};
    formula.box.paint(*painter, box.topLeft() + QPointF(0, baseline), formula.em, ink,
                      [&](Rgb colour) { return look.colourOf(colour, 1.12); });
}

} // namespace cuebook
