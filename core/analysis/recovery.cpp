#include "core/analysis/recovery.h"

#include "core/analysis/comparison.h"
#include "core/analysis/simulated_data.h"
#include "core/analysis/single_fit.h"
#include "core/analysis/statistics.h"
#include "core/base/parallel.h"

namespace cuebook {

RecoveryStudy::RecoveryStudy(const Project& project, const Analysis& analysis,
                             const Progress& progress)
    : m_project(project), m_analysis(analysis),
      m_setup(project.protocol, everyTrial(project.protocol, analysis)) {
    for (const Model* model : modelsToFit(project))
        m_curves.emplace_back(project, *model, analysis.free, m_setup, progress);
}

std::int64_t RecoveryStudy::steps() const {
    return fitSteps * std::ssize(m_curves) *
           (m_analysis.perSubject ? std::ssize(m_setup.subjects()) : 1);
}

Recovered RecoveryStudy::runExperiment(std::size_t truth, int number, Progress& progress) const {
    Random random =
        Random::stream({m_project.protocol.seed, truth, static_cast<std::uint64_t>(number)});
    const ModelCurve& curve = m_curves[truth];
    Recovered result{curve.model(), {}, curve.values()};
    std::vector<double> observed;
    for (int attempt = 0; observed.empty() && attempt < 100; ++attempt) {
        for (std::size_t i = 0; m_analysis.drawsValues && i < result.trueValues.size(); ++i)
            result.trueValues[i] =
                std::lerp(curve.free()[i].low, curve.free()[i].high, random.uniform());
        observed = simulatedData(curve, result.trueValues, m_setup, m_analysis, random);
    }
    if (observed.empty())
        throw InputError(fill(Tr::tr("%1: %2"),
                              modelName(m_project, *find(m_project.models, curve.model())),
                              Tr::tr("it diverges, so it can make no data.")));
    // Assigned apart: if an initialiser throws, GCC 12 destroys earlier nested aggregates twice.
    Analysis fitted{.free = m_analysis.free};
    fitted.fits = fitCurves(m_curves, m_setup, observed, {m_analysis.noise.likelihood},
                            m_analysis.perSubject, progress);
    result.trueValues.push_back(m_analysis.noise.scale.value_or(1));
    result.estimates = commonEstimates(fitted, curve.model());
    result.estimates.resize(std::min(result.estimates.size(), result.trueValues.size()));
    const Comparison comparison = compareModels(fitted.fits);
    result.best = comparison.preferred;
    for (const Standing& rival : comparison.standings)
        if (isClearlyWorse(differences(rival, comparison.standings[truth])))
            result.beaten.push_back(rival.model);
    return result;
}

std::vector<Recovered> runRecovery(const Project& project, const Analysis& analysis,
                                   Progress& progress) {
    std::vector<Recovered> recovered(modelsToFit(project).size() * analysis.experiments);
    const RecoveryStudy study(project, analysis, progress);
    progress.expect(std::ssize(recovered) * study.steps());
    inParallel(static_cast<int>(recovered.size()), [&](int i) {
        recovered[i] =
            study.runExperiment(i / analysis.experiments, i % analysis.experiments, progress);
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

double shareBeaten(const std::vector<Recovered>& recovered, ModelId truth, ModelId rival) {
    const auto wins = std::ranges::count_if(recovered, [&](const Recovered& each) {
        return each.truth == truth && std::ranges::count(each.beaten, rival) > 0;
    });
    return static_cast<double>(wins) /
           static_cast<double>(std::ranges::count(recovered, truth, &Recovered::truth));
}

} // namespace cuebook
