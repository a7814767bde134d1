// After Sutton and Barto 1981. An outcome adds to the output through a fixed weight, and a cue
// learns from changes in the output for as long as its trace lasts.
//
//     y     = w·x(k) + outcome_weight·outcome, within 0 and 1
//     trace = trace_decay·trace + x(k−1)
//     w    += alpha·(y − ȳ)·trace
//     ȳ     = output_decay·ȳ + (1 − output_decay)·y
//
// An outcome's end is a fall in the output, which takes back what its onset taught unless the trace
// has faded in between. So the model needs a long outcome, and a brief one lasts `outcome_hold`.

#include "core/base/limits.h"
#include "core/learning/kernels/stepwise_learner.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

struct OutputMemory {
    double expected = 0; ///< ȳ.
    double level = 0;    ///< Of the latest outcome.
    Step held = 0;       ///< The steps for which that still acts.
    bool outcomeOn = false;
};

class SuttonBarto1981Learner final : public TracingLearner<OutputMemory> {
public:
    void configure(const Settings& settings) override {
        TracingLearner::configure(settings);
        m_traceDecay = settings.number("trace_decay");
        m_outputDecay = settings.number("output_decay");
        m_outcomeWeight = settings.number("outcome_weight");
        m_hold = stepOf(toMicros(settings.number("outcome_hold")), settings.protocol().dt);
    }

private:
    double outcomeLevel(const Stretch& stretch, OutputMemory& memory) const {
        const bool on = stretch.outcomeLevel != 0;
        if (on && !memory.outcomeOn)
            memory.held = m_hold;
        memory.outcomeOn = on;
        memory.level = on ? stretch.outcomeLevel : memory.held > 0 ? memory.level : 0;
        memory.held = std::max<Step>(memory.held - 1, 0);
        return memory.level;
    }

    ValueAndError step(const Transition& now, OutputMemory& memory) override {
        if (now.opens)
            memory = {};
        const double output = std::clamp(
            weights().dot(now.now) + m_outcomeWeight * outcomeLevel(now.stretch, memory), 0.0, 1.0);
        const double error = now.stretch.stimulation.applyTo(output - memory.expected);
        memory.expected = m_outputDecay * memory.expected + (1 - m_outputDecay) * output;
        if (now.learns) {
            weights().accumulate(m_traceDecay, now.before);
            weights().learn(error);
        }
        return {output, error};
    }

    double m_traceDecay = 0;
    double m_outputDecay = 0;
    double m_outcomeWeight = 0;
    Step m_hold = 0;
};

} // namespace

Rule suttonBarto1981Rule() {
    return {
        {.id = "sb1981",
         .name = Tr::tr("Sutton-Barto 1981"),
         .summary = Tr::tr("Cues leave traces, and learn from changes in the output. An outcome's "
                           "end undoes its onset, so a brief one is held on."),
         .source = after(suttonAndBarto1981()),
         .equation = R"(\Delta w = \alpha (y - \bar{y})\, \bar{x})",
         .parameters = realTimeParameters(
             {learningRate(0.02, Parameter::Scaling::FeatureRate),
              stimulusTraceDecay(0.9),
              {.key = "outcome_weight",
               .label = Tr::tr("Outcome weight"),
               .help = Tr::tr("What an outcome of size 1 adds to the output while it is on."),
               .initial = 0.6,
               .scopes = Parameter::PerTrial},
              {.key = "outcome_hold",
               .label = Tr::tr("Outcome lasts at least"),
               .help =
                   Tr::tr("A briefer outcome adds to the output for this long. At 0, an instant "
                          "one teaches almost nothing."),
               .initial = 2.0,
               .earlier = 0.0,
               .high = limits::seconds,
               .unit = Tr::tr("s"),
               .sliderHigh = 10,
               .scopes = Parameter::PerTrial},
              {.key = "output_decay",
               .label = Tr::tr("Output trace"),
               .help = Tr::tr("What is left of the expected output after one step. 0 expects the "
                              "last step's."),
               .initial = 0.0,
               .scaling = Parameter::Scaling::Decay,
               .scopes = Parameter::PerGroup | Parameter::PerPhase},
              episodes(),
              separateOutcomes()}),
         .presets = {firstDefaults({{"outcome_hold", 0.0}})},
         .revision = 2},
        makerOf<SuttonBarto1981Learner>,
        {.knowsOnlySizes = true, .cost = 2}};
}

} // namespace cuebook
