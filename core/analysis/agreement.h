#pragma once

#include "core/project/project.h"

namespace cuebook {

/// How well a model follows the results of an experiment.
struct Agreement {
    int points = 0;
    double r = missing; ///< Pearson's. None if the model fails, or says the same at every point.
    QString failure;

    /// With two points, this says only that the direction is right.
    bool agrees() const { return r > 0.8; }
};

/// Of the project's first model with its first data set.
Agreement agreementOf(const Project& project);

} // namespace cuebook
