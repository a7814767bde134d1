// Each lesson against the closed form that its text gives, worked through its own pinned controls.

#include "core/plot/figure_plots.h"
#include "core/plot/formula.h"
#include "core/plot/live_equation.h"
#include "core/plot/readouts.h"
#include "core/project/controls.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace cuebook {

class LessonsTest : public QObject {
    Q_OBJECT

    using Target = Control::Target;

    static void move(Project& project, Target target, double value, int later = 0) {
        const auto cell =
            std::ranges::find_if(project.pages[0].cells, [&](const NotebookCell& each) {
                return each.kind == NotebookCell::Kind::Control && each.control.target == target &&
                       later-- == 0;
            });
        writeControl(project, Control(cell->control), value);
    }

    static Plot plotOfKind(const Workspace& workspace, ChartKind kind) {
        const auto cell =
            std::ranges::find_if(workspace.project.pages[0].cells, [=](const NotebookCell& each) {
                return each.kind == NotebookCell::Kind::Chart && each.panel.chart.kind == kind;
            });
        return plotsOf(workspace.project, workspace.results, {.panels = {cell->panel}})[0].plot;
    }

    static GroupResults withRule(Project project, const char* rule) {
        changeRule(project, project.models[0], requireRule(rule));
        return resultsOf(project)->groups[0];
    }

    static QString equationOf(const Project& project, int trial, std::optional<double> time) {
        const Workspace workspace = withResults({project});
        const NotebookPage& page = project.pages[0];
        const QString note = liveEquation(
            project, workspace.results, page,
            *std::ranges::find(page.cells, NotebookCell::Kind::Equation, &NotebookCell::kind),
            {.trial = trial}, time);
        return Formula::parse(formulaAt(note, note.indexOf(u"$$")).value().source).plain();
    }

    static double stepsAtEpisode100(const Workspace& workspace, int model, const char* column) {
        return workspace.results.find(workspace.project.maze.value().models[model].id, {})
            ->groups[0]
            .trials[column][99];
    }

private Q_SLOTS:
    void everyEquationIsTypeset() {
        for (const Example& lesson : lessons()) {
            const Workspace workspace = lesson.build();
            for (const NotebookCell& cell : workspace.project.pages[0].cells) {
                const QString text = cell.text + cell.answer;
                for (qsizetype at = text.indexOf(u'$'); at >= 0; at = text.indexOf(u'$', at)) {
                    const FormulaSpan span = formulaAt(QStringView(text).mid(at)).value();
                    QCOMPARE(formulaMistake(span), QString());
                    at += span.length;
                }
            }
        }
    }

    void theEquationCellShowsOneUpdate() {
        Project project = requireExample("time-step").build().project;
        move(project, Target::Duration, 0);
        // On trial 2 the step before the reward has learned 0.3 from trial 1.
        const QString atReward = equationOf(project, 2, 1.2);
        VERIFY_CONTAINS(atReward, "r_(t+1) [1.000] + γ [0.980]");
        VERIFY_CONTAINS(atReward, "(s_t) [0.300] = 0.700");
        VERIFY_CONTAINS(atReward, "α [0.300] δ_t [0.700] = 0.210");
        VERIFY_CONTAINS(equationOf(project, 2, 1.1), "(s_t) [0.000] = 0.294");
        VERIFY_CONTAINS(equationOf(project, 80, 0.2), "(s_t) = 0 [nothing learns");
        project = requireExample("rescorla-wagner").build().project;
        move(project, Target::Spread, 0);
        VERIFY_CONTAINS(equationOf(project, 2, {}), "α [0.100] δ_t [0.900] = 0.090");
        project.protocol.trialTypes[0].events[0].magnitude = Quantity::fixed(2);
        QVERIFY(!equationOf(project, 2, {}).contains(u'Δ'));
        project = requireExample("order-matters").build().project;
        changeRule(project, project.models[0], requireRule("mc"));
        VERIFY_CONTAINS(equationOf(project, 1, {}), "G_t − ");
    }

    void orderMatters() {
        Project project = requireExample("order-matters").build().project;
        move(project, Target::Magnitude, -0.5);
        for (const char* rule : {"td", "mc", "td1981"}) {
            // The cue's onset is step 15 and the reward step 30.
            const std::vector<double> value = traceOf(withRule(project, rule), 0, "value");
            const double gamma = QString(rule) == u"td1981" ? 1 : 0.98;
            for (int step = 15; step < 30; ++step)
                COMPARE_NEAR(value[step], -0.5 * std::pow(gamma, 29 - step), 1e-4);
        }
        move(project, Target::Onset, 2.5);
        const std::vector<double> straddling = traceOf(withRule(project, "td"), 0, "value");
        for (int step = 25; step < 40; ++step)
            COMPARE_NEAR(straddling[step], step < 30 ? -0.5 * std::pow(0.98, 29 - step) : 0, 1e-4);
        move(project, Target::Onset, 3);
        for (const double value : traceOf(withRule(project, "td"), 0, "value"))
            COMPARE_NEAR(value, 0, 1e-4);
        move(project, Target::Onset, 4);
        for (const char* rule : {"td", "mc", "td1981"})
            for (const double value : traceOf(withRule(project, rule), 0, "value"))
                COMPARE_NEAR(std::abs(value) == 0.5 ? 0 : value, 0,
                             1e-4); // Or the 1981 rule's reward state.
        COMPARE_NEAR(withRule(project, "rw").trials["prediction"].back(), -0.5, 1e-9);
    }

    void rescorlaWagner() {
        Project project = requireExample("rescorla-wagner").build().project;
        const GroupResults noisy = resultsOf(project)->groups[0];
        const auto rewards = noisy.trials["outcome"];
        QVERIFY(std::ranges::min(rewards) >= 0 && std::ranges::min(rewards) < 0.2 &&
                std::ranges::max(rewards) <= 2);
        // Three times its standing deviation, sqrt(alpha / (2 - alpha) / 3).
        COMPARE_NEAR(noisy.trials["prediction"].back(), 1, 0.4);
        move(project, Target::Spread, 0);
        move(project, Target::Magnitude, 1.5);
        move(project, Target::Parameter, 0.25);
        const GroupResults steady = resultsOf(project)->groups[0];
        for (int n = 0; n < 100; ++n)
            COMPARE_NEAR(steady.trials["prediction"][n], 1.5 * (1 - std::pow(0.75, n)), 1e-12);
        for (const double onset : {1.0, 4.8}) {
            move(project, Target::Onset, onset);
            COMPARE_NEAR(resultsOf(project)->groups[0].trials["prediction"][4],
                         1.5 * (1 - std::pow(0.75, 4)), 1e-12);
        }
        move(project, Target::Spread, 1);
        move(project, Target::Parameter, 1);
        const GroupResults chasing = resultsOf(project)->groups[0];
        for (int n = 1; n < 100; ++n)
            COMPARE_NEAR(chasing.trials["prediction"][n], chasing.trials["outcome"][n - 1], 1e-12);
    }

    void discounting() {
        const Workspace workspace = withResults(requireExample("discounting").build());
        const auto weightedSum = [](double gamma) {
            return std::pow(gamma, 19) - 1.5 * std::pow(gamma, 49) + 2 * std::pow(gamma, 89);
        };
        const auto readout =
            readoutOf(workspace.project, workspace.results, {.measures = {"timescale"}});
        QCOMPARE(readout.at(0).second, "24.7 s");
        const Series weight = plotOfKind(workspace, ChartKind::DiscountWeight).series.at(0);
        for (std::size_t i = 0; i < weight.x.size(); ++i)
            COMPARE_NEAR(weight.y[i], std::pow(0.98, weight.x[i] / 0.5), 1e-12);
        const Plot against = plotOfKind(workspace, ChartKind::ParameterCurve);
        const Series& curve = against.series.at(0);
        QVERIFY(curve.x.front() == 0.8 && curve.x.back() == 1 &&
                against.annotations.at(0).x == 0.98);
        for (std::size_t i = 0; i < curve.x.size(); ++i)
            COMPARE_NEAR(curve.y[i], weightedSum(curve.x[i]), 1e-12);
        const Plot learned = plotOfKind(workspace, ChartKind::Value);
        QCOMPARE(learned.series.size(), 2U);
        COMPARE_NEAR(learned.series[1].y[0], weightedSum(0.98), 1e-12);
        for (int step = 0; step < 120; ++step)
            COMPARE_NEAR(learned.series[0].y[step], learned.series[1].y[step], 1e-4);
    }

    void anEarlyPunishmentMattersOnlyToTheImpatient() {
        Project project = requireExample("discounting").build().project;
        project.protocol.trialTypes[0].events.back().ownTiming = Draft::timing(2, 0);
        const Series curve =
            plotOfKind(withResults({project}), ChartKind::ParameterCurve).series.at(0);
        COMPARE_NEAR(curve.y[50], -1, 0.05);
        COMPARE_NEAR(curve.y[100], 1.5, 1e-12);
    }

    void theErrorActsLikeDopamine() {
        const GroupResults results =
            resultsOf(requireExample("time-step").build().project)->groups[0];
        // The cue comes at step 2, and the reward is spread over steps 12 to 15.
        const auto errorAt = [&](int trial, int step) {
            return traceOf(results, trial, "error")[step];
        };
        QVERIFY(errorAt(1, 2) == 0 && errorAt(1, 12) == 0.25);
        QVERIFY(errorAt(80, 2) > 0.7 && std::abs(errorAt(80, 12)) < 0.01);
        COMPARE_NEAR(errorAt(81, 12), -0.25, 0.01);
    }

    void valueReachesTheOnsetAfterAsManyTrialsAsSteps() {
        Project project = requireExample("time-step").build().project;
        move(project, Target::Duration, 0);
        const auto trialsNeeded = [&] {
            const GroupResults results = resultsOf(project)->groups[0];
            const auto values = results.trials["onset_value"];
            return std::ranges::find_if(values, [](double each) { return each > 0; }) -
                   values.begin();
        };
        move(project, Target::Parameter, 1);
        QCOMPARE(trialsNeeded(), 10);
        move(project, Target::TimeStep, 1);
        QCOMPARE(project.protocol.dt, 50'000);
        QCOMPARE(trialsNeeded(), 20);
        move(project, Target::Parameter, 1, 1);
        QCOMPARE(trialsNeeded(), 1);
    }

    void timeStep() {
        Project project = requireExample("time-step").build().project;
        move(project, Target::Duration, 0);
        constexpr int n = 12;
        const std::vector<double> value = traceOf(resultsOf(project)->groups[0], n + 1, "value");
        double exactly = std::pow(0.7, n);
        double more = 1;
        for (int k = 0; k < 10; ++k) {
            more -= exactly;
            exactly *= (n - k) / (k + 1.0) * 0.3 / 0.7;
            COMPARE_NEAR(value[11 - k], std::pow(0.98, k) * more, 1e-12);
        }
    }

    void evolution() {
        Project project = requireExample("evolution").build().project;
        const auto valueAt = [&](int model, int cycle) {
            return resultsOf(project, model)->groups[0].trials["onset_value"][cycle - 1];
        };
        COMPARE_NEAR(valueAt(0, 2000), 1, 1e-9);
        COMPARE_NEAR(valueAt(1, 500), 10.0, 0.05);
        COMPARE_NEAR(valueAt(1, 1000), 20.2, 0.05);
        COMPARE_NEAR(valueAt(1, 2000), 40.6, 0.05);
        COMPARE_NEAR(valueAt(2, 2000), std::pow(0.9, 3) / (1 - std::pow(0.9, 5)), 1e-6);
        move(project, Target::Parameter, 0.5);
        COMPARE_NEAR(valueAt(2, 2000), 0.125 / (1 - 1.0 / 32), 1e-6);
        move(project, Target::Magnitude, 0.5);
        COMPARE_NEAR(valueAt(1, 2000), 20.3, 0.05);
    }

    void theWatchedAgentsDoWhatTheTextSays() {
        const Workspace workspace = withResults(requireExample("maze").build());
        const auto watched = [&](int model) {
            return workspace.results.find(workspace.project.maze.value().models[model].id, {})
                ->groups[0]
                .trials["typical_steps"];
        };
        QVERIFY(watched(0)[0] > 1000 && watched(0)[49] < 45);
        QVERIFY(std::ranges::count(watched(1).first(50), 5000) > 40);
        // It is lost or it has the way, and seldom in between.
        QVERIFY(std::ranges::count_if(
                    watched(1), [](double steps) { return steps > 60 && steps < 5000; }) < 15);
        QVERIFY(watched(1)[99] < 60);
        COMPARE_NEAR(stepsAtEpisode100(workspace, 1, "cut_short"), 0.4, 0.05);
    }

    void noOtherRateHelpsInTheMaze() {
        Project project = requireExample("maze").build().project;
        move(project, Target::Parameter, 1);
        for (const double rate : {0.02, 0.5, 1.0}) {
            move(project, Target::Parameter, rate, 1);
            const Workspace workspace = withResults({project});
            QVERIFY(stepsAtEpisode100(workspace, 0, "steps") > 1000 &&
                    stepsAtEpisode100(workspace, 1, "steps") > 2000);
        }
    }

    void usefulness() {
        const Plot plot =
            plotOfKind(withResults(requireExample("maze").build()), ChartKind::MazeCurve);
        // The two curves come first, and then their marks for episodes that were cut short.
        QVERIFY(plot.y.log && plot.series.size() == 4);
        for (const Series& series : std::span(plot.series).first(2)) {
            COMPARE_NEAR(series.y[0], 2800, 3 * 160);
            COMPARE_NEAR(series.error[0], 160, 30);
        }
        COMPARE_NEAR(plot.series[0].y[99], 35, 3);
        COMPARE_NEAR(plot.series[1].y[99], 2000, 3 * plot.series[1].error[99]);
    }
};

CUEBOOK_SUITE(LessonsTest)

} // namespace cuebook

#include "lessons_test.moc"
