#pragma once

#include "core/plot/palette.h"
#include "core/plot/plot.h"

namespace cuebook {

/// The kind of thing that these plots, which stand together, most need colour to tell apart.
HueKind hueKindFor(std::span<const Plot* const> plots, const Palette& palette);

/// Gives the series and the legend their strokes. Colour stands only for things of this kind, and
/// all else differs by dash or lightness. It can be done again with another kind.
/// A measure has one colour in all the plots of its `figure`.
void dress(Plot& plot, const Palette& palette, HueKind kind,
           std::span<const Plot* const> figure = {});

/// Notes where one line lies under another, so that it can be drawn wider there.
void findCoveredStretches(Plot& plot);

} // namespace cuebook
