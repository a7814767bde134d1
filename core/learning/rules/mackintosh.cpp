// Mackintosh 1975, between all stimuli, as calmr's MAC1975 has it. In each period, with L(j) as in
// rw_network.cpp and O(j) what the period's other stimuli predict of j:
//
//     V(i, j)  += alpha(i)·beta(j)·(L(j) − V(i, j))
//     alpha(i) += theta(i)·Σ weight(j)·(|L(j) − O(j)| − |L(j) − V(i, j)|)

#include "core/learning/kernels/attention_learner.h"
#include "core/learning/kernels/network_learner.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

class MackintoshLearner final : public NetworkLearner {
public:
    void configure(const Settings& settings) override {
        NetworkLearner::configure(settings);
        m_startingAlphas = settings.perStimulus("alpha");
        m_thetas = settings.perStimulus("theta");
        m_least = settings.perStimulus("alpha_min");
        m_most = settings.perStimulus("alpha_max");
        m_weights = settings.perStimulus("target_weight");
        if (settings.is("attends", u"outcomes"))
            for (int target = 0; target < stimuli().size(); ++target)
                m_weights[target] = stimuli().isOutcome(target) ? 1 : 0;
    }

    void reset(const Subject& subject) override {
        NetworkLearner::reset(subject);
        m_alphas = m_startingAlphas;
        m_advantages.assign(m_alphas.size(), 0);
    }

    void readCue(int stimulus, std::span<double> outputs) override {
        outputs[0] = m_alphas[stimulus];
    }

private:
    void learn(const WholeTrial& trial) override {
        forEachPeriod(trial, std::bind_front(&MackintoshLearner::learnAbout, this),
                      [this](const std::vector<Input>&) {
                          for (const int i : stimuli().used()) {
                              m_alphas[i] += m_thetas[i] * std::exchange(m_advantages[i], 0);
                              m_alphas[i] = std::min(std::max(m_alphas[i], m_least[i]), m_most[i]);
                          }
                      });
    }

    void learnAbout(const std::vector<Input>& present, int target, double asymptote, double beta) {
        double all = 0;
        for (const Input& input : present)
            all += activationOf(input) * link(input.stimulus, target);
        for (const Input& input : present) {
            const int i = input.stimulus;
            const double x = activationOf(input);
            const double own = x * link(i, target);
            m_advantages[i] += x * m_weights[target] *
                               (std::abs(asymptote - (all - own)) - std::abs(asymptote - own));
            if (i != target)
                link(i, target) += x * m_alphas[i] * beta * (asymptote - own);
        }
    }

    std::vector<double> m_startingAlphas;
    std::vector<double> m_thetas;
    std::vector<double> m_least;
    std::vector<double> m_most;
    std::vector<double> m_weights;

    std::vector<double> m_alphas;
    std::vector<double> m_advantages; ///< Over the other stimuli, in the period under way.
};

} // namespace

Rule mackintoshRule() {
    using Section = Parameter::Section;
    return {
        {.id = "mackintosh",
         .name = Tr::tr("Mackintosh 1975"),
         .summary = Tr::tr("Each cue learns from its own error. Attention grows for a cue that "
                           "predicts the outcome better than the others."),
         .source = after({"mackintosh1975", "Mackintosh, N. J.", 1975,
                          "A theory of attention: Variations in the associability of stimuli with "
                          "reinforcement",
                          Source::Form::Article, "Psychological Review", "82", "276–298"}),
         .equation = R"(\Delta V_{ij} = \alpha_i \beta_j (\lambda_j - V_{ij}))",
         .parameters = trialLevelParameters(withTargetParameters(
             {startingAssociability(0.4),
              ofEachStimulus({.key = "theta",
                              .label = Tr::tr("Attention rate θ"),
                              .help = Tr::tr("How fast a cue's associability changes."),
                              .initial = 0.2}),
              {.key = "attends",
               .label = Tr::tr("Attention follows"),
               .help = Tr::tr("What a cue must predict well to gain attention: every stimulus, as "
                              "in calmr, or only the outcomes, as in the classical model."),
               .initial = "outcomes",
               .choices = {{"all", Tr::tr("All stimuli")}, {"outcomes", Tr::tr("Outcomes")}}},
              ofEachStimulus({.key = "target_weight",
                              .label = Tr::tr("Target weight γ"),
                              .help = Tr::tr("How much it counts to predict this stimulus well."),
                              .initial = 0.3,
                              .onlyWith = {"attends", "all"}}),
              ofEachStimulus({.key = "alpha_min",
                              .label = Tr::tr("Lowest α"),
                              .help = Tr::tr("Associability is raised to this."),
                              .initial = 0.1,
                              .section = Section::Advanced}),
              ofEachStimulus({.key = "alpha_max",
                              .label = Tr::tr("Highest α"),
                              .help = Tr::tr("Associability is lowered to this."),
                              .initial = 1.0,
                              .section = Section::Advanced}),
              configuralCues()})),
         .presets = {firstDefaults({{"attends", "all"}}),
                     {"calmr", Tr::tr("calmr defaults"), {{"attends", "all"}}}},
         .revision = 2},
        makerOf<MackintoshLearner>,
        {.outputs = networkOutputs({associabilityOutput()}),
         .readsPeriods = true,
         .linksStimuli = true,
         .cost = 3}};
}

} // namespace cuebook
