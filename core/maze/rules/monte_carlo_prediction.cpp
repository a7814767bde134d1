// Every-visit Monte-Carlo on state values under a random policy, at a constant rate (Sutton and
// Barto 2018, example 6.2). The visits are applied in order when the episode ends.

#include "core/maze/agent.h"

namespace cuebook {
namespace {

class MonteCarloWalker final : public PredictionAgent {
public:
    using PredictionAgent::PredictionAgent;

    int learn(const Move& move) override {
        m_visits.push_back({move.state, move.result.reward});
        return choose(move.result.next);
    }

    void endEpisode() override {
        for (auto i = std::ssize(m_visits) - 2; i >= 0; --i)
            m_visits[i].toCome += m_gamma * m_visits[i + 1].toCome;
        for (const Visit& visit : m_visits)
            m_values[visit.state] += m_alpha * (visit.toCome - m_values[visit.state]);
        m_visits.clear();
    }

private:
    struct Visit {
        int state;
        double toCome;
    };

    std::vector<Visit> m_visits;
};

} // namespace

MazeRule monteCarloPredictionRule() {
    return {{.id = "mc-prediction",
             .name = Tr::tr("Monte-Carlo prediction"),
             .summary = Tr::tr("Walks at random, and when an episode ends learns what each cell on "
                               "the way was worth."),
             .source = suttonAndBarto2018(),
             .equation = R"(\delta_t = G_t - \hat{v}(s_t))",
             .parameters = mazeParameters(false)},
            makeAgent<MonteCarloWalker>,
            true};
}

} // namespace cuebook
