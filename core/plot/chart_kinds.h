#pragma once

#include "core/project/project.h"

namespace cuebook {

struct ChartSource;
struct Plot;

/// How a kind of chart describes itself. Menus, the inspector, runs and methods all read this.
struct ChartKindInfo {
    enum class Source : std::uint8_t { Protocol, Parameters, Runs, Data, Fit, Maze };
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
        Contrast = 1 << 13,
        ChosenTrial = 1 << 14,
        AbsentCues = 1 << 15,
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

/// A chart can keep this many of a group's simulated subjects apart.
constexpr int mostSubjectsApart = 2000;

/// Whether the project has what the kind is of: a maze, data or a fit.
bool isOffered(const Project& project, const ChartKindInfo& info);
/// None if it has none.
AnalysisId firstFitIn(const Project& project);
/// Whether it is drawn from runs, and not from the project alone.
inline bool needsRuns(const Chart& chart) {
    return infoOf(chart).needsRuns() && !chart.frozen && !chart.isOfFit();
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
/// "sessions 8–10".
QString spanName(const TrialSpan& span);
/// The chart's own phase, or the last with probes, or else the last with trials.
PhaseId testPhaseOf(const Chart& chart, const Protocol& protocol);
/// The numbers that a fit estimated, by the keys that `Chart::output` takes.
std::vector<NamedMeasure> estimatesIn(const Project& project, const Analysis& fit);
/// What one point of the chart stands for. Never `Automatic`.
CurveUnit unitOf(const Chart& chart, const Protocol& protocol);
/// What a run must keep for the chart, once its measure is named.
Recording recordingFor(const Chart& chart, const Protocol& protocol);
Recording recordingFor(const Chart& chart, const Protocol& protocol, const Model& model);
/// What `Chart::output` can be for the chart.
std::vector<NamedMeasure> outputsFor(const Chart& chart, std::span<const Model> models);

} // namespace cuebook
