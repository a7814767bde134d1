#include "ui/charts/chart_options.h"

#include "core/plot/chart_kinds.h"
#include "core/plot/data_marks.h"
#include "core/protocol/schedule/sessions.h"
#include "ui/document/pick.h"

#include <ranges>

namespace cuebook {
namespace {

template <class Value>
ChartOption oneOf(const char* id, const QString& title, const QStringList& labels,
                  const std::vector<Value>& values, Value Chart::*member) {
    return {id,
            title,
            labels,
            false,
            [=](const Chart& chart, int i) { return chart.*member == values[i]; },
            [=](Chart& chart, int i) { chart.*member = values[i]; }};
}

template <class Entity>
ChartOption oneOf(const char* id, const QString& title, const Pick<Entity>& pick,
                  Id<Entity> Chart::*member) {
    return oneOf(id, title, pick.labels, pick.ids, member);
}

/// The window has better views of the protocol and the maze than a chart.
ChartOption kindOption(const Project& project, const Chart& chart, bool inFigure) {
    using Source = ChartKindInfo::Source;
    QStringList labels;
    std::vector<ChartKind> kinds;
    for (const ChartKindInfo& info : allChartKinds()) {
        if (info.kind == chart.kind ||
            (isOffered(project, info) &&
             (inFigure || (info.source != Source::Protocol && !info.isOfMaze())))) {
            labels << info.name;
            kinds.push_back(info.kind);
        }
    }
    ChartOption option = oneOf("kind", Tr::tr("Chart"), labels, kinds, &Chart::kind);
    option.choose = [kinds, fit = firstFitIn(project)](Chart& shown, int i) {
        if ((infoOf(shown).data == ChartKindInfo::Data::Shown) !=
            (infoOf(kinds[i]).data == ChartKindInfo::Data::Shown))
            shown.phase = {};
        shown.trialType = infoOf(shown).isHeatMap() == infoOf(kinds[i]).isHeatMap()
                              ? shown.trialType
                              : TrialTypeId();
        shown.fit = !showsModelsAtData(kinds[i]) ? AnalysisId() : shown.fit ? shown.fit : fit;
        shown.kind = kinds[i];
        shown.output.clear();
        shown.summary.reset();
    };
    return option;
}

ChartOption trialsOption() {
    return oneOf("trials", Tr::tr("Trials"),
                 {Tr::tr("Automatic"), Tr::tr("With earlier trials"), Tr::tr("This trial only"),
                  Tr::tr("Each trial type"), Tr::tr("Mean of each type's trials")},
                 std::vector{TrialChoice::Automatic, TrialChoice::History, TrialChoice::One,
                             TrialChoice::EachType, TrialChoice::Mean},
                 &Chart::trials);
}

ChartOption onOrOff(const char* id, const QString& label, bool Chart::*member) {
    return {id,
            {},
            {label},
            true,
            [=](const Chart& chart, int) { return chart.*member; },
            [=](Chart& chart, int) { chart.*member = !(chart.*member); }};
}

/// What a sweep varies along one axis. The second axis, which makes a heat map, can be left out.
ChartOption variationOption(const Project& project, std::size_t axis) {
    auto all = pickVariation(project);
    if (axis > 0)
        all.insert(all.begin(), {Tr::tr("Nothing"), {}});
    QStringList labels;
    std::ranges::copy(all | std::views::keys, std::back_inserter(labels));
    return {axis == 0 ? "parameter" : "parameter2",
            axis == 0 ? Tr::tr("Vary") : Tr::tr("And also"),
            labels,
            false,
            [=](const Chart& chart, int i) {
                return all[i].second.key ==
                       (axis < chart.varied.size() ? chart.varied[axis].key : QString());
            },
            [=](Chart& chart, int i) {
                chart.varied.resize(std::max(chart.varied.size(), axis + 1));
                chart.varied[axis] = all[i].second;
                if (all[i].second.key.isEmpty())
                    chart.varied.pop_back();
            }};
}

ChartOption episodeOption() {
    QStringList labels;
    std::vector<QStringList> keys;
    for (const NamedMeasure& measure : episodeMeasures()) {
        labels << measure.label;
        keys.push_back({measure.key});
    }
    ChartOption option = oneOf("measure", Tr::tr("Measure"), labels, keys, &Chart::measures);
    // A chart that names none of them shows the first.
    option.isOn = [keys](const Chart& chart, int i) {
        return std::ranges::count(keys, chart.measures) > 0 ? chart.measures == keys[i] : i == 0;
    };
    return option;
}

ChartOption contrastOption(const Project& project) {
    return oneOf("less", Tr::tr("Subtract"), pickTrialType(project, Tr::tr("Nothing")),
                 &Chart::less);
}

ChartOption outputOption(const QString& usual, const std::vector<NamedMeasure>& outputs) {
    QStringList labels{usual};
    std::vector<QString> keys{{}};
    for (const NamedMeasure& output : outputs) {
        labels << output.label;
        keys.push_back(output.key);
    }
    ChartOption option = oneOf("output", Tr::tr("Show"), labels, keys, &Chart::output);
    // A chart whose output none of the models has shows its own measure.
    option.isOn = [keys](const Chart& shown, int i) {
        return std::ranges::count(keys, shown.output) > 0 ? shown.output == keys[i] : i == 0;
    };
    return option;
}

ChartOption summaryOption() {
    using enum TrialSummary;
    const std::vector<std::optional<TrialSummary>> summaries{Mean, First, Last};
    ChartOption option =
        oneOf("summary", Tr::tr("Trials"),
              {Tr::tr("Mean of the phase's trials"), Tr::tr("First trial"), Tr::tr("Last trial")},
              summaries, &Chart::summary);
    option.isOn = [summaries](const Chart& chart, int i) {
        return summaryOf(chart) == summaries[i];
    };
    return option;
}

ChartOption unitOption(const Protocol& protocol, const Chart& shown) {
    QStringList labels{Tr::tr("Trial")};
    std::vector<std::pair<CurveUnit, int>> units{{CurveUnit::Trial, 0}};
    for (const int size : std::set{2, 4, 5, 8, 10, 20, shown.blockSize}) {
        labels << Tr::tr("Block of %n trial(s)", nullptr, size);
        units.emplace_back(CurveUnit::Block, size);
    }
    if (hasSessions(protocol) || shown.unit == CurveUnit::Session) {
        labels << Tr::tr("Session");
        units.emplace_back(CurveUnit::Session, 0);
    }
    return {"unit",
            Tr::tr("Each point is a"),
            labels,
            false,
            [=, automatic = unitOf({.kind = shown.kind}, protocol)](const Chart& chart, int i) {
                const CurveUnit unit = chart.unit == CurveUnit::Automatic ? automatic : chart.unit;
                return units[i] == std::pair(unit, unit == CurveUnit::Block ? chart.blockSize : 0);
            },
            [=](Chart& chart, int i) {
                chart.unit = units[i].first;
                chart.blockSize = units[i].second > 0 ? units[i].second : chart.blockSize;
            }};
}

ChartOption roleOption(const Protocol& protocol) {
    Pick<Stimulus> roles{{StimulusId()}, {Tr::tr("None")}};
    for (const Counterbalancing& set : protocol.counterbalancing) {
        for (const StimulusId role : set.roles) {
            roles.labels << protocol.stimulus(role).symbol;
            roles.ids.push_back(role);
        }
    }
    return oneOf("role", Tr::tr("Split by the stimulus of"), roles, &Chart::splitByRole);
}

ChartOption measuresOption(const Project& project, Chart automatic) {
    automatic.measures.clear();
    const auto chosenIn = [usual = withMeasure(project, automatic).measures](const Chart& chart) {
        return chart.measures.isEmpty() ? usual : chart.measures;
    };
    const std::vector<NamedMeasure> measures = trialMeasures(project.models);
    QStringList labels;
    std::ranges::transform(measures, std::back_inserter(labels), &NamedMeasure::label);
    return {"measure",
            Tr::tr("Measures"),
            labels,
            true,
            [=](const Chart& chart, int i) { return chosenIn(chart).contains(measures[i].key); },
            [=](Chart& chart, int i) {
                chart.measures = chosenIn(chart);
                if (!chart.measures.removeOne(measures[i].key))
                    chart.measures << measures[i].key;
            }};
}

using Options = std::vector<ChartOption>;

/// Null if the data cannot be shown, which the chart itself then says.
std::shared_ptr<const DataScene> sceneIn(const Project& project, const Chart& chart) {
    try {
        const DataSet* data = dataOf(project, chart);
        return data ? sceneOf(project, *data) : nullptr;
    } catch (const InputError&) {
        return nullptr;
    }
}

void addFitOptions(const Project& project, const Chart& chart, Options& options) {
    const bool needsFit = infoOf(chart).source == ChartKindInfo::Source::Fit;
    Pick<Analysis> fits{{AnalysisId()},
                        {needsFit ? Tr::tr("First fit") : Tr::tr("None: the models as they are")}};
    for (const Analysis& analysis : project.analyses)
        if (analysis.kind == Analysis::Kind::Fit)
            fits.add(analysis.id, analysis.name);
    if (fits.ids.size() > (needsFit ? 2 : 1) || (chart.fit && !needsFit))
        options.push_back(oneOf("fit", Tr::tr("Fit"), fits, &Chart::fit));
    if (const Analysis* fit = fitOf(project, chart); fit && chart.kind == ChartKind::Estimates) {
        std::vector<NamedMeasure> estimates = estimatesIn(project, *fit);
        if (estimates.empty())
            return;
        const QString usual = estimates[0].label;
        estimates.erase(estimates.begin());
        options.push_back(outputOption(usual, estimates));
    }
}

/// Bars are most often wanted of the test, so choosing them chooses that phase too.
ChartOption viewOption(const Protocol& protocol, const Chart& chart,
                       const std::shared_ptr<const DataScene>& scene) {
    using enum DataView;
    const std::map<DataView, QString> names{{OverTime, Tr::tr("Mean over time")},
                                            {Curve, Tr::tr("Learning curve")},
                                            {Bars, Tr::tr("Bars")},
                                            {HeatMap, Tr::tr("Heat map")}};
    QStringList labels;
    std::vector<DataView> views;
    for (const auto& [view, name] : names) {
        if (viewOf({.view = view}, *scene) == view) {
            views.push_back(view);
            labels << name;
        }
    }
    return {"view",
            Tr::tr("Show as"),
            labels,
            false,
            [=](const Chart& shown, int i) { return viewOf(shown, *scene) == views[i]; },
            [=, test = testPhaseOf({.group = chart.group}, protocol),
             phases = protocol.phases.size()](Chart& shown, int i) {
                shown.view = views[i];
                shown.phase = shown.view == Bars && phases > 1 ? test : shown.phase;
            }};
}

void addDataOptions(const Project& project, const Chart& chart, Options& options) {
    const Protocol& protocol = project.protocol;
    const std::shared_ptr<const DataScene> scene = sceneIn(project, chart);
    if (!scene)
        return;
    const DataView view = viewOf(chart, *scene);
    options.push_back(viewOption(protocol, chart, scene));
    if (chart.kind == ChartKind::Predicted && view != DataView::HeatMap)
        options.push_back(onOrOff("withData", Tr::tr("With the data"), &Chart::withData));
    if (scene->setup.subjects().size() > 1) {
        constexpr std::size_t mostListed = 500;
        QStringList labels{Tr::tr("Mean of all")};
        std::vector<QString> names{{}};
        for (const FitSetup::Subject& each : scene->setup.subjects())
            if (names.size() <= mostListed)
                labels << names.emplace_back(each.label);
        options.push_back(
            oneOf("dataSubject", Tr::tr("Subject"), labels, names, &Chart::dataSubject));
    }
    if (protocol.phases.size() > 1)
        options.push_back(oneOf("phase", Tr::tr("Phase"), pickPhase(project, Tr::tr("All phases")),
                                &Chart::phase));
    if (scene->overTime) {
        const bool traced = view == DataView::OverTime || view == DataView::HeatMap;
        options.push_back(
            oneOf("align", traced ? Tr::tr("Align on") : Tr::tr("Window after"),
                  pickStimulus(project, traced ? Tr::tr("Trial start") : Tr::tr("Cue and outcome")),
                  &Chart::alignOn));
    }
    if (view == DataView::Curve && !scene->setup.matching().isBySession())
        options.push_back(unitOption(protocol, chart));
    if (view == DataView::Bars)
        options.push_back(contrastOption(project));
}

void addRunOptions(const Project& project, const Chart& chart, Options& options) {
    using enum ChartKindInfo::Setting;
    const ChartKindInfo& info = infoOf(chart);
    if (info.has(TrialsShown))
        options.push_back(trialsOption());
    if (info.has(OfPhase))
        options.push_back(oneOf("phase", Tr::tr("Phase"),
                                pickPhase(project, Tr::tr("The last test")), &Chart::phase));
    if (info.has(Alignment))
        options.push_back(oneOf("align", Tr::tr("Align on"),
                                pickStimulus(project, Tr::tr("Trial start")), &Chart::alignOn));
    if (info.has(Measures))
        options.push_back(measuresOption(project, chart));
    if (info.has(Unit))
        options.push_back(unitOption(project.protocol, chart));
    if (info.needsRuns() && !showsOneLayer(chart) && !info.has(Variations) &&
        !project.protocol.counterbalancing.empty())
        options.push_back(roleOption(project.protocol));
    if (info.has(Summary))
        options.push_back(summaryOption());
    if (info.has(Contrast))
        options.push_back(contrastOption(project));
    if (info.has(Contrast) &&
        (project.protocol.mostSubjects() > 1 || chart.data || chart.withSubjects))
        options.push_back(
            onOrOff("withSubjects", Tr::tr("Each subject's points"), &Chart::withSubjects));
    if (info.has(SplitByDelivery))
        options.push_back(
            onOrOff("split", Tr::tr("Split delivered and omitted"), &Chart::splitByDelivery));
    if (info.has(AbsentCues) && info.form == ChartKindInfo::Form::Lines)
        options.push_back(
            onOrOff("absent", Tr::tr("Follow cues while they are absent"), &Chart::withAbsent));
    if (info.has(TrueReturn))
        options.push_back(
            onOrOff("return", Tr::tr("Show what was really to come"), &Chart::withReturn));
}

} // namespace

std::vector<ChartOption> chartOptions(const Project& project, const Chart& chart, bool inFigure) {
    using enum ChartKindInfo::Setting;
    const ChartKindInfo& info = infoOf(chart);
    const bool single = showsOneLayer(chart);
    const bool ofData = info.data == ChartKindInfo::Data::Shown;
    if (chart.frozen)
        return {};
    Options options{kindOption(project, chart, inFigure)};
    if (info.has(Variations))
        options.insert(options.end(), {variationOption(project, 0), variationOption(project, 1)});
    if (chart.isOfFit() || (ofData && info.has(OfModel)))
        addFitOptions(project, chart, options);
    if (chart.kind == ChartKind::Comparison)
        options.push_back(oneOf("model", Tr::tr("Against"),
                                pickModel(project, Tr::tr("The preferred model")), &Chart::model));
    else if (info.has(OfModel))
        options.push_back(
            oneOf("model", Tr::tr("Model"),
                  pickModel(project, single ? Tr::tr("First model") : Tr::tr("All models"),
                            info.isOfMaze()),
                  &Chart::model));
    if (const auto outputs = outputsFor(chart, project.models); !outputs.empty())
        options.push_back(outputOption(info.name, outputs));
    if (!project.data.empty() && info.data != ChartKindInfo::Data::None && !chart.isOfFit())
        options.push_back(oneOf(
            "data", Tr::tr("Data"),
            pickData(project, ofData ? Tr::tr("First data set") : Tr::tr("None")), &Chart::data));
    if (info.has(EpisodeMeasure))
        options.push_back(episodeOption());
    if (inFigure && needsRuns(chart) && !project.keptRuns.empty()) {
        options.push_back(
            oneOf("kept", Tr::tr("Kept run"), pickKeptRun(project, Tr::tr("None")), &Chart::kept));
        if (chart.kept)
            options.push_back(onOrOff("keptOnly", Tr::tr("The kept run alone"), &Chart::keptOnly));
    }
    if (inFigure && info.has(OfGroup) && (project.protocol.groups.size() > 1 || chart.group))
        options.push_back(
            oneOf("group", Tr::tr("Group"),
                  pickGroup(project, single ? Tr::tr("First group") : Tr::tr("All groups")),
                  &Chart::group));
    if (info.has(OfTrialType))
        options.push_back(oneOf("trialType", Tr::tr("Trial type"),
                                pickTrialType(project, Tr::tr("All types")), &Chart::trialType));
    (ofData ? addDataOptions : addRunOptions)(project, chart, options);
    return options;
}

bool hasSpan(const Chart& chart) {
    return !chart.frozen &&
           (infoOf(chart).data == ChartKindInfo::Data::Shown ||
            (infoOf(chart).has(ChartKindInfo::TrialsShown) && chart.trials == TrialChoice::Mean));
}

bool hasWindow(const Project& project, const Chart& chart) {
    const auto scene = infoOf(chart).data == ChartKindInfo::Data::Shown && !chart.frozen
                           ? sceneIn(project, chart)
                           : nullptr;
    return scene && scene->overTime &&
           (viewOf(chart, *scene) == DataView::Curve || viewOf(chart, *scene) == DataView::Bars);
}

} // namespace cuebook
