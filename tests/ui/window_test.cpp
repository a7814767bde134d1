// The inspector, the design table, runs and files.

#include "core/api/files.h"
#include "core/storage/project_file.h"
#include "tests/support/driver.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/timeline/timeline_view.h"

#include <QAbstractButton>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QTreeView>

namespace cuebook {

class WindowTest : public QObject {
    Q_OBJECT

    static void select(Driver& driver, const QString& item) {
        Driver::clickItem(driver.get<QTreeView>("tree"), item);
    }

private Q_SLOTS:
    void aKnownEffectOpensAsAProject() {
        Driver driver("blocking");
        select(driver, "Rescorla-Wagner");
        QVERIFY(!driver.window().findChild<QWidget*>("effect.blocking")->isVisible());
        Driver::click(driver.get("effects"));
        Driver::click(driver.get("effect.relative-validity"));
        QTRY_COMPARE(driver.project().title, "Rescorla-Wagner: Relative validity");
        QCOMPARE(driver.project().models.size(), 1U);
        QCOMPARE(driver.project().models[0].number("beta_off"), 0.5);
        VERIFY_CONTAINS(driver.project().note, "“Control” is above “Experimental”");
        // The common cue holds a third of what the two compounds come to.
        COMPARE_NEAR(driver.results(0, 0).trials["prediction"].back(), 1.0 / 3, 0.02);
        COMPARE_NEAR(driver.results(0, 1).trials["prediction"].back(), 4.0 / 9, 0.02);
    }

    void aSliderDragIsOneStepAndEscapeCancelsIt() {
        Driver driver("dopamine");
        QWidget* slider = driver.get("alpha.slider");
        const auto at = [&](double share) {
            return QPointF(8 + share * (slider->width() - 16), slider->height() / 2.0);
        };
        Driver::drag(slider, at(0.25), at(0.75));
        const double alpha = driver.project().models[0].number("alpha");
        COMPARE_NEAR(alpha, 0.75, 0.02);
        COMPARE_NEAR(measureOf(driver.results(0, 0), "A+")[1], alpha, 1e-9);
        Driver::drag(slider, at(0.75), at(0.1), {}, [] { Driver::press(Qt::Key_Escape); });
        QCOMPARE(driver.project().models[0].number("alpha"), alpha);
        QCOMPARE(driver.document().undoStack().count(), 1);
        Driver::click(driver.get("alpha.reset"));
        QCOMPARE(driver.get<QLineEdit>("alpha")->text(), "0.1");
    }

    void aBadValueIsExplainedAndChangesNothing() {
        Driver driver("dopamine");
        driver.fillIn("alpha", "-7");
        QCOMPARE(driver.get<QLabel>("refusal")->text(), "Type a number from 0 to 1.");
        QVERIFY(!driver.document().isModified());
        Driver::press(Qt::Key_Escape);
        QCOMPARE(driver.get<QLineEdit>("alpha")->text(), "0.25");
    }

    void badNotationStaysToBeCorrected() {
        Driver driver("dopamine");
        driver.clickCell(0, 1);
        Driver::type("5A*/B+\n");
        VERIFY_CONTAINS(driver.get<QLabel>("designRefusal")->text(), "Column 3");
        QVERIFY(!driver.document().isModified());
        Driver::press(Qt::Key_Delete); // The cursor is at the mistake.
        Driver::type("-\n");
        QCOMPARE(driver.designText(), "Group 1: 59 A+ | 5 A− / B+");
    }

    void aPastedBlockIsOneStep() {
        Driver driver;
        driver.clickCell(0, 0);
        QApplication::clipboard()->setText(
            "\tTrain\tTest\nPaired\t10A+\tA?\nUnpaired\trand/10A-/10+\tA?\n");
        Driver::press(QKeySequence::Paste);
        QCOMPARE(driver.designText(), "Paired: 10 A+ | A? ; Unpaired: rand / 10 A− / 10 + | A?");
        QCOMPARE(driver.document().undoStack().count(), 1);
    }

    void everythingInACellCanBeEdited() {
        Driver driver("dopamine");
        driver.clickCell(0, 0);
        driver.pickFrom("addTrials", {"A−"});
        driver.choose("order", "Shuffled in blocks");
        driver.fillIn("blockSize", "8");
        driver.fillIn("longestRun", "7");
        driver.choose("interval.shape", "Exponential");
        driver.fillIn("interval.high", "30");
        driver.choose("context", "New context");
        driver.choose("background", "US (food)");
        driver.fillIn("rate", "0.2");
        Driver::click(driver.get("duringTrials"));
        const Cell& cell = driver.protocol().groups[0].cells[0];
        QCOMPARE(driver.designText(), "Group 1: blocks / 59 A+ / 20 A− @X | A−");
        QCOMPARE(std::tuple(cell.blockSize, cell.longestRun, cell.interval.high, cell.context),
                 std::tuple(8, 7, 30e6, driver.protocol().stimulusNamed("X")->id));
        QVERIFY((cell.background ==
                 Background{driver.protocol().stimulusNamed("US")->id, 0.2, 1, true}));
        QCOMPARE(driver.results(0, 0).trials.rows(), 80U);
    }

    void anOverrideIsAddedFromItsParameter() {
        Driver driver("blocking");
        select(driver, "Rescorla-Wagner");
        driver.pickFrom("alpha.override", {"Group", "Control", "Stimulus", "B (light)"});
        driver.fillIn("alpha.override0", "0.6");
        COMPARE_NEAR(measureOf(driver.results(1, 1), "B?")[0], 0.75, 1e-9);
        QVERIFY(measureOf(driver.results(1, 0), "B?")[0] < 0.01);
    }

    void onlyWhatChangedIsRerun() {
        Driver driver("blocking");
        const SharedResults td = driver.window().runner().results().all[0];
        const int runs = driver.window().runner().runsStarted();
        select(driver, "A (tone)");
        driver.fillIn("description", "bell");
        driver.pickFrom("colour", {"Purple"});
        QCOMPARE(driver.window().runner().runsStarted(), runs);
        QCOMPARE(driver.chart(0).plot().shades[0].label, "bell");
        select(driver, "Rescorla-Wagner");
        driver.fillIn("beta", "0.5");
        driver.settle();
        QCOMPARE(driver.window().runner().results().all[0], td);
    }

    void aProblemDimsTheChartsAndTheListJumpsToIt() {
        Driver driver("dopamine");
        select(driver, "Experiment");
        driver.fillIn("length", "3");
        QVERIFY(driver.window().findChild<PlotView*>()->isDimmed());
        QCOMPARE(driver.get<QAbstractButton>("problems")->text(), "1 problem");
        Driver::press(QKeySequence("Ctrl+4"));
        VERIFY_CONTAINS(Driver::answer([] { Driver::press(QKeySequence::Copy); }, "OK"),
                        "no results");
        Driver::during([&] { Driver::click(driver.get("problems")); },
                       [](QWidget* menu) {
                           auto* list = menu->findChild<QListWidget*>();
                           Driver::clickItem(list, list->item(0)->text());
                       });
        VERIFY_CONTAINS(driver.get<QLabel>("problem")->text(), "US in trial type A+ reaches 3 s");
        driver.fillIn("onset", "2");
        QVERIFY(!driver.chart(0).isDimmed());
    }

    void aLongRunAsksFirstAndCanBeCancelled() {
        Driver driver("reward-probability");
        const Runner& runner = driver.window().runner();
        const int runs = runner.runsStarted();
        driver.fillIn("subjects", "1000000");
        QCOMPARE(runner.runsStarted(), runs);
        Driver::click(driver.get("startRun"));
        QTRY_VERIFY(driver.window().findChild<QWidget*>("cancelRun")->isVisible());
        QVERIFY(driver.window().findChild<PlotView*>()->isDimmed());
        Driver::click(driver.get("cancelRun"));
        QCOMPARE(runner.state(), Runner::State::Waiting);
        Driver::press(QKeySequence::Undo);
        QVERIFY(runner.isCurrent()); // The earlier results were kept.
    }

    void closingAsksAndKeepsWhatIsHalfTyped() {
        Driver driver("dopamine");
        Driver::giveFile([] { Driver::press(QKeySequence::Save); }, driver.path("p.cuebook"));
        Driver::click(driver.get("alpha"));
        Driver::press(QKeySequence::SelectAll);
        Driver::type("0.4");
        Driver::answer([] { Driver::press(QKeySequence("Ctrl+Q")); }, "Cancel");
        QVERIFY(driver.window().isVisible());
        Driver::press(QKeySequence::Save);
        QCOMPARE(api::open(driver.path("p.cuebook")).workspace.project.models[0].number("alpha"),
                 0.4);
    }

    void aFailedSaveOrOpenLosesNothing() {
        Driver driver("dopamine");
        QVERIFY(QDir().mkpath(driver.path("gone")));
        Driver::giveFile([] { Driver::press(QKeySequence::Save); }, driver.path("gone/p.cuebook"));
        QVERIFY(QDir(driver.path("gone")).removeRecursively());
        driver.fillIn("alpha", "0.4");
        VERIFY_CONTAINS(Driver::answer([] { Driver::press(QKeySequence::Save); }, "OK"),
                        "Cannot write");
        QVERIFY(driver.window().isWindowModified());

        Driver::press(QKeySequence::Undo);
        const Project before = driver.project();
        writeFile(driver.path("bad.cuebook"), "PK, but no more");
        VERIFY_CONTAINS(Driver::answer([&] { driver.dropFile(driver.path("bad.cuebook")); }, "OK"),
                        "cut short or damaged");
        QVERIFY(driver.project() == before);
        driver.dropFile(dataPath("core/mixed.events.csv"));
        QTRY_COMPARE(driver.protocol().stimuli.size(), 5U);
    }

    void anAwkwardNameShowsAsTyped() {
        Driver driver("dopamine");
        select(driver, "A (tone)");
        driver.fillIn("name", awkwardName);
        Driver::click(driver.get("description"));
        Driver::press(QKeySequence("Ctrl+A, Backspace, Return"));
        QCOMPARE(driver.designText(), fill("Group 1: 59 (%1)+ | (%1)−", QString(awkwardName)));
        QCOMPARE(driver.chart(0).plot().shades[0].label, awkwardName);
        driver.pickFrom("trialTypeMenu", {fill("(%1)−", QString(awkwardName))});
        driver.pickFrom("addEventMenu", {awkwardName});
        driver.pickForChart(1, {"More options", "Align on", awkwardName});
        select(driver, awkwardName);
        for (const QLabel* label : driver.window().findChildren<QLabel*>())
            QVERIFY(!label->text().contains(awkwardName) || label->textFormat() == Qt::PlainText);
        VERIFY_CONTAINS(Driver::answer([] { Driver::press(Qt::Key_Delete); }, "Cancel"),
                        awkwardName);
    }
};

CUEBOOK_SUITE(WindowTest)

} // namespace cuebook

#include "window_test.moc"
