#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

namespace cuebook {

/// One for each model that is switched on, or for each of those and each subject. Observations that
/// match nothing are left out, with sentences in `remarks`. Throws InputError, as when most match
/// nothing, and Progress::Cancelled.
std::vector<ModelFit> fitModels(const Project& project, const Analysis& analysis,
                                Progress& progress, QStringList* remarks = nullptr);

/// "alpha:A".
QString estimateName(const Estimate& estimate, const Protocol& protocol);
/// For people: "Learning rate α of tone".
QString estimateLabel(const Project& project, ModelId model, const Estimate& estimate);
/// Why an estimate should not be trusted, or nothing.
QString flagText(const Estimate& estimate);

} // namespace cuebook
