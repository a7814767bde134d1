#include "core/plot/view_charts.h"

#include "core/plot/split_chart.h"
#include "core/project/references.h"

namespace cuebook {

GroupsShown groupsShownIn(const ChartSlot& slot, const Protocol& protocol) {
    constexpr std::size_t colours = 8;
    const bool single = showsOneLayer(slot.chart);
    if (slot.groups == GroupsShown::Automatic)
        return protocol.groups.size() > colours || single ? GroupsShown::InView
                                                          : GroupsShown::Overlaid;
    return slot.groups == GroupsShown::Overlaid && single ? GroupsShown::SideBySide : slot.groups;
}

std::vector<Chart> chartsIn(const Project& project, const ChartView& view, int pane) {
    const Protocol& protocol = project.protocol;
    const ChartSlot& slot = view.panes.at(pane);
    Chart chart = slot.chart;
    chart.trial = view.trial;
    chart.subject = view.subject;
    chart.kept = view.overlay;
    // The view is outside undo, so it may name something that has since been deleted.
    releaseDeleted(project, chart);
    if (const Model* model = find(project.models, chart.model);
        !model || (!model->enabled && !chart.isOfFit()))
        chart.model = {};

    const GroupsShown shown = groupsShownIn(slot, protocol);
    const std::optional<int> inView = view.groupIndex(protocol);
    const bool one = shown == GroupsShown::InView || protocol.groups.size() == 1;
    chart.group =
        inView && one && shown != GroupsShown::Overlaid ? protocol.groups[*inView].id : GroupId();
    chart.subject = slot.splitSubjects ? 0 : chart.subject;
    const std::array wanted{slot.splitModels, shown == GroupsShown::SideBySide, slot.splitSubjects,
                            slot.splitTypes};
    std::vector<Chart> charts{chart};
    for (const SplitBy by : everySplit) {
        if (!wanted.at(static_cast<std::size_t>(by)))
            continue;
        for (const Chart& each : std::exchange(charts, {}))
            std::ranges::copy(splitChart(project, each, by), std::back_inserter(charts));
        charts.resize(std::min<std::size_t>(charts.size(), mostSplitCharts));
    }
    return charts;
}

Figure figureOfView(const Project& project, const ChartView& view) {
    Figure figure{.name = project.title.isEmpty() ? Tr::tr("Charts") : project.title};
    for (const int pane : {0, 2, 1, 3})
        for (const Chart& chart : chartsIn(project, view, pane))
            figure.panels.push_back({.chart = chart});
    return figure;
}

} // namespace cuebook
