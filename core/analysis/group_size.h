#pragma once

#include "core/base/progress.h"
#include "core/project/project.h"

namespace cuebook {

/// The group sizes that are tried, in turn, until the true model clearly beats a rival.
inline constexpr std::array groupSizes{3, 4, 6, 8, 12, 16, 24, 32, 48, 64};

/// For each pair of models, the least of `groupSizes` at which the true one is clearly better in
/// 80% of simulated experiments. For each parameter in `analysis.recovered`, the size that puts 95%
/// of its estimates within a tenth of its value. Throws InputError and Progress::Cancelled.
std::vector<SubjectsNeeded> subjectsNeeded(const Project& project, const Analysis& analysis,
                                           Progress& progress);
/// By how much that advances its progress.
std::int64_t groupSizeSteps(const Project& project, const Analysis& analysis);

} // namespace cuebook
