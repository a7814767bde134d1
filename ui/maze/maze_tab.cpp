#include "ui/maze/maze_tab.h"

#include "ui/charts/panel_view.h"
#include "ui/commands/command_menus.h"
#include "ui/commands/commands.h"
#include "ui/design/project_note.h"
#include "ui/maze/maze_player.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/sheet_dialog.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QFontDatabase>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSplitter>

namespace cuebook {
namespace {

/// Each version of the text that can be read takes effect at once, and all are one undo step.
void editMazeAsText(Document& document, QWidget* parent) {
    auto* editor = new QPlainTextEdit(mazeText(*document.project().maze));
    editor->setAccessibleName(Tr::tr("The maze as text"));
    editor->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    editor->setLineWrapMode(QPlainTextEdit::NoWrap);
    QLabel* refusal = plainLabel({}, "error");
    refusal->setObjectName("refusal");
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->addWidget(plainLabel(
        Tr::tr(". open   # wall   S start   G goal   E exit   + reward   - punishment   C cliff\n"
               "Below the grid, lines such as “step: -1” or “wind: 0 1 2” set the rest."),
        "hint"));
    column->addWidget(editor);
    column->addWidget(refusal);
    QObject::connect(editor, &QPlainTextEdit::textChanged, content, [=, &document] {
        try {
            document.preview(Tr::tr("Edit the maze as text"),
                             [=](Project& p) { applyMazeText(*p.maze, editor->toPlainText()); });
            refusal->clear();
        } catch (const InputError& error) {
            refusal->setText(error.message());
        }
    });
    editor->setFocus();
    showSheet(parent, Tr::tr("The maze as text"), content, {560, 420});
    document.commitGesture();
}

QWidget* makeMazeOffer(Document& document) {
    auto* offer = new QWidget;
    auto* add = new QPushButton(Tr::tr("Add a maze"));
    add->setObjectName("addMaze");
    QObject::connect(add, &QPushButton::clicked, offer,
                     [&document] { commands::newMaze(document); });
    QLabel* hint = plainLabel(
        Tr::tr("In a maze, a learning rule has to find the way as well as predict the reward.\n"
               "Draw your own, or open one of the examples."),
        "hint");
    hint->setAlignment(Qt::AlignCenter);
    auto* column = new QVBoxLayout(offer);
    column->addStretch();
    column->addWidget(hint);
    column->addWidget(add, 0, Qt::AlignHCenter);
    column->addStretch();
    offer->setFocusProxy(add);
    return offer;
}

QWidget* makeCurvePane(Document& document, const Runner& runner, Exporter& exporter) {
    auto* pane = new QWidget;
    const auto chosen = std::make_shared<QString>();
    // Until a measure is chosen, the curve that the project's figures show, if any does.
    const auto panel = [&document, chosen]() -> std::optional<Panel> {
        for (const Figure& figure : document.project().figures)
            for (const Panel& each : figure.panels)
                if (chosen->isEmpty() && each.chart.kind == ChartKind::MazeCurve)
                    return Panel{
                        .chart = {.kind = each.chart.kind, .measures = each.chart.measures},
                        .y = each.y};
        return Panel{.chart = {.kind = ChartKind::MazeCurve, .measures = {*chosen}}};
    };
    auto* curve = new PanelView(document, runner, nullptr, panel);
    curve->setObjectName("mazeCurve");
    QObject::connect(&document, &Document::replaced, pane, [chosen] { chosen->clear(); });
    QToolButton* options =
        flatButton(Tr::tr("Chart"), "mazeChartMenu", Tr::tr("Choose what this chart shows"));
    options->setProperty("role", "title");
    fillOnShow(options, [=, &document, &exporter](QMenu& menu) {
        for (const NamedMeasure& measure : episodeMeasures())
            menu.addAction(measure.label, [=] {
                *chosen = measure.key;
                curve->refresh();
            });
        menu.addSeparator();
        menu.addAction(Tr::tr("Export…"), [=, &exporter] {
            exporter.exportFigure({.name = Tr::tr("Maze"), .width = 89, .panels = {*panel()}});
        });
        menu.addAction(Tr::tr("Export the numbers…"), [=, &exporter] {
            exporter.exportSourceData({.name = Tr::tr("Maze"), .panels = {*panel()}});
        });
        listDestinations(document, menu, {panel()->chart});
    });
    auto* row = new QHBoxLayout(pane);
    row->setContentsMargins({});
    row->addWidget(curve, 1);
    row->addWidget(options, 0, Qt::AlignTop);
    return pane;
}

} // namespace

MazeTab::MazeTab(Document& document, const Runner& runner, Exporter& exporter) {
    auto* editor = new QWidget;
    auto* tools = new QButtonGroup(editor);
    auto* bar = new QHBoxLayout;
    bar->setSpacing(1);
    for (int i = 0; i < std::ssize(allTiles); ++i) {
        const QChar key = QChar::fromLatin1(static_cast<char>(allTiles.at(i)));
        QToolButton* tool = flatButton(
            tileName(allTiles.at(i)), "",
            fill(Tr::tr("Draw: %1 (or type %2)"), tileName(allTiles.at(i)), QString(key)));
        tool->setObjectName(QStringLiteral("tool") + key);
        tool->setCheckable(true);
        tool->setChecked(i == 0);
        tools->addButton(tool, i);
        bar->addWidget(tool);
    }
    bar->addStretch();
    QToolButton* asText = flatButton(Tr::tr("As text…"), "mazeAsText");
    connect(asText, &QToolButton::clicked, this,
            [this, &document] { editMazeAsText(document, this); });
    QToolButton* addAgent = flatButton(Tr::tr("+ Agent"), "addAgent", Tr::tr("Add an agent"));
    fillOnShow(addAgent, [&document](QMenu& menu) { listNewAgents(document, menu); });
    bar->addWidget(asText);
    bar->addWidget(addAgent);

    auto* player =
        new MazePlayer(document, runner, [tools] { return allTiles.at(tools->checkedId()); });
    auto* rows = new QSplitter(Qt::Vertical);
    rows->setChildrenCollapsible(false);
    rows->addWidget(player);
    rows->addWidget(makeCurvePane(document, runner, exporter));
    rows->setSizes({5800, 4200});
    auto* column = new QVBoxLayout(editor);
    column->setContentsMargins(14, 6, 12, 4);
    column->addWidget(new ProjectNote(document));
    column->addLayout(bar);
    column->addWidget(
        plainLabel(Tr::tr("Draw on any grid. Click under a column to change its wind."), "hint"));
    column->addWidget(rows, 1);
    editor->setFocusProxy(player);

    addWidget(makeMazeOffer(document));
    addWidget(editor);
    connect(&document, &Document::projectChanged, this, [this, &document] {
        setCurrentIndex(document.project().maze ? 1 : 0);
        setFocusProxy(currentWidget());
    });
}

} // namespace cuebook
