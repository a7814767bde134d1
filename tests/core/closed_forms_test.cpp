// The rules that have no reference program, against closed forms, reductions and plain oracles.

#include "core/protocol/design/editing.h"
#include "tests/support/runs.h"
#include "tests/support/step_design.h"
#include "tests/support/suite.h"

#include <numeric>

namespace cuebook {

class ClosedFormsTest : public QObject {
    Q_OBJECT

    static double probe(const QString& design, const QString& options,
                        const char* measure = "prediction") {
        return runDesign(design, options).trials[measure].back();
    }

    static double meanOf(std::span<const double> values) {
        return std::accumulate(values.begin(), values.end(), 0.0) /
               static_cast<double>(values.size());
    }

    static void compareSteps(const GroupResults& actual, const GroupResults& expected) {
        for (const char* measure : {"value", "error"})
            for (std::size_t k = 0; k < expected.steps.rows(); ++k)
                COMPARE_NEAR(actual.steps[measure][k], expected.steps[measure][k], 1e-11);
    }

    /// Two overlapping cues as presence features, in episodes of 8 steps with a reward on step 6.
    using Pair = std::array<double, 2>;
    static Pair featuresAt(int k) {
        return {k >= 1 && k < 5 ? 1.0 : 0.0, k >= 3 && k < 6 ? 0.5 : 0.0};
    }
    static double dot(const Pair& a, const Pair& b) { return a[0] * b[0] + a[1] * b[1]; }
    static GroupResults overlapping(const QString& traces) {
        return StepDesign()
            .add(4, 8, {{"A", 1, 4}, {"B", 3, 3, 0.5}, {"US", 6}})
            .run("td features=presence episodic=on alpha=0.3 gamma=0.9 lambda=0.8 traces=" +
                 traces);
    }

    /// Starkweather's tasks: a reward 1.2 to 2.8 s after the cue, round 2 s with an SD of 0.5 s.
    static std::map<Step, double> rewardErrorsByDelay(double probability) {
        Draft draft("5000A+", {}, {"td-belief"});
        setTimeStep(draft.project(), 200'000);
        draft.set(0, "gamma", 0.98);
        draft.set(0, "lambda", 0.0);
        draft.set(0, "context_salience", 1.0);
        Quantity onset{.shape = Quantity::Shape::List};
        for (int step = 6; step <= 14; ++step)
            onset.choices.push_back({1e6 + step * 2e5, std::exp(-2 * std::pow(step * 0.2 - 2, 2))});
        draft.stimulus("US").usual.onset = onset;
        draft.event("A+", "US").probability = probability;
        const GroupResults results = resultsOf(draft.project(), 0, {.returns = true})->groups[0];
        std::map<Step, std::vector<double>> errors;
        for (std::size_t k = 2000 * 25; k < results.steps.rows(); ++k)
            if (results.steps["outcome"][k] == 1)
                errors[static_cast<Step>(k % 25) - 5].push_back(results.steps["error"][k]);
        std::map<Step, double> means;
        for (const auto& [delay, each] : errors)
            means[delay] = meanOf(each);
        return means;
    }

private Q_SLOTS:
    void pearceGeneralisesBySquaredOverlap() {
        COMPARE_NEAR(probe("300AB+ | A?", "pearce"), 0.5, 1e-9);
        COMPARE_NEAR(probe("300A+ / 300B+ | AB?", "pearce"), 1, 1e-9);
        COMPARE_NEAR(probe("900A+ / 900AB- | B?", "pearce"), -1.0 / 3, 1e-9);
        COMPARE_NEAR(probe("900A+ / 900AB- | A?", "pearce", "pattern_strength"), 4.0 / 3, 1e-9);
        COMPARE_NEAR(probe("2000A+ / 2000B+ / 2000AB- | AB?", "pearce", "pattern_strength"), -2,
                     1e-9);
        COMPARE_NEAR(probe("300A+ | 300AB+ | B?", "pearce"), 0.25, 1e-9);
        COMPARE_NEAR(probe("300AB+ | A?", "pearce specificity=4"), 0.25, 1e-9);
        COMPARE_NEAR(probe("300AB+ | A?", "pearce salience:B=0.25"), 0.8, 1e-9);
    }

    void comparatorCuesCompeteAtTestAndRecover() {
        const auto response = [](const QString& training) {
            return probe(training + " | B?", "comparator comparator_weight=1 extinction=0.2",
                         "response");
        };
        // Links grow as 1 − (1 − 0.4²)ⁿ, and an absent partner's falls by 0.4 × 0.2 a trial.
        const double link = 1 - std::pow(0.84, 4);
        const double pretrained = 1 - std::pow(0.84, 24);
        const double left = std::pow(0.92, 40);
        COMPARE_NEAR(response("4B+"), link, 1e-12);
        COMPARE_NEAR(response("4AB+"), link - link * link, 1e-12);
        COMPARE_NEAR(response("20A+ | 4AB+"), link - link * pretrained, 1e-12);
        COMPARE_NEAR(response("4AB+ | 40A-"), link - link * link * left, 1e-12);
        COMPARE_NEAR(response("20A+ | 4AB+ | 40A-"), link - link * pretrained * left, 1e-12);
        COMPARE_NEAR(probe("20A+ | 4AB+ | B?", "comparator"), link, 1e-12);
    }

    void comparatorSecondOrderTurnsFromExcitationToInhibition() {
        QVERIFY(probe("40A+ / 2AB- | B?", "comparator switch_rate=0.05", "response") > 0);
        QVERIFY(probe("200A+ / 200AB- | B?", "comparator switch_rate=0.05", "response") < 0);
    }

    void suttonBarto1981ReachesTheSameWeightAtEveryInterval() {
        for (const double interval : {1, 4, 20}) {
            const GroupResults results =
                StepDesign()
                    .add(600, 400, {{"A", 0, interval}, {"US", interval, 30}})
                    .run("sb1981 alpha=0.1");
            COMPARE_NEAR(ofCue(results, "A").back(), 0.6 * (1 - std::pow(0.9, 30)), 1e-9);
        }
    }

    void replacingTracesFollowThePlainRule() {
        const GroupResults results = overlapping("replacing");
        Pair w{};
        for (int trial = 1; trial <= 4; ++trial) {
            Pair e{};
            for (int k = 0; k < 8; ++k) {
                const double error =
                    (k == 6 ? 1 : 0) + 0.9 * dot(w, featuresAt(k)) - dot(w, featuresAt(k - 1));
                COMPARE_NEAR(traceOf(results, trial, "error")[k], error, 1e-12);
                for (const int i : {0, 1})
                    w.at(i) +=
                        0.3 * error * (e.at(i) = std::max(0.72 * e.at(i), featuresAt(k - 1).at(i)));
            }
        }
    }

    /// Sutton and Barto 2018, section 12.4: at each horizon, start again from the episode's first
    /// weights, towards λ-returns that stop at that horizon.
    void trueOnlineTracesEqualTheOnlineLambdaReturn() {
        const GroupResults results = overlapping("true-online");
        Pair w{};
        for (int trial = 1; trial <= 4; ++trial) {
            const Pair first = w;
            std::array<double, 8> bootstrap{};
            for (int horizon = 0; horizon < 8; ++horizon) {
                bootstrap.at(horizon) = dot(w, featuresAt(horizon));
                COMPARE_NEAR(traceOf(results, trial, "value")[horizon], bootstrap.at(horizon),
                             1e-12);
                w = first;
                for (int t = 0; t < horizon; ++t) {
                    double target = bootstrap.at(horizon);
                    for (int k = horizon; k > t; --k)
                        target = (k == 6 ? 1 : 0) + 0.9 * (0.2 * bootstrap.at(k) + 0.8 * target);
                    const double error = target - dot(w, featuresAt(t));
                    for (const int i : {0, 1})
                        w.at(i) += 0.3 * error * featuresAt(t).at(i);
                }
            }
        }
    }

    void theTdVariantsReduceToTd() {
        const QString design = "seq / 10A+ / 5B>A+ / 3A-";
        for (const QString features : {" features=csc", " features=microstimulus alpha=0.02"}) {
            compareSteps(runDesign(design, "td-distributional channels=1" + features),
                         runDesign(design, "td" + features));
            compareSteps(runDesign(design, "td-average average_rate=0" + features),
                         runDesign(design, "td gamma=1" + features));
            for (const QString traces : {"replacing", "true-online"})
                if (traces != u"true-online" || features.contains("csc"))
                    compareSteps(runDesign(design, "td lambda=0 traces=" + traces + features),
                                 runDesign(design, "td lambda=0" + features));
        }
    }

    void channelsFindExpectilesOrQuantiles() {
        const auto reversals = [](const QString& options, const std::vector<double>& sizes) {
            Draft draft("40000A+", {}, {});
            draft.protocol().usualLength = 300'000;
            draft.stimulus("A").usual = Draft::timing(0, 0.1);
            draft.stimulus("US").usual = Draft::timing(0.1, 0);
            draft.cell(0, 0).interval = Quantity::fixed(0);
            Quantity& magnitude =
                draft.event("A+", "US").magnitude = {.shape = Quantity::Shape::List};
            for (const double size : sizes)
                magnitude.choices.push_back({size});
            addModel(draft.project(),
                     "td-distributional episodic=on lambda=0 alpha=0.004 " + options);
            return resultsOf(draft.project())->groups[0].trials;
        };
        const Table expectiles = reversals("channels=5", {0.1, 0.3, 1.2, 2.5, 5, 10, 20});
        COMPARE_NEAR(meanOf(expectiles["reversal_point:0.1"].subspan(5000)), 1.674194, 0.1);
        COMPARE_NEAR(meanOf(expectiles["reversal_point:0.5"].subspan(5000)), 5.585714, 0.15);
        COMPARE_NEAR(meanOf(expectiles["reversal_point:0.9"].subspan(5000)), 13.273333, 0.2);
        const Table quantiles = reversals("channels=2 code=quantile linear_zone=0", {1, 2, 4});
        COMPARE_NEAR(meanOf(quantiles["reversal_point:0.25"].subspan(5000)), 1, 0.05);
        COMPARE_NEAR(meanOf(quantiles["reversal_point:0.75"].subspan(5000)), 4, 0.05);
    }

    void averageRewardIsOneOverTheCycle() {
        const GroupResults results =
            StepDesign()
                .add(4000, 8, {{"A", 0, 8}, {"US", 0}})
                .run("td-average average_from=error average_rate=0.01 lambda=0");
        COMPARE_NEAR(results.trials["reward_rate"].back(), 1 / 0.8, 1e-9);
        const std::vector<double> values = traceOf(results, 0, "value");
        for (int k = 1; k < 8; ++k)
            COMPARE_NEAR(values[k] - values[k - 1], 1.0 / 8, 1e-9);
    }

    void aLateRewardSurprisesLessOnlyIfItIsCertain() {
        const auto certain = rewardErrorsByDelay(1);
        QCOMPARE(certain.size(), 9U);
        QVERIFY(certain.at(6) > certain.at(10) && certain.at(10) > certain.at(14));
        COMPARE_NEAR(certain.at(14), 0, 0.02);
        const auto uncertain = rewardErrorsByDelay(0.9);
        QVERIFY(uncertain.at(14) > 2 * uncertain.at(6));
    }

    void beliefTdSettlesOnItsFixedPointAtEveryStep() {
        for (const Micros dt : {10'000, 100'000, 500'000}) {
            Draft draft("1500A+", {}, {"td-belief"});
            setTimeStep(draft.project(), dt);
            const double scale = static_cast<double>(dt) / 100'000;
            const double gamma = std::pow(0.98, scale);
            const double rho = std::pow(0.98 * 0.9, scale);
            // A wait of 2 s, and 13 s in the state between trials, which is worth w. The last step
            // of the wait is worth its λ-return, 1 + carried·w, and the onset `early` times that.
            const double carried = gamma - rho * (1 - gamma) / (1 - rho);
            const double early = std::pow(gamma, 20 / scale - 1);
            // Weighted by its trace, that state's error at the onset offsets those before it.
            const double stepsBefore = 130 / scale - 1 - rho / (1 - rho);
            const double w =
                gamma * early / (1 + (1 - gamma) * stepsBefore - gamma * early * carried);
            const double prediction = 1 + carried * w;
            const Table trials = resultsOf(draft.project())->groups[0].trials;
            COMPARE_NEAR(trials["prediction"].back(), prediction, 0.01);
            COMPARE_NEAR(trials["cue_error"].back(), gamma * early * prediction - w, 0.01);
            QVERIFY(std::ranges::max(trials["prediction"]) < prediction + 0.01);
        }
    }

    void beliefFollowsBayesRule() {
        // Of 4 cues in 40 steps, one is rewarded after 2 steps, one after 3, and two never.
        const GroupResults results = StepDesign()
                                         .add(1, 10, {{"A", 1}, {"US", 3}})
                                         .add(1, 10, {{"A", 1}, {"US", 4}})
                                         .add(2, 10, {{"A", 1}})
                                         .run("td-belief");
        const double quiet = 1 - 4.0 / 35;
        const std::vector<double> expected{0, 0.5, 0.5 / (0.5 + 0.5 * quiet),
                                           0.25 / (0.25 + 0.5 * quiet * quiet), 0};
        for (std::size_t k = 0; k < expected.size(); ++k)
            COMPARE_NEAR(traceOf(results, 4, "belief")[k], expected[k], 1e-12);
    }

    void scaledDipsLeaveAMeanResponseAtTheReward() {
        // Niv, Duff and Dayan 2005: p(1 − p)(1 − d).
        const GroupResults results =
            runDesign("40000A+25%", "td gamma=1 lambda=0 alpha=0.05 negative_scale=0.2");
        COMPARE_NEAR(meanOf(results.trials["outcome_dopamine"].subspan(1000)), 0.25 * 0.75 * 0.8,
                     0.01);
        COMPARE_NEAR(meanOf(results.trials["outcome_error"].subspan(1000)), 0, 0.01);
    }

    void theSensorIsADifferenceOfExponentialsThatPeaksAtOne() {
        // The reward is at 3 s. The first curve peaks at ln 4 × 0.16 / 0.6 s after it.
        const auto difference = [](double t) { return std::exp(-t / 0.8) - std::exp(-t / 0.2); };
        const std::map<QString, std::function<double(double)>> curves{
            {"sensor_rise=0.2 sensor_decay=0.8",
             [&](double t) { return difference(t) / difference(std::log(4) * 0.16 / 0.6); }},
            {"sensor_rise=0.5 sensor_decay=0.5",
             [](double t) { return t / 0.5 * std::exp(1 - t / 0.5); }},
            {"sensor_decay=0.5", [](double t) { return std::exp(-t / 0.5); }}};
        for (const auto& [settings, curve] : curves) {
            const auto signal = traceOf(runDesign("A+", "td " + settings), 1, "dopamine");
            for (int k = 0; k < std::ssize(signal); ++k)
                COMPARE_NEAR(signal[k], k < 30 ? 0 : curve(0.1 * (k - 30)), 1e-12);
        }
    }
};

CUEBOOK_SUITE(ClosedFormsTest)

} // namespace cuebook

#include "closed_forms_test.moc"
