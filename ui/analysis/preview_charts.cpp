#include "ui/analysis/preview_charts.h"

#include "ui/charts/panel_view.h"

#include <QBoxLayout>

namespace cuebook {

PreviewCharts::PreviewCharts(int count, Qt::Orientation orientation) {
    setObjectName("previews");
    auto* row = new QBoxLayout(
        orientation == Qt::Horizontal ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom, this);
    row->setContentsMargins({});
    for (int place = 0; place < count; ++place) {
        auto* view = new PanelView(
            m_document, m_runner, nullptr, [this, place]() -> std::optional<cuebook::Panel> {
                const std::vector<Figure>& figures = m_document.project().figures;
                return figures.empty() || place >= std::ssize(figures[0].panels)
                           ? std::nullopt
                           : std::optional(figures[0].panels[place]);
            });
        view->setObjectName(fill("preview%1", place));
        view->setMinimumHeight(220);
        row->addWidget(view, 1);
    }
}

PreviewCharts::~PreviewCharts() {
    // They refer to the members, which would go first.
    qDeleteAll(findChildren<PlotView*>());
}

void PreviewCharts::showCharts(Project project, const std::vector<Chart>& charts) {
    for (int place = 0; place < layout()->count(); ++place)
        layout()->itemAt(place)->widget()->setVisible(place < std::ssize(charts));
    project.figures.clear();
    project.pages.clear();
    project.maze.reset();
    Figure& figure = addFigure(project);
    for (const Chart& chart : charts)
        addPanel(project, figure, chart);
    if (project == m_document.project())
        return;
    m_document.reset({project, {}, m_runner.results()}, {});
    m_runner.start();
}

} // namespace cuebook
