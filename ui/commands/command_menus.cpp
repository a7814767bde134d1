#include "ui/commands/command_menus.h"

#include "core/api/figures.h"
#include "core/maze/agent.h"
#include "core/plot/chart_kinds.h"
#include "core/project/controls.h"
#include "ui/commands/commands.h"
#include "ui/document/pick.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/plain_text.h"

#include <QMenu>

namespace cuebook {
namespace {

void listChartKinds(const Project& project, QMenu& menu,
                    const std::function<void(const Chart&)>& add) {
    for (const ChartKindInfo& info : allChartKinds())
        if (isOffered(project, info))
            menu.addAction(info.name,
                           [add, chart = Chart{.kind = info.kind,
                                               .fit = showsModelsAtData(info.kind)
                                                          ? firstFitIn(project)
                                                          : AnalysisId()}] { add(chart); });
}

void listControls(Document& document, QMenu& menu) {
    for (const auto& [heading, controls] : pinnableControls(document.project()))
        fillOnShow(
            menu.addMenu(withoutMnemonics(heading)), [&document, own = controls](QMenu& part) {
                for (const Control& control : own)
                    if (const auto state = readControl(document.project(), control))
                        part.addAction(withoutMnemonics(state->label), [&document, control] {
                            commands::addCells(document, {{.kind = NotebookCell::Kind::Control,
                                                           .half = true,
                                                           .control = control}});
                        });
            });
}

} // namespace

void listNewStimuli(Document& document, QMenu& menu) {
    using enum StimulusKind;
    for (const StimulusKind kind : {Cue, Outcome, Context, Stimulation})
        menu.addAction(kindName(kind),
                       [&document, kind] { commands::newStimulus(document, kind); });
}

void listNewEvents(Document& document, QMenu& menu) {
    for (const Stimulus& stimulus : document.protocol().stimuli)
        menu.addAction(colourIcon(stimulus.colour), withoutMnemonics(fullName(stimulus)),
                       [&document, id = stimulus.id] { commands::newEvent(document, id); });
    menu.addSeparator();
    listNewStimuli(document, *menu.addMenu(Tr::tr("New stimulus")));
}

void listNewModels(Document& document, QMenu& menu) {
    menu.setToolTipsVisible(true);
    for (const Rule& rule : allRules()) {
        if (&rule == allRules().data() || rule.isRealTime() != (&rule - 1)->isRealTime()) {
            menu.addSeparator();
            menu.addAction(rule.isRealTime() ? Tr::tr("Real-time") : Tr::tr("Trial-level"))
                ->setEnabled(false);
        }
        menu.addAction(rule.name, [&document, &rule] { commands::newModel(document, rule); })
            ->setToolTip(plainToolTip(rule.summary));
    }
}

void listNewAgents(Document& document, QMenu& menu) {
    menu.setToolTipsVisible(true);
    for (const MazeRule& rule : allMazeRules())
        menu.addAction(rule.name, [&document, &rule] { commands::newAgent(document, rule); })
            ->setToolTip(plainToolTip(rule.summary));
}

void listNewPanels(Document& document, QMenu& menu) {
    listChartKinds(document.project(), menu, [&document](const Chart& chart) {
        commands::addPanels(document, document.selection().figure, {chart});
    });
}

void listSplits(Document& document, QMenu& menu) {
    const Selection at = document.selection();
    for (const SplitBy by : everySplit)
        menu.addAction(splitName(by),
                       [=, &document] {
                           document.edit(Tr::tr("Split panel"), [&](Project& p) {
                               api::splitPanel(p, at.figure, at.panel, by);
                           });
                       })
            ->setEnabled(
                splitChart(document.project(), findPanel(document.project(), at.panel)->chart, by)
                    .size() > 1);
}

void listNewCells(Document& document, QMenu& menu) {
    using enum NotebookCell::Kind;
    const auto offer = [&](const NotebookCell& cell) {
        return menu.addAction(cellKindName(cell.kind),
                              [&document, cell] { commands::addCells(document, {cell}); });
    };
    offer({.kind = Note});
    listChartKinds(document.project(), *menu.addMenu(cellKindName(Chart)),
                   [&document](const cuebook::Chart& chart) {
                       commands::addCells(document, {{.kind = Chart, .panel = {.chart = chart}}});
                   });
    listControls(document, *menu.addMenu(cellKindName(Control)));
    offer({.kind = Player});
    offer({.kind = Timeline, .panel = {.chart = {.trialType = document.selection().trialType}}});
    offer({.kind = Equation});
    offer({.kind = Readout});
    offer({.kind = Table, .panel = {.chart = {ChartKind::LearningCurve}}});
    offer({.kind = Figure, .figure = document.selection().figure})
        ->setEnabled(!document.project().figures.empty());
    offer({.kind = Maze})->setEnabled(document.project().maze.has_value());
}

void listNewAnalyses(Document& document, QMenu& menu) {
    const Project& project = document.project();
    const auto add = [&](QMenu& to, const QString& label, const Analysis& like) {
        return to.addAction(withoutMnemonics(label),
                            [=, &document] { commands::newAnalysis(document, like); });
    };
    QMenu& others = *new QMenu(Tr::tr("Sweep"), &menu);
    for (const auto& [label, variation] : pickVariation(project)) {
        const Analysis sweep{.name = label,
                             .sweep = {.kind = ChartKind::ParameterCurve,
                                       .measures = variation.key == u"isi"
                                                       ? QStringList{"response", "onset_value"}
                                                       : QStringList(),
                                       .varied = {variation}}};
        if (variation.key == u"isi")
            add(menu, Tr::tr("Interstimulus-interval curve"), sweep);
        add(others, label, sweep);
    }
    menu.addMenu(&others)->setEnabled(!others.isEmpty());
    add(menu,
        project.data.empty() ? Tr::tr("Fit (import data first)") : Tr::tr("Fit the models to data"),
        {.kind = Analysis::Kind::Fit, .data = document.selection().data})
        ->setEnabled(!project.data.empty());
    add(menu, Tr::tr("Parameter and model recovery"), {.kind = Analysis::Kind::Recovery});
}

void listDestinations(Document& document, QMenu& menu, const std::vector<Chart>& charts) {
    menu.addSeparator();
    const auto sendTo = [&](const QString& label, FigureId figure) {
        menu.addAction(withoutMnemonics(label),
                       [=, &document] { commands::addPanels(document, figure, charts); });
    };
    for (const Figure& figure : document.project().figures)
        sendTo(fill(Tr::tr("Add to %1"), figure.name), figure.id);
    sendTo(Tr::tr("Add to a new figure"), {});
    menu.addAction(Tr::tr("Add to the notebook"), [=, &document] {
        std::vector<NotebookCell> cells;
        std::ranges::transform(charts, std::back_inserter(cells), [&](const Chart& chart) {
            return NotebookCell{.kind = NotebookCell::Kind::Chart,
                                .half = charts.size() > 1,
                                .panel = {.chart = chart}};
        });
        commands::addCells(document, cells);
    });
}

void confirmAndDelete(Document& document, QWidget* parent) {
    const Selection& at = document.selection();
    const QStringList affected =
        at.entity() ? api::dependantsOf(document.project(), *at.entity()) : QStringList();
    if (!affected.isEmpty()) {
        const QString question = at.kind == Selection::Kind::Stimulus
                                     ? fill(Tr::tr("%1 is in use. Delete it?"),
                                            fullName(document.protocol().stimulus(at.stimulus)))
                                     : Tr::tr("This is in use. Delete it?");
        const QString message = fill("%1\n\n%2\n\n%3", question, affected.join(u'\n'),
                                     Tr::tr("Undo brings it all back."));
        if (ask(parent, message, {Tr::tr("&Delete"), Tr::tr("Cancel")}) != 0)
            return;
    }
    commands::deleteSelected(document);
}

} // namespace cuebook
