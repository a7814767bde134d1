#include "core/plot/view_charts.h"

#include "core/project/references.h"

namespace cuebook {

GroupsShown groupsShownIn(const ChartSlot& slot, const Protocol& protocol) {
    constexpr std::size_t colours = 7;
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
    if (const Model* model = find(project.models, chart.model); !model || !model->enabled)
        chart.model = {};

    const GroupsShown shown = groupsShownIn(slot, protocol);
    std::vector<GroupId> groups;
    for (int i = 0; i < std::ssize(protocol.groups); ++i)
        if (shown == GroupsShown::SideBySide ||
            (shown == GroupsShown::InView && i == view.groupIndex(protocol)))
            groups.push_back(protocol.groups[i].id);
    std::vector<ModelId> models;
    for (const Model& model : project.models)
        if (slot.splitModels && !chart.model && model.enabled && infoOf(chart).needsRuns())
            models.push_back(model.id);
    std::vector<Chart> charts;
    for (const ModelId model : models.empty() ? std::vector{chart.model} : models) {
        for (const GroupId group : groups.empty() ? std::vector{GroupId()} : groups) {
            charts.push_back(chart);
            charts.back().model = model;
            charts.back().group = group;
        }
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
