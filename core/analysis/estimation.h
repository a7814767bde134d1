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
        std::vector<double> predictions;
        bool converged = true;
    };
    /// One number that a profile holds still: a parameter's share, the scale or the offset.
    struct Held {
        std::size_t index = 0;
        double value = 0;
    };

    /// Its work throws Progress::Cancelled. `progress` must outlive it.
    Estimation(Curve curve, std::vector<SearchRange> ranges, Sample sample, const NoiseModel& noise,
               const Progress& progress);
    /// The same curve on other observations at the same points.
    Estimation on(Sample sample) const {
        return {m_curve, m_ranges, std::move(sample), m_noise, m_progress};
    }

    const std::vector<SearchRange>& ranges() const { return m_ranges; }
    const NoiseModel& noise() const { return m_noise; }
    const Sample& sample() const { return m_sample; }

    /// BOBYQA from each point of an even scatter, and `start`, that is better than its neighbours.
    /// The score is infinite if the model failed everywhere.
    Optimum search(std::span<const double> start) const;
    Optimum at(std::vector<double> shares, std::optional<Held> held = {}) const;
    Optimum descend(const std::vector<double>& shares, double firstStep, double tolerance,
                    std::optional<Held> held = {}) const;

private:
    Curve m_curve;
    std::vector<SearchRange> m_ranges;
    Sample m_sample;
    NoiseModel m_noise;
    const Progress& m_progress;
};

/// Those of `scale`, `offset` and `sd` that are fitted.
QStringList fittedTerms(const NoiseModel& noise);

} // namespace cuebook
