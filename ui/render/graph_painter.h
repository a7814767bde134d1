#pragma once

#include "ui/render/canvas.h"

namespace cuebook {

/// The stimuli stand on an ellipse. An arrow's width is its strength, and it is dashed if that is
/// below 0.
void paintGraph(const Canvas& canvas, const AssociationGraph& graph, const QRectF& room);

} // namespace cuebook
