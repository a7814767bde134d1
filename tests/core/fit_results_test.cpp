#include "core/analysis/comparison.h"
#include "core/api/analyses.h"
#include "core/examples/examples.h"
#include "core/export/methods.h"
#include "core/export/summary_tables.h"
#include "core/import/data/data_table.h"
#include "core/plot/chart_plot.h"
#include "core/plot/chart_runs.h"
#include "core/project/trace_cutting.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace cuebook {

class FitResultsTest : public QObject {
    Q_OBJECT

    static constexpr std::array rates{0.1, 0.2, 0.3, 0.4};

    /// Four rats, each on Rescorla and Wagner's curve for its own rate, fitted one by one.
    static const Analysis& fitRats(Project& project, int count = 4) {
        QString table = "subject,trial,observed\n";
        for (int rat = 0; rat < count; ++rat)
            for (int trial = 1; trial <= 20; ++trial)
                table += fill("r%1,%2,%3\n", rat + 1, trial,
                              5 - 5 * std::pow(1 - rates.at(rat), trial - 1));
        DataSet& data = addData(project, readData(table.toUtf8(), "rats", {}));
        data.measure = "prediction";
        Progress progress;
        return addAnalysis(project, api::runAnalysis(project,
                                                     {.kind = Analysis::Kind::Fit,
                                                      .free = {{project.models[0].id, "alpha"}},
                                                      .data = data.id,
                                                      .perSubject = true},
                                                     progress));
    }

    static Plot plotted(const Project& project, const Chart& chart) {
        Progress progress;
        return plotOf(project, completeRuns(planRuns(project, ChartView()), {}, progress), chart);
    }

    static ModelFit scored(int model, int numbers, const std::vector<double>& scores) {
        ModelFit fit{.model = {model},
                     .estimates = std::vector<Estimate>(numbers),
                     .independent = Independent::Subjects};
        for (const double nll : scores)
            fit.scores.push_back({asText(fit.scores.size()), nll});
        return fit;
    }

private Q_SLOTS:
    void modelsAreComparedInPairs() {
        // The subjects differ far more than the models do.
        const Comparison clear =
            compareModels(std::array{scored(1, 2, {11, 22, 33}), scored(2, 3, {10, 20.9, 32.1})});
        QCOMPARE(clear.preferred.value, 2);
        QVERIFY(clear.asGood.empty());
        COMPARE_NEAR(clear.standings[0].difference.mean, 1, 1e-12);
        QCOMPARE(clear.standings[1].wins, 3);
        const Comparison unclear =
            compareModels(std::array{scored(1, 2, {11, 22, 33}), scored(2, 3, {8, 23, 32})});
        QCOMPARE(unclear.preferred.value, 1);
        QCOMPARE(unclear.asGood.size(), 1U);
    }

    void theMeanOverSubjectsHasStudentsInterval() {
        Project project = Draft("20A+", {}, {"rw"}).finish().project;
        const Estimate mean = commonEstimates(fitRats(project), project.models[0].id).at(0);
        COMPARE_NEAR(mean.value, 0.25, 1e-5);
        COMPARE_NEAR(mean.high.value_or(0), 0.25 + 3.182446 * std::sqrt(0.05 / 3 / 4), 1e-4);
        QCOMPARE(commonEstimates(fitRats(project, 2), project.models[0].id).at(0).flag,
                 Estimate::Flag::TooFewSubjects);
    }

    void aSubjectThatIdentifiesNothingIsLeftOutOfTheMean() {
        Analysis analysis;
        for (const double scale : {1.0, 2.0, 3.0, 1e6})
            analysis.fits.push_back(
                {.estimates = {
                     {.key = "scale",
                      .value = scale,
                      .flag = scale > 3 ? Estimate::Flag::NotIdentified : Estimate::Flag::None}}});
        const Estimate mean = commonEstimates(analysis, {}).at(0);
        QCOMPARE(mean.value, 2.0);
        QCOMPARE(mean.flag, Estimate::Flag::SomeLeftOut);
    }

    void aSecondFitUsesEachSubjectsOwnValues() {
        Project project = Draft("20A+", {}, {"rw"}).finish().project;
        Analysis fit = fitRats(project);
        api::applyFit(project, fit, {});
        fit.free.clear();
        Progress progress;
        for (const ModelFit& each : api::runAnalysis(project, fit, progress).fits)
            COMPARE_NEAR(each.scale.scale, 5, 1e-3);
    }

    void chartsShowTheFittedModelsWithErrorsOverSubjects() {
        Project project = Draft("20A+", {}, {"rw"}).finish().project;
        const Analysis& fit = fitRats(project);
        const Plot all = plotted(project, api::chartsFor(project, &fit, nullptr).at(0));
        COMPARE_NEAR(all.series.at(0).y.at(1), 5 * 0.25, 1e-4);
        COMPARE_NEAR(all.series.at(1).error.at(1), 5 * std::sqrt(0.05 / 3 / 4), 1e-9);
        COMPARE_NEAR(plotted(project, api::chartsFor(project, &fit, nullptr, "r4").at(0))
                         .series.at(0)
                         .y.at(1),
                     5 * 0.4, 1e-4);
    }

    void applyingGivesEachItsOwnValuesAndLeavesPredictionsAlone() {
        Project project = Draft("20A+", {}, {"rw"}).finish().project;
        addPanel(project, addFigure(project), {ChartKind::LearningCurve});
        const Analysis fit = fitRats(project);
        const Plot before = plotted(project, project.figures.back().panels[0].chart);
        VERIFY_CONTAINS(api::applyFit(project, fit, {}), "Before Fit 1");
        const Plot after = plotted(project, project.figures.back().panels[0].chart);
        QCOMPARE(after.series.at(0).y, before.series.at(0).y);
        QCOMPARE(after.context, before.context);
        QCOMPARE(api::whyOutdated(project, fit), QString());
        const SharedResults each =
            simulate({project.protocol, project.models[0], {.apart = Apart::All}});
        QCOMPARE(each->groups.size(), rates.size());
        for (std::size_t rat = 0; rat < rates.size(); ++rat)
            COMPARE_NEAR(each->groups[rat].trials["prediction"][1], rates.at(rat), 1e-4);
        const QString methods =
            methodsText(project, {.panels = {{.chart = {ChartKind::LearningCurve}}}});
        VERIFY_CONTAINS(methods, "α as fitted");
        VERIFY_CONTAINS(methods, "α = 0.25 (95% interval");
        VERIFY_CONTAINS(methods, "likelihood was normal");
    }

    void aReportOutlastsItsFitAndData() {
        Project project = Draft("20A+", {}, {"rw"}).finish().project;
        const Analysis fit = fitRats(project);
        const NotebookPage page = api::addReport(project, fit);
        QVERIFY(std::ranges::all_of(page.cells, [](const NotebookCell& cell) {
            return cell.isFrozen() && !cell.date.isEmpty();
        }));
        VERIFY_CONTAINS(page.cells.at(0).text, "rats");
        project.protocol.dt /= 2;
        VERIFY_CONTAINS(errorFrom([&] { api::addReport(project, fit); }), "outdated");
        project.analyses.clear();
        project.data.clear();
        COMPARE_NEAR(plotted(project, page.cells.at(1).panel.chart).series.at(0).y.at(1), 5 * 0.25,
                     1e-4);
    }

    void dataThatMostlyMatchNothingAreRefused() {
        Project project = Draft("9A+", {}, {"rw"}).finish().project;
        VERIFY_CONTAINS(errorFrom([&] { fitRats(project); }), "Only 36 of the 80 values");
    }

    void theCohortsTrueModelAndRatesAreFound() {
        const Project project = requireExample("cohort").build().project;
        Progress progress;
        const Analysis fit = api::runAnalysis(project, project.analyses.at(0), progress);
        VERIFY_CONTAINS(verdictOn(project, fit), "clearly better");
        QCOMPARE(compareModels(fit.fits).preferred, project.models[0].id);
        Tally ratios;
        for (int mouse = 0; mouse < 8; ++mouse)
            ratios.add(fit.fits.at(mouse).estimates.at(0).value / (0.02 + 0.005 * mouse));
        qInfo("bias %.2f%%", 100 * (ratios.mean - 1));
        COMPARE_NEAR(ratios.mean, 1, 0.03);
    }

    void aContinuousTraceIsCutAsItsSignalIs() {
        const Project project = requireExample("cohort").build().project;
        const Samples& samples = *project.recordings.at(0).samples.all;
        QString table = "subject,session,time,observed\n";
        for (std::size_t i = 0; i < samples.values.size(); ++i)
            table += fill("m1,1,%1,%2\n", samples.timeOf(i) / 1e6, samples.values[i]);
        const DataSet trace = readData(table.toUtf8(), "trace", {});
        QVERIFY(isContinuousTrace(project, trace));
        const DataSet cut = cutByLogs(project, trace);
        QCOMPARE(cut.observations.all->back().number, 30);
        for (std::size_t i = 0; i < cut.observations.all->size(); ++i)
            COMPARE_NEAR((*cut.observations.all)[i].value,
                         project.data[0].observations.all->at(i).value, 1e-9);
    }
};

CUEBOOK_SUITE(FitResultsTest)

} // namespace cuebook

#include "fit_results_test.moc"
