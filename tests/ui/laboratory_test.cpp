// A laboratory's own jobs, in the window.

#include "tests/support/driver.h"
#include "tests/support/importing.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/timeline/session_view.h"

#include <QDir>
#include <QLabel>

namespace cuebook {

class LaboratoryTest : public QObject {
    Q_OBJECT

    static void dropAndImport(Driver& driver, const QString& path, const QString& expected) {
        Driver::during(
            [&] {
                driver.dropFile(path);
                QCoreApplication::processEvents();
            },
            [&](QWidget* dialog) {
                QTRY_VERIFY(dialog->findChild<QLabel*>("importStatus")->text().contains(expected));
                Driver::click(dialog->findChild<QWidget*>("import"));
            });
        QTRY_VERIFY(hasRecordedSubjects(driver.protocol()));
        QVERIFY(QTest::qWaitForWindowActive(&driver.window()));
    }

    static PlainCsv exported(Driver& driver, const char* action) {
        const QString path = driver.path(QString(action) + ".csv");
        Driver::giveFile([&] { driver.window().findChild<QAction*>(action)->trigger(); }, path);
        return PlainCsv(contentsOf(path));
    }

private Q_SLOTS:
    void sixteenRatsFromAnEmptyProject() {
        Driver driver;
        driver.fillIn("subjects", "16");
        driver.fillIn("cueDuration", "10");
        driver.clickCell(0, 0);
        Driver::type("8*(4A+/4AX+/4BY+/4CY-) in 50min | wait 1d / 4X?/4Y?; balance BCXY");
        Driver::press(Qt::Key_Return);
        for (const char* rule : {"rw", "mackintosh", "pearce"})
            Driver::pick([&] { driver.clickPlus(ProjectTreeModel::Section::Models); },
                         {requireRule(rule).name});
        driver.settle();
        const Plot& curves = driver.chart(2).plot();
        QCOMPARE(curves.x.title.plain(), "Session");
        QCOMPARE(curves.series.size(), 4U * 6);
        QCOMPARE(curves.series[0].x, (std::vector<double>{1, 2, 3, 4, 5, 6, 7, 8}));

        const PlainCsv sheet = exported(driver, "file.exportRunSheet");
        QCOMPARE(sheet.numbers("trial").size(), 16U * (8 * 16 + 8));
        QCOMPARE(sheet.numbers("session_end")[0], 3000.0);
        QCOMPARE(sheet.numbers("duration")[1], 10.0);
        QCOMPARE(sheet.numbers("outcome_onset")[0] - sheet.numbers("onset")[0], 10.0);
        QCOMPARE(sheet.columns.at("rest_before").count("1 d"), 16 * 8);
        // Each stimulus is X for four rats and Y for four others, on four test trials each.
        for (const char* stimulus : {"tone", "clicker", "light", "flash"})
            QCOMPARE(sheet.columns.at("stimuli").count(stimulus), 32);
    }

    void sessionsRestsAndCounterbalancingByMouse() {
        Driver driver;
        driver.clickCell(0, 0);
        Driver::type("4A+/4B- | A-");
        Driver::press(Qt::Key_Return);
        const Project typed = driver.project();
        Driver::click(driver.get("showSession"));
        auto* view = driver.get<SessionView>("session");
        const QPointF grip = view->sessionGrip(0).center();
        Driver::drag(view, grip, grip + QPointF(38, 0));
        QCOMPARE(driver.protocol().groups[0].cells[0].sessions, 3);
        Driver::pick(
            [&] {
                const QPoint at = view->phaseBlock(1).center().toPoint();
                QContextMenuEvent click(QContextMenuEvent::Mouse, at, view->mapToGlobal(at));
                QCoreApplication::sendEvent(view, &click);
            },
            {"Rest before", "21 d"});
        QCOMPARE(driver.protocol().groups[0].cells[1].restBefore, 21 * oneDay);
        driver.document().setSelection({});
        Driver::click(driver.get("counterbalancing"));
        Driver::click(driver.get("balanceA"), QPointF(8, 8));
        Driver::click(driver.get("balanceB"), QPointF(8, 8));
        QCOMPARE(driver.protocol().counterbalancing.at(0).stimuli,
                 (QStringList{"tone", "clicker"}));
        for (int step = 0; step < 4; ++step)
            Driver::press(QKeySequence::Undo);
        QVERIFY(driver.project() == typed);
    }

    void aFolderOfMiceIsMappedOnce() {
        Driver driver;
        const QString folder = driver.path("cohort");
        QVERIFY(QDir().mkpath(folder));
        std::vector<double> rewards(8);
        for (int mouse = 1; mouse <= 8; ++mouse)
            for (int day = 1; day <= 10; ++day)
                rewards[mouse - 1] += writeMouseSession(folder, mouse, day, 6);
        writeFile(folder + "/README.txt", "Cohort 3, room B\n");
        dropAndImport(driver, folder, "Subjects: 8. Sessions: 80. Trials: 480. Signals: 80.");
        QCOMPARE(driver.protocol().trialTypes.size(), 3U);
        QCOMPARE(driver.results(0, 0).trials["n"][0], 8.0);
        QVERIFY(driver.window().runner().problems().empty());

        driver.get("subjectInView")->setFocus();
        Driver::press(Qt::Key_Up);
        Driver::press(Qt::Key_Up);
        driver.settle();
        QCOMPARE(driver.chart(1).plot().context, "subject m2");
        const Project imported = driver.project();
        driver.dragOnLane("tone", 1.5, 2.5);
        QVERIFY(driver.project() == imported);

        for (int mouse = 1; mouse <= 8; ++mouse)
            rewards[mouse - 1] += writeMouseSession(folder, mouse, 11, 6);
        driver.dropFile(folder);
        QTRY_COMPARE(driver.project().recordings.size(), 88U);
        const PlainCsv trials = exported(driver, "file.exportSubjects");
        std::vector<double> met(8);
        for (qsizetype row = 0; const double outcome : trials.numbers("outcome"))
            met[trials.columns.at("subject")[row++].mid(1).toInt() - 1] += outcome;
        QCOMPARE(met, rewards);
        QVERIFY(exported(driver, "file.exportClock").columns ==
                PlainCsv(runCuebook({"run", folder, "--cut-at", "tone", "--cut-at", "light",
                                     "--table", "clock"})
                             .out)
                    .columns);
        QVERIFY(QTest::qWaitForWindowActive(&driver.window()));
        Driver::press(QKeySequence::Undo);
        QVERIFY(driver.project() == imported);
    }

    void aLogOfRewardsAloneOpens() {
        Driver driver;
        writeFile(driver.path("free.tsv"),
                  "onset\ttrial_type\n5\treward\n19\treward\n40\treward\n");
        dropAndImport(driver, driver.path("free.tsv"), "Trials: 3.");
        QCOMPARE(measureOf(driver.results(0, 0), "+", "outcome_error"),
                 (std::vector{1.0, 1.0, 1.0}));
        QVERIFY(driver.document().isModified());

        writeFile(driver.path("free_day2.tsv"), "onset\ttrial_type\n4\ttone\n5\treward\n");
        Driver::during(
            [&] {
                driver.dropFile(driver.path("free_day2.tsv"));
                QCoreApplication::processEvents();
            },
            [](QWidget* dialog) {
                QVERIFY(dialog->findChild<QWidget*>("is.tone"));
                Driver::press(Qt::Key_Return);
            });
        QTRY_VERIFY(driver.protocol().stimulusNamed("tone"));
    }
};

CUEBOOK_SUITE(LaboratoryTest)

} // namespace cuebook

#include "laboratory_test.moc"
