#include "core/api/analyses.h"

#include "core/analysis/fit.h"
#include "core/analysis/matching.h"
#include "core/analysis/recovery.h"
#include "core/project/digest.h"
#include "core/project/runs.h"
#include "core/protocol/design/prose.h"

namespace cuebook::api {

Analysis runAnalysis(const Project& project, Analysis analysis, Progress& progress) {
    if (analysis.kind == Analysis::Kind::Fit)
        analysis.fits = fitModels(project, analysis, progress);
    else
        analysis.recovered = runRecovery(project, analysis, progress);
    analysis.digest = digestOf(project, analysis);
    analysis.provenance = provenanceOf(project, analysis);
    return analysis;
}

void storeResults(Project& project, const Analysis& finished) {
    Analysis* own = find(project.analyses, finished.id);
    if (!own)
        return;
    if (const QString now = digestOf(project, *own); own->digest == now && finished.digest != now)
        return;
    own->fits = finished.fits;
    own->recovered = finished.recovered;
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

Sheet analysisTable(const Project& project, const Analysis& analysis) {
    if (analysis.kind == Analysis::Kind::Fit)
        return {"fit", [&](TableSink& sink) { writeFitTable(project, analysis.fits, sink); }};
    return {"recovery",
            [&](TableSink& sink) { writeRecoveryTable(project, analysis.recovered, sink); }};
}

std::vector<Chart> chartsFor(const Project& project, const Analysis* analysis,
                             const DataSet* data) {
    if (analysis && analysis->kind == Analysis::Kind::Sweep)
        return {analysis->sweep};
    if (analysis && analysis->kind == Analysis::Kind::Recovery) // Where the models part ways.
        return {{.kind = ChartKind::LearningCurve, .measures = {analysis->measure}},
                {.kind = ChartKind::TestBars, .measures = {analysis->measure}}};
    const DataSet* shown = analysis ? find(project.data, analysis->data) : data;
    if (!shown)
        return {};
    const bool fitted = analysis && !analysis->fits.empty();
    return {overlayChart(*shown),
            {.kind = fitted ? ChartKind::Residuals : ChartKind::Observed, .data = shown->id}};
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
