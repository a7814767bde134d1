// The first temporal-difference rule, after Sutton and Barto 1981, simplified: it has no stimulus
// traces. There is no discount and no separate reward; an outcome fixes the state's value.
//
//     y(k)  = the summed magnitude of the outcomes that are on, or else w·x(k)
//     error = y(k) − y(k−1)                      with the current weights
//     w    += alpha·error·x(k−1)                 unless step k−1 was fixed

#include "core/base/progress.h"
#include "core/learning/kernels/linear_learner.h"
#include "core/learning/model/rule.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

class Td1981Learner final : public LinearLearner {
public:
    void reset(const Subject& subject) override {
        LinearLearner::reset(subject);
        m_previous = {};
    }

    void rest(Micros length) override {
        LinearLearner::rest(length);
        m_previous = {};
    }

    void run(const SteppedTrial& trial, std::span<double> value, std::span<double> error,
             OwnOutputs) override {
        const State before = trial.probe ? m_previous : State();
        for (const Stretch& stretch : cut(trial)) {
            const bool inTrial = stretch.from < trial.steps;
            // After its first step, a silent interval has neither errors nor features.
            const Step end = !inTrial && stretch.silent() ? stretch.from + 1 : stretch.to;
            for (Step k = stretch.from; k < end; ++k) {
                stopIfCancelled();
                const double now = stretch.outcomeOn ? stretch.outcomeLevel : valueAt(stretch, k);
                const double delta = stretch.stimulation.applyTo(now - previousValue());
                if (!trial.probe)
                    for (const Feature& feature : m_previous.features)
                        learn(feature.stimulus, feature.index, feature.x, delta);
                remember(stretch, k);
                if (inTrial) {
                    value[k] = now;
                    error[k] = delta;
                }
            }
        }
        if (trial.probe || features().episodic())
            m_previous = before;
    }

private:
    /// A fixed state has a level and no features; any other has features and level 0.
    struct State {
        double level = 0;
        std::vector<Feature> features;
    };

    double previousValue() const {
        double sum = m_previous.level;
        for (const Feature& feature : m_previous.features)
            sum += weight(feature.stimulus, feature.index) * feature.x;
        return sum;
    }

    void remember(const Stretch& stretch, Step k) {
        m_previous.level = stretch.outcomeLevel;
        features().collect(stretch.readings.first(stretch.outcomeOn ? 0 : stretch.readings.size()),
                           k, m_previous.features);
    }

    State m_previous;
};

} // namespace

Rule td1981Rule() {
    return {
        {.id = "td1981",
         .name = Tr::tr("TD 1981, simplified"),
         .summary = Tr::tr("The first temporal-difference rule, without its stimulus traces. An "
                           "outcome fixes the value, and nothing is discounted."),
         .source = suttonAndBarto1981(),
         .equation = R"(\delta_t = \hat{v}(s_{t+1}) - \hat{v}(s_t))",
         .parameters = realTimeParameters(
             withFeatures({learningRate(0.1, Parameter::Scaling::FeatureRate)}))},
        makerOf<Td1981Learner>,
        {.skipsSilence = true, .oneStepBack = true}};
}

} // namespace cuebook
