#pragma once

#include "core/project/project.h"

namespace cuebook {

struct ChartSource;
struct Plot;

/// How a kind of chart describes itself. Menus, the inspector, runs and methods all read this.
struct ChartKindInfo {
    enum class Source : std::uint8_t { Protocol, Parameters, Runs, Maze };
    /// What its horizontal axis, or a heat map's, runs over.
    enum class Along : std::uint8_t { Time, Trials, Other };
    enum class Form : std::uint8_t { Lines, Bars, HeatMap, Diagram, NoAxes };
    enum class Data : std::uint8_t {
        None,
        Overlaid, ///< A data set can lie over it.
        Shown,    ///< It is a chart of a data set.
    };
    /// The fields of a Chart that it uses.
    enum Setting : std::uint16_t {
        OfModel = 1 << 0,
        OfGroup = 1 << 1,
        OfTrialType = 1 << 2,
        OfPhase = 1 << 3,
        TrialsShown = 1 << 4,
        Alignment = 1 << 5,
        Measures = 1 << 6,
        EpisodeMeasure = 1 << 7,
        SplitByDelivery = 1 << 8,
        TrueReturn = 1 << 9,
        Variations = 1 << 10,
        Summary = 1 << 11,
        Unit = 1 << 12,
    };
    using FromRuns = void (*)(const ChartSource&, Plot&);
    using FromProject = void (*)(const Project&, const ResultSet&, const Chart&, Plot&);

    ChartKind kind;
    QString name;
    std::variant<FromRuns, FromProject> build;
    Source source = Source::Runs;
    Along along = Along::Other;
    Form form = Form::Lines;
    Data data = Data::None;
    int settings = 0;
    /// For a kind with a measure of its own: its table and column. A model's own output of that
    /// sort can take its place.
    std::optional<Output::Per> per;
    QString column;

    bool has(Setting setting) const { return (settings & setting) != 0; }
    bool needsRuns() const { return source == Source::Runs; }
    bool isOfMaze() const { return source == Source::Maze; }
    bool isOverTime() const { return along == Along::Time; }
    bool isTrace() const { return isOverTime() && form == Form::Lines; }
    bool isHeatMap() const { return form == Form::HeatMap; }
};

/// In the order of the menus.
const std::vector<ChartKindInfo>& allChartKinds();
const ChartKindInfo& infoOf(ChartKind kind);
inline const ChartKindInfo& infoOf(const Chart& chart) {
    return infoOf(chart.kind);
}

/// Whether it is a sweep of two things, which is drawn as a heat map.
bool isSweepMap(const Chart& chart);
/// Whether it has room for only one model and group.
bool showsOneLayer(const Chart& chart);
/// With its measure named, if it leaves that to the models that it shows.
Chart withMeasure(const Project& project, Chart chart);
/// How a chart with the `Summary` setting reads each type's trials.
TrialSummary summaryOf(const Chart& chart);
/// "mean of trials", for a title.
QString summaryName(TrialSummary summary);
/// What one point of the chart stands for. Never `Automatic`.
CurveUnit unitOf(const Chart& chart, const Protocol& protocol);
/// What a run must keep for the chart, once its measure is named.
Recording recordingFor(const Chart& chart, const Protocol& protocol);
/// What `Chart::output` can be for the chart.
std::vector<NamedMeasure> outputsFor(const Chart& chart, std::span<const Model> models);

} // namespace cuebook
