// The figures are for the tasks of Sutton and Barto 2018, chapters 6 and 8, from an independent
// implementation run many thousands of times.

#include "core/export/methods.h"
#include "core/maze/maze_walk.h"
#include "core/plot/chart_plot.h"
#include "core/simulation/maze_run.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <numeric>

namespace cuebook {

class MazeTest : public QObject {
    Q_OBJECT

    static Maze exampleMaze(const char* id, int agents) {
        Maze maze = *requireExample(id).build().project.maze;
        maze.agents = agents;
        return maze;
    }

    static GroupResults learn(const Maze& maze, int model) {
        Progress progress;
        return runMaze(maze, maze.models[model], progress);
    }

    static double meanOf(std::span<const double> values) {
        return std::reduce(values.begin(), values.end()) / static_cast<double>(values.size());
    }

    /// The length of the path that always takes a best move.
    static int greedySteps(const Maze& maze, const GroupResults& results) {
        const World world(maze);
        int steps = 1;
        for (int state = world.start(); steps < 100; ++steps) {
            const auto result = world.result(state, std::countr_zero(static_cast<unsigned>(
                                                        results.cues["best_actions"][state])));
            if (result.ends)
                break;
            state = result.next;
        }
        return steps;
    }

    static Maze parsed(const QString& text) {
        Maze maze;
        applyMazeText(maze, text);
        return maze;
    }

private Q_SLOTS:
    void randomWalk() {
        const std::vector<std::tuple<int, double, std::array<double, 4>>> table{
            {0, .05, {.175, .110, .053, .035}}, {0, .1, {.128, .057, .050, .055}},
            {0, .15, {.095, .058, .069, .070}}, {1, .01, {.212, .183, .145, .097}},
            {1, .02, {.197, .154, .111, .082}}, {1, .03, {.186, .139, .106, .094}},
            {1, .04, {.180, .134, .111, .107}}};
        constexpr std::array episodes{10, 25, 50, 100};
        Maze maze = exampleMaze("random-walk", 4000);
        for (const auto& [model, alpha, errors] : table) {
            maze.models[model].values["alpha"] = alpha;
            const GroupResults results = learn(maze, model);
            for (std::size_t i = 0; i < episodes.size(); ++i)
                COMPARE_NEAR(results.trials["rms_error"][episodes.at(i) - 1], errors.at(i), 0.003);
        }
    }

    void dynaMaze() {
        const Maze maze = exampleMaze("dyna-maze", 600);
        const std::array<std::array<double, 2>, 3> expected{{{677, 278}, {146, 23.6}, {39, 17.2}}};
        for (int model = 0; model < 3; ++model) {
            const GroupResults results = learn(maze, model);
            const auto steps = results.trials["steps"];
            const auto errors = results.trials["steps_sem"];
            COMPARE_NEAR(steps[0], 868.73, 4 * errors[0]);
            COMPARE_NEAR(steps[1], expected.at(model)[0], 5 * errors[1]);
            COMPARE_NEAR(steps[4], expected.at(model)[1], 5 * errors[4]);
            COMPARE_NEAR(steps[24], model == 0 ? 24.7 : 17, model == 0 ? 5 * errors[24] : 1);
        }
    }

    void windyGridworld() {
        Maze maze = exampleMaze("windy-gridworld", 1);
        const World world(maze);
        double episodes = 0;
        int shortest = 1000;
        for (int agent = 0; agent < 200; ++agent) {
            MazeWalk walk(maze, world, maze.models[0], agent);
            for (int step = 0; step < 8000; ++step) {
                if (walk.step()) {
                    episodes += 1.0 / 200;
                    shortest = std::min(shortest, walk.episode().steps);
                }
            }
        }
        COMPARE_NEAR(episodes, 160, 3);
        QCOMPARE(shortest, 15);
    }

    void cliffWalking() {
        const Maze maze = exampleMaze("cliff-walking", 300);
        const GroupResults sarsa = learn(maze, 0);
        const GroupResults qLearning = learn(maze, 1);
        COMPARE_NEAR(meanOf(sarsa.trials["reward"].subspan(400)), -26.7, 1.5);
        COMPARE_NEAR(meanOf(qLearning.trials["reward"].subspan(400)), -49.2, 2);
        QCOMPARE(greedySteps(maze, qLearning), 13);
    }

    void everyControlRuleFindsTheDiscountedValueOfACorridor() {
        for (const char* rule : {"sarsa", "mc-control", "q-learning", "expected-sarsa", "dyna-q"}) {
            Draft draft = Draft::ofMaze("S...G", {rule});
            draft.maze().agents = 1;
            draft.maze().episodes = 2000;
            draft.set(0, "epsilon", 0.0);
            COMPARE_NEAR(learn(draft.maze(), 0).cues["value"][0], std::pow(0.95, 3), 1e-6);
        }
    }

    void tracesCarryTheFirstRewardAllTheWayBack() {
        for (const double lambda : {0.0, 0.9}) {
            Draft draft = Draft::ofMaze("S...G", {"sarsa"});
            draft.maze().agents = draft.maze().episodes = 1;
            draft.set(0, "lambda", lambda);
            const GroupResults results = learn(draft.maze(), 0);
            COMPARE_NEAR(results.cues["value"][3], 0.1, 1e-12);
            QCOMPARE(results.cues["value"][0] > 0, lambda > 0);
        }
    }

    /// A random walker reaches the goal in two steps only by going right twice, and doing so on
    /// the last step allowed is not being cut short.
    void episodesThatAreCutShortAreMarked() {
        Draft draft = Draft::ofMaze("S.G\nmoves: 2", {"td-prediction"});
        draft.maze().agents = 4000;
        draft.maze().episodes = 1;
        draft.maze().mostSteps = 2;
        COMPARE_NEAR(learn(draft.maze(), 0).trials["cut_short"][0], 0.75, 0.03);

        draft.maze().mostSteps = 1;
        Project& project = draft.project();
        Figure& figure = addFigure(project);
        const Chart curve{ChartKind::MazeCurve};
        addPanel(project, figure, curve);
        const Workspace run = withResults({project});
        VERIFY_CONTAINS(methodsText(project, figure, run.results), "4000 of the agents' 4000");
        QCOMPARE(plotOf(project, run.results, curve).series.at(1).x, std::vector{1.0});

        const Finished lesson = runCuebook({"maze", "--episodes", "1"});
        VERIFY_CONTAINS(lesson.err, "cut short");
        QVERIFY(PlainCsv(lesson.out).numbers("cut_short")[0] > 0);
        QCOMPARE(runCuebook({"maze", "--example", "random-walk"}).err, "");
    }

    void aMazeThatCannotBeRunSaysWhy() {
        VERIFY_CONTAINS(World(parsed("..G")).fault(), "no start");
        VERIFY_CONTAINS(World(parsed("S..")).fault(), "no goal");
        VERIFY_CONTAINS(World(parsed("S#G")).fault(), "No goal can be reached");
        VERIFY_CONTAINS(World(parsed("...\nS.G\nwind: 2 2 2")).fault(), "No goal can be reached");
    }

    void textComesBackAndForgivesTyping() {
        const Maze maze = parsed("S.+#E\n-.C.G\nwind: 0 1 0 0 2\nstep: -0.5");
        QCOMPARE(parsed(mazeText(maze)), maze);
        QCOMPARE(
            parsed(
                "\r\n s . + # e \r\n-\t.\tc\t.\tg\r\n\r\nWind : 0, 1, 0, 0, 2\r\nSTEP: -0,5\r\n"),
            maze);
        VERIFY_CONTAINS(errorFrom([] { parsed("S..\n.G"); }), "Line 2");
        VERIFY_CONTAINS(errorFrom([] { parsed("S.?G"); }), "?");
        VERIFY_CONTAINS(errorFrom([] { parsed("S.G\nwind: 1"); }), "3 columns");
        VERIFY_CONTAINS(errorFrom([] { parsed("S" + QString(200, u'.') + "G"); }), "100");
    }
};

CUEBOOK_SUITE(MazeTest)

} // namespace cuebook

#include "maze_test.moc"
