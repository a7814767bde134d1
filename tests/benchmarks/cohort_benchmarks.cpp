// Mice with hour-long sessions of 100 trials, and a signal at 25 Hz.

#include "core/simulation/simulate.h"
#include "tests/benchmarks/cohort.h"

#include <benchmark/benchmark.h>

namespace cuebook {

namespace {

/// The arguments are the numbers of mice and of sessions.
void importCohort(benchmark::State& state) {
    const Cohort cohort(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)));
    while (state.KeepRunning())
        benchmark::DoNotOptimize(cohort.import());
}
BENCHMARK(importCohort)->Args({8, 1})->Args({8, 10})->UseRealTime();

void rerunCohort(benchmark::State& state) {
    const Project project =
        Cohort(static_cast<int>(state.range(0)), static_cast<int>(state.range(1)), false).import();
    while (state.KeepRunning())
        benchmark::DoNotOptimize(simulate({project.protocol, project.models[0], {}}));
}
BENCHMARK(rerunCohort)->Args({8, 10})->Args({80, 10})->Args({8, 100})->UseRealTime();

} // namespace

} // namespace cuebook
