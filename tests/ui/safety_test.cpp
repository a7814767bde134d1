// Ways of losing work, each of which the window must prevent.

#include "core/api/files.h"
#include "core/import/data/data_table.h"
#include "core/storage/project_file.h"
#include "tests/support/driver.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/commands/commands.h"
#include "ui/files/recovery.h"
#include "ui/widgets/waiting.h"

#include <QDir>
#include <QPushButton>
#include <QSignalSpy>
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

    /// Starts a fit, whose results the window takes in at its next turn of the event loop.
    static void startFit(Driver& driver) {
        Document& document = driver.document();
        document.select(driver.project().analyses.at(0).id);
        driver.get<QAbstractButton>("runAnalysis")->click();
    }

    static void addFit(Driver& driver) {
        commands::newData(
            driver.document(),
            readData("group,trial,observed\n1,1,0\n1,2,1\n1,3,1\n1,4,3\n1,5,3\n", "d", {}));
        commands::newAnalysis(driver.document(),
                              {.kind = Analysis::Kind::Fit, .data = driver.project().data[0].id});
    }

    static bool isFitted(Driver& driver) { return !driver.project().analyses.at(0).fits.empty(); }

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

    void aRecoveryCopyWritesKeptRunsAndDataOnce() {
        const QDir folder(privateFolder("recovery"));
        const auto stamps = [&](const char* pattern) {
            QStringList all;
            for (const QString& name : folder.entryList({pattern}))
                all << stampOf(folder.filePath(name));
            return all;
        };
        Project lost;
        {
            Driver driver("dopamine");
            addFit(driver);
            driver.settle();
            Driver::press(QKeySequence("Ctrl+K"));
            QTRY_COMPARE_WITH_TIMEOUT(stamps("*.part").size(), 2, 30'000);
            QTRY_COMPARE(copies().size(), 1);
            const QStringList parts = stamps("*.part");
            Driver::giveFile(save, driver.path("a.cuebook"));
            QTRY_VERIFY(copies().isEmpty());
            driver.document().edit("Rename", [](Project& p) { p.title = "Renamed"; });
            QTRY_COMPARE_WITH_TIMEOUT(copies().size(), 1, 30'000);
            QCOMPARE(stamps("*.part"), parts);
            QVERIFY(QFileInfo(folder.filePath(copies()[0])).size() < 10'000);
            lost = driver.project();
        }
        Driver next("blocking");
        offerTo(next, "Recover");
        QTRY_VERIFY(next.project() == lost);
        QVERIFY(sameNumbers(*next.project().keptRuns[0].frozen->results.all.at(0),
                            *lost.keptRuns[0].frozen->results.all.at(0)));
        Driver::answer([] { Driver::press(QKeySequence("Ctrl+Q")); }, "Don't save");
        QTRY_COMPARE(stamps("*.part"), QStringList());
    }

    void aFitThatEndsDuringADragLeavesTheDragAlone() {
        for (const bool escapes : {false, true}) {
            Driver driver("dopamine");
            addFit(driver);
            const int steps = driver.document().undoStack().count();
            const Protocol before = driver.protocol();
            const auto onset = [&] { return driver.protocol().stimuli[0].usual.onset.typical(); };
            const double start = onset() / oneSecond;
            startFit(driver);
            driver.document().preview(
                "Move", [](Project& p) { p.protocol.stimuli[0].usual.onset.value += 100'000; });
            QTRY_VERIFY(isFitted(driver));
            QVERIFY(driver.document().inGesture());
            driver.document().preview(
                "Move", [](Project& p) { p.protocol.stimuli[0].usual.onset.value += 200'000; });
            escapes ? driver.document().cancelGesture() : driver.document().commitGesture();
            COMPARE_NEAR(onset() / oneSecond, start + (escapes ? 0 : 0.2), 1e-9);
            QCOMPARE(driver.document().undoStack().count(), steps + (escapes ? 0 : 1));
            QVERIFY(isFitted(driver));
            if (!escapes)
                Driver::press(QKeySequence::Undo);
            QVERIFY(driver.protocol() == before && isFitted(driver));
        }
    }

    void aFitThatEndsLeavesUndoAndRedoAlone() {
        Driver driver("dopamine");
        addFit(driver);
        driver.document().edit("Rename", [](Project& p) { p.title = "Renamed"; });
        Driver::press(QKeySequence::Undo);
        Driver::giveFile(save, driver.path("a.cuebook"));
        startFit(driver);
        QTRY_VERIFY(isFitted(driver));
        QVERIFY(driver.document().isModified());
        Driver::press(QKeySequence("Ctrl+Y"));
        QVERIFY(driver.project().title == u"Renamed" && isFitted(driver));

        // Undo leads back to the fit that belongs to the earlier project.
        const Analysis first = driver.project().analyses[0];
        driver.document().edit("Rate", [](Project& p) { p.models[0].values["alpha"] = 0.3; });
        startFit(driver);
        QTRY_VERIFY(driver.project().analyses[0].digest != first.digest);
        Driver::press(QKeySequence::Undo);
        QVERIFY(driver.project().analyses[0] == first);
    }

    void aKeptRunShowsWhenNoGroupIsLeft() {
        Driver driver("dopamine");
        driver.document().reset(api::open(dataPath("faults/no-groups.cuebook")).workspace, {});
        QVERIFY(driver.protocol().groups.empty());
        driver.settle();
        QVERIFY(!driver.chart(2).plot().series.empty());
    }

    void aRevisionIsAnnouncedOnOpening() {
        Driver driver("dopamine");
        VERIFY_CONTAINS(
            Driver::answer([&] { driver.dropFile(dataPath("format-1/log.cuebook")); }, "OK"),
            "have been revised: the measure “Response”");
    }

    void anEditThatCouldNotBeSavedIsRefused() {
        Driver driver("dopamine");
        VERIFY_CONTAINS(driver.document().edit(
                            "Spoil", [](Project& p) { p.models[0].values["alpha"] = missing; }),
                        "infinite or missing");
        QVERIFY(!driver.document().isModified());
    }

    void aLackOfMemoryInBackgroundWorkBecomesAMessage() {
        Driver driver("dopamine");
        VERIFY_CONTAINS(errorFrom([&] {
                            std::ignore =
                                waitFor(&driver.window(), "Saving", [] { throw std::bad_alloc(); });
                        }),
                        "not enough memory");
        BackgroundJob job;
        const QSignalSpy failures(&job, &BackgroundJob::failed);
        job.start([](Progress&) -> int { throw std::bad_alloc(); }, [](int) {});
        QTRY_COMPARE(failures.size(), 1);
        VERIFY_CONTAINS(failures[0][0].toString(), "not enough memory");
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
        api::save(path, requireExample("blocking").build());
        const QByteArray theirs = contentsOf(path);
        driver.fillIn("alpha", "0.125");
        VERIFY_CONTAINS(Driver::answer(save, "Cancel"), "has changed a.cuebook");
        QVERIFY(contentsOf(path) == theirs && driver.document().isModified());
        Driver::answer(save, "Overwrite");
        QVERIFY(api::open(path).workspace.project == driver.project());
        save(); // Its own writing is no conflict.
        QVERIFY(!driver.document().isModified());
    }

    void aFileOpenInAnotherWindowIsNoticed() {
        Driver driver("dopamine");
        const QString path = driver.path("a.cuebook");
        api::save(path, requireExample("dopamine").build());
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
        api::save(folder.filePath("old.cuebook"), workspace);
        Progress progress;
        progress.cancel();
        const CancelScope scope(&progress);
        const Sheet sheet{"s", [](TableSink& sink) {
                              sink.number(1);
                              sink.endRow();
                          }};
        QVERIFY_THROWS_EXCEPTION(Progress::Cancelled,
                                 api::save(folder.filePath("p.cuebook"), workspace));
        QVERIFY_THROWS_EXCEPTION(Progress::Cancelled, exportTable(folder.filePath("t.csv"), sheet));
        QVERIFY_THROWS_EXCEPTION(Progress::Cancelled,
                                 exportTable(folder.filePath("t.xlsx"), sheet));
        QVERIFY_THROWS_EXCEPTION(Progress::Cancelled, api::open(folder.filePath("old.cuebook")));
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
