// First-visit Monte-Carlo control at a constant rate (Sutton and Barto 2018, chapter 5). When an
// episode ends, each action's first use moves towards the return G that followed it.

#include "core/maze/agent.h"

namespace cuebook {
namespace {

class MonteCarloAgent final : public ControlAgent {
public:
    MonteCarloAgent(const World& world, const Model& model, Random random)
        : ControlAgent(world, model, random),
          m_returns(4 * static_cast<std::size_t>(world.states()), unvisited) {}

    int learn(const Move& move) override {
        m_episode.push_back(4 * move.state + move.action);
        return choose(move.result.next);
    }

    void endEpisode() override {
        // Going backwards, the first visit is the last to write its return.
        double toCome = 0;
        for (std::size_t i = m_episode.size(); i-- > 0;) {
            const int pair = m_episode[i];
            m_returns[pair] = toCome = m_world.result(pair / 4, pair % 4).reward + m_gamma * toCome;
        }
        m_episode.clear();
        for (const int state : m_world.reachable())
            for (int action = 0; action < m_world.actions(); ++action)
                if (const double seen = std::exchange(m_returns[4 * state + action], unvisited);
                    seen != unvisited)
                    m_q[state][action] += m_alpha * (seen - m_q[state][action]);
    }

private:
    static constexpr double unvisited = std::numeric_limits<double>::infinity();

    std::vector<int> m_episode;
    std::vector<double> m_returns;
};

} // namespace

MazeRule monteCarloControlRule() {
    return {{.id = "mc-control",
             .name = Tr::tr("Monte-Carlo"),
             .summary = Tr::tr("Learns only when an episode ends, from the discounted reward that "
                               "followed each move."),
             .source = suttonAndBarto2018(),
             .equation = R"(\delta = G - Q(s, a))",
             .parameters = mazeParameters(true)},
            makeAgent<MonteCarloAgent>};
}

} // namespace cuebook
