#pragma once

#include "core/analysis/model_curve.h"
#include "core/protocol/random.h"

namespace cuebook {

/// An observation of 0 for each trial of each subject: a group's recorded ones, or else
/// `analysis.subjects` of them. Throws InputError if those are too many.
DataSet everyTrial(const Protocol& protocol, const Analysis& analysis);

/// Values for those observations, as an experiment would give them. Each subject has parameters
/// round `values`, a scale and a schedule of its own, and noise that carries over between trials.
/// None if the model diverges.
std::vector<double> simulatedData(const ModelCurve& curve, std::span<const double> values,
                                  const FitSetup& setup, const Analysis& analysis, Random& random);

} // namespace cuebook
