// Random edits, undos and redos, made while runs are in flight.

#include "core/interchange/data_table.h"
#include "core/maze/agent.h"
#include "core/plot/chart_plot.h"
#include "core/project/controls.h"
#include "core/project/design_entry.h"
#include "core/project/kept_runs.h"
#include "core/protocol/editing.h"
#include "core/storage/integrity.h"
#include "core/storage/project_file.h"
#include "tests/support/dice.h"
#include "tests/support/driver.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/document/commands.h"
#include "ui/document/pick.h"
#include "ui/shell/experiment_tab.h"
#include "ui/timeline/timeline_view.h"

#include <QAbstractItemModelTester>
#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>

namespace cuebook {

class RandomWalker {
public:
    RandomWalker(Driver& driver, unsigned seed)
        : m_driver(driver), m_document(driver.document()), m_dice(seed) {}

    void step() {
        const int roll = m_dice.between(0, 99);
        if (roll < 12)
            Driver::press(QKeySequence::Undo);
        else if (roll < 18)
            Driver::press(QKeySequence("Ctrl+Y"));
        else if (roll < 38)
            useTimeline();
        else if (roll < 63)
            useInspector();
        else if (roll < 75)
            typeTrials();
        else if (roll < 80)
            changeCharts();
        else if (roll < 86)
            useNotebook();
        else if (roll < 89)
            useAnalysis();
        else
            changeStructure();
    }

private:
    void selectSomething() {
        const Project& project = m_document.project();
        const Protocol& protocol = project.protocol;
        const auto among = [&](const auto& entities) {
            if (!entities.empty())
                m_document.select(m_dice.among(entities).id);
        };
        switch (m_dice.between(0, 13)) {
        case 0:
            return among(protocol.stimuli);
        case 1:
            return among(protocol.trialTypes);
        case 2:
            return among(protocol.groups);
        case 3:
            return among(protocol.phases);
        case 4:
            return among(project.models);
        case 5:
            return among(project.figures);
        case 6:
            return m_document.select(m_document.selection().group, m_document.selection().phase);
        case 7:
            if (const Figure* figure = find(project.figures, m_document.selection().figure))
                among(figure->panels);
            return;
        case 8:
            if (const NotebookPage* page = find(project.pages, m_document.selection().page))
                among(page->cells);
            return;
        case 9:
            return among(project.keptRuns);
        case 10:
            return among(project.data);
        case 11:
            return among(project.analyses);
        default:
            if (const TrialType* type = find(protocol.trialTypes, m_document.selection().trialType);
                type && !type->events.empty())
                m_document.select(EventIds{m_dice.among(type->events).id});
        }
    }

    void useTimeline() {
        Driver::press(QKeySequence("Ctrl+3"));
        QWidget* lanes = m_driver.timeline().viewport();
        const auto point = [&] {
            return QPointF(m_dice.between(0, lanes->width() - 1),
                           m_dice.between(0, lanes->height() - 1));
        };
        if (m_dice.oneIn(2))
            return Driver::press(
                QKeySequence(m_dice.oneOf({"Left", "Right", "Down", "Shift+Right", "Shift+Up",
                                           "Insert", "Del", "Ctrl+C", "Ctrl+V", "Ctrl+A"})));
        const auto& boxes = m_driver.timeline().currentLayout().boxes();
        QPointF from =
            boxes.empty() || m_dice.oneIn(4) ? point() : m_dice.among(boxes).rect.center();
        from = lanes->rect().contains(from.toPoint()) ? from : point();
        Driver::drag(lanes, from, from + QPointF(m_dice.between(-60, 40), m_dice.between(-9, 9)),
                     {}, [&] {
                         if (m_dice.oneIn(6))
                             Driver::press(Qt::Key_Escape);
                     });
    }

    void useInspector() {
        selectSomething();
        QCoreApplication::processEvents();
        QList<QWidget*> fields = m_driver.get("inspector")->findChildren<QWidget*>();
        fields.removeIf([](QWidget* each) {
            return !each->isVisible() ||
                   !(qobject_cast<QLineEdit*>(each) || qobject_cast<QComboBox*>(each) ||
                     qobject_cast<QCheckBox*>(each));
        });
        if (fields.isEmpty())
            return;
        QWidget* field = m_dice.among(fields);
        field->setFocus(Qt::TabFocusReason);
        if (qobject_cast<QLineEdit*>(field)) {
            Driver::type(m_dice.oneOf({"0.5\n", "1\n", "2\n", "0.2\n", "0\n", "-1\n", "x\n"}));
            Driver::press(Qt::Key_Escape);
        } else {
            Driver::press(qobject_cast<QCheckBox*>(field)
                              ? Qt::Key_Space
                              : m_dice.oneOf({Qt::Key_Up, Qt::Key_Down, Qt::Key_End}));
        }
    }

    void typeTrials() {
        const Protocol& protocol = m_document.protocol();
        const int group = m_dice.between(0, std::min(static_cast<int>(protocol.groups.size()), 2));
        const int phase = m_dice.between(0, std::min(static_cast<int>(protocol.phases.size()), 3));
        QAbstractItemModel* table =
            m_driver.window().findChild<QAbstractItemView*>("design")->model();
        table->setData(table->index(group, phase),
                       m_dice.oneOf({"9A+", "rand/8AB+/8C-", "B?", "6A>B+50%", "", "4+/4A-", "7A*",
                                     "5[A+]?"}));
    }

    void changeCharts() {
        m_document.changeView([&](ChartView& view) {
            view.trial = m_dice.between(0, 30);
            view.subject = m_dice.between(0, 2);
            ChartSlot& slot = m_dice.among(view.places);
            slot = {{.kind = static_cast<ChartKind>(m_dice.between(0, 10)),
                     .trials = static_cast<TrialChoice>(m_dice.between(0, 2)),
                     .splitByDelivery = m_dice.oneIn(3),
                     .alignOn = m_dice.oneIn(3) ? m_document.selection().stimulus : StimulusId()},
                    static_cast<GroupsShown>(m_dice.between(0, 3)),
                    m_dice.oneIn(4)};
        });
    }

    void useNotebook() {
        using Kind = NotebookCell::Kind;
        const Document::Snapshot held = m_document.snapshot();
        const Project& project = *held;
        const auto controls = pinnableControls(project);
        const std::vector<Control>& some = m_dice.among(controls).second;
        const int roll = m_dice.between(0, 9);
        if (roll == 0 && m_driver.window().runner().finishWithin(2000) &&
            project.keptRuns.size() < 2) {
            commands::keepThisRun(m_document, m_driver.window().runner().results());
        } else if (roll == 1 && !project.keptRuns.empty()) {
            const KeptRun& kept = m_dice.among(project.keptRuns);
            m_document.changeView([&](ChartView& view) { view.overlay = kept.id; });
            if (m_dice.oneIn(3))
                m_document.edit("Restore", [&](Project& p) { restoreRun(p, *kept.frozen); });
        } else if (roll == 2 && (!project.maze || project.maze->models.empty())) {
            commands::newAgent(m_document, m_dice.among(allMazeRules()));
            m_document.edit("Shrink", [](Project& p) { p.maze->agents = p.maze->episodes = 2; });
        } else if (!some.empty()) {
            commands::addCells(
                m_document, {{.kind = static_cast<Kind>(m_dice.between(0, 8)),
                              .half = m_dice.oneIn(2),
                              .panel = {.chart = {.kind = static_cast<ChartKind>(
                                                      m_dice.between(0, chartKindCount - 1)),
                                                  .trialType = m_document.selection().trialType}},
                              .figure = m_document.selection().figure,
                              .control = m_dice.among(some)}});
        }
        QCoreApplication::processEvents();
    }

    void useAnalysis() {
        if (m_document.project().data.empty() || m_dice.oneIn(5))
            return commands::newData(
                m_document, readData(m_dice.oneOf({"subject,group,trial,observed\na,1,1,0\na,1,2,"
                                                   "1\na,1,3,1\na,1,4,3\nb,1,2,2\n",
                                                   "trial_type,group,occurrence,0 s,1 s,2 s,3 s,4 "
                                                   "s\nA+,1,2,0,1,2,1,0\nB?,2,,0,0,1,1,0\n"}),
                                     "d", {}));
        const auto kind = static_cast<Analysis::Kind>(m_dice.between(0, 2));
        Analysis analysis{.kind = kind,
                          .data = m_document.selection().data,
                          .perSubject = m_dice.oneIn(2),
                          .experiments = 1};
        if (const auto all = pickVariation(m_document.project()); !all.empty())
            (analysis.sweep.varied = {m_dice.among(all).second})[0].count = 3;
        commands::newAnalysis(m_document, analysis);
        QCoreApplication::processEvents();
        auto* run = m_driver.window().findChild<QAbstractButton*>("runAnalysis");
        if (!run->isVisible())
            return;
        Driver::click(run);
        QVERIFY(QTest::qWaitFor([run] { return run->text() == u"Run"; }, 60'000));
    }

    /// Keeps the project small, and so the walk quick.
    bool trim() {
        const Project& project = m_document.project();
        const auto cut = [&](const auto& entities, std::size_t most) {
            if (entities.size() <= most)
                return false;
            m_document.select(m_dice.among(entities).id);
            commands::deleteSelected(m_document);
            return true;
        };
        return cut(project.models, 2) || cut(project.protocol.groups, 3) ||
               cut(project.figures, 2) || cut(project.protocol.stimuli, 9) ||
               cut(project.protocol.trialTypes, 10) || cut(project.keptRuns, 1) ||
               cut(project.data, 2) || cut(project.analyses, 2) ||
               (m_document.selection().page &&
                cut(find(project.pages, m_document.selection().page)->cells, 3)) ||
               (m_document.selection().figure &&
                cut(find(project.figures, m_document.selection().figure)->panels, 4));
    }

    void changeStructure() {
        selectSomething();
        // Errors pile up unless what holds them goes, and then nothing would be running.
        const Problems problems = m_driver.window().runner().problems();
        if (const auto error = std::ranges::find_if(problems, &Problem::isError);
            error != problems.end()) {
            m_document.select(error->place);
            return commands::deleteSelected(m_document);
        }
        if (trim())
            return;
        switch (m_dice.between(0, 9)) {
        case 0:
            return commands::newStimulus(m_document,
                                         static_cast<StimulusKind>(m_dice.between(0, 3)));
        case 1:
            return commands::newTrialType(m_document);
        case 2:
            return commands::newModel(m_document, m_dice.among(allRules()));
        case 3:
            return commands::addPanels(
                m_document, m_document.selection().figure,
                {{static_cast<ChartKind>(m_dice.between(0, chartKindCount - 1))}});
        case 4:
            return commands::duplicateSelected(m_document);
        case 5:
            return commands::moveSelected(m_document, m_dice.oneOf({-1, 1}));
        default:
            return commands::deleteSelected(m_document);
        }
    }

    Driver& m_driver;
    Document& m_document;
    Dice m_dice;
};

class RandomWalkTest : public QObject {
    Q_OBJECT

    static void compareWithAFreshRun(Driver& driver) {
        Driver::press(QKeySequence("Ctrl+3"));
        driver.settle();
        const Workspace fresh = withResults({driver.project(), driver.document().view()});
        for (int place = 0; place < 4; ++place) {
            const Plot expected =
                plotOf(fresh.project, fresh.results, chartsIn(fresh.project, fresh.view, place)[0]);
            const Plot& shown = driver.chart(place).plot();
            QVERIFY(!driver.chart(place).isDimmed());
            QCOMPARE(shown.message, expected.message);
            QVERIFY(std::ranges::equal(
                shown.series, expected.series, [](const Series& a, const Series& b) {
                    return a.name == b.name && a.x == b.x &&
                           std::ranges::equal(a.y, b.y, [](double p, double q) {
                               return p == q || (std::isnan(p) && std::isnan(q));
                           });
                }));
            const auto sameRow = [](const HeatMap::Row& a, const HeatMap::Row& b) {
                return std::ranges::equal(std::as_bytes(a.cells), std::as_bytes(b.cells));
            };
            QVERIFY(!expected.heatMap ||
                    std::ranges::equal(shown.heatMap->rows, expected.heatMap->rows, sameRow));
        }
    }

private Q_SLOTS:
    void twoThousandSteps() {
        Driver driver("blocking");
        Document& document = driver.document();
        const Runner& runner = driver.window().runner();
        document.reset(
            [&] {
                Project project = driver.project();
                project.protocol.subjects = 10; // Enough that a run outlasts the next edit.
                return Workspace{project};
            }(),
            {});
        const Project first = driver.project();
        const QAbstractItemModelTester tree(driver.get<QAbstractItemView>("tree")->model());
        const QAbstractItemModelTester table(driver.get<QAbstractItemView>("design")->model());

        RandomWalker walker(driver, std::max(qEnvironmentVariableIntValue("CUEBOOK_WALK_SEED"), 1));
        int overtaken = 0;
        bool wasRunning = false;
        connect(&runner, &Runner::stateChanged, &runner, [&] {
            overtaken += wasRunning && runner.state() == Runner::State::Running ? 1 : 0;
            wasRunning = runner.state() == Runner::State::Running;
        });
        int changes = 0;
        while (changes < 2000) {
            const Document::Snapshot before = document.snapshot();
            walker.step();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (document.snapshot() == before)
                continue;
            QVERIFY(isSound(driver.project()));
            if (++changes % 100 == 0 && runner.state() != Runner::State::Blocked) {
                driver.window().runner().start();
                compareWithAFreshRun(driver);
                QVERIFY(decodeProject(encodeProject({driver.project()}), "p").workspace.project ==
                        driver.project());
            }
        }
        QVERIFY2(overtaken > 50, qPrintable(asText(overtaken)));
        while (document.undoStack().canUndo())
            document.undoStack().undo();
        QVERIFY(driver.project() == first);
        QVERIFY(!document.isModified());
        compareWithAFreshRun(driver);
        runner.disconnect(&runner);
    }
};

CUEBOOK_SUITE(RandomWalkTest)

} // namespace cuebook

#include "random_walk_test.moc"
