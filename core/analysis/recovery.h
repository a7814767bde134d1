#pragma once

#include "core/base/progress.h"
#include "core/base/table_sink.h"
#include "core/project/project.h"

/// Could this design, with this many subjects, recover the models' parameters and tell the models
/// apart? Each model in turn makes noisy data for every trial, and every model is fitted to them.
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
    double r = 0;        ///< NaN unless the true values vary.
};
std::vector<ParameterRecovery> parameterRecovery(const std::vector<Recovered>& recovered);

/// The share of the experiments under `truth` in which `chosen` had the lowest BIC.
double shareChosen(const std::vector<Recovered>& recovered, ModelId truth, ModelId chosen);

void writeRecoveryTable(const Project& project, const std::vector<Recovered>& recovered,
                        TableSink& sink);

} // namespace cuebook
