#include "core/plot/chart_runs.h"

#include "core/plot/view_charts.h"

namespace cuebook {

namespace {

std::vector<Chart> chartsNeedingRuns(const Project& project, const ChartView& view) {
    std::vector<Chart> charts{Chart()}; // Its plain recording also serves the tables.
    for (int pane = 0; pane < std::ssize(view.panes); ++pane)
        std::ranges::copy(chartsIn(project, view, pane), std::back_inserter(charts));
    for (const Figure& figure : project.figures)
        std::ranges::transform(figure.panels, std::back_inserter(charts), &Panel::chart);
    for (const NotebookPage& page : project.pages)
        for (const NotebookCell& cell : page.cells)
            if (cell.hasChart())
                charts.push_back(cell.panel.chart);
    // A sweep can be long, so it keeps up with the edits only while it is in view.
    if (const Analysis* shown = find(project.analyses, view.analysis);
        shown && view.tab == Tab::Analysis && shown->kind == Analysis::Kind::Sweep)
        charts.push_back(shown->sweep);
    std::erase_if(charts, std::not_fn(needsRuns));
    for (Chart& chart : charts)
        chart = withMeasure(project, chart);
    return charts;
}

} // namespace

RunPlan planRuns(const Project& project, const ChartView& view) {
    const std::vector<Chart> charts = chartsNeedingRuns(project, view);
    return planEveryRun(project, [&](const Protocol& protocol, const Model& model, KeptRunId kept) {
        std::vector<Recording> recordings;
        for (const Chart& chart : charts) {
            if (!chart.shows(model) || (kept ? chart.kept != kept : chart.kept && chart.keptOnly))
                continue;
            if (Recording recording = recordingFor(chart, protocol, model);
                std::ranges::count(recordings, recording) == 0)
                recordings.push_back(std::move(recording));
        }
        return recordings;
    });
}

} // namespace cuebook
