#include "core/analysis/recovery.h"

#include "core/analysis/comparison.h"
#include "core/analysis/simulated_data.h"
#include "core/analysis/single_fit.h"
#include "core/analysis/statistics.h"
#include "core/base/parallel.h"

namespace cuebook {

namespace {

std::vector<Advantage> advantagesOf(const Standing& truth, const Comparison& comparison) {
    std::vector<Advantage> advantages;
    for (const Standing& rival : comparison.standings) {
        const Tally gap = differences(rival, truth);
        if (&rival != &truth && comparison.overSubjects && gap.count > 1)
            advantages.push_back({rival.model, gap.mean, std::sqrt(gap.squares / (gap.count - 1))});
    }
    return advantages;
}

struct Study {
    const Analysis& analysis;
    const FitSetup& setup;
    FitRows rows;
    std::deque<ModelCurve> curves;

    Recovered runExperiment(std::size_t truth, Random random, Progress& progress) const {
        const ModelCurve& curve = curves[truth];
        Recovered result{curve.model(), {}, curve.values()};
        std::vector<double> observed;
        for (int attempt = 0; observed.empty() && attempt < 100; ++attempt) {
            for (std::size_t i = 0; analysis.drawsValues && i < result.trueValues.size(); ++i)
                result.trueValues[i] =
                    std::lerp(curve.free()[i].low, curve.free()[i].high, random.uniform());
            observed = simulatedData(curve, result.trueValues, setup, analysis, random);
        }
        if (observed.empty())
            throw ResultError(Tr::tr("it diverges, so it can make no data."));
        std::vector<ModelFit> fits;
        fits.reserve(curves.size());
        for (const ModelCurve& each : curves)
            fits.push_back(fitRows(each, rows, observed, {analysis.noise.likelihood}, progress));
        result.trueValues.push_back(analysis.noise.scale.value_or(1));
        result.estimates = fits[truth].estimates;
        result.estimates.resize(std::min(result.estimates.size(), result.trueValues.size()));
        const Comparison comparison = compareModels(fits);
        result.best = comparison.preferred;
        result.advantages = advantagesOf(comparison.standings[truth], comparison);
        return result;
    }
};

double groupsWithTrials(const Protocol& protocol) {
    return static_cast<double>(std::ranges::count_if(
        protocol.groups, [](const Group& each) { return each.trialCount() > 0; }));
}

double wholeSubjects(double all, const Protocol& protocol) {
    return std::isfinite(all)
               ? std::ceil(std::max<double>(all, leastSubjects) / groupsWithTrials(protocol))
               : missing;
}

} // namespace

std::vector<Recovered> runRecovery(const Project& project, const Analysis& analysis,
                                   Progress& progress) {
    const std::vector<const Model*> models = modelsToFit(project);
    const FitSetup setup(project.protocol, everyTrial(project.protocol, analysis));
    Study study{analysis, setup, setup.rowsOf({})};
    for (const Model* model : models)
        study.curves.emplace_back(project, *model, analysis.free, setup, progress);
    std::vector<Recovered> recovered(models.size() * analysis.experiments);
    progress.expect(std::ssize(recovered) * std::ssize(models) * fitSteps);
    inParallel(static_cast<int>(recovered.size()), [&](int i) {
        const std::size_t truth = i / analysis.experiments;
        try {
            recovered[i] = study.runExperiment(
                truth,
                Random::stream({project.protocol.seed, truth,
                                static_cast<std::uint64_t>(i % analysis.experiments)}),
                progress);
        } catch (const ResultError& error) {
            throw InputError(
                fill(Tr::tr("%1: %2"), modelName(project, *models[truth]), error.message()));
        }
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
            own->unidentified += estimate.flag == Estimate::Flag::NotIdentified ? 1 : 0;
            own->truths.push_back(truth);
            own->estimates.push_back(estimate.value);
            own->bias += estimate.value - truth;
            own->rmse += (estimate.value - truth) * (estimate.value - truth);
            const bool held =
                estimate.low.value_or(truth) <= truth && truth <= estimate.high.value_or(truth);
            own->coverage += estimate.flag == Estimate::Flag::TooFewSubjects ? missing
                             : held                                          ? 1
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

double subjectsNeeded(const Protocol& protocol, const Analysis& analysis, ModelId truth,
                      ModelId rival) {
    Tally gaps;
    Tally variances;
    for (const Recovered& experiment : analysis.recovered) {
        for (const Advantage& each : experiment.advantages) {
            if (experiment.truth == truth && each.over == rival) {
                gaps.add(each.mean);
                variances.add(each.sd * each.sd);
            }
        }
    }
    if (gaps.count == 0 || gaps.mean <= marginOf(gaps).value_or(0))
        return missing;
    // The normal approximation to the power of a paired t test, and z²/2 more for its estimated SD.
    constexpr double powerZ = 0.8416212335729143; // The 80% point.
    return wholeSubjects(std::pow((criticalZ + powerZ) / gaps.mean, 2) * variances.mean +
                             criticalZ * criticalZ / 2,
                         protocol);
}

double subjectsNeeded(const Protocol& protocol, const Analysis& analysis,
                      const ParameterRecovery& parameter) {
    Tally size;
    for (const double truth : parameter.truths)
        size.add(std::abs(truth));
    if (std::abs(parameter.bias) > 0.1 * size.mean || 2 * parameter.unidentified > size.count)
        return missing;
    double studied = 0;
    for (const Group& group : protocol.groups)
        studied += group.isRecorded()       ? static_cast<double>(group.recorded.size())
                   : group.trialCount() > 0 ? analysis.subjects
                                            : 0;
    const double variance = (parameter.rmse * parameter.rmse - parameter.bias * parameter.bias) *
                            size.count / (size.count - 1);
    return wholeSubjects(studied * variance * std::pow(criticalZ / (0.1 * size.mean), 2), protocol);
}

} // namespace cuebook
