#pragma once

#include "core/learning/model/sources.h"
#include "core/maze/world.h"
#include "core/protocol/random.h"

#include <bit>

namespace cuebook {

struct Move {
    int state = 0;
    int action = 0;
    World::Result result;
};

/// One learner in a maze.
class Agent {
public:
    Agent(const World& world, const Model& model, Random random)
        : m_world(world), m_random(random), m_alpha(model.number("alpha")),
          m_gamma(model.number(keys::mazeDiscount)) {}
    Agent(const Agent&) = delete;
    Agent& operator=(const Agent&) = delete;
    virtual ~Agent() = default;

    virtual int choose(int state) = 0;
    /// Learns from a move, and returns the next action unless the move ended the episode.
    virtual int learn(const Move& move) = 0;
    /// Also when an episode is cut short.
    virtual void endEpisode() {}

    virtual double value(int state) const = 0;
    /// A bit for each action that it thinks best here; none while it has no preference.
    virtual unsigned bestActions(int state) const = 0;

protected:
    const World& m_world;
    Random m_random;
    double m_alpha;
    double m_gamma;
};

/// Learns a value for each action, and takes the best except with probability epsilon.
class ControlAgent : public Agent {
public:
    ControlAgent(const World& world, const Model& model, Random random);

    int choose(int state) final {
        // One draw serves both: its top half for whether to explore, the rest for breaking ties.
        const std::uint64_t bits = m_random.bits();
        const unsigned options = (bits >> 32) < m_exploreBelow ? m_allActions : bestMask(state);
        return nthAction[options][((bits & 0xFFFF'FFFF) * 12) >> 32];
    }
    double value(int state) const final {
        const auto& q = m_q[state];
        return std::max(std::max(q[0], q[1]), std::max(q[2], q[3]));
    }
    unsigned bestActions(int state) const final {
        return bestMask(state) == m_allActions ? 0 : bestMask(state);
    }

protected:
    /// Moves an action's value towards its reward and the discounted value of what follows.
    void update(const Move& move, double next) {
        double& q = m_q[move.state][move.action];
        q += m_alpha * (move.result.reward + (move.result.ends ? 0 : m_gamma * next) - q);
    }

    std::vector<std::array<double, 4>> m_q; ///< −∞ for an action that the maze does not have.
    double m_epsilon;

private:
    unsigned bestMask(int state) const {
        const auto& q = m_q[state];
        const double best = value(state);
        return unsigned{q[0] == best} | unsigned{q[1] == best} << 1 | unsigned{q[2] == best} << 2 |
               unsigned{q[3] == best} << 3;
    }

    /// For each set of actions, its members spread evenly over 12 slots, which 1 to 4 all divide.
    static constexpr auto nthAction = [] {
        std::array<std::array<std::uint8_t, 12>, 16> table{};
        for (unsigned set = 1; set < 16; ++set) {
            unsigned left = set;
            for (std::uint8_t& slot : table[set]) {
                slot = static_cast<std::uint8_t>(std::countr_zero(left));
                left = (left & (left - 1)) != 0 ? left & (left - 1) : set;
            }
        }
        return table;
    }();

    unsigned m_allActions;
    std::uint64_t m_exploreBelow;
};

/// Moves at random, and learns what each state is worth under that policy.
class PredictionAgent : public Agent {
public:
    PredictionAgent(const World& world, const Model& model, Random random);

    int choose(int) final { return m_random.below(m_world.actions()); }
    double value(int state) const final { return m_values[state]; }
    unsigned bestActions(int) const final { return 0; }

protected:
    std::vector<double> m_values;
};

/// A maze rule's description of itself. Each file in rules/ makes one.
struct MazeRule : RuleInfo {
    std::unique_ptr<Agent> (*make)(const World&, const Model&, Random);
    bool predicts = false; ///< It walks at random, so its values have a truth to be held to.
};

template <class Learner>
std::unique_ptr<Agent> makeAgent(const World& world, const Model& model, Random random) {
    return std::make_unique<Learner>(world, model, random);
}

const std::vector<MazeRule>& allMazeRules();
const MazeRule* findMazeRule(const QString& id);
/// Throws InputError, which lists the rules that there are.
const MazeRule& requireMazeRule(const QString& id);

/// Alpha, gamma and the initial value; for control, epsilon too; and then the rule's own.
std::vector<Parameter> mazeParameters(bool control, const std::vector<Parameter>& own = {});

/// A protocol's rule or a maze's; null if this version has neither.
const RuleInfo* describeRule(const QString& id);

} // namespace cuebook
