// How long the window stalls during long work, and how soon Cancel ends that work.

#include "core/base/files.h"
#include "core/examples/draft.h"
#include "core/simulation/simulate.h"
#include "tests/benchmarks/large_files.h"
#include "tests/support/driver.h"

#include <benchmark/benchmark.h>

#include <QElapsedTimer>
#include <QFileDialog>
#include <QPushButton>
#include <QTest>

#include <future>

namespace cuebook {
namespace {

/// From Cancel until the workers have stopped.
void cancelRun(benchmark::State& state, const QString& design, const QString& rule, Micros dt) {
    Workspace workspace = Draft(design, {}, {rule}).finish();
    workspace.project.protocol.subjects = 100'000;
    setTimeStep(workspace.project, dt);
    const std::vector<RunInputs> runs{
        {workspace.project.protocol, workspace.project.models[0], {}}};
    for (int i = 0; state.KeepRunning(); ++i) {
        Progress progress;
        auto run = std::async(std::launch::async, [&] { return simulate(runs, progress); });
        run.wait_for(std::chrono::milliseconds(300 + 37 * i));
        const auto from = std::chrono::steady_clock::now();
        progress.cancel();
        run.wait();
        state.SetIterationTime(
            std::chrono::duration<double>(std::chrono::steady_clock::now() - from).count());
    }
}
BENCHMARK_CAPTURE(cancelRun, manyTrials, "10000A+50%", "td", 100'000)
    ->Iterations(5)
    ->UseManualTime();
BENCHMARK_CAPTURE(cancelRun, millionStepTrials, "3A+50%", "td", 5)->Iterations(5)->UseManualTime();
BENCHMARK_CAPTURE(cancelRun, slowSteps, "3A+50%", "td-kalman", 2000)
    ->Iterations(5)
    ->UseManualTime();

/// Watches a window from a 1 ms timer. It accepts any import, and can press Cancel.
class Watch {
public:
    explicit Watch(Driver& driver) : m_driver(driver) {
        m_ticker.callOnTimeout([this] { tick(); });
        m_ticker.start(1);
    }

    /// The longest gap between ticks, in ms, until the results are current.
    double stallDuring(const std::function<void()>& act) {
        m_longest = 0;
        m_sinceTick.start();
        act();
        m_driver.settle();
        QTest::qWait(50);
        return m_longest;
    }

    /// From Cancel until its notice has gone, in ms. 0 if the work ends before it is offered.
    double cancelDuring(const std::function<void()>& act) {
        m_cancels = true;
        m_cancelTook = 0;
        stallDuring(act);
        m_cancels = false;
        return m_cancelTook;
    }

private:
    void tick() {
        const auto gap = static_cast<double>(m_sinceTick.restart());
        QWidget* front = QApplication::activeModalWidget();
        if (qobject_cast<QFileDialog*>(front)) // The desktop usually brings its own.
            m_longest = 0;
        else
            m_longest = std::max(m_longest, gap);
        if (auto* import = front ? front->findChild<QPushButton*>("import") : nullptr)
            import->click();
        const auto* notice = m_cancels ? m_driver.window().findChild<QWidget*>("waiting") : nullptr;
        if (notice && notice->isVisible() && notice->findChild<QPushButton*>()->isEnabled()) {
            m_sinceCancel.start();
            notice->findChild<QPushButton*>()->click();
            QObject::connect(notice, &QObject::destroyed, [this] {
                m_cancelTook = static_cast<double>(m_sinceCancel.elapsed());
            });
        }
    }

    Driver& m_driver;
    QTimer m_ticker;
    QElapsedTimer m_sinceTick;
    QElapsedTimer m_sinceCancel;
    double m_longest = 0;
    double m_cancelTook = 0;
    bool m_cancels = false;
};

/// With the results of `trials` trials of 50 steps in the window.
void show(Driver& driver, std::int64_t trials) {
    driver.document().reset(Draft(fill("%1A+50%", trials), {}).finish(), {});
    driver.window().runner().start();
}

void stallInRun(benchmark::State& state) {
    Driver driver;
    while (state.KeepRunning())
        state.counters["stall ms"] =
            Watch(driver).stallDuring([&] { show(driver, state.range()); });
}
BENCHMARK(stallInRun)->Arg(20'000)->Arg(200'000)->Iterations(1)->UseRealTime();

/// Gives a file to a menu's command, first to cancel it and then to let it finish.
void timeCommand(benchmark::State& state, Driver& driver, const char* id, const QString& file) {
    const auto act = [&] {
        driver.document().undoStack().setClean();
        Driver::giveFile([&] { driver.window().findChild<QAction*>(id)->trigger(); },
                         driver.path(file));
    };
    driver.settle();
    Watch watch(driver);
    const bool existed = QFile::exists(driver.path(file));
    state.counters["cancel ms"] = watch.cancelDuring(act);
    if (!existed)
        QFile::remove(driver.path(file));
    while (state.KeepRunning())
        state.counters["stall ms"] = watch.stallDuring(act);
}

void stallInWriting(benchmark::State& state, const char* id, const QString& file) {
    Driver driver;
    show(driver, state.range());
    timeCommand(state, driver, id, file);
}

void stallInOpening(benchmark::State& state) {
    Driver driver;
    show(driver, state.range());
    driver.settle();
    Driver::giveFile([] { Driver::press(QKeySequence::Save); }, driver.path("p.cuebook"));
    timeCommand(state, driver, "file.open", "p.cuebook");
}

void stallInImporting(benchmark::State& state, const char* id, QByteArray (*table)(std::int64_t)) {
    Driver driver;
    show(driver, 1000);
    writeFile(driver.path("t.csv"), table(state.range()));
    timeCommand(state, driver, id, "t.csv");
}

template <int usual>
constexpr auto atTwoSizes = [](auto* benchmark) {
    benchmark->Arg(usual)->Arg(10 * std::int64_t{usual})->Iterations(1)->UseRealTime();
};
BENCHMARK_CAPTURE(stallInWriting, project, "file.saveAs", "p.cuebook")->Apply(atTwoSizes<20'000>);
BENCHMARK_CAPTURE(stallInWriting, csv, "file.exportSteps", "s.csv")->Apply(atTwoSizes<20'000>);
BENCHMARK_CAPTURE(stallInWriting, xlsx, "file.exportTrials", "t.xlsx")->Apply(atTwoSizes<20'000>);
BENCHMARK_CAPTURE(stallInWriting, pdf, "file.exportCharts", "f.pdf")->Apply(atTwoSizes<20'000>);
BENCHMARK(stallInOpening)->Apply(atTwoSizes<20'000>);
BENCHMARK_CAPTURE(stallInImporting, events, "file.import", eventTableOf)
    ->Apply(atTwoSizes<100'000>);
BENCHMARK_CAPTURE(stallInImporting, data, "file.importData", samplesOf)->Apply(atTwoSizes<100'000>);

} // namespace
} // namespace cuebook
