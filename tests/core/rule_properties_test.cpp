// What a user who changes nothing may rely on, under every rule.

#include "core/protocol/design/editing.h"
#include "tests/support/runs.h"
#include "tests/support/step_design.h"
#include "tests/support/suite.h"

namespace cuebook {

class RulePropertiesTest : public QObject {
    Q_OBJECT

    static Project designed(const QString& design, const QString& options, bool context = false) {
        Draft draft(design, {}, {});
        const StimulusId box = addStimulus(draft.protocol(), StimulusKind::Context).id;
        for (Group& group : draft.protocol().groups)
            for (Cell& cell : group.cells)
                cell.context = context ? box : StimulusId();
        addModel(draft.project(), options);
        return draft.project();
    }

    static GroupResults firstGroup(const Project& project) {
        return resultsOf(project)->groups.at(0);
    }

    static void setOutcomes(Project& project, const QString& ofType, const Quantity& magnitude) {
        for (TrialType& type : project.protocol.trialTypes)
            for (Event& event : type.events)
                if (type.name == ofType &&
                    project.protocol.stimulus(event.stimulus).kind == StimulusKind::Outcome)
                    event.magnitude = magnitude;
    }

    static void compareFirst(std::size_t count, const Project& a, const Project& b) {
        const Table ours = firstGroup(a).trials;
        const Table theirs = firstGroup(b).trials;
        QVERIFY(ours["prediction"][count - 1] != 0);
        for (const char* measure : {"prediction", "outcome_error"})
            for (std::size_t row = 0; row < count; ++row)
                COMPARE_NEAR(ours[measure][row], theirs[measure][row], 1e-12);
    }

    static bool stops(const Project& project) { return resultsOf(project)->groups.empty(); }

    static void addRules() {
        QTest::addColumn<QString>("rule");
        for (const Rule& rule : allRules())
            QTest::newRow(qPrintable(rule.id)) << rule.id;
    }

private Q_SLOTS:
    void aRewardedCueGainsAResponseFromNone_data() { addRules(); }
    void aRewardedCueGainsAResponseFromNone() {
        QFETCH(QString, rule);
        for (const bool context : {false, true}) {
            for (const QString& cues : QStringList{"A", "AB", "ABC"}) {
                const GroupResults alone = firstGroup(designed("60" + cues + "+", rule, context));
                QCOMPARE(alone.trials["response"][0], 0.0);
                QVERIFY2(alone.trials["response"].back() > 0.1, qPrintable(cues));
                const GroupResults both =
                    firstGroup(designed("rand / 60" + cues + "+ / 60D-", rule, context));
                QVERIFY2(measureOf(both, cues + "+", "response").back() >
                             std::max(0.0, measureOf(both, "D-", "response").back()) + 0.05,
                         qPrintable(cues));
            }
        }
    }

    void aPreExposedCueGainsAResponseToo_data() { addRules(); }
    void aPreExposedCueGainsAResponseToo() {
        QFETCH(QString, rule);
        const Table trials = firstGroup(designed("40A- | 40A+", rule)).trials;
        QVERIFY(std::ranges::min(trials["prediction"]) > -0.02);
        QVERIFY(trials["response"].back() > 0.05);
    }

    void aLargeCompoundRespondsOrItsModelStops_data() { addRules(); }
    void aLargeCompoundRespondsOrItsModelStops() {
        QFETCH(QString, rule);
        for (const QString& cues : QStringList{"ABCD", "ABCDEF", "ABCDEFGH"})
            if (const Project project = designed("60" + cues + "+", rule); !stops(project))
                QVERIFY2(firstGroup(project).trials["response"].back() > 0.05, qPrintable(cues));
    }

    void laterTrialsChangeNoPrediction_data() { addRules(); }
    void laterTrialsChangeNoPrediction() {
        QFETCH(QString, rule);
        const Project brief = designed("3A- | 20A+ | 5A-", rule);
        compareFirst(28, brief, designed("3A- | 20A+ | 200A-", rule));
        compareFirst(28, brief, designed("3A- | 20A+ | seq / 5A- / 9A++ | 9A++", rule));
    }

    void otherGroupsChangeNoPrediction_data() { addRules(); }
    void otherGroupsChangeNoPrediction() {
        QFETCH(QString, rule);
        for (const double outcome : {1.0, -1.0}) {
            Project alone = designed("G: 20A+", rule);
            Project beside = designed("G: 20A+ ; H: 20B++ / 5ABC-", rule);
            setOutcomes(alone, "A+", Quantity::fixed(outcome));
            setOutcomes(beside, "A+", Quantity::fixed(outcome));
            compareFirst(20, alone, beside);
        }
    }

    void responsesAgreeAcrossTimeStepsOrTheUserIsTold_data() { addRules(); }
    void responsesAgreeAcrossTimeStepsOrTheUserIsTold() {
        QFETCH(QString, rule);
        std::vector<double> responses;
        for (const Micros dt : {10'000, 100'000, 500'000}) {
            Project project = designed("50A+", rule);
            setTimeStep(project, dt);
            QCOMPARE(!planRuns(project, Recording()).problems.empty(),
                     rule == u"td1981" && dt != 100'000);
            responses.push_back(firstGroup(project).trials["response"].back());
        }
        if (rule != u"td1981")
            QVERIFY(std::ranges::max(responses) - std::ranges::min(responses) < 0.2);
    }

    void randomOutcomesAreNoOscillation_data() { addRules(); }
    void randomOutcomesAreNoOscillation() {
        QFETCH(QString, rule);
        for (const double least : {0.0, requireRule(rule).traits.knowsOnlySizes ? 0.5 : -1.0}) {
            Project project = designed("rand / 100A+ / 100ABC+50% / 50AB-", rule, true);
            setOutcomes(project, "A+", Quantity::uniform(least, 1));
            QVERIFY(!stops(project));
        }
    }

    void aRateJustUnderTwoIsStable() {
        for (const char* options : {"rw alpha=0.95", "td alpha=0.55 lambda=0"}) {
            Project project = designed("rand / 2000AB+ / 200A+50%", options);
            setOutcomes(project, "AB+", Quantity::uniform(-1, 1));
            QVERIFY2(!stops(project), options);
        }
    }

    void growingOscillationStopsTheModel() {
        // Eleven cues at 0.2, or three at 0.75, leave −1.2 or −1.25 times the error.
        for (const char* design : {"3ABCDEFGHIJK+", "50ABCDEFGHIJK+50%", "9ABCDEFGHIJK+ / 9L-"})
            QVERIFY2(stops(designed(design, "rw")), design);
        QVERIFY(!stops(designed("50ABCDEFGHIJ+", "rw")));
        for (const char* design : {"5ABC+", "30ABC+50%", "25ABC+ / 25D-"})
            QVERIFY2(stops(designed(design, "td alpha=0.75 lambda=0")), design);
        Project large = designed("6A+", "le-pelley");
        setOutcomes(large, "A+", Quantity::fixed(10));
        QVERIFY(stops(large));
    }

    void aComparatorsInhibitorSubtracts() {
        const auto test = [](const QString& design, const char* probe) {
            return measureOf(runDesign(design + " | " + probe, "comparator"), probe, "response")[0];
        };
        QVERIFY(test("40A+ / 40AX- / 40B+", "BX?") < test("40A+ / 40AX- / 40B+", "BY?") - 0.1);
        QVERIFY(test("10AB- | 10A+", "B?") > test("10AB- | 10C+", "B?") + 0.1);
    }

    void anccrsValueRisesFromZero() {
        const Table trials = runDesign("100A+", "anccr").trials;
        QVERIFY(std::ranges::min(trials["prediction"]) >= 0);
        QVERIFY(std::ranges::min(trials["outcome_error"]) >= 0);
    }

    void anccrsNewRewardedCueIsPositiveAtAnyInterval() {
        for (const Micros seconds : {3, 10, 30, 60, 120}) {
            Project project = designed("100C+ | 10AB+ | B?", "anccr");
            for (Cell& cell : project.protocol.groups[0].cells)
                cell.interval = Quantity::fixed(seconds * oneSecond);
            const Table trials = firstGroup(project).trials;
            QVERIFY(std::ranges::min(trials["prediction"]) >= 0);
            QVERIFY(trials["prediction"].back() > 0.1);
        }
    }

    void everyQuantileOfACertainRewardIsThatReward() {
        const Table trials = runDesign("300A+", "td-distributional code=quantile").trials;
        for (const char* tau : {"0.1", "0.3", "0.5", "0.7", "0.9"})
            COMPARE_NEAR(trials[std::string("reversal_point:") + tau].back(), 1, 0.02);
    }

    void suttonBarto1981HoldsAnInstantOutcomeOn() {
        const GroupResults results = runDesign("200A+", "sb1981");
        COMPARE_NEAR(ofCue(results, "A").back(), 0.6 * (1 - std::pow(0.9, 20)), 1e-4);
    }
};

CUEBOOK_SUITE(RulePropertiesTest)

} // namespace cuebook

#include "rule_properties_test.moc"
