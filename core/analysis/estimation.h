#pragma once

#include "core/analysis/likelihood.h"
#include "core/base/progress.h"

namespace cuebook {

/// The bounds of one parameter, and how a search spreads its effort between them.
struct SearchRange {
    double low = 0;
    double high = 1;
    double usual = 0;          ///< How far above `low` its usual values reach, if short of `high`.
    bool finerNearOne = false; ///< As for a decay, whose timescale changes fastest there.

    /// From and to a share of the way, from 0 to 1.
    double valueAt(double share) const;
    double shareOf(double value) const;
};

/// Maximum likelihood for any curve with a few bounded parameters.
class Estimation {
public:
    /// One prediction per point, or none if the model fails there. Threads call it at once.
    using Curve = std::function<std::vector<double>(std::span<const double> values)>;

    struct Optimum {
        std::vector<double> shares;
        Score score;
    };

    /// Its work throws Progress::Cancelled. `progress` must outlive it.
    Estimation(Curve curve, std::vector<SearchRange> ranges, Sample sample, const NoiseModel& noise,
               const Progress& progress);

    /// BOBYQA from `start` and from the best of an even scatter of points. The score is infinite if
    /// the model failed everywhere.
    Optimum search(std::span<const double> start) const;

    /// Of the parameters, and then of whichever of the scale, offset and SD were fitted, with 95%
    /// intervals from the profile likelihood. It moves `best` if it comes on a better optimum.
    std::vector<Estimate> estimates(Optimum& best, bool withScaleIntervals = true) const;

    /// Fits `training`, starting from `best`, and scores `heldOut` with the result.
    double heldOutNll(const Optimum& best, Sample training, const Sample& heldOut) const;

    std::vector<double> valuesAt(std::span<const double> shares) const;

private:
    /// One number that a profile holds still: a parameter's share, the scale or the offset.
    struct Held {
        std::size_t index = std::numeric_limits<std::size_t>::max();
        double value = 0;
    };
    struct End {
        std::optional<double> value;
        bool reachedBound = false;
        bool flat = false;
        Optimum lowest; ///< Of those met on the way.
    };

    Score scoreAt(std::span<const double> shares, const Held& held) const;
    Optimum descend(std::vector<double> shares, double firstStep, double tolerance,
                    const Held& held) const;
    End findEnd(const Optimum& best, std::size_t index, double direction, double rise) const;
    double criticalRise() const;

    Curve m_curve;
    std::vector<SearchRange> m_ranges;
    Sample m_sample;
    NoiseModel m_noise;
    const Progress& m_progress;
};

/// Those of `scale`, `offset` and `sd` that are fitted.
QStringList fittedTerms(const NoiseModel& noise);

} // namespace cuebook
