#include "ui/analysis/summary_tables.h"

#include "core/analysis/fit.h"
#include "core/analysis/recovery.h"

namespace cuebook {
namespace {

void writeCells(TableSink& sink, const QStringList& cells) {
    for (const QString& cell : cells)
        sink.text(cell.toStdString());
    sink.endRow();
}

QString nameOfModel(const Project& project, ModelId id) {
    const Model* model = find(project.models, id);
    return model ? modelName(project, *model) : Tr::tr("A deleted model");
}

QString figureText(double value, int digits = 4) {
    return std::isnan(value) ? QStringLiteral("–") : roundedText(value, digits);
}

QString percentText(double share) {
    return fill(Tr::tr("%1%"), std::lround(100 * share));
}

void writeComparison(const Project& project, const Analysis& analysis, TableSink& sink) {
    writeCells(sink, {Tr::tr("Model"), Tr::tr("Fitted numbers"), Tr::tr("−log L"), Tr::tr("AIC"),
                      Tr::tr("BIC"), Tr::tr("ΔBIC"), Tr::tr("Cross-validated −log L")});
    const std::vector<ModelTotal> totals = totalsOf(analysis.fits);
    double lowest = missing;
    for (const ModelTotal& total : totals)
        lowest = std::fmin(lowest, total.bic);
    for (const ModelTotal& total : totals)
        writeCells(sink,
                   {nameOfModel(project, total.model), QString::number(total.fitted),
                    figureText(total.nll, 7), figureText(total.aic, 7), figureText(total.bic, 7),
                    figureText(total.bic - lowest), figureText(total.heldOutNll, 7)});
}

void writeEstimates(const Project& project, const Analysis& analysis,
                    const std::optional<QString>& subject, TableSink& sink) {
    writeCells(sink, {Tr::tr("Model"), Tr::tr("Parameter"), Tr::tr("Estimate"),
                      Tr::tr("95% interval"), Tr::tr("Caution")});
    for (const ModelFit& fit : analysis.fits) {
        if (fit.subject != subject)
            continue;
        if (!fit.failure.isEmpty())
            writeCells(sink, {nameOfModel(project, fit.model), {}, {}, {}, fit.failure});
        for (const Estimate& estimate : fit.estimates)
            writeCells(sink,
                       {nameOfModel(project, fit.model), estimateName(estimate, project.protocol),
                        figureText(estimate.value),
                        estimate.low || estimate.high
                            ? fill(Tr::tr("%1 to %2"), figureText(estimate.low.value_or(missing)),
                                   figureText(estimate.high.value_or(missing)))
                            : QString(),
                        flagText(estimate)});
    }
}

void writeConfusion(const Project& project, const Analysis& analysis, TableSink& sink) {
    std::vector<ModelId> models;
    QStringList header{Tr::tr("True model")};
    for (const Recovered& each : analysis.recovered) {
        if (std::ranges::count(models, each.truth) == 0)
            header << fill(Tr::tr("%1 chosen"),
                           nameOfModel(project, models.emplace_back(each.truth)));
    }
    writeCells(sink, header);
    for (const ModelId truth : models) {
        QStringList row{nameOfModel(project, truth)};
        for (const ModelId chosen : models)
            row << percentText(shareChosen(analysis.recovered, truth, chosen));
        writeCells(sink, row);
    }
}

void writeParameterRecovery(const Project& project, const Analysis& analysis, TableSink& sink) {
    writeCells(sink, {Tr::tr("Model"), Tr::tr("Parameter"), Tr::tr("Bias"), Tr::tr("RMS error"),
                      Tr::tr("Correlation with the truth"), Tr::tr("95% intervals that held it")});
    for (const ParameterRecovery& each : parameterRecovery(analysis.recovered))
        writeCells(sink,
                   {nameOfModel(project, each.model), estimateName(each.named, project.protocol),
                    figureText(each.bias, 3), figureText(each.rmse, 3), figureText(each.r, 3),
                    percentText(each.coverage)});
}

} // namespace

std::vector<Sheet> summaryTables(const Project& project, const Analysis& analysis,
                                 const std::optional<QString>& subject) {
    if (!analysis.fits.empty())
        return {{Tr::tr("Model comparison, over all subjects. Lower is better."),
                 [&](TableSink& sink) { writeComparison(project, analysis, sink); }},
                {Tr::tr("Estimates"), [&, subject](TableSink& sink) {
                     writeEstimates(project, analysis, subject, sink);
                 }}};
    std::vector<Sheet> sheets;
    if (!analysis.recovered.empty())
        sheets.push_back({Tr::tr("Model recovery: how often each model had the lowest BIC"),
                          [&](TableSink& sink) { writeConfusion(project, analysis, sink); }});
    if (!parameterRecovery(analysis.recovered).empty())
        sheets.push_back({Tr::tr("Parameter recovery"), [&](TableSink& sink) {
                              writeParameterRecovery(project, analysis, sink);
                          }});
    return sheets;
}

} // namespace cuebook
