#pragma once

#include "core/base/progress.h"
#include "core/simulation/results.h"

namespace cuebook {

/// What some runs would take, known without running them.
struct Workload {
    double steps = 0;
    double bytes = 0;
    double seconds = 0;    ///< A rough guess, for deciding whether to ask first.
    double sweepBytes = 0; ///< Further, where every point of a sweep is kept.
};

/// The inputs must have passed their checks.
Workload workloadOf(const std::vector<RunInputs>& runs);

/// Why such a workload is refused, or nothing.
QString workloadFault(const Workload& workload);

/// Runs models, groups and subjects in parallel, with the same digits on any number of threads.
/// A model that fails gets results that say why. Returns nothing if cancelled.
std::optional<std::vector<SharedResults>> simulate(const std::vector<RunInputs>& runs,
                                                   Progress& progress);

/// Throws ResultError and Progress::Cancelled.
GroupResults runPart(const RunInputs& inputs, const Part& part, Progress& progress);

/// One run that nobody can cancel.
SharedResults simulate(const RunInputs& inputs);

} // namespace cuebook
