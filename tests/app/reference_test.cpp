// The command line against the files in tests/data.

#include "core/base/files.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace cuebook {

class ReferenceTest : public QObject {
    Q_OBJECT

    /// The reference's `response` goes on past the outcome, where a trial's own stops.
    static std::vector<double> peaksOverWholeTrials(const QStringList& arguments) {
        const PlainCsv steps(runCuebook(arguments + QStringList{"--table", "steps"}).out);
        const std::vector<double> trials = steps.numbers("trial");
        const std::vector<double> responses = steps.numbers("response");
        std::vector<double> peaks(static_cast<std::size_t>(trials.back()));
        for (std::size_t row = 0; row < trials.size(); ++row) {
            double& peak = peaks.at(static_cast<std::size_t>(trials[row]) - 1);
            peak = std::max(peak, responses[row]);
        }
        return peaks;
    }

private Q_SLOTS:
    void workedCases_data() {
        QTest::addColumn<QString>("options");
        const QString lambda = "td alpha=0.3 alpha:light=0.1 gamma=0.95 lambda=0.9";
        QTest::newRow("td0") << "td alpha=0.3 gamma=0.95 lambda=0";
        QTest::newRow("td_lambda") << lambda;
        QTest::newRow("td_lambda.trials") << lambda;
        QTest::newRow("td_short_memory") << "td alpha=0.3 gamma=0.95 lambda=0.9 memory=0.1";
        QTest::newRow("td_presence") << "td alpha=0.1 gamma=0.95 lambda=0.8 features=presence";
        QTest::newRow("td_microstimulus")
            << "td alpha=0.2 gamma=0.95 lambda=0.8 features=microstimulus microstimuli=6 decay=0.9 "
               "width=0.08 outcome_features=on";
        QTest::newRow("td1981") << "td1981 alpha=0.3";
        QTest::newRow("mc") << "mc context_salience=1 alpha=0.3 gamma=0.95";
        QTest::newRow("rw") << "rw alpha=0.3 beta=0.8 beta_off=0.5";
    }

    void workedCases() {
        QFETCH(QString, options);
        const PlainCsv expected(
            contentsOf(dataPath(fill("core/%1.csv", QString(QTest::currentDataTag())))));
        const QStringList arguments =
            QStringList{"run", dataPath("core/mixed.events.csv"), "--dt", "0.1", "--model"} +
            options.replace(" ", " --set ").split(u' ');
        const Finished run = runCuebook(
            arguments +
            QStringList{"--table", expected.header.contains("time") ? "steps" : "trials"});
        QCOMPARE(run.err.count("cuebook: "), run.err.count("cuebook: note: "));
        const PlainCsv actual(run.out);
        for (const QString& column : expected.header) {
            const auto values =
                column == u"response" ? peaksOverWholeTrials(arguments) : actual.numbers(column);
            const auto reference = expected.numbers(column);
            QCOMPARE(values.size(), reference.size());
            for (std::size_t row = 0; row < values.size(); ++row)
                COMPARE_NEAR(values[row], reference[row], 1e-12);
        }
    }

    void ludvig2012_data() {
        QTest::addColumn<QString>("features");
        QTest::newRow("delay line") << "csc";
        QTest::newRow("microstimuli") << "microstimulus";
    }

    void ludvig2012() {
        QFETCH(QString, features);
        // His steps count from 1, so his steps 10 and 35 are at 0.9 s and 3.4 s.
        QString table = "trial,stimulus,onset,duration,trial_length\n";
        for (int trial = 1; trial <= 200; ++trial)
            table += fill("%1,CS,0.9,2.5,30\n%1,US,3.4,0,30\n", trial);
        const QTemporaryDir folder;
        writeFile(folder.filePath("t.csv"), table.toUtf8());
        const PlainCsv actual(
            runCuebook(
                fill("run t.csv --table steps --set features=%1 --set alpha=0.05 --set gamma=0.97 "
                     "--set lambda=0.95 --set outcome_features=on --set episodic=on",
                     features)
                    .split(u' '),
                folder.path())
                .out);
        const PlainCsv expected(
            contentsOf(dataPath(fill("papers/lsk12_acquisition_%1.csv", features))));
        const auto trials = expected.numbers("trial");
        const auto steps = expected.numbers("step");
        QCOMPARE(trials.size(), 480U);
        for (const auto& [ours, his] :
             {std::pair("value", "value"), std::pair("error", "td_error")}) {
            const auto values = actual.numbers(ours);
            const auto reference = expected.numbers(his);
            for (std::size_t row = 0; row < trials.size(); ++row)
                COMPARE_NEAR(
                    values.at(static_cast<std::size_t>((trials[row] - 1) * 300 + steps[row] - 1)),
                    reference[row], 1e-9);
        }
    }
};

CUEBOOK_SUITE(ReferenceTest)

} // namespace cuebook

#include "reference_test.moc"
