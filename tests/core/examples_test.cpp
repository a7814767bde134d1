// Each example against what its note claims.

#include "core/plot/chart_plot.h"
#include "core/project/integrity.h"
#include "tests/support/runs.h"
#include "tests/support/step_design.h"
#include "tests/support/suite.h"

#include <numeric>

namespace cuebook {

class ExamplesTest : public QObject {
    Q_OBJECT

    static std::vector<GroupResults> run(const char* id, int model = 0,
                                         const Recording& recording = {}) {
        return resultsOf(requireExample(id).build().project, model, recording)->groups;
    }

private Q_SLOTS:
    void allAreFinished() {
        QCOMPARE(allExamples().front().id, "order-matters");
        for (const Example& example : allExamples()) {
            const Workspace workspace = withResults(example.build());
            const Project& project = workspace.project;
            QVERIFY2(integrityFault(project).isEmpty() && !project.note.isEmpty() &&
                         project.figures.size() + project.pages.size() > 0,
                     qPrintable(example.id));
            QVERIFY2(planRuns(project, workspace.view).problems.empty(), qPrintable(example.id));
            for (const NotebookPage& page : project.pages)
                for (const NotebookCell& cell : page.cells)
                    if (cell.hasChart() && cell.kind != NotebookCell::Kind::Readout)
                        QCOMPARE(example.id + plotOf(project, workspace.results,
                                                     page.panelOf(cell, workspace.view).chart)
                                                  .message,
                                 example.id);
            for (int place = 0; place < 4 && !project.maze; ++place)
                for (const Chart& chart : chartsIn(project, workspace.view, place))
                    QCOMPARE(plotOf(project, workspace.results, chart).message, "");
        }
    }

    void dopamine() {
        const GroupResults results = run("dopamine")[0];
        QCOMPARE(measureOf(results, "A+", "outcome_error").front(), 1.0);
        QCOMPARE(measureOf(results, "A+", "cue_error").front(), 0.0);
        COMPARE_NEAR(measureOf(results, "A+", "outcome_error").back(), 0, 1e-3);
        COMPARE_NEAR(measureOf(results, "A+", "cue_error").back(), std::pow(0.98, 20), 0.01);
        COMPARE_NEAR(traceOf(results, 60, "error")[30], -1, 1e-3);
    }

    void blocking() {
        for (const auto& [model, alpha] : {std::pair(0, 0.15), std::pair(1, 0.2)}) {
            // B gains half of whatever A had left to learn.
            COMPARE_NEAR(measureOf(run("blocking", model)[0], "B?")[0], std::pow(1 - alpha, 20) / 2,
                         1e-3);
            COMPARE_NEAR(measureOf(run("blocking", model)[1], "B?")[0], 0.5, 1e-3);
        }
    }

    void extinction() {
        for (const auto& [model, alpha] : {std::pair(0, 0.1), std::pair(1, 0.2)})
            COMPARE_NEAR(measureOf(run("extinction", model)[0], "A-")[10],
                         (1 - std::pow(1 - alpha, 40)) * std::pow(1 - alpha, 10), 1e-6);
    }

    void arrangements() {
        std::vector<double> values;
        for (const GroupResults& group : run("arrangements"))
            values.push_back(group.trials["onset_value"].back());
        QVERIFY(values[0] > 2 * values[1] && values[1] > 0.1);
        COMPARE_NEAR(values[2], 0, 1e-4);
        COMPARE_NEAR(values[3], 0, 1e-4);
    }

    void cueCompetition() {
        for (const int model : {0, 1}) {
            COMPARE_NEAR(measureOf(run("overshadowing", model)[0], "B?")[0], 1.0 / 3, 0.01);
            COMPARE_NEAR(measureOf(run("overshadowing", model)[1], "B?")[0], 1, 0.01);
            COMPARE_NEAR(measureOf(run("inhibition", model)[0], "B?")[0], -1, 0.02);
            COMPARE_NEAR(measureOf(run("inhibition", model)[0], "AB?")[0], 0, 0.02);
            COMPARE_NEAR(measureOf(run("overexpectation", model)[0], "A?")[0], 0.5, 0.01);
            COMPARE_NEAR(measureOf(run("overexpectation", model)[1], "A?")[0], 1, 0.01);
        }
    }

    void secondOrder() {
        const auto light = ofCue(run("second-order", 0)[0], "B");
        QVERIFY(std::ranges::max(light) > 0.1 && light.back() < 0.01);
        COMPARE_NEAR(ofCue(run("second-order", 1)[0], "B").back(), -0.5, 1e-3);
    }

    void negativePatterning() {
        const GroupResults elements = run("negative-patterning", 0)[0];
        QVERIFY(measureOf(elements, "AB-").back() > measureOf(elements, "A+").back());
        const GroupResults configural = run("negative-patterning", 1)[0];
        COMPARE_NEAR(measureOf(configural, "A+").back(), 1, 0.01);
        COMPARE_NEAR(measureOf(configural, "AB-").back(), 0, 0.01);
    }

    void rewardTiming() {
        const GroupResults results = run("reward-timing")[0];
        COMPARE_NEAR(traceOf(results, 101, "error")[20], 1, 1e-3);
        COMPARE_NEAR(traceOf(results, 102, "error")[40], 1, 1e-3);
        for (const int trial : {101, 102, 103})
            COMPARE_NEAR(traceOf(results, trial, "error")[30], -1, 1e-3);
    }

    void rewardProbability() {
        const auto groups = run("reward-probability", 0, {.splitByDelivery = true});
        for (int i = 0; i < 5; ++i) {
            const Table& trials = groups[i].trials;
            for (std::size_t row = trials.rows() - 2; row < trials.rows(); ++row) {
                COMPARE_NEAR(trials["cue_error"][row], i / 4.0 * std::pow(0.98, 20), 0.05);
                COMPARE_NEAR(trials["outcome_error"][row], trials["delivered"][row] - i / 4.0, 0.1);
            }
        }
    }

    void variableDelay() {
        // Each of 20 steps has a chance of 1/20, which is all that the delay line can predict.
        COMPARE_NEAR(run("variable-delay")[0].trials["outcome_error"].back(), 0.95, 0.05);
    }

    void fear() {
        const GroupResults results = run("fear")[0];
        QCOMPARE(measureOf(results, "A+", "suppression").front(), 0.5);
        QVERIFY(measureOf(results, "A+", "suppression").back() < 0.1);
        QVERIFY(measureOf(results, "A+").back() < -0.9);
        QVERIFY(measureOf(results, "A-", "suppression").back() > 0.45);
    }

    void optogeneticUnblocking() {
        // The laser's 0.5 is shared between two cues.
        COMPARE_NEAR(measureOf(run("optogenetic-unblocking")[0], "B?")[0], 0.25, 1e-3);
        COMPARE_NEAR(measureOf(run("optogenetic-unblocking")[1], "B?")[0], 0, 1e-3);
    }

    void twoContexts() {
        // Tone and first box get 1/2 each; extinction leaves the tone 1/4 and the second box −1/4.
        COMPARE_NEAR(measureOf(run("two-contexts")[0], "A?")[0], 0.75, 1e-3);
        COMPARE_NEAR(measureOf(run("two-contexts")[1], "A?")[0], 0, 1e-3);
    }

    void modelsComeApart() {
        const auto fifth = [](int model, int group) {
            return measureOf(run("latent-inhibition", model)[group], "A+")[4];
        };
        QCOMPARE(fifth(0, 0), fifth(0, 1));
        QVERIFY(fifth(1, 0) < fifth(1, 1) / 2 && fifth(2, 0) < fifth(2, 1) / 2);

        const auto light = [](int model, int group) {
            return measureOf(run("backward-blocking", model)[group], "B?", "response")[0];
        };
        QCOMPARE(light(0, 0), light(0, 1));
        QVERIFY(light(1, 0) < light(1, 1) / 2 && light(2, 0) < light(2, 1) / 2);

        COMPARE_NEAR(measureOf(run("renewal")[0], "A?")[0], 0.949, 0.001);
        QVERIFY(measureOf(run("renewal")[1], "A?")[0] < 0.06 &&
                measureOf(run("renewal", 1)[0], "A?")[0] < 0.8);

        const auto effects = run("sutton-barto-1990");
        const auto weight = [&](int group, const char* cue) {
            return ofCue(effects[group], cue).back();
        };
        QVERIFY(weight(1, "A") > 1.5 * weight(0, "A") && weight(3, "B") < weight(2, "B") / 3 &&
                weight(4, "B") < weight(2, "B") / 3);

        for (int model = 0; const double peak : {1.0, 0.681, 0.819})
            COMPARE_NEAR(std::ranges::max(traceOf(run("representations", model++)[0], 0, "value")),
                         peak, 0.05);

        const auto surprise = [](int group, const char* delay) {
            return measureOf(run("hidden-state")[group], delay, "outcome_error")[0];
        };
        QVERIFY(surprise(0, "2.8 s") < surprise(0, "1.2 s") &&
                surprise(1, "2.8 s") > 2 * surprise(1, "1.2 s"));

        const auto atCue = [](int model, int group) {
            const auto errors =
                measureOf(run("degraded-contingency", model)[group], "A+", "cue_error");
            return std::accumulate(errors.end() - 100, errors.end(), 0.0);
        };
        QVERIFY(atCue(0, 0) > 0.9 * atCue(0, 1) && atCue(1, 0) < 0.5 * atCue(1, 1));
    }
};

CUEBOOK_SUITE(ExamplesTest)

} // namespace cuebook

#include "examples_test.moc"
