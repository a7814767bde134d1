#pragma once

#include "core/plot/scale.h"
#include "ui/render/canvas.h"

/// Names along a plot's edges, which unlike numbers cannot be thinned at will.
namespace cuebook {

/// The names of stimuli and phases, above the plot area. Those that would collide take a higher
/// row, and past `mostRows` are left out.
class TopLabels {
public:
    TopLabels() = default;
    TopLabels(const Look& look, const Plot& plot, const Frame& frame, int mostRows);

    double height() const { return m_height; }
    void paint(const Canvas& canvas, const QRectF& area) const;

private:
    struct Label {
        QString text;
        std::optional<Rgb> colour;
        double from = 0; ///< What it names, from the area's left edge.
        double to = 0;
        double left = 0;
        double width = 0;
        int row = 0;
    };

    void settleRow(int row, double room, double gap);

    std::vector<Label> m_labels;
    double m_height = 0;
};

/// The names under bars: wrapped if their words fit side by side, or else staggered on two
/// lines, or else upright.
class CategoryLabels {
public:
    CategoryLabels() = default;
    CategoryLabels(const Look& look, const Axis& axis, double width, double mostHeight);

    double height() const { return m_height; }
    void paint(const Canvas& canvas, const Frame& frame, double top) const;

private:
    struct Label {
        double value = 0;
        double drop = 0;
        TextBlock text;
    };

    std::vector<Label> m_labels;
    bool m_upright = false;
    double m_height = 0;
};

} // namespace cuebook
