#pragma once

#include "ui/charts/plot_view.h"
#include "ui/export/exporter.h"
#include "ui/widgets/edit_target.h"

class QGridLayout;
class QToolButton;

namespace cuebook {

/// One of the window's places for a chart. Its title is a menu of what to show and what to do with
/// it. Split into small multiples, it holds several plots.
class ChartPane : public QWidget, public EditTarget {
    Q_OBJECT

public:
    /// The axes whose cursors link the charts: one for time within a trial, one for trials.
    struct Axes {
        TimeAxis& time;
        TimeAxis& trials;
    };

    ChartPane(Document& document, const Runner& runner, Exporter& exporter, Axes axes, int pane);

    const std::vector<PlotView*>& views() const { return m_views; }
    bool perform(EditCommand command) override;

Q_SIGNALS:
    /// To fill the tab with this pane, or to stop doing so.
    void enlargeToggled();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void setViewCount(int count);
    void arrangeViews();
    PlotView::Links linksFor(const Chart& chart, const Plot& plot) const;
    void fillMenu(QMenu& menu);
    void addOptions(QMenu& menu);
    void addArrangement(QMenu& menu);
    void change(const std::function<void(ChartSlot&)>& modify);
    Figure asFigure() const;
    TableProducer numbers() const;

    Document& m_document;
    const Runner& m_runner;
    Exporter& m_exporter;
    Axes m_axes;
    int m_pane;
    QGridLayout* m_grid;
    QToolButton* m_title;
    std::vector<PlotView*> m_views;
    std::vector<Chart> m_charts;
    decltype(ChartView::panes) m_drawnPanes;
    Document::Snapshot m_drawnFrom;
    ResultSet m_drawnResults;
};

} // namespace cuebook
