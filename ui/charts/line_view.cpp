#include "ui/charts/line_view.h"

#include "core/plot/geometry.h"

#include <QGraphicsLayout>
#include <QLineSeries>
#include <QValueAxis>

namespace cuebook {
namespace {

double lengthOf(const std::vector<Polyline>& pieces) {
    double length = 0;
    for (const Polyline& piece : pieces)
        for (qsizetype i = 1; i < piece.size(); ++i)
            length += (piece[i] - piece[i - 1]).manhattanLength();
    return length;
}

} // namespace

LineView::LineView() : m_x(new QValueAxis), m_y(new QValueAxis) {
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(QFrame::NoFrame);
    setViewportUpdateMode(FullViewportUpdate);
    setInteractive(false);
    setAcceptDrops(false);
    viewport()->setAcceptDrops(false);
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    m_x->hide();
    m_y->hide();
    chart()->addAxis(m_x, Qt::AlignBottom);
    chart()->addAxis(m_y, Qt::AlignLeft);
}

QLineSeries* LineView::lineAt(std::size_t index) {
    if (index == m_lines.size()) {
        QLineSeries* line = m_lines.emplace_back(new QLineSeries);
        chart()->addSeries(line);
        line->attachAxis(m_x);
        line->attachAxis(m_y);
    }
    return m_lines[index];
}

void LineView::showLines(const std::vector<Series>& series, const Frame& frame, const Look& look,
                         double until) {
    const QRectF& area = frame.area;
    // Emptied first, or each change of range or size would lay the old points out again.
    for (QLineSeries* line : m_lines)
        if (line->count() > 0)
            line->replace(QList<QPointF>());
    chart()->setPlotArea(area);
    chart()->layout()->invalidate();
    chart()->layout()->activate();
    // The hidden axes are linear, so on a log scale a point stands where it belongs, not at its
    // value.
    const QRectF range(QPointF(frame.x.valueAt(area.left()), frame.y.valueAt(area.bottom())),
                       QPointF(frame.x.valueAt(area.right()), frame.y.valueAt(area.top())));
    m_x->setRange(range.left(), range.right());
    m_y->setRange(range.top(), range.bottom());

    Frame shown = frame;
    shown.area.setRight(std::clamp(frame.x.map(until), area.left(), area.right()));
    std::size_t used = 0;
    for (const Series& each : series) {
        std::vector<Polyline> pieces = linesOf(each, shown, look.column);
        QPen pen = look.penFor(each.stroke);
        // A line that zigzags through every column is a band, and thick or dashed it is very slow.
        if (lengthOf(pieces) > 12 * area.width())
            pen = QPen(pen.color(), 1);
        for (Polyline& piece : pieces) {
            // Each segment is stroked alone, and on short ones round ends cost most of the time.
            if (piece.size() > 60 && pen.style() == Qt::SolidLine)
                pen.setCapStyle(Qt::SquareCap);
            for (QPointF& point : piece)
                point = {range.left() + (point.x() - area.left()) / area.width() * range.width(),
                         range.top() +
                             (area.bottom() - point.y()) / area.height() * range.height()};
            QLineSeries* line = lineAt(used++);
            line->setName(each.name.toHtmlEscaped());
            line->setPen(pen);
            line->replace(piece); // Never append: that takes quadratic time.
        }
    }
}

} // namespace cuebook
