#pragma once

#include "core/base/progress.h"
#include "core/learning/kernels/traced_weights.h"

namespace cuebook {

/// By squaring, which gives the same digits on every platform.
template <class Number>
Number wholePower(Number base, Step exponent) {
    Number result = 1;
    for (; exponent > 0; exponent /= 2, base *= base)
        if (exponent % 2 == 1)
            result *= base;
    return result;
}

/// Linear TD(λ) with accumulating traces, as rules/td.cpp states it, for one run or for Lanes of
/// them. TracedWeights explains why a step costs the same however long the delay lines are.
template <class Number>
class TdKernel {
public:
    Features& features() { return m_features; }

    /// `rho` is gamma·lambda.
    void configure(std::vector<Number> rates, const Number& gamma, const Number& rho) {
        m_rates = std::move(rates);
        m_gamma = gamma;
        m_rho = rho;
    }

    void reset() {
        m_features.reset();
        m_stimuli.resize(m_rates.size());
        for (TracedWeights<Number>& stimulus : m_stimuli)
            stimulus.clear();
        m_eligible.clear();
        m_previousValue = 0;
    }

    void run(const SteppedTrial& trial, std::span<Number> value, std::span<Number> error) {
        const auto stretches = m_features.cut(trial);
        if (trial.probe)
            return observe(stretches, value, error);
        for (const Stretch& stretch : stretches) {
            const bool inTrial = stretch.from < trial.steps;
            stopIfCancelled();
            const auto part = [&](std::span<Number> all) {
                return inTrial ? all.subspan(stretch.from, stretch.size()) : std::span<Number>();
            };
            prepare(stretch, error);
            learn(stretch, part(value), part(error));
            if (stretch.to == std::min(trial.steps, stretches.back().to))
                while (!m_passing.empty())
                    endPass(m_passing.back(), error.first(stretch.to));
        }
        if (m_features.episodic())
            endTraces();
    }

    void endTraces() {
        m_features.reset();
        for (const int stimulus : m_eligible)
            m_stimuli[stimulus].faded = 0;
        m_eligible.clear();
        m_previousValue = 0;
    }

    double share(const Span& span) {
        const TracedWeights<Number>& own = m_stimuli[span.stimulus];
        return m_features.share(span, own.weights.size(),
                                [&own](int, std::size_t i) { return own.weight(i); });
    }

private:
    /// Features that stay on for many steps (presence, contexts, microstimuli). They are read
    /// again on every step, so they are updated on every step.
    struct Lasting {
        Number* weights;
        Number* traces;
        const double* x; ///< The current step's row.
        std::size_t count;
        std::size_t stride; ///< To the next step's row.
        double height;
        Number rate;
    };

    /// Σ error·ρ^j over a stretch so far, and ρ^j.
    struct Discounted {
        Number errors = 0;
        Number decay = 1;
    };

    void observe(std::span<const Stretch> stretches, std::span<Number> value,
                 std::span<Number> error) {
        Number previous = m_previousValue;
        for (const Stretch& stretch : stretches) {
            for (const Reading& reading : stretch.readings)
                m_stimuli[reading.stimulus].reach(m_features.extent(reading));
            for (Step k = stretch.from; k < stretch.to; previous = value[k++]) {
                value[k] = m_features.dot(stretch.readings, k, [this](int stimulus, std::size_t i) {
                    return m_stimuli[stimulus].weight(i);
                });
                error[k] =
                    stretch.stimulation.applyTo(stretch.reward + m_gamma * value[k] - previous);
            }
        }
    }

    TracedWeights<Number>& makeEligible(int stimulus) {
        if (m_stimuli[stimulus].faded == 0)
            m_eligible.push_back(stimulus);
        return m_stimuli[stimulus];
    }

    void endPass(int stimulus, std::span<const Number> errors) {
        makeEligible(stimulus).endPass(errors, m_rates[stimulus], m_rho);
        std::erase(m_passing, stimulus);
    }

    /// Starts the passes that begin with this stretch, and lists its lasting features.
    void prepare(const Stretch& stretch, std::span<const Number> errors) {
        m_lasting.clear();
        for (const Reading& reading : stretch.readings) {
            TracedWeights<Number>& own = m_stimuli[reading.stimulus];
            own.reach(m_features.extent(reading));
            if (reading.kind != FeatureKind::DelayLine) {
                makeEligible(reading.stimulus).settle();
                const auto row = m_features.row(reading, stretch.from);
                m_lasting.push_back({own.weights.data(), own.traces.data(), row.data(), row.size(),
                                     reading.kind == FeatureKind::Constant ? 0 : row.size(),
                                     reading.height, m_rates[reading.stimulus]});
            } else if (std::max<Step>(reading.onset, 0) == stretch.from) {
                if (own.pass)
                    endPass(reading.stimulus, errors.first(stretch.from));
                own.pass = reading;
                m_passing.push_back(reading.stimulus);
            }
        }
    }

    /// `value` and `error` cover the stretch, or are empty in an interval.
    void learn(const Stretch& stretch, std::span<Number> value, std::span<Number> error) {
        Discounted sum;
        if (stretch.silent() && !stretch.stimulation.replaces) {
            // With nothing on, only the first step can have an error, and traces merely decay.
            sum = {0 - std::exchange(m_previousValue, 0), wholePower(m_rho, stretch.size())};
            std::ranges::fill(value, 0);
            std::ranges::fill(error, 0);
            if (!error.empty())
                error[0] = sum.errors;
        } else if (value.empty()) {
            sum = recur<false, true>(stretch, value, error);
        } else {
            readDelayLines(stretch, value, error);
            sum = m_lasting.empty() ? recur<true, false>(stretch, value, error)
                                    : recur<true, true>(stretch, value, error);
        }
        for (const int stimulus : m_eligible)
            m_stimuli[stimulus].advance(m_rates[stimulus], sum.errors, sum.decay);
        for (const Reading& reading : stretch.readings) {
            if (reading.kind != FeatureKind::DelayLine) { // These are up to date already.
                m_stimuli[reading.stimulus].pending = 0;
                m_stimuli[reading.stimulus].faded = 1;
            }
        }
        std::erase_if(m_eligible, [this](int stimulus) { return m_stimuli[stimulus].faded == 0; });
    }

    /// The delay lines' value on step j of the stretch is base[j] + slope[j] × the discounted
    /// errors before j. Neither depends on those errors, so this loop vectorises.
    void readDelayLines(const Stretch& stretch, std::span<Number> base,
                        std::span<Number> slope) const {
        std::ranges::fill(base, 0);
        std::ranges::fill(slope, 0);
        for (const Reading& reading : stretch.readings) {
            if (reading.kind != FeatureKind::DelayLine)
                continue;
            const TracedWeights<Number>& own = m_stimuli[reading.stimulus];
            const Number* weights = own.weights.data() + (stretch.from - reading.onset);
            const Number* traces = own.traces.data() + (stretch.from - reading.onset);
            const double height = reading.height;
            const Number pending = own.pending;
            const Number gain = height * own.faded * m_rates[reading.stimulus];
            for (std::size_t j = 0; j < base.size(); ++j) {
                base[j] += height * (weights[j] + pending * traces[j]);
                slope[j] += gain * traces[j];
            }
        }
    }

    /// The rule itself. Within a trial, `value` and `error` come in holding base and slope.
    template <bool inTrial, bool anyLasting>
    Discounted recur(const Stretch& stretch, std::span<Number> value, std::span<Number> error) {
        const Number gamma = m_gamma;
        const Number rho = m_rho;
        const double reward = stretch.reward;
        const Stimulation stimulation = stretch.stimulation;
        const bool stimulated = stimulation.replaces || stimulation.added != 0;
        Number previous = m_previousValue;
        Discounted sum;
        for (Step j = 0, steps = stretch.size(); j < steps; ++j) {
            const Number base = inTrial ? value[j] : 0;
            const Number slope = inTrial ? error[j] : 0;
            Number now = inTrial ? base + slope * sum.errors : 0;
            if constexpr (anyLasting)
                now += lastingValue();
            Number delta = reward + gamma * now - previous;
            if (stimulated) [[unlikely]]
                delta = stimulation.applyTo(delta);
            sum = {sum.errors + delta * sum.decay, sum.decay * rho};
            previous = inTrial ? base + slope * sum.errors : 0;
            if constexpr (anyLasting)
                previous += updateLasting(delta, rho);
            if constexpr (inTrial) {
                value[j] = now;
                error[j] = delta;
            }
        }
        m_previousValue = previous;
        return sum;
    }

    Number lastingValue() const {
        Number total = 0;
        for (const Lasting& own : m_lasting) {
            Number sum = own.weights[0] * own.x[0];
            for (std::size_t i = 1; i < own.count; ++i)
                sum += own.weights[i] * own.x[i];
            total += own.height * sum;
        }
        return total;
    }

    /// Applies one step's error, and returns that step's value with the new weights.
    Number updateLasting(const Number& delta, const Number& rho) {
        for (const Lasting& own : m_lasting) {
            const Number change = own.rate * delta;
            const double height = own.height;
            for (std::size_t i = 0; i < own.count; ++i) {
                own.weights[i] += change * own.traces[i];
                own.traces[i] = rho * own.traces[i] + height * own.x[i];
            }
        }
        const Number updated = lastingValue();
        for (Lasting& own : m_lasting)
            own.x += own.stride;
        return updated;
    }

    Features m_features;
    std::vector<Number> m_rates;
    Number m_gamma = 0;
    Number m_rho = 0;

    std::vector<TracedWeights<Number>> m_stimuli;
    std::vector<int> m_eligible; ///< The stimuli whose traces still matter.
    std::vector<int> m_passing;  ///< The stimuli with a pass under way.
    std::vector<Lasting> m_lasting;
    Number m_previousValue = 0; ///< w·x(k−1) with the current weights.
};

} // namespace cuebook
