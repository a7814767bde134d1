// After Stout and Miller 2007: sometimes-competing retrieval. Learning is by contiguity alone:
//
//     V(i, j) += alpha(i)·alpha(j)·(asymptote(j) − V(i, j))     if j is present
//     V(i, j) −= alpha(i)·extinction(j)·V(i, j)                 if it is not
//
// A cue's response is its link to the outcome, less the indirect links through other cues:
//
//     r(i, j) = V(i, j) + presence(j) − Σ weight(k)·switch(i, k, j)·r(i, k)·r(k, j)
//
// with the two inner terms found the same way, down to the chosen order. A switch is 1 once i has
// a link of its own to j. Until then it rises from −1, so that the indirect link facilitates.
//
// This differs from calmr's SM2007 in two ways, without which there is no blocking: a comparator
// activates its associates when it is only retrieved, and an outcome is never a comparator.
// The defaults differ too. With calmr's presence and weight of 1, the indirect link outweighs the
// direct one, so that a reinforced compound inhibits and an inhibitor adds to a response. With its
// extinction of 0.2, links to cues that come half the time stay so strong that relative validity
// is reversed.

#include "core/base/error.h"
#include "core/learning/kernels/network_learner.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

#include <unordered_map>

namespace cuebook {
namespace {

class ComparatorLearner final : public NetworkLearner {
public:
    void configure(const Settings& settings) override {
        NetworkLearner::configure(settings);
        m_saliences = settings.saliences("alpha");
        m_extinction = settings.perStimulus("extinction");
        m_weights = settings.perStimulus("comparator_weight");
        m_switchRates = settings.perStimulus("switch_rate");
        m_presenceWeights = settings.perStimulus("presence_weight");
        m_order = static_cast<int>(settings.number("order"));
    }

    void reset(const Subject& subject) override {
        NetworkLearner::reset(subject);
        m_associates.assign(stimuli().size(), {});
        m_competes.assign(stimuli().size() * stimuli().size(), false);
        m_switches.clear();
        m_barred.assign(stimuli().size(), false);
    }

private:
    void learn(const WholeTrial& trial) override {
        moveSwitches();
        const std::vector<Input> present = allPresent(trial);
        for (const Input& input : present) {
            const int i = input.stimulus;
            const double rate = m_saliences[i] * activationOf(input);
            for (const Input& other : present)
                if (other.stimulus != i && std::ranges::count(m_associates[i], other.stimulus) == 0)
                    m_associates[i].push_back(other.stimulus);
            for (const int j : m_associates[i]) {
                const Input* there = findIn(present, j);
                link(i, j) += rate * (there ? m_saliences[j] * (asymptoteOf(*there) - link(i, j))
                                            : -m_extinction[j] * link(i, j));
            }
        }
    }

    int pairOf(int i, int j) const { return i * stimuli().size() + j; }
    int tripleOf(int i, int k, int j) const { return pairOf(i, j) * stimuli().size() + k; }

    void moveSwitches() {
        for (const int i : stimuli().used()) {
            for (const int k : m_associates[i]) {
                m_competes[pairOf(i, k)] = m_competes[pairOf(i, k)] || link(i, k) != 0;
                if (stimuli().isOutcome(k))
                    continue;
                for (const int j : m_associates[k]) {
                    if (j == i || link(i, j) != 0)
                        continue;
                    double& state = m_switches.try_emplace(tripleOf(i, k, j), -1).first->second;
                    state +=
                        m_switchRates[j] * m_saliences[i] * link(i, k) * link(k, j) * (1 - state);
                }
            }
        }
    }

    double switchOf(int i, int k, int j) const {
        if (m_competes[pairOf(i, j)])
            return 1;
        const auto found = m_switches.find(tripleOf(i, k, j));
        return found == m_switches.end() ? -1 : found->second;
    }

    /// The stimuli that i activates at this order: those that it reaches through at most that many
    /// other cues, or through one that is present.
    std::vector<int> reachOf(int i, int order) const {
        std::vector<int> reached{i};
        for (const Input& input : m_present)
            reached.push_back(input.stimulus);
        for (int hop = 0; hop <= order; ++hop) {
            for (const int k : std::vector(reached))
                if (!stimuli().isOutcome(k))
                    reached.insert(reached.end(), m_associates[k].begin(), m_associates[k].end());
            std::ranges::sort(reached);
            reached.erase(std::ranges::unique(reached).begin(), reached.end());
        }
        return reached;
    }

    double relative(int i, int j, int order) {
        const Input* there = findIn(m_present, j);
        double activation =
            link(i, j) + (there ? m_presenceWeights[j] * m_saliences[j] * there->magnitude : 0);
        if (order < 0)
            return activation;
        const double direct = activation;
        double overturned =
            0; // What is taken off through two links that comparison has both reversed.
        for (const int k : reachOf(i, order)) {
            if (k == i || k == j || m_barred[k] || stimuli().isOutcome(k))
                continue;
            const double toComparator = relative(i, k, order - 1);
            if (toComparator == 0)
                continue;
            // A cue is no comparator for its own comparators.
            const bool wasBarred = m_barred[i];
            m_barred[i] = true;
            const double onwards = relative(k, j, order - 1);
            m_barred[i] = wasBarred;
            const double indirect = m_weights[k] * switchOf(i, k, j) * toComparator * onwards;
            activation -= indirect;
            if (toComparator < 0 && onwards < 0 && link(i, k) > 0 && link(k, j) > 0)
                overturned += indirect;
        }
        // Each order then overshoots the last by more, and a trained compound would inhibit.
        if (direct > 0 && overturned > direct && activation < 0)
            throw ResultError(Tr::tr("so many cues come together that their comparisons diverge. "
                                     "Lower comparator_weight."));
        return activation;
    }

    std::optional<double> respond(const WholeTrial& trial, OwnOutputs own) override {
        m_present = trial.inputs;
        double response = 0;
        // A context is what its cues are compared with, so it has a response only when alone.
        const bool anyCue = !trial.compound(stimuli()).empty();
        for (const Input& input : m_present)
            for (const int outcome : stimuli().outcomes())
                if (!anyCue || stimuli().kindOf(input.stimulus) == StimulusKind::Cue)
                    response += stimuli().signOf(outcome) * input.magnitude *
                                relative(input.stimulus, outcome, m_order);
        own.put(predict(trial.inputs) - response);
        return response;
    }

    std::vector<double> m_saliences;
    std::vector<double> m_extinction;
    std::vector<double> m_weights;
    std::vector<double> m_switchRates;
    std::vector<double> m_presenceWeights;
    int m_order = 1;

    std::vector<std::vector<int>> m_associates; ///< What each stimulus has ever come with.
    std::vector<bool> m_competes;               ///< By pair: all its switches are at 1.
    std::unordered_map<int, double> m_switches; ///< Those on their way there.
    std::vector<Input> m_present;
    std::vector<bool> m_barred;
};

} // namespace

Rule comparatorRule() {
    using Section = Parameter::Section;
    return {
        {.id = "comparator",
         .name = Tr::tr("Comparator (SOCR)"),
         .summary = Tr::tr("Cues learn by contiguity and compete only at test. Blocking shows in "
                           "the response, and extinguishing the rival cue undoes it."),
         .source = after(
             {"stout2007", "Stout, S. C. and Miller, R. R.", 2007,
              "Sometimes-competing retrieval (SOCR): A formalization of the comparator hypothesis",
              Source::Form::Article, "Psychological Review", "114", "759–783"}),
         .equation = R"(R = V_{ij} - \sum_k \gamma V_{ik} V_{kj})",
         .parameters = trialLevelParameters(
             {ofEachStimulus(
                  {.key = "alpha",
                   .label = Tr::tr("Salience α"),
                   .help = Tr::tr("Two stimuli become linked at the product of their saliences."),
                   .initial = 0.4}),
              asymptoteParameter(),
              ofEachStimulus(
                  {.key = "extinction",
                   .label = Tr::tr("Extinction ω"),
                   .help = Tr::tr("How fast links to a stimulus weaken when it does not come."),
                   .initial = 0.7}),
              ofEachStimulus({.key = "comparator_weight",
                              .label = Tr::tr("Comparator weight γ"),
                              .help = Tr::tr("How much the indirect link through a cue counts."),
                              .initial = 0.5}),
              {.key = "order",
               .label = Tr::tr("Order", "first or higher"),
               .help = Tr::tr("How many times over comparators have comparators of their own."),
               .initial = 1.0,
               .high = 2,
               .whole = true,
               .scopes = Parameter::PerGroup},
              ofEachStimulus(
                  {.key = "switch_rate",
                   .label = Tr::tr("Switch rate τ"),
                   .help = Tr::tr("How fast an indirect link turns from helping to competing."),
                   .initial = 0.2,
                   .section = Section::Advanced}),
              ofEachStimulus({.key = "presence_weight",
                              .label = Tr::tr("Presence weight ρ"),
                              .help = Tr::tr("How much a comparator is activated by being there."),
                              .initial = 0.0,
                              .section = Section::Advanced}),
              contextSalience(),
              configuralCues()}),
         .presets = {firstDefaults(
             {{"extinction", 0.2}, {"comparator_weight", 1.0}, {"presence_weight", 1.0}})},
         .revision = 2},
        makerOf<ComparatorLearner>,
        {.outputs = networkOutputs(
             {{Output::Trial, "indirect", Tr::tr("Indirect activation"),
               Tr::tr("What the comparators take from the prediction to give the response.")}}),
         .explainsResponding = true,
         .discountsContext = true,
         .linksStimuli = true,
         .cost = 10}};
}

} // namespace cuebook
