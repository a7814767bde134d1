#pragma once

#include "core/base/progress.h"
#include "core/examples/examples.h"

/// Thirty classic experiments with the animals' results, as CCNLab compiled them, and how well
/// each model follows those results.
namespace cuebook {

/// Each is a project with its results as the one data set.
const std::vector<Example>& allPhenomena();

struct Agreement {
    int points = 0;
    double r = missing; ///< Pearson's. None if the model fails, or says the same at every point.
    QString failure;

    /// With two points, this says only that the direction is right.
    bool agrees() const { return r > 0.8; }
};

/// The phenomenon's project, with this model in place of its own. The model's values are for the
/// time step `dt`; any that it has for single stimuli, groups or trials are left out.
Workspace withModel(const Example& phenomenon, Model model, Micros dt = referenceStep);

/// Adds every rule with its defaults, and then those that have values chosen on these data.
void addContenders(Project& project);

/// For each model, one for each phenomenon. Throws Progress::Cancelled.
std::vector<std::vector<Agreement>> scoreboard(const std::vector<Model>& models, Micros dt,
                                               Progress& progress);

} // namespace cuebook
