#include "core/export/fit_methods.h"

#include "core/analysis/comparison.h"
#include "core/analysis/fit.h"
#include "core/analysis/likelihood.h"
#include "core/export/summary_tables.h"
#include "core/project/digest.h"
#include "core/protocol/design/prose.h"

namespace cuebook {

namespace {

QString dataSentence(const Project& project, const Analysis& analysis) {
    const DataSet* data = find(project.data, analysis.data);
    int values = 0;
    int subjects = 0;
    for (const ModelFit& fit : analysis.fits) {
        if (fit.model != analysis.fits[0].model)
            break;
        values += fit.observations;
        subjects +=
            fit.independent == Independent::Subjects ? static_cast<int>(fit.scores.size()) : 1;
    }
    QString measure;
    for (const NamedMeasure& each : measuresFor(data && data->timed, project.models))
        measure = data && each.key == data->measure ? each.label : measure;
    QString name = data ? data->name : QString();
    if (data && data->source)
        name = fill(Tr::tr("%1 (%2)"), name, data->source->fileName);
    return fill(
        subjects < 2
            ? Tr::tr("The models' measure “%1” was fitted to the %2 values of “%3” by maximum "
                     "likelihood, with bounded BOBYQA searches from several starts.")
        : analysis.fits[0].subject
            ? Tr::tr("The models' measure “%1” was fitted to the %2 values of “%3” by maximum "
                     "likelihood, for each of %4 subjects alone, with bounded BOBYQA searches from "
                     "several starts.")
            : Tr::tr("The models' measure “%1” was fitted to the %2 values of “%3” by maximum "
                     "likelihood, for %4 subjects together, with bounded BOBYQA searches from "
                     "several starts."),
        measure, values, name, subjects);
}

QStringList noiseSentences(const NoiseModel& noise) {
    const std::array likelihoods{
        Tr::tr("The likelihood was normal, with a mean of offset + scale × measure."),
        Tr::tr("The likelihood was Bernoulli, with a logit of offset + scale × measure."),
        Tr::tr("The likelihood was Poisson, with a log mean of offset + scale × measure.")};
    QStringList held;
    for (const auto& [name, value] : {std::pair(Tr::tr("Scale"), noise.scale),
                                      {Tr::tr("Offset"), noise.offset},
                                      {Tr::tr("Noise SD"), noise.sd}})
        if (value)
            held << fill("%1 = %2", name, roundedText(*value, 4));
    return {likelihoods.at(static_cast<std::size_t>(noise.likelihood)),
            held.isEmpty() ? QString() : fill(Tr::tr("These were held fixed: %1."), listed(held))};
}

QString intervalSentence(const Analysis& analysis, const Comparison& comparison) {
    if (analysis.fits[0].subject && comparison.overSubjects)
        return Tr::tr("Estimates are means over subjects, with Student's t intervals.");
    const std::array sentences{
        Tr::tr(
            "Intervals are from the profile likelihood, with observations taken as independent."),
        Tr::tr("Intervals are from the profile likelihood, calibrated by a linearised jackknife "
               "over subjects."),
        Tr::tr(
            "Intervals are from the profile likelihood, calibrated by the spread between trials."),
        Tr::tr("Intervals are from the profile likelihood, calibrated for first-order "
               "autoregressive noise.")};
    return sentences.at(static_cast<std::size_t>(analysis.fits[0].independent));
}

} // namespace

Passage fitPassage(const Project& project, const Analysis& analysis) {
    const Comparison comparison = compareModels(analysis.fits);
    QStringList sentences =
        QStringList{dataSentence(project, analysis)} + noiseSentences(analysis.noise);
    if (analysis.digest != digestOf(project, analysis))
        sentences.prepend(Tr::tr("[The project has changed since this fit ran. Run it again before "
                                 "you use this text.]"));
    if (const int schedules = std::ranges::max(analysis.fits, {}, &ModelFit::schedules).schedules;
        schedules > 1)
        sentences << fill(Tr::tr("The subjects' own schedules were not known, so predictions were "
                                 "means over up to %1 random ones."),
                          schedules);
    if (analysis.sharesSensor && std::ranges::any_of(analysis.free, [](const FreeParameter& each) {
            return each.key.startsWith(u"sensor_");
        }))
        sentences << Tr::tr("All models had one sensor, whose values came from the model that "
                            "fitted all subjects best.");
    QStringList bounds;
    for (const FreeParameter& each : analysis.free)
        bounds << fill(
            Tr::tr("%1: %2"),
            midSentence(estimateLabel(project, each.model, {each.key, each.stimulus})),
            fill(Tr::tr("%1 to %2"), roundedText(each.low, 4), roundedText(each.high, 4)));
    bounds.removeDuplicates();
    const auto hasInterval = [&](const Model& model) {
        return std::ranges::any_of(commonEstimates(analysis, model.id),
                                   [](const Estimate& each) { return each.low || each.high; });
    };
    if (std::ranges::any_of(project.models, hasInterval))
        sentences << intervalSentence(analysis, comparison);
    std::array<QStringList, 2> results; // With the scale and the noise, and without.
    for (const Model& model : project.models) {
        std::array<QStringList, 2> estimates;
        for (const Estimate& each : commonEstimates(analysis, model.id)) {
            estimates[0] << midSentence(estimateText(project, model.id, each));
            if (model.values.contains(each.key))
                estimates[1] << estimates[0].back();
        }
        for (const int form : {0, 1})
            if (!estimates.at(form).isEmpty())
                results.at(form) << fill(Tr::tr("The estimates for %1 were %2."),
                                         modelName(project, model), listed(estimates.at(form)));
    }
    QStringList compared;
    const QString verdict = verdictOn(project, analysis);
    if (!verdict.isEmpty())
        compared << (analysis.fits[0].independent == Independent::Subjects
                         ? Tr::tr("Whole subjects were held out in up to five folds.")
                         : Tr::tr("Whole trials were held out in up to five folds."))
                 << (comparison.overSubjects
                         ? Tr::tr("Models were compared by a paired t interval for the subjects' "
                                  "held-out log likelihoods.")
                         : Tr::tr("Models were compared by a paired t interval for the held-out "
                                  "log likelihoods of up to ten stretches of trials."));
    sentences.removeAll(QString());
    const QStringList bounded =
        bounds.isEmpty() ? QStringList()
                         : QStringList{fill(Tr::tr("The bounds were %1."), listed(bounds))};
    const auto joined = [](const QStringList& parts) { return parts.join(u' ').trimmed(); };
    return {joined(sentences + bounded + results[0] + compared << verdict),
            joined(sentences + results[1] + compared << verdict),
            joined(sentences.mid(0, 1) + results[1] + compared.mid(1) << verdict),
            joined(sentences.mid(0, 1) + compared.mid(1))};
}

} // namespace cuebook
