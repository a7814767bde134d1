// The TD model of Sutton and Barto 1990, in the order of Sutton's 1996 program. A cue is one
// feature while it is on, and a prediction is never negative.
//
//     P(k)  = max(0, w·x(k))
//     error = r(k) + gamma·P(k) − P(k−1)         both with the current weights
//     trace = trace_decay·trace + (1 − trace_decay)·x(k−1)
//     w    += alpha·beta·error·trace

#include "core/learning/kernels/stepwise_learner.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

class SuttonBarto1990Learner final : public TracingLearner<> {
public:
    void configure(const Settings& settings) override {
        TracingLearner::configure(settings);
        m_beta = settings.number("beta");
        m_gamma = settings.number("gamma");
        m_traceDecay = settings.number("trace_decay");
    }

private:
    ValueAndError step(const Transition& now, std::monostate&) override {
        const double value = std::max(0.0, weights().dot(now.now));
        const double error = now.error(m_gamma, std::max(0.0, weights().dot(now.before)), value);
        if (now.learns) {
            weights().accumulate(m_traceDecay, now.before, 1 - m_traceDecay);
            weights().learn(m_beta * error);
        }
        return {value, error};
    }

    double m_beta = 0;
    double m_gamma = 0;
    double m_traceDecay = 0;
};

} // namespace

Rule suttonBarto1990Rule() {
    Parameter beta = outcomeRate(1);
    beta.help = Tr::tr("Scales all learning.");
    return {
        {.id = "sb1990",
         .name = Tr::tr("Sutton-Barto 1990"),
         .summary = Tr::tr("The TD model of classical conditioning, with one weight and one fading "
                           "trace for each cue."),
         .source = {"sutton1990", "Sutton, R. S. and Barto, A. G.", 1990,
                    "Time-derivative models of Pavlovian reinforcement", Source::Form::Chapter,
                    "Learning and computational neuroscience: Foundations of adaptive networks"},
         .equation = R"(\Delta w = \alpha \beta (r_{t+1} + \gamma V_{t+1} - V_t)\, \bar{x})",
         .parameters =
             realTimeParameters({learningRate(0.1, Parameter::Scaling::None), beta, discount(0.95),
                                 stimulusTraceDecay(0.8), episodes(), separateOutcomes()}),
         .presets = {{"sutton1996", Tr::tr("Sutton's 1996 program")}},
         .revision = 2},
        makerOf<SuttonBarto1990Learner>,
        {.knowsOnlySizes = true, .cost = 2}};
}

} // namespace cuebook
