// The pages for a notebook's page and cell, a kept run, and the maze.

#include "ui/inspector/pages.h"

#include "core/base/limits.h"
#include "core/plot/chart_kinds.h"
#include "core/plot/readouts.h"
#include "core/project/kept_runs.h"
#include "ui/commands/commands.h"
#include "ui/export/exporter.h"
#include "ui/inspector/quantity_fields.h"

#include <QAbstractButton>
#include <QLabel>
#include <QMenu>

namespace cuebook {
namespace {

template <class Lens>
void addReadoutOptions(Form& form, Lens chart) {
    form.addField(form.choice({"model", Tr::tr("Model")}, form.depend([](const Project& p) {
        return pickModel(p, Tr::tr("All models"));
    }),
                              bound(chart, &Chart::model)));
    form.addField(form.choice({"group", Tr::tr("Group")}, form.depend([](const Project& p) {
        return pickGroup(p, Tr::tr("All groups"));
    }),
                              bound(chart, &Chart::group)));
    for (const NamedMeasure& measure : readoutMeasures(form.project()))
        form.addRow({form.check({measure.key, measure.label},
                                {[=](const Project& p) {
                                     return withMeasure(p, chart(p)).measures.contains(measure.key);
                                 },
                                 [=](Project& p, bool on) {
                                     chart(p) = withMeasure(p, chart(p));
                                     chart(p).measures.removeAll(measure.key);
                                     if (on)
                                         chart(p).measures << measure.key;
                                 }})});
    form.addHint(
        Tr::tr("It reads the last trial, or with a trial slider on the page, the one in view."));
}

/// With none ticked, a list of rules offers them all.
void addRulesOffered(Form& form, const Binding<QString>& ids, ModelId model) {
    const auto offer = [&](const RuleInfo& rule) {
        form.addRow({form.check(
            {"offer." + rule.id, rule.name},
            {[=, id = rule.id](const Project& p) { return ids.get(p).split(u' ').contains(id); },
             [=, id = rule.id](Project& p, bool on) {
                 QStringList offered = ids.get(p).split(u' ', Qt::SkipEmptyParts);
                 offered.removeAll(id);
                 ids.set(p, (on ? offered << id : offered).join(u' '));
             }})});
    };
    form.addSection({"offered", Tr::tr("Offer only these")}, true);
    if (find(form.project().models, model))
        std::ranges::for_each(allRules(), offer);
    else
        std::ranges::for_each(allMazeRules(), offer);
}

void addKeptRunActions(Form& form, KeptRunId id, Exporter& exporter) {
    Document& document = form.document();
    const auto frozen = [id](const Project& p) { return find(p.keptRuns, id)->frozen; };
    auto* overlay = static_cast<QAbstractButton*>(
        form.action({"overlay", Tr::tr("Overlay on the charts")}, [&document, id] {
            document.changeView([id](ChartView& view) {
                view.overlay = view.overlay == id ? KeptRunId() : id;
                view.tab = view.overlay ? Tab::Experiment : view.tab;
            });
        }));
    const auto showOverlay = [=, &document] {
        overlay->setText(document.view().overlay == id ? Tr::tr("Stop overlaying")
                                                       : Tr::tr("Overlay on the charts"));
    };
    QObject::connect(&document, &Document::viewChanged, overlay, showOverlay);
    showOverlay();
    form.addRow({overlay});
    form.addRow({form.button(
        {"restore", Tr::tr("Restore this set-up"),
         Tr::tr("Puts its protocol and models in place of the current ones. This can be undone.")},
        [frozen](Project& p) { restoreRun(p, *frozen(p)); })});
    form.addRow({form.menuButton({"keptTables", Tr::tr("Export its tables…")}, [=, &document,
                                                                                &exporter](
                                                                                   QMenu& menu) {
        const std::array labels{Tr::tr("By time &step…"), Tr::tr("By &trial…"), Tr::tr("By &cue…")};
        for (std::size_t i = 0; i < labels.size(); ++i)
            menu.addAction(labels.at(i), [=, &document, &exporter] {
                exporter.exportTable(static_cast<ResultTable>(i), frozen(document.project()));
            });
    })});
}

} // namespace

void buildNotebookPagePage(Form& form) {
    const auto page = [id = form.document().selection().page](auto& p) -> auto& {
        return *find(p.pages, id);
    };
    form.addHeading(bound(page, &NotebookPage::title).get);
    form.addField(form.text({"name", Tr::tr("Title")}, bound(page, &NotebookPage::title)));
    form.addHint(Tr::tr("Click a cell to set it up, and drag it by its margin to move it. "
                        "Double-click a note to write in it."));
    addMoveButtons(form, Tr::tr("Move earlier"), Tr::tr("Move later"));
    addEntityButtons(form, false);
}

void buildNotebookCellPage(Form& form, const Runner& runner, Exporter& exporter) {
    using Kind = NotebookCell::Kind;
    const Selection at = form.document().selection();
    const auto cell = lensOf(at.page, at.notebookCell);
    const auto chart = inside(inside(cell, &NotebookCell::panel), &Panel::chart);
    const Kind kind = cell(form.project()).kind;
    form.addHeading([kind](const Project&) { return cellKindName(kind); });
    form.addRow(
        {form.check({"half", Tr::tr("Half the page's width")}, bound(cell, &NotebookCell::half))});
    addMoveButtons(form, Tr::tr("Move up"), Tr::tr("Move down"));
    if (kind == Kind::KeptRun)
        if (const KeptRunId id = form.depend([=](const Project& p) {
                return find(p.keptRuns, chart(p).kept) ? chart(p).kept : KeptRunId();
            }))
            addKeptRunActions(form, id, exporter);
    if (kind == Kind::Chart || kind == Kind::KeptRun || kind == Kind::Table) {
        addPanelSettings(form, runner, cell(form.project()).panel.id, kind != Kind::Table);
    } else if (kind == Kind::Readout) {
        addReadoutOptions(form, chart);
    } else if (kind == Kind::Note && !cell(form.project()).locked) {
        form.addRow({form.paragraph(
            {"answer", Tr::tr("Answer"), Tr::tr("An answer to fold away under the note")},
            bound(cell, &NotebookCell::answer))});
    } else if (kind == Kind::Equation) {
        form.addField(form.choice({"model", Tr::tr("Model")}, form.depend([](const Project& p) {
            return pickModel(p, Tr::tr("First model"));
        }),
                                  bound(chart, &Chart::model)));
        form.addRow({form.check({"withNumbers", Tr::tr("With the numbers of the step in view")},
                                bound(cell, &NotebookCell::withNumbers))});
    } else if (kind == Kind::Timeline) {
        form.addField(form.choice({"trialType", Tr::tr("Trial type")},
                                  form.depend([](const Project& p) {
                                      return pickTrialType(p, Tr::tr("The selected one"));
                                  }),
                                  bound(chart, &Chart::trialType)));
    } else if (kind == Kind::Figure) {
        form.addField(form.choice({"figure", Tr::tr("Figure")},
                                  form.depend([](const Project& p) { return pickFigure(p); }),
                                  bound(cell, &NotebookCell::figure)));
    } else if (kind == Kind::Player) {
        form.addRow({form.check({"byStep", Tr::tr("Opens on playing step by step")},
                                bound(cell, &NotebookCell::byStep))});
    } else if (kind == Kind::Control) {
        const auto control = inside(cell, &NotebookCell::control);
        form.addField(form.text({"name", Tr::tr("Label")}, bound(cell, &NotebookCell::text),
                                [](const Project&) { return Tr::tr("automatic"); }));
        if (control(form.project()).target == Control::Target::Rule) {
            addRulesOffered(form, bound(control, &Control::key), control(form.project()).model);
            return addEntityButtons(form, true);
        }
        form.addField(form.number({"low", Tr::tr("Offers from")}, bound(control, &Control::low),
                                  magnitudeRange()));
        form.addField(form.number({"high", Tr::tr("Offers up to")}, bound(control, &Control::high),
                                  magnitudeRange()));
    }
    addEntityButtons(form, true);
}

void buildKeptRunPage(Form& form, Exporter& exporter) {
    const KeptRunId id = form.document().selection().keptRun;
    const auto kept = [id](auto& p) -> auto& { return *find(p.keptRuns, id); };
    form.addHeading(bound(kept, &KeptRun::name).get, describeKeeping(*kept(form.project()).frozen));
    form.addField(form.text({"name", Tr::tr("Name")}, bound(kept, &KeptRun::name)));
    addKeptRunActions(form, id, exporter);
    form.addSection({"differences", Tr::tr("What has changed since")}, true);
    QLabel* changes = form.label(
        [kept](const Project& p) {
            const QStringList lines = differences(*kept(p).frozen, p);
            return lines.isEmpty() ? Tr::tr("The set-up is still the same.")
                                   : lines.mid(0, 200).join(u'\n');
        },
        "");
    changes->setObjectName("changes");
    form.addRow({changes});
    addEntityButtons(form, false);
}

void buildMazePage(Form& form) {
    const auto maze = [](auto& p) -> auto& { return *p.maze; };
    const Range sides{1, Maze::mostSide, 1, true};
    form.addHeading([](const Project&) { return Tr::tr("Maze"); });
    form.addField(form.number(
        {"columns", Tr::tr("Columns")},
        asNumber(Binding<int>{[](const Project& p) { return p.maze->width(); },
                              [](Project& p, int n) { p.maze->resize(n, p.maze->height()); }}),
        sides));
    form.addField(form.number(
        {"rows", Tr::tr("Rows")},
        asNumber(Binding<int>{[](const Project& p) { return p.maze->height(); },
                              [](Project& p, int n) { p.maze->resize(p.maze->width(), n); }}),
        sides));
    form.addRow({form.check({"sideways", Tr::tr("Only left and right")},
                            bound(maze, &Maze::sidewaysOnly))});
    form.addSection({"rewards", Tr::tr("Rewards")}, true);
    const std::array<std::pair<Name, double Maze::*>, 5> rewards{
        {{{"step", Tr::tr("Each step")}, &Maze::stepReward},
         {{"goal", Tr::tr("Reaching a goal")}, &Maze::goalReward},
         {{"reward", Tr::tr("Entering a reward")}, &Maze::reward},
         {{"punishment", Tr::tr("Entering a punishment")}, &Maze::punishment},
         {{"cliff", Tr::tr("Falling off a cliff")}, &Maze::cliffReward}}};
    for (const auto& [name, member] : rewards)
        form.addField(form.number(name, bound(maze, member), magnitudeRange()));
    form.addSection({"mazeRun", Tr::tr("Learning curves")}, true);
    form.addField(form.number({"episodes", Tr::tr("Episodes")},
                              asNumber(bound(maze, &Maze::episodes)),
                              {1, Maze::mostEpisodes, 10, true}));
    form.addField(form.number({"agents", Tr::tr("Agents to average")},
                              asNumber(bound(maze, &Maze::agents)),
                              {1, limits::subjects, 10, true}));
    form.addField(form.number({"mostSteps", Tr::tr("Most steps in an episode")},
                              asNumber(bound(maze, &Maze::mostSteps)),
                              {1, Maze::mostStepsLimit, 100, true}));
    form.addField(form.number({"seed", Tr::tr("Random seed")}, asNumber(bound(maze, &Maze::seed)),
                              {0, limits::seed, 1, true}));
    addEntityButtons(form, false);
}

} // namespace cuebook
