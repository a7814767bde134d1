// From an edit to repainted charts, in the real window.

#include "core/examples/draft.h"
#include "core/import/data/data_table.h"
#include "tests/benchmarks/cohort.h"
#include "tests/benchmarks/large_files.h"
#include "tests/benchmarks/listed.h"
#include "ui/analysis/preview_charts.h"
#include "ui/charts/chart_pane.h"
#include "ui/shell/experiment_tab.h"
#include "ui/shell/main_window.h"

#include <benchmark/benchmark.h>

#include <QElapsedTimer>
#include <QTest>

namespace cuebook {
namespace {

/// 300 stimuli, 20 groups and 20 phases.
Workspace largeDesign() {
    QStringList groups;
    for (int group = 0; group < 20; ++group) {
        QStringList cells;
        for (int phase = 0; phase < 20; ++phase)
            cells << fill("10A^%1+", (group * 20 + phase) % 299);
        groups << cells.join(u'|');
    }
    return Draft(groups.join(u';'), {}).finish();
}

/// An example's id, a design, or nothing for the large design.
Workspace workspaceFor(const QString& name) {
    return name.isEmpty()        ? largeDesign()
           : name.contains(u'+') ? Draft(name, {}).finish()
                                 : requireExample(name).build();
}

/// As the program's own event loop would, painting meanwhile.
void finish(const Runner& runner) {
    while (runner.state() == Runner::State::Running || (runner.isCurrent() && !runner.isShown()))
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

/// `move(window, i)` is one step of a drag.
template <class Move>
void timeFrames(benchmark::State& state, const Workspace& workspace, Move move) {
    MainWindow window;
    window.resize(1440, 900);
    window.start();
    window.document().reset(workspace, {});
    window.runner().start();
    window.runner().finishWithin(60'000);
    window.document().select(window.document().selection().model);
    std::ignore = QTest::qWaitForWindowExposed(&window);
    std::vector<double> times;
    for (int i = 0; state.KeepRunning(); ++i) {
        QElapsedTimer clock;
        clock.start();
        move(window, i);
        finish(window.runner());
        if (!window.runner().isCurrent())
            return state.SkipWithError("The move left no results.");
        if (auto* preview = dynamic_cast<PreviewCharts*>(window.findChild<QWidget*>("previews")))
            finish(preview->runner());
        for (int round = 0; round < 3; ++round) // Qt Charts asks for its repaint by an event.
            QCoreApplication::processEvents();
        times.push_back(static_cast<double>(clock.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    state.counters["median ms"] = times[times.size() / 2];
    state.counters["95th ms"] = times[times.size() * 95 / 100];
}

void dragReward(benchmark::State& state, const QString& example) {
    timeFrames(state, workspaceFor(example), [](MainWindow& window, int i) {
        window.document().preview({}, [i](Project& project) {
            Protocol& protocol = project.protocol;
            Quantity& onset =
                find(protocol.stimuli, protocol.firstOfKind(StimulusKind::Outcome)->id)
                    ->usual.onset;
            onset = onset.movedTo(onset.typical() - static_cast<double>((i % 2 + 1) * protocol.dt));
        });
    });
}
BENCHMARK_CAPTURE(dragReward, largeDesign, "")->Iterations(100)->UseRealTime();

void dragTrialSlider(benchmark::State& state, const QString& example) {
    timeFrames(state, workspaceFor(example), [](MainWindow& window, int i) {
        window.document().changeView([i](ChartView& view) { view.trial = i % 50 + 1; });
    });
}
BENCHMARK_CAPTURE(dragTrialSlider, dopamine, "dopamine")->Iterations(100)->UseRealTime();
BENCHMARK_CAPTURE(dragTrialSlider, largeDesign, "")->Iterations(100)->UseRealTime();

void undoAndRedo(benchmark::State& state, const QString& example) {
    timeFrames(state, workspaceFor(example), [](MainWindow& window, int i) {
        Document& document = window.document();
        if (i == 0)
            document.edit({}, [](Project& p) { setNumber(p.models[0], "alpha", {}, 0.05); });
        else
            document.undoStack().setIndex(1 - i % 2);
    });
}
BENCHMARK_CAPTURE(undoAndRedo, dopamine, "dopamine")->Iterations(100)->UseRealTime();
BENCHMARK_CAPTURE(undoAndRedo, largeDesign, "")->Iterations(100)->UseRealTime();

void editNoteOfCohort(benchmark::State& state) {
    timeFrames(state, workspaceOf(Cohort(8, 10).import()), [](MainWindow& window, int i) {
        window.document().edit({}, [i](Project& project) { project.note = asText(i); });
    });
}
BENCHMARK(editNoteOfCohort)->Iterations(100)->UseRealTime();

void turnLearningRate(MainWindow& window, int i) {
    window.document().preview({}, [i](Project& project) {
        setNumber((project.maze ? project.maze->models : project.models)[0], "alpha", {},
                  0.05 + 0.001 * i);
    });
}

/// With an example's figure, notebook, maze or data in view.
void dragRate(benchmark::State& state, const QString& example, Tab tab) {
    Workspace workspace = workspaceFor(example);
    workspace.view.tab = tab;
    timeFrames(state, workspace, turnLearningRate);
}
BENCHMARK_CAPTURE(dragRate, figure, "dopamine", Tab::Figures)->Iterations(40)->UseRealTime();
BENCHMARK_CAPTURE(dragRate, notebook, "evolution", Tab::Notebook)->Iterations(40)->UseRealTime();
BENCHMARK_CAPTURE(dragRate, data, "photometry", Tab::Analysis)->Iterations(40)->UseRealTime();
BENCHMARK_CAPTURE(dragRate, randomWalk, "random-walk", Tab::Maze)->Iterations(20)->UseRealTime();
BENCHMARK_CAPTURE(dragRate, dynaMaze, "dyna-maze", Tab::Maze)->Iterations(20)->UseRealTime();
BENCHMARK_CAPTURE(dragRate, lesson6, "maze", Tab::Maze)->Iterations(10)->UseRealTime();

/// The argument is the number of observations that lie over the charts.
void dragOverData(benchmark::State& state, Tab tab) {
    Draft draft(fill("%1A+", state.range() / 1000), {});
    draft.show(1,
               overlayChart(addData(draft.project(), readData(samplesOf(state.range()), "t", {}))));
    draft.view().tab = tab;
    timeFrames(state, draft.finish(), turnLearningRate);
}
BENCHMARK_CAPTURE(dragOverData, charts, Tab::Experiment)
    ->Arg(100'000)
    ->Arg(1'000'000)
    ->Iterations(20)
    ->UseRealTime();
BENCHMARK_CAPTURE(dragOverData, analysis, Tab::Analysis)
    ->Arg(100'000)
    ->Arg(1'000'000)
    ->Iterations(20)
    ->UseRealTime();

/// The argument is the number of points in the sweep that is in view.
void dragUnderSweep(benchmark::State& state) {
    Draft draft("200A+", {});
    const Chart sweep{.kind = ChartKind::ParameterCurve,
                      .measures = {"prediction"},
                      .varied = {{"lambda", {}, 0, 1, static_cast<int>(state.range())}}};
    draft.view().analysis =
        addAnalysis(draft.project(), {.kind = Analysis::Kind::Sweep, .sweep = sweep}).id;
    draft.view().tab = Tab::Analysis;
    timeFrames(state, draft.finish(), turnLearningRate);
}
BENCHMARK(dragUnderSweep)->Arg(50)->Arg(500)->Iterations(40)->UseRealTime();

/// Over 200,000 trials of 50 steps. Place 2 has their learning curve, and 3 their heat map.
void inspectChart(benchmark::State& state, int place, int key) {
    timeFrames(state, workspaceFor("200000A+50%"), [=](MainWindow& window, int i) {
        QWidget* chart = window.experiment().pane(place).views().front();
        if (key == Qt::Key_Plus)
            QTest::keyClick(chart, i % 4 < 2 ? Qt::Key_Plus : Qt::Key_Minus);
        else if (key == Qt::Key_Shift)
            QTest::keyClick(chart,
                            i == 0       ? Qt::Key_Plus
                            : i % 2 == 0 ? Qt::Key_Left
                                         : Qt::Key_Right,
                            Qt::ShiftModifier);
        else
            QTest::keyClick(chart, i % 2 == 0 ? Qt::Key_Left : Qt::Key_Right);
    });
}
BENCHMARK_CAPTURE(inspectChart, zoomCurve, 2, Qt::Key_Plus)->Iterations(40)->UseRealTime();
BENCHMARK_CAPTURE(inspectChart, panCurve, 2, Qt::Key_Shift)->Iterations(40)->UseRealTime();
BENCHMARK_CAPTURE(inspectChart, hoverCurve, 2, 0)->Iterations(40)->UseRealTime();
BENCHMARK_CAPTURE(inspectChart, zoomMap, 3, Qt::Key_Plus)->Iterations(40)->UseRealTime();
BENCHMARK_CAPTURE(inspectChart, panMap, 3, Qt::Key_Shift)->Iterations(40)->UseRealTime();
BENCHMARK_CAPTURE(inspectChart, hoverMap, 3, 0)->Iterations(40)->UseRealTime();

/// In this process, so without the loading of its libraries.
void startWindow(benchmark::State& state) {
    while (state.KeepRunning()) {
        MainWindow window;
        window.start();
        benchmark::DoNotOptimize(window.grab());
    }
}
BENCHMARK(startWindow)->Iterations(1)->UseRealTime();

} // namespace

void addExampleBenchmarks() {
    for (const Example& example : allExamples())
        if (hasTrials(example.build().project.protocol))
            benchmark::RegisterBenchmark(qPrintable("dragReward/" + example.id), dragReward,
                                         example.id)
                ->Iterations(40)
                ->UseRealTime();
}

} // namespace cuebook
