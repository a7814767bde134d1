// docs/tutorial.md, step by step, and then the next day's work on its project.

#include "tests/support/driver.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/timeline/timeline_view.h"

#include <QFileDialog>

namespace cuebook {

class TutorialTest : public QObject {
    Q_OBJECT

    static void exportFigure() { Driver::press(QKeySequence("Ctrl+Shift+E")); }

    static void followIt(Driver& driver, const QTemporaryDir& folder) {
        driver.dragOnLane("A", 1, 3);
        Driver::doubleClick(driver.timeline().viewport(), driver.pointAt("US", 3));
        QCOMPARE(driver.designText(), "Group 1: 20 A+");
        driver.clickCell(0, 0);
        Driver::type("100A+ | A-\n");
        driver.pickForChart(1, {"Send to", "Add to a new figure"});
        driver.pickFrom("addPanel", {"TD error by trial"});
        Driver::giveFile(exportFigure, folder.filePath("dip.svg"));
        Driver::giveFile([] { Driver::press(QKeySequence::Save); }, folder.filePath("omission"));
    }

private Q_SLOTS:
    void itEndsInAFigureThatCanBeRevised() {
        const QTemporaryDir folder;
        {
            Driver driver;
            followIt(driver, folder);
            COMPARE_NEAR(traceOf(driver.results(0, 0), 101, "error").at(30), -1, 1e-3);
        }
        const QString project = folder.filePath("omission.cuebook");
        QCOMPARE(runCuebook({"run", project}).out,
                 runCuebook({"run", "--design", "100A+ | A-"}).out);
        const QByteArray first = contentsOf(folder.filePath("dip.svg"));
        VERIFY_CONTAINS(first, "101 (A−)");

        Driver driver("blocking");
        driver.dropFile(project);
        QTRY_COMPARE(driver.document().path(), project);
        Driver::press(QKeySequence("Ctrl+3"));
        driver.dragOnLane("US", 3.05, 4.05);
        COMPARE_NEAR(traceOf(driver.results(0, 0), 101, "error").at(40), -1, 1e-3);
        Driver::during(exportFigure, [&](QWidget* dialog) {
            const QStringList offered = dynamic_cast<QFileDialog&>(*dialog).selectedFiles();
            QFile::remove(folder.filePath("dip.svg")); // Or it would ask.
            Driver::press(Qt::Key_Return);
            QCOMPARE(offered, QStringList{folder.filePath("dip.svg")});
        });
        QVERIFY(contentsOf(folder.filePath("dip.svg")) != first);
    }
};

CUEBOOK_SUITE(TutorialTest)

} // namespace cuebook

#include "tutorial_test.moc"
