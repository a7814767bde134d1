#pragma once

#include "core/learning/kernels/features.h"

namespace cuebook {

/// Weights with eligibility traces, for the rules that do more to a trace than add to it. As in
/// TracedWeights, decay and errors are kept in two numbers, so a step touches only the features
/// that are on:
///
///     true weight = weight + rate·pending·trace            true trace = faded·trace
class EligibleWeights {
public:
    void setRates(std::vector<double> rates) {
        settle();
        m_rates = std::move(rates);
    }

    void reset() {
        m_synapses.assign(m_rates.size(), {});
        m_live.clear();
        m_pending = 0;
        m_faded = 1;
    }

    double rate(int stimulus) const { return m_rates[stimulus]; }
    std::size_t extent(int stimulus) const { return m_synapses[stimulus].size(); }

    double weight(int stimulus, std::size_t index) const {
        if (index >= extent(stimulus))
            return 0;
        const Synapse& synapse = m_synapses[stimulus][index];
        return synapse.weight + m_rates[stimulus] * m_pending * synapse.trace;
    }

    double dot(std::span<const Feature> features) const {
        double sum = 0;
        for (const Feature& feature : features)
            sum += weight(feature.stimulus, feature.index) * feature.x;
        return sum;
    }

    double trace(const Feature& feature) { return m_faded * synapseOf(feature).trace; }

    void addToTrace(const Feature& feature, double amount) {
        Synapse& synapse = synapseOf(feature);
        if (!std::exchange(synapse.live, true))
            m_live.push_back(feature);
        synapse.trace += amount / m_faded;
        synapse.weight -= m_rates[feature.stimulus] * m_pending * amount / m_faded;
    }

    /// w += alpha·amount, for one feature.
    void addToWeight(const Feature& feature, double amount) {
        synapseOf(feature).weight += m_rates[feature.stimulus] * amount;
    }

    /// e = factor·e.
    void decay(double factor) {
        // A new trace is stored over `faded`, so this bounds the digits that cancel.
        constexpr double leastFaded = 1e-2;
        m_faded *= factor;
        if (m_faded < leastFaded)
            settle();
    }

    /// e = factor·e + gain·x.
    void accumulate(double factor, std::span<const Feature> features, double gain = 1) {
        decay(factor);
        for (const Feature& feature : features)
            addToTrace(feature, gain * feature.x);
    }

    /// w += alpha·error·e.
    void learn(double error) { m_pending += error * m_faded; }

private:
    struct Synapse {
        double weight = 0;
        double trace = 0;
        bool live = false;
    };

    Synapse& synapseOf(const Feature& feature) {
        std::vector<Synapse>& synapses = m_synapses[feature.stimulus];
        if (feature.index >= synapses.size())
            synapses.resize(feature.index + 1);
        return synapses[feature.index];
    }

    void settle() {
        std::erase_if(m_live, [this](const Feature& feature) {
            Synapse& synapse = m_synapses[feature.stimulus][feature.index];
            synapse.weight += m_rates[feature.stimulus] * m_pending * synapse.trace;
            synapse.live = std::abs(synapse.trace * m_faded) >= negligible;
            synapse.trace = synapse.live ? synapse.trace * m_faded : 0;
            return !synapse.live;
        });
        m_pending = 0;
        m_faded = 1;
    }

    std::vector<double> m_rates;
    std::vector<std::vector<Synapse>> m_synapses;
    std::vector<Feature> m_live; ///< Those with a trace.
    double m_pending = 0;
    double m_faded = 1;
};

} // namespace cuebook
