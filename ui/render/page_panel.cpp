#include "ui/render/page_panel.h"

#include "core/plot/geometry.h"
#include "ui/render/graph_painter.h"
#include "ui/render/maze_painter.h"
#include "ui/render/plot_marks.h"

#include <QPaintEngine>

namespace cuebook {
namespace {

// In em.
constexpr double tickLength = 0.35;
constexpr double labelDistance = 0.6; ///< From an axis to its labels.
constexpr double titleGap = 0.3;

/// Panel letters are bold, and a point larger at 7 pt, as journals ask.
Look letterLook(Look look) {
    look.font.setPixelSize(static_cast<int>(std::lround(look.em() * 8 / 7)));
    look.font.setBold(true);
    return look;
}

} // namespace

PagePanel::PagePanel(PanelPlot content, QString letter, LegendPlace legendPlace)
    : m_plot(std::move(content.plot)), m_titleText(std::move(content.title)),
      m_letter(std::move(letter)),
      // Earlier trials are told apart by their order, which a legend shows best.
      m_legendPlace(legendPlace == LegendPlace::Automatic && m_plot.traits[0].empty()
                        ? LegendPlace::Above
                        : legendPlace),
      m_labelsAtEnds(legendPlace == LegendPlace::Automatic && endsCanBeLabelled(m_plot)) {}

double PagePanel::headingHeight(const Look& look) const {
    const double height =
        std::max(m_title.size.height(), m_letter.isEmpty() ? 0 : look.lineHeight());
    return height == 0 ? 0 : height + 0.4 * look.em();
}

QMarginsF PagePanel::place(const Look& look, const QRectF& cell, const QRectF& area) {
    const double em = look.em();
    m_cell = cell;
    m_area = area;
    const double afterLetter =
        cell.left() + (m_letter.isEmpty() ? 0 : letterLook(look).widthOf(m_letter) + 0.7 * em);
    // The title starts over the plot area, unless it would then need another line.
    m_headingLeft = std::max(
        afterLetter,
        m_plot.hasAxes() ? std::min(area.left(), cell.right() - look.widthOf(m_titleText) - 1) : 0);
    m_title = look.wrap(m_titleText, cell.right() - m_headingLeft);
    if (isTable()) {
        m_table = TableBlock(look, m_plot.table, cell.width());
        m_message = look.wrap(m_plot.message, cell.width());
        return {};
    }
    m_message = look.wrap(m_plot.message, area.width() - (m_plot.hasAxes() ? 0 : em));
    if (!m_plot.hasAxes())
        return {0, headingHeight(look), 0, 0};

    QMarginsF margins = measureAxes(look);
    m_topLabels = TopLabels(look, m_plot, frame(), 3);
    const double above = m_topLabels.height() + layOutLegend(look, margins);
    margins.setTop(headingHeight(look) + std::max(above, margins.top()));
    margins.setBottom(margins.bottom() + m_message.size.height());
    return margins;
}

/// Returns the height that it takes above the plot, and widens the right margin if it goes there.
double PagePanel::layOutLegend(const Look& look, QMarginsF& margins) {
    const double em = look.em();
    m_legend = {};
    if (m_legendPlace == LegendPlace::None)
        return 0;
    std::vector<LegendEntry> listed = m_plot.legend;
    if (labelsLines()) {
        double widest = 0;
        for (const LegendEntry& entry : labelledEntries(m_plot)) {
            std::erase(listed, entry);
            widest = std::max(widest, look.widthOf(entry.label));
        }
        m_labelsAtEnds = m_labelsAtEnds && widest < 0.25 * m_cell.width();
        margins.setRight(std::max(margins.right(), m_labelsAtEnds ? widest + 0.3 * em : 0));
    } else if (m_legendPlace != LegendPlace::Above) {
        const bool right = m_legendPlace == LegendPlace::Right;
        m_legend =
            Legend::layOut(look, listed, right ? 0.4 * m_cell.width() : m_area.width() - em, true);
        margins.setRight(std::max(margins.right(), right ? m_legend.size.width() + 0.8 * em : 0));
        return 0;
    }
    m_legend = Legend::layOut(look, listed, m_cell.right() - m_area.left());
    // The room over the y axis's labels may save a row.
    if (const Legend wide = Legend::layOut(look, listed, m_cell.width());
        wide.size.height() < m_legend.size.height())
        m_legend = wide;
    return m_legend.items.empty()
               ? 0
               : m_legend.size.height() + (m_topLabels.height() == 0 ? 0.6 : 0.2) * em;
}

QMarginsF PagePanel::measureAxes(const Look& look) {
    const double em = look.em();
    const Axis& x = m_plot.x;
    const Axis& y = m_plot.y;
    m_xTicks = x.categories.isEmpty() ? ticksAcross(look, x, m_area.width()) : std::vector<Tick>();
    m_categories = x.categories.isEmpty() ? CategoryLabels()
                                          : CategoryLabels(look, x, m_area.width(), 14 * em);
    m_yTicks = ticksUp(look, y, m_area.height());
    for (Tick& tick : m_yTicks)
        tick.label = look.elide(tick.label, 0.55 * m_cell.width());
    m_xTitle = look.wrap(
        x.labelled ? x.title : RichText(),
        2 * std::min(m_area.center().x() - m_cell.left(), m_cell.right() - m_area.center().x()));
    m_yTitle = look.wrap(y.labelled ? y.title : RichText(), m_area.height() + 2 * em);
    m_xLabelsHeight = !x.labelled              ? 0
                      : x.categories.isEmpty() ? look.lineHeight()
                                               : m_categories.height();
    m_yLabelsWidth = y.labelled ? widestLabel(look, m_yTicks) : 0;

    // Labels at the ends of an axis hang out past the area.
    double left = labelDistance * em + m_yLabelsWidth +
                  (m_yTitle.lines.empty() ? 0 : m_yTitle.size.height() + titleGap * em);
    double right =
        m_plot.heatMap ? colourBarWidth(look, *m_plot.heatMap, m_area.height(), true) : 0.3 * em;
    for (const Tick& tick : m_xTicks) {
        const double at = frame().x.map(tick.value);
        left = std::max(left, m_area.left() - at + look.widthOf(tick.label) / 2);
        right = std::max(right, at + look.widthOf(tick.label) / 2 - m_area.right());
    }
    return {left, 0.6 * em, right,
            labelDistance * em + m_xLabelsHeight + m_xTitle.size.height() +
                (x.labelled ? 0.1 * em : 0)};
}

std::optional<double> PagePanel::naturalHeight(const Look& look) const {
    if (isTable())
        return headingHeight(look) + m_table.height() +
               (m_message.lines.empty() ? look.hairline : m_message.size.height() + look.em() / 2);
    if (!m_plot.y.categories.isEmpty())
        return static_cast<double>(m_plot.y.categories.size()) * 1.6 * look.em();
    return std::nullopt;
}

bool PagePanel::settleLineLabels(const Look& look) {
    m_lineLabels.clear();
    if (m_legendPlace == LegendPlace::Above || m_legendPlace == LegendPlace::None ||
        m_plot.series.empty())
        return true;
    constexpr std::size_t mostLabels = 8;
    std::optional<std::vector<LineLabel>> labels;
    if (!labelsLines()) {
        if (m_legend.size.height() <= m_area.height())
            return true;
    } else if (m_labelsAtEnds) {
        labels = labelEnds(look, m_plot, frame());
    } else if (m_legendPlace == LegendPlace::OnLines ||
               labelledEntries(m_plot).size() <= mostLabels) {
        labels = labelLines(look, m_plot, frame());
    }
    if (labels)
        m_lineLabels = *labels;
    else if (!std::exchange(m_labelsAtEnds, false))
        m_legendPlace = LegendPlace::Above;
    return labels.has_value();
}

void PagePanel::paint(const Canvas& canvas, bool grid) const {
    const Look& look = canvas.look;
    const Look letters = letterLook(look);
    // The letter and the title share a baseline.
    Canvas{canvas.painter, letters}.text(
        m_letter, m_cell.topLeft() + QPointF(0, 0.95 * (look.em() - letters.em())), Qt::AlignLeft,
        look.ink);
    canvas.text(m_title, {m_headingLeft, m_cell.top()}, Qt::AlignLeft, look.ink);
    const QRectF room = m_cell.adjusted(0, headingHeight(look), 0, 0);
    if (isTable()) {
        m_table.paint(canvas, room.topLeft());
        return canvas.text(m_message, room.topLeft() + QPointF(0, m_table.height() + look.em() / 2),
                           Qt::AlignLeft, look.faint);
    }
    if (m_plot.maze)
        return paintMaze(canvas, *m_plot.maze, MazeGeometry(look, m_plot.maze->maze, room));
    if (m_plot.graph)
        return paintGraph(canvas, *m_plot.graph, room);
    if (!m_plot.hasAxes()) {
        canvas.painter.fillRect(m_area, QColor(mix(look.paper, look.ink, 0.04)));
        return canvas.text(m_message, m_area.center(), Qt::AlignCenter, look.faint);
    }
    const Frame frame = this->frame();
    if (m_plot.heatMap) {
        canvas.painter.drawImage(m_area, heatImage(look, *m_plot.heatMap, frame));
        paintColourBar(canvas, *m_plot.heatMap, m_area, true);
    }
    for (const Tick& tick : m_yTicks) {
        const double y = frame.y.map(tick.value);
        if (!m_plot.series.empty() && (grid || tick.value == 0))
            canvas.hairline({m_area.left(), y}, {m_area.right(), y}, look.grid);
    }
    paintBehindLines(canvas, m_plot, frame);
    paintAxes(canvas);
    paintLines(canvas);
    paintOverLines(canvas, m_plot, frame);
    m_topLabels.paint(canvas, m_area);
    paintLegend(canvas);
}

void PagePanel::paintAxes(const Canvas& canvas) const {
    const Look& look = canvas.look;
    const double em = look.em();
    const Frame frame = this->frame();
    const bool lanes = !m_plot.y.categories.isEmpty();
    canvas.hairline(m_area.bottomLeft(), m_area.bottomRight(), look.ink);
    if (!lanes)
        canvas.hairline(m_area.bottomLeft(), m_area.topLeft(), look.ink);
    if (m_plot.heatMap) {
        canvas.hairline(m_area.topLeft(), m_area.topRight(), look.ink);
        canvas.hairline(m_area.topRight(), m_area.bottomRight(), look.ink);
    }
    const double labelsTop = m_area.bottom() + (labelDistance - 0.15) * em;
    for (const Tick& tick : m_xTicks) {
        const QPointF at(frame.x.map(tick.value), m_area.bottom());
        canvas.hairline(at, at + QPointF(0, tickLength * em), look.ink);
        if (m_plot.x.labelled)
            canvas.text(tick.label, {at.x(), labelsTop}, Qt::AlignHCenter, look.ink);
    }
    if (m_plot.x.labelled)
        m_categories.paint(canvas, frame, labelsTop);
    for (const Tick& tick : m_yTicks) {
        const QPointF at(m_area.left(), frame.y.map(tick.value));
        if (!lanes)
            canvas.hairline(at, at - QPointF(tickLength * em, 0), look.ink);
        if (m_plot.y.labelled)
            canvas.text(tick.label, at - QPointF(labelDistance * em, 0),
                        Qt::AlignRight | Qt::AlignVCenter, look.ink);
    }
    const QPointF below(m_area.center().x(), labelsTop + m_xLabelsHeight + 0.2 * em);
    canvas.text(m_xTitle, below, Qt::AlignHCenter, look.ink);
    canvas.text(m_message, below + QPointF(0, m_xTitle.size.height()), Qt::AlignHCenter,
                look.faint);
    // At the cell's edge the y titles of a column line up, unless that is far from the labels.
    const double nearest = m_area.left() - (labelDistance + titleGap) * em - m_yLabelsWidth;
    const double atEdge = m_cell.left() + m_yTitle.size.height();
    canvas.textUpright(m_yTitle,
                       {nearest - atEdge < 1.5 * em ? atEdge : nearest, m_area.center().y()},
                       Qt::AlignHCenter | Qt::AlignBottom, look.ink);
}

void PagePanel::paintLines(const Canvas& canvas) const {
    QPainter& painter = canvas.painter;
    const bool raster = painter.paintEngine()->type() == QPaintEngine::Raster;
    for (const Series& series : m_plot.series) {
        painter.setPen(canvas.look.penFor(series.stroke));
        for (const Polyline& line : linesOf(series, frame(), canvas.look.column)) {
            // On an image, one long noisy outline is 60 times slower to fill than its segments.
            // Round caps make the two look the same.
            if (raster && series.stroke.dash == Dash::Solid && line.size() > 200)
                for (qsizetype i = 1; i < line.size(); ++i)
                    painter.drawLine(line[i - 1], line[i]);
            else
                painter.drawPolyline(line.data(), static_cast<int>(line.size()));
        }
    }
}

void PagePanel::paintLegend(const Canvas& canvas) const {
    const Look& look = canvas.look;
    const double em = look.em();
    paintLineLabels(canvas, m_lineLabels);
    if (m_legend.items.empty())
        return;
    QPointF corner(m_area.right() + 0.8 * em, m_area.top());
    if (m_legendPlace == LegendPlace::Above || labelsLines()) {
        const double strip = m_topLabels.height();
        corner = {std::min(m_area.left(), m_cell.right() - m_legend.size.width()),
                  m_area.top() - (strip == 0 ? 0.6 * em : strip + 0.2 * em) -
                      m_legend.size.height()};
    } else if (m_legendPlace != LegendPlace::Right) {
        const bool left =
            m_legendPlace == LegendPlace::TopLeft || m_legendPlace == LegendPlace::BottomLeft;
        const bool top =
            m_legendPlace == LegendPlace::TopLeft || m_legendPlace == LegendPlace::TopRight;
        const QRectF inner = m_area.adjusted(em / 2, em / 4, -em / 4, -em / 2);
        corner = {left ? inner.left() : inner.right() - m_legend.size.width(),
                  top ? inner.top() : inner.bottom() - m_legend.size.height()};
    }
    m_legend.paint(canvas, corner);
}

} // namespace cuebook
