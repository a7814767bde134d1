#include "core/export/analysis_tables.h"

#include "core/analysis/comparison.h"
#include "core/analysis/fit.h"
#include "core/analysis/recovery.h"
#include "core/analysis/statistics.h"
#include "core/base/translations.h"

namespace cuebook {

namespace {

void writeEstimateRows(const Project& project, const Model& model,
                       const std::vector<Estimate>& estimates, const QStringList& whose,
                       TableSink& sink) {
    for (const Estimate& row : estimates)
        sink.row({modelKey(project, model), estimateName(row, project.protocol)},
                 {row.value, row.low.value_or(missing), row.high.value_or(missing)}, whose);
}

void writeEachFit(const Project& project, const std::vector<ModelFit>& fits, TableSink& sink) {
    for (const ModelFit& fit : fits) {
        const Model* model = find(project.models, fit.model);
        if (!model || !fit.failure.isEmpty())
            continue;
        std::vector<Estimate> rows = fit.estimates;
        rows.insert(rows.end(), {{"nll", {}, fit.nll},
                                 {"aic", {}, fit.aic()},
                                 {"bic", {}, fit.bic()},
                                 {"cv_nll", {}, fit.heldOutNll.value_or(missing)}});
        writeEstimateRows(project, *model, rows,
                          fit.subject ? QStringList{*fit.subject} : QStringList(), sink);
    }
}

void writeComparison(const Project& project, const Comparison& comparison, TableSink& sink) {
    sink.row({"model", "fitted", "cv_nll", "cv_r2", "difference", "low", "high", "wins", "of",
              "preferred"});
    for (const Standing& each : comparison.standings) {
        const Model* model = find(project.models, each.model);
        const double margin = marginOf(each.difference).value_or(missing);
        if (model && !each.scores.empty())
            sink.row({modelKey(project, *model)},
                     {1.0 * each.fitted, each.nll.mean,
                      each.rSquared.count > 0 ? each.rSquared.mean : missing, each.difference.mean,
                      each.difference.mean - margin, each.difference.mean + margin, 1.0 * each.wins,
                      each.nll.count, each.model == comparison.preferred ? 1.0 : 0.0});
    }
}

void writeScores(const Project& project, const Comparison& comparison, TableSink& sink) {
    sink.row({"model", comparison.overSubjects ? "subject" : "stretch", "cv_nll", "cv_r2"});
    for (const Standing& each : comparison.standings) {
        const Model* model = find(project.models, each.model);
        for (std::size_t i = 0; model && i < each.scores.size(); ++i)
            sink.row({modelKey(project, *model),
                      comparison.overSubjects ? each.scores[i].subject : asText(i + 1)},
                     {each.scores[i].nll, each.scores[i].rSquared.value_or(missing)});
    }
}

} // namespace

void writeFitTable(const Project& project, const Analysis& analysis, FitTable table,
                   TableSink& sink) {
    const InLanguage english; // Scripts read the names.
    const std::vector<ModelFit>& fits = analysis.fits;
    if (table == FitTable::Comparison || table == FitTable::Subjects)
        return (table == FitTable::Comparison ? writeComparison
                                              : writeScores)(project, compareModels(fits), sink);
    const bool bySubject = table == FitTable::Estimates && !fits.empty() && fits[0].subject;
    const std::vector<GroupId> groups = groupsFitted(analysis);
    sink.row({"model", "parameter", "estimate", "low", "high"}, {},
             bySubject        ? QStringList{"subject"}
             : groups.empty() ? QStringList()
                              : QStringList{"group"});
    if (table == FitTable::Estimates)
        return writeEachFit(project, fits, sink);
    for (const Model& model : project.models) {
        writeEstimateRows(project, model, commonEstimates(analysis, model.id),
                          groups.empty() ? QStringList() : QStringList{QString()}, sink);
        for (const GroupId group : groups)
            if (const auto index = indexOf(project.protocol.groups, group))
                writeEstimateRows(project, model, commonEstimates(analysis, model.id, group),
                                  {project.protocol.groupName(*index)}, sink);
    }
}

void writeRecoveryTable(const Project& project, const Analysis& analysis, TableSink& sink) {
    const std::vector<Recovered>& recovered = analysis.recovered;
    sink.row({"model", "statistic", "of", "value"});
    const std::vector<ParameterRecovery> parameters = parameterRecovery(recovered);
    std::vector<Model> models = project.models;
    std::erase_if(models, [&](const Model& model) {
        return std::ranges::count(recovered, model.id, &Recovered::truth) == 0;
    });
    for (const Model& truth : models) {
        const auto write = [&](const char* statistic, const QString& of, double value) {
            sink.row({modelKey(project, truth), statistic, of}, {value});
        };
        for (const Model& chosen : models)
            write("chosen", modelKey(project, chosen), shareChosen(recovered, truth.id, chosen.id));
        for (const ParameterRecovery& each : parameters)
            for (const auto& [statistic, value] : {std::pair("bias", each.bias),
                                                   {"rmse", each.rmse},
                                                   {"coverage", each.coverage},
                                                   {"r", each.r}})
                if (each.model == truth.id)
                    write(statistic, estimateName(each.named, project.protocol), value);
        for (const SubjectsNeeded& each : analysis.needed) {
            const Model* rival = find(models, each.rival);
            if (each.truth != truth.id || (each.rival && !rival))
                continue;
            const QString of = rival ? modelKey(project, *rival)
                                     : estimateName({each.key, each.stimulus}, project.protocol);
            if (rival)
                write("clearly_beats", of, shareBeaten(recovered, truth.id, each.rival));
            write("subjects_needed", of, each.subjects ? *each.subjects : missing);
        }
    }
}

} // namespace cuebook
