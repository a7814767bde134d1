#pragma once

#include "core/plot/formula.h"

#include <QPainter>
#include <QPainterPath>

namespace cuebook {

/// A formula, laid out. Lengths are in em, with y down from the left end of its baseline.
struct FormulaBox {
    /// In a `display`, fractions are at full size and limits stand below and above their sums.
    static FormulaBox of(const Formula& formula, bool display);

    /// As text and vectors. `tone` gives the colour in which each of the formula's own is painted.
    void paint(QPainter& painter, QPointF origin, double em, const QColor& ink,
               const std::function<QColor(Rgb)>& tone = {}) const;

    /// Letters, or else a path to stroke.
    struct Mark {
        QPointF at;
        double size = 1;
        QString text;
        bool italic = false;
        QPainterPath path;
        std::optional<Rgb> colour;
    };

    double width = 0;
    double ascent = 0;
    double descent = 0;
    std::vector<Mark> marks;
};

} // namespace cuebook
