#pragma once

#include "core/base/translations.h"
#include "core/project/chart.h"

namespace cuebook {

using FigureId = Id<struct Figure>;
using PanelId = Id<struct Panel>;

enum class Dash : std::uint8_t { Solid, Dashed, Dotted, DashDot };
enum class Marker : std::uint8_t { None, Circle, Square, Triangle, Diamond };
enum class Lettering : std::uint8_t { Lower, Upper, None };
enum class LegendPlace : std::uint8_t {
    Above,
    Right,
    OnLines,
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
    None,
    Automatic ///< On the lines or at their ends where there is room, and otherwise above.
};
/// The kinds of thing that colour can stand for. Trial types count as their cues. Outputs are
/// measures and their members, such as latent causes.
enum class HueKind : std::uint8_t { Stimulus, Group, Model, Output };

// In these, whatever is not set is chosen automatically. Text is in the markup of rich_text.h.

struct AxisStyle {
    std::optional<QString> title;
    std::optional<double> low;
    std::optional<double> high;
    bool log = false;
    bool operator==(const AxisStyle&) const = default;
};

/// The look of the series that one legend entry stands for.
struct SeriesStyle {
    QString key;
    std::optional<QString> label;
    std::optional<Rgb> colour;
    std::optional<Dash> dash;
    std::optional<Marker> marker;
    bool hidden = false;
    bool operator==(const SeriesStyle&) const = default;
};

/// A reference line or a note, in the data's units.
struct Annotation {
    enum class Kind : std::uint8_t { Note, HorizontalLine, VerticalLine };
    Kind kind = Kind::Note;
    double x = 0;
    double y = 0;
    QString text;
    bool operator==(const Annotation&) const = default;
};

struct Panel {
    PanelId id;
    Chart chart;
    int columnSpan = 1;
    int rowSpan = 1;
    std::optional<QString> title;
    AxisStyle x;
    AxisStyle y;
    AxisStyle colourBar;
    LegendPlace legend = LegendPlace::Automatic;
    std::vector<SeriesStyle> series;
    std::vector<Annotation> annotations;
    bool operator==(const Panel&) const = default;
};

struct FigureStyle {
    double typeSize = 7;  ///< Points.
    double lineWidth = 1; ///< Points.
    Lettering letters = Lettering::Lower;
    bool greyscale = false;
    bool grid = false;
    /// Of the automatic labels. It is saved, so that a figure is the same on every machine.
    QString language = currentLanguage();
    bool operator==(const FigureStyle&) const = default;
};

/// A page that holds a grid of panels, filled row by row.
struct Figure {
    FigureId id;
    QString name;
    double width = 183; ///< Millimetres.
    double height = 0;  ///< Millimetres. 0: what the panels need.
    int columns = 2;    ///< At most: a narrow page gets fewer.
    bool shareX = false;
    bool shareY = false;
    bool shareLegend = false;
    std::optional<HueKind> colourBy; ///< None: what its panels most need told apart.
    FigureStyle style;
    std::vector<Panel> panels;

    static constexpr double leastSize = 30;
    static constexpr double mostSize = 1200;
    static constexpr double leastTypeSize = 4;
    static constexpr double mostTypeSize = 48;
    static constexpr double leastLineWidth = 0.1;
    static constexpr double mostLineWidth = 10;
    static constexpr int mostSpan = 8;

    bool operator==(const Figure&) const = default;
};

struct PagePreset {
    QString name;
    double width = 0;
    double height = 0;
    double typeSize = 7;
    double lineWidth = 1;

    void applyTo(Figure& figure) const;
};

std::vector<PagePreset> pagePresets();

/// "a", "b"… "z", "aa", or in capitals; empty for a lone panel.
QString panelLetter(const Figure& figure, int index);

} // namespace cuebook
