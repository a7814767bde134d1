// The measures of responding, and the summaries of a phase that tests and sweeps show.

#include "core/analysis/matching.h"
#include "core/base/tally.h"
#include "core/export/methods.h"
#include "core/import/data/data_table.h"
#include "core/plot/chart_plot.h"
#include "core/protocol/design/editing.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace cuebook {

class MeasuresTest : public QObject {
    Q_OBJECT

    static Draft inContext(const QString& design, const QString& rule) {
        Draft draft(design, {}, {rule});
        const StimulusId context = addStimulus(draft.protocol(), StimulusKind::Context).id;
        for (Cell& cell : draft.protocol().groups[0].cells)
            cell.context = context;
        return draft;
    }

    static Plot plotIn(Draft draft, const Chart& chart) {
        draft.panel(chart);
        const Workspace workspace = withResults(draft.finish());
        return plotOf(workspace.project, workspace.results, chart);
    }

    static double meanOf(std::span<const double> values) {
        return std::accumulate(values.begin(), values.end(), 0.0) /
               static_cast<double>(values.size());
    }

private Q_SLOTS:
    void aResponseStopsWhenTheOutcomeIsDue() {
        const GroupResults results = resultsOf(inContext("20A+", "td").project())->groups[0];
        const std::vector<double> responses = measureOf(results, "A+", "response");
        QCOMPARE(responses[0], 0.0);
        QVERIFY(responses[19] > 0.4);
        const std::vector<double> steps = traceOf(results, 20, "response");
        QCOMPARE(responses[19], std::ranges::max(std::span(steps).first(30)));
    }

    void aCueThatFollowsItsOutcomeIsScoredToItsOwnEnd() {
        Draft draft("20A+ | 2A+", {});
        TrialType& backward = draft.variant("A+", "backward");
        backward.events[1].ownTiming = Draft::timing(0.5, 0);
        draft.cell(0, 1).entries[0].type = backward.id;
        QVERIFY(measureOf(resultsOf(draft.project())->groups[0], "backward", "response")[0] > 0.3);
    }

    void theCuesMeanIsCountedOnFromTheBaseline() {
        const GroupResults results = resultsOf(inContext("30A+ / 30+", "td").project())->groups[0];
        const std::vector<double> value = traceOf(results, 59, "value");
        const double baseline = meanOf(std::span(value).first(10));
        std::vector<double> response;
        for (int k = 10; k < 30; ++k)
            response.push_back(0.9 * (k == 10 ? baseline : response.back()) + 0.1 * value[k]);
        QVERIFY(baseline > 0.01);
        COMPARE_NEAR(results.trials["baseline_response"][58], baseline, 1e-12);
        COMPARE_NEAR(results.trials["cue_response"][58], meanOf(response), 1e-12);
        COMPARE_NEAR(results.trials["elevation"][58], meanOf(response) - baseline, 1e-12);
    }

    void aContextCannotFlattenSuppression() {
        const GroupResults results =
            resultsOf(inContext("40A+ / 40B-", "td-average").project())->groups[0];
        QVERIFY(measureOf(results, "A+", "suppression").back() < 0.3);
        QVERIFY(measureOf(results, "B-", "suppression").back() > 0.45);
    }

    void aBriefEarlyCueSuppressesInAContextOfHighValue() {
        Draft draft = inContext("100A+", "td-average");
        draft.stimulus("A").usual = Draft::timing(0.5, 1);
        draft.stimulus("US").usual = Draft::timing(1.5, 0);
        const Table trials = resultsOf(draft.project())->groups[0].trials;
        QVERIFY(trials["baseline_response"][99] > 1);
        QVERIFY(trials["elevation"][99] > 0.3);
        QVERIFY(trials["suppression"][99] < 0.35);
    }

    void suppressionWithinATrialIsOnWhatTheCueAdds() {
        const SharedResults results = resultsOf(inContext("30A+ / 30+", "td").project());
        const std::vector<double> value = traceOf(results->groups[0], 59, "value");
        const double baseline = meanOf(std::span(value).first(10));
        double added = 0;
        for (int k = 0; k <= 15; ++k)
            added = 0.9 * added + 0.1 * (value[k] - baseline);
        DataSet data{.measure = "suppression",
                     .timed = true,
                     .subjects = {QString()},
                     .groups = {{}},
                     .phases = {{}},
                     .types = {{}}};
        data.observations = {std::make_shared<const std::vector<Observation>>(
            std::vector<Observation>{{.number = 59, .time = 1'500'000}})};
        QVERIFY(added > 0.05);
        COMPARE_NEAR(Matching(data, *results).predictions(*results).at(0),
                     (1 - added) / (2 - added), 1e-12);
    }

    void aNetworksContextSharesWithTheCueAndDoesNotBlockIt() {
        const Table trials =
            resultsOf(inContext("100A+", "rw-network").project())->groups[0].trials;
        COMPARE_NEAR(trials["elevation"][99], 0.5, 1e-9);
    }

    void aTrialLevelBaselineIsTheResponseToTheContext() {
        Draft draft = inContext("3A+ | B?", "rw");
        draft.set(0, "context_salience", 1.0);
        const GroupResults results = resultsOf(draft.project())->groups[0];
        const double each = (1 - std::pow(0.6, 3)) / 2; // A and the context share what is learned.
        COMPARE_NEAR(results.trials["baseline_response"][3], each, 1e-12);
        COMPARE_NEAR(results.trials["elevation"][3], 0, 1e-12);
        COMPARE_NEAR(results.trials["suppression"][3], 0.5, 1e-12);
    }

    void anInhibitoryContextInventsNoResponse() {
        // X + A = X + B = 0 and X + A + B = 1 leave the context X at −1.
        Draft draft = inContext("500A- / 500B- / 500AB+ | A?", "rw");
        draft.set(0, "context_salience", 1.0);
        const GroupResults results = resultsOf(draft.project())->groups[0];
        COMPARE_NEAR(results.trials["baseline_response"][1500], 0, 1e-12);
        COMPARE_NEAR(results.trials["elevation"][1500], 0, 1e-3);
    }

    void theComparatorsContextIsNotTakenOffTwice() {
        const GroupResults results =
            resultsOf(inContext("100A+", "comparator").project())->groups[0];
        QVERIFY(results.trials["response"][99] > 0.3);
        QCOMPARE(results.trials["elevation"][99], results.trials["response"][99]);
    }

    void aCueAtTheTrialsStartHasTheContextAsItsBaseline() {
        Draft draft = inContext("30+ | B?", "td");
        draft.stimulus("B").usual = Draft::timing(0, 2);
        const GroupResults results = resultsOf(draft.project())->groups[0];
        QVERIFY(results.trials["baseline_response"][30] > 0.05);
        COMPARE_NEAR(results.trials["elevation"][30], 0, 1e-12);
    }

    void theTestChartShowsTheMeanOrTheChosenTrial() {
        Draft draft("30A+ | 4A-", {}, {"rw"});
        const double start = 1 - std::pow(0.8, 30);
        const Plot mean = plotIn(draft, {ChartKind::TestBars});
        COMPARE_NEAR(mean.series.at(0).y.at(0), start * (1 + 0.8 + 0.64 + 0.512) / 4, 1e-12);
        QCOMPARE(mean.x.title.plain(), "Phase 2 (mean of trials)");
        COMPARE_NEAR(plotIn(draft, {.kind = ChartKind::TestBars, .summary = TrialSummary::First})
                         .series.at(0)
                         .y.at(0),
                     start, 1e-12);
        COMPARE_NEAR(plotIn(draft, {.kind = ChartKind::TestBars, .summary = TrialSummary::Last})
                         .series.at(0)
                         .y.at(0),
                     start * 0.512, 1e-12);
        draft.panel({ChartKind::TestBars});
        VERIFY_CONTAINS(methodsText(draft.project(), draft.figure()),
                        "the mean of each type's trials");
    }

    void theErrorOfATestMeanIsOverSubjects() {
        Draft draft("8A+50%", {}, {"rw"});
        draft.protocol().subjects = 5;
        Tally subjects;
        for (int subject = 1; subject <= 5; ++subject)
            subjects.add(meanOf(resultsOf(draft.project(), 0, {.subject = subject})
                                    ->groups[0]
                                    .trials["prediction"]));
        const Series bar = plotIn(draft, {ChartKind::TestBars}).series.at(0);
        COMPARE_NEAR(bar.y.at(0), subjects.mean, 1e-12);
        COMPARE_NEAR(bar.error.at(0), subjects.standardError(), 1e-12);
    }

    void dataBesideATestAreSummarisedAlike() {
        Draft draft("3A+", {}, {"rw"});
        const DataSetId data =
            addData(
                draft.project(),
                readData("subject,trial,observed\na,1,0\na,2,1\na,3,5\nb,1,2\nb,3,6\n", "d", {}))
                .id;
        const auto barOf = [&](TrialSummary summary) {
            return plotIn(draft, {.kind = ChartKind::TestBars, .data = data, .summary = summary})
                .series.at(1);
        };
        COMPARE_NEAR(barOf(TrialSummary::Mean).y.at(0), 3, 1e-12); // Of 2 and 4.
        COMPARE_NEAR(barOf(TrialSummary::Mean).error.at(0), 1, 1e-12);
        COMPARE_NEAR(barOf(TrialSummary::First).y.at(0), 1, 1e-12);
        COMPARE_NEAR(barOf(TrialSummary::Last).y.at(0), 5.5, 1e-12);
    }

    void aSweepReadsTheLastTrialUnlessToldOtherwise() {
        const auto swept = [](const QString& options) {
            return PlainCsv(
                       runCuebook(("sweep --design 3A+ --model rw --vary alpha=0.5:0.5:1" + options)
                                      .split(u' '))
                           .out)
                .numbers("prediction")
                .at(0);
        };
        COMPARE_NEAR(swept({}), 0.75, 1e-12);
        COMPARE_NEAR(swept(" --summary first"), 0, 1e-12);
        COMPARE_NEAR(swept(" --summary mean"), (0.5 + 0.75) / 3, 1e-12);
    }

    void chartsDefaultToTheMeasureOfTheTheory() {
        for (const auto& [rule, title] :
             {std::pair("rw", "Prediction"), std::pair("comparator", "Response"),
              std::pair("heidi", "Response")})
            for (const ChartKind kind : {ChartKind::LearningCurve, ChartKind::TestBars})
                QCOMPARE(plotIn(Draft("4A+", {}, {rule}), {kind}).y.title.plain(), title);
    }

    void aTraceShowsEachTypeAndMagnifiesNoRemnant() {
        const Draft draft("40A+ / 40B-", {});
        QCOMPARE(plotIn(draft, {ChartKind::Error}).series.size(), 2U);
        QVERIFY(plotIn(draft, {.kind = ChartKind::Error, .trials = TrialChoice::One}).y.high >=
                1e-3);
    }
};

CUEBOOK_SUITE(MeasuresTest)

} // namespace cuebook

#include "measures_test.moc"
