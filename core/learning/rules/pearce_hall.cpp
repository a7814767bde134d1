// After Pearce, Kaye and Hall 1982, in the form that PALMS computes. With S the cue's salience:
//
//     error ≥ 0:  excitatory += S·alpha·beta·R             the outcome, not the error
//     error < 0:  inhibitory += S·alpha·beta_off·|error|
//     alpha = γ·|error| + (1 − γ)·alpha

#include "core/learning/kernels/attention_learner.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

class PearceHallLearner final : public AttentionLearner {
public:
    void configure(const Settings& settings) override {
        AttentionLearner::configure(settings);
        m_saliences = settings.saliences("salience");
        m_surpriseWeight = settings.number("surprise_weight");
    }

private:
    void learn(CueState& cue, const Input& input, const Feedback& feedback) override {
        const double rate = m_saliences[input.stimulus] * input.magnitude * cue.alpha;
        if (feedback.error >= 0)
            cue.excitatory += rate * feedback.beta * feedback.outcome;
        else
            cue.inhibitory -= rate * feedback.betaOff * feedback.error;
        cue.alpha =
            m_surpriseWeight * std::abs(feedback.error) + (1 - m_surpriseWeight) * cue.alpha;
    }

    std::vector<double> m_saliences;
    double m_surpriseWeight = 0;
};

} // namespace

Rule pearceHallRule() {
    return {
        {.id = "pearce-hall",
         .name = Tr::tr("Pearce-Kaye-Hall"),
         .summary = Tr::tr("A cue is learned about to the extent that its consequences were "
                           "lately surprising. Pre-exposure therefore slows learning."),
         .source =
             after({"pearce1982", "Pearce, J. M. and Kaye, H. and Hall, G.", 1982,
                    "Predictive accuracy and stimulus associability: Development of a "
                    "model for Pavlovian learning",
                    Source::Form::Chapter, "Quantitative analyses of behavior", "3", "241–255"}),
         .equation =
             R"(\begin{aligned} \Delta V &= S \alpha \beta R \\ \alpha &\to |R - \Sigma V| \end{aligned})",
         .parameters = trialLevelParameters(
             {startingAssociability(0.9),
              ofEachStimulus({.key = "salience",
                              .label = Tr::tr("Salience S"),
                              .help = Tr::tr("A cue's fixed share in the rate of learning."),
                              .initial = 0.2}),
              outcomeRate(0.3), noOutcomeRate(0.1), surpriseWeight(0.2), contextSalience(),
              configuralCues(), separateOutcomes()}),
         .revision = 2},
        makerOf<PearceHallLearner>,
        {.outputs = attentionOutputs(), .knowsOnlySizes = true}};
}

} // namespace cuebook
