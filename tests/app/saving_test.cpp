// Saving and verifying, in real processes.

#include "core/api/files.h"
#include "core/project/kept_runs.h"
#include "core/storage/project_file.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <unistd.h>

namespace cuebook {

class SavingTest : public QObject {
    Q_OBJECT

    static bool hasFileOpenIn(const QProcess& process, const QString& folder) {
        const QDir descriptors(fill("/proc/%1/fd", process.processId()));
        return std::ranges::any_of(
            descriptors.entryInfoList(QDir::Files | QDir::System),
            [&](const QFileInfo& link) { return link.symLinkTarget().startsWith(folder); });
    }

private Q_SLOTS:
    void aKilledSaveLeavesAWholeFile() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("p.cuebook");
        int interrupted = 0;
        for (int attempt = 0; attempt < 40 && interrupted < 4; ++attempt) {
            api::save(path, requireExample("blocking").build());
            const QByteArray earlier = contentsOf(path);
            QProcess saver;
            saver.start(CUEBOOK_PROGRAM,
                        {"run", "--design", "2000A+", "--dt", "0.01", "--out", path});
            QVERIFY(saver.waitForStarted());
            while (!hasFileOpenIn(saver, folder.path()) && !saver.waitForFinished(0))
                ;
            QTest::qSleep(attempt % 4);
            saver.kill();
            saver.waitForFinished();
            if (contentsOf(path) == earlier)
                ++interrupted;
            else
                QCOMPARE(api::open(path).workspace.results.all.at(0)->groups[0].trials.rows(),
                         2000U);
        }
        QVERIFY(interrupted > 0);
    }

    void aReadOnlyFolderIsReported() {
        const QTemporaryDir folder;
        api::save(folder.filePath("p.cuebook"), requireExample("blocking").build());
        const QByteArray earlier = contentsOf(folder.filePath("p.cuebook"));
        // A copy, since another user may have no way into the build folder.
        QVERIFY(QFile::copy(CUEBOOK_PROGRAM, folder.filePath("cuebook")));
        runProgram("chmod", {"-R", "a+rwx,a-w", folder.path()});
        QStringList command{"./cuebook", "run", "--design", "A+", "--out", "p.cuebook"};
        if (geteuid() == 0) // Root may write anywhere.
            command = QStringList{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"} +
                      command;
        const Finished finished = runProgram("env", command, folder.path());
        runProgram("chmod", {"-R", "u+w", folder.path()});
        QVERIFY2(finished.status == 3, qPrintable(finished.err));
        VERIFY_CONTAINS(finished.err, "Cannot write p.cuebook");
        QCOMPARE(contentsOf(folder.filePath("p.cuebook")), earlier);
    }

    void outputsAreCheckedBeforeAnyWork() {
        const QTemporaryDir folder;
        api::save(folder.filePath("p.cuebook"), requireExample("blocking").build());
        const auto refused = [&](const QString& line, int status, const char* message) {
            const Finished finished = runCuebook(QProcess::splitCommand(line), folder.path());
            QCOMPARE(finished.status, status);
            VERIFY_CONTAINS(finished.err, message);
        };
        // This would run for hours.
        refused("run --design 1000000A+50% --model rw --subjects 900000 --out no/t.csv", 3,
                "Cannot write no/t.csv: there is no folder no.");
        refused("figure p.cuebook --out x.pdf --methods ./x.pdf", 2, "named for two outputs");
        refused("figure p.cuebook --out x.pdf --data d.csv --bibtex d-a.csv", 2,
                "named for two outputs");
        refused("figure p.cuebook --out x.pdf --methods p.cuebook", 2, "is the input");
        refused("sweep p.cuebook --vary alpha=0:1:2 --shard 1/2 --out p.cuebook", 2,
                "is the input");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"p.cuebook"});
    }

    void aLackOfMemoryIsSaidInWords() {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
        QSKIP("The sanitizers reserve more memory than the limit.");
#endif
        const QTemporaryDir folder;
        QCOMPARE(runCuebook({"run", "--design", "6000A+", "--dt", "0.01", "--out", "p.cuebook"},
                            folder.path())
                     .status,
                 0);
        const Finished starved = runProgram(
            "prlimit", {"--data=110000000", CUEBOOK_PROGRAM, "verify", "p.cuebook"}, folder.path());
        QCOMPARE(starved.status, 1);
        VERIFY_CONTAINS(starved.err, "not enough memory");
    }

    void verifyNamesWhatDiffers() {
        const QTemporaryDir folder;
        const auto verified = [&](const Workspace& workspace) {
            api::save(folder.filePath("p.cuebook"), workspace);
            return runCuebook({"verify", "p.cuebook"}, folder.path());
        };
        Workspace workspace = withResults({Draft("3A+", {}, {"rw"}).finish().project});
        keepRun(workspace.project, workspace.results, "2027-01-02T10:00:00Z");
        const Finished sound = verified(workspace);
        QCOMPARE(sound.status, 0);
        VERIFY_CONTAINS(sound.out, "Runs compared: 2");

        // Stored numbers that came from a slightly different rate.
        const RunInputs inputs = workspace.results.all[0]->inputs;
        for (const auto& [slip, status] : {std::pair(1e-11, 0), std::pair(1e-7, 1)}) {
            Project other = workspace.project;
            other.models[0].values["alpha"] = 0.2 + slip;
            workspace.results.all = {
                std::make_shared<Results>(Results{.inputs = inputs,
                                                  .groups = resultsOf(other)->groups,
                                                  .provenance = currentProvenance("rw")})};
            QCOMPARE(verified(workspace).status, status);
        }
        VERIFY_CONTAINS(verified(workspace).err, "Rescorla-Wagner: group 1, table ");
        VERIFY_CONTAINS(verified({emptyProject()}).err, "no results");
    }
};

CUEBOOK_SUITE(SavingTest)

} // namespace cuebook

#include "saving_test.moc"
