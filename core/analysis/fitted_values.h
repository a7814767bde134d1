#pragma once

#include "core/analysis/fit_setup.h"
#include "core/project/project.h"

namespace cuebook {

/// What a model expects of each of the data's observations, in their units, with each subject's
/// own estimates if it has any. NaN where the observation matches nothing or its fit failed.
std::vector<double> fittedValues(const Project& project, const Analysis& analysis,
                                 const Model& model, const FitSetup& setup);

/// Gives the models their fitted values, and the data set their scales. Subjects that were fitted
/// alone keep their own values, and the models' common ones are the means of those.
void applyFits(Project& project, const Analysis& analysis);

/// Whether the model has the values that the analysis fitted, and it fitted some.
bool isApplied(const Analysis& analysis, const Model& model, const Protocol& protocol);

} // namespace cuebook
