// After Sutton and Barto 1981. An outcome adds to the output through a fixed weight, and a cue
// learns from changes in the output for as long as its trace lasts.
//
//     y     = w·x(k) + outcome_weight·outcome, within 0 and 1
//     trace = trace_decay·trace + x(k−1)
//     w    += alpha·(y − ȳ)·trace
//     ȳ     = output_decay·ȳ + (1 − output_decay)·y

#include "core/learning/kernels/stepwise_learner.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

/// Its memory is ȳ.
class SuttonBarto1981Learner final : public TracingLearner<double> {
public:
    void configure(const Settings& settings) override {
        TracingLearner::configure(settings);
        m_traceDecay = settings.number("trace_decay");
        m_outputDecay = settings.number("output_decay");
        m_outcomeWeight = settings.number("outcome_weight");
    }

private:
    ValueAndError step(const Transition& now, double& expected) override {
        const double output = std::clamp(
            weights().dot(now.now) + m_outcomeWeight * now.stretch.outcomeLevel, 0.0, 1.0);
        expected = now.opens ? 0 : expected;
        const double error = now.stretch.stimulation.applyTo(output - expected);
        expected = m_outputDecay * expected + (1 - m_outputDecay) * output;
        if (now.learns) {
            weights().accumulate(m_traceDecay, now.before);
            weights().learn(error);
        }
        return {output, error};
    }

    double m_traceDecay = 0;
    double m_outputDecay = 0;
    double m_outcomeWeight = 0;
};

} // namespace

Rule suttonBarto1981Rule() {
    return {
        {.id = "sb1981",
         .name = Tr::tr("Sutton-Barto 1981"),
         .summary = Tr::tr("Cues leave traces, and learn from changes in the output. An outcome's "
                           "end undoes its onset, so give outcomes a long duration."),
         .source = after(suttonAndBarto1981()),
         .equation = Tr::tr("Δw = α (y − ȳ) x̄"),
         .parameters = realTimeParameters(
             {learningRate(0.02, Parameter::Scaling::FeatureRate),
              stimulusTraceDecay(0.9),
              {.key = "outcome_weight",
               .label = Tr::tr("Outcome weight"),
               .help = Tr::tr("What an outcome of size 1 adds to the output while it is on."),
               .initial = 0.6,
               .scopes = Parameter::PerTrial},
              {.key = "output_decay",
               .label = Tr::tr("Output trace"),
               .help = Tr::tr("What is left of the expected output after one step. 0 expects the "
                              "last step's."),
               .initial = 0.0,
               .scaling = Parameter::Scaling::Decay,
               .scopes = Parameter::PerGroup | Parameter::PerPhase},
              episodes(),
              separateOutcomes()})},
        makerOf<SuttonBarto1981Learner>,
        {.knowsOnlySizes = true, .cost = 2}};
}

} // namespace cuebook
