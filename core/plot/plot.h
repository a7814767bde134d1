#pragma once

#include "core/plot/rich_text.h"
#include "core/project/figure.h"

/// What a chart looks like, in the data's units. The screen and the page both draw from this.
namespace cuebook {

/// The least and greatest of some finite numbers.
struct Extent {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    /// Comparisons with NaN are false, so it is passed over.
    void include(double value) {
        low = value < low ? value : low;
        high = value > high ? value : high;
    }
    void include(std::span<const double> values);
    bool isEmpty() const { return low > high; }
    double size() const { return high - low; }
    bool operator==(const Extent&) const = default;
};

struct Axis {
    RichText title;
    double low = 0;
    double high = 1;
    bool log = false;
    bool whole = false;     ///< Ticks only at whole numbers.
    bool reversed = false;  ///< `low` is at the top.
    bool labelled = true;   ///< False where a neighbouring panel carries the labels.
    QStringList categories; ///< At 0, 1, 2…, in place of numbers.
    bool operator==(const Axis&) const = default;
};

struct Stroke {
    Rgb colour = okabe_ito::blue;
    /// Below 1, mixed with the paper, since translucent lines would bead at joints. Above 1, with
    /// the ink.
    double tint = 1;
    Dash dash = Dash::Solid;
    Marker marker = Marker::None;
    double weight = 1;
    bool bar = false;
    bool open = false; ///< Its markers are rings.

    bool operator==(const Stroke&) const = default;
};

struct Series {
    QString name;
    QStringList keys; ///< Of the legend entries that stand for it.
    Stroke stroke;
    std::vector<double> x;     ///< Ascending.
    std::vector<double> y;     ///< NaN breaks the line.
    std::vector<double> error; ///< Standard errors, or empty.
    double barWidth = 0;
    /// Each value holds from its x until the next, and the last for this long. 0: they are joined.
    double held = 0;
    bool sampled =
        false; ///< Its held values are of a smooth signal, and are joined except at jumps.
    QString
        colourKey; ///< For one that no `Plot::traits` describe, but that takes a thing's colour.
    std::vector<Stroke> bars; ///< For each bar, where they take the colours of their categories.
    std::vector<SubjectPoint> subjects;
    std::vector<Extent> intervals; ///< 95% ones, in place of `error`.
    std::vector<Extent> covered;   ///< The stretches of x over which a later line would hide it.

    bool isPoints() const { return !stroke.bar && stroke.weight == 0; }
};

struct LegendEntry {
    QString key;
    RichText label;
    Stroke stroke;
    bool operator==(const LegendEntry&) const = default;
};

/// An event in a protocol diagram.
struct Pulse {
    int lane = 0;
    double from = 0;
    double to = 0;
    double earliest = 0; ///< With `latest`, the reach of variable timing.
    double latest = 0;
    Rgb colour = 0;
    bool uncertain = false;
    QString note;
};

struct HeatMap {
    struct Row {
        std::span<const double> cells;
        Step origin = 0;
    };
    /// Evenly spaced along an axis.
    struct Cells {
        double first = 0; ///< The centre of the one numbered 0.
        double size = 1;

        double centreOf(Step index) const { return first + static_cast<double>(index) * size; }
        Step at(double value) const {
            return std::llround(std::floor((value - first) / size + 0.5));
        }
    };
    static constexpr Rgb failedColour = 0xBBBBBB;

    std::shared_ptr<const void> owner; ///< Of the rows' cells.
    std::vector<Row> rows;
    double dt = 0;
    /// Across and up, for a sweep. Its cells with no value have `failedColour`.
    std::optional<std::pair<Cells, Cells>> sweep;
    Axis colours;
    bool diverging = false;

    /// Over time, a cell covers the step that starts at its time, and row i is trial i + 1.
    Cells across() const { return sweep ? sweep->first : Cells{dt / 2, dt}; }
    Cells down() const { return sweep ? sweep->second : Cells{1, 1}; }
    /// The x that a cell is listed under.
    double xOf(Step index) const {
        return sweep ? across().centreOf(index) : toSeconds(index * toMicros(dt));
    }
};

/// A maze with what one agent has learned in it.
struct MazePicture {
    Maze maze;
    std::vector<double> values;  ///< By cell; empty for the bare maze.
    std::vector<double> actions; ///< By cell: a bit for each best move.
    std::vector<int> path;       ///< Cells, in the order passed through.
    bool showsAgent = false;     ///< At the path's end.
};

/// What a model has learned, as arrows between stimuli.
struct AssociationGraph {
    struct Node {
        QString label;
        Rgb colour = 0;
    };
    struct Link {
        int from = 0;
        int to = 0;
        double strength = 0;
    };
    std::vector<Node> nodes;
    std::vector<Link> links;
};

struct Plot {
    QString title;
    QString context; ///< The one group, model or phase that it shows, if there are others.
    QString message; ///< Why there is nothing to draw, or why something is absent.
    Axis x;
    Axis y;
    std::vector<Series> series;
    std::vector<LegendEntry> legend;
    /// The two ways in which series differ. A series' first two keys are one from each.
    std::array<std::vector<Trait>, 2> traits;
    QStringList categoryKeys; ///< Of the things that the x axis's categories are.
    QStringList about;        ///< The keys of the trial types, groups and models that it shows.
    std::vector<Shade> shades;
    std::vector<Pulse> pulses;
    std::vector<int> firstLanes; ///< Of each trial type in a diagram.
    std::optional<HeatMap> heatMap;
    std::optional<MazePicture> maze;
    std::optional<AssociationGraph> graph;
    std::vector<QStringList> table; ///< With a header row and a header column.
    std::vector<Annotation> annotations;
    double timeOrigin = 0; ///< The time in a typical trial at which x is 0.

    bool hasAxes() const { return !series.empty() || heatMap || !y.categories.isEmpty(); }
    /// Removes the series that a legend entry stands for.
    void hide(const QString& key);
};

/// Of the series' values with their errors; on a log scale, of those above 0.
Extent valueExtent(const std::vector<Series>& series, bool log);

/// Sets the axis to hold `extent` with some air, and gives a constant or empty one a sensible span.
void fitAxis(Axis& axis, Extent extent, double air);

} // namespace cuebook
