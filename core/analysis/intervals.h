#pragma once

#include "core/analysis/linearisation.h"

namespace cuebook {

/// Estimates of the parameters, and then of whichever of the scale, offset and SD were fitted. An
/// interval follows the profile likelihood, and so the shape of the model and its bounds. How far
/// the likelihood may fall within it is set by the spread that the linearisation finds.
/// Returns nothing, and moves `best`, if it comes on a better optimum and `mayMove`.
std::optional<std::vector<Estimate>> estimatesOf(const Estimation& estimation,
                                                 Estimation::Optimum& best,
                                                 const Linearisation& linear, const FitRows& rows,
                                                 bool mayMove);

} // namespace cuebook
