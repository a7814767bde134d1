#pragma once

#include "core/plot/scale.h"
#include "ui/render/canvas.h"

namespace cuebook {

struct LineLabel {
    RichText text;
    QRectF box;
    Stroke stroke;
};

/// The legend's entries that each stand for one line or one set of points, with or without data
/// beside it. None unless all of the leading trait's do.
std::vector<LegendEntry> labelledEntries(const Plot& plot);

/// Whether all those run to the right edge, as learning curves do and traces, which end at 0, do
/// not.
bool endsCanBeLabelled(const Plot& plot);
/// Puts their labels past the right edge, each at its line's height. Returns nothing if one would
/// stray too far from that.
std::optional<std::vector<LineLabel>> labelEnds(const Look& look, const Plot& plot,
                                                const Frame& frame);

/// Puts each of their labels beside its line, clear of all lines and other labels, where
/// that line is the nearest. Returns nothing unless every entry finds such a place.
std::optional<std::vector<LineLabel>> labelLines(const Look& look, const Plot& plot,
                                                 const Frame& frame);

/// For the screen, where a legend stands too and time is short: labels for those lines that are
/// clear of the others somewhere.
std::vector<LineLabel> labelWhereApart(const Look& look, const Plot& plot, const Frame& frame);

void paintLineLabels(const Canvas& canvas, const std::vector<LineLabel>& labels);

} // namespace cuebook
