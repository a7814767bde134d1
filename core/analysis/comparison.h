#pragma once

#include "core/base/tally.h"
#include "core/project/analysis.h"

namespace cuebook {

/// How one model predicted data that it was not fitted to.
struct Standing {
    ModelId model;
    int fitted = 0; ///< How many numbers, for all subjects or for each.
    /// One for each subject, or for each stretch of a lone subject's trials. None if it has none.
    std::vector<HeldOutScore> scores;
    Tally nll;
    Tally rSquared;
    Tally difference; ///< Of each score from the preferred model's. Above 0 is worse.
    int wins = 0;     ///< How many of its scores were the lowest of any model's.
};

/// Models are compared by the paired differences of their held-out scores.
struct Comparison {
    std::vector<Standing> standings; ///< In the order of the fits.
    bool overSubjects = false;
    /// Of those within 1.5 standard errors of the best, the one with the fewest fitted numbers.
    /// None with too few subjects.
    ModelId preferred;
    std::vector<ModelId> asGood; ///< The others that are not clearly worse than that one.
};

/// Of the first one's scores less the second's, in pairs.
Tally differences(const Standing& of, const Standing& from);

/// Whether the interval of those differences lies above 0.
bool isClearlyWorse(const Tally& difference);

Comparison compareModels(std::span<const ModelFit> fits);

/// What stands for all of a model's subjects: its one fit's estimates, or the means of each
/// subject's with their intervals over subjects. None if every fit failed. With a `group`, they are
/// of its subjects only.
std::vector<Estimate> commonEstimates(const Analysis& analysis, ModelId model, GroupId group = {});

/// The groups whose subjects were fitted alone, if there are several.
std::vector<GroupId> groupsFitted(const Analysis& analysis);

} // namespace cuebook
