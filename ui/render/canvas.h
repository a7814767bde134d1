#pragma once

#include "ui/render/look.h"

#include <QPainter>

namespace cuebook {

/// A painter with a look.
struct Canvas {
    QPainter& painter;
    const Look& look;

    /// `align` says which point of the block lies at `anchor`, and how its lines are set.
    void text(const TextBlock& block, QPointF anchor, Qt::Alignment align,
              const QColor& colour) const;
    void text(const RichText& line, QPointF anchor, Qt::Alignment align,
              const QColor& colour) const;
    /// Reading upwards. `align` applies to the block before it is turned.
    void textUpright(const TextBlock& block, QPointF anchor, Qt::Alignment align,
                     const QColor& colour) const;

    void hairline(QPointF from, QPointF to, const QColor& colour,
                  Qt::PenStyle style = Qt::SolidLine) const;
    void marker(Marker shape, QPointF centre, const QColor& colour, double scale = 1) const;
    void marker(const Stroke& stroke, QPointF centre, double scale = 1) const;
    /// Diagonal lines in a box. They are real lines, since a pattern brush would become an image.
    void hatch(const QRectF& box, const QColor& colour) const;
};

/// The box of this size whose `align` point lies at `anchor`.
QRectF alignedBox(QSizeF size, QPointF anchor, Qt::Alignment align);

} // namespace cuebook
