// Each lesson against the closed form that its text gives, worked through its own pinned controls.

#include "core/plot/figure_plots.h"
#include "core/plot/readouts.h"
#include "core/project/controls.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace cuebook {

class LessonsTest : public QObject {
    Q_OBJECT

    using Target = Control::Target;

    static void move(Project& project, Target target, double value) {
        const auto cell =
            std::ranges::find_if(project.pages[0].cells, [=](const NotebookCell& each) {
                return each.kind == NotebookCell::Kind::Control && each.control.target == target;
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

private Q_SLOTS:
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
        QVERIFY(curve.x.front() == 0 && curve.x.back() == 1 && against.annotations.at(0).x == 0.98);
        for (std::size_t i = 0; i < curve.x.size(); ++i)
            COMPARE_NEAR(curve.y[i], weightedSum(curve.x[i]), 1e-12);
        const Plot learned = plotOfKind(workspace, ChartKind::Value);
        QCOMPARE(learned.series.size(), 2U);
        COMPARE_NEAR(learned.series[1].y[0], weightedSum(0.98), 1e-12);
        for (int step = 0; step < 120; ++step)
            COMPARE_NEAR(learned.series[0].y[step], learned.series[1].y[step], 1e-4);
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
        const Project project = requireExample("evolution").build().project;
        const auto valueAt = [&](int model, int cycle) {
            return resultsOf(project, model)->groups[0].trials["onset_value"][cycle - 1];
        };
        COMPARE_NEAR(valueAt(0, 2000), 1, 1e-9);
        COMPARE_NEAR(valueAt(1, 500), 10.0, 0.05);
        COMPARE_NEAR(valueAt(1, 1000), 20.2, 0.05);
        COMPARE_NEAR(valueAt(1, 2000), 40.6, 0.05);
        COMPARE_NEAR(valueAt(2, 2000), std::pow(0.9, 3) / (1 - std::pow(0.9, 5)), 1e-6);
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
