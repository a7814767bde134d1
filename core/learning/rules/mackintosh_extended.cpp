// After Le Pelley's 2004 extension of Mackintosh's rule, as PALMS computes it. V is the cue's net
// strength and O that of the other cues present.
//
//     error > 0:  excitatory += alpha·beta·(1 − V)·error        D = θE·(|R − V| − |R − O|)
//     error < 0:  inhibitory += alpha·beta_off·(1 + V)·|error|  D = θI·(||error| + V| − ||error| +
//     O|) alpha −= D, within 0.05 and 1

#include "core/learning/kernels/attention_learner.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

class ExtendedMackintoshLearner final : public AttentionLearner {
public:
    void configure(const Settings& settings) override {
        AttentionLearner::configure(settings);
        m_thetas = thetasIn(settings);
    }

private:
    void learn(CueState& cue, const Input& input, const Feedback& feedback) override {
        learnAsMackintosh(cue, cue.alpha, input.magnitude, feedback, m_thetas);
    }

    Thetas m_thetas;
};

} // namespace

Rule extendedMackintoshRule() {
    return {{.id = "mackintosh-extended",
             .name = Tr::tr("Mackintosh, extended"),
             .summary = Tr::tr("Attention goes to the cue that predicts best. The cues also share "
                               "one error, so they can become inhibitors."),
             .source = after(lePelley2004()),
             .equation = R"(\Delta V = \alpha \beta (1 - V) (R - \Sigma V))",
             .parameters = trialLevelParameters(
                 {startingAssociability(0.9), outcomeRate(0.3), noOutcomeRate(0.1),
                  excitatoryTheta(), inhibitoryTheta(), configuralCues(), separateOutcomes()}),
             .revision = 2},
            makerOf<ExtendedMackintoshLearner>,
            {.outputs = attentionOutputs(), .knowsOnlySizes = true, .expectsUnitSize = true}};
}

} // namespace cuebook
