#pragma once

#include "core/analysis/agreement.h"
#include "core/examples/examples.h"

/// Thirty classic experiments with the animals' results, as CCNLab compiled them.
namespace cuebook {

/// A project with the animals' results as its one data set.
struct Phenomenon : Example {
    std::vector<Contrast> contrasts; ///< Together, they are the effect that it is named for.
    bool doubtful = false;           ///< Its design, as compiled, cannot have given its results.
    bool counted = true;             ///< False if doubtful, or if two points leave r meaningless.
};

const std::vector<Phenomenon>& allPhenomena();

} // namespace cuebook
