#include "core/maze/agent.h"

#include "core/base/translations.h"

namespace cuebook {

MazeRule sarsaRule();
MazeRule monteCarloControlRule();
MazeRule qLearningRule();
MazeRule expectedSarsaRule();
MazeRule dynaQRule();
MazeRule tdPredictionRule();
MazeRule monteCarloPredictionRule();

const std::vector<MazeRule>& allMazeRules() {
    return perLanguage([] {
        return std::vector<MazeRule>{
            sarsaRule(),
            monteCarloControlRule(),
            qLearningRule(),
            expectedSarsaRule(),
            dynaQRule(),
            tdPredictionRule(),
            monteCarloPredictionRule(),
        };
    });
}

const MazeRule* findMazeRule(const QString& id) {
    return findAmong(allMazeRules(), id);
}

const MazeRule& requireMazeRule(const QString& id) {
    return requireAmong(allMazeRules(), id);
}

ControlAgent::ControlAgent(const World& world, const Model& model, Random random)
    : Agent(world, model, random), m_epsilon(model.number("epsilon")),
      m_allActions((1U << world.actions()) - 1),
      m_exploreBelow(static_cast<std::uint64_t>(m_epsilon * 0x1p32)) {
    std::array<double, 4> untried{};
    untried.fill(-std::numeric_limits<double>::infinity());
    std::fill_n(untried.begin(), world.actions(), model.number("initial"));
    m_q.assign(world.states(), untried);
}

PredictionAgent::PredictionAgent(const World& world, const Model& model, Random random)
    : Agent(world, model, random), m_values(world.states(), model.number("initial")) {}

std::vector<Parameter> mazeParameters(bool control, const std::vector<Parameter>& own) {
    std::vector<Parameter> all{{.key = "alpha",
                                .label = Tr::tr("Learning rate α"),
                                .help = Tr::tr("The share of the error that is learned at once."),
                                .initial = 0.1},
                               {.key = keys::mazeDiscount,
                                .label = Tr::tr("Discount γ"),
                                .help = Tr::tr("What a reward is worth one move earlier."),
                                .initial = 0.95}};
    if (control)
        all.push_back({.key = "epsilon",
                       .label = Tr::tr("Exploration ε"),
                       .help = Tr::tr("The chance of a random move in place of the best one."),
                       .initial = 0.1});
    all.insert(all.end(), own.begin(), own.end());
    all.push_back({.key = "initial",
                   .label = Tr::tr("Initial value"),
                   .help = Tr::tr("What everything is thought to be worth before any learning."),
                   .initial = 0.0,
                   .low = -1000,
                   .high = 1000,
                   .section = Parameter::Section::Advanced});
    return all;
}

const RuleInfo* describeRule(const QString& id) {
    if (const Rule* rule = findRule(id))
        return rule;
    return findMazeRule(id);
}

} // namespace cuebook
