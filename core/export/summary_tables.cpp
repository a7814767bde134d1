#include "core/export/summary_tables.h"

#include "core/analysis/comparison.h"
#include "core/analysis/fit.h"
#include "core/analysis/group_size.h"
#include "core/analysis/recovery.h"
#include "core/analysis/statistics.h"
#include "core/protocol/design/prose.h"

namespace cuebook {
namespace {

QString nameOfModel(const Project& project, ModelId id) {
    const Model* model = find(project.models, id);
    return model ? modelName(project, *model) : Tr::tr("A deleted model");
}

QString figureText(double value, int digits = 4) {
    return std::isnan(value) ? QStringLiteral("–") : roundedText(value, digits);
}

QString percentText(double share) {
    return std::isnan(share) ? figureText(share) : fill(Tr::tr("%1%"), std::lround(100 * share));
}

QString intervalText(const std::optional<double>& low, const std::optional<double>& high) {
    if (low && high)
        return fill(Tr::tr("%1 to %2"), figureText(*low), figureText(*high));
    return low    ? fill(Tr::tr("above %1"), figureText(*low))
           : high ? fill(Tr::tr("below %1"), figureText(*high))
                  : QString();
}

QString cautionedInterval(const Estimate& estimate) {
    QStringList parts{flagText(estimate), intervalText(estimate.low, estimate.high)};
    parts.removeAll(QString());
    return parts.join(u"; ");
}

void writeStandings(const Project& project, const Comparison& comparison, TableSink& sink) {
    const bool several = comparison.standings.size() > 1;
    const QStringList header{Tr::tr("Model"),           Tr::tr("Fitted numbers"),
                             Tr::tr("Held-out −log L"), Tr::tr("Held-out R²"),
                             Tr::tr("Worse by"),        Tr::tr("95% interval"),
                             Tr::tr("Best for")};
    sink.row(header.mid(0, several ? -1 : 4));
    for (const Standing& each : comparison.standings) {
        const auto meanOf = [](const Tally& tally, int digits) {
            return figureText(tally.count > 0 ? tally.mean : missing, digits);
        };
        const bool preferred = each.model == comparison.preferred;
        QString interval;
        if (const std::optional<double> margin = marginOf(each.difference); margin && !preferred)
            interval = intervalText(each.difference.mean - *margin, each.difference.mean + *margin);
        const QStringList row{nameOfModel(project, each.model),
                              asText(each.fitted),
                              meanOf(each.nll, 5),
                              meanOf(each.rSquared, 3),
                              preferred ? Tr::tr("preferred") : meanOf(each.difference, 4),
                              interval,
                              fill(Tr::tr("%1 of %2"), each.wins, each.scores.size())};
        sink.row(row.mid(0, several ? -1 : 4));
    }
}

/// The model's own estimates for a subject that was fitted alone.
QString ownEstimates(const Project& project, const Analysis& analysis, ModelId model,
                     const QString& subject) {
    QStringList texts;
    for (const ModelFit& fit : analysis.fits)
        for (const Estimate& each : fit.estimates)
            if (fit.model == model && fit.subject == subject &&
                std::ranges::any_of(analysis.free,
                                    std::bind_front(&FreeParameter::sameTarget,
                                                    FreeParameter{model, each.key, each.stimulus})))
                texts << estimateText(project, model,
                                      {each.key, each.stimulus, each.value, {}, {}, each.flag});
    return texts.join(u", ");
}

void writeSubjects(const Project& project, const Analysis& analysis, const Comparison& comparison,
                   TableSink& sink) {
    const bool alone = analysis.fits[0].subject.has_value();
    const QStringList header{Tr::tr("Subject"), Tr::tr("Model"), Tr::tr("−log L"), Tr::tr("R²"),
                             Tr::tr("Estimates")};
    sink.row(header.mid(0, alone ? -1 : 4));
    for (std::size_t i = 0; i < comparison.standings[0].scores.size(); ++i) {
        for (const Standing& each : comparison.standings) {
            if (i >= each.scores.size())
                continue;
            const HeldOutScore& score = each.scores[i];
            const QStringList row{score.subject, nameOfModel(project, each.model),
                                  figureText(score.nll, 5),
                                  figureText(score.rSquared.value_or(missing), 3),
                                  ownEstimates(project, analysis, each.model, score.subject)};
            sink.row(row.mid(0, alone ? -1 : 4));
        }
    }
}

void writeEstimates(const Project& project, const Analysis& analysis,
                    const std::optional<QString>& subject, TableSink& sink) {
    sink.row({Tr::tr("Model"), Tr::tr("Parameter"), Tr::tr("Estimate"), Tr::tr("95% interval")});
    ModelId last;
    for (const ModelFit& fit : analysis.fits) {
        if (subject && fit.subject != subject)
            continue;
        const QString name = nameOfModel(project, fit.model);
        if (!fit.failure.isEmpty())
            sink.row(
                {name,
                 {},
                 {},
                 fit.subject ? fill(Tr::tr("%1: %2"), *fit.subject, fit.failure) : fit.failure});
        if (std::exchange(last, fit.model) == fit.model)
            continue;
        const auto write = [&](const QString& whose, const std::vector<Estimate>& estimates) {
            for (const Estimate& estimate : estimates)
                sink.row({whose, estimateLabel(project, fit.model, estimate),
                          figureText(estimate.value), cautionedInterval(estimate)});
        };
        write(name, subject ? fit.estimates : commonEstimates(analysis, fit.model));
        for (const GroupId group : subject ? std::vector<GroupId>() : groupsFitted(analysis))
            if (const auto index = indexOf(project.protocol.groups, group))
                write(fill(Tr::tr("%1, %2"), name, project.protocol.groupTitle(*index)),
                      commonEstimates(analysis, fit.model, group));
    }
}

std::vector<Sheet> tablesOfFit(const Project& project, const Analysis& analysis,
                               const std::optional<QString>& subject) {
    const Comparison comparison = compareModels(analysis.fits);
    std::vector<Sheet> sheets{
        {comparison.overSubjects
             ? Tr::tr("Model comparison: means over subjects. A lower −log L is better.")
             : Tr::tr(
                   "Model comparison: means over stretches of trials. A lower −log L is better."),
         [&, comparison](TableSink& sink) { writeStandings(project, comparison, sink); }},
        {!subject && analysis.fits[0].subject ? Tr::tr("Estimates: means over subjects")
                                              : Tr::tr("Estimates"),
         [&, subject](TableSink& sink) { writeEstimates(project, analysis, subject, sink); }}};
    if (comparison.overSubjects && !comparison.standings[0].scores.empty())
        sheets.push_back(
            {Tr::tr("Each subject, with held-out scores"), [&, comparison](TableSink& sink) {
                 writeSubjects(project, analysis, comparison, sink);
             }});
    return sheets;
}

void writeConfusion(const Project& project, const Analysis& analysis, TableSink& sink) {
    std::vector<ModelId> models;
    QStringList header{Tr::tr("True model")};
    for (const Recovered& each : analysis.recovered) {
        if (std::ranges::count(models, each.truth) == 0)
            header << fill(Tr::tr("%1 chosen"),
                           nameOfModel(project, models.emplace_back(each.truth)));
    }
    sink.row(header);
    for (const ModelId truth : models) {
        QStringList row{nameOfModel(project, truth)};
        for (const ModelId chosen : models)
            row << percentText(shareChosen(analysis.recovered, truth, chosen));
        sink.row(row);
    }
}

void writePower(const Project& project, const Analysis& analysis, TableSink& sink) {
    sink.row({Tr::tr("True model"), Tr::tr("Rival"), Tr::tr("Clearly better in"),
              Tr::tr("Subjects per group for 80%")});
    for (const SubjectsNeeded& each : analysis.needed)
        if (each.rival)
            sink.row({nameOfModel(project, each.truth), nameOfModel(project, each.rival),
                      percentText(shareBeaten(analysis.recovered, each.truth, each.rival)),
                      each.subjects ? asText(*each.subjects)
                                    : fill(Tr::tr("more than %1"), groupSizes.back())});
}

void writeParameterRecovery(const Project& project, const Analysis& analysis, TableSink& sink) {
    sink.row({Tr::tr("Model"), Tr::tr("Parameter"), Tr::tr("True value"), Tr::tr("Bias"),
              Tr::tr("RMS error"), Tr::tr("r with the truth"), Tr::tr("Coverage"),
              Tr::tr("Subjects per group for ±10%")});
    for (const ParameterRecovery& each : parameterRecovery(analysis.recovered)) {
        const auto [least, most] = std::ranges::minmax(each.truths);
        double subjects = missing;
        for (const SubjectsNeeded& needed : analysis.needed)
            if (needed.subjects && needed.truth == each.model && needed.key == each.named.key &&
                needed.stimulus == each.named.stimulus)
                subjects = *needed.subjects;
        sink.row({nameOfModel(project, each.model), estimateLabel(project, each.model, each.named),
                  least == most
                      ? figureText(least, 3)
                      : fill(Tr::tr("%1 to %2"), figureText(least, 2), figureText(most, 2)),
                  figureText(each.bias, 3), figureText(each.rmse, 3), figureText(each.r, 3),
                  percentText(each.coverage), figureText(subjects)});
    }
}

} // namespace

std::vector<Sheet> summaryTables(const Project& project, const Analysis& analysis,
                                 const std::optional<QString>& subject) {
    if (!analysis.fits.empty())
        return tablesOfFit(project, analysis, subject);
    std::vector<Sheet> sheets;
    if (!analysis.recovered.empty())
        sheets.push_back({Tr::tr("Model recovery: how often each model was preferred. A tie goes "
                                 "to the one with fewer fitted numbers."),
                          [&](TableSink& sink) { writeConfusion(project, analysis, sink); }});
    if (std::ranges::any_of(analysis.needed,
                            [](const SubjectsNeeded& each) { return bool(each.rival); }))
        sheets.push_back({Tr::tr("Power: how often the true model clearly beat each rival"),
                          [&](TableSink& sink) { writePower(project, analysis, sink); }});
    if (!parameterRecovery(analysis.recovered).empty())
        sheets.push_back({Tr::tr("Parameter recovery"), [&](TableSink& sink) {
                              writeParameterRecovery(project, analysis, sink);
                          }});
    return sheets;
}

QString verdictOn(const Project& project, const Analysis& analysis) {
    const Comparison comparison = compareModels(analysis.fits);
    const auto scored = std::ranges::count_if(
        comparison.standings, [](const Standing& each) { return !each.scores.empty(); });
    if (scored < 2)
        return {};
    if (!comparison.preferred)
        return fill(Tr::tr("There are too few subjects to compare the models. That takes %1."),
                    leastSubjects);
    const auto standingOf = [&](ModelId id) -> const Standing& {
        return *std::ranges::find(comparison.standings, id, &Standing::model);
    };
    const Standing& preferred = standingOf(comparison.preferred);
    const QString name = nameOfModel(project, preferred.model);
    if (comparison.asGood.empty())
        return fill(Tr::tr("%1 predicts held-out data clearly better than every other model."),
                    name);
    QStringList rivals;
    for (const ModelId id : comparison.asGood)
        rivals << nameOfModel(project, id);
    const bool simplest = std::ranges::any_of(
        comparison.asGood, [&](ModelId id) { return standingOf(id).difference.mean < 0; });
    return fill(simplest ? Tr::tr("These data do not tell %1 from %2. The first is preferred only "
                                  "because it has fewer fitted numbers.")
                         : Tr::tr("These data do not tell %1 from %2."),
                name, listed(rivals));
}

QString estimateText(const Project& project, ModelId model, const Estimate& estimate) {
    QStringList details{flagText(estimate)};
    if (estimate.low || estimate.high)
        details.prepend(fill(Tr::tr("95% interval %1"), intervalText(estimate.low, estimate.high)));
    details.removeAll(QString());
    const QString text =
        fill("%1 = %2", estimateLabel(project, model, estimate), figureText(estimate.value));
    return details.isEmpty() ? text : fill(Tr::tr("%1 (%2)"), text, details.join(u"; "));
}

} // namespace cuebook
