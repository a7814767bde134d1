#pragma once

#include "core/plot/scale.h"
#include "ui/render/canvas.h"

/// Everything in a plot but its axes and lines. The screen and the page both paint it from here.
namespace cuebook {

/// Ticks spaced for labels that stand side by side, or one above another.
std::vector<Tick> ticksAcross(const Look& look, const Axis& axis, double width);
std::vector<Tick> ticksUp(const Look& look, const Axis& axis, double height);
double widestLabel(const Look& look, const std::vector<Tick>& ticks);

/// The heat map as an image of the frame.
QImage heatImage(const Look& look, const HeatMap& map, const Frame& frame);

/// Stimuli, phase boundaries, error bands, bars and a diagram's pulses.
void paintBehindLines(const Canvas& canvas, const Plot& plot, const Frame& frame);

/// Markers, reference lines and notes.
void paintOverLines(const Canvas& canvas, const Plot& plot, const Frame& frame);

/// The box that an annotation's text takes.
QRectF annotationBox(const Look& look, const Annotation& annotation, const Frame& frame);

/// The room that a colour bar needs to the right of the plot area.
double colourBarWidth(const Look& look, const HeatMap& map, double height, bool titled);
void paintColourBar(const Canvas& canvas, const HeatMap& map, const QRectF& area, bool titled);

} // namespace cuebook
