// TD(0) on state values under a random policy (Sutton and Barto 2018, example 6.2).

#include "core/maze/agent.h"

namespace cuebook {
namespace {

class TdWalker final : public PredictionAgent {
public:
    using PredictionAgent::PredictionAgent;

    int learn(const Move& move) override {
        const double next = move.result.ends ? 0 : m_values[move.result.next];
        m_values[move.state] +=
            m_alpha * (move.result.reward + m_gamma * next - m_values[move.state]);
        return choose(move.result.next);
    }
};

} // namespace

MazeRule tdPredictionRule() {
    return {{.id = "td-prediction",
             .name = Tr::tr("TD(0) prediction"),
             .summary = Tr::tr(
                 "Walks at random, and after every move learns what the cell it left is worth."),
             .source = suttonAndBarto2018(),
             .equation = R"(\delta_t = r_{t+1} + \gamma \hat{v}(s_{t+1}) - \hat{v}(s_t))",
             .parameters = mazeParameters(false)},
            makeAgent<TdWalker>,
            true};
}

} // namespace cuebook
