#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

/// Could this design, with this many subjects, recover the models' parameters and tell the models
/// apart? Each model in turn makes noisy data for every trial of subjects that differ, and every
/// model is fitted to them as to real data.
namespace cuebook {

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

/// How many subjects per group give an 80% chance that `truth` is clearly better than `rival`.
/// NaN if it was no better.
double subjectsNeeded(const Protocol& protocol, const Analysis& analysis, ModelId truth,
                      ModelId rival);
/// How many put 95% of estimates within a tenth of the true value, or NaN if no number would.
double subjectsNeeded(const Protocol& protocol, const Analysis& analysis,
                      const ParameterRecovery& parameter);

} // namespace cuebook
