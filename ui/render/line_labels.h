#pragma once

#include "core/plot/scale.h"
#include "ui/render/look.h"

namespace cuebook {

struct LineLabel {
    RichText text;
    QRectF box;
    Stroke stroke;
};

/// Puts each legend entry's label beside its line, clear of all lines and other labels, where
/// that line is the nearest. Returns nothing unless every entry finds such a place.
std::optional<std::vector<LineLabel>> labelLines(const Look& look, const Plot& plot,
                                                 const Frame& frame);

} // namespace cuebook
