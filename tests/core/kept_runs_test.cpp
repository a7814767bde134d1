#include "core/api/files.h"
#include "core/plot/chart_plot.h"
#include "core/plot/palette.h"
#include "core/project/kept_runs.h"
#include "core/protocol/design/editing.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace cuebook {

class KeptRunsTest : public QObject {
    Q_OBJECT

    /// Kept at alpha 0.2, and then changed to 0.5 with a later reward.
    static Draft keptAndChanged() {
        Draft draft("10A+", {"Training"}, {"rw"});
        keepRun(draft.project(), withResults({draft.project()}).results, "2027-01-02T10:00:00Z");
        draft.set(0, "alpha", 0.5);
        draft.stimulus("US").usual = Draft::timing(4, 0);
        return draft;
    }

    static Plot shown(Draft draft, Chart chart) {
        chart.kept = draft.project().keptRuns[0].id;
        draft.chart(chart);
        const Workspace workspace = withResults(draft.finish());
        return plotOf(workspace.project, workspace.results, chart);
    }

private Q_SLOTS:
    void anOverlayShowsThenAndNow() {
        const Plot plot = shown(keptAndChanged(), {ChartKind::LearningCurve});
        QCOMPARE(plot.series.size(), 2U);
        COMPARE_NEAR(plot.series[0].y[5], 1 - std::pow(0.5, 5), 1e-12);
        COMPARE_NEAR(plot.series[1].y[5], 1 - std::pow(0.8, 5), 1e-12);
        VERIFY_CONTAINS(plot.series[1].name, "Run 1");
    }

    void differencesAreListedAndRestoringRemovesThem() {
        Project project = keptAndChanged().project();
        const auto kept = project.keptRuns[0].frozen;
        QCOMPARE(differences(*kept, project),
                 (QStringList{"Onset of US in A+: 3 s → 4 s",
                              "Learning rate α in Rescorla-Wagner: 0.2 → 0.5"}));
        restoreRun(project, *kept);
        QCOMPARE(differences(*kept, project), QStringList());
        QVERIFY(sameNumbers(*resultsOf(project), *kept->results.all[0]));
    }

    void otherViewsComeFromItsOwnInputsAndSayIfTheRuleNowDisagrees() {
        Draft draft = keptAndChanged();
        const Chart split{
            .kind = ChartKind::LearningCurve, .splitByDelivery = true, .keptOnly = true};
        const Plot agreeing = shown(draft, split);
        QCOMPARE(agreeing.message, "");
        COMPARE_NEAR(agreeing.series.at(0).y[5], 1 - std::pow(0.8, 5), 1e-12);

        // As if an older version had got other numbers from the same inputs.
        auto older = std::make_shared<KeptRun::Frozen>(*draft.project().keptRuns[0].frozen);
        older->results.all[0] = std::make_shared<Results>(
            Results{older->results.all[0]->inputs, resultsOf(draft.project())->groups});
        draft.project().keptRuns[0].frozen = older;
        VERIFY_CONTAINS(shown(draft, split).message, "other numbers than were kept");
        COMPARE_NEAR(
            shown(draft, {.kind = ChartKind::LearningCurve, .keptOnly = true}).series.at(0).y[5],
            1 - std::pow(0.5, 5), 1e-12);
    }

    void itsTestPhaseIsKnownByIdAndNotByPosition() {
        Draft draft("4A+ | 2A- | A?", {}, {"rw"});
        keepRun(draft.project(), withResults({draft.project()}).results, "2027-01-02T10:00:00Z");
        removePhase(draft.protocol(), 1);
        const Plot plot = shown(draft, {ChartKind::TestBars});
        QCOMPARE(plot.series.size(), 2U);
        COMPARE_NEAR(plot.series[0].y.at(0), 1 - std::pow(0.8, 4), 1e-12);
        COMPARE_NEAR(plot.series[1].y.at(0), (1 - std::pow(0.8, 4)) * 0.8 * 0.8, 1e-12);
    }

    void dataThatNameALaterGroupAreLeftOutOfItsCharts() {
        const Workspace workspace =
            withResults(api::open(dataPath("faults/kept-data-chart.cuebook")).workspace);
        const KeptRunId kept = workspace.project.keptRuns.at(0).id;
        const Plot plot = plotOf(workspace.project, workspace.results,
                                 {.kind = ChartKind::Predicted, .kept = kept, .keptOnly = true});
        const QString later = keyOf(workspace.project.protocol.groups.back().id);
        QVERIFY(!plot.title.isEmpty());
        for (const Series& series : plot.series)
            QVERIFY(!series.keys[0].contains(later) || series.keys[1] == dataKey);
    }

    void thereMustBeSomethingToKeep() {
        Workspace empty = withResults({emptyProject()});
        VERIFY_CONTAINS(errorFrom([&] { keepRun(empty.project, empty.results, {}); }),
                        "no run to keep");
    }
};

CUEBOOK_SUITE(KeptRunsTest)

} // namespace cuebook

#include "kept_runs_test.moc"
