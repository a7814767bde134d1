// Expected Sarsa (Sutton and Barto 2018, chapter 6). Under an epsilon-greedy policy the next
// state's expected value is (1 − epsilon)·max Q + epsilon·mean Q.

#include "core/maze/agent.h"

#include <numeric>

namespace cuebook {
namespace {

class ExpectedSarsaAgent final : public ControlAgent {
public:
    using ControlAgent::ControlAgent;

    int learn(const Move& move) override {
        const auto& next = m_q[move.result.next];
        const double mean = std::accumulate(next.begin(), next.begin() + m_world.actions(), 0.0) /
                            m_world.actions();
        update(move, (1 - m_epsilon) * value(move.result.next) + m_epsilon * mean);
        return choose(move.result.next);
    }
};

} // namespace

MazeRule expectedSarsaRule() {
    return {{.id = "expected-sarsa",
             .name = Tr::tr("Expected Sarsa"),
             .summary = Tr::tr("Learns from the average over the moves that it might take next."),
             .source = suttonAndBarto2018(),
             .equation = R"(\delta = r + \gamma\, \mathbb{E}[Q(s', a')] - Q(s, a))",
             .parameters = mazeParameters(true)},
            makeAgent<ExpectedSarsaAgent>};
}

} // namespace cuebook
