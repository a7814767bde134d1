#include "ui/render/notebook_export.h"

#include "core/base/files.h"
#include "ui/render/note.h"
#include "ui/render/notebook_blocks.h"
#include "ui/render/page_export.h"

#include <QAbstractTextDocumentLayout>
#include <QTextBlock>

namespace cuebook {
namespace {

constexpr double millimetre = Look::pageUnitsPerMillimetre;

/// Sets blocks one below another, and starts a new sheet when one is full.
class Sheets {
public:
    static constexpr QSizeF paper = notebookPaper;

    Sheets(QPainter& painter, QPagedPaintDevice& device) : m_painter(painter), m_device(device) {}

    void add(const NotebookBlock& block) {
        if (block.startsPage)
            turn();
        if (block.drawings.empty())
            addText(block.answer.isEmpty()
                        ? block.markdown
                        : fill("%1\n\n> *%2:* %3", block.markdown, Tr::tr("Answer"), block.answer));
        else
            addDrawings(block.drawings);
        m_y += 2.5 * millimetre;
    }

private:
    static constexpr double margin = 20 * millimetre;
    static constexpr double room = paper.height() - 2 * margin;

    void turn() {
        if (std::exchange(m_y, 0) > 0)
            m_device.newPage();
    }

    void addDrawings(const std::vector<std::shared_ptr<const Page>>& drawings) {
        double height = 0;
        for (const auto& drawing : drawings)
            height = std::max(height, drawing->size().height());
        const double scale = std::min(1.0, room / height);
        if (m_y + scale * height > room)
            turn();
        double x = margin;
        for (const auto& drawing : drawings) {
            m_painter.save();
            m_painter.translate(x, margin + m_y);
            m_painter.scale(scale, scale);
            drawing->paint(m_painter);
            m_painter.restore();
            x += (notebookWidth / 2 + 1) * millimetre;
        }
        m_y += scale * height;
    }

    /// Splits between lines where a sheet is full.
    void addText(const QString& markdown) {
        const Look look = Look::forPage({.typeSize = 10});
        if (m_y + 3 * look.lineHeight() > room)
            turn();
        const auto document = noteDocument(markdown, look.font);
        document->setUseDesignMetrics(true);
        document->setTextWidth(notebookWidth * millimetre);
        for (double from = 0; from < document->size().height() - 1;) {
            const double to = lastBreak(*document, from, from + room - m_y);
            QAbstractTextDocumentLayout::PaintContext context;
            context.palette.setColor(QPalette::Text, Qt::black);
            context.clip = QRectF(0, from + 2, document->textWidth(), to - from - 4);
            m_painter.save();
            m_painter.translate(margin, margin + m_y - from);
            m_painter.setClipRect(QRectF(-margin, from, paper.width(), to - from));
            document->documentLayout()->draw(&m_painter, context);
            m_painter.restore();
            m_y += to - std::exchange(from, to);
            if (from < document->size().height() - 1)
                turn();
        }
    }

    /// The lowest place between two lines, up to `limit`.
    static double lastBreak(const QTextDocument& document, double from, double limit) {
        if (document.size().height() <= limit)
            return document.size().height();
        double best = from;
        for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
            const double top = document.documentLayout()->blockBoundingRect(block).top();
            for (int i = 0; i < block.layout()->lineCount(); ++i)
                if (const double y = top + block.layout()->lineAt(i).y(); y <= limit)
                    best = std::max(best, y);
        }
        return best > from ? best : limit;
    }

    QPainter& m_painter;
    QPagedPaintDevice& m_device;
    double m_y = 0;
};

QString htmlOfNote(const QString& markdown) {
    QFont font(bundledFontFamily());
    font.setPixelSize(16);
    return noteHtml(markdown, font);
}

} // namespace

void paintNotebook(const Workspace& workspace, QPainter& painter, QPagedPaintDevice& device) {
    Sheets sheets(painter, device);
    for (const NotebookBlock& block : notebookBlocks(workspace))
        sheets.add(block);
}

QByteArray notebookPdf(const Workspace& workspace) {
    return makePdf(workspace.project.title, notebookPaper,
                   std::bind_front(paintNotebook, std::cref(workspace)));
}

QByteArray notebookHtml(const Workspace& workspace) {
    // The policy is a second lock: even if something slipped through, a browser would not load it.
    QString html = fill(R"(<!DOCTYPE html>
<html><head><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>%1</title>
<style>
body { font: 16px 'Liberation Sans', Arial, Helvetica, sans-serif; max-width: 52em; margin: 2em auto; padding: 0 1em; }
div { margin: 0.7em 0; } div.page { border-top: 1px solid #ccc; margin-top: 2em; padding-top: 0.5em; }
p, li { line-height: 1.45 !important; } img { vertical-align: top; } table { border-collapse: collapse; }
</style></head><body>
)",
                        workspace.project.title.toHtmlEscaped());
    for (const NotebookBlock& block : notebookBlocks(workspace)) {
        html += block.startsPage ? QStringLiteral("<div class=\"page\">") : QStringLiteral("<div>");
        if (block.drawings.empty())
            html += htmlOfNote(block.markdown);
        if (!block.answer.isEmpty())
            html += fill("<details><summary>%1</summary>%2</details>",
                         Tr::tr("Answer").toHtmlEscaped(), htmlOfNote(block.answer));
        for (const auto& drawing : block.drawings)
            html += fill(R"(<img alt="%1" style="width: %2%" src="data:image/svg+xml;base64,%3">)",
                         drawing->name().toHtmlEscaped(),
                         std::floor(100 * drawing->millimetres().width() / notebookWidth),
                         QString::fromLatin1(toSvg(*drawing).toBase64()));
        html += QStringLiteral("</div>\n");
    }
    return (html + QStringLiteral("</body></html>\n")).toUtf8();
}

void exportNotebook(const QString& path, const Workspace& workspace, const QString& language) {
    if (suffixOf(path) != u"pdf" && suffixOf(path) != u"html")
        throw InputError(fill(Tr::tr("%1 must end in .pdf or .html."), path));
    if (workspace.project.pages.empty())
        throw InputError(Tr::tr("This project's notebook has no pages."));
    writeFile(path, [&] {
        const InLanguage own(language);
        return suffixOf(path) == u"pdf" ? notebookPdf(workspace) : notebookHtml(workspace);
    }());
}

} // namespace cuebook
