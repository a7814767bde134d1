#include "ui/charts/chart_options.h"

#include "core/plot/chart_kinds.h"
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

/// The window's panes offer only what is drawn from the models.
ChartOption kindOption(bool inFigure) {
    using Source = ChartKindInfo::Source;
    QStringList labels;
    std::vector<ChartKind> kinds;
    for (const ChartKindInfo& info : allChartKinds()) {
        if (inFigure || info.source == Source::Runs || info.source == Source::Parameters) {
            labels << info.name;
            kinds.push_back(info.kind);
        }
    }
    ChartOption option = oneOf("kind", Tr::tr("Chart"), labels, kinds, &Chart::kind);
    option.choose = [kinds](Chart& shown, int i) {
        shown.kind = kinds[i];
        shown.output.clear();
        shown.summary.reset();
    };
    return option;
}

ChartOption trialsOption() {
    return oneOf("trials", Tr::tr("Trials"),
                 {Tr::tr("Automatic"), Tr::tr("With earlier trials"), Tr::tr("This trial only"),
                  Tr::tr("Each trial type")},
                 std::vector{TrialChoice::Automatic, TrialChoice::History, TrialChoice::One,
                             TrialChoice::EachType},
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

ChartOption outputOption(const Chart& chart, const std::vector<NamedMeasure>& outputs) {
    QStringList labels{infoOf(chart.kind).name};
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

} // namespace

std::vector<ChartOption> chartOptions(const Project& project, const Chart& chart, bool inFigure) {
    using enum ChartKindInfo::Setting;
    const ChartKindInfo& info = infoOf(chart);
    const bool single = showsOneLayer(chart);
    if (chart.frozen || chart.isOfFit())
        return {};
    std::vector<ChartOption> options{kindOption(inFigure)};
    if (info.has(Variations))
        options.insert(options.end(), {variationOption(project, 0), variationOption(project, 1)});
    if (info.has(OfModel))
        options.push_back(
            oneOf("model", Tr::tr("Model"),
                  pickModel(project, single ? Tr::tr("First model") : Tr::tr("All models"),
                            info.isOfMaze()),
                  &Chart::model));
    if (const auto outputs = outputsFor(chart, project.models); !outputs.empty())
        options.push_back(outputOption(chart, outputs));
    if (!project.data.empty() && info.data != ChartKindInfo::Data::None)
        options.push_back(oneOf("data", Tr::tr("Data"),
                                pickData(project, info.data == ChartKindInfo::Data::Shown
                                                      ? Tr::tr("First data set")
                                                      : Tr::tr("None")),
                                &Chart::data));
    if (info.has(EpisodeMeasure))
        options.push_back(episodeOption());
    if (inFigure && info.needsRuns() && !project.keptRuns.empty()) {
        options.push_back(
            oneOf("kept", Tr::tr("Kept run"), pickKeptRun(project, Tr::tr("None")), &Chart::kept));
        if (chart.kept)
            options.push_back(onOrOff("keptOnly", Tr::tr("The kept run alone"), &Chart::keptOnly));
    }
    if (inFigure && info.has(OfGroup))
        options.push_back(
            oneOf("group", Tr::tr("Group"),
                  pickGroup(project, single ? Tr::tr("First group") : Tr::tr("All groups")),
                  &Chart::group));
    if (info.has(TrialsShown))
        options.push_back(trialsOption());
    if (info.has(OfTrialType))
        options.push_back(oneOf("trialType", Tr::tr("Trial type"),
                                pickTrialType(project, Tr::tr("All types")), &Chart::trialType));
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
    if (info.needsRuns() && !single && !info.has(Variations) &&
        info.data != ChartKindInfo::Data::Shown && !project.protocol.counterbalancing.empty())
        options.push_back(roleOption(project.protocol));
    if (info.has(Summary))
        options.push_back(summaryOption());
    if (info.has(SplitByDelivery))
        options.push_back(
            onOrOff("split", Tr::tr("Split delivered and omitted"), &Chart::splitByDelivery));
    if (info.has(TrueReturn))
        options.push_back(
            onOrOff("return", Tr::tr("Show what was really to come"), &Chart::withReturn));
    return options;
}

} // namespace cuebook
