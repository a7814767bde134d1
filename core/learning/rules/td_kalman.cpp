// Kalman TD (Gershman 2015): the filter of kalman.cpp on every step, with
//
//     h     = x(k−1) − gamma·x(k)
//     error = r(k) − w·h
//
// Gershman's program calls this step k − 1, and puts the reward there. Each step is evidence about
// the later weight as well as the earlier, so a cue's unheralded onset holds its first weight near
// 0. The error that TD puts at the onset is thus shared among all the steps of the delay.

#include "core/learning/kernels/kalman_filter.h"
#include "core/learning/kernels/stepwise_learner.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

class KalmanTdLearner final : public StepwiseLearner<std::monostate> {
public:
    void configure(const Settings& settings) override {
        StepwiseLearner::configure(settings);
        // A finer step gives a delay line more weights, each with the same prior, and smaller
        // differences between them. Noise that falls with its square keeps their balance.
        const double step = static_cast<double>(settings.protocol().dt) / referenceStep;
        m_filter.configure(settings, settings.is(keys::features, u"csc") ? step * step : 1);
        m_gamma = settings.number("gamma");
        m_diffusion = settings.number("diffusion");
    }

    void reset(const Subject& subject) override {
        StepwiseLearner::reset(subject);
        m_filter.reset();
    }

    double share(const Span& span) override { return shareOf(m_filter, span); }

    void readCue(int stimulus, std::span<double> outputs) override {
        outputs[0] = m_filter.covariance({stimulus}, {stimulus});
    }

private:
    ValueAndError step(const Transition& now, std::monostate&) override {
        const double value = m_filter.mean(now.now);
        const double error = now.error(m_gamma, m_filter.mean(now.before), value);
        if (!now.own.empty())
            now.put(0, m_filter.variance(now.now));
        if (now.learns && !now.opens) {
            m_difference.assign(now.before.begin(), now.before.end());
            for (const Feature& feature : now.now)
                m_difference.push_back({feature.stimulus, feature.index, -m_gamma * feature.x});
            m_filter.diffuse(m_diffusion);
            m_filter.observe(m_difference, error);
        }
        return {value, error};
    }

    KalmanFilter m_filter;
    double m_gamma = 0;
    double m_diffusion = 0;
    std::vector<Feature> m_difference;
};

} // namespace

Rule kalmanTdRule() {
    std::vector<Parameter> parameters = kalmanParameters(0.001, true);
    parameters.insert(parameters.end(), {discount(), separateOutcomes()});
    return {
        {.id = "td-kalman",
         .name = Tr::tr("Kalman TD"),
         .summary = Tr::tr("TD with a belief about its own weights. News about one cue or moment "
                           "revises the others that it was learned with."),
         .source = gershman2015(),
         .equation = R"(\Delta w = k \delta, \quad k = \frac{C h}{h C h + \sigma^2})",
         .parameters = realTimeParameters(withFeatures(parameters)),
         .presets = {{"gershman2015",
                      Tr::tr("Gershman 2015"),
                      {{"diffusion", 0.01}, {"memory", 0.0}}}},
         .revision = 2},
        makerOf<KalmanTdLearner>,
        {.outputs =
             {{Output::Step, "value_variance", Tr::tr("Variance of the value"),
               Tr::tr("Before the step's update.")},
              {Output::Cue, "uncertainty", Tr::tr("Uncertainty"),
               Tr::tr("The variance of the weight of the cue's first feature, before the trial.")}},
         .cost = 100}};
}

} // namespace cuebook
