// Rescorla and Wagner's rule between all stimuli, as calmr's RW1972 has it. In each period, for
// each stimulus i in it and each other stimulus j:
//
//     V(i, j) += alpha(i)·beta(j)·(L(j) − Σ V(k, j))       summed over the period's stimuli k
//
// L(j) is j's asymptote if it is in this period or the next, and else 0.

#include "core/learning/kernels/network_learner.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

class RwNetworkLearner final : public NetworkLearner {
public:
    void configure(const Settings& settings) override {
        NetworkLearner::configure(settings);
        m_rates = settings.saliences("alpha");
    }

private:
    void learn(const WholeTrial& trial) override {
        forEachPeriod(
            trial,
            [this](const std::vector<Input>& present, int target, double asymptote, double beta) {
                double error = asymptote;
                for (const Input& input : present)
                    error -= activationOf(input) * link(input.stimulus, target);
                for (const Input& input : present)
                    if (input.stimulus != target)
                        link(input.stimulus, target) +=
                            activationOf(input) * m_rates[input.stimulus] * beta * error;
            },
            [](const std::vector<Input>&) {});
    }

    std::vector<double> m_rates;
};

} // namespace

Rule rwNetworkRule() {
    return {
        {.id = "rw-network",
         .name = Tr::tr("Rescorla-Wagner network"),
         .summary = Tr::tr("Every stimulus learns to predict every other that comes with it or "
                           "just after it, as in calmr's RW1972."),
         .source = rescorlaAndWagner1972(),
         .equation = R"(\Delta V_{ij} = \alpha_i \beta_j \left(\lambda_j - \sum_k V_{kj}\right))",
         .parameters = trialLevelParameters(withTargetParameters(
             {learningRate(0.4, Parameter::Scaling::None), contextSalience(), configuralCues()})),
         .revision = 2},
        makerOf<RwNetworkLearner>,
        {.outputs = networkOutputs(), .readsPeriods = true, .linksStimuli = true, .cost = 3}};
}

} // namespace cuebook
