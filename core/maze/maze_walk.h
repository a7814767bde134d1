#pragma once

#include "core/maze/agent.h"

namespace cuebook {

/// One agent's life in a maze, a move at a time. The animation and the averaged runs both use it,
/// so what is watched is the first of the agents that are averaged.
class MazeWalk {
public:
    struct Episode {
        int steps = 0;
        double reward = 0;     ///< Summed, with no discount.
        bool cutShort = false; ///< It used up the most steps allowed without reaching an end.
    };

    /// The world, which must have no fault, outlives it. Agents count from 0.
    MazeWalk(const Maze& maze, const World& world, const Model& model, int agent)
        : m_world(world),
          m_agent(requireMazeRule(model.rule)
                      .make(world, model,
                            Random::stream({maze.seed, static_cast<std::uint64_t>(agent)}))),
          m_mostSteps(maze.mostSteps), m_state(world.start()) {}

    /// Makes one move, starting a new episode first if the last is over. Returns whether it ended
    /// one.
    bool step() {
        if (m_over) {
            m_episode = {};
            m_state = m_world.start();
            m_action = m_agent->choose(m_state);
            ++m_episodes;
        }
        const Move move{m_state, m_action, m_world.result(m_state, m_action)};
        m_action = m_agent->learn(move);
        m_state = move.result.next;
        m_episode = {m_episode.steps + 1, m_episode.reward + move.result.reward};
        m_episode.cutShort = !move.result.ends && m_episode.steps == m_mostSteps;
        m_over = move.result.ends || m_episode.cutShort;
        if (m_over)
            m_agent->endEpisode();
        return m_over;
    }

    const Agent& agent() const { return *m_agent; }
    int state() const { return m_state; }
    /// The one under way, or just ended.
    const Episode& episode() const { return m_episode; }
    int episodesBegun() const { return m_episodes; }
    bool isBetweenEpisodes() const { return m_over; }

private:
    const World& m_world;
    std::unique_ptr<Agent> m_agent;
    int m_mostSteps;
    int m_state;
    int m_action = 0;
    int m_episodes = 0;
    Episode m_episode;
    bool m_over = true;
};

/// What an agent has learned, cell by cell.
struct MazeKnowledge {
    std::vector<double> values;  ///< NaN where no agent can be.
    std::vector<double> actions; ///< The bits of Agent::bestActions.

    MazeKnowledge() = default;
    MazeKnowledge(const World& world, const Agent& agent)
        : values(world.states(), std::numeric_limits<double>::quiet_NaN()),
          actions(world.states()) {
        for (const int state : world.reachable()) {
            values[state] = agent.value(state);
            actions[state] = agent.bestActions(state);
        }
    }
};

} // namespace cuebook
