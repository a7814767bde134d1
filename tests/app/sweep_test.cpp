#include "core/base/files.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace cuebook {

class SweepTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    Finished run(const QString& line) const {
        return runCuebook(line.split(u' '), m_folder.path());
    }

    static QByteArray mergedShards(const QString& folder, const QString& pattern) {
        const QDir shards(folder + "/shards");
        return runCuebook(QStringList{"merge"} + shards.entryList({pattern}), shards.path()).out;
    }

private Q_SLOTS:
    void rescorlaWagnerFollowsItsClosedForm() {
        const PlainCsv table(
            run("sweep --design 10A+ --model rw --vary alpha=0:1:11 --vary magnitude=1:3:3").out);
        const auto predictions = table.numbers("prediction");
        QCOMPARE(predictions.size(), 33U);
        for (std::size_t i = 0; i < predictions.size(); ++i)
            COMPARE_NEAR(predictions[i],
                         table.numbers("magnitude")[i] *
                             (1 - std::pow(1 - table.numbers("alpha")[i], 9)),
                         1e-12);
    }

    void lanesGiveTheDigitsOfSingleRuns_data() {
        QTest::addColumn<QString>("options");
        for (const char* features : {"csc", "microstimulus", "presence"})
            QTest::newRow(features) << fill(
                "--design rand/8AB+50%/8A-|B? --subjects 3 --set features=%1", QString(features));
        QTest::newRow("rw") << "--design rand/8AB+50%/8A-|B? --subjects 3 --model rw";
    }

    void lanesGiveTheDigitsOfSingleRuns() {
        QFETCH(QString, options);
        const PlainCsv table(run(fill("sweep %1 --vary alpha=0.01:0.05:11", options)).out);
        QCOMPARE(table.columns.at("alpha").size(), 33);
        for (const int row : {2, 17, 32})
            QCOMPARE(
                table.columns.at("prediction")[row],
                PlainCsv(
                    run(fill("run %1 --set alpha=%2", options, table.columns.at("alpha")[row])).out)
                    .columns.at("prediction")
                    .last());
    }

    void theIntervalCurveFallsByTheDiscount() {
        const auto values =
            PlainCsv(run("sweep --design 2000A+ --set gamma=0.9 --vary isi=1:2:2").out)
                .numbers("prediction");
        COMPARE_NEAR(values.at(1), 1,
                     1e-6); // Just before the outcome, the interval makes no difference.
        const auto errors =
            PlainCsv(
                run("sweep --design 2000A+ --set gamma=0.9 --vary isi=1:2:2 --measure cue_error")
                    .out)
                .numbers("cue_error");
        COMPARE_NEAR(errors.at(1) / errors.at(0), std::pow(0.9, 10), 1e-6);
    }

    void divergedPointsAreMarkedAndSpareTheirNeighbours() {
        const PlainCsv table(run("sweep --design 3000ABCDE+ --model rw --vary alpha=0.1:1:2").out);
        QCOMPARE(table.columns.at("diverged"), QStringList({"0", "1"}));
        COMPARE_NEAR(table.numbers("prediction")[0], 1, 1e-12);
        QVERIFY(std::isnan(table.numbers("prediction")[1]));
    }

    void shardsMergeToTheSameBytes() {
        const QString sweep = "sweep --design rand/5A+/5B- --model td --model rw --vary "
                              "alpha=0:0.5:7 --vary isi=1:2:2";
        for (int i = 1; i <= 3; ++i)
            QCOMPARE(run(fill("%1 --shard %2/3 --out %2.csv", sweep, i)).status, 0);
        const QByteArray whole = run(sweep).out;
        QCOMPARE(whole.count('\n'), 1 + 2 * 2 * 14);
        QCOMPARE(run("merge 3.csv 1.csv 2.csv").out, whole);
        VERIFY_CONTAINS(run(sweep + " --shard 2/3 --out 2.csv").err, "already finished");
        VERIFY_CONTAINS(run("merge 1.csv 3.csv").err, "missing");
        VERIFY_CONTAINS(run("merge 1.csv 2.csv 2.csv 3.csv").err, "2.csv");
        run(sweep + " --seed 99 --shard 2/3 --out other.csv");
        const Finished foreign = run("merge 1.csv other.csv 3.csv");
        VERIFY_CONTAINS(foreign.err, "other.csv");
        QVERIFY(foreign.status != 0 && foreign.out.isEmpty());
        writeFile(m_folder.filePath("2.csv"), contentsOf(m_folder.filePath("2.csv")).chopped(30));
        VERIFY_CONTAINS(run("merge 1.csv 2.csv 3.csv").err, "2.csv");
    }

    void theJobScriptRunsItsShardWhateverTheNames() {
        const QStringList sweep{"sweep", "--design", "it's $HOME: 5A+", "--vary", "alpha=0:0.5:4"};
        QCOMPARE(runCuebook(sweep + QStringList{"--slurm", "2", "--out", "job.sh"}, m_folder.path())
                     .status,
                 0);
        for (const int task : {1, 2})
            QCOMPARE(runProgram("env", {fill("SLURM_ARRAY_TASK_ID=%1", task), "sh", "job.sh"},
                                m_folder.path())
                         .status,
                     0);
        const QByteArray merged = mergedShards(m_folder.path(), "shard-*.csv");
        QVERIFY(merged.contains("it's $HOME"));
        QCOMPARE(merged, runCuebook(sweep).out);
    }

    void twoSweepsInOneFolderKeepTheirShards() {
        const QTemporaryDir folder;
        std::map<QString, QByteArray> expected; // By the pattern that each script names.
        for (const QString name : {"alpha", "gamma"}) {
            const QStringList sweep{"sweep", "--design", "20A+", "--vary", name + "=0:1:6"};
            runCuebook(sweep + QStringList{"--slurm", "2", "--out", "job.sh"}, folder.path());
            for (const int task : {1, 2})
                QCOMPARE(runProgram("env", {fill("SLURM_ARRAY_TASK_ID=%1", task), "sh", "job.sh"},
                                    folder.path())
                             .status,
                         0);
            const QString script = contentsOf(folder.filePath("job.sh"));
            expected[script.section("merge shards/", 1).section(u' ', 0, 0)] =
                runCuebook(sweep).out;
        }
        QCOMPARE(expected.size(), 2U);
        for (const auto& [pattern, table] : expected)
            QCOMPARE(mergedShards(folder.path(), pattern), table);
        const QString taken = "shards/" + QDir(folder.filePath("shards")).entryList(QDir::Files)[0];
        const Finished third = runCuebook(
            {"sweep", "--design", "9A+", "--vary", "alpha=0:1:6", "--shard", "1/2", "--out", taken},
            folder.path());
        QCOMPARE(third.status, 2);
        VERIFY_CONTAINS(third.err, "another finished shard");
    }

    void aTaskTakesSeveralShardsPastTheArrayLimit() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("log.csv"), "onset,stimulus\n5,tone\n25,tone\n");
        runCuebook({"sweep", "log.csv", "--cut-at", "tone", "--no-outcome", "--vary",
                    "alpha=0:1:5000", "--slurm", "2500", "--out", "job.sh"},
                   folder.path());
        VERIFY_CONTAINS(QString(contentsOf(folder.filePath("job.sh"))), "--array=1-1000\n");
        QCOMPARE(
            runProgram("env", {"SLURM_ARRAY_TASK_ID=500", "sh", "job.sh"}, folder.path()).status,
            0);
        QStringList shards;
        for (const QString& name : QDir(folder.filePath("shards")).entryList(QDir::Files))
            shards << name.section(u'-', -1);
        QCOMPARE(shards, (QStringList{"1500.csv", "2500.csv", "500.csv"}));
    }
};

CUEBOOK_SUITE(SweepTest)

} // namespace cuebook

#include "sweep_test.moc"
