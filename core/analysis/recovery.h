#pragma once

#include "core/analysis/model_curve.h"

#include <deque>

/// Could this design, with this many subjects, recover the models' parameters and tell the models
/// apart? Each model in turn makes noisy data for every trial of subjects that differ, and every
/// model is fitted to them as to real data.
namespace cuebook {

/// Simulates and fits experiments of one size. It refers to its arguments.
class RecoveryStudy {
public:
    RecoveryStudy(const Project& project, const Analysis& analysis, const Progress& progress);

    /// Of the model at this position among those fitted. The experiment's number is its seed.
    Recovered runExperiment(std::size_t truth, int number, Progress& progress) const;
    /// By how much each experiment advances its progress.
    std::int64_t steps() const;

private:
    const Project& m_project;
    const Analysis& m_analysis;
    FitSetup m_setup;
    std::deque<ModelCurve> m_curves;
};

/// Throws InputError and Progress::Cancelled.
std::vector<Recovered> runRecovery(const Project& project, const Analysis& analysis,
                                   Progress& progress);

struct ParameterRecovery {
    ModelId model;
    Estimate named; ///< Only for its key and stimulus.
    std::vector<double> truths;
    std::vector<double> estimates;
    double bias = 0;
    double rmse = 0;
    double coverage = 0; ///< The share of intervals that held the true value.
    int unidentified = 0;
    double r = 0; ///< NaN unless the true values vary.
};
std::vector<ParameterRecovery> parameterRecovery(const std::vector<Recovered>& recovered);

/// The share of the experiments under `truth` in which `chosen` was preferred.
double shareChosen(const std::vector<Recovered>& recovered, ModelId truth, ModelId chosen);

/// The share in which it was clearly better than `rival`.
double shareBeaten(const std::vector<Recovered>& recovered, ModelId truth, ModelId rival);

} // namespace cuebook
