#include "core/plot/chart_kinds.h"

#include "core/base/translations.h"
#include "core/plot/data_plots.h"
#include "core/protocol/counterbalancing.h"
#include "core/protocol/schedule/sessions.h"

namespace cuebook {

void buildTraces(const ChartSource& source, Plot& plot);
void buildHeatMap(const ChartSource& source, Plot& plot);
void buildLearningCurves(const ChartSource& source, Plot& plot);
void buildCueStrengths(const ChartSource& source, Plot& plot);
void buildTestBars(const ChartSource& source, Plot& plot);
void buildModelsAtData(const ChartSource& source, Plot& plot);
void buildAssociations(const ChartSource& source, Plot& plot);
void buildEstimates(const Project& project, const ResultSet&, const Chart& chart, Plot& plot);
void buildComparison(const Project& project, const ResultSet&, const Chart& chart, Plot& plot);
void buildSweep(const ChartSource& source, Plot& plot);
void buildDiscountWeights(const Project& project, const ResultSet&, const Chart& chart, Plot& plot);
void buildProtocolDiagram(const Project& project, const ResultSet&, const Chart& chart, Plot& plot);
void buildDesignTable(const Project& project, const ResultSet&, const Chart& chart, Plot& plot);
void buildMazePlot(const Project& project, const ResultSet& results, const Chart& chart,
                   Plot& plot);

namespace {

std::vector<ChartKindInfo> describeChartKinds() {
    using Info = ChartKindInfo;
    using enum Info::Setting;
    constexpr int layered = OfModel | OfGroup;
    const auto trace = [](ChartKind kind, const QString& name, const char* column, int more = 0) {
        return Info{.kind = kind,
                    .name = name,
                    .build = buildTraces,
                    .along = Info::Along::Time,
                    .data = Info::Data::Overlaid,
                    .settings = layered | OfTrialType | ChosenTrial | TrialsShown | Alignment |
                                SplitByDelivery | more,
                    .per = Output::Step,
                    .column = column};
    };
    const auto heatMap = [](ChartKind kind, const QString& name, const char* column) {
        return Info{.kind = kind,
                    .name = name,
                    .build = buildHeatMap,
                    .along = Info::Along::Time,
                    .form = Info::Form::HeatMap,
                    .data = Info::Data::Overlaid,
                    .settings = layered | OfTrialType | Alignment,
                    .per = Output::Step,
                    .column = column};
    };
    constexpr int atData = OfGroup | OfTrialType | OfPhase | Alignment | Unit | Contrast;
    const auto ofModels = [](ChartKind kind, const QString& name) {
        return Info{.kind = kind,
                    .name = name,
                    .build = buildModelsAtData,
                    .data = Info::Data::Shown,
                    .settings = atData | OfModel};
    };
    const auto ofFit = [](ChartKind kind, const QString& name, Info::FromProject build) {
        return Info{.kind = kind,
                    .name = name,
                    .build = build,
                    .source = Info::Source::Fit,
                    .form = Info::Form::Bars,
                    .settings = OfModel};
    };
    return {
        trace(ChartKind::Value, Tr::tr("Value"), "value", TrueReturn),
        trace(ChartKind::Error, Tr::tr("TD error"), "error"),
        trace(ChartKind::Response, Tr::tr("Response"), "response"),
        trace(ChartKind::Outcome, Tr::tr("Outcome"), "outcome"),
        heatMap(ChartKind::ValueMap, Tr::tr("Value by trial"), "value"),
        heatMap(ChartKind::ErrorMap, Tr::tr("TD error by trial"), "error"),
        {.kind = ChartKind::LearningCurve,
         .name = Tr::tr("Learning curve"),
         .build = buildLearningCurves,
         .along = Info::Along::Trials,
         .data = Info::Data::Overlaid,
         .settings = layered | OfTrialType | Measures | SplitByDelivery | Unit},
        {.kind = ChartKind::CueStrength,
         .name = Tr::tr("Cue strength"),
         .build = buildCueStrengths,
         .along = Info::Along::Trials,
         .data = Info::Data::Overlaid,
         .settings = layered | OfTrialType | AbsentCues,
         .per = Output::Cue,
         .column = "after"},
        {.kind = ChartKind::TestBars,
         .name = Tr::tr("Test"),
         .build = buildTestBars,
         .form = Info::Form::Bars,
         .data = Info::Data::Overlaid,
         .settings =
             layered | OfTrialType | OfPhase | Measures | Summary | SplitByDelivery | Contrast},
        {.kind = ChartKind::Associations,
         .name = Tr::tr("Associations"),
         .build = buildAssociations,
         .form = Info::Form::NoAxes,
         .settings = layered | ChosenTrial | AbsentCues},
        {.kind = ChartKind::Observed,
         .name = Tr::tr("Data"),
         .build = [](const Project& project, const ResultSet&, const Chart& chart,
                     Plot& plot) { buildDataPlot(project, chart, plot); },
         .source = Info::Source::Data,
         .data = Info::Data::Shown,
         .settings = atData},
        ofModels(ChartKind::Predicted, Tr::tr("Model at the data")),
        ofModels(ChartKind::Residuals, Tr::tr("Residuals")),
        ofFit(ChartKind::Estimates, Tr::tr("Estimates"), buildEstimates),
        ofFit(ChartKind::Comparison, Tr::tr("Model comparison"), buildComparison),
        {.kind = ChartKind::ParameterCurve,
         .name = Tr::tr("Sweep"),
         .build = buildSweep,
         .settings = layered | OfTrialType | OfPhase | Measures | Summary | Variations},
        {.kind = ChartKind::DiscountWeight,
         .name = Tr::tr("Discounting"),
         .build = buildDiscountWeights,
         .source = Info::Source::Parameters,
         .settings = OfModel | TrueReturn},
        {.kind = ChartKind::ProtocolDiagram,
         .name = Tr::tr("Protocol"),
         .build = buildProtocolDiagram,
         .source = Info::Source::Protocol,
         .form = Info::Form::Diagram,
         .settings = OfGroup | OfTrialType},
        {.kind = ChartKind::DesignTable,
         .name = Tr::tr("Design"),
         .build = buildDesignTable,
         .source = Info::Source::Protocol,
         .form = Info::Form::NoAxes,
         .settings = OfGroup},
        {.kind = ChartKind::MazeCurve,
         .name = Tr::tr("Maze learning curve"),
         .build = buildMazePlot,
         .source = Info::Source::Maze,
         .settings = OfModel | EpisodeMeasure},
        {.kind = ChartKind::MazeMap,
         .name = Tr::tr("Maze values"),
         .build = buildMazePlot,
         .source = Info::Source::Maze,
         .form = Info::Form::NoAxes,
         .settings = OfModel},
    };
}

} // namespace

const std::vector<ChartKindInfo>& allChartKinds() {
    return perLanguage([] { return describeChartKinds(); });
}

const ChartKindInfo& infoOf(ChartKind kind) {
    const std::vector<ChartKindInfo>& all = allChartKinds();
    return all.at(std::ranges::find(all, kind, &ChartKindInfo::kind) - all.begin());
}

bool isOffered(const Project& project, const ChartKindInfo& info) {
    return (project.maze || !info.isOfMaze()) &&
           (!project.data.empty() || info.data != ChartKindInfo::Data::Shown) &&
           (firstFitIn(project) || info.source != ChartKindInfo::Source::Fit);
}

AnalysisId firstFitIn(const Project& project) {
    const auto first = std::ranges::find_if(
        project.analyses, [](const Analysis& each) { return !each.fits.empty(); });
    return first == project.analyses.end() ? AnalysisId() : first->id;
}

bool isSweepMap(const Chart& chart) {
    return infoOf(chart).has(ChartKindInfo::Variations) && chart.varied.size() > 1;
}

bool showsOneLayer(const Chart& chart) {
    const ChartKindInfo& info = infoOf(chart);
    return info.isHeatMap() || isSweepMap(chart) ||
           (info.has(ChartKindInfo::OfModel) && info.form == ChartKindInfo::Form::NoAxes);
}

Chart withMeasure(const Project& project, Chart chart) {
    if (!chart.measures.isEmpty())
        return chart;
    const KeptRun* kept = find(project.keptRuns, chart.kept);
    std::vector<const Model*> shown;
    for (const Model& model : kept&& chart.keptOnly ? kept->frozen->models : project.models)
        if (chart.shows(model))
            shown.push_back(&model);
    chart.measures = {theoryMeasure(shown)};
    return chart;
}

TrialSummary summaryOf(const Chart& chart) {
    return chart.summary.value_or(
        infoOf(chart).has(ChartKindInfo::Variations) ? TrialSummary::Last : TrialSummary::Mean);
}

QString summaryName(TrialSummary summary) {
    const std::map<TrialSummary, QString> names{{TrialSummary::Mean, Tr::tr("mean of trials")},
                                                {TrialSummary::First, Tr::tr("first trial")},
                                                {TrialSummary::Last, Tr::tr("last trial")}};
    return names.at(summary);
}

QString spanName(const TrialSpan& span) {
    if (span.first <= 1 && span.last == 0)
        return Tr::tr("all trials");
    if (span.last == 0)
        return fill(span.ofSessions ? Tr::tr("sessions from %1") : Tr::tr("trials from %1"),
                    span.first);
    if (span.first == span.last)
        return fill(span.ofSessions ? Tr::tr("session %1") : Tr::tr("trial %1"), span.first);
    return fill(span.ofSessions ? Tr::tr("sessions %1–%2") : Tr::tr("trials %1–%2"),
                std::max(span.first, 1), span.last);
}

PhaseId testPhaseOf(const Chart& chart, const Protocol& protocol) {
    if (chart.phase)
        return chart.phase;
    std::pair<bool, int> best{false, -1};
    for (const Group& group : protocol.groups)
        for (int phase = 0; phase < std::ssize(group.cells); ++phase)
            for (const Entry& entry : group.cells[phase].entries)
                if (!chart.group || chart.group == group.id)
                    best = std::max(best, {entry.probe, phase});
    return best.second < 0 ? PhaseId() : protocol.phases[best.second].id;
}

CurveUnit unitOf(const Chart& chart, const Protocol& protocol) {
    if (!infoOf(chart).has(ChartKindInfo::Unit))
        return CurveUnit::Trial;
    if (chart.unit != CurveUnit::Automatic)
        return chart.unit;
    constexpr int enoughForACurve = 3;
    const bool bySession = std::ranges::any_of(protocol.groups, [](const Group& group) {
        return group.isRecorded()
                   ? sessionsIn(group) >= enoughForACurve
                   : std::ranges::any_of(group.cells, [](const Cell& cell) {
                         return !cell.entries.empty() && cell.sessions >= enoughForACurve;
                     });
    });
    return bySession ? CurveUnit::Session : CurveUnit::Trial;
}

Recording recordingFor(const Chart& chart, const Protocol& protocol) {
    using enum ChartKindInfo::Setting;
    const ChartKindInfo& info = infoOf(chart);
    const int subjects = protocol.mostSubjects();
    const int subject = subjects > 1 ? std::clamp(chart.subject, 0, subjects) : 0;
    if (info.data == ChartKindInfo::Data::Shown) // It aligns and pools the data's own points.
        return {.subject = subject};
    const bool averaged = info.has(TrialsShown) && chart.trials == TrialChoice::Mean;
    const bool apart =
        info.has(Contrast) && (chart.less || chart.withSubjects) && subjects <= mostSubjectsApart;
    const bool aligned = info.has(Alignment) && find(protocol.stimuli, chart.alignOn);
    const bool split = info.has(SplitByDelivery) && chart.splitByDelivery;
    const bool swept = info.has(Variations);
    const Measure* own = info.per ? findMeasure(*info.per, info.column) : nullptr;
    const bool returns = (own && own->presence == Measure::Presence::WithReturns) ||
                         (info.has(TrueReturn) && chart.withReturn) ||
                         (info.has(Measures) && needReturns(chart.measures));
    // The last trial needs no summary, so a kept run shows it from the numbers that it kept.
    const CurveUnit unit = unitOf(chart, protocol);
    const bool pooled = averaged || unit != CurveUnit::Trial;
    const bool summarised = pooled || (info.has(Summary) && summaryOf(chart) != TrialSummary::Last);
    const bool byStimulus = subject == 0 && !swept && !showsOneLayer(chart) && !apart &&
                            counterbalancingOf(protocol, chart.splitByRole);
    return {.steps = averaged || (!swept && !summarised && !apart),
            .cues = !aligned && !split && !swept && !returns && !summarised && !apart,
            .splitByDelivery = split,
            .alignOn = aligned ? chart.alignOn : StimulusId(),
            .subject = subject,
            .returns = returns,
            .varied = swept ? chart.varied : std::vector<Variation>(),
            .compounds = info.per == Output::Cue && chart.output == u"compounds",
            .measures = swept ? chart.measures : QStringList(),
            .summary = summarised ? std::optional(pooled ? TrialSummary::Mean : summaryOf(chart))
                                  : std::nullopt,
            .bySession = unit == CurveUnit::Session,
            .blockSize = unit == CurveUnit::Block ? std::max(chart.blockSize, 1) : 0,
            .apart = apart ? Apart::All : Apart::None,
            .splitByRole = byStimulus ? chart.splitByRole : StimulusId(),
            .averaged = averaged ? std::optional(chart.span) : std::nullopt};
}

Recording recordingFor(const Chart& chart, const Protocol& protocol, const Model& model) {
    Recording recording = recordingFor(chart, protocol);
    const Rule* rule = findRule(model.rule);
    // A real-time rule's cue has a strength only within a trial. A kept run shows what it kept.
    if (infoOf(chart).has(ChartKindInfo::AbsentCues) && chart.withAbsent && rule &&
        !rule->isRealTime() && !recording.compounds && protocol.phases.size() > 1 && !chart.kept &&
        !chart.data) {
        recording.absentCues = true;
        recording.steps = false;
    }
    return recording;
}

std::vector<NamedMeasure> outputsFor(const Chart& chart, std::span<const Model> models) {
    const std::optional<Output::Per> per = infoOf(chart).per;
    std::vector<NamedMeasure> outputs =
        per ? ownMeasures(models, *per) : std::vector<NamedMeasure>();
    if (per == Output::Cue)
        outputs.insert(outputs.begin(), {"compounds", Tr::tr("Compound strength")});
    return outputs;
}

} // namespace cuebook
