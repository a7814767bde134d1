#include "core/base/files.h"
#include "core/project/integrity.h"
#include "tests/support/driver.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QLabel>

namespace cuebook {

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLogIsMappedAsOneUndoStepAndGivesTheCommandLinesNumbers() {
        Driver driver;
        const Project before = driver.project();
        const QString path = driver.path("events.tsv");
        writeFile(path, "onset\tduration\ttrial_type\n3\t2\ttone\n5\tn/"
                        "a\tjuice\n20.5\t2\ttone\n22.5\tn/a\tjuice\n");
        const auto mapEvents = [](QWidget* dialog) {
            QTRY_VERIFY(dialog->findChild<QLabel*>("importStatus")->text().contains("Trials: 4."));
            dialog->findChild<QWidget*>("is.juice")->setFocus();
            Driver::press(Qt::Key_Down);
            QTRY_VERIFY(dialog->findChild<QLabel*>("importStatus")->text().contains("Trials: 2."));
            Driver::click(dialog->findChild<QWidget*>("import"));
        };
        driver.importFile("Ctrl+I", path, mapEvents);
        QVERIFY(integrityFault(driver.project()).isEmpty());
        QCOMPARE(measureOf(driver.results(0, 0), "tone+"),
                 PlainCsv(runCuebook({"run", path, "--cut-at", "tone", "--outcome", "juice"}).out)
                     .numbers("prediction"));
        Driver::press(QKeySequence::Undo);
        QVERIFY(driver.project() == before);
    }
};

CUEBOOK_SUITE(ImportTest)

} // namespace cuebook

#include "import_test.moc"
