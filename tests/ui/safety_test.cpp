// Ways of losing work, each of which the window must prevent.

#include "core/storage/project_file.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/files/recovery.h"
#include "ui/widgets/waiting.h"

#include <QDir>
#include <QPushButton>
#include <QThread>

namespace cuebook {

class SafetyTest : public QObject {
    Q_OBJECT

    static QStringList copies() { return QDir(privateFolder("recovery")).entryList({"*.cuebook"}); }
    static void save() { Driver::press(QKeySequence::Save); }

    /// Returns the project as it was when its window went without being closed.
    static Project editAndCrash(Driver&& driver) {
        driver.fillIn("alpha", "0.125");
        std::ignore = QTest::qWaitFor([] { return !copies().isEmpty(); }, 30'000);
        return driver.project();
    }

    static QString offerTo(Driver& driver, const QString& button) {
        return Driver::answer(
            [&] { QTimer::singleShot(0, &driver.window(), &MainWindow::offerRecovery); }, button);
    }

private Q_SLOTS:
    void init() { QDir(privateFolder("recovery")).removeRecursively(); }

    void untitledWorkIsOfferedUntilItIsSavedOrGivenUp() {
        const Project lost = editAndCrash(Driver("dopamine"));
        for (const char* button : {"Not now", "Recover"}) {
            Driver next("blocking");
            VERIFY_CONTAINS(offerTo(next, button), "Dopamine and the TD error");
        }
        Driver next("blocking"); // After a second crash, before any new edit.
        offerTo(next, "Recover");
        QVERIFY(next.project() == lost && next.document().isModified());
        Driver::giveFile(save, next.path("a.cuebook"));
        QTRY_VERIFY(copies().isEmpty());
    }

    void aRunningWindowsCopyIsNotOffered() {
        Driver running("dopamine");
        running.fillIn("alpha", "0.125");
        QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, 30'000);
        QVERIFY(findOrphans().empty());
        Driver::answer([] { Driver::press(QKeySequence("Ctrl+Q")); }, "Don't save");
        QTRY_VERIFY(copies().isEmpty());
    }

    void aFileChangedElsewhereIsNotOverwrittenUnasked() {
        Driver driver("dopamine");
        const QString path = driver.path("a.cuebook");
        Driver::giveFile(save, path);
        saveProject(path, requireExample("blocking").build());
        const QByteArray theirs = contentsOf(path);
        driver.fillIn("alpha", "0.125");
        VERIFY_CONTAINS(Driver::answer(save, "Cancel"), "has changed a.cuebook");
        QVERIFY(contentsOf(path) == theirs && driver.document().isModified());
        Driver::answer(save, "Overwrite");
        QVERIFY(openProject(path).workspace.project == driver.project());
        save(); // Its own writing is no conflict.
        QVERIFY(!driver.document().isModified());
    }

    void aFileOpenInAnotherWindowIsNoticed() {
        Driver driver("dopamine");
        const QString path = driver.path("a.cuebook");
        saveProject(path, requireExample("dopamine").build());
        QFile::link(path, driver.path("link.cuebook"));
        FileClaim other;
        other.take(driver.path("link.cuebook"), stampOf(path));
        driver.dropFile(path);
        QTRY_COMPARE(driver.document().path(), path);
        VERIFY_CONTAINS(Driver::answer(save, "Cancel"), "open in another window");
    }

    void aCancelledWriteLeavesTheOldFileAndKeepsWhatWasTyped() {
        Driver driver("dopamine");
        const QString path = driver.path("a.csv");
        writeFile(path, "old");
        for (const bool byKey : {true, false}) {
            driver.document().select(driver.project().models[0].id);
            Driver::click(driver.get("alpha"));
            Driver::press(QKeySequence::SelectAll);
            const Project before = driver.project();
            QTimer user;
            user.callOnTimeout([&] {
                const auto* notice = driver.window().findChild<QWidget*>("waiting");
                if (!notice || !notice->isVisible())
                    return;
                user.stop();
                Driver::type(byKey ? "0.5\n" : "0.375\n");
                Driver::press(QKeySequence("Ctrl+G"));
                Driver::click(driver.get("tabs"), QPointF(150, 12));
                QVERIFY(driver.project() == before &&
                        driver.document().view().tab == Tab::Experiment);
                byKey ? Driver::press(Qt::Key_Escape)
                      : Driver::click(notice->findChild<QPushButton*>());
            });
            user.start(10);
            QVERIFY(!waitFor(&driver.window(), "Exporting", [&] {
                writeFile(path, [](const ByteSink& write) {
                    for (;; QThread::msleep(1))
                        write("new");
                });
            }));
            QCOMPARE(contentsOf(path), "old");
            QTRY_COMPARE(driver.project().models[0].number("alpha"), byKey ? 0.5 : 0.375);
        }
    }

    void cancelledWorkStopsBeforeItWritesOrReadsAnything() {
        const QTemporaryDir folder;
        const Workspace workspace = requireExample("blocking").build();
        saveProject(folder.filePath("old.cuebook"), workspace);
        Progress progress;
        progress.cancel();
        const CancelScope scope(&progress);
        const Sheet sheet{"s", [](TableSink& sink) {
                              sink.number(1);
                              sink.endRow();
                          }};
        QVERIFY_THROWS_EXCEPTION(Progress::Cancelled,
                                 saveProject(folder.filePath("p.cuebook"), workspace));
        QVERIFY_THROWS_EXCEPTION(Progress::Cancelled, exportTable(folder.filePath("t.csv"), sheet));
        QVERIFY_THROWS_EXCEPTION(Progress::Cancelled,
                                 exportTable(folder.filePath("t.xlsx"), sheet));
        QVERIFY_THROWS_EXCEPTION(Progress::Cancelled, openProject(folder.filePath("old.cuebook")));
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"old.cuebook"});
    }

    void aFailedSaveLeavesTheProjectModified() {
        Driver driver("dopamine");
        QDir().mkpath(driver.path("gone"));
        Driver::giveFile(save, driver.path("gone/a.cuebook"));
        QDir(driver.path("gone")).removeRecursively();
        driver.fillIn("alpha", "0.125");
        VERIFY_CONTAINS(Driver::answer(save, "OK"), "still open");
        QVERIFY(driver.document().isModified());
    }
};

CUEBOOK_SUITE(SafetyTest)

} // namespace cuebook

#include "safety_test.moc"
