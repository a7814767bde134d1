#pragma once

#include "core/examples/examples.h"

/// Thirty classic experiments with the animals' results, as CCNLab compiled them.
namespace cuebook {

/// Each is a project with its results as the one data set.
const std::vector<Example>& allPhenomena();

} // namespace cuebook
