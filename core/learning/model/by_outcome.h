#pragma once

#include "core/learning/model/model.h"

/// Makes a model's learner. Where the model predicts each outcome separately, that is one learner
/// of the rule per outcome, and their sum. Where the rule knows only sizes, an aversive outcome is
/// turned positive for it, and its results turned back.
namespace cuebook {

std::unique_ptr<RealTimeLearner> makeRealTimeLearner(const Rule& rule, const Model& model,
                                                     const StimulusSet& stimuli);
std::unique_ptr<TrialLearner> makeTrialLearner(const Rule& rule, const Model& model,
                                               const StimulusSet& stimuli);

} // namespace cuebook
