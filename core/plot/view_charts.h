#pragma once

#include "core/plot/chart_kinds.h"

namespace cuebook {

/// Never `Automatic`, nor `Overlaid` for a heat map.
GroupsShown groupsShownIn(const ChartSlot& slot, const Protocol& protocol);

/// The charts in one of the window's panes: more than one if it is split.
std::vector<Chart> chartsIn(const Project& project, const ChartView& view, int pane);

/// The window's charts as a figure, laid out as they are on screen. It is no part of the project.
Figure figureOfView(const Project& project, const ChartView& view);

} // namespace cuebook
