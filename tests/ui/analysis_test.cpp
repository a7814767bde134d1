#include "core/base/files.h"
#include "core/project/integrity.h"
#include "tests/support/driver.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QLabel>
#include <QTableView>

namespace cuebook {

class AnalysisTest : public QObject {
    Q_OBJECT

    static void openDesign(Driver& driver, const QString& design, const QStringList& rules) {
        driver.document().reset(Draft(design, {}, rules).finish(), {});
        Driver::press(QKeySequence("Ctrl+8"));
    }

    static QString cellOf(Driver& driver, const char* table, int row, int column) {
        return driver.get<QTableView>(table)->model()->index(row, column).data().toString();
    }

private Q_SLOTS:
    void anIntervalCurveLoadsItsPointsAndGoesIntoAFigure() {
        Driver driver;
        openDesign(driver, "40A+", {"td"});
        driver.pickFrom("addAnalysis", {"Interstimulus-interval curve"});
        driver.fillIn("to0", "4");
        driver.settle();
        auto* view = driver.get<PlotView>("sweep");
        QCOMPARE(view->plot().series.at(1).y,
                 PlainCsv(runCuebook({"sweep", "--design", "40A+", "--vary", "isi=0:4:21",
                                      "--measure", "response"})
                              .out)
                     .numbers("response"));
        const Project before = driver.project();
        Driver::click(view->viewport(),
                      QPointF(view->frame().x.map(3.04), view->frame().area.center().y()));
        QCOMPARE(driver.protocol().firstOfKind(StimulusKind::Outcome)->usual.onset.value, 4e6);
        Driver::press(QKeySequence::Undo);
        QVERIFY(driver.project() == before);
        driver.choose("parameter2", "Learning rate α");
        driver.settle();
        QCOMPARE(view->plot().heatMap->rows.size(), 21U);
        driver.pickFrom("sendAnalysis", {"Add to a new figure"});
        QCOMPARE(driver.project().figures.back().panels.at(0).chart.varied.size(), 2U);
    }

    void dataAreImportedFittedAndAppliedAsOneStep() {
        Driver driver;
        openDesign(driver, "10A+", {"rw"});
        QString table = "trial;observed\n99;1\n";
        for (int trial = 1; trial <= 10; ++trial)
            table += fill("%1;%2\n", trial, 3 - 3 * std::pow(0.65, trial - 1));
        writeFile(driver.path("rats.csv"), table.toUtf8());
        driver.importFile("Ctrl+Shift+I", driver.path("rats.csv"), [](QWidget* dialog) {
            Driver::click(dialog->findChild<QWidget*>("import"));
        });
        VERIFY_CONTAINS(driver.get<QLabel>("remarks")->text(), "not matched, from line 2");
        driver.pickFrom("addAnalysis", {"Fit the models to data"});
        Driver::click(driver.get("free0.alpha"), QPointF(8, 8));
        Driver::click(driver.get("runAnalysis"));
        QTRY_VERIFY(!driver.project().analyses.at(0).fits.empty());
        QCOMPARE(cellOf(driver, "summary1", 0, 2), "0.35");
        const Project before = driver.project();
        Driver::click(driver.get("applyFit"));
        COMPARE_NEAR(driver.project().models[0].number("alpha"), 0.35, 1e-5);
        QVERIFY(!driver.get<QLabel>("remarks")->text().contains("has changed"));
        Driver::press(QKeySequence::Undo);
        QVERIFY(driver.project() == before);
        Driver::click(driver.get("reportFit"));
        QCOMPARE(driver.document().view().tab, Tab::Notebook);
        QTRY_VERIFY(driver.get<QLabel>("cellDate")->text().startsWith("Frozen on"));
        Driver::press(QKeySequence::Undo);
        Driver::clickItem(driver.get<QAbstractItemView>("tree"), "Fit 1");
        driver.fillIn("offset", "1");
        VERIFY_CONTAINS(driver.get<QLabel>("remarks")->text(), "has changed");
        Driver::clickItem(driver.get<QAbstractItemView>("tree"), "rats");
        VERIFY_CONTAINS(Driver::answer([&] { Driver::click(driver.get("delete")); }, "Delete"),
                        "These analyses use it: Fit 1.");
        QVERIFY(driver.project().data.empty() && integrityFault(driver.project()).isEmpty());
    }

    void aRecoveryStudyCanBeCancelledAndRunAgain() {
        Driver driver;
        openDesign(driver, "10AB+ | 10A+ | 4B?", {"rw", "kalman"});
        driver.pickFrom("addAnalysis", {"Parameter and model recovery"});
        Driver::click(driver.get("free0.alpha"), QPointF(8, 8));
        driver.fillIn("experiments", "10000");
        Driver::click(driver.get("runAnalysis"));
        Driver::click(driver.get("runAnalysis"));
        driver.fillIn("experiments", "5");
        driver.fillIn("subjects", "100");
        Driver::click(driver.get("runAnalysis"));
        QTRY_COMPARE(driver.project().analyses.at(0).recovered.size(), 10U);
        QCOMPARE(cellOf(driver, "summary0", 0, 1), "100%");
    }

    void aCellOfTheScoreboardOpensBesideItsData() {
        Driver driver;
        Driver::during(
            [&] { driver.window().findChild<QAction*>("file.phenomena")->trigger(); },
            [](QWidget* dialog) {
                const auto choose = [&](const char* id, const QString& name) {
                    auto* table = dialog->findChild<QTableView*>(id);
                    const QModelIndex cell = table->model()
                                                 ->match(table->model()->index(0, 0),
                                                         Qt::DisplayRole, name, 1, Qt::MatchExactly)
                                                 .value(0);
                    table->scrollTo(cell);
                    Driver::click(table->viewport(), table->visualRect(cell).center());
                    return cell.siblingAtColumn(2);
                };
                choose("scoreboard", "Noise");
                QVERIFY(!dialog->findChild<QWidget*>("openPhenomenon")->isEnabled());
                choose("scoreboard", "Rescorla-Wagner");
                const QModelIndex result = choose("experiments", "Backward blocking *");
                QTRY_COMPARE(result.data().toString(), "No effect");
                QTRY_VERIFY(!dialog->findChild<PlotView*>("preview0")->plot().series.empty());
                Driver::click(dialog->findChild<QWidget*>("openPhenomenon"));
            });
        QCOMPARE(driver.project().data.size(), 1U);
        VERIFY_CONTAINS(driver.project().note, "Rescorla-Wagner shows no difference");
    }

    void aPresetAndAPalmsFileEachTakeOneStep() {
        Driver driver("dopamine");
        driver.document().select(driver.project().models[0].id);
        driver.choose("preset", "Ludvig et al. 2012, presence");
        QCOMPARE(driver.project().models[0].number("gamma"), 0.97);
        Driver::press(QKeySequence::Undo);
        QVERIFY(!driver.document().isModified());
        writeFile(driver.path("blocking.rw"), "Blocked|3A+|3AB+\n");
        Driver::giveFile([] { Driver::press(QKeySequence::Open); }, driver.path("blocking.rw"));
        QCOMPARE(driver.protocol().groups.at(0).name, "Blocked");
    }
};

CUEBOOK_SUITE(AnalysisTest)

} // namespace cuebook

#include "analysis_test.moc"
