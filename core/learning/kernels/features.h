#pragma once

#include "core/learning/model/parameter.h"
#include "core/learning/model/trial_views.h"

namespace cuebook {

class Settings;

/// Traces below this are dropped. Times any weight short of divergence, it is far below the last
/// digit of a result.
constexpr double negligible = 1e-30;

enum class FeatureKind : std::uint8_t { DelayLine, Constant, Microstimuli };

/// The features that one onset of a stimulus gives.
struct Reading {
    int stimulus = 0;
    FeatureKind kind = FeatureKind::DelayLine;
    Step onset = 0; ///< Negative for one that began in an earlier trial.
    Step end = 0;   ///< Unless a later onset of the stimulus takes over first.
    double height = 1;
};

/// One feature that is on.
struct Feature {
    int stimulus = 0;
    std::size_t index = 0; ///< Among its stimulus's.
    double x = 1;
};

/// Steps in which nothing starts or stops. None crosses from a trial into its interval.
struct Stretch {
    Step from = 0;
    Step to = 0;
    double reward = 0; ///< Per step.
    bool outcomeOn = false;
    double outcomeLevel = 0; ///< The summed magnitudes of the outcomes that are on.
    Stimulation stimulation; ///< Per step.
    std::span<const Reading> readings;

    Step size() const { return to - from; }
    bool silent() const { return readings.empty() && !outcomeOn && stimulation.added == 0; }
};

/// The feature vector x(k) of the linear real-time rules, held sparsely: each stimulus has its own
/// features, and only those that are on are ever visited.
class Features {
public:
    /// A rule with no choice of features has presence features.
    void configure(const Settings& settings);
    void reset() { m_carried.clear(); }
    bool episodic() const { return m_episodic; }

    /// The learning rate of each stimulus's features.
    std::vector<double> rates(const Settings& settings) const;

    /// Cuts a trial and its interval into stretches, valid until the next call. A probe or an
    /// episode has no interval, and a probe leaves no memory of its onsets.
    std::span<const Stretch> cut(const SteppedTrial& trial);

    /// How many of its stimulus's features a reading reaches.
    std::size_t extent(const Reading& reading) const;

    /// The features of a reading other than a delay line at step k, before scaling by its height.
    std::span<const double> row(const Reading& reading, Step k) const {
        static constexpr double one = 1;
        if (reading.kind != FeatureKind::Microstimuli)
            return {&one, 1};
        return std::span(m_table).subspan((k - reading.onset) * m_count, m_count);
    }

    /// Calls `visit(stimulus, index, x)` for each feature that is on at step k.
    template <class Visit>
    void forEach(std::span<const Reading> readings, Step k, Visit visit) const {
        for (const Reading& reading : readings) {
            std::size_t index = reading.kind == FeatureKind::DelayLine ? k - reading.onset : 0;
            for (const double x : row(reading, k))
                visit(reading.stimulus, index++, reading.height * x);
        }
    }

    void collect(std::span<const Reading> readings, Step k, std::vector<Feature>& features) const {
        features.clear();
        forEach(readings, k, [&](int stimulus, std::size_t index, double x) {
            features.push_back({stimulus, index, x});
        });
    }

    /// w·x(k), where `weight(stimulus, index)` gives a feature's weight.
    template <class Weight>
    auto dot(std::span<const Reading> readings, Step k, Weight weight) const {
        decltype(weight(0, 0)) sum = 0;
        forEach(readings, k, [&](int stimulus, std::size_t index, double x) {
            sum += weight(stimulus, index) * x;
        });
        return sum;
    }

    /// The span's own part of w·x, summed over its steps. Features never met have no weight yet.
    template <class Weight>
    double share(const Span& span, std::size_t featuresMet, Weight weight) {
        const Reading reading = readingOf(span, span.to);
        if (reading.kind == FeatureKind::Constant)
            return featuresMet == 0 ? 0
                                    : static_cast<double>(span.to - span.from) *
                                          dot({&reading, 1}, span.from, weight);
        Step end = std::min(span.to, reading.end);
        if (reading.kind == FeatureKind::DelayLine || featuresMet == 0)
            end = std::min(end, span.from + static_cast<Step>(featuresMet));
        else
            extendTable(end - span.from);
        double sum = 0;
        for (Step k = span.from; k < end; ++k)
            sum += dot({&reading, 1}, k, weight);
        return sum;
    }

private:
    Reading readingOf(const Span& span, Step latestEnd) const;
    void admit(const Span& span, const SteppedTrial& trial);
    Stretch stretchFrom(Step from, Step latestEnd);
    void extendTable(Step rows);

    FeatureKind m_kind = FeatureKind::DelayLine;
    bool m_outcomesHaveFeatures = false;
    bool m_episodic = false;
    Step m_memory = 0;

    int m_count = 0; ///< Of microstimuli.
    double m_decay = 0;
    double m_width = 0;
    Step m_lifetime = 0;         ///< Steps until microstimuli are negligible.
    std::vector<double> m_table; ///< Microstimuli by steps since onset; grows as needed.

    std::vector<Reading> m_carried; ///< What runs on into the next trial.
    std::vector<Reading> m_active;
    std::vector<Span> m_signals; ///< The outcomes and stimulations that are on.
    std::vector<Stretch> m_stretches;
    std::vector<Reading> m_readings;
    std::vector<std::size_t> m_readingCounts;
};

} // namespace cuebook
