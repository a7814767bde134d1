#include "ui/help/manual_page.h"

#include "core/base/files.h"
#include "core/base/text.h"
#include "ui/render/note_formulas.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace cuebook {
namespace {

void styleTable(QTextTable& table, const QPalette& palette) {
    QTextTableFormat format = table.format();
    format.setBorderCollapse(true);
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(5);
    format.setTopMargin(8);
    format.setBottomMargin(8);
    table.setFormat(format);
    // After a code block, Qt's reader starts a table with an empty line.
    if (QTextCursor first = table.cellAt(0, 0).firstCursorPosition();
        first.block().text().isEmpty() && first != table.cellAt(0, 0).lastCursorPosition())
        first.deleteChar();
    for (int row = 0; row < table.rows(); ++row) {
        for (int column = 0; column < table.columns(); ++column) {
            QTextTableCell cell = table.cellAt(row, column);
            QTextTableCellFormat own = cell.format().toTableCellFormat();
            own.setBottomBorder(1);
            own.setBottomBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            own.setBottomBorderBrush(row == 0 ? palette.dark() : palette.midlight());
            cell.setFormat(own);
            if (row > 0)
                continue;
            QTextCursor heading = cell.firstCursorPosition();
            heading.setPosition(cell.lastPosition(), QTextCursor::KeepAnchor);
            QTextCharFormat bold;
            bold.setFontWeight(QFont::Bold);
            heading.mergeCharFormat(bold);
        }
    }
}

} // namespace

ManualPage::ManualPage() {
    setObjectName("manualPage");
    setAccessibleName(Tr::tr("Manual"));
    setFrameShape(QFrame::NoFrame);
    setOpenExternalLinks(true);
    document()->setDocumentMargin(22);
}

QStringList ManualPage::names() {
    return {"tutorial.md",    "window.md",    "charts.md",      "protocols.md",
            "subjects.md",    "importing.md", "models.md",      "model-reference.md",
            "effects.md",     "phenomena.md", "other-tools.md", "analysis.md",
            "figures.md",     "notebook.md",  "maze.md",        "command-line.md",
            "file-format.md", "limits.md",    "performance.md", "installing.md",
            "architecture.md"};
}

QString ManualPage::markdownOf(const QString& name) {
    return decodeText(readFile(":/docs/" + name, 1'000'000));
}

int ManualPage::positionOfHeading(const QString& fragment) const {
    static const QRegularExpression dropped(R"([^\w -])",
                                            QRegularExpression::UseUnicodePropertiesOption);
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next())
        if (block.blockFormat().headingLevel() > 0 &&
            block.text().toLower().remove(dropped).replace(u' ', u'-') == fragment)
            return block.position();
    return -1;
}

void ManualPage::doSetSource(const QUrl& source, QTextDocument::ResourceType type) {
    QTextBrowser::doSetSource(source, type);
    styleText();
    typesetFormulas(*document());
    fitImages();
    // Qt's Markdown reader gives headings no anchors.
    if (const int position = positionOfHeading(source.fragment()); position >= 0)
        verticalScrollBar()->setValue(static_cast<int>(
            document()->documentLayout()->blockBoundingRect(document()->findBlock(position)).top() -
            12));
}

QVariant ManualPage::loadResource(int type, const QUrl& name) {
    return type == QTextDocument::MarkdownResource ? markFormulas(markdownOf(name.fileName()))
                                                   : QTextBrowser::loadResource(type, name);
}

void ManualPage::resizeEvent(QResizeEvent* event) {
    QTextBrowser::resizeEvent(event);
    fitImages();
}

void ManualPage::styleText() {
    QTextCursor all(document());
    all.beginEditBlock();
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        QTextBlockFormat format = block.blockFormat();
        if (format.headingLevel() > 1)
            format.setTopMargin(20);
        if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
            format.setBackground(palette().window());
            format.setNonBreakableLines(false);
        }
        QTextCursor(block).setBlockFormat(format);
    }
    for (QTextFrame* frame : document()->rootFrame()->childFrames())
        if (auto* table = qobject_cast<QTextTable*>(frame))
            styleTable(*table, palette());
    all.endEditBlock();
}

void ManualPage::fitImages() {
    const double room = viewport()->width() - 2 * document()->documentMargin() - 12;
    QTextCursor cursor(document());
    while (
        !(cursor = document()->find(QString(QChar::ObjectReplacementCharacter), cursor)).isNull()) {
        QTextImageFormat format = cursor.charFormat().toImageFormat();
        if (!format.isValid())
            continue; // A formula.
        const QImage image(":/docs/" + format.name());
        const int width = static_cast<int>(std::clamp<double>(room, 1, std::max(image.width(), 1)));
        // The layout would shrink it without smoothing.
        document()->addResource(
            QTextDocument::ImageResource, document()->baseUrl().resolved(format.name()),
            image.scaledToWidth(qRound(width * devicePixelRatio()), Qt::SmoothTransformation));
        format.setWidth(width);
        cursor.setCharFormat(format);
    }
}

} // namespace cuebook
