// Whole jobs, done from start to finish through the window.

#include "core/storage/project_file.h"
#include "tests/support/driver.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/design/design_table.h"
#include "ui/timeline/timeline_view.h"

#include <QHeaderView>
#include <QTreeView>

namespace cuebook {

class TasksTest : public QObject {
    Q_OBJECT

    /// The time at which the chart's last series is lowest.
    static double dipIn(const PlotView& chart) {
        const Series& series = chart.plot().series.back();
        return series.x[std::ranges::min_element(series.y) - series.y.begin()];
    }

    static void checkBlocking(Driver& driver) {
        QCOMPARE(driver.designText(),
                 "Group 1: 20 A+ | 20 AB+ | B? ; Group 2: 20 C+ | 20 AB+ | B?");
        for (const auto& [model, alpha] : {std::pair(0, 0.1), std::pair(1, 0.2)}) {
            // B gains half of the error that the compound removes.
            const double removed = 1 - std::pow(1 - 2 * alpha, 20);
            COMPARE_NEAR(measureOf(driver.results(model, 0), "B?")[0],
                         std::pow(1 - alpha, 20) * removed / 2, 1e-6);
            COMPARE_NEAR(measureOf(driver.results(model, 1), "B?")[0], removed / 2, 1e-6);
        }
        QStringList curves;
        std::ranges::transform(driver.chart(2).plot().series, std::back_inserter(curves),
                               &Series::name);
        QCOMPARE(curves, (QStringList{"Group 1, TD(λ)", "Group 2, TD(λ)",
                                      "Group 1, Rescorla-Wagner", "Group 2, Rescorla-Wagner"}));
    }

    static void clickLastHeader(Driver& driver, Qt::Orientation orientation) {
        const auto* table = driver.get<DesignTable>("design");
        const QHeaderView* header =
            orientation == Qt::Horizontal ? table->horizontalHeader() : table->verticalHeader();
        const int at = header->sectionViewportPosition(header->count() - 1) + 12;
        Driver::click(header->viewport(),
                      orientation == Qt::Horizontal ? QPointF(at, 12) : QPointF(12, at));
    }

private Q_SLOTS:
    void dragUndoSaveReopenAndExport() {
        Driver driver("dopamine");
        const Project first = driver.project();
        COMPARE_NEAR(dipIn(driver.chart(1)), 3, 1e-9);

        driver.dragOnLane("US", 3, 4, {}, [&] { COMPARE_NEAR(dipIn(driver.chart(1)), 4, 1e-9); });
        QVERIFY(driver.window().isWindowModified());
        QCOMPARE(driver.document().undoStack().count(), 1);
        Driver::press(QKeySequence::Undo);
        QVERIFY(driver.project() == first);
        COMPARE_NEAR(dipIn(driver.chart(1)), 3, 1e-9);
        Driver::press(QKeySequence("Ctrl+Shift+Z"));

        Driver::giveFile([] { Driver::press(QKeySequence::Save); }, driver.path("late 0.5"));
        QVERIFY(!driver.window().isWindowModified());
        const std::vector<double> saved = driver.chart(1).plot().series.back().y;
        Driver::clickItem(driver.get<QAbstractItemView>("examples"), "Blocking");
        QCOMPARE(driver.chart(1).plot().context, "Blocking");
        const int runs = driver.window().runner().runsStarted();
        Driver::giveFile([] { Driver::press(QKeySequence::Open); },
                         driver.path("late 0.5.cuebook"));
        QCOMPARE(driver.chart(1).plot().series.back().y, saved);
        QCOMPARE(driver.window().runner().runsStarted(), runs);

        Driver::giveFile([] { Driver::press(QKeySequence("Ctrl+E")); }, driver.path("charts.pdf"));
        VERIFY_CONTAINS(runProgram("pdftotext", {driver.path("charts.pdf"), "-"}).out, "TD error");
        Driver::giveFile([] { Driver::press(QKeySequence("Ctrl+E")); }, driver.path("charts.svg"));
        QVERIFY(contentsOf(driver.path("charts.svg")).contains("<svg"));
        Driver::giveFile([] { Driver::press(QKeySequence("Alt+F, M, S")); },
                         driver.path("steps.csv"));
        // Computed afresh, since --seed changes the inputs though not the numbers.
        QCOMPARE(
            contentsOf(driver.path("steps.csv")),
            runCuebook({"run", driver.path("late 0.5.cuebook"), "--table", "steps", "--seed", "2"})
                .out);
    }

    void blockingDrawnWithTheMouse() {
        Driver driver;
        for (int i = 0; i < 2; ++i)
            Driver::pick([&] { driver.clickPlus(ProjectTreeModel::Stimuli); }, {"Cue"});
        const auto draw = [&](const QStringList& cues, bool reinforced) {
            driver.clickPlus(ProjectTreeModel::TrialTypes);
            for (const QString& cue : cues)
                driver.dragOnLane(cue, 1.02, 2.97);
            if (reinforced)
                Driver::doubleClick(driver.timeline().viewport(), driver.pointAt("US", 3.02));
        };
        draw({"A"}, true);
        clickLastHeader(driver, Qt::Horizontal);
        draw({"A", "B"}, true);
        clickLastHeader(driver, Qt::Horizontal);
        draw({"B"}, false);
        driver.clickCell(0, 2);
        Driver::click(driver.get("probe0"));
        driver.fillIn("count0", "1");

        clickLastHeader(driver, Qt::Vertical);
        draw({"C"}, true);
        for (const auto& [phase, type] : {std::pair(1, "AB+"), std::pair(2, "B?")}) {
            driver.clickCell(1, phase);
            driver.pickFrom("addTrials", {type});
        }
        Driver::pick([&] { driver.clickPlus(ProjectTreeModel::Models); }, {"Rescorla-Wagner"});
        checkBlocking(driver);
        for (const TrialType& type : driver.protocol().trialTypes)
            QVERIFY(std::ranges::none_of(
                type.events, [](const Event& event) { return event.ownTiming.has_value(); }));
    }

    void blockingTypedThenRetimed() {
        Driver driver;
        driver.clickCell(0, 0);
        const QString keys = "20a+|20ab+|b?;20c+|20ab+|b?\n";
        QVERIFY(keys.size() < 60); // Half a minute, at two keys a second.
        Driver::type(keys);
        Driver::pick([&] { driver.clickPlus(ProjectTreeModel::Models); }, {"Rescorla-Wagner"});
        checkBlocking(driver);

        Driver::clickItem(driver.get<QTreeView>("tree"), "AB+");
        driver.dragOnLane("US", 3, 4.5);
        driver.dragOnLane("B", 3, 2);
        driver.dragOnLane("A", 2, 1.5);
        checkBlocking(driver);
        // The reward has moved on C+ trials too, which were never on the timeline.
        QCOMPARE(traceOf(driver.results(0, 1), 1, "error")[45], 1.0);
        QCOMPARE(driver.protocol().stimulusNamed("B")->usual, Draft::timing(1, 1));
        QCOMPARE(driver.protocol().stimulusNamed("A")->usual, Draft::timing(0.5, 2));
    }

    void blockingWithTheKeyboardAlone() {
        Driver driver;
        const auto keys = [](const QString& sequences) {
            for (const QString& each : sequences.split(u' '))
                Driver::press(QKeySequence(each));
        };
        keys("Alt+X S Return Alt+X S Return");       // Two more cues.
        keys("Ctrl+3 Return Down Down Down Return"); // A+, drawn into the first cell.
        keys("Ctrl+Shift+P Ctrl+T Up Up Up Return Down Return Down Down Return"); // AB+.
        keys("Ctrl+Shift+P Ctrl+2");
        Driver::type("b?\n");
        keys("Ctrl+G Ctrl+T Ctrl+3 Down Down Down Return Up Return Ctrl+2 Right"); // C+.
        Driver::type("20ab+\tb?\n");
        keys("Alt+X M" + QString(" Up").repeated(12) + " Return"); // The first trial-level rule.
        checkBlocking(driver);
    }

    void errorSplitByDeliveryAndAlignedOnAVariableReward() {
        Driver driver;
        driver.clickCell(0, 0);
        Driver::type("100A+\n");
        Driver::click(driver.timeline().viewport(), driver.pointAt("US", 3));
        driver.fillIn("probability", "0.5");
        driver.choose("anchor", "Onset of A");
        driver.choose("onset.shape", "Uniform");
        driver.fillIn("onset.low", "1");
        driver.fillIn("onset.high", "3");
        Driver::clickItem(driver.get<QTreeView>("tree"), "Experiment");
        driver.fillIn("subjects", "50");
        driver.pickForChart(1, {"More options", "Split delivered and omitted"});
        driver.pickForChart(1, {"More options", "Align on", "US"});

        const Plot& plot = driver.chart(1).plot();
        QCOMPARE(plot.x.title.plain(), "Time from US (s)");
        QCOMPARE(plot.series.size(), 2U);
        for (const int omitted : {0, 1}) {
            const Series& series = plot.series[omitted];
            QCOMPARE(series.name, omitted == 1 ? "A+50%, omitted" : "A+50%, delivered");
            const auto atReward = std::ranges::find(series.x, 0.0) - series.x.begin();
            // Any one of the 20 steps is rewarded on 1 trial in 40.
            COMPARE_NEAR(series.y.at(atReward), 1 - omitted - 1.0 / 40, 0.04);
            QVERIFY(series.error.at(atReward) > 0);
        }
    }

    void deletingAStimulusSaysWhatItAffects() {
        Driver driver("overshadowing");
        const Project before = driver.project();
        Driver::clickItem(driver.get<QTreeView>("tree"), "A (tone)");
        const auto pressDelete = [] { Driver::press(Qt::Key_Delete); };
        const QString question = Driver::answer(pressDelete, "Cancel");
        VERIFY_CONTAINS(question, "A (tone) is in use");
        VERIFY_CONTAINS(question, "trial types AB+");
        VERIFY_CONTAINS(question, "α in Rescorla-Wagner");
        QVERIFY(driver.project() == before);

        Driver::answer(pressDelete, "Delete");
        QVERIFY(!driver.protocol().stimulusNamed("A") &&
                driver.project().models[0].overrides.empty());
        COMPARE_NEAR(measureOf(driver.results(1, 0), "B?")[0], 1 - std::pow(0.8, 40), 1e-12);
        QCOMPARE(driver.document().undoStack().undoText(), "Delete stimulus");
        Driver::press(QKeySequence::Undo);
        QVERIFY(driver.project() == before);
        COMPARE_NEAR(measureOf(driver.results(1, 0), "B?")[0], 1.0 / 3, 1e-9);
    }
};

CUEBOOK_SUITE(TasksTest)

} // namespace cuebook

#include "tasks_test.moc"
