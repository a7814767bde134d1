#pragma once

#include "core/base/tally.h"
#include "core/project/analysis.h"

namespace cuebook {

/// Observations, gathered at the points for which a model gives one prediction each.
struct Sample {
    std::vector<Tally> tallies; ///< By point; some may be empty.
    double logFactorials = 0;   ///< Σ log(y!), for Poisson counts.
    double count = 0;
    double largest = 0; ///< In size.

    /// Data with no noise would have an SD of 0, and no likelihood.
    double leastSd() const { return 1e-6 * (largest > 0 ? largest : 1); }
    void add(std::size_t point, double value, Likelihood likelihood);
};

struct Score {
    /// What an optimiser lowers: the residual sum of squares for the normal likelihood, whose
    /// logarithm has a cusp at a perfect fit, and otherwise `nll`.
    double loss = std::numeric_limits<double>::infinity();
    double nll = std::numeric_limits<double>::infinity();
    double scale = 1;
    double offset = 0;
    double sd = 1;
};

/// With whichever of the scale, offset and SD are not given at their best values.
Score scoreOf(const Sample& sample, std::span<const double> predictions, const NoiseModel& noise);

/// Of one observation with this mean. For the normal likelihood it is in units of the SD.
double varianceAt(double mean, Likelihood likelihood);
/// Of one observation, with the scale, offset and SD of `fitted`.
double nllOf(double value, double prediction, Likelihood likelihood, const Score& fitted);

/// Why a value cannot come from this likelihood, or nothing.
QString valueFault(double value, Likelihood likelihood);

QString likelihoodName(Likelihood likelihood);

} // namespace cuebook
