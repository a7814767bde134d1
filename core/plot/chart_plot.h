#pragma once

#include "core/plot/chart_kinds.h"
#include "core/plot/plot.h"
#include "core/project/project.h"

namespace cuebook {

/// The plot of a chart, from results that are current for the project. With `steadyRange`, a chart
/// over time is scaled to the whole session, so that it holds still while the trial changes.
Plot plotOf(const Project& project, const ResultSet& results, const Chart& asked,
            bool steadyRange = false);

} // namespace cuebook
