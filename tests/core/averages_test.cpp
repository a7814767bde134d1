#include "core/api/analyses.h"
#include "core/api/figures.h"
#include "core/import/data/data_table.h"
#include "core/plot/chart_plot.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace cuebook {

class AveragesTest : public QObject {
    Q_OBJECT

    static double valueAt(const Series& series, double x,
                          const std::vector<double> Series::*column = &Series::y) {
        return (series.*column).at(std::ranges::lower_bound(series.x, x - 1e-9) - series.x.begin());
    }

    /// Three rats with two sessions of three trials. A sample is 100 × rat + 10 × session + its
    /// time, and the third rat lacks the first two trials of each session.
    static Draft withSamples() {
        Draft draft("2*(3A+)", {}, {"td"});
        QString table = "rat,session,trial,time,observed\n";
        for (int i = 0; i < 3 * 2 * 3 * 50; ++i)
            if (const int rat = i / 300 + 1, session = i / 150 % 2 + 1, trial = i / 50 % 3 + 1;
                rat < 3 || trial == 3)
                table += fill("r%1,%2,%3,%4,%5\n", rat, session, trial, (i % 50) / 10.0,
                              100 * rat + 10 * session + (i % 50) / 10.0);
        addData(draft.project(), readData(table.toUtf8(), "d", {}));
        return draft;
    }

private Q_SLOTS:
    void aLoneSubjectsErrorIsOverTrialsAndNotSamples() {
        Draft draft = withSamples();
        // Its windows in the two sessions differ by 10, and within a session not at all.
        const Plot plot = plotIn(
            draft, {.kind = ChartKind::Observed, .dataSubject = "r1", .view = DataView::Bars});
        COMPARE_NEAR(plot.series.at(0).error.at(0), std::sqrt(6 * 25.0 / 5 / 6), 1e-9);
    }

    void aSessionsValueNeedsAllItsTrialsInTheSpan() {
        Draft draft("3*(4A+)", {}, {"rw"});
        addData(draft.project(), readData("session,observed\n1,10\n2,20\n3,30\n", "d", {}));
        const Plot plot = plotIn(draft, {.kind = ChartKind::Observed, .span = {4, 9}});
        QCOMPARE(plot.series.at(0).y, std::vector{20.0});
    }

    void dataAlignAsModelsDoOnTrialsThatLackTheCue() {
        Draft draft("A+/B+", {}, {"td"});
        draft.stimulus("B").usual = Draft::timing(2, 1);
        QString table = "trial_type,time,observed\n";
        for (int i = 0; i < 80; ++i)
            table += fill("%1,%2,%3\n", QString(i < 40 ? "A+" : "B+"), (i % 40) / 10.0,
                          i % 40 == 30 ? 1 : 0);
        addData(draft.project(), readData(table.toUtf8(), "d", {}));
        const Plot plot =
            plotIn(draft, {.kind = ChartKind::Observed, .alignOn = draft.stimulus("A").id});
        QVERIFY(valueAt(plot.series.at(0), 2) == 1 && valueAt(plot.series.at(1), 2) == 1);
    }

    void aModelsTraceIsTheMeanOfTheChosenTrials() {
        // The error at the outcome on trial n is 0.8^(n − 1), and phases do not part a type's
        // trials.
        const Plot plot =
            plotIn(Draft("3A+/3B- | 3A+", {}, {"rw"}),
                   {.kind = ChartKind::Error, .trials = TrialChoice::Mean, .span = {5, 8}});
        QCOMPARE(plot.series.size(), 2U);
        COMPARE_NEAR(valueAt(plot.series[0], 3), (0.64 + 0.512 + 0.4096) / 3, 1e-12);
        const Plot late =
            plotIn(Draft("3A+/3B- | 3A+", {}, {"rw"}),
                   {.kind = ChartKind::Error, .trials = TrialChoice::Mean, .span = {7, 0}});
        QCOMPARE(late.series.size(), 1U);
    }

    void deliveredAndOmittedAreAveragedApartAndThenOverSubjects() {
        Draft draft("40A+50%", {}, {"rw"});
        draft.set(0, "alpha", 0.0);
        draft.protocol().subjects = 5;
        const Plot plot = plotIn(draft, {.kind = ChartKind::Error,
                                         .trials = TrialChoice::Mean,
                                         .splitByDelivery = true,
                                         .alignOn = draft.stimulus("US").id});
        QCOMPARE(valueAt(plot.series.at(0), 0), 1.0);
        QCOMPARE(valueAt(plot.series.at(1), 0), 0.0);
        QCOMPARE(valueAt(plot.series[0], 0, &Series::error), 0.0);
    }

    void dataAreAlignedAndEachSubjectCountsOnce() {
        Draft draft = withSamples();
        Chart chart{
            .kind = ChartKind::Observed, .alignOn = draft.stimulus("US").id, .span = {2, 2, true}};
        const Plot trace = plotIn(draft, chart);
        COMPARE_NEAR(valueAt(trace.series.at(0), 0), 223, 1e-9);
        COMPARE_NEAR(valueAt(trace.series[0], 0, &Series::error), 100 / std::sqrt(3), 1e-9);

        chart = {.kind = ChartKind::Observed,
                 .unit = CurveUnit::Session,
                 .view = DataView::Curve,
                 .window = 0.5};
        const Plot curves = plotIn(draft, chart);
        QVERIFY(curves.series.at(1).isPoints());
        COMPARE_NEAR(curves.series[0].y.at(0), 211.2, 1e-9); // From 1 to 1.4 s.
        COMPARE_NEAR(curves.series[1].y.at(1), 223.2, 1e-9);

        const Plot map = plotIn(
            draft, {.kind = ChartKind::Observed, .dataSubject = "r3", .view = DataView::HeatMap});
        QCOMPARE(map.heatMap->rows.size(), 2U);
        COMPARE_NEAR(map.heatMap->rows[1].cells[25], 322.5, 1e-9);
    }

    void aContrastIsPairedWithinSubjects() {
        Draft draft("4A+/2B+ | A?/B?", {}, {"rw"});
        const DataSetId data =
            addData(draft.project(), readData("rat,trial_type,observed\n1,A?,10\n1,B?,9\n2,A?,"
                                              "30\n2,B?,28\n3,A?,50\n3,B?,47\n",
                                              "d", {}))
                .id;
        const TrialTypeId less = draft.type("B?").id;
        const Plot test = plotIn(
            draft, {.kind = ChartKind::TestBars, .data = data, .withSubjects = true, .less = less});
        QCOMPARE(test.x.categories, QStringList{"A − B"});
        COMPARE_NEAR(test.series.at(0).y.at(0), 0.64 - 0.4096, 1e-12);
        for (const Series& bars :
             {test.series.at(1),
              plotIn(draft, {.kind = ChartKind::Observed, .less = less}).series.at(0)}) {
            COMPARE_NEAR(bars.y.at(0), 2, 1e-12);
            COMPARE_NEAR(bars.error.at(0), 1 / std::sqrt(3), 1e-12);
            QVERIFY((bars.subjects ==
                     std::vector<SubjectPoint>{{0, "1", 1}, {0, "2", 2}, {0, "3", 3}}));
        }
    }

    void anAbsentCueIsFollowedAndGraphed() {
        Draft draft("AB+ | 3A+", {}, {"rw"});
        const Series absent = plotIn(draft, {ChartKind::CueStrength}).series.at(1);
        QCOMPARE(absent.x, (std::vector<double>{1, 2, 3, 4}));
        QCOMPARE(absent.y, std::vector<double>(4, 0.2));
        const AssociationGraph graph = plotIn(draft, {ChartKind::Associations}).graph.value();
        QCOMPARE(graph.nodes.at(graph.links.at(0).to).label, "US");
        COMPARE_NEAR(graph.links[0].strength, 1 - std::pow(0.8, 4), 1e-12);
    }

    void aFitsChartsOutlastChangesToItsModels() {
        Draft draft("6A+", {}, {"rw", "kalman"});
        QString table = "rat,trial,observed\n";
        for (int i = 0; i < 18; ++i)
            table += fill("%1,%2,%3\n", i / 6 + 1, i % 6 + 1,
                          1 - std::pow(0.7 - 0.1 * std::floor(i / 6.0), i % 6));
        const DataSetId data = addData(draft.project(), readData(table.toUtf8(), "d", {})).id;
        const AnalysisId fit = addAnalysis(draft.project(), {.kind = Analysis::Kind::Fit,
                                                             .free = {{draft.model(0), "alpha"}},
                                                             .data = data,
                                                             .perSubject = true})
                                   .id;
        const Chart fitted{.kind = ChartKind::Predicted, .fit = fit};
        const PanelId panel = draft.panel(fitted).id;
        Progress progress;
        api::runAwaitedFits(draft.project(), progress);
        api::splitPanel(draft.project(), draft.figure().id, panel, SplitBy::Model);
        QCOMPARE(draft.figure().panels.size(), 2U);
        const Series rates = plotIn(draft, {ChartKind::Estimates}).series.at(0);
        COMPARE_NEAR(rates.y.at(0), 0.4, 1e-4);
        COMPARE_NEAR(rates.intervals.at(0).high, 0.4 + 4.30265 * 0.1 / std::sqrt(3), 1e-3);
        COMPARE_NEAR(rates.subjects.at(2).value, 0.5, 1e-4);
        VERIFY_CONTAINS(plotIn(draft, {.kind = ChartKind::Comparison, .model = draft.model(0)})
                            .x.categories.at(0),
                        "better in 0 of 3");

        draft.project().models.erase(draft.project().models.begin());
        COMPARE_NEAR(plotIn(draft, draft.figure().panels[0].chart).series.at(0).y.at(1), 0.4, 1e-4);
        draft.typeInto(0, 0, "7A+");
        VERIFY_CONTAINS(plotIn(draft, fitted).message, "Run the fit again");
    }
};

CUEBOOK_SUITE(AveragesTest)

} // namespace cuebook

#include "averages_test.moc"
