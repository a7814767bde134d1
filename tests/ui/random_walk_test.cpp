// Random edits, undos and redos, made while runs are in flight.

#include "core/examples/draft.h"
#include "core/import/data/data_table.h"
#include "core/maze/agent.h"
#include "core/plot/chart_plot.h"
#include "core/project/controls.h"
#include "core/project/design_entry.h"
#include "core/project/integrity.h"
#include "core/project/kept_runs.h"
#include "core/project/references.h"
#include "core/protocol/design/editing.h"
#include "core/storage/project_xml.h"
#include "tests/support/dice.h"
#include "tests/support/driver.h"
#include "tests/support/importing.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/commands/commands.h"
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
        else if (roll < 36)
            useTimeline();
        else if (roll < 59)
            useInspector();
        else if (roll < 72)
            typeTrials();
        else if (roll < 78)
            changeCharts();
        else if (roll < 83)
            useNotebook();
        else if (roll < 87)
            useAnalysis();
        else if (roll < 89)
            keepOrOverlayRun();
        else if (roll < 90)
            deleteWhatIsReferredTo();
        else
            changeStructure();
    }

    /// How often each of the rarer things has happened.
    const std::map<QString, int>& counts() const { return m_counts; }

private:
    ChartKind anyKind(bool inPane = false) {
        const ChartKindInfo& info = m_dice.among(allChartKinds());
        return inPane && (!info.needsRuns() || info.has(ChartKindInfo::Variations)) ? anyKind(true)
                                                                                    : info.kind;
    }

    /// Of anything that the project has now, so that later deletions leave it dangling.
    Chart anyChart(bool inPane = false) {
        const Selection& at = m_document.selection();
        const auto sometimes = [&](auto id) { return m_dice.oneIn(3) ? id : decltype(id)(); };
        return {.kind = anyKind(inPane),
                .model = sometimes(at.model),
                .group = sometimes(at.group),
                .trials = static_cast<TrialChoice>(m_dice.between(0, 2)),
                .trialType = sometimes(at.trialType),
                .phase = sometimes(at.phase),
                .splitByDelivery = m_dice.oneIn(4),
                .alignOn = sometimes(at.stimulus),
                .varied = {{.key = "alpha", .count = 3}},
                .kept = m_dice.oneIn(2) ? at.keptRun : KeptRunId(),
                .keptOnly = m_dice.oneIn(2),
                .data = m_dice.oneIn(2) ? at.data : DataSetId()};
    }

    void keepOrOverlayRun() {
        const Document::Snapshot held = m_document.snapshot();
        if (held->keptRuns.size() < 2 && m_dice.oneIn(2) &&
            m_driver.window().runner().finishWithin(2000)) {
            m_counts["kept"] +=
                commands::keepThisRun(m_document, m_driver.window().runner().results()).isEmpty()
                    ? 1
                    : 0;
        } else if (!held->keptRuns.empty()) {
            const KeptRun& kept = m_dice.among(held->keptRuns);
            m_document.changeView([&](ChartView& view) { view.overlay = kept.id; });
            ++m_counts["overlaid"];
            if (m_dice.oneIn(4))
                m_document.edit("Restore", [&](Project& p) { restoreRun(p, *kept.frozen); });
        }
    }

    /// A group, phase, trial type or model that a kept run has, or that the data are bound to.
    void deleteWhatIsReferredTo() {
        const Project& project = m_document.project();
        std::vector<api::EntityRef> entities;
        const auto offer = [&](auto id) {
            if constexpr (std::constructible_from<api::EntityRef, decltype(id)>)
                if (contains(project, id))
                    entities.emplace_back(id);
        };
        forEachReference(project.data, offer);
        for (const KeptRun& kept : project.keptRuns)
            walkFields(*kept.frozen, [&]<class Entity>(const OwnId<Entity>& own) {
                if (!std::same_as<Entity, Stimulus>)
                    offer(own.id);
            });
        if (entities.empty())
            return;
        m_document.setSelection(m_document.selection().withEntity(m_dice.among(entities)));
        commands::deleteSelected(m_document);
        ++m_counts["deleted what was referred to"];
    }

    /// The fit ends while the mouse button is down.
    void dragUntilAnalysisEnds(QAbstractButton* run) {
        const QUndoStack& history = m_document.undoStack();
        const int steps = history.index();
        const Protocol before = m_document.protocol();
        const bool escapes = m_dice.oneIn(2);
        m_document.select(m_document.selection().trialType);
        run->click();
        // No event is handled until the drag has begun, so the results cannot come sooner.
        m_document.preview("Lengthen", [](Project& p) { p.protocol.usualLength += oneSecond; });
        const Protocol dragged = m_document.protocol();
        QVERIFY(QTest::qWaitFor([this] { return !isAnalysing(); }, 60'000));
        QVERIFY(m_document.inGesture() && m_document.protocol() == dragged);
        escapes ? m_document.cancelGesture() : m_document.commitGesture();
        QVERIFY(m_document.protocol() == (escapes ? before : dragged));
        QCOMPARE(history.index(), steps + (escapes ? 0 : 1));
        ++m_counts["analysed during a drag"];
    }

    bool isAnalysing() const {
        return m_driver.window().findChild<BackgroundJob*>("analysisJob")->isRunning();
    }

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
            ChartSlot& slot = m_dice.among(view.panes);
            slot = {anyChart(true), static_cast<GroupsShown>(m_dice.between(0, 3)),
                    m_dice.oneIn(4)};
        });
    }

    void useNotebook() {
        using Kind = NotebookCell::Kind;
        const Document::Snapshot held = m_document.snapshot();
        const Project& project = *held;
        const auto controls = pinnableControls(project);
        const std::vector<Control>& some = m_dice.among(controls).second;
        if (m_dice.oneIn(10) && (!project.maze || project.maze->models.empty())) {
            commands::newAgent(m_document, m_dice.among(allMazeRules()));
            m_document.edit("Shrink", [](Project& p) { p.maze->agents = p.maze->episodes = 2; });
        } else if (!some.empty()) {
            commands::addCells(m_document, {{.kind = static_cast<Kind>(m_dice.between(0, 8)),
                                             .half = m_dice.oneIn(2),
                                             .panel = {.chart = anyChart()},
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
        if (isAnalysing() || m_dice.oneIn(2))
            return Driver::click(run); // It ends during whatever comes next, real drags included.
        dragUntilAnalysisEnds(run);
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
            return commands::addPanels(m_document, m_document.selection().figure, {anyChart()});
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
    std::map<QString, int> m_counts;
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

    /// Also the charts on tabs that are not in view.
    static void drawEverything(Driver& driver) {
        walkFields(driver.project(), [&](const Panel& panel) {
            QVERIFY(!plotOf(driver.project(), driver.window().runner().results(), panel.chart)
                         .title.isEmpty());
        });
    }

    /// Undoes all the way to `first`, and then goes on from what was saved, which replaces it.
    static void saveAndReopen(Driver& driver, Project& first) {
        Document& document = driver.document();
        driver.window().findChild<BackgroundJob*>("analysisJob")->cancel();
        const QString path = driver.path(fill("%1.cuebook", driver.protocol().ids.last));
        Driver::giveFile([] { Driver::press(QKeySequence("Ctrl+Shift+S")); }, path);
        QTRY_VERIFY(!document.isModified());
        const QByteArray saved = toXml(driver.project(), {});
        while (document.undoStack().canUndo())
            document.undoStack().undo();
        // Results that have come in since stay with their analyses.
        Project undone = driver.project();
        QCOMPARE(undone.analyses.size(), first.analyses.size());
        undone.analyses = first.analyses;
        QVERIFY(undone == first);
        document.undoStack().setClean();
        driver.dropFile(path);
        QTRY_COMPARE_WITH_TIMEOUT(document.undoStack().count(), 0, 60'000);
        QCOMPARE(toXml(driver.project(), {}), saved);
        first = driver.project();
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
        Project first = driver.project();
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
            QCOMPARE(integrityFault(driver.project()), "");
            if (++changes % 100 == 0 && runner.state() != Runner::State::Blocked) {
                driver.window().runner().start();
                compareWithAFreshRun(driver);
                drawEverything(driver);
            }
            if (changes % 500 == 0)
                saveAndReopen(driver, first);
        }
        QVERIFY2(overtaken > 50, qPrintable(asText(overtaken)));
        for (const char* what :
             {"kept", "overlaid", "deleted what was referred to", "analysed during a drag"})
            QVERIFY2(walker.counts().contains(what) && walker.counts().at(what) >= 3, what);
        compareWithAFreshRun(driver);
        runner.disconnect(&runner);
    }

    void sessionsSurviveEdits_data() {
        QTest::addColumn<bool>("recorded");
        QTest::newRow("recorded") << true;
        QTest::newRow("planned and counterbalanced") << false;
    }

    void sessionsSurviveEdits() {
        QFETCH(bool, recorded);
        const QTemporaryDir folder;
        for (const auto& [mouse, day] : {std::pair(1, 1), {1, 2}, {1, 3}, {2, 1}, {2, 3}})
            writeMouseSession(folder.path(), mouse, day, 5);
        const Project start =
            recorded ? api::importInto(
                           {}, readImportFiles({folder.path()}),
                           {.format = ImportFormat::SessionTable, .cutAt = {"tone", "light"}})
                           .project
                     : Draft("3*(rand/2A+/2BC~1s+) in 2min @X | wait 2d / B?; balance ABC", {})
                           .finish()
                           .project;
        // A walk soon deletes what it started with, so there are several short ones.
        const int firstSeed = std::max(qEnvironmentVariableIntValue("CUEBOOK_WALK_SEED"), 1);
        for (int seed = firstSeed; seed < firstSeed + 3; ++seed) {
            Driver driver;
            driver.document().reset({start}, {});
            Project first = driver.project();
            RandomWalker walker(driver, seed);
            for (int step = 1; step <= 200; ++step) {
                walker.step();
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
                QCOMPARE(integrityFault(driver.project()) + frozenPartsFault(driver.project()), "");
                if (step % 50 == 0 && driver.window().runner().state() != Runner::State::Blocked) {
                    driver.window().runner().start();
                    compareWithAFreshRun(driver);
                    drawEverything(driver);
                }
            }
            saveAndReopen(driver, first);
        }
    }
};

CUEBOOK_SUITE(RandomWalkTest)

} // namespace cuebook

#include "random_walk_test.moc"
