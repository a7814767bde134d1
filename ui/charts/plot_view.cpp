// A plot view's layout and painting. What the mouse and keys do is in plot_view_input.cpp.

#include "ui/charts/plot_view.h"

#include "core/plot/dressing.h"
#include "ui/render/graph_painter.h"
#include "ui/render/maze_painter.h"
#include "ui/render/plot_marks.h"
#include "ui/render/table_block.h"
#include "ui/widgets/colours.h"

#include <QEvent>

namespace cuebook {
namespace {

constexpr int headerHeight = 24;

void setRange(Axis& axis, Extent range) {
    axis.low = range.low;
    axis.high = range.high;
}

} // namespace

PlotView::PlotView() : m_look(screenLook(*this)) {
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::NoContextMenu);
    viewport()->setMouseTracking(true);
    setAccessibleName(Tr::tr("Chart"));
}

void PlotView::setPlot(Plot plot, const Links& links) {
    if (links.cursor != m_links.cursor) {
        if (m_links.cursor)
            m_links.cursor->disconnect(this);
        if (links.cursor) {
            connect(links.cursor, &TimeAxis::cursorMoved, this, [this] { viewport()->update(); });
            connect(links.cursor, &TimeAxis::changed, this, [this] {
                if (m_links.sharesRange || m_links.titled)
                    relayout();
            });
        }
    }
    if (plot.title != m_full.title) {
        m_hidden.clear();
        m_zoomX = m_zoomY = std::nullopt;
    }
    m_links = links;
    m_full = std::move(plot);
    setAccessibleName(m_full.title.isEmpty() ? Tr::tr("Chart") : m_full.title);
    setAccessibleDescription(m_full.context + u' ' + m_full.message);
    applyHidden();
}

void PlotView::applyHidden() {
    m_shown = m_full;
    for (const QString& key : m_hidden)
        m_shown.hide(key);
    if (!m_hidden.empty())
        findCoveredStretches(m_shown);
    relayout();
}

void PlotView::setHeaderIndent(int pixels) {
    m_headerIndent = pixels;
}

void PlotView::markTrial(std::optional<double> trial) {
    if (std::exchange(m_links.chosenTrial, trial) != trial)
        viewport()->update();
}

void PlotView::setDimmed(bool dimmed) {
    if (std::exchange(m_dimmed, dimmed) != dimmed)
        viewport()->update();
}

/// The legend shares the title's row if it fits there. Returns the header's bottom.
double PlotView::layOutHeader() {
    const double right = width() - TimeAxis::rightMargin / 2.0;
    if (m_links.titled) {
        m_title = RichText(m_look.elide(m_shown.title, 0.9 * right)).bolded();
        m_headerIndent = static_cast<int>(m_look.widthOf(m_title)) + 6;
    }
    m_caption = m_look.elide(m_shown.context, right - m_headerIndent - 4);
    const double used = m_headerIndent + 4 + m_look.widthOf(m_caption) + m_look.em();
    m_legend = Legend::layOut(m_look, m_shown.legend, right - 4);
    const bool beside =
        used + m_legend.size.width() <= right && m_legend.size.height() <= m_look.lineHeight();
    m_legendCorner =
        beside ? QPointF(right - m_legend.size.width(), (headerHeight - m_look.lineHeight()) / 2)
               : QPointF(4, headerHeight);
    return headerHeight + (beside || m_legend.items.empty() ? 0 : m_legend.size.height() + 3);
}

QSize PlotView::minimumSizeHint() const {
    return {150, static_cast<int>(m_headerBottom) + leastHeight - headerHeight};
}

void PlotView::relayout() {
    m_look = screenLook(*this);
    const double em = m_look.em();
    const bool shared = m_links.sharesRange && m_shown.hasAxes();
    const auto within = [](const std::optional<Extent>& zoom, const Axis& axis) {
        const Extent whole{axis.low, axis.high};
        return zoom ? pannedRange(*zoom, whole, 0) : whole;
    };
    const Extent linked = shared ? m_links.cursor->range() : Extent();
    setRange(m_shown.x,
             shared ? Extent{linked.low - m_shown.timeOrigin, linked.high - m_shown.timeOrigin}
                    : within(m_zoomX, m_full.x));
    setRange(m_shown.y, within(m_zoomY, m_full.y));

    const double header = layOutHeader();
    if (std::exchange(m_headerBottom, header) != header)
        updateGeometry();
    const double top = header + (m_shown.shades.empty() ? 0.6 * em : m_look.lineHeight() + 1);
    QRectF area(QPointF(0, top),
                QPointF(width() - TimeAxis::rightMargin,
                        height() - (m_shown.x.labelled ? 2 : 1) * m_look.lineHeight() - 7));
    m_yTicks = ticksUp(m_look, m_shown.y, area.height());
    const double titleRoom = m_look.lineHeight() + 8;
    area.setLeft(std::max(titleRoom + widestLabel(m_look, m_yTicks) + 6,
                          shared && width() > 400 ? double{TimeAxis::leftMargin} : 3.8 * em));
    if (m_shown.heatMap)
        area.setRight(width() - colourBarWidth(m_look, *m_shown.heatMap, area.height(), false) - 4);
    m_categories = {};
    m_xTicks.clear();
    if (m_shown.x.categories.isEmpty()) {
        m_xTicks = ticksAcross(m_look, m_shown.x, area.width() * 0.75);
    } else {
        m_categories = CategoryLabels(m_look, m_shown.x, area.width(), height() / 3.5);
        area.setBottom(area.bottom() + m_look.lineHeight() - m_categories.height());
    }
    if (!m_shown.message.isEmpty())
        area.setBottom(area.bottom() - m_look.lineHeight());
    area = QRect(area.topLeft().toPoint(),
                 area.size().toSize().expandedTo({10, 10})); // Qt Charts takes whole pixels.
    m_frame = Frame(m_shown.x, m_shown.y, area);
    m_topLabels = TopLabels(m_look, m_shown, m_frame, 1);
    m_heat = {};
    m_lineLabels = labelWhereApart(m_look, m_shown, m_frame);
    const auto playhead =
        m_links.cursor && (shared || m_links.titled) ? m_links.cursor->playhead() : std::nullopt;
    showLines(m_shown.series, m_frame, m_look,
              playhead ? *playhead - m_shown.timeOrigin : m_shown.x.high);
    viewport()->update();
}

void PlotView::resizeEvent(QResizeEvent* event) {
    LineView::resizeEvent(event);
    relayout();
}

void PlotView::changeEvent(QEvent* event) {
    LineView::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        relayout();
}

void PlotView::drawBackground(QPainter* painter, const QRectF&) {
    painter->fillRect(rect(), QColor(m_look.paper));
    if (!m_shown.hasAxes())
        return;
    painter->save();
    const Canvas canvas{*painter, m_look};
    const QRectF& area = m_frame.area;
    if (m_shown.heatMap) {
        if (m_heat.isNull())
            m_heat = heatImage(m_look, *m_shown.heatMap, m_frame);
        painter->drawImage(area, m_heat);
        painter->setPen(QColor(mix(m_look.paper, m_look.ink, 0.2)));
        painter->drawRect(area.adjusted(-0.5, -0.5, 0.5, 0.5));
        paintColourBar(canvas, *m_shown.heatMap, area, false);
    }
    for (const Tick& tick : m_yTicks) {
        const double y = std::floor(m_frame.y.map(tick.value)) + 0.5;
        if (!m_shown.heatMap)
            canvas.hairline({area.left(), y}, {area.right(), y}, m_look.grid);
    }
    paintBehindLines(canvas, m_shown, m_frame);
    painter->restore();
}

void PlotView::paintAxes(const Canvas& canvas) const {
    const QRectF& area = m_frame.area;
    const auto fitted = [this](const RichText& title, double room) {
        return m_look.wrap(title, room).lines.size() == 1
                   ? title
                   : m_look.elide(title.plain().simplified(), room);
    };
    for (const Tick& tick : m_yTicks)
        canvas.text(tick.label, {area.left() - 6, m_frame.y.map(tick.value)},
                    Qt::AlignRight | Qt::AlignVCenter, m_look.faint);
    for (const Tick& tick : m_xTicks)
        canvas.text(tick.label, {m_frame.x.map(tick.value), area.bottom() + 3}, Qt::AlignHCenter,
                    m_look.faint);
    m_categories.paint(canvas, m_frame, area.bottom() + 3);
    double bottom = height() - 2;
    if (!m_shown.message.isEmpty()) {
        canvas.text(m_look.elide(m_shown.message, width() - 8), {4, bottom}, Qt::AlignBottom,
                    problemColour(true));
        bottom -= m_look.lineHeight();
    }
    if (m_shown.x.labelled)
        canvas.text(fitted(m_shown.x.title, area.width() + 30), {area.center().x(), bottom},
                    Qt::AlignHCenter | Qt::AlignBottom, m_look.faint);
    if (m_links.titled || m_shown.y.title.plain() != m_shown.title)
        canvas.textUpright(m_look.wrap(fitted(m_shown.y.title, area.height() + 14)),
                           {3, area.center().y()}, Qt::AlignHCenter, m_look.faint);
    m_topLabels.paint(canvas, area);
    if (m_links.chosenTrial) {
        const QPointF at = m_shown.heatMap
                               ? QPointF(area.left() - 1, m_frame.y.map(*m_links.chosenTrial))
                               : QPointF(m_frame.x.map(*m_links.chosenTrial), area.bottom());
        const QPointF along = m_shown.heatMap ? QPointF(-5, 0) : QPointF(0, 5);
        const QPointF across = along.transposed() * 0.8;
        canvas.painter.setPen(Qt::NoPen);
        canvas.painter.setBrush(QColor(m_look.ink));
        if (area.adjusted(-2, -1, 1, 1).contains(at))
            canvas.painter.drawPolygon(QPolygonF(
                {at - along * 0.4, at + along * 0.6 + across, at + along * 0.6 - across}));
    }
}

void PlotView::paintWithoutAxes(const Canvas& canvas) const {
    const QRectF room = QRectF(rect()).adjusted(4, headerHeight + 2, -TimeAxis::rightMargin, -8);
    if (m_shown.maze)
        return paintMaze(canvas, *m_shown.maze, MazeGeometry(m_look, m_shown.maze->maze, room));
    if (m_shown.graph)
        return paintGraph(canvas, *m_shown.graph, room);
    if (!m_shown.table.empty())
        return TableBlock(m_look, m_shown.table, room.width()).paint(canvas, room.topLeft());
    canvas.painter.setPen(Qt::NoPen);
    canvas.painter.setBrush(QColor(mix(m_look.paper, m_look.ink, 0.035)));
    canvas.painter.drawRoundedRect(room, 6, 6);
    canvas.text(m_look.wrap(m_shown.message, room.width() - 24), room.center(), Qt::AlignCenter,
                m_look.faint);
}

void PlotView::drawForeground(QPainter* painter, const QRectF&) {
    painter->save();
    const Canvas canvas{*painter, m_look};
    canvas.text(m_title, {2, headerHeight / 2.0}, Qt::AlignVCenter, m_look.ink);
    canvas.text(m_caption, {m_headerIndent + 4.0, headerHeight / 2.0}, Qt::AlignVCenter,
                m_look.faint);
    if (m_shown.hasAxes()) {
        paintOverLines(canvas, m_shown, m_frame);
        paintLineLabels(canvas, m_lineLabels);
        paintAxes(canvas);
        m_legend.paint(canvas, m_legendCorner, m_hidden);
    } else {
        paintWithoutAxes(canvas);
    }
    if (m_dimmed) {
        QColor veil(m_look.paper);
        veil.setAlphaF(0.7F);
        painter->fillRect(rect(), veil);
    } else if (m_shown.hasAxes()) {
        paintCursor(canvas);
    }
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter->setPen(palette().link().color());
        painter->setBrush(Qt::NoBrush);
        painter->drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4);
    }
    painter->restore();
}

} // namespace cuebook
