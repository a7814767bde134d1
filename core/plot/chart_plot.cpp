#include "core/plot/chart_plot.h"

#include "core/plot/chart_source.h"
#include "core/plot/data_marks.h"
#include "core/plot/data_plots.h"
#include "core/plot/dressing.h"
#include "core/project/kept_runs.h"
#include "core/project/runs.h"
#include "core/protocol/counterbalancing.h"
#include "core/protocol/design/notation.h"
#include "core/simulation/disagreement.h"

namespace cuebook {
namespace {

/// The groups that the chart shows and that have trials.
std::vector<int> groupsOf(const Protocol& protocol, const Chart& chart) {
    std::vector<int> groups;
    for (int i = 0; i < std::ssize(protocol.groups); ++i)
        if ((!chart.group || chart.group == protocol.groups[i].id) &&
            protocol.groups[i].trialCount() > 0 && (groups.empty() || !showsOneLayer(chart)))
            groups.push_back(i);
    return groups;
}

/// A kept run shows what it kept, and its other views as they were computed again.
SharedResults resultsOfModel(const ResultSet& results, const KeptRun* kept, ModelId model,
                             Recording recording, QStringList& notices) {
    if (!kept)
        return results.find(model, recording);
    SharedResults frozen = kept->frozen->results.find(model, {});
    if (frozen && recording == Recording())
        return frozen;
    recording.kept = kept->id;
    const SharedResults again = results.find(model, {.kept = kept->id});
    if (!frozen)
        notices << fill(
            Tr::tr("The numbers kept with %1 were damaged, so these are computed again."),
            kept->name);
    else if (again && !disagreement(*frozen, *again).isEmpty())
        notices << fill(Tr::tr("This version's rule gives other numbers than were kept in %1. This "
                               "view uses the new ones."),
                        kept->name);
    return results.find(model, recording);
}

Trait traitOfPart(const Protocol& protocol, const Part& part, StimulusId role) {
    Trait group{keyOf(protocol.groups[part.group].id), protocol.groupTitle(part.group)};
    if (part.stimulus < 0)
        return group;
    return (protocol.groups.size() > 1 ? group : Trait()) +
           Trait{fill("physical %1", part.stimulus),
                 fill(Tr::tr("%1 as %2"),
                      counterbalancingOf(protocol, role)->stimuli[part.stimulus],
                      protocol.stimulus(role).symbol)};
}

/// Adds a layer for each model and group of `from`, which is the project or a kept run in it.
/// Models that have no results are named in `notices`.
void addLayers(std::vector<Layer>& layers, const Project& from, const Protocol& protocol,
               const KeptRun* kept, const ResultSet& results, const Chart& chart,
               QStringList& notices) {
    for (const Model& model : from.models) {
        const Rule* rule = findRule(model.rule);
        if (!chart.shows(model) || (showsOneLayer(chart) && !layers.empty()) ||
            groupsOf(protocol, chart).empty())
            continue;
        const SharedResults own =
            resultsOfModel(results, kept, model.id, recordingFor(chart, protocol, model), notices);
        if (!own || !own->failure.isEmpty()) {
            const QString fault = own ? own->failure
                                  : rule && infoOf(chart).has(ChartKindInfo::Variations)
                                      ? sweepFault(from, model, recordingFor(chart, protocol))
                                      : QString();
            notices << fill(Tr::tr("%1: %2"), modelName(from, model),
                            fault.isEmpty() ? Tr::tr("no result.") : fault);
            continue;
        }
        const std::vector<int> groups = groupsOf(protocol, chart);
        const std::vector<Part> parts = own->parts();
        for (std::size_t i = 0; i < parts.size(); ++i)
            if (std::ranges::count(groups, parts[i].group) > 0 && own->groups[i].trials.rows() > 0)
                layers.push_back({own,
                                  &own->groups[i],
                                  {keyOf(model.id), modelName(from, model)},
                                  traitOfPart(protocol, parts[i], chart.splitByRole),
                                  rule && rule->isRealTime(),
                                  &protocol,
                                  parts[i].group,
                                  parts[i].subject > 0
                                      ? protocol.subjectName(parts[i].group, parts[i].subject - 1)
                                      : QString()});
    }
}

/// What all the layers share is said once, in the plot's context, if it needs saying at all.
void labelLayers(std::vector<Layer>& layers, const Project& project, const Chart& chart,
                 Plot& plot) {
    const Protocol& protocol = *layers[0].protocol;
    QStringList context;
    const auto share = [&](Trait Layer::*trait, bool worthSaying) {
        const Trait first = layers[0].*trait;
        if (std::ranges::any_of(
                layers, [&](const Layer& layer) { return (layer.*trait).key != first.key; }))
            return;
        if (worthSaying)
            context << first.label;
        for (Layer& layer : layers)
            layer.*trait = {trait == &Layer::model ? first.key : QString(), {}};
    };
    share(&Layer::group, protocol.groups.size() > 1 || !protocol.groups[0].name.isEmpty());
    share(&Layer::model,
          project.models.size() > 1 &&
              (chart.model || std::ranges::count(project.models, true, &Model::enabled) > 1));
    if (const int subject = recordingFor(chart, protocol).subject; subject > 0)
        context << fill(Tr::tr("subject %1"),
                        layers.front().groupIndex == layers.back().groupIndex
                            ? protocol.subjectName(layers[0].groupIndex, subject - 1)
                            : asText(subject));
    if (const TrialType* type = find(protocol.trialTypes, chart.trialType);
        type && infoOf(chart).has(ChartKindInfo::OfTrialType) && !infoOf(chart).isHeatMap() &&
        !isSweepMap(chart))
        context << typeset(type->name);
    if (const KeptRun* kept = find(project.keptRuns, chart.kept)) {
        const bool compared = layers.front().protocol != layers.back().protocol;
        for (Layer& layer : layers)
            if (compared)
                layer.model =
                    layer.model + (layer.protocol == &project.protocol ? Trait{{}, Tr::tr("now")}
                                                                       : Trait{"kept", kept->name});
        if (!compared && &protocol != &project.protocol && !chart.pinned)
            context << kept->name;
    }
    plot.context = context.join(u", ");
}

std::vector<Layer> layersOf(const Project& project, const ResultSet& results, const Chart& chart,
                            Plot& plot) {
    const KeptRun* kept = find(project.keptRuns, chart.kept);
    std::vector<Layer> layers;
    QStringList notices;
    if (!chart.kept || !chart.keptOnly)
        addLayers(layers, project, project.protocol, nullptr, results, chart, notices);
    if (kept)
        addLayers(layers, asProject(*kept->frozen), kept->frozen->protocol, kept, results, chart,
                  notices);
    else if (chart.kept)
        notices << Tr::tr("This chart's kept run was deleted.");
    notices.removeDuplicates();
    plot.message = notices.join(u' ');
    if (!layers.empty())
        labelLayers(layers, project, chart, plot);
    else if (notices.isEmpty() && groupsOf(project.protocol, chart).empty())
        plot.message = chart.group && !find(project.protocol.groups, chart.group)
                           ? Tr::tr("This chart's group was deleted.")
                           : Tr::tr("No trials yet. Type some into the design, such as 20A+.");
    else if (notices.isEmpty() &&
             chart.subject > project.protocol.subjectsIn(groupsOf(project.protocol, chart)[0]))
        plot.message = Tr::tr("This group has no such subject.");
    else if (notices.isEmpty())
        plot.message = chart.model && !find(project.models, chart.model)
                           ? Tr::tr("This chart's model was deleted.")
                           : Tr::tr("Add a model, or switch one on, to see what it learns.");
    return layers;
}

/// An axis that fitted itself to what is left of a learned error would draw that as a spike.
void hideRoundingError(const ChartSource& source, Plot& plot) {
    if (source.output() || source.chart.data ||
        infoOf(source.chart).data == ChartKindInfo::Data::Shown)
        return; // Those have scales of their own.
    const double largest = outcomeRange(source.protocol()).largest;
    const double least = 1e-3 * (largest > 0 ? std::min(largest, 1.0) : 1);
    Axis& axis = plot.heatMap ? plot.heatMap->colours : plot.y;
    if (plot.hasAxes() && std::max(-axis.low, axis.high) < least)
        fitAxis(axis, {-least, least}, 0);
}

void build(const Project& project, const ResultSet& results, const Chart& chart, bool steadyRange,
           Plot& plot) {
    const ChartKindInfo& info = infoOf(chart);
    if (chart.frozen)
        return drawMarks(*chart.frozen, plot);
    if (const auto* fromProject = std::get_if<ChartKindInfo::FromProject>(&info.build))
        return (*fromProject)(project, results, chart, plot);
    if (chart.isOfFit())
        return buildDataPlot(project, chart, plot);
    if (info.has(ChartKindInfo::Variations) && (chart.varied.empty() || chart.varied.size() > 2))
        throw InputError(Tr::tr("A chart can show a sweep of one or two things."));
    ChartSource source{project, chart, layersOf(project, results, chart, plot), steadyRange};
    if (source.layers.empty())
        return;
    for (const Layer& layer : source.layers)
        plot.about << keyOf(layer.owner->inputs.model.id)
                   << keyOf(layer.protocol->groups[layer.groupIndex].id);
    overlayData(source, plot);
    std::get<ChartKindInfo::FromRuns>(info.build)(source, plot);
    styleData(source, plot);
    hideRoundingError(source, plot);
    plot.about.removeDuplicates();
    if (!plot.hasAxes() && !plot.graph && plot.message.isEmpty())
        plot.message = Tr::tr("These trials have nothing for this chart to show.");
}

} // namespace

std::vector<Layer::Member> Layer::membersOf(Table GroupResults::*table,
                                            const QString& measure) const {
    const Table& own = results->*table;
    std::vector<Member> all;
    std::vector<Member> changing;
    for (const std::string& column : own.columnsOf(columnFor(own, measure.toStdString()))) {
        const QString member = QString::fromStdString(column).section(u':', 1);
        all.push_back({column, {member, QString(member).replace(u'>', QStringLiteral(" → "))}});
        if (member.isEmpty() ||
            std::ranges::any_of(own[column], [](double x) { return std::abs(x) > 0; }))
            changing.push_back(all.back());
    }
    return changing.empty() ? all : changing;
}

std::optional<NamedMeasure> ChartSource::output() const {
    for (const Layer& layer : layers)
        for (const NamedMeasure& each : outputsFor(chart, {&layer.owner->inputs.model, 1}))
            if (each.key == chart.output)
                return each;
    return std::nullopt;
}

QString ChartSource::measure() const {
    if (const auto own = output(); own && own->key != u"compounds")
        return own->key;
    const ChartKindInfo& info = infoOf(chart);
    return info.has(ChartKindInfo::Measures) ? chart.measures.value(0) : info.column;
}

Trait ChartSource::traitOf(const Layer& layer, const TrialRow& row) {
    const TrialType& type = layer.protocol->trialTypes[row.trialType];
    const QString& label = layer.results->labels[row.label];
    return {keyOf(type.id) + (label.endsWith(u'?') ? "?" : ""), typeset(label)};
}

Trait ChartSource::deliveryOf(const TrialRow& row) {
    if (!row.delivered)
        return {};
    return *row.delivered ? Trait{"delivered", Tr::tr("delivered")}
                          : Trait{"omitted", Tr::tr("omitted")};
}

Plot plotOf(const Project& project, const ResultSet& results, const Chart& asked,
            bool steadyRange) {
    const Chart chart = withMeasure(project, asked);
    Plot plot{.title = infoOf(chart).name};
    try {
        build(project, results, chart, steadyRange, plot);
    } catch (const InputError& error) {
        plot = {.title = plot.title, .message = error.message()};
    }
    const Palette palette(project);
    dress(plot, palette, hueKindFor(std::array{&std::as_const(plot)}, palette));
    findCoveredStretches(plot);
    return plot;
}

} // namespace cuebook
