#pragma once

#include "core/learning/kernels/features.h"
#include "core/learning/model/learner.h"
#include "core/learning/model/settings.h"

namespace cuebook {

/// Features and their weights, for the real-time rules that keep no eligibility traces.
class LinearLearner : public RealTimeLearner {
public:
    void configure(const Settings& settings) override {
        m_features.configure(settings);
        m_rates = m_features.rates(settings);
    }

    void reset(const Subject&) override {
        m_features.reset();
        m_weights.resize(m_rates.size());
        for (std::vector<double>& weights : m_weights)
            weights.clear();
    }

    void rest(Micros) override { m_features.reset(); }

    double share(const Span& span) override {
        return m_features.share(
            span, m_weights[span.stimulus].size(),
            [this](int stimulus, std::size_t i) { return weight(stimulus, i); });
    }

protected:
    const Features& features() const { return m_features; }

    /// The trial's stretches, with a weight ready for each of their features.
    std::span<const Stretch> cut(const SteppedTrial& trial) {
        const auto stretches = m_features.cut(trial);
        for (const Stretch& stretch : stretches) {
            for (const Reading& reading : stretch.readings) {
                std::vector<double>& weights = m_weights[reading.stimulus];
                weights.resize(std::max(weights.size(), m_features.extent(reading)));
            }
        }
        return stretches;
    }

    double weight(int stimulus, std::size_t index) const { return m_weights[stimulus][index]; }

    double valueAt(const Stretch& stretch, Step k) const {
        return m_features.dot(stretch.readings, k,
                              [this](int stimulus, std::size_t i) { return weight(stimulus, i); });
    }

    /// w += alpha·error·x, for one feature.
    void learn(int stimulus, std::size_t index, double x, double error) {
        m_weights[stimulus][index] += m_rates[stimulus] * error * x;
    }

private:
    Features m_features;
    std::vector<double> m_rates;
    std::vector<std::vector<double>> m_weights;
};

} // namespace cuebook
