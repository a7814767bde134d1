#pragma once

#include "core/base/tally.h"
#include "core/project/analysis.h"

namespace cuebook {

/// Observations, gathered at the points for which a model gives one prediction each.
struct Sample {
    std::vector<Tally> tallies; ///< By point; some may be empty.
    double logFactorials = 0;   ///< Σ log(y!), for Poisson counts.
    double count = 0;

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

/// Why a value cannot come from this likelihood, or nothing.
QString valueFault(double value, Likelihood likelihood);

QString likelihoodName(Likelihood likelihood);

} // namespace cuebook
