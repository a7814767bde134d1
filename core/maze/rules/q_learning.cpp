// Q-learning (Sutton and Barto 2018, chapter 6).
//
//     error = r + gamma·max Q(s′, ·) − Q(s, a)

#include "core/maze/agent.h"

namespace cuebook {
namespace {

class QLearningAgent final : public ControlAgent {
public:
    using ControlAgent::ControlAgent;

    int learn(const Move& move) override {
        update(move, value(move.result.next));
        return choose(move.result.next);
    }
};

} // namespace

MazeRule qLearningRule() {
    return {{.id = "q-learning",
             .name = Tr::tr("Q-learning"),
             .summary = Tr::tr("Learns from the best next move, whether or not it then takes it."),
             .source = suttonAndBarto2018(),
             .equation = R"(\delta = r + \gamma \max_{a'} Q(s', a') - Q(s, a))",
             .parameters = mazeParameters(true)},
            makeAgent<QLearningAgent>};
}

} // namespace cuebook
