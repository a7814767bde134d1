#pragma once

#include "core/base/progress.h"
#include "core/learning/kernels/eligible_weights.h"
#include "core/learning/model/settings.h"

namespace cuebook {

/// One step of a trial or its interval, as a rule meets it.
struct Transition {
    const Stretch& stretch;
    std::span<const Feature> before; ///< x(k−1)
    std::span<const Feature> now;    ///< x(k)
    bool learns = true;
    bool opens = false;                     ///< No step came before it.
    std::span<const std::span<double>> own; ///< Empty in an interval, or if not wanted.
    Step k = 0;

    /// The TD error, given the two values.
    double error(double gamma, double valueBefore, double valueNow) const {
        return stretch.stimulation.applyTo(stretch.reward + gamma * valueNow - valueBefore);
    }
    void put(std::size_t output, double value) const {
        if (!own.empty())
            own[output][k] = value;
    }
};

struct ValueAndError {
    double value = 0;
    double error = 0;
};

/// Walks a linear rule through every step. `Memory` is whatever else the rule carries from one
/// step to the next, which a probe must give back.
template <class Memory>
class StepwiseLearner : public RealTimeLearner {
public:
    void configure(const Settings& settings) override { m_features.configure(settings); }

    void reset(const Subject&) override {
        m_features.reset();
        m_carried = {};
    }

    void run(const SteppedTrial& trial, std::span<double> value, std::span<double> error,
             OwnOutputs own) override {
        const Carried atStart = trial.probe ? m_carried : Carried();
        for (const Stretch& stretch : m_features.cut(trial)) {
            const bool inTrial = stretch.from < trial.steps;
            for (Step k = stretch.from; k < stretch.to; ++k) {
                stopIfCancelled();
                m_features.collect(stretch.readings, k, m_now);
                const ValueAndError result =
                    step({stretch, m_carried.before, m_now, !trial.probe,
                          std::exchange(m_carried.opens, false),
                          own.ofSteps.first(inTrial ? own.ofSteps.size() : 0), k},
                         m_carried.memory);
                std::swap(m_carried.before, m_now);
                if (inTrial) {
                    value[k] = result.value;
                    error[k] = result.error;
                }
            }
        }
        if (trial.probe)
            m_carried = atStart;
        else if (m_features.episodic())
            rest(0);
    }

    void rest(Micros) override {
        m_features.reset();
        m_carried.before.clear();
        m_carried.opens = true;
        endEpisode();
    }

protected:
    virtual ValueAndError step(const Transition& transition, Memory& memory) = 0;
    virtual void endEpisode() {}

    Features& features() { return m_features; }

    /// `share`, for weights that can say their `extent` and each `weight`.
    double shareOf(const auto& weights, const Span& span) {
        return m_features.share(
            span, weights.extent(span.stimulus),
            [&](int stimulus, std::size_t i) { return weights.weight(stimulus, i); });
    }

private:
    struct Carried {
        std::vector<Feature> before;
        bool opens = true;
        Memory memory{};
    };

    Features m_features;
    Carried m_carried;
    std::vector<Feature> m_now;
};

/// A stepwise rule with one set of weights and traces.
template <class Memory = std::monostate>
class TracingLearner : public StepwiseLearner<Memory> {
public:
    void configure(const Settings& settings) override {
        StepwiseLearner<Memory>::configure(settings);
        m_weights.setRates(this->features().rates(settings));
    }

    void reset(const Subject& subject) override {
        StepwiseLearner<Memory>::reset(subject);
        m_weights.reset();
    }

    double share(const Span& span) override { return this->shareOf(m_weights, span); }

protected:
    void endEpisode() override { m_weights.decay(0); }
    EligibleWeights& weights() { return m_weights; }

private:
    EligibleWeights m_weights;
};

} // namespace cuebook
