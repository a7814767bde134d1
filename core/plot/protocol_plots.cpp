// Charts of the protocol and parameters themselves, which need no results.

#include "core/plot/chart_source.h"
#include "core/protocol/counterbalancing.h"
#include "core/protocol/design/notation.h"
#include "core/protocol/design/prose.h"
#include "core/protocol/schedule/sessions.h"
#include "core/protocol/trial_timing.h"

#include <set>

namespace cuebook {
namespace {

/// More would be too thin to read.
constexpr int mostLanes = 24;

const Protocol& protocolShown(const Project& project, const Chart& chart) {
    const KeptRun* alone = chart.keptOnly ? find(project.keptRuns, chart.kept) : nullptr;
    return alone ? alone->frozen->protocol : project.protocol;
}

std::vector<const TrialType*> typesShown(const Protocol& protocol, const Chart& chart) {
    std::set<TrialTypeId> used;
    for (const Group& group : protocol.groups)
        for (const Cell& cell : group.cells)
            for (const Entry& entry : cell.entries)
                if (!chart.group || chart.group == group.id)
                    used.insert(entry.type);
    std::vector<const TrialType*> types;
    for (const TrialType& type : protocol.trialTypes)
        if ((chart.trialType ? chart.trialType == type.id : used.contains(type.id)) &&
            !type.events.empty())
            types.push_back(&type);
    return types;
}

QString noteFor(const Event& event) {
    QStringList parts;
    if (event.magnitude != Quantity::fixed(1))
        parts << describe(event.magnitude);
    if (event.probability < 1)
        parts << fill(Tr::tr("%1%"), roundedText(100 * event.probability));
    return parts.join(u", ");
}

QString cellSummary(const Protocol& protocol, const Cell& cell) {
    constexpr std::size_t mostEntries = 12;
    if (cell.entries.size() > mostEntries)
        return Tr::tr("%n trial(s)", nullptr, static_cast<int>(cell.trialCount()));
    QStringList parts;
    for (const Entry& entry : cell.entries) {
        const QString name = typeset(find(protocol.trialTypes, entry.type)->name);
        // A no-break space keeps a count with its type.
        parts << (entry.count == 1 ? name : QString::number(entry.count) + u'\u00A0' + name);
        if (entry.probe && !name.contains(u'?'))
            parts.back() = fill(Tr::tr("%1 (probe)"), parts.back());
    }
    QString text =
        parts.join(cell.order == Order::AsListed ? Tr::tr(", then ") : QStringLiteral(" / "));
    if (cell.sessions > 1 && !parts.isEmpty())
        text = fill(Tr::tr("%1 × (%2)"), cell.sessions, text);
    if (cell.restBefore && !parts.isEmpty())
        text = fill(Tr::tr("after %1: %2"), restText(*cell.restBefore), text);
    if (const Stimulus* context = find(protocol.stimuli, cell.context); context && !parts.isEmpty())
        text = fill(Tr::tr("%1 in %2"), text, shortName(*context));
    return parts.isEmpty() ? QStringLiteral("–") : text;
}

/// Each outcome as a pale bar, and over it what the discount leaves of it. An outcome on the next
/// step has no wait.
void addWeightedOutcomes(const Protocol& protocol, const TrialType& type, double gamma,
                         Plot& plot) {
    std::map<Step, double> outcomes;
    const TrialTiming timing(protocol, type);
    for (const TimedEvent& timed : timing.events()) {
        const Step first = stepOf(timed.onset.typical, protocol.dt);
        const Step steps = std::max<Step>(stepOf(timed.offset.typical, protocol.dt) - first, 1);
        for (Step k = std::max<Step>(first, 1);
             timed.stimulus->kind == StimulusKind::Outcome && k < first + steps; ++k)
            outcomes[k - 1] += timed.event->magnitude.typical() * timed.event->probability /
                               static_cast<double>(steps);
    }
    const Stimulus* outcome = protocol.firstOfKind(StimulusKind::Outcome);
    double sum = 0;
    for (const bool weighted : {false, true}) {
        Series bars{.name = weighted ? Tr::tr("Weight × outcome") : Tr::tr("Outcome"),
                    .keys = {weighted ? "weighted" : "outcome"},
                    .stroke = {.colour = outcome ? outcome->colour : okabe_ito::orange,
                               .tint = weighted ? 1.15 : 0.3,
                               .bar = true},
                    .barWidth = plot.x.high / 40};
        for (const auto& [wait, size] : outcomes) {
            bars.x.push_back(toSeconds(wait * protocol.dt));
            bars.y.push_back(weighted ? size * std::pow(gamma, static_cast<double>(wait)) : size);
            sum += weighted ? bars.y.back() : 0;
        }
        plot.legend.push_back({bars.keys[0], bars.name, bars.stroke});
        plot.series.push_back(std::move(bars));
    }
    if (plot.traits[1].size() == 1)
        plot.legend[0].label = Tr::tr("Weight");
    plot.context =
        fill(Tr::tr("The solid bars add up to %1"), roundedText(std::round(sum * 100) / 100));
    plot.y.title = {};
    fitToSeries(plot);
}

} // namespace

void buildProtocolDiagram(const Project& project, const ResultSet&, const Chart& chart,
                          Plot& plot) {
    const Protocol& protocol = protocolShown(project, chart);
    const std::vector<const TrialType*> types = typesShown(protocol, chart);
    QStringList& lanes = plot.y.categories;
    Extent times;
    times.include(0);
    for (const TrialType* type : types) {
        const TrialTiming timing(protocol, *type);
        std::map<const Stimulus*, int> laneOf;
        for (const TimedEvent& timed : timing.events())
            laneOf[timed.stimulus] = -1;
        if (!lanes.isEmpty() && lanes.size() + std::ssize(laneOf) > mostLanes) {
            plot.context = fill(Tr::tr("The first %1 of %2 trial types"), plot.firstLanes.size(),
                                types.size());
            break;
        }
        plot.firstLanes.push_back(static_cast<int>(lanes.size()));
        // In the order that they come, with outcomes below the cues that predict them.
        std::vector<TimedEvent> events = timing.events();
        std::ranges::stable_sort(events, {}, [](const TimedEvent& timed) {
            return std::pair(timed.stimulus->kind == StimulusKind::Outcome, timed.onset.typical);
        });
        for (const TimedEvent& timed : events) {
            if (laneOf[timed.stimulus] >= 0)
                continue;
            const bool first = lanes.size() == plot.firstLanes.back() && types.size() > 1;
            const QString name = shortName(*timed.stimulus);
            laneOf[timed.stimulus] = static_cast<int>(lanes.size());
            lanes << (first ? fill(Tr::tr("%1:  %2"), typeset(type->name), name) : name);
        }
        for (const TimedEvent& timed : timing.events())
            plot.pulses.push_back({laneOf[timed.stimulus], toSeconds(timed.onset.typical),
                                   toSeconds(timed.offset.typical), toSeconds(timed.onset.least),
                                   toSeconds(timed.offset.most), timed.stimulus->colour,
                                   timed.event->probability < 1, noteFor(*timed.event)});
        times.include(toSeconds(timing.length()));
    }
    if (types.size() == 1)
        plot.context = typeset(types[0]->name);
    if (types.empty())
        plot.message = Tr::tr("There are no events to draw.");
    plot.x.title = Tr::tr("Time from trial start (s)");
    fitAxis(plot.x, times, 0);
    plot.y.low = -0.5;
    plot.y.high = static_cast<double>(std::max<qsizetype>(lanes.size(), 1)) - 0.5;
    plot.y.reversed = true;
}

void buildDesignTable(const Project& project, const ResultSet&, const Chart& chart, Plot& plot) {
    const Protocol& protocol = protocolShown(project, chart);
    plot.table.push_back({Tr::tr("Group")});
    for (int phase = 0; phase < std::ssize(protocol.phases); ++phase)
        plot.table.back() << protocol.phaseTitle(phase);
    for (int index = 0; index < std::ssize(protocol.groups); ++index) {
        const Group& group = protocol.groups[index];
        if (chart.group && chart.group != group.id)
            continue;
        plot.table.push_back({protocol.groupName(index)});
        for (const Cell& cell : group.cells)
            plot.table.back() << cellSummary(protocol, cell);
    }
    if (protocol.groups.size() == 1 && protocol.groups[0].name.isEmpty() &&
        !protocol.phases.empty())
        for (QStringList& row : plot.table)
            row.removeFirst();
    QStringList notes;
    for (const Counterbalancing& set : protocol.counterbalancing)
        notes << fill(Tr::tr("Across each group's subjects, %1."),
                      describeCounterbalancing(protocol, set));
    plot.message = notes.join(u' ');
}

void buildDiscountWeights(const Project& project, const ResultSet&, const Chart& chart,
                          Plot& plot) {
    const Protocol& protocol = project.protocol;
    Micros length = protocol.usualLength;
    for (const TrialType* type : typesShown(protocol, chart))
        length = std::max(length, protocol.lengthOf(*type));
    const Step steps = std::max<Step>(stepOf(length, protocol.dt), 1);
    SeriesSet set;
    for (const Model& model : project.models) {
        const std::optional<double> gamma = discountOf(model);
        if (!chart.shows(model) || !gamma)
            continue;
        Series& series = set.get({}, {keyOf(model.id), modelName(project, model)});
        for (Step k = 0; k <= steps; k += 1 + steps / 2000) {
            series.x.push_back(toSeconds(k * protocol.dt));
            series.y.push_back(std::pow(*gamma, static_cast<double>(k)));
        }
    }
    set.addTo(plot);
    if (plot.series.empty())
        plot.message = Tr::tr("No model here has a discount.");
    plot.x = {.title = Tr::tr("Wait (s)"), .high = toSeconds(steps * protocol.dt)};
    plot.y = {.title = Tr::tr("Weight"), .low = -0.05, .high = 1.05};
    const auto model = std::ranges::find_if(
        project.models, [&](const Model& each) { return chart.shows(each) && discountOf(each); });
    if (const auto types = typesShown(protocol, chart);
        chart.withReturn && model != project.models.end() && !types.empty())
        addWeightedOutcomes(protocol, *types[0], *discountOf(*model), plot);
}

} // namespace cuebook
