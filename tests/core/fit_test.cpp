#include "core/analysis/fit.h"
#include "core/analysis/matching.h"
#include "core/analysis/recovery.h"
#include "core/api/analyses.h"
#include "core/import/data/data_table.h"
#include "tests/support/patitucci_fit.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <numbers>

namespace cuebook {

class FitTest : public QObject {
    Q_OBJECT

    /// Without the lines that they came from.
    static std::vector<Observation> observationsIn(const QByteArray& table,
                                                   const DataOptions& options = {}) {
        std::vector<Observation> all = *readData(table, "d", options).observations.all;
        for (Observation& each : all)
            each.line = 0;
        return all;
    }

    /// Rescorla-Wagner's prediction on a trial, from 1.
    static double acquisition(double alpha, int trial) {
        return 1 - std::pow(1 - alpha, trial - 1);
    }

    static std::vector<ModelFit> fitted(Project& project, const QString& table,
                                        const NoiseModel& noise, bool perSubject = false) {
        DataSet& data = addData(project, readData(table.toUtf8(), "d", {}));
        data.measure = "prediction";
        Progress progress;
        return fitModels(project,
                         {.kind = Analysis::Kind::Fit,
                          .free = {{project.models[0].id, "alpha"}},
                          .noise = noise,
                          .data = data.id,
                          .perSubject = perSubject},
                         progress);
    }

private Q_SLOTS:
    void wideLongAndUntidyTablesAgree() {
        const auto clean = observationsIn("subject,trial,observed\nr1,1,0.5\nr1,2,1.5\nr2,1,2\n");
        QCOMPARE(clean.size(), 3U);
        QCOMPARE(clean[1].value, 1.5);
        QVERIFY(observationsIn("Rat,Trial 1,Trial 2\nr1,0.5,1.5\nr2,2,NA\n") == clean);
        QVERIFY(observationsIn("My rats\r\n\r\nOBSERVED;Subject; "
                               "Trial\r\n0,5;r1;1\r\n;;\r\n1,5;R1;2\r\n2;r2;1\r\n") == clean);
        QCOMPARE(observationsIn("id,p.1,p.2,p.3\n1,4,5,6\n", {.sampleRate = 25})[2].time, 80'000);
        VERIFY_CONTAINS(errorFrom([] { observationsIn("trial,observed\n1,0.5\n2,lots\n"); }),
                        "line 3");
        VERIFY_CONTAINS(errorFrom([] { observationsIn("id,p.1,p.2\n1,4,5\n"); }),
                        "trials, blocks, times");
    }

    void whatMatchesNothingIsListed() {
        Project project = Draft("3A+", {}, {"rw"}).finish().project;
        const DataSet& data =
            addData(project, readData("trial_type,trial,observed\na+,1,0\nC-,2,1\nA+,9,1\nA+,,1\n",
                                      "d", {}));
        const QStringList listed = Matching(data, *trialsOf(project.protocol)).remarks();
        QCOMPARE(listed.size(), 3);
        VERIFY_CONTAINS(listed[0], "line 3: the design has no trials “C-”");
        VERIFY_CONTAINS(listed[1], "line 4");
        VERIFY_CONTAINS(listed[2], "no trial number");
    }

    void aClosedFormIsRecoveredWithItsScaleAndLikelihood() {
        Project project = Draft("20A+", {}, {"rw"}).finish().project;
        QString table = "subject,trial,observed\n";
        for (int trial = 1; trial <= 20; ++trial)
            for (const double error : {-0.1, 0.1})
                table += fill("%1,%2,%3\n", error, trial, 2 + 5 * acquisition(0.23, trial) + error);
        const ModelFit fit = fitted(project, table, {}).at(0);
        const std::array expected{0.23, 5.0, 2.0, 0.1};
        QCOMPARE(fit.estimates.size(), expected.size());
        for (std::size_t i = 0; i < expected.size(); ++i)
            COMPARE_NEAR(fit.estimates[i].value, expected.at(i), 1e-5);
        COMPARE_NEAR(fit.nll, 20 * (std::log(2 * std::numbers::pi * 0.01) + 1), 1e-6);
        COMPARE_NEAR(fit.bic() - fit.aic(), 4 * (std::log(40) - 2), 1e-9);
        QVERIFY(fit.heldOutNll > fit.nll);
        const auto each = fitted(project, table, {.sd = 0.1}, true);
        QCOMPARE(each.size(), 2U);
        COMPARE_NEAR(each[1].scale.offset, 2.1, 1e-4);
    }

    /// Two trials and two free numbers, so the best fit gives each trial its own mean.
    void countsAndChoicesReachTheSaturatedLikelihood() {
        Project project = Draft("2A+", {}, {"rw"}).finish().project;
        const ModelFit choices = fitted(project, "trial,observed\n1,0\n1,0\n1,0\n1,1\n2,0\n2,1\n",
                                        {Likelihood::Bernoulli, 4})
                                     .at(0);
        COMPARE_NEAR(choices.estimates[0].value, std::log(3) / 4, 1e-4);
        COMPARE_NEAR(choices.nll, -(3 * std::log(0.75) + std::log(0.25) + 2 * std::log(0.5)), 1e-7);
        const ModelFit counts =
            fitted(project, "trial,observed\n1,1\n1,3\n2,4\n", {Likelihood::Poisson, 1}).at(0);
        COMPARE_NEAR(counts.estimates[0].value, std::log(2), 1e-4);
        COMPARE_NEAR(counts.nll, 8 - 12 * std::log(2) + std::log(6 * 24), 1e-7);
        VERIFY_CONTAINS(errorFrom([&] {
                            fitted(project, "trial,observed\n1,0\n2,0.5\n", {Likelihood::Poisson});
                        }),
                        "line 3");
    }

    void doubtfulEstimatesAreFlagged() {
        Project project = Draft("4A+", {}, {"rw"}).finish().project;
        QCOMPARE(
            fitted(project, "trial,observed\n1,0\n2,1.2\n3,1\n4,1\n", {.scale = 1, .offset = 0})
                .at(0)
                .estimates[0]
                .flag,
            Estimate::Flag::AtBound);
        QCOMPARE(fitted(project, "trial,observed\n1,0\n1,0.2\n1,0.1\n", {.scale = 1, .offset = 0})
                     .at(0)
                     .estimates[0]
                     .flag,
                 Estimate::Flag::NotIdentified);
    }

    void intervalsCoverTheTruth_data() {
        QTest::addColumn<QString>("key");
        QTest::newRow("rw") << "alpha";
        QTest::newRow("td") << "alpha";
        QTest::newRow("kalman") << "diffusion";
    }

    /// With 200 experiments, the standard error of a coverage of 95% is 1.5%.
    void intervalsCoverTheTruth() {
        QFETCH(QString, key);
        const Project project =
            Draft("12A+ | 12A-", {}, {QTest::currentDataTag()}).finish().project;
        Progress progress;
        const auto recovery = parameterRecovery(runRecovery(project,
                                                            {.kind = Analysis::Kind::Recovery,
                                                             .free = {{project.models[0].id, key}},
                                                             .noise = {.sd = 0.05},
                                                             .measure = "prediction",
                                                             .experiments = 200},
                                                            progress));
        COMPARE_NEAR(recovery.at(0).coverage, 0.95, 0.04);
        COMPARE_NEAR(recovery[0].bias, 0, 0.1 * project.models[0].number(key));
    }

    void backwardBlockingTellsKalmanFromRescorlaWagner() {
        const Project project = Draft("10AB+ | 10A+ | 4B?", {}, {"rw", "kalman"}).finish().project;
        Progress progress;
        const auto recovered = runRecovery(project,
                                           {.kind = Analysis::Kind::Recovery,
                                            .free = {{project.models[0].id, "alpha"}},
                                            .measure = "prediction",
                                            .subjects = 24,
                                            .experiments = 10,
                                            .spread = 0,
                                            .noiseCorrelation = 0},
                                           progress);
        for (const Model& model : project.models)
            QCOMPARE(shareChosen(recovered, model.id, model.id), 1.0);
    }

    void theGroupSizeThatIsNeededHasItsPower() {
        const Project project = Draft("10AB+ | 10A+ | 4B?", {}, {"rw", "kalman"}).finish().project;
        const ModelId rw = project.models[0].id;
        const ModelId kalman = project.models[1].id;
        const auto study = [&](int subjects) {
            Progress progress;
            const Analysis done = api::runAnalysis(project,
                                                   {.kind = Analysis::Kind::Recovery,
                                                    .free = {{rw, "alpha"}},
                                                    .measure = "prediction",
                                                    .subjects = subjects},
                                                   progress);
            return std::tuple(done.needed.at(0).subjects.value_or(0),
                              shareBeaten(done.recovered, rw, kalman), progress.share());
        };
        const auto [needed, powerOfThree, share] = study(3);
        QVERIFY(needed > 3 && powerOfThree < 0.8);
        QCOMPARE(share, 1.0);
        QCOMPARE(std::get<0>(study(needed)), needed);
        QVERIFY(std::get<1>(study(needed)) >= 0.8);
    }

    void recoveryCanFitEachSubjectAlone() {
        const Project project = Draft("30A+ | 30A-", {}, {"rw"}).finish().project;
        Progress progress;
        const auto recovery =
            parameterRecovery(runRecovery(project,
                                          {.kind = Analysis::Kind::Recovery,
                                           .free = {{project.models[0].id, "alpha"}},
                                           .perSubject = true,
                                           .experiments = 100},
                                          progress));
        COMPARE_NEAR(recovery.at(0).coverage, 0.95, 0.05);
        COMPARE_NEAR(recovery[0].bias, 0, 0.01);
    }

    void calmrsExampleReachesItsBestKnownOptimum() {
        const Score score = fitPatitucci();
        COMPARE_NEAR(score.nll, 33.611, 0.005);
        COMPARE_NEAR(score.scale, 16.873, 0.02);
    }
};

CUEBOOK_SUITE(FitTest)

} // namespace cuebook

#include "fit_test.moc"
