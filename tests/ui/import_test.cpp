#include "core/base/files.h"
#include "core/project/integrity.h"
#include "tests/support/driver.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QComboBox>
#include <QLabel>
#include <QWheelEvent>

namespace cuebook {

class ImportTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aLogIsMappedAsOneUndoStepAndGivesTheCommandLinesNumbers() {
        Driver driver;
        const Project before = driver.project();
        const QString path = driver.path("events.tsv");
        writeFile(path, "onset\tduration\ttrial_type\n3\t2\ttone\n5\tn/"
                        "a\tdrop\n20.5\t2\ttone\n22.5\tn/a\tdrop\n");
        const auto mapEvents = [](QWidget* dialog) {
            VERIFY_CONTAINS(dialog->findChild<QLabel*>("importRefusal")->text(),
                            "tone (2), drop (2)");
            auto* meaning = dialog->findChild<QComboBox*>("is.drop");
            QWheelEvent scroll({5, 5}, {}, {}, {0, -120}, Qt::NoButton, {}, Qt::NoScrollPhase,
                               false);
            QCoreApplication::sendEvent(meaning, &scroll);
            QCOMPARE(meaning->currentText(), "Cue");
            meaning->setFocus();
            Driver::press(Qt::Key_Down);
            QTRY_VERIFY(dialog->findChild<QLabel*>("importStatus")->text().contains("Trials: 2."));
            Driver::click(dialog->findChild<QWidget*>("import"));
        };
        driver.importFile("Ctrl+I", path, mapEvents);
        QVERIFY(integrityFault(driver.project()).isEmpty());
        QCOMPARE(measureOf(driver.results(0, 0), "tone+"),
                 PlainCsv(runCuebook({"run", path, "--cut-at", "tone", "--outcome", "drop"}).out)
                     .numbers("prediction"));
        Driver::press(QKeySequence::Undo);
        QVERIFY(driver.project() == before);
    }

    void aLogWithNoOutcomeWaitsUntilTheUserSaysSo() {
        Driver driver;
        writeFile(driver.path("events.tsv"),
                  "onset\tduration\ttrial_type\n3\t2\ttone\n20\t2\ttone\n");
        driver.importFile("Ctrl+I", driver.path("events.tsv"), [](QWidget* dialog) {
            VERIFY_CONTAINS(dialog->findChild<QLabel*>("importRefusal")->text(),
                            "no event is marked as an outcome");
            QVERIFY(!dialog->findChild<QWidget*>("import")->isEnabled());
            Driver::click(dialog->findChild<QWidget*>("noOutcome"), QPointF(8, 8));
            QTRY_VERIFY(dialog->findChild<QWidget*>("import")->isEnabled());
            Driver::click(dialog->findChild<QWidget*>("import"));
        });
        QVERIFY(driver.project().mapping.value().noOutcome);
    }

    void dataAreFilteredAndReloadedWithTheirMapping() {
        Driver driver("blocking");
        const QString path = driver.path("rats.csv");
        const QByteArray table = "rat,trial,response,rate\n1,1,lever,3\n1,1,poke,40\n";
        writeFile(path, table);
        driver.importFile("Ctrl+Shift+I", path, [](QWidget* dialog) {
            VERIFY_CONTAINS(dialog->findChild<QLabel*>("importRefusal")->text(),
                            "response (lever, poke)");
            QVERIFY(dialog->findChild<QWidget*>("pool")->isVisible());
            QTest::keyClicks(dialog->findChild<QWidget*>("where"), "response=lever");
            QTRY_VERIFY(dialog->findChild<QWidget*>("import")->isEnabled());
            VERIFY_CONTAINS(dialog->findChild<QLabel*>("importStatus")->text(),
                            "1 row left out, from line 3");
            Driver::click(dialog->findChild<QWidget*>("import"));
        });
        driver.document().edit({}, [](Project& p) {
            p.data[0].measure = "prediction";
            addAnalysis(p, {.kind = Analysis::Kind::Fit, .data = p.data[0].id});
        });
        const Project before = driver.project();
        writeFile(path, table + "1,2,lever,5\n1,2,poke,41\n");
        driver.settle();
        Driver::during(
            [&] {
                Driver::click(driver.get("reload"));
                QCoreApplication::processEvents();
            },
            [](QWidget* dialog) { Driver::click(dialog->findChild<QWidget*>("import")); });
        QVERIFY(QTest::qWaitForWindowActive(&driver.window()));
        QTRY_COMPARE(driver.project().data.at(0).observations.all->size(), 2U);
        const DataSet& data = driver.project().data[0];
        QCOMPARE(data.observations.all->back().value, 5.0);
        QCOMPARE(data.measure, "prediction");
        QCOMPARE(driver.project().analyses.back().data, data.id);
        QVERIFY(integrityFault(driver.project()).isEmpty());
        Driver::press(QKeySequence::Undo);
        QVERIFY(driver.project() == before);
    }
};

CUEBOOK_SUITE(ImportTest)

} // namespace cuebook

#include "import_test.moc"
