#pragma once

#include "core/plot/chart_kinds.h"
#include "core/plot/plot.h"
#include "core/project/project.h"

namespace cuebook {

/// A panel's plot with the user's styling applied.
struct PanelPlot {
    Plot plot;
    RichText title;
};

/// One for each panel, with axes shared as the figure asks.
std::vector<PanelPlot> plotsOf(const Project& project, const ResultSet& results,
                               const Figure& figure, bool steadyRange = false);

} // namespace cuebook
