// The rules against closed forms.

#include "core/protocol/design/editing.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace cuebook {

class RulesTest : public QObject {
    Q_OBJECT

    static GroupResults run(Draft& draft, int model = 0) {
        return resultsOf(draft.finish().project, model)->groups.at(0);
    }

    /// Over the default 10 s, a trace of 1e-7 reaches the next trial, which closed forms leave out.
    static void isolateTrials(Draft& draft) {
        draft.cell(0, 0).interval = Quantity::fixed(100 * oneSecond);
    }

    /// P(Binomial(n, p) ≥ least).
    static double binomialTail(int n, double p, int least) {
        double tail = 0;
        for (int k = least; k <= n; ++k)
            tail += std::exp(std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1)) *
                    std::pow(p, k) * std::pow(1 - p, n - k);
        return tail;
    }

private Q_SLOTS:
    void valueRisesToTheRewardThatFollowsACue() {
        for (const double reward : {1.0, -0.6}) {
            Draft draft("1500A+", {}, {"td", "mc", "td1981", "rw"});
            draft.event("A+", "US").magnitude = Quantity::fixed(reward);
            isolateTrials(draft);
            // The cue is on from step 10, and the reward comes 20 steps later.
            for (int model = 0; model < 4; ++model) {
                const auto value = traceOf(run(draft, model), 0, "value");
                for (int step = 10; step < 30; ++step)
                    COMPARE_NEAR(value[step], reward * (model < 2 ? std::pow(0.98, 29 - step) : 1),
                                 1e-9);
            }
        }
    }

    void onlyRescorlaWagnerLearnsFromACueAfterTheReward() {
        Draft draft("300A+", {}, {"td", "mc", "td1981", "rw"});
        draft.stimulus("A").usual = Draft::timing(3.5, 1);
        isolateTrials(draft);
        for (int model = 0; model < 4; ++model)
            COMPARE_NEAR(traceOf(run(draft, model), 0, "value")[38], model == 3 ? 1 : 0, 1e-9);
    }

    void rescorlaWagnerApproachesTheRewardExponentially() {
        Draft draft("100A++", {}, {"rw"});
        draft.set(0, "alpha", 0.07);
        const GroupResults results = run(draft);
        for (int n = 1; n <= 100; ++n) {
            COMPARE_NEAR(results.cues["after"][n - 1], 2 * (1 - std::pow(0.93, n)), 1e-13);
            COMPARE_NEAR(results.trials["prediction"][n - 1], 2 * (1 - std::pow(0.93, n - 1)),
                         1e-13);
        }
    }

    void rescorlaWagnerSettlesRoundANoisyRewardsMean() {
        Draft draft("100A+", {}, {"rw"});
        draft.event("A+", "US").magnitude = Quantity::uniform(0, 2);
        draft.protocol().subjects = 4000;
        const GroupResults results = run(draft);
        // V's stationary variance is alpha / (2 − alpha) times the reward's, which is 1/3.
        const double sem = std::sqrt(0.2 / 1.8 / 3 / 4000);
        COMPARE_NEAR(results.trials["prediction"].back(), 1, 4 * sem);
        COMPARE_NEAR(results.trials["prediction_sem"].back(), sem, 0.05 * sem);
    }

    void tdZeroFollowsTheBinomialTail() {
        for (const Micros dt : {100'000, 250'000}) {
            Draft draft("41A+", {});
            setTimeStep(draft.project(), dt);
            draft.set(0, "alpha", 0.3);
            draft.set(0, "gamma", 0.9);
            draft.set(0, "lambda", 0.0);
            const GroupResults results = run(draft);
            const int reward = static_cast<int>(3 * oneSecond / dt);
            for (const int n : {1, 2, 7, 40})
                for (int k = 0; k < 2 * oneSecond / dt; ++k)
                    COMPARE_NEAR(traceOf(results, n + 1, "value")[reward - 1 - k],
                                 std::pow(0.9, k) * binomialTail(n, 0.3, k + 1), 1e-12);
        }
    }

    void aFinerStepChangesNoConclusion_data() {
        QTest::addColumn<QString>("features");
        QTest::addColumn<bool>("context");
        for (const char* features : {"csc", "presence", "microstimulus"})
            for (const bool context : {false, true})
                QTest::addRow("%s%s", features, context ? " in a context" : "")
                    << features << context;
    }

    void aFinerStepChangesNoConclusion() {
        QFETCH(QString, features);
        QFETCH(bool, context);
        for (const char* design : {"60A+ | 30A-", "30A+ | 30ABC+ | B?"}) {
            Draft draft(design, {});
            draft.set(0, "features", features);
            const StimulusId box = addStimulus(draft.protocol(), StimulusKind::Context).id;
            for (Cell& cell : draft.protocol().groups[0].cells)
                cell.context = context ? box : StimulusId();
            const GroupResults coarse = run(draft);
            setTimeStep(draft.project(), 10'000);
            const GroupResults fine = run(draft);
            QVERIFY(std::ranges::max(coarse.trials["prediction"]) > 0.3);
            for (std::size_t trial = 0; trial < coarse.trials.rows(); ++trial)
                COMPARE_NEAR(fine.trials["prediction"][trial], coarse.trials["prediction"][trial],
                             0.15);
        }
    }

    void changingTheStepConvertsParametersAndBack() {
        Draft draft("A+", {});
        draft.set(0, "features", "presence");
        const Model before = draft.project().models[0];
        setTimeStep(draft.project(), 20'000);
        const Model& model = draft.project().models[0];
        COMPARE_NEAR(model.number("gamma"), std::pow(0.98, 0.2), 1e-15);
        QCOMPARE(model.number("alpha"), 0.02);
        for (const Micros dt : {1000, 500'000, 100'000})
            setTimeStep(draft.project(), dt);
        QVERIFY(model == before);
    }

    void anOutcomesMagnitudeIsItsTotalAtAnyStep() {
        for (const Micros dt : {100'000, 20'000}) {
            Draft draft("A++", {});
            draft.stimulus("US").usual = Draft::timing(3, 0.5);
            setTimeStep(draft.project(), dt);
            COMPARE_NEAR(run(draft).trials["outcome_error"][0], 2, 1e-12);
        }
    }

    void fearHasAResponseAndASuppressionRatio() {
        Draft draft("3A+", {}, {"rw"});
        draft.event("A+", "US").magnitude = Quantity::fixed(-2);
        draft.set(0, "alpha", 0.5);
        const GroupResults results = run(draft);
        QCOMPARE(measureOf(results, "A++", "response"), (std::vector{0.0, 1.0, 1.5}));
        QCOMPARE(measureOf(results, "A++", "suppression"),
                 (std::vector{0.5, 0.5 / 1.5, 0.25 / 1.25}));
        draft.set(0, "valence", "appetitive");
        QCOMPARE(measureOf(run(draft), "A++", "response").back(), -1.5);
    }

    void aTrialLevelRuleShowsOnTheTimeAxis() {
        Draft draft("A>B+ | A>B-", {}, {"rw"});
        const GroupResults results = run(draft);
        std::vector<double> value(70);
        std::vector<double> error(70);
        std::fill(value.begin() + 10, value.begin() + 50, 0.2);
        error[50] = -0.4; // When the outcome came on the reinforced trial.
        QCOMPARE(traceOf(results, 2, "value"), value);
        QCOMPARE(traceOf(results, 2, "error"), error);
    }

    void aConfiguralCueSharesTheStrength() {
        Draft draft("200AB+", {}, {"rw"});
        draft.set(0, "configural", "on");
        const GroupResults results = run(draft);
        QCOMPARE(results.labels[static_cast<int>(results.cues["label"].back())], "(AB)");
        COMPARE_NEAR(results.cues["after"].back(), 1.0 / 3, 1e-12);
        COMPARE_NEAR(traceOf(results, 0, "value")[15], 1, 1e-12);
    }

    void backgroundOutcomesTrainTheContextAlone() {
        Draft draft("A- | A+", {}, {"rw"});
        const StimulusId box = addStimulus(draft.protocol(), StimulusKind::Context).id;
        draft.cell(0, 0).context = draft.cell(0, 1).context = box;
        draft.cell(0, 0).background = {draft.stimulus("US").id, 50, 0.7};
        const GroupResults results = run(draft);
        QCOMPARE(results.trials.rows(), 2U);
        QCOMPARE(results.trials["outcome"][0], 0.0);
        COMPARE_NEAR(results.trials["prediction"][1], 0.7, 1e-9);
    }

    void stimulationAddsToOrReplacesATrialsError() {
        Draft draft("A+", {}, {"rw"});
        addStimulus(draft.protocol(), StimulusKind::Stimulation, "L");
        draft.typeInto(0, 0, "AL+");
        draft.event("AL+", "L").magnitude = Quantity::fixed(-0.25);
        QCOMPARE(run(draft).trials["outcome_error"][0], 0.75);
        draft.stimulus("L").replacesError = true;
        QCOMPARE(run(draft).cues["after"][0], -0.05);
    }

    void aCuesStrengthIsItsMeanShareOfTheValue() {
        Draft draft("2000A+", {});
        isolateTrials(draft);
        COMPARE_NEAR(run(draft).cues["after"].back(), (1 - std::pow(0.98, 20)) / 0.02 / 20, 1e-9);
    }

    void theNarrowestOverrideInTimeWins() {
        Draft draft("A+ | B+ | C+ ; A+", {}, {"rw"});
        Model& model = draft.project().models[0];
        setOverride(model, {.key = "alpha", .value = 0.9, .trialType = draft.type("C+").id});
        setOverride(model, {.key = "alpha", .value = 0.5, .stimulus = draft.stimulus("A").id});
        setOverride(model, {.key = "alpha", .value = 0.6, .stimulus = draft.stimulus("B").id});
        setOverride(model, {.key = "alpha", .value = 0.1, .phase = draft.protocol().phases[1].id});
        setOverride(model, {.key = "alpha", .value = 0.3, .group = draft.group(1)});
        const SharedResults results = resultsOf(draft.finish().project);
        QVERIFY(std::ranges::equal(results->groups[0].cues["after"], std::vector{0.5, 0.1, 0.9}));
        QCOMPARE(results->groups[1].cues["after"][0], 0.3);
    }

    void divergenceNamesTheTrialAndLeavesOtherModels() {
        Draft draft("100ABC+", {}, {"rw", "td"});
        draft.set(0, "alpha", 1.0);
        const Workspace workspace = withResults(draft.finish());
        const Problems failures = failuresIn(workspace.project, workspace.results);
        QCOMPARE(failures.size(), 1U);
        // The prediction on trial n is 1 − (−2)^(n−1), so trials 2 and 3 overshoot in turn.
        QCOMPARE(failures[0].message,
                 "Rescorla-Wagner: the values diverged on trial 3. Lower alpha.");
        QVERIFY(workspace.results.find(draft.model(0), {})->groups.empty());
        QCOMPARE(workspace.results.find(draft.model(1), {})->groups[0].trials.rows(), 100U);
    }

    void aLongDelayOffersALongerTimescale() {
        Draft draft("A+", {});
        draft.protocol().usualLength = 30 * oneSecond;
        draft.stimulus("US").usual = Draft::timing(21, 0);
        const Problems problems = planRuns(draft.project(), Recording()).problems;
        QCOMPARE(problems.size(), 1U);
        QVERIFY(!problems[0].isError());
        COMPARE_NEAR(problems[0].offer->value, std::exp(-0.1 / 20), 1e-15);
    }
};

CUEBOOK_SUITE(RulesTest)

} // namespace cuebook

#include "rules_test.moc"
