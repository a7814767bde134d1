#pragma once

#include "core/analysis/agreement.h"
#include "core/base/progress.h"
#include "core/examples/phenomena.h"

namespace cuebook::api {

/// The phenomenon's project, with this model in place of its own. The model's values are for the
/// time step `dt`; any that it has for single stimuli, groups or trials are left out.
Workspace withModel(const Example& phenomenon, Model model, Micros dt = referenceStep);

/// Adds every rule with its defaults, and then those that have values chosen on these data.
void addContenders(Project& project);

/// For each model, one for each phenomenon. Throws Progress::Cancelled.
std::vector<std::vector<Agreement>> scoreboard(const std::vector<Model>& models, Micros dt,
                                               Progress& progress);

} // namespace cuebook::api
