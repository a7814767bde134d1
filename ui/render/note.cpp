#include "ui/render/note.h"
#include "ui/render/note_formulas.h"

#include <QFontInfo>
#include <QRegularExpression>
#include <QTextBlock>
#include <QTextCursor>
#include <QTextList>
#include <QTextTable>

namespace cuebook {
namespace {

// Private-use characters carry scripts through the Markdown parser, which would read _ as emphasis.
constexpr QChar subscriptStart(0xE000);
constexpr QChar superscriptStart(0xE001);
constexpr QChar scriptEnd(0xE002);

QString markScripts(QString markdown) {
    static const QRegularExpression subscript(QStringLiteral(R"(_\{([^{}\n]*)\})"));
    static const QRegularExpression superscript(QStringLiteral(R"(\^\{([^{}\n]*)\})"));
    return markdown.replace(subscript, subscriptStart + QStringLiteral("\\1") + scriptEnd)
        .replace(superscript, superscriptStart + QStringLiteral("\\1") + scriptEnd);
}

void applyScripts(QTextDocument& document) {
    static const QRegularExpression marked(QStringLiteral("[\uE000\uE001][^\uE002]*\uE002"));
    for (QTextCursor cursor = document.find(marked); !cursor.isNull();
         cursor = document.find(marked, cursor.position())) {
        const QString text = cursor.selectedText();
        QTextCharFormat format = cursor.charFormat();
        format.setVerticalAlignment(text[0] == subscriptStart ? QTextCharFormat::AlignSubScript
                                                              : QTextCharFormat::AlignSuperScript);
        cursor.insertText(text.mid(1, text.size() - 2), format);
    }
}

/// Qt loads an image's file by itself even when the document refuses to, so images must go.
void disarm(QTextDocument& document) {
    static const QRegularExpression web(QStringLiteral("^https?://"),
                                        QRegularExpression::CaseInsensitiveOption);
    std::vector<std::pair<QTextCursor, QTextCharFormat>> unsafe;
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        for (auto part = block.begin(); !part.atEnd(); ++part) {
            const QTextCharFormat format = part.fragment().charFormat();
            if (!format.isImageFormat() &&
                (!format.hasProperty(QTextFormat::AnchorHref) || format.anchorHref().contains(web)))
                continue;
            QTextCursor cursor(&document);
            cursor.setPosition(part.fragment().position());
            cursor.setPosition(part.fragment().position() + part.fragment().length(),
                               QTextCursor::KeepAnchor);
            unsafe.emplace_back(cursor, format);
        }
    }
    for (auto& [cursor, format] : unsafe)
        cursor.insertText(format.isImageFormat()
                              ? u'[' + format.stringProperty(QTextFormat::ImageAltText) + u']'
                              : cursor.selectedText(),
                          {});
}

void space(QTextDocument& document, double em) {
    document.setDocumentMargin(0);
    document.setIndentWidth(1.8 * em);
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        const bool code = format.hasProperty(QTextFormat::BlockCodeLanguage);
        format.setTopMargin(block == document.begin() || code ? 0
                                                              : (format.headingLevel() > 0 ? 0.9
                                                                 : block.textList()        ? 0.3
                                                                                           : 0.55) *
                                                                    em);
        format.setBottomMargin(0);
        format.setNonBreakableLines(false);
        format.setLeftMargin(2 * em * format.intProperty(QTextFormat::BlockQuoteLevel));
        format.setLineHeight(format.headingLevel() > 0 ? 100 : 115,
                             QTextBlockFormat::ProportionalHeight);
        QTextCursor cursor(block);
        cursor.setBlockFormat(format);
        if (format.headingLevel() > 0) { // Qt's own are sized for a web page.
            QTextCharFormat size;
            size.setProperty(QTextFormat::FontSizeAdjustment,
                             std::max(3 - format.headingLevel(), 0));
            cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(size);
        }
    }
}

/// With its formulas only marked.
std::unique_ptr<QTextDocument> readNote(const QString& markdown, const QFont& font) {
    // It has no layout until it is first measured, and laying an image out is what loads it.
    auto document = std::make_unique<QTextDocument>();
    document->setDefaultFont(font);
    document->setMarkdown(markScripts(markFormulas(markdown)),
                          QTextDocument::MarkdownFeatures(QTextDocument::MarkdownDialectGitHub) |
                              QTextDocument::MarkdownNoHTML);
    disarm(*document);
    applyScripts(*document);
    for (QTextFrame* frame : document->rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setCellPadding(QFontInfo(font).pixelSize() / 4.0);
            table->setFormat(format);
        }
    }
    space(*document, QFontInfo(font).pixelSize());
    return document;
}

} // namespace

std::unique_ptr<QTextDocument> noteDocument(const QString& markdown, const QFont& font) {
    std::unique_ptr<QTextDocument> document = readNote(markdown, font);
    typesetFormulas(*document);
    return document;
}

QString noteHtml(const QString& markdown, const QFont& font) {
    const QString whole = readNote(markdown, font)->toHtml();
    const qsizetype body = whole.indexOf(u'>', whole.indexOf(QStringLiteral("<body"))) + 1;
    return withFormulaPictures(
        whole.mid(body, whole.lastIndexOf(QStringLiteral("</body>")) - body));
}

} // namespace cuebook
