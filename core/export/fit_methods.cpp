#include "core/export/fit_methods.h"

#include "core/analysis/comparison.h"
#include "core/analysis/likelihood.h"
#include "core/export/summary_tables.h"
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
        data ? data->measure : QString(), values, name, subjects);
}

QStringList noiseSentences(const NoiseModel& noise) {
    const std::array likelihoods{
        Tr::tr("The likelihood was normal, with a mean of offset + scale × measure."),
        Tr::tr("The likelihood was Bernoulli, with a logit of offset + scale × measure."),
        Tr::tr("The likelihood was Poisson, with a log mean of offset + scale × measure.")};
    QStringList held;
    for (const auto& [name, value] :
         {std::pair("scale", noise.scale), {"offset", noise.offset}, {"sd", noise.sd}})
        if (value)
            held << fill("%1 = %2", QString(name), *value);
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

QString fitMethods(const Project& project, const Analysis& analysis) {
    const Comparison comparison = compareModels(analysis.fits);
    QStringList sentences =
        QStringList{dataSentence(project, analysis)} + noiseSentences(analysis.noise);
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
        bounds << fill(Tr::tr("%1: %2"), variationKey({each.key, each.stimulus}, project.protocol),
                       fill(Tr::tr("%1 to %2"), each.low, each.high));
    bounds.removeDuplicates();
    if (!bounds.isEmpty())
        sentences << fill(Tr::tr("The bounds were %1."), listed(bounds));
    const auto hasInterval = [&](const Model& model) {
        return std::ranges::any_of(commonEstimates(analysis, model.id),
                                   [](const Estimate& each) { return each.low || each.high; });
    };
    if (std::ranges::any_of(project.models, hasInterval))
        sentences << intervalSentence(analysis, comparison);
    for (const Model& model : project.models) {
        QStringList estimates;
        for (const Estimate& each : commonEstimates(analysis, model.id))
            estimates << estimateText(each, project.protocol);
        if (!estimates.isEmpty())
            sentences << fill(Tr::tr("The estimates for %1 were %2."), modelName(project, model),
                              listed(estimates));
    }
    if (const QString verdict = verdictOn(project, analysis); !verdict.isEmpty())
        sentences << (analysis.fits[0].independent == Independent::Subjects
                          ? Tr::tr("Whole subjects were held out in up to five folds.")
                          : Tr::tr("Whole trials were held out in up to five folds."))
                  << (comparison.overSubjects
                          ? Tr::tr("Models were compared by a paired t interval for the subjects' "
                                   "held-out log likelihoods.")
                          : Tr::tr("Models were compared by a paired t interval for the held-out "
                                   "log likelihoods of up to ten stretches of trials."))
                  << verdict;
    sentences.removeAll(QString());
    return sentences.join(u' ');
}

} // namespace cuebook
