#pragma once

#include "core/analysis/model_curve.h"

#include <deque>

namespace cuebook {

/// Fits one model to some rows, with intervals and cross-validation. `observed` has a value for
/// each of the data's observations. It advances `progress` by `fitSteps` in all, steadily.
ModelFit fitRows(const ModelCurve& curve, const FitRows& rows, std::span<const double> observed,
                 const NoiseModel& noise, Progress& progress);
constexpr int fitSteps = 1000;

/// Fits every model to all the subjects together, or to each alone. The fits are listed by model.
std::vector<ModelFit> fitCurves(const std::deque<ModelCurve>& curves, const FitSetup& setup,
                                std::span<const double> observed, const NoiseModel& noise,
                                bool perSubject, Progress& progress);

} // namespace cuebook
