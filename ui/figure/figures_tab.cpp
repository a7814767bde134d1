#include "ui/figure/figures_tab.h"

#include "ui/commands/command_menus.h"
#include "ui/commands/commands.h"
#include "ui/figure/figure_preview.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/tab_bar_layout.h"

#include <QMenu>

namespace cuebook {

FiguresTab::FiguresTab(Document& document, const Runner& runner, Exporter& exporter,
                       const QList<QAction*>& actions) {
    auto* preview = new FigurePreview(document, runner, exporter);
    setFocusProxy(preview);
    QToolButton* title = flatButton({}, "figureMenu", Tr::tr("Choose the figure"));
    title->setProperty("role", "title");
    fillOnShow(title, [&document](QMenu& menu) {
        for (const Figure& figure : document.project().figures)
            menu.addAction(withoutMnemonics(figure.name),
                           [&document, id = figure.id] { document.select(id); });
        menu.addSeparator();
        menu.addAction(Tr::tr("New figure"), [&document] { commands::newFigure(document); });
    });
    QToolButton* add = flatButton(Tr::tr("+ Panel"), "addPanel", Tr::tr("Add a panel"));
    fillOnShow(add, [&document](QMenu& menu) { listNewPanels(document, menu); });
    QLabel* size = plainLabel({}, "hint");
    size->setObjectName("pageSize");
    size->setWordWrap(false);
    size->setMinimumWidth(1);

    const auto zoomButton = [preview](const QString& text, const char* id, const QString& help,
                                      double factor) {
        QToolButton* button = flatButton(text, id, help);
        connect(button, &QToolButton::clicked, preview, [=] { preview->zoomBy(factor); });
        return button;
    };
    layOutUnderBar(
        this,
        {title, add,
         zoomButton(QStringLiteral("−"), "zoomOut", Tr::tr("Zoom out"),
                    1 / FigurePreview::zoomStep),
         zoomButton(Tr::tr("Fit"), "zoomFit", Tr::tr("Zoom to fit the page"), 0),
         zoomButton(QStringLiteral("+"), "zoomIn", Tr::tr("Zoom in. Ctrl and the wheel do so too."),
                    FigurePreview::zoomStep),
         size},
        actions, preview);

    connect(preview, &FigurePreview::laidOut, this, [=, this, &document] {
        const Figure* figure =
            cuebook::find(document.project().figures, document.selection().figure);
        title->setText(
            withoutMnemonics(figure ? fontMetrics().elidedText(figure->name, Qt::ElideRight, 160)
                                    : Tr::tr("New figure")));
        const Page* page = preview->page();
        const QString text =
            page ? fill(Tr::tr("%1 × %2 mm"), roundedText(page->millimetres().width()),
                        roundedText(page->millimetres().height(), 3))
                 : QString();
        size->setText(page && page->isCrowded()
                          ? fill(Tr::tr("%1: too small for these panels"), text)
                          : text);
    });
}

} // namespace cuebook
