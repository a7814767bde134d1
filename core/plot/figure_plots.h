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

/// A panel's plot with the colours that its figure gives it, before the user's own.
Plot unstyledPlotOf(const Project& project, const ResultSet& results, PanelId id);

} // namespace cuebook
