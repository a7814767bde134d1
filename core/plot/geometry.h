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

/// Polygons for the band of one standard error round the line.
std::vector<Polyline> bandsOf(const Series& series, const Frame& frame, double column);

/// The indices of the points that have no neighbour, and so no line.
std::vector<std::size_t> lonePointsOf(const Series& series);

/// Where a line's sparse markers go: up to three on each unbroken piece that is in view, or one on
/// its spike if it is flat otherwise. Each shape has its own places, since lines may coincide.
std::vector<std::size_t> namingPointsOf(const Series& series, const Frame& frame);

} // namespace cuebook
