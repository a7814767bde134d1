#include "core/analysis/comparison.h"
#include "core/analysis/fit.h"
#include "core/import/data/data_table.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <numbers>

namespace cuebook {

class FitCoverageTest : public QObject {
    Q_OBJECT

    static constexpr int experiments = 200; // A coverage of 95% then has an SE of 1.5%.
    static constexpr double rate = 0.15;
    static constexpr double scale = 4;

    struct Scenario {
        int subjects = 1;
        double spread = 0;
        double correlation = 0;
        double reinforced = 1;
        bool bernoulli = false;
    };

    /// Box and Muller's, since the library's distributions differ between platforms.
    static double normal(Random& random) {
        const double radius = std::sqrt(-2 * std::log(random.uniform()));
        return radius * std::cos(2 * std::numbers::pi * random.uniform());
    }

    /// Forty trials of acquisition and twenty of extinction, by the delta rule written out.
    static QByteArray behaviour(const Scenario& scenario, Random& random) {
        QString table = "subject,trial,observed\n";
        for (int subject = 1; subject <= scenario.subjects; ++subject) {
            const double alpha = rate * (1 + scenario.spread * normal(random));
            const double gain = scale * (1 + scenario.spread * normal(random));
            const double kept = scenario.correlation;
            double strength = 0;
            double noise = normal(random);
            for (int trial = 1; trial <= 60; ++trial) {
                noise = kept * noise + std::sqrt(1 - kept * kept) * normal(random);
                const double mean = gain * strength - 2;
                table += fill("%1,%2,%3\n", subject, trial,
                              !scenario.bernoulli                            ? mean + 0.4 * noise
                              : random.uniform() < 1 / (1 + std::exp(-mean)) ? 1
                                                                             : 0);
                strength +=
                    alpha *
                    ((trial <= 40 && random.uniform() < scenario.reinforced ? 1 : 0) - strength);
            }
        }
        return table.toUtf8();
    }

    static std::vector<ModelFit> fitted(Project project, const QByteArray& table,
                                        const QString& measure, Analysis analysis) {
        DataSet& data = addData(project, readData(table, "d", {}));
        data.measure = measure;
        analysis.data = data.id;
        Progress progress;
        return fitModels(project, analysis, progress);
    }

    /// `fit(random)` gives one experiment's estimates, with the rate and the scale first.
    template <class Fit>
    static void checkCoverage(Fit fit) {
        std::array<double, 2> held{};
        Tally rates;
        for (std::uint64_t experiment = 0; experiment < experiments; ++experiment) {
            Random random = Random::stream({19, experiment});
            const std::vector<Estimate> estimates = fit(random);
            rates.add(estimates.at(0).value);
            for (std::size_t i = 0; i < held.size(); ++i) {
                const double truth = i == 0 ? rate : scale;
                // An open interval counts as a miss, so that giving none cannot pass.
                held.at(i) += estimates.at(i).low.value_or(missing) <= truth &&
                                      truth <= estimates[i].high.value_or(missing)
                                  ? 1
                                  : 0;
            }
        }
        qInfo("rate %.1f%%, scale %.1f%%, mean rate %.4f", 100 * held[0] / experiments,
              100 * held[1] / experiments, rates.mean);
        for (const double count : held)
            COMPARE_NEAR(count / experiments, 0.945, 0.0451);
        COMPARE_NEAR(rates.mean, rate, 0.05 * rate);
    }

private Q_SLOTS:
    void intervalsCoverTheRateAndTheScale_data() {
        QTest::addColumn<Scenario>("scenario");
        QTest::newRow("independent noise") << Scenario{.subjects = 8};
        QTest::newRow("independent noise, one subject") << Scenario{};
        QTest::newRow("subjects differ") << Scenario{.subjects = 12, .spread = 0.25};
        QTest::newRow("correlated trials") << Scenario{.correlation = 0.7};
        QTest::newRow("unknown schedules") << Scenario{.subjects = 12, .reinforced = 0.5};
        QTest::newRow("choices") << Scenario{.subjects = 12, .bernoulli = true};
    }

    void intervalsCoverTheRateAndTheScale() {
        QFETCH(Scenario, scenario);
        const Project project =
            Draft(scenario.reinforced < 1 ? "40A+50% | 20A-" : "40A+ | 20A-", {}, {"rw"})
                .finish()
                .project;
        const Analysis analysis{
            .free = {{project.models[0].id, "alpha"}},
            .noise = {scenario.bernoulli ? Likelihood::Bernoulli : Likelihood::Normal}};
        checkCoverage([&](Random& random) {
            return fitted(project, behaviour(scenario, random), "prediction", analysis)
                .at(0)
                .estimates;
        });
    }

    void intervalsCoverThemInPhotometry() {
        Draft draft("30A+", {}, {"td"});
        draft.set(0, "alpha", rate);
        draft.set(0, "sensor_decay", 0.4);
        const Project project = draft.finish().project;
        const SharedResults truth =
            simulate({project.protocol, project.models[0], {.outputs = true}});
        const auto signal = truth->groups[0].steps["dopamine"];
        checkCoverage([&](Random& random) {
            QString table = "trial,time,observed\n";
            double noise = normal(random);
            for (std::size_t i = 0, steps = signal.size() / 30; i < signal.size(); ++i) {
                noise = 0.92 * noise + std::sqrt(1 - 0.92 * 0.92) * normal(random);
                table += fill("%1,%2,%3\n", i / steps + 1, static_cast<double>(i % steps) / 10,
                              scale * signal[i] + 0.5 * noise);
            }
            return fitted(project, table.toUtf8(), "dopamine",
                          {.free = {{project.models[0].id, "alpha"}}})
                .at(0)
                .estimates;
        });
    }

    void aSensorsRiseIsTheShorterOfItsTimes() {
        Draft draft("10A+", {}, {"td"});
        draft.set(0, "sensor_rise", 0.6); // The search starts at the mirror image of the answer.
        draft.set(0, "sensor_decay", 0.08);
        const Project project = draft.finish().project;
        const SharedResults truth =
            simulate({project.protocol, project.models[0], {.outputs = true}});
        const auto signal = truth->groups[0].steps["dopamine"];
        QString table = "trial,time,observed\n";
        for (std::size_t i = 0, steps = signal.size() / 10; i < signal.size(); ++i)
            table += fill("%1,%2,%3\n", i / steps + 1, static_cast<double>(i % steps) / 10,
                          signal[i] + (i % 2 == 0 ? 1e-3 : -1e-3));
        const ModelId model = project.models[0].id;
        const std::vector<Estimate> estimates =
            fitted(project, table.toUtf8(), "dopamine",
                   {.free = {{model, "sensor_rise"}, {model, "sensor_decay", {}, 0, 3}}})
                .at(0)
                .estimates;
        COMPARE_NEAR(estimates.at(0).value, 0.08, 0.005);
        COMPARE_NEAR(estimates.at(1).value, 0.6, 0.005);
    }

    void aUselessParameterRarelyWins_data() {
        QTest::addColumn<Scenario>("scenario");
        QTest::newRow("subjects differ")
            << Scenario{.subjects = 12, .spread = 0.25, .correlation = 0.5};
        QTest::newRow("correlated trials") << Scenario{.correlation = 0.7};
    }

    void aUselessParameterRarelyWins() {
        QFETCH(Scenario, scenario);
        const Project project = Draft("40A+ | 20A-", {}, {"rw", "rw"}).finish().project;
        const ModelId richer = project.models[1].id;
        const Analysis analysis{.free = {{project.models[0].id, "alpha"},
                                         {richer, "alpha"},
                                         {richer, "beta_off", {}, 0, 1}}};
        int wins = 0;
        for (std::uint64_t experiment = 0; experiment < experiments; ++experiment) {
            Random random = Random::stream({20, experiment});
            wins +=
                compareModels(fitted(project, behaviour(scenario, random), "prediction", analysis))
                            .preferred == richer
                    ? 1
                    : 0;
        }
        qInfo("%d wins", wins);
        QVERIFY(wins <= experiments / 10);
    }
};

CUEBOOK_SUITE(FitCoverageTest)

} // namespace cuebook

#include "fit_coverage_test.moc"
