#pragma once

#include "core/plot/plot.h"
#include "ui/render/formula_box.h"

#include <QColor>
#include <QFont>
#include <QPen>

namespace cuebook {

/// Lines of text, wrapped and measured.
struct TextBlock {
    std::vector<RichText> lines;
    QSizeF size{0, 0};
};

/// The type, colours and line weights of a screen or a page. Lengths are in its own units, and
/// spacing is given in `em`, so that one layout serves both.
struct Look {
    /// In tenths of a point, with the bundled font.
    static Look forPage(const FigureStyle& style);
    static constexpr double pageUnitsPerMillimetre = 720 / 25.4;

    QFont font; ///< Sized in pixels: point sizes come out wrong through a scaled painter.
    double lineWidth = 2;
    double hairline = 1;
    double column = 1;        ///< The finest detail that a line keeps.
    double pixelsPerUnit = 1; ///< For heat maps.
    Rgb paper = 0xFFFFFF;
    Rgb ink = 0x000000;
    Rgb faint = 0x333333;
    Rgb grid = 0xE4E4E4;
    bool greyscale = false;

    double em() const { return font.pixelSize(); }
    double lineHeight() const { return 1.2 * em(); }
    bool isDark() const { return QColor(paper).lightness() < 128; }

    /// A data colour as it should appear on this paper.
    QColor colourOf(Rgb colour, double tint = 1) const;
    QPen penFor(const Stroke& stroke) const;

    QFont fontFor(const RichText::Run& run) const;
    static FormulaBox boxOf(const RichText::Run& run);
    /// With the descent, it makes `lineHeight`, unless the line holds a tall formula.
    double ascentOf(const RichText& line) const;
    double descentOf(const RichText& line) const;
    double widthOf(const RichText& text) const;
    /// Breaks at newlines and spaces, and within a word only if it is wider than a whole line.
    TextBlock wrap(const RichText& text, double width = 1e9) const;
    QString elide(const QString& text, double width) const;
};

/// The family of the font that ships with Cuebook, so that figures are alike on every machine.
QString bundledFontFamily();

} // namespace cuebook
