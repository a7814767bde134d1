#pragma once

#include "ui/render/canvas.h"

#include <set>

namespace cuebook {

/// A legend laid out from the origin.
struct Legend {
    struct Item {
        LegendEntry entry;
        TextBlock label;
        QRectF box;
    };

    /// In rows no wider than `width`, or with `stacked` one entry to a row.
    static Legend layOut(const Look& look, const std::vector<LegendEntry>& entries, double width,
                         bool stacked = false);

    /// Entries whose keys are in `muted` are drawn faintly.
    void paint(const Canvas& canvas, QPointF topLeft, const std::set<QString>& muted = {}) const;

    std::vector<Item> items;
    QSizeF size{0, 0};
};

} // namespace cuebook
