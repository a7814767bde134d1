#pragma once

#include "core/project/runs.h"

namespace cuebook {

/// For the tables, the window's charts, the figures, the notebook and the maze.
RunPlan planRuns(const Project& project, const ChartView& view);

} // namespace cuebook
