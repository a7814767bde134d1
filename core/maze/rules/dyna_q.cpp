// Tabular Dyna-Q (Sutton and Barto 2018, chapter 8): Q-learning that, after each real move, replays
// remembered ones. Each replay picks a visited state, and then an action that was tried there.

#include "core/maze/agent.h"

namespace cuebook {
namespace {

class DynaAgent final : public ControlAgent {
public:
    DynaAgent(const World& world, const Model& model, Random random)
        : ControlAgent(world, model, random), m_replays(static_cast<int>(model.number("planning"))),
          m_tried(world.states()) {}

    int learn(const Move& move) override {
        update(move, value(move.result.next));
        std::vector<int>& tried = m_tried[move.state];
        if (tried.empty())
            m_visited.push_back(move.state);
        if (std::ranges::count(tried, move.action) == 0)
            tried.push_back(move.action);
        for (int i = 0; i < m_replays; ++i) {
            const int state = m_visited[m_random.below(static_cast<int>(m_visited.size()))];
            const int action =
                m_tried[state][m_random.below(static_cast<int>(m_tried[state].size()))];
            // A maze never changes, so what the agent remembers of a move is the world's own entry.
            const World::Result& remembered = m_world.result(state, action);
            update({state, action, remembered}, value(remembered.next));
        }
        return choose(move.result.next);
    }

private:
    int m_replays;
    std::vector<std::vector<int>> m_tried;
    std::vector<int> m_visited;
};

} // namespace

MazeRule dynaQRule() {
    return {
        {.id = "dyna-q",
         .name = Tr::tr("Dyna-Q"),
         .summary = Tr::tr("Q-learning that also plans, by replaying moves that it remembers."),
         .source = suttonAndBarto2018(),
         .equation = R"(\delta = r + \gamma \max_{a'} Q(s', a') - Q(s, a))",
         .parameters = mazeParameters(
             true, {{.key = "planning",
                     .label = Tr::tr("Planning steps"),
                     .help = Tr::tr("How many remembered moves it replays after each real one."),
                     .initial = 5.0,
                     .high = 1000,
                     .whole = true,
                     .sliderHigh = 50}})},
        makeAgent<DynaAgent>};
}

} // namespace cuebook
