#pragma once

#include "core/project/project.h"

namespace cuebook {

/// Two sets of a data set's points, of which the animals were more strongly conditioned in one.
struct Contrast {
    /// The mean of the points that have these names. An empty name stands for all.
    struct Side {
        QString group;
        QString type;
        QString phase;
        int firstBlock = 0;
        int lastBlock = 0; ///< 0: every block.
    };
    Side more;
    Side less;
};

/// How the contrasts come out, from best to worst.
enum class ContrastResult : std::uint8_t { Right, Absent, Reversed };

/// How well a model follows the results of an experiment.
struct Agreement {
    static constexpr double leastR = 0.8;
    /// r is blind to scale, so it would reward what is left of a trace. This is a thousandth of the
    /// usual outcome.
    static constexpr double leastDifference = 1e-3;

    int points = 0;
    double r = missing; ///< Pearson's. None if the model fails, or says the same at every point.
    std::optional<ContrastResult> effect; ///< That of the worst contrast. None if the model fails.
    int worst = 0;                        ///< That contrast's position.
    double more = missing;                ///< With `less`, the model's means on its two sides.
    double less = missing;
    QString failure;

    bool agrees() const { return effect == ContrastResult::Right && r > leastR; }
};

/// Of `values`, which has one for each of the data's observations.
Agreement agreementOf(const DataSet& data, std::span<const Contrast> contrasts,
                      std::span<const double> values);

/// Of the project's first model with its first data set, all of which must match the design.
Agreement agreementOf(const Project& project, std::span<const Contrast> contrasts);

/// The share of many seeded draws of uniform noise that agree.
double chanceOfAgreeing(const DataSet& data, std::span<const Contrast> contrasts);

/// For each observation of the project's first data set, the response of a learner with no theory:
/// a leaky mean of the outcomes that have followed exactly the trial's cues.
std::vector<double> leakyMeans(const Project& project);

} // namespace cuebook
