// A plot view's cursor, zoom and legend.

#include "ui/charts/plot_view.h"

#include <QMouseEvent>

namespace cuebook {
namespace {

/// The point nearest to x, unless x is well beyond the series or in a break.
std::optional<std::size_t> pointNear(const Series& series, double x, double reach) {
    if (series.x.empty())
        return std::nullopt;
    std::size_t i = std::min<std::size_t>(std::ranges::lower_bound(series.x, x) - series.x.begin(),
                                          series.x.size() - 1);
    const bool inBreak = std::isnan(series.y[i]);
    if (i > 0 && (series.held > 0 ? x < series.x[i] - 1e-9 : x - series.x[i - 1] < series.x[i] - x))
        --i;
    else if (inBreak && i + 1 < series.x.size() && series.x[i + 1] == series.x[i])
        ++i;
    const bool between =
        !inBreak && !series.stroke.bar && x >= series.x.front() && x <= series.x.back();
    return !std::isnan(series.y[i]) && (between || std::abs(series.x[i] - x) <= reach)
               ? std::optional(i)
               : std::nullopt;
}

double reachOf(const Plot& plot) {
    return plot.x.categories.isEmpty() ? (plot.x.high - plot.x.low) / 50 : 0.45;
}

/// Four digits, and 0 for what is under a millionth of the axis.
QString hoverText(double value, const Axis& axis) {
    return roundedText(!axis.log && std::abs(value) < 1e-6 * (axis.high - axis.low) ? 0 : value, 4);
}

std::vector<ReadoutLine> heatReadout(const Plot& plot, double x, double y) {
    const HeatMap& map = *plot.heatMap;
    const auto trial = std::clamp<Step>(map.down().at(y), 0, std::ssize(map.rows) - 1);
    const HeatMap::Row& row = map.rows[trial];
    const Step step = map.across().at(x);
    const bool exists = step + row.origin >= 0 && step + row.origin < std::ssize(row.cells);
    const double value = exists ? row.cells[step + row.origin] : missing;
    if (map.sweep)
        return {{plot.x.title.plain(), roundedText(map.xOf(step), 6)},
                {plot.y.title.plain(), roundedText(map.down().centreOf(trial), 6)},
                {map.colours.title.plain(),
                 std::isnan(value) ? Tr::tr("diverged") : roundedText(value, 6)}};
    return {{fill("%1 %2", plot.y.title.plain(), trial + 1), secondsText(toMicros(map.xOf(step)))},
            {map.colours.title.plain(),
             std::isnan(value) ? QStringLiteral("–") : hoverText(value, map.colours)}};
}

} // namespace

std::optional<double> PlotView::cursorX() const {
    if (!m_links.cursor)
        return m_ownCursor;
    const auto linked = m_links.cursor->cursor();
    return linked ? std::optional(*linked - m_shown.timeOrigin) : std::nullopt;
}

void PlotView::moveCursor(std::optional<double> x) {
    m_ownCursor = x;
    if (m_links.cursor)
        m_links.cursor->setCursor(x ? std::optional(*x + m_shown.timeOrigin) : std::nullopt);
    viewport()->update();
}

std::vector<ReadoutLine> PlotView::readout() const {
    const auto x = cursorX();
    if (!x)
        return {};
    if (m_shown.heatMap)
        return m_pointer ? heatReadout(m_shown, *x, m_frame.y.valueAt(m_pointer->y()))
                         : std::vector<ReadoutLine>();
    std::vector<ReadoutLine> lines;
    std::optional<double> nearest;
    const bool bars = !m_shown.x.categories.isEmpty();
    // Latest first: if the box cannot hold them all, the chosen trial must be in it.
    for (auto series = m_shown.series.rbegin(); series != m_shown.series.rend(); ++series) {
        const auto i = pointNear(*series, bars ? std::round(*x) : *x, reachOf(m_shown));
        if (!i)
            continue;
        if (!nearest || std::abs(series->x[*i] - *x) < std::abs(*nearest - *x))
            nearest = series->x[*i];
        QString value = hoverText(series->y[*i], m_full.y);
        if (!series->error.empty() && series->error[*i] > 1e-6 * (m_full.y.high - m_full.y.low))
            value += QStringLiteral(" ± ") + roundedText(series->error[*i], 2);
        lines.push_back({series->name.isEmpty() ? m_shown.y.title.plain() : series->name, value,
                         m_look.colourOf(series->stroke.colour, series->stroke.tint)});
    }
    if (nearest)
        lines.insert(lines.begin(), {bars ? m_shown.x.categories.value(std::lround(*x)).simplified()
                                     : m_shown.x.whole ? fill("%1 %2", m_shown.x.title.plain(),
                                                              roundedText(*nearest))
                                     : m_links.cursor  ? secondsText(toMicros(*nearest))
                                                       : roundedText(*nearest)});
    return lines;
}

void PlotView::paintCursor(const Canvas& canvas) const {
    const auto x = cursorX();
    const QRectF& area = m_frame.area;
    const double at = x ? m_frame.x.map(*x) : missing;
    if (!(at >= area.left() && at <= area.right()))
        return;
    canvas.hairline({std::floor(at) + 0.5, area.top()}, {std::floor(at) + 0.5, area.bottom()},
                    m_look.faint, Qt::DotLine);
    for (const Series& series : m_shown.series) {
        const auto i = series.stroke.bar ? std::nullopt : pointNear(series, *x, reachOf(m_shown));
        if (i && area.contains(m_frame.map(series.x[*i], series.y[*i])))
            canvas.marker(Marker::Circle, m_frame.map(series.x[*i], series.y[*i]),
                          m_look.colourOf(series.stroke.colour, series.stroke.tint));
    }
    if (const auto lines = readout(); !lines.empty())
        paintReadout(canvas, lines, {at, area.top() + 2},
                     QRectF(rect()).adjusted(1, area.top(), -1, -1));
}

void PlotView::zoom(QPointF pivot, double factor, bool vertical) {
    const auto zoomed = [factor](const Axis& now, const Axis& whole, double at) {
        const Extent range = zoomedRange({now.low, now.high}, {whole.low, whole.high}, at, factor);
        return range == Extent{whole.low, whole.high} ? std::nullopt : std::optional(range);
    };
    if (vertical)
        m_zoomY = zoomed(m_shown.y, m_full.y, m_frame.y.valueAt(pivot.y()));
    else if (m_links.sharesRange)
        return m_links.cursor->zoom(m_frame.x.valueAt(pivot.x()) + m_shown.timeOrigin, factor);
    else
        m_zoomX = zoomed(m_shown.x, m_full.x, m_frame.x.valueAt(pivot.x()));
    relayout();
}

void PlotView::pan(QPointF by) {
    const double dx = m_frame.x.valueAt(0) - m_frame.x.valueAt(by.x());
    const double dy = m_frame.y.valueAt(0) - m_frame.y.valueAt(by.y());
    if (m_zoomX)
        m_zoomX = pannedRange(*m_zoomX, {m_full.x.low, m_full.x.high}, dx);
    if (m_zoomY)
        m_zoomY = pannedRange(*m_zoomY, {m_full.y.low, m_full.y.high}, dy);
    if (m_links.sharesRange)
        m_links.cursor->pan(dx);
    else
        relayout();
}

void PlotView::resetZoom() {
    m_zoomX = m_zoomY = std::nullopt;
    if (m_links.sharesRange)
        m_links.cursor->fit();
    else
        relayout();
}

void PlotView::toggleSeries(const QString& key) {
    if (m_hidden.erase(key) == 0 && !key.isEmpty())
        m_hidden.insert(key);
    applyHidden();
}

void PlotView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::RightButton)
        return event->ignore();
    for (const Legend::Item& item : m_legend.items)
        if (item.box.translated(m_legendCorner).contains(event->position()))
            return toggleSeries(QString(item.entry.key));
    m_dragFrom = event->position();
    m_panned = false;
}

void PlotView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (m_dragFrom && (m_panned || (point - *m_dragFrom).manhattanLength() >= 4)) {
        m_panned = true;
        pan(point - *std::exchange(m_dragFrom, point));
    }
    m_pointer =
        m_frame.area.contains(point) && m_shown.hasAxes() ? std::optional(point) : std::nullopt;
    moveCursor(m_pointer ? std::optional(m_frame.x.valueAt(point.x())) : std::nullopt);
    const bool onLegend = QRectF(m_legendCorner, m_legend.size).contains(point);
    viewport()->setCursor(onLegend ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void PlotView::mouseReleaseEvent(QMouseEvent* event) {
    const QPointF point = event->position();
    if (!std::exchange(m_dragFrom, std::nullopt) || m_panned || !m_shown.hasAxes() ||
        !m_frame.area.contains(point))
        return;
    const QPointF at(m_frame.x.valueAt(point.x()), m_frame.y.valueAt(point.y()));
    if (m_links.chosenTrial)
        Q_EMIT trialClicked(static_cast<int>(std::lround(m_shown.heatMap ? at.y() : at.x())));
    else
        Q_EMIT pointClicked(at);
}

void PlotView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (m_frame.area.contains(event->position()))
        resetZoom();
    else
        mousePressEvent(event);
}

void PlotView::wheelEvent(QWheelEvent* event) {
    const bool control = event->modifiers().testFlag(Qt::ControlModifier);
    if ((m_wheelNeedsControl && !control) || !m_shown.hasAxes() ||
        !m_frame.area.adjusted(-40, 0, 0, 20).contains(event->position()))
        return event->ignore();
    const bool overYAxis = event->position().x() < m_frame.area.left();
    if (event->angleDelta().x() != 0)
        pan({event->angleDelta().x() / 3.0, 0});
    else
        zoom(event->position(), zoomFactorOf(*event),
             overYAxis || (control && !m_wheelNeedsControl));
}

void PlotView::keyPressEvent(QKeyEvent* event) {
    const QRectF& area = m_frame.area;
    const double at = cursorX() ? m_frame.x.map(*cursorX()) : area.center().x();
    const int key = event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        const double step = (key == Qt::Key_Left ? -1 : 1) * area.width() / 50;
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            pan({-5 * step, 0});
        else
            moveCursor(m_frame.x.valueAt(std::clamp(at + step, area.left(), area.right())));
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        zoom({at, 0}, key == Qt::Key_Minus ? 2 : 0.5, false);
    } else if (key == Qt::Key_0) {
        resetZoom();
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9 &&
               key - Qt::Key_1 < std::ssize(m_shown.legend)) {
        toggleSeries(QString(m_shown.legend[key - Qt::Key_1].key));
    } else if (key == Qt::Key_Escape && cursorX()) {
        moveCursor({});
    } else {
        event->ignore();
    }
}

void PlotView::leaveEvent(QEvent*) {
    m_pointer.reset();
    moveCursor({});
}

} // namespace cuebook
