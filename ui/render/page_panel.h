#pragma once

#include "core/plot/figure_plots.h"
#include "ui/render/edge_labels.h"
#include "ui/render/legend.h"
#include "ui/render/line_labels.h"
#include "ui/render/table_block.h"

namespace cuebook {

/// One panel on a page: a plot area, and round it the text that belongs to it.
class PagePanel {
public:
    PagePanel(PanelPlot content, QString letter, LegendPlace legendPlace);

    Plot& plot() { return m_plot; }
    const Plot& plot() const { return m_plot; }
    LegendPlace legendPlace() const { return m_legendPlace; }
    void dropLegend() { m_legendPlace = LegendPlace::None; }
    bool labelsAtEnds() const { return m_labelsAtEnds; }

    const QRectF& cell() const { return m_cell; }
    Frame frame() const { return {m_plot.x, m_plot.y, m_area}; }

    /// Lays the text out for this place, and returns the margins that it needs round the area.
    QMarginsF place(const Look& look, const QRectF& cell, const QRectF& area);

    /// The height that a table or diagram needs: of the cell for a table, else of the area.
    /// Nothing for a plot that takes any height.
    std::optional<double> naturalHeight(const Look& look) const;
    bool isTable() const { return !m_plot.table.empty(); }

    /// Finds places for labels at the lines' ends or on them. If there are none, it turns to the
    /// next way, and last to a legend above, and returns false, because the panel must be placed
    /// again.
    bool settleLineLabels(const Look& look);

    void paint(const Canvas& canvas, bool grid) const;

private:
    double headingHeight(const Look& look) const;
    double layOutLegend(const Look& look, QMarginsF& margins);
    bool labelsLines() const {
        return m_legendPlace == LegendPlace::OnLines || m_legendPlace == LegendPlace::Automatic;
    }
    QMarginsF measureAxes(const Look& look);
    void paintAxes(const Canvas& canvas) const;
    void paintLines(const Canvas& canvas) const;
    void paintLegend(const Canvas& canvas) const;

    Plot m_plot;
    RichText m_titleText;
    QString m_letter;
    LegendPlace m_legendPlace;
    bool m_labelsAtEnds = false;

    QRectF m_cell;
    QRectF m_area;
    double m_headingLeft = 0;
    TextBlock m_title;
    TextBlock m_xTitle;
    TextBlock m_yTitle;
    TextBlock m_message;
    std::vector<Tick> m_xTicks;
    std::vector<Tick> m_yTicks;
    double m_xLabelsHeight = 0;
    double m_yLabelsWidth = 0;
    CategoryLabels m_categories;
    TopLabels m_topLabels;
    Legend m_legend;
    std::vector<LineLabel> m_lineLabels;
    TableBlock m_table;
};

} // namespace cuebook
