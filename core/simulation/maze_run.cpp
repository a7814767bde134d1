#include "core/simulation/maze_run.h"

#include "core/maze/maze_walk.h"
#include "core/simulation/denormals.h"
#include "core/simulation/subject_batches.h"

#include <numeric>

namespace cuebook {
namespace {

constexpr std::array<const char*, 3> episodeColumns{"steps", "reward", "rms_error"};
constexpr const char* cutShortColumn = "cut_short";

double rmsError(const World& world, const Agent& agent, const std::vector<double>& truth) {
    double squares = 0;
    for (const int state : world.reachable())
        squares += (agent.value(state) - truth[state]) * (agent.value(state) - truth[state]);
    return std::sqrt(squares / static_cast<double>(world.reachable().size()));
}

/// Of these curves of steps by episode, the one that stays nearest to their median, on a log scale.
int mostTypical(const std::vector<std::vector<double>>& curves) {
    std::vector<double> distances(curves.size());
    std::vector<double> steps(curves.size());
    for (std::size_t episode = 0; episode < curves[0].size(); ++episode) {
        std::ranges::transform(curves, steps.begin(),
                               [&](const std::vector<double>& each) { return each[episode]; });
        const auto median = steps.begin() + std::ssize(steps) / 2;
        std::ranges::nth_element(steps, median);
        for (std::size_t agent = 0; agent < curves.size(); ++agent)
            distances[agent] += std::abs(std::log(curves[agent][episode] / *median));
    }
    return static_cast<int>(std::ranges::min_element(distances) - distances.begin());
}

} // namespace

GroupResults runMaze(const Maze& maze, const Model& model, Progress& progress) {
    const World world(maze);
    const std::vector<double> truth =
        requireMazeRule(model.rule).predicts
            ? world.valuesOfRandomWalk(model.number(keys::mazeDiscount))
            : std::vector<double>();
    // The typical agent is one of the first hundred, or fewer if their curves would fill the
    // memory.
    const int candidates = std::min({maze.agents, 100, 1 + 10'000'000 / maze.episodes});
    std::vector<std::vector<double>> curves(candidates);
    std::vector<MazeKnowledge> known(candidates);
    Averages averages =
        averageOver(maze.agents, 4.0 * maze.episodes, [&](int agent, Record& record) {
            [[maybe_unused]] const FlushDenormals flush;
            record.measures.assign(episodeColumns.size() + 1, std::vector(maze.episodes, missing));
            MazeWalk walk(maze, world, model, agent);
            for (int episode = 0; episode < maze.episodes; ++episode) {
                do
                    progress.throwIfCancelled();
                while (!walk.step());
                record.measures[0][episode] = walk.episode().steps;
                record.measures[1][episode] = walk.episode().reward;
                if (!truth.empty())
                    record.measures[2][episode] = rmsError(world, walk.agent(), truth);
                record.measures[3][episode] = walk.episode().cutShort ? 1 : 0;
            }
            progress.advance(maze.episodes);
            if (agent < candidates) {
                curves[agent] = record.measures[0];
                known[agent] = MazeKnowledge(world, walk.agent());
            }
        });
    GroupResults results;
    for (std::size_t index = 0; index < episodeColumns.size(); ++index) {
        const auto measure = static_cast<int>(index);
        results.trials.add(std::string(episodeColumns.at(index)) + "_sem",
                           averages.standardErrors(measure));
        results.trials.add(episodeColumns.at(index), averages.takeMeans(measure));
    }
    // A running mean of noughts and ones is not exactly a count over the number of agents.
    std::vector<double> shares = averages.takeMeans(3);
    for (double& share : shares)
        share = std::round(share * maze.agents) / maze.agents;
    results.trials.add(cutShortColumn, std::move(shares));
    const int typical = mostTypical(curves);
    results.trials.add("typical_agent", std::vector<double>(maze.episodes, typical));
    results.trials.add("typical_steps", curves[typical]);
    results.cues.add("value", known[0].values);
    results.cues.add("best_actions", known[0].actions);
    results.cues.add("typical_value", known[typical].values);
    results.cues.add("typical_best_actions", known[typical].actions);
    return results;
}

std::span<const double> sharesCutShort(const GroupResults& results) {
    return results.trials[cutShortColumn];
}

QString cutShortText(const QString& modelName, const Results& results) {
    if (!results.inputs.maze || results.groups.empty())
        return {};
    const Maze& maze = *results.inputs.maze;
    const std::span<const double> shares = sharesCutShort(results.groups[0]);
    const double count = std::round(std::reduce(shares.begin(), shares.end()) * maze.agents);
    return count > 0
               ? fill(
                     Tr::tr("Under %1, %2 of the agents' %3 episodes reached the limit of %4 steps "
                            "and were cut short, so the mean steps are too low."),
                     modelName, std::llround(count), std::int64_t{maze.agents} * maze.episodes,
                     maze.mostSteps)
               : QString();
}

Workload mazeWorkload(const Maze& maze, const Model& model) {
    // A random walk takes some tens of steps per cell. Most rules then soon do far better, but
    // Monte-Carlo and the random walkers do not.
    const double wandering = std::min<double>(maze.mostSteps, 20.0 * maze.width() * maze.height());
    const bool improves = model.rule != u"mc-control" && !requireMazeRule(model.rule).predicts;
    const double steps =
        maze.agents * wandering *
        (improves ? std::min(maze.episodes, 20) + maze.episodes / 20.0 : maze.episodes);
    const double replays = model.values.contains("planning") ? model.number("planning") / 4 : 0;
    return {steps, 150.0 * maze.episodes, steps * (1 + replays) * 12e-9 / threadCount()};
}

bool fitsMaze(const GroupResults& results, const Maze& maze) {
    const auto sized = [](const Table& table, const std::string& name, int rows) {
        return std::ssize(table[name]) == rows;
    };
    return std::ranges::all_of(episodeColumns,
                               [&](const std::string& name) {
                                   return sized(results.trials, name, maze.episodes) &&
                                          sized(results.trials, name + "_sem", maze.episodes);
                               }) &&
           (sharesCutShort(results).empty() ||
            sized(results.trials, cutShortColumn, maze.episodes)) &&
           sized(results.cues, "value", maze.width() * maze.height()) &&
           sized(results.cues, "best_actions", maze.width() * maze.height()) &&
           results.cues.isWithin("best_actions", 0, 16) &&
           (results.trials["typical_agent"].empty() ||
            (results.trials.isRectangular() && results.cues.isRectangular() &&
             results.trials.isWithin("typical_agent", 0, maze.agents) &&
             results.trials.isWithin("typical_steps", 1, maze.mostSteps + 1) &&
             !results.cues["typical_value"].empty() &&
             results.cues.isWithin("typical_best_actions", 0, 16)));
}

} // namespace cuebook
