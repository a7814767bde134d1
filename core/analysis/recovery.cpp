#include "core/analysis/recovery.h"

#include "core/analysis/fit.h"
#include "core/analysis/model_curve.h"
#include "core/analysis/statistics.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/poisson.hpp>

namespace cuebook {
namespace {

/// An empty observation for each trial of each group.
DataSet everyTrial(const Protocol& protocol, const std::vector<GroupResults>& groups,
                   const QString& measure) {
    DataSet data{
        .measure = measure, .counting = DataSet::Counting::Occurrence, .subjects = {QString()}};
    std::vector<Observation> observations;
    for (const Phase& phase : protocol.phases)
        data.phases.push_back({QString::number(data.phases.size()), {phase.id}});
    for (int group = 0; group < std::ssize(groups); ++group) {
        data.groups.push_back({QString::number(group), {protocol.groups[group].id}});
        const auto firstType = static_cast<int>(data.types.size());
        for (const QString& label : groups[group].labels)
            data.types.push_back({label});
        const TrialRows rows(groups[group].trials);
        for (std::size_t i = 0; i < rows.size(); ++i)
            observations.push_back(
                {0, group, rows[i].phase, firstType + rows[i].label, rows[i].occurrence});
    }
    data.observations = {std::make_shared<const std::vector<Observation>>(std::move(observations))};
    return data;
}

/// By inverting the distribution, so that a seed gives the same draw on every platform.
double drawAround(double mean, const NoiseModel& noise, Random& random) {
    namespace math = boost::math;
    using Upwards =
        math::policies::policy<math::policies::discrete_quantile<math::policies::integer_round_up>>;
    const double chance = random.uniform();
    if (noise.likelihood == Likelihood::Bernoulli)
        return chance < mean ? 1 : 0;
    if (noise.likelihood == Likelihood::Poisson)
        return math::quantile(
            math::poisson_distribution<double, Upwards>(std::clamp(mean, 1e-300, 1e9)), chance);
    return mean + noise.sd.value_or(0.1) * math::quantile(math::normal(), chance);
}

Recovered runExperiment(const std::vector<ModelCurve>& curves,
                        const std::vector<const Model*>& models, std::size_t truth,
                        const Analysis& analysis, Random random) {
    Recovered result{models[truth]->id, {}, curves[truth].values()};
    std::vector<double> predictions;
    for (int attempt = 0; predictions.empty() && attempt < (analysis.drawsValues ? 100 : 1);
         ++attempt) {
        for (std::size_t i = 0; analysis.drawsValues && i < result.trueValues.size(); ++i)
            result.trueValues[i] = std::lerp(curves[truth].free()[i].low,
                                             curves[truth].free()[i].high, random.uniform());
        predictions = curves[truth](result.trueValues);
    }
    if (predictions.empty())
        throw ResultError(Tr::tr("it diverges, so it can make no data."));
    const NoiseModel& noise = analysis.noise;
    const DataScale link{{}, noise.likelihood, noise.scale.value_or(1), noise.offset.value_or(0)};
    Sample sample{std::vector<Tally>(predictions.size())};
    for (std::size_t point = 0; point < predictions.size(); ++point)
        for (int subject = 0; subject < analysis.subjects; ++subject)
            sample.add(point, drawAround(link.expected(predictions[point]), noise, random),
                       noise.likelihood);

    double lowest = std::numeric_limits<double>::infinity();
    for (std::size_t model = 0; model < curves.size(); ++model) {
        const ModelCurve& curve = curves[model];
        const Estimation estimation = curve.estimation(sample, {noise.likelihood});
        // Not from the model's own values, which may be the truth.
        std::vector<double> middle;
        for (const FreeParameter& free : curve.free())
            middle.push_back((free.low + free.high) / 2);
        Estimation::Optimum best = estimation.search(middle);
        if (model == truth && std::isfinite(best.score.nll)) {
            result.estimates = estimation.estimates(best, false);
            result.estimates.resize(middle.size());
            nameEstimates(result.estimates, curve);
        }
        // The scale, offset and SD add the same to every model's BIC.
        if (const double bic =
                2 * best.score.nll + std::log(sample.count) * static_cast<double>(middle.size());
            bic < lowest) {
            lowest = bic;
            result.best = models[model]->id;
        }
    }
    return result;
}

} // namespace

std::vector<Recovered> runRecovery(const Project& project, const Analysis& analysis,
                                   Progress& progress) {
    const std::vector<const Model*> models = modelsToFit(project);
    const SharedResults trials = trialsOf(project.protocol);
    const DataSet data = everyTrial(project.protocol, trials->groups, analysis.measure);
    if (const double values =
            1.0 * analysis.subjects * static_cast<double>(data.observations.all->size());
        values > limits::observations)
        throw InputError(fill(Tr::tr("Each experiment would have %1 values, and the limit is %2. "
                                     "Use fewer subjects or trials."),
                              values, limits::observations));
    const Matching matching(data, *trials);
    std::vector<ModelCurve> curves;
    curves.reserve(models.size());
    for (const Model* model : models)
        curves.emplace_back(project, *model, analysis.free, data, matching, progress);
    std::vector<Recovered> recovered(models.size() * analysis.experiments);
    progress.expect(std::ssize(recovered));
    inParallel(static_cast<int>(recovered.size()), [&](int i) {
        const std::size_t truth = i / analysis.experiments;
        try {
            recovered[i] = runExperiment(
                curves, models, truth, analysis,
                Random::stream({project.protocol.seed, truth,
                                static_cast<std::uint64_t>(i % analysis.experiments)}));
        } catch (const ResultError& error) {
            throw InputError(
                fill(Tr::tr("%1: %2"), modelName(project, *models[truth]), error.message()));
        }
        progress.advance(1);
    });
    return recovered;
}

std::vector<ParameterRecovery> parameterRecovery(const std::vector<Recovered>& recovered) {
    std::vector<ParameterRecovery> all;
    for (const Recovered& experiment : recovered) {
        for (std::size_t i = 0;
             i < std::min(experiment.estimates.size(), experiment.trueValues.size()); ++i) {
            const Estimate& estimate = experiment.estimates[i];
            const double truth = experiment.trueValues[i];
            auto own = std::ranges::find_if(all, [&](const ParameterRecovery& each) {
                return each.model == experiment.truth && each.named.key == estimate.key &&
                       each.named.stimulus == estimate.stimulus;
            });
            if (own == all.end())
                own = all.insert(all.end(), {experiment.truth, estimate});
            own->truths.push_back(truth);
            own->estimates.push_back(estimate.value);
            own->bias += estimate.value - truth;
            own->rmse += (estimate.value - truth) * (estimate.value - truth);
            own->coverage +=
                estimate.low.value_or(truth) <= truth && truth <= estimate.high.value_or(truth) ? 1
                                                                                                : 0;
        }
    }
    for (ParameterRecovery& each : all) {
        const auto count = static_cast<double>(each.truths.size());
        each.bias /= count;
        each.rmse = std::sqrt(each.rmse / count);
        each.coverage /= count;
        each.r = correlation(each.truths, each.estimates);
    }
    return all;
}

double shareChosen(const std::vector<Recovered>& recovered, ModelId truth, ModelId chosen) {
    const auto both = std::ranges::count_if(recovered, [&](const Recovered& each) {
        return each.truth == truth && each.best == chosen;
    });
    return static_cast<double>(both) /
           static_cast<double>(std::ranges::count(recovered, truth, &Recovered::truth));
}

void writeRecoveryTable(const Project& project, const std::vector<Recovered>& recovered,
                        TableSink& sink) {
    for (const char* name : {"model", "statistic", "of", "value"})
        sink.text(name);
    sink.endRow();
    const std::vector<ParameterRecovery> parameters = parameterRecovery(recovered);
    const auto tookPart = [&](const Model& model) {
        return std::ranges::count(recovered, model.id, &Recovered::truth) > 0;
    };
    for (const Model& truth : project.models) {
        const auto write = [&](const char* statistic, const QString& of, double value) {
            for (const QString& text : {modelKey(project, truth), QString(statistic), of})
                sink.text(text.toStdString());
            sink.number(value);
            sink.endRow();
        };
        for (const Model& chosen : project.models)
            if (tookPart(truth) && tookPart(chosen))
                write("chosen", modelKey(project, chosen),
                      shareChosen(recovered, truth.id, chosen.id));
        for (const ParameterRecovery& each : parameters)
            for (const auto& [statistic, value] : {std::pair("bias", each.bias),
                                                   {"rmse", each.rmse},
                                                   {"coverage", each.coverage},
                                                   {"r", each.r}})
                if (each.model == truth.id)
                    write(statistic, estimateName(each.named, project.protocol), value);
    }
}

} // namespace cuebook
