#pragma once

#include "core/plot/chart_runs.h"

namespace cuebook::api {

/// Computes what the plan needs and the workspace lacks, and leaves it with the plan's results.
/// Returns an error for each model that failed. Throws InputError for a plan with errors.
Problems run(Workspace& workspace, const RunPlan& plan, Progress& progress);

/// Throws InputError, with the plan's first error if it has any.
void requireRunnable(const RunPlan& plan);

/// One sweep of each model that is switched on, for a SweepTable. Throws InputError.
RunPlan planSweep(const Project& project, const Recording& recording, int shards);

/// Freezes the current results as a kept run, dated now. Returns a notebook cell that shows it.
/// Throws InputError if there are none.
NotebookCell keepCurrentRun(Project& project, const ResultSet& results);

} // namespace cuebook::api
