#pragma once

#include "ui/charts/line_view.h"
#include "ui/render/edge_labels.h"
#include "ui/render/legend.h"
#include "ui/render/line_labels.h"
#include "ui/widgets/readout.h"
#include "ui/widgets/time_axis.h"

namespace cuebook {

/// A plot to inspect: hover for values, wheel to zoom, drag to pan, click the legend to hide.
class PlotView : public LineView {
    Q_OBJECT

public:
    /// How this view takes part with the others.
    struct Links {
        TimeAxis* cursor = nullptr; ///< Shares its cursor, in trial time or in trials.
        bool sharesRange = false;   ///< And its range too, so that it lines up with the timeline.
        std::optional<double> chosenTrial; ///< Marked, if an axis counts the group's trials.
        bool titled = false;               ///< Draws its own title, where no button stands for it.
    };

    static constexpr int leastHeight = 120;

    PlotView();

    /// A long legend makes it taller, and is never cut short.
    QSize minimumSizeHint() const override;

    void setPlot(Plot plot, const Links& links);
    const Plot& plot() const { return m_shown; }
    const Frame& frame() const { return m_frame; }
    const Legend& legend() const { return m_legend; }
    const std::vector<LineLabel>& lineLabels() const { return m_lineLabels; }
    QPointF legendCorner() const { return m_legendCorner; }

    /// Leaves this much of the header free, for a button.
    void setHeaderIndent(int pixels);
    /// On a page that scrolls, the wheel zooms only with Ctrl.
    void setWheelNeedsControl(bool needs) { m_wheelNeedsControl = needs; }
    void markTrial(std::optional<double> trial);
    void setDimmed(bool dimmed);
    bool isDimmed() const { return m_dimmed; }
    void resetZoom();

    /// What the box at the cursor says, a line for each series.
    std::vector<ReadoutLine> readout() const;

Q_SIGNALS:
    void trialClicked(int trial);
    /// In the axes' units.
    void pointClicked(QPointF point);

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void applyHidden();
    void relayout();
    double layOutHeader();
    void paintAxes(const Canvas& canvas) const;
    void paintWithoutAxes(const Canvas& canvas) const;
    void paintCursor(const Canvas& canvas) const;
    std::optional<double> cursorX() const;
    void moveCursor(std::optional<double> x);
    void zoom(QPointF pivot, double factor, bool vertical);
    void pan(QPointF by);
    void toggleSeries(const QString& key);

    Plot m_full;  ///< As given.
    Plot m_shown; ///< Without hidden series, and zoomed.
    Links m_links;
    std::set<QString> m_hidden;
    std::optional<Extent> m_zoomX;
    std::optional<Extent> m_zoomY;

    Look m_look;
    Frame m_frame;
    std::vector<Tick> m_xTicks;
    std::vector<Tick> m_yTicks;
    CategoryLabels m_categories;
    TopLabels m_topLabels;
    Legend m_legend;
    std::vector<LineLabel> m_lineLabels;
    QPointF m_legendCorner;
    RichText m_title;
    QString m_caption;
    QImage m_heat;
    int m_headerIndent = 0;
    double m_headerBottom = 24;
    bool m_dimmed = false;
    bool m_wheelNeedsControl = false;

    std::optional<QPointF> m_pointer;
    std::optional<double> m_ownCursor;
    std::optional<QPointF> m_dragFrom;
    bool m_panned = false;
};

} // namespace cuebook
