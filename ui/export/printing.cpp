// The exporter's work on paper.

#include "ui/export/exporter.h"

#include "ui/render/notebook_export.h"
#include "ui/render/page.h"
#include "ui/widgets/plain_text.h"

#include <QPrintDialog>
#include <QPrinter>

namespace cuebook {

namespace {

/// Asks for the printer, and calls `paint` with a painter in a page's units, in which `size` fits.
void printOn(QWidget* window, const QString& title, QSizeF size,
             const std::function<void(QPainter&, QPagedPaintDevice&)>& paint) {
    QPrinter printer(QPrinter::HighResolution);
    printer.setDocName(title);
    if (QPrintDialog(&printer, window).exec() != QDialog::Accepted)
        return;
    QPainter painter;
    if (!painter.begin(&printer))
        return showError(window, Tr::tr("The printer or its file cannot be written to."));
    const double scale = std::min({printer.resolution() / 720.0, printer.width() / size.width(),
                                   printer.height() / size.height()});
    painter.translate((printer.width() - scale * size.width()) / 2, 0);
    painter.scale(scale, scale);
    paint(painter, printer);
}

} // namespace

void Exporter::printFigure(const Figure& figure) {
    const Figure own = figure; // The project may change while this waits.
    if (!awaitResults())
        return;
    const Page page(m_document.project(), m_runner.results(), own);
    printOn(m_window, own.name, page.size(),
            [&](QPainter& painter, QPagedPaintDevice&) { page.paint(painter); });
}

void Exporter::printNotebook() {
    if (!awaitResults())
        return;
    const Workspace now{m_document.project(), m_document.view(), m_runner.results()};
    printOn(m_window, now.project.title, notebookPaper,
            std::bind_front(paintNotebook, std::cref(now)));
}

} // namespace cuebook
