#pragma once

#include "core/project/project.h"

namespace cuebook {

/// One thing to choose about a chart. A chart's menu and a panel's form both list these.
struct ChartOption {
    QString id;
    QString title;
    QStringList labels;
    bool several = false; ///< Each label is switched on or off by itself.
    std::function<bool(const Chart&, int)> isOn;
    std::function<void(Chart&, int)> choose;
};

/// Those that apply to this chart, its kind first. In the window, the group is not the chart's own
/// choice, and the protocol has better views than a chart.
std::vector<ChartOption> chartOptions(const Project& project, const Chart& chart, bool inFigure);

/// Whether `Chart::span` and `Chart::window` have any effect.
bool hasSpan(const Chart& chart);
bool hasWindow(const Project& project, const Chart& chart);

} // namespace cuebook
