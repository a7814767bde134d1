// The MLAB model of PALMS: Rescorla-Wagner with a rate that changes. With s = 1 after an outcome
// and else −1, and alpha₀ the cue's starting associability:
//
//     alpha = retention·alpha + s·alpha₀·V·error, within 0.05 and 1
//     V    += alpha·b·error                      with the new alpha

#include "core/learning/kernels/attention_learner.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

class MlabLearner final : public AttentionLearner {
public:
    void configure(const Settings& settings) override {
        AttentionLearner::configure(settings);
        m_retention = settings.number("retention");
    }

private:
    /// The one strength is kept as the excitatory one, and may be negative.
    void learn(CueState& cue, const Input& input, const Feedback& feedback) override {
        const double gain = (feedback.outcome > 0 ? 1 : -1) * startingAlpha(input.stimulus) *
                            cue.strength() * input.magnitude * feedback.error;
        cue.alpha = std::clamp(m_retention * cue.alpha + gain, leastAssociability, 1.0);
        cue.excitatory += cue.alpha * feedback.beta * feedback.error * input.magnitude;
    }

    double m_retention = 0;
};

} // namespace

Rule mlabRule() {
    return {
        {.id = "mlab",
         .name = Tr::tr("MLAB"),
         .summary = Tr::tr("Rescorla-Wagner with an associability that fades with exposure, and "
                           "grows while a cue with some strength is still in error."),
         .source = {"palms",
                    "Fixman, M. and Abati, A. and Jiménez Nimmo, J. and Lim, S. and Mondragón, E.",
                    2026, "PALMS: Pavlovian Associative Learning Models Simulator",
                    Source::Form::Program, "github.com/cal-r/PALMS-Simulator"},
         .equation =
             R"(\begin{aligned} \Delta V &= \alpha \beta (R - \Sigma V) \\ \alpha &\to d \alpha \pm \alpha_0 V (R - \Sigma V) \end{aligned})",
         .parameters = trialLevelParameters(
             {startingAssociability(0.2),
              outcomeRate(0.5),
              noOutcomeRate(0.4),
              {.key = "retention",
               .label = Tr::tr("Retention d"),
               .help = Tr::tr("What is left of a cue's associability after a presentation."),
               .initial = 0.95,
               .scopes = Parameter::PerTrial},
              configuralCues(),
              separateOutcomes()}),
         .revision = 2},
        makerOf<MlabLearner>,
        {.outputs = {associabilityOutput()}, .knowsOnlySizes = true}};
}

} // namespace cuebook
