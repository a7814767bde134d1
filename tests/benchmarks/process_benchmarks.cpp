// The program as a whole process, from start to exit.

#include "core/base/files.h"
#include "core/base/text.h"
#include "tests/benchmarks/large_files.h"

#include <benchmark/benchmark.h>

#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>

namespace cuebook {
namespace {

/// Reports the peak memory, and the size of what `--out` names.
void process(benchmark::State& state, const QString& line) {
    const QTemporaryDir folder;
    QProcess program;
    program.setWorkingDirectory(folder.path());
    program.setStandardOutputFile(QProcess::nullDevice());
    const auto run = [&](const QString& arguments) {
        program.start("time", QStringList{"-f", "%M", "-o", "memory", CUEBOOK_PROGRAM} +
                                  QProcess::splitCommand(arguments));
        if (!program.waitForFinished(-1) || program.exitCode() != 0)
            state.SkipWithError(program.readAllStandardError().constData());
    };
    if (line.contains("events.csv"))
        writeFile(folder.filePath("events.csv"), eventTableOf(200'000));
    if (line.contains("samples.csv"))
        writeFile(folder.filePath("samples.csv"), samplesOf(100'000));
    if (line.contains("learners.csv")) {
        writeFile(folder.filePath("log.csv"), learnersOf(static_cast<int>(state.range()), true));
        writeFile(folder.filePath("learners.csv"),
                  learnersOf(static_cast<int>(state.range()), false));
    }
    while (state.KeepRunning())
        run(line);
    state.counters["peak MB"] = readFile(folder.filePath("memory"), 1000).toDouble() / 1000;
    if (line.contains("--out"))
        state.counters["file MB"] =
            static_cast<double>(QFileInfo(folder.filePath(line.section(u' ', -1))).size()) / 1e6;
}

/// The argument is the number of stimuli, each with a trial of its own.
void manyStimuli(benchmark::State& state) {
    QStringList trials;
    for (int i = 0; i < state.range(); ++i)
        trials << fill("(s%1)+", i);
    process(state, "run --design " + trials.join(u'/'));
}
BENCHMARK(manyStimuli)->Arg(1000)->Arg(10'000)->UseRealTime();

BENCHMARK_CAPTURE(process, td1ms, "run --design 500A+ --dt 0.001")->UseRealTime();
BENCHMARK_CAPTURE(process, subjects10,
                  "run --design rand/100A+50%/100B- --table steps --subjects 10")
    ->UseRealTime();
BENCHMARK_CAPTURE(process, subjects1000,
                  "run --design rand/100A+50%/100B- --table steps --subjects 1000")
    ->UseRealTime();
BENCHMARK_CAPTURE(process, subjects10000, "run --design 20A+50% --subjects 10000")->UseRealTime();
BENCHMARK_CAPTURE(process, subjects100000, "run --design 20A+50% --subjects 100000")->UseRealTime();
BENCHMARK_CAPTURE(process, trials100000, "run --design 100000A+")->UseRealTime();
BENCHMARK_CAPTURE(process, trials1000000, "run --design 1000000A+")->UseRealTime();
BENCHMARK_CAPTURE(process, steps100000, "run --design 3A+ --dt 0.00005")->UseRealTime();
BENCHMARK_CAPTURE(process, steps1000000, "run --design 3A+ --dt 0.000005")->UseRealTime();
BENCHMARK_CAPTURE(process, writeMillionSteps,
                  "run --design 20000A+50% --table steps --out steps.csv")
    ->UseRealTime();
BENCHMARK_CAPTURE(process, writeTrials, "run --design 200000A+50% --model rw --out trials.csv")
    ->UseRealTime();
BENCHMARK_CAPTURE(process, writeCues,
                  "run --design 100000AB+50% --model rw --table cues --out cues.csv")
    ->UseRealTime();
BENCHMARK_CAPTURE(process, writeSchedule, "schedule --design 100000A+50% --out schedule.csv")
    ->UseRealTime();
BENCHMARK_CAPTURE(process, writeWorkbook, "run --design 20000A+50% --out trials.xlsx")
    ->UseRealTime();
BENCHMARK_CAPTURE(process, fit100000,
                  "fit --design 100A+ --data samples.csv --measure value --free alpha")
    ->UseRealTime();
BENCHMARK_CAPTURE(
    process, fitEachSubject,
    "fit log.csv --model rw --data learners.csv --free alpha --per-subject --threads 1")
    ->Arg(100)
    ->Arg(400)
    ->UseRealTime();
BENCHMARK_CAPTURE(process, fitSubjectsTogether,
                  "fit log.csv --model rw --data learners.csv --free alpha --threads 1")
    ->Arg(100)
    ->Arg(400)
    ->UseRealTime();
BENCHMARK_CAPTURE(process, recover,
                  "recover --design 20A+|20AB+|B? --model rw --model pearce --free alpha")
    ->UseRealTime();
BENCHMARK_CAPTURE(process, read200000Events, "run events.csv")->UseRealTime();
BENCHMARK_CAPTURE(process, sweep10000,
                  "sweep --design 200A+ --vary alpha=0.01:0.5:100 --vary lambda=0:1:100")
    ->UseRealTime();
BENCHMARK_CAPTURE(
    process, sweep10000OneThread,
    "sweep --design 200A+ --vary alpha=0.01:0.5:100 --vary lambda=0:1:100 --threads 1")
    ->UseRealTime();
BENCHMARK_CAPTURE(process, sweep100000,
                  "sweep --design 200A+ --vary alpha=0.01:0.5:1000 --vary lambda=0:1:100")
    ->UseRealTime();
BENCHMARK_CAPTURE(
    process, sweep100000OneThread,
    "sweep --design 200A+ --vary alpha=0.01:0.5:1000 --vary lambda=0:1:100 --threads 1")
    ->UseRealTime();
BENCHMARK_CAPTURE(process, phenomena, "phenomena")->UseRealTime();
BENCHMARK_CAPTURE(process, lesson6, "maze")->UseRealTime();
BENCHMARK_CAPTURE(process, notebookPdf, "notebook --example discounting --out n.pdf")
    ->UseRealTime();
BENCHMARK_CAPTURE(process, dopaminePdf, "figure --example dopamine --out f.pdf")->UseRealTime();
BENCHMARK_CAPTURE(process, dopaminePng, "figure --example dopamine --out f.png")->UseRealTime();

} // namespace
} // namespace cuebook
