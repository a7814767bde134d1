#include "ui/render/canvas.h"

#include "core/plot/geometry.h"

namespace cuebook {
namespace {

/// Control characters have no glyph, and no place in SVG.
QString printable(QString text) {
    for (QChar& c : text)
        if (c.category() == QChar::Other_Control || c.isNonCharacter())
            c = u' ';
    return text;
}

} // namespace

QRectF alignedBox(QSizeF size, QPointF anchor, Qt::Alignment align) {
    const double x = align.testFlag(Qt::AlignRight)     ? 1
                     : align.testFlag(Qt::AlignHCenter) ? 0.5
                                                        : 0;
    const double y = align.testFlag(Qt::AlignBottom)    ? 1
                     : align.testFlag(Qt::AlignVCenter) ? 0.5
                                                        : 0;
    return {anchor - QPointF(x * size.width(), y * size.height()), size};
}

void Canvas::text(const TextBlock& block, QPointF anchor, Qt::Alignment align,
                  const QColor& colour) const {
    painter.setPen(colour);
    double baseline = alignedBox(block.size, anchor, align).top();
    for (const RichText& line : block.lines) {
        baseline += look.ascentOf(line);
        double x = alignedBox({look.widthOf(line), 0}, anchor, align).left();
        for (const RichText::Run& run : line.runs) {
            if (!run.formula.isEmpty()) {
                const FormulaBox box = Look::boxOf(run);
                box.paint(painter, {x, baseline}, look.em(), colour);
                x += box.width * look.em();
                continue;
            }
            const double rise = run.script == RichText::Script::Super ? 0.35
                                : run.script == RichText::Script::Sub ? -0.18
                                                                      : 0;
            const QFont font = look.fontFor(run);
            painter.setFont(font);
            painter.drawText(QPointF(x, baseline - rise * look.em()), printable(run.text));
            x += QFontMetricsF(font).horizontalAdvance(run.text);
        }
        baseline += look.descentOf(line);
    }
}

void Canvas::text(const RichText& line, QPointF anchor, Qt::Alignment align,
                  const QColor& colour) const {
    text(TextBlock{{line}, {look.widthOf(line), look.lineHeight()}}, anchor, align, colour);
}

void Canvas::textUpright(const TextBlock& block, QPointF anchor, Qt::Alignment align,
                         const QColor& colour) const {
    painter.save();
    painter.translate(anchor);
    painter.rotate(-90);
    text(block, {}, align, colour);
    painter.restore();
}

void Canvas::hairline(QPointF from, QPointF to, const QColor& colour, Qt::PenStyle style) const {
    painter.setPen(
        QPen(colour, look.hairline, style, style == Qt::SolidLine ? Qt::SquareCap : Qt::FlatCap));
    painter.drawLine(from, to);
}

void Canvas::marker(Marker shape, QPointF centre, const QColor& colour, double scale) const {
    const double r = scale * std::max(0.26 * look.em(), 1.2 * look.lineWidth);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    const auto polygon = [&](const QPolygonF& corners) {
        painter.drawPolygon(QTransform(r, 0, 0, r, centre.x(), centre.y()).map(corners));
    };
    switch (shape) {
    case Marker::None:
        break;
    case Marker::Circle:
        painter.drawEllipse(centre, r, r);
        break;
    case Marker::Square:
        polygon(QRectF(-0.88, -0.88, 1.76, 1.76));
        break;
    case Marker::Triangle:
        polygon(QList<QPointF>{{0, -1.25}, {1.15, 0.8}, {-1.15, 0.8}});
        break;
    case Marker::Diamond:
        polygon(QList<QPointF>{{0, -1.25}, {1.25, 0}, {0, 1.25}, {-1.25, 0}});
        break;
    }
    painter.setBrush(Qt::NoBrush);
}

void Canvas::marker(const Stroke& stroke, QPointF centre, double scale) const {
    marker(stroke.marker, centre, look.colourOf(stroke.colour, stroke.tint), scale);
    if (stroke.open)
        marker(stroke.marker, centre, QColor(look.paper), 0.6 * scale);
}

void Canvas::hatch(const QRectF& box, const QColor& colour) const {
    const double pitch = 0.45 * look.em();
    QList<QLineF> lines;
    for (int i = 1; i * pitch < box.width() + box.height(); ++i) {
        const double x = box.left() + i * pitch;
        if (const auto part = clipSegment({x - box.height(), box.bottom(), x, box.top()}, box))
            lines << *part;
    }
    painter.setPen(QPen(colour, 1.3 * look.hairline, Qt::SolidLine, Qt::FlatCap));
    painter.drawLines(lines);
}

} // namespace cuebook
