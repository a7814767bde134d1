#include "core/examples/draft.h"
#include "core/project/runs.h"
#include "core/protocol/design/editing.h"
#include "tests/benchmarks/listed.h"
#include "tests/oracle/dense_rules.h"
#include "tests/support/patitucci_fit.h"

#include <benchmark/benchmark.h>
#include <tbb/global_control.h>

namespace cuebook {
namespace {

/// Runs the first model on one core, and reports the time for each of `count` things.
void timeRun(benchmark::State& state, Draft& draft, const char* each, double count,
             const Recording& recording = {.steps = false, .cues = false}) {
    const tbb::global_control oneCore(tbb::global_control::max_allowed_parallelism, 1);
    const RunInputs inputs = planRuns(draft.finish().project, recording).runs.at(0);
    while (state.KeepRunning())
        benchmark::DoNotOptimize(simulate(inputs));
    state.counters[each] = {count, benchmark::Counter::kIsIterationInvariantRate |
                                       benchmark::Counter::kInvert};
}

/// The argument is the time step in microseconds. Only the steps within trials are counted.
void tdByTimeStep(benchmark::State& state) {
    Draft draft("500A+", {});
    setTimeStep(draft.project(), state.range());
    timeRun(state, draft, "step", 500 * 5e6 / static_cast<double>(state.range()));
}
BENCHMARK(tdByTimeStep)->RangeMultiplier(10)->Range(100, 100'000);

/// `500A+` with the dense rule: the baseline for `tdByTimeStep` and `process/td1ms`.
void denseByTimeStep(benchmark::State& state) {
    const int second = static_cast<int>(oneSecond / state.range());
    const oracle::Setup setup{.kinds = {oracle::Kind::Cue, oracle::Kind::Outcome},
                              .rates = {0.1, 0.1},
                              .gamma = std::pow(0.98, 10.0 / second),
                              .lambda = std::pow(0.9, 10.0 / second),
                              .memorySteps = 60 * second};
    const std::vector trials(
        500, oracle::Trial{5 * second,
                           10 * second,
                           false,
                           {{0, second, 3 * second}, {1, 3 * second, 3 * second + 1}}});
    while (state.KeepRunning())
        benchmark::DoNotOptimize(oracle::runDense(setup, trials));
}
BENCHMARK(denseByTimeStep)->RangeMultiplier(10)->Range(1000, 100'000);

/// 1,000 trials of a 10 s cue at 0.1 s steps, with 30 s intervals.
Draft longCueDraft(const char* rule, const char* features, bool context) {
    Draft draft("1000A+", {}, {rule});
    draft.set(0, "features", features);
    draft.set(0, "alpha", 0.01);
    draft.protocol().usualLength = 10'100'000;
    draft.stimulus("A").usual = Draft::timing(0, 10);
    draft.stimulus("US").usual = Draft::timing(10, 0);
    draft.cell(0, 0).interval = Quantity::fixed(30 * oneSecond);
    if (context)
        draft.cell(0, 0).context = addStimulus(draft.protocol(), StimulusKind::Context).id;
    return draft;
}

void longCue(benchmark::State& state, const char* rule, const char* features, bool context) {
    Draft draft = longCueDraft(rule, features, context);
    timeRun(state, draft, "trial", 1000);
}
BENCHMARK_CAPTURE(longCue, td, "td", "csc", false);
BENCHMARK_CAPTURE(longCue, tdInContext, "td", "csc", true);
BENCHMARK_CAPTURE(longCue, tdMicrostimuli, "td", "microstimulus", false);
BENCHMARK_CAPTURE(longCue, td1981, "td1981", "csc", false);
BENCHMARK_CAPTURE(longCue, mc, "mc", "csc", false);

/// That protocol at 0.01 s steps, by the kernel or by the dense rule, in a context or not.
void fineLongCue(benchmark::State& state, bool dense, bool context) {
    Draft draft = longCueDraft("td", "csc", context);
    setTimeStep(draft.project(), 10'000);
    if (!dense)
        return timeRun(state, draft, "trial", 1000);
    using enum oracle::Kind;
    const oracle::Setup setup{.kinds = {Cue, Outcome, Context},
                              .rates = {0.01, 0.01, 0.001},
                              .gamma = std::pow(0.98, 0.1),
                              .lambda = std::pow(0.9, 0.1),
                              .memorySteps = 6000};
    oracle::Trial trial{1010, 3000, false, {{0, 0, 1000}, {1, 1000, 1001}}};
    if (context)
        trial.events.push_back({2, 0, 4010});
    while (state.KeepRunning())
        benchmark::DoNotOptimize(oracle::runDense(setup, std::vector(1000, trial)));
}
BENCHMARK_CAPTURE(fineLongCue, kernel, false, false);
BENCHMARK_CAPTURE(fineLongCue, dense, true, false);
BENCHMARK_CAPTURE(fineLongCue, kernelInContext, false, true);
BENCHMARK_CAPTURE(fineLongCue, denseInContext, true, true);

/// The argument is the number of trials of each of three types. Each has two events.
void eachRule(benchmark::State& state, const QString& rule) {
    Draft draft(fill("rand / %1A+ / %1B+ / %1BC-", state.range()), {}, {rule});
    timeRun(state, draft, "trial", 3.0 * static_cast<double>(state.range()));
}

void rescorlaWagnerShuffled(benchmark::State& state) {
    Draft draft("rand / 100AB+ / 100AC-", {}, {"rw"});
    draft.protocol().subjects = 10'000;
    timeRun(state, draft, "trial", 2e6);
}
BENCHMARK(rescorlaWagnerShuffled);

/// The argument is the number of learning rates. With none, it is a single run.
void microstimulusSweep(benchmark::State& state) {
    Draft draft("200A+", {});
    draft.set(0, "features", "microstimulus");
    const int count = static_cast<int>(state.range());
    Recording recording{.steps = false, .cues = false};
    if (count > 0)
        recording = {.steps = false,
                     .cues = false,
                     .varied = {{"alpha", {}, 0.001, 0.02, count}},
                     .measures = {"prediction"}};
    timeRun(state, draft, "run", std::max(count, 1), recording);
}
BENCHMARK(microstimulusSweep)->Arg(0)->Arg(256);

void calmrExampleFit(benchmark::State& state) {
    while (state.KeepRunning())
        state.counters["nll"] = fitPatitucci().nll;
}
BENCHMARK(calmrExampleFit)->UseRealTime();

} // namespace

void addRuleBenchmarks() {
    for (const Rule& rule : allRules())
        benchmark::RegisterBenchmark(qPrintable("eachRule/" + rule.id), eachRule, rule.id)
            ->Arg(167)
            ->Arg(1670)
            ->MinTime(0.1);
}

} // namespace cuebook
