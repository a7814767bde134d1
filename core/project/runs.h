#pragma once

#include "core/project/project.h"
#include "core/simulation/simulate.h"

/// What a project needs to have simulated. The window and the command line both come through
/// here, which is why they give the same numbers.
namespace cuebook {

struct RunPlan {
    Problems problems;
    std::vector<RunInputs> runs; ///< None for a model with errors; none at all if `blocked`.
    bool blocked = false;        ///< By an error that is not one model's own.
};

/// What to record of one of the project's models or, given its id, of a kept run's.
using WantedRecordings =
    std::function<std::vector<Recording>(const Protocol&, const Model&, KeptRunId)>;

/// For the project's models, its kept runs and its maze.
RunPlan planEveryRun(const Project& project, const WantedRecordings& wanted);

/// For the models that are switched on, with one recording.
RunPlan planRuns(const Project& project, const Recording& recording);

RunPlan planMazeRuns(const Project& project);

/// The plan's runs that have no results yet.
std::vector<RunInputs> missingRuns(const RunPlan& plan, const ResultSet& known);

/// The known results that belong to the plan.
ResultSet resultsFor(const RunPlan& plan, const ResultSet& known);

/// Runs what is missing, on this thread, and returns all the plan's results.
ResultSet completeRuns(const RunPlan& plan, ResultSet known, Progress& progress);

/// One error for each model whose run failed.
Problems failuresIn(const Project& project, const ResultSet& results);

/// Why the model cannot be swept as the recording asks, or nothing.
QString sweepFault(const Project& project, const Model& model, const Recording& recording);

} // namespace cuebook
