// Figures and project files.

#include "core/api/files.h"
#include "core/base/table_sink.h"
#include "core/examples/draft.h"
#include "core/import/data/data_table.h"
#include "core/import/peers/peer_design.h"
#include "core/import/tables/workbook.h"
#include "core/plot/chart_runs.h"
#include "core/project/runs.h"
#include "core/storage/project_file.h"
#include "tests/benchmarks/large_files.h"
#include "tests/support/importing.h"
#include "ui/render/page_export.h"

#include <benchmark/benchmark.h>

#include <QFileInfo>
#include <QTemporaryDir>

namespace cuebook {
namespace {

/// Six panels over noisy results: two heat maps of 8.5 million cells, and a million line points.
const Workspace& largeWorkspace() {
    static const Workspace workspace = [] {
        Draft draft("170000A+50%", {});
        draft.figure().columns = 3;
        draft.panel({ChartKind::ErrorMap});
        draft.panel({ChartKind::ValueMap});
        draft.panel({.kind = ChartKind::LearningCurve, .measures = {"prediction", "onset_value"}});
        draft.panel({.kind = ChartKind::LearningCurve, .measures = {"cue_error", "outcome_error"}});
        draft.panel({.kind = ChartKind::LearningCurve, .measures = {"response"}});
        draft.panel({ChartKind::CueStrength});
        Workspace made = draft.finish();
        Progress progress;
        made.results = completeRuns(planRuns(made.project, made.view), {}, progress);
        return made;
    }();
    return workspace;
}

template <class Write>
void timeWriting(benchmark::State& state, const QString& name, Write write) {
    const Workspace& workspace = largeWorkspace();
    const QTemporaryDir folder;
    while (state.KeepRunning())
        write(folder.filePath(name), workspace);
    state.counters["file MB"] = static_cast<double>(QFileInfo(folder.filePath(name)).size()) / 1e6;
}

void exportMillionPoints(benchmark::State& state, const QString& name) {
    timeWriting(state, name, [](const QString& path, const Workspace& workspace) {
        exportPage(path, Page(workspace.project, workspace.results, workspace.project.figures[0]));
    });
}
BENCHMARK_CAPTURE(exportMillionPoints, pdf, "f.pdf")->UseRealTime();
BENCHMARK_CAPTURE(exportMillionPoints, svg, "f.svg")->UseRealTime();
BENCHMARK_CAPTURE(exportMillionPoints, png, "f.png")->UseRealTime();

void saveLargeProject(benchmark::State& state) {
    timeWriting(state, "p.cuebook", api::save);
}
BENCHMARK(saveLargeProject)->UseRealTime();

void openLargeProject(benchmark::State& state) {
    const QTemporaryDir folder;
    api::save(folder.filePath("p.cuebook"), largeWorkspace());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(api::open(folder.filePath("p.cuebook")));
}
BENCHMARK(openLargeProject)->UseRealTime();

/// The argument is the number of rows.
void readProtocol(benchmark::State& state, const char* header, const char* pair,
                  const LogMapping& options) {
    const QByteArray table = tableOf(state.range(), header, pair);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(importProtocol(table, "t", options));
}
BENCHMARK_CAPTURE(readProtocol, events, "trial,stimulus,onset,duration\n",
                  "N,tone,1,2\nN,US,3.D,0\n", {})
    ->Arg(100'000)
    ->Arg(1'000'000);
BENCHMARK_CAPTURE(readProtocol, bids, "onset\tduration\ttrial_type\n",
                  "N0\t2\ttone\nN2.D\t0\treward\n",
                  {.format = ImportFormat::SessionTable, .cutAt = {"tone"}})
    ->Arg(8000)
    ->Arg(80'000);

BENCHMARK_CAPTURE(readProtocol, pyControl, "time\ttype\tcontent\n",
                  "N0\tstate\ttone\nN2.D\tevent\treward\n",
                  {.format = ImportFormat::PyControl,
                   .stimuli = {{"tone", StimulusKind::Cue, "tone"},
                               {"US", StimulusKind::Outcome, "reward"}},
                   .cutAt = {"tone"}})
    ->Arg(8000)
    ->Arg(80'000);

void readMedPcLog(benchmark::State& state) {
    QByteArray log = "Start Date: 1\nMSN: a\nD:\n";
    for (int event = 0; event < state.range(); event += 2)
        log += fill("%1: %2.002 %3.006\n", event, 500 * event + 200, 500 * event + 400 + event % 7)
                   .toUtf8();
    const LogMapping options{
        .format = ImportFormat::MedPc,
        .stimuli = {{"tone", StimulusKind::Cue, "2"}, {"US", StimulusKind::Outcome, "6"}},
        .cutAt = {"tone"},
        .timeArray = "D",
        .tick = 0.01};
    while (state.KeepRunning())
        benchmark::DoNotOptimize(importProtocol(log, "t", options));
}
BENCHMARK(readMedPcLog)->Arg(8000)->Arg(80'000);

/// The argument is the number of groups, which `pair` gives two at a time.
void readDesign(benchmark::State& state, const QString& name, const char* header,
                const char* pair) {
    const QByteArray design = tableOf(state.range(), header, pair);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(readPeerDesign(design, name).value());
}
BENCHMARK_CAPTURE(readDesign, palms, "d.rw", "", "gN|rand/2DA+/30B-|1DAB+\nhN|10C+|10AC+/5B-\n")
    ->Arg(10)
    ->Arg(100);
BENCHMARK_CAPTURE(readDesign, calmr, "d.csv", "group,P1,P2\n",
                  "gN,!2DA>(US)/30B,1#A\nhN,10AC>(US),1#C\n")
    ->Arg(10)
    ->Arg(100);

void readObservations(benchmark::State& state) {
    const QByteArray table =
        tableOf(state.range(), "subject,trial,observed\n", "a,N,0.123N\nb,N,-1.DN\n");
    while (state.KeepRunning())
        benchmark::DoNotOptimize(readData(table, "t", {}));
}
BENCHMARK(readObservations)->Arg(100'000)->Arg(1'000'000);

/// From the workbook's bytes to a data set, for so many cells. A fifth of them are text.
void readWorkbook(benchmark::State& state) {
    const QByteArray book = makeXlsx(
        {{"data", [cells = state.range()](TableSink& sink) {
              for (const char* heading : {"subject", "session", "trial", "observed", "latency"})
                  sink.text(heading);
              sink.endRow();
              for (int row = 0; row < cells / 5; ++row) {
                  sink.text("rat " + std::to_string(row / 2000));
                  for (const int key : {row / 100 % 20, row % 100})
                      sink.number(key + 1);
                  sink.number(std::sin(row));
                  sink.number(std::cos(row));
                  sink.endRow();
              }
          }}});
    while (state.KeepRunning()) {
        Account account;
        benchmark::DoNotOptimize(readData(sheetAsCsv(book, {}, account), "t", {}));
    }
}
BENCHMARK(readWorkbook)->Arg(100'000)->Arg(1'000'000);

} // namespace
} // namespace cuebook
