#include "ui/charts/panel_view.h"

#include "core/plot/figure_plots.h"

namespace cuebook {

PanelView::PanelView(Document& document, const Runner& runner, TimeAxis* axis,
                     std::function<std::optional<cuebook::Panel>()> panel)
    : m_document(document), m_runner(runner), m_axis(axis), m_panel(std::move(panel)) {
    setWheelNeedsControl(true); // It sits on a page that scrolls.
    runner.keepFresh(this, [this] { refresh(); });
    connect(&runner, &Runner::stalenessChanged, this, &PlotView::setDimmed);
}

void PanelView::showEvent(QShowEvent* event) {
    PlotView::showEvent(event);
    setDimmed(!m_runner.isCurrent());
    refresh();
}

void PanelView::refresh() {
    const std::optional<cuebook::Panel> panel =
        isVisible() && m_runner.isCurrent() ? m_panel() : std::nullopt;
    if (!panel)
        return;
    PanelPlot shown =
        plotsOf(m_document.project(), m_runner.results(), {.panels = {*panel}}, true).front();
    if (panel->title) {
        shown.plot.title = shown.title.plain();
        shown.plot.context.clear();
    }
    if (panel->legend == LegendPlace::None)
        shown.plot.legend.clear();
    const bool overTime = infoOf(panel->chart).isOverTime();
    setPlot(std::move(shown.plot), {.cursor = overTime ? m_axis : nullptr, .titled = true});
}

} // namespace cuebook
