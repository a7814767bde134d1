#pragma once

#include "core/plot/scale.h"

#include <QLineF>
#include <QList>

/// Turns series into shapes that lie inside the plot area. They are cut here, by geometry,
/// because Qt's SVG writer ignores clipping.
namespace cuebook {

using Polyline = QList<QPointF>;

/// The part of the segment inside the box, if any.
std::optional<QLineF> clipSegment(const QLineF& segment, const QRectF& box);

/// The series' line, in unbroken pieces. Where several points fall in one column of width
/// `column`, its lowest and highest are always among those kept, so no spike is lost.
std::vector<Polyline> linesOf(const Series& series, const Frame& frame, double column);

/// Whether it has too many points for an error bar each. Then they are small, and have a band.
bool isDense(const Series& series);

/// Polygons for the band of one standard error round the line.
std::vector<Polyline> bandsOf(const Series& series, const Frame& frame, double column);

/// The indices of the points that no line shows.
std::vector<std::size_t> lonePointsOf(const Series& series);

} // namespace cuebook
