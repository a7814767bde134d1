#include "core/api/analyses.h"

#include "core/analysis/fit.h"
#include "core/analysis/fitted_values.h"
#include "core/analysis/group_size.h"
#include "core/analysis/matching.h"
#include "core/analysis/recovery.h"
#include "core/base/translations.h"
#include "core/export/markdown.h"
#include "core/export/methods.h"
#include "core/export/summary_tables.h"
#include "core/plot/chart_kinds.h"
#include "core/plot/data_plots.h"
#include "core/plot/data_scene.h"
#include "core/project/digest.h"
#include "core/project/kept_runs.h"
#include "core/project/runs.h"
#include "core/protocol/design/prose.h"

namespace cuebook::api {

Analysis runAnalysis(const Project& project, Analysis analysis, Progress& progress,
                     QStringList* remarks) {
    if (analysis.kind == Analysis::Kind::Fit) {
        analysis.fits = fitModels(project, analysis, progress, remarks);
        analysis.models.clear();
        std::ranges::copy_if(project.models, std::back_inserter(analysis.models), &Model::enabled);
        analysis.basis = basisOf(project, analysis);
    } else {
        progress.expect(groupSizeSteps(project, analysis));
        analysis.recovered = runRecovery(project, analysis, progress);
        analysis.needed = subjectsNeeded(project, analysis, progress);
    }
    analysis.digest = digestOf(project, analysis);
    analysis.provenance = provenanceOf(project, analysis);
    return analysis;
}

void prepareCharts(const Project& project, const Analysis& analysis) {
    if (!analysis.fits.empty())
        expectedBy(project, analysis);
}

const Analysis* awaitedFit(const Project& project) {
    for (const Figure& figure : project.figures)
        for (const Panel& panel : figure.panels)
            if (const Analysis* fit = fitOf(project, panel.chart);
                fit && panel.chart.isOfFit() && fit->digest.isEmpty())
                return fit;
    return nullptr;
}

void runAwaitedFits(Project& project, Progress& progress) {
    while (const Analysis* fit = awaitedFit(project))
        storeResults(project, runAnalysis(project, *fit, progress));
}

QString applyFit(Project& project, const Analysis& analysis, const ResultSet& known) {
    Project fitted = project;
    applyFits(fitted, analysis);
    std::vector<Chart*> predictions;
    for (Figure& figure : fitted.figures) {
        for (Panel& panel : figure.panels) {
            Chart& chart = panel.chart;
            const auto changes = [&](const Model& model) {
                return model.enabled && chart.shows(model) &&
                       (model != *find(fitted.models, model.id) ||
                        project.protocol.subjects != fitted.protocol.subjects);
            };
            if (infoOf(chart).needsRuns() && infoOf(chart).data != ChartKindInfo::Data::Shown &&
                !chart.data && !chart.kept && std::ranges::any_of(project.models, changes))
                predictions.push_back(&chart);
        }
    }
    QString notice;
    if (!predictions.empty()) {
        Progress progress;
        KeptRun kept = keepRun(
            project, completeRuns(planRuns(project, Recording()), known, progress), dateNow());
        kept.name = fill(Tr::tr("Before %1"), analysis.name);
        fitted.protocol.ids = project.protocol.ids;
        fitted.keptRuns.push_back(kept);
        for (Chart* chart : predictions) {
            chart->kept = kept.id;
            chart->keptOnly = chart->pinned = true;
        }
        notice = fill(
            Tr::tr("Figures of predictions stay as they were. They now show the kept run “%1”."),
            kept.name);
    }
    project = std::move(fitted);
    return notice;
}

NotebookPage& addReport(Project& project, const Analysis& analysis) {
    if (const QString reason = whyOutdated(project, analysis); !reason.isEmpty())
        throw InputError(reason);
    std::vector<Chart> charts = chartsFor(project, &analysis, nullptr);
    for (Chart& chart : charts) {
        chart.frozen = marksOfData(project, chart);
        chart.fit = {};
    }
    const QString title =
        fill(Tr::tr("%1 on %2"), analysis.name, find(project.data, analysis.data)->name);
    QStringList results{"# " + escapeMarkdown(title), escapeMarkdown(verdictOn(project, analysis))};
    for (const QString& remark : remarksOnMatching(project, *find(project.data, analysis.data)))
        results << escapeMarkdown(remark);
    for (const Sheet& sheet : summaryTables(project, analysis))
        results << fill("**%1**", escapeMarkdown(sheet.name)) << markdownTable(sheet.produce);
    QStringList methods{"## " + escapeMarkdown(Tr::tr("Methods"))};
    for (const QString& paragraph :
         methodsText(project, {.panels = {{.chart = chartsFor(project, &analysis, nullptr).at(0)}}})
             .split(u'\n', Qt::SkipEmptyParts))
        methods << escapeMarkdown(paragraph);

    NotebookPage& page = addPage(project);
    page.title = title;
    const QString date = dateNow();
    page.cells.push_back(
        makeCell(project, {.text = results.join(u"\n\n"), .date = date, .locked = true}));
    for (const Chart& chart : charts)
        page.cells.push_back(makeCell(project, {.kind = NotebookCell::Kind::Chart,
                                                .half = true,
                                                .panel = {.chart = chart},
                                                .date = date}));
    page.cells.push_back(
        makeCell(project, {.text = methods.join(u"\n\n"), .date = date, .locked = true}));
    return page;
}

void storeResults(Project& project, const Analysis& finished) {
    Analysis* own = find(project.analyses, finished.id);
    if (!own)
        return;
    if (const QString now = digestOf(project, *own); own->digest == now && finished.digest != now)
        return;
    own->fits = finished.fits;
    own->models = finished.models;
    own->basis = finished.basis;
    own->recovered = finished.recovered;
    own->needed = finished.needed;
    own->digest = finished.digest;
    own->provenance = finished.provenance;
}

QString whyOutdated(const Project& project, const Analysis& analysis) {
    if (analysis.digest.isEmpty())
        return {};
    if (const QStringList revised = analysis.provenance.revisedSince(); !revised.isEmpty())
        return fill(Tr::tr("These results are outdated. Cuebook %1 computed them, and these have "
                           "been revised since: %2."),
                    analysis.provenance.version, listed(revised));
    if (analysis.digest != digestOf(project, analysis))
        return Tr::tr("These results are outdated, because the project has changed since.");
    return {};
}

QStringList remarksOnMatching(const Project& project, const DataSet& data) {
    if (planRuns(project, Recording{.steps = false, .cues = false}).blocked)
        return {};
    return Matching(data, *trialsOf(project.protocol, apartFor(data, project.protocol))).remarks();
}

Sheet analysisTable(const Project& project, const Analysis& analysis, FitTable table) {
    if (analysis.kind == Analysis::Kind::Fit)
        return {"fit",
                [&, table](TableSink& sink) { writeFitTable(project, analysis, table, sink); }};
    return {"recovery", [&](TableSink& sink) { writeRecoveryTable(project, analysis, sink); }};
}

std::vector<Chart> chartsFor(const Project& project, const Analysis* analysis, const DataSet* data,
                             const QString& subject) {
    if (analysis && analysis->kind == Analysis::Kind::Sweep)
        return {analysis->sweep};
    if (analysis && analysis->kind == Analysis::Kind::Recovery) // Where the models part ways.
        return {{.kind = ChartKind::LearningCurve, .measures = {analysis->measure}},
                {.kind = ChartKind::TestBars, .measures = {analysis->measure}}};
    const DataSet* shown = analysis ? find(project.data, analysis->data) : data;
    if (!shown)
        return {};
    if (analysis && !analysis->fits.empty())
        return {{.kind = ChartKind::Predicted, .fit = analysis->id, .dataSubject = subject},
                {.kind = ChartKind::Residuals, .fit = analysis->id, .dataSubject = subject}};
    return {overlayChart(*shown), {.kind = ChartKind::Observed, .data = shown->id}};
}

void loadSweepPoint(Project& project, const Chart& sweep, std::span<const double> near) {
    std::vector<double> values;
    for (const Variation& variation : sweep.varied) {
        const double share =
            (near[values.size()] - variation.from) / (variation.to - variation.from);
        const double steps =
            std::isfinite(share) ? std::clamp(share, 0.0, 1.0) * (variation.count - 1) : 0;
        values.push_back(variation.valueAt(static_cast<int>(std::lround(steps))));
    }
    applyVariations(sweep.varied, values, project.protocol, project.models,
                    [&](const Model& model) { return sweep.shows(model); });
}

} // namespace cuebook::api
