#pragma once

#include "ui/render/canvas.h"

namespace cuebook {

struct ReadoutLine {
    QString label;
    QString value;
    std::optional<QColor> colour;
};

/// A small box of values beside `near`, kept inside `bounds`. It drops the lines that do not fit.
void paintReadout(const Canvas& canvas, std::vector<ReadoutLine> lines, QPointF near,
                  const QRectF& bounds);

} // namespace cuebook
