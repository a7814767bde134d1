// Charts whose x axis is the time within a trial: traces and heat maps.

#include "core/plot/chart_source.h"
#include "core/plot/stimulus_shades.h"
#include "core/protocol/design/notation.h"
#include "core/protocol/schedule/plan.h"

#include <set>

namespace cuebook {
namespace {

struct StepMeasure {
    QString key;
    QString title;

    bool isLikeError() const { return key.endsWith(u"error") || key == u"dopamine"; }
};

StepMeasure stepMeasureOf(const ChartSource& source) {
    if (const auto own = source.output())
        return {own->key, own->label};
    if (const QString& column = infoOf(source.chart).column; column != u"error")
        return {column, findMeasure(Output::Step, column)->label()};
    if (std::ranges::any_of(source.layers, [](const Layer& layer) {
            const Rule* rule = findRule(layer.owner->inputs.model.rule);
            return rule && rule->traits.signalsCauses;
        }))
        return {"error", Tr::tr("Teaching signal")};
    const bool realTime = std::ranges::all_of(source.layers, &Layer::realTime);
    return {"error", realTime ? Tr::tr("TD error") : Tr::tr("Prediction error")};
}

TrialChoice trialChoiceOf(const ChartSource& source) {
    if (source.chart.trials != TrialChoice::Automatic)
        return source.chart.trials;
    if (source.chart.trialType)
        return TrialChoice::History;
    const Layer& layer = source.layers[0];
    const TrialRows rows = layer.rows();
    const int phase = rows[rows.rowAt(source.chart.trial)].phase;
    std::set<TrialTypeId> types;
    for (const Entry& entry : layer.protocol->groups[layer.groupIndex].cells[phase].entries)
        types.insert(entry.type);
    constexpr std::size_t mostTypes = 12;
    return types.size() > 1 && types.size() <= mostTypes ? TrialChoice::EachType
                                                         : TrialChoice::History;
}

/// The row of the chart's trial or, if the chart is of one type, that type's nearest to it.
std::optional<std::size_t> chosenRow(const ChartSource& source, const Layer& layer) {
    const TrialRows rows = layer.rows();
    const std::size_t chosen = rows.rowAt(source.chart.trial);
    for (std::size_t i = chosen + 1; i-- > 0;)
        if (source.shows(layer, rows[i]))
            return i;
    for (std::size_t i = chosen; i < rows.size(); ++i)
        if (source.shows(layer, rows[i]))
            return i;
    return std::nullopt;
}

/// A row of each type and delivery. Where trials are averaged, any of them holds the mean.
std::vector<std::size_t> averagedRows(const TrialRows& rows) {
    std::map<std::pair<int, bool>, std::size_t> longest;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        std::size_t& kept =
            longest.try_emplace({rows[i].label, !rows[i].delivered.value_or(true)}, i)
                .first->second;
        kept = rows[i].steps > rows[kept].steps ? i : kept;
    }
    std::vector<std::size_t> found(longest.size());
    std::ranges::transform(longest, found.begin(), [](const auto& each) { return each.second; });
    return found;
}

/// The latest row of each type and delivery in the chosen row's phase, up to that row.
std::vector<std::size_t> latestRows(const TrialRows& rows, std::size_t chosen, bool eachType) {
    const TrialRow last = rows[chosen];
    std::map<std::pair<int, bool>, std::size_t> latest;
    for (std::size_t i = chosen + 1; i-- > 0 && rows[i].phase == last.phase;) {
        const TrialRow row = rows[i];
        if (eachType || row.label == last.label)
            latest.emplace(std::pair(row.label, !row.delivered.value_or(true)), i);
        if (!eachType && latest.size() == (last.delivered ? 2U : 1U))
            break;
    }
    std::vector<std::size_t> found;
    found.reserve(latest.size());
    for (const auto& [key, row] : latest)
        found.push_back(row);
    return found;
}

/// The trials to show with the chosen one, in order.
struct History {
    std::vector<std::size_t> rows;
    bool endsInChange =
        false; ///< The last is of another type than the one before, as an omission is.
};

/// Earlier trials with the chosen one's cues: learning slows, so they crowd at the start. With
/// `lookAhead`, the last trial before a change of phase also brings the first one after it.
History historyOf(const Protocol& protocol, const TrialRows& rows, std::size_t chosen,
                  bool lookAhead) {
    const auto cues = cuesOf(protocol, protocol.trialTypes[rows[chosen].trialType]);
    std::vector<bool> alike;
    alike.reserve(protocol.trialTypes.size());
    for (const TrialType& type : protocol.trialTypes)
        alike.push_back(cuesOf(protocol, type) == cues);
    const auto differs = [&](std::size_t i) { return rows[i].label != rows[chosen].label; };
    std::vector<std::size_t> earlier;
    for (std::size_t i = 0; i < chosen; ++i)
        if (alike[rows[i].trialType])
            earlier.push_back(i);
    std::set<std::size_t> picked{chosen};
    for (const double share : {0.03, 0.12, 0.33})
        if (!earlier.empty())
            picked.insert(
                earlier[static_cast<std::size_t>(share * static_cast<double>(earlier.size()))]);
    const std::size_t next = chosen + 1;
    const bool justChanged = !earlier.empty() && differs(earlier.back());
    const bool aboutToChange = lookAhead && next < rows.size() &&
                               rows[next].phase != rows[chosen].phase &&
                               alike[rows[next].trialType] && differs(next);
    if (justChanged || aboutToChange)
        picked.insert(justChanged ? earlier.back() : next);
    return {{picked.begin(), picked.end()}, justChanged || aboutToChange};
}

void fillTrace(Series& series, const Layer& layer, const TrialRow& row, const std::string& column) {
    const Micros dt = layer.protocol->dt;
    const auto part = [&](const std::string& name) {
        const auto all = layer.results->steps[name];
        const auto own = all.empty() ? all : all.subspan(row.firstStep, row.steps);
        return std::vector<double>(own.begin(), own.end());
    };
    series.y = part(column);
    series.error = part(column + "_sem");
    series.held = toSeconds(dt);
    series.sampled = column == "dopamine";
    series.x.resize(series.y.size());
    for (Step k = 0; k < std::ssize(series.x); ++k)
        series.x[k] = toSeconds((k - row.origin) * dt);
}

History historyFor(const ChartSource& source, const Layer& layer, const StepMeasure& measure) {
    const TrialRows rows = layer.rows();
    History history =
        historyOf(*layer.protocol, rows, chosenRow(source, layer).value(), measure.isLikeError());
    if (std::erase_if(history.rows,
                      [&](std::size_t row) { return !source.shows(layer, rows[row]); }) > 0)
        history.endsInChange = false;
    return history;
}

/// Returns the trial types whose stimuli to shade. An omission is read against the outcome that
/// the trials before it had, so theirs count too.
std::set<int> addHistory(const ChartSource& source, const StepMeasure& measure, Plot& plot) {
    const Layer& layer = source.layers[0];
    const std::string column = layer.membersOf(&GroupResults::steps, measure.key)[0].column;
    const TrialRows rows = layer.rows();
    const History history = historyFor(source, layer, measure);
    const std::vector<std::size_t>& shown = history.rows;
    const std::size_t graded = shown.size() - (history.endsInChange ? 1 : 0);
    for (std::size_t i = 0; i < shown.size(); ++i) {
        const TrialRow row = rows[shown[i]];
        const QString type = ChartSource::traitOf(layer, row).label;
        Series series{
            .name = fill(Tr::tr("Trial %1, %2"), row.position, type),
            .keys = {i >= graded ? QStringLiteral("change") : fill("history %1", graded - 1 - i)}};
        if (i >= graded)
            series.stroke = {.tint = 1.6, .dash = Dash::Dotted};
        else if (graded > 1)
            series.stroke.tint =
                0.28 + 0.72 * static_cast<double>(i) / static_cast<double>(graded - 1);
        series.colourKey = ChartSource::traitOf(layer, row).key;
        fillTrace(series, layer, row, column);
        // A type is named once, after the last of its trials.
        QString label =
            i == 0 ? fill(Tr::tr("Trial %1"), row.position) : QString::number(row.position);
        if (i + 1 == shown.size() || rows[shown[i + 1]].label != row.label)
            label = fill(Tr::tr("%1 (%2)"), label, type);
        plot.legend.push_back({series.keys[0], label, series.stroke});
        plot.series.push_back(std::move(series));
    }
    return {rows[shown[graded - 1]].trialType, rows[shown.back()].trialType};
}

/// The rows to show of one of several layers. A history has room only for its end.
std::vector<std::size_t> comparedRows(const ChartSource& source, const Layer& layer,
                                      const StepMeasure& measure, TrialChoice choice) {
    const TrialRows rows = layer.rows();
    const std::optional<std::size_t> chosen = chosenRow(source, layer);
    if (!chosen)
        return {};
    if (choice == TrialChoice::Mean)
        return averagedRows(rows);
    if (choice == TrialChoice::History && !rows[*chosen].delivered)
        if (const History history = historyFor(source, layer, measure); history.endsInChange)
            return {history.rows.end() - 2, history.rows.end()};
    return latestRows(rows, *chosen, choice == TrialChoice::EachType);
}

/// Returns the trial types that it shows.
std::set<int> addComparison(const ChartSource& source, const StepMeasure& measure, Plot& plot) {
    const TrialChoice choice = trialChoiceOf(source);
    SeriesSet set;
    std::set<int> types;
    for (const Layer& layer : source.layers) {
        const TrialRows rows = layer.rows();
        const auto members = layer.membersOf(&GroupResults::steps, measure.key);
        const std::vector<std::size_t> shown = comparedRows(source, layer, measure, choice);
        for (const std::size_t index : shown) {
            const TrialRow row = rows[index];
            Trait type = ChartSource::traitOf(layer, row);
            if (choice == TrialChoice::One ||
                (choice == TrialChoice::History && row.label == rows[shown[0]].label))
                type = {"chosen", type.label, type.key};
            for (const auto& [column, member] : members) {
                Series trace;
                fillTrace(trace, layer, row, column);
                if (!source.shows(layer, row) ||
                    std::ranges::all_of(trace.y, [](double y) { return std::isnan(y); }))
                    continue;
                set.get(member + layer.group + type + ChartSource::deliveryOf(row), layer.model) =
                    std::move(trace);
                if (layer.protocol == &source.protocol())
                    types.insert(row.trialType);
            }
        }
    }
    set.addTo(plot);
    if (choice == TrialChoice::Mean)
        plot.context = (Trait{{}, plot.context} +
                        Trait{{}, fill(Tr::tr("mean of %1"), spanName(source.chart.span))})
                           .label;
    return types;
}

} // namespace

void buildTraces(const ChartSource& source, Plot& plot) {
    const StepMeasure measure = stepMeasureOf(source);
    const Layer& first = source.layers[0];
    const std::optional<std::size_t> row = chosenRow(source, first);
    const TrialRow chosen = first.rows()[row.value_or(0)];
    const Micros dt = source.protocol().dt;
    const bool asHistory = trialChoiceOf(source) == TrialChoice::History &&
                           source.layers.size() == 1 && row && !chosen.delivered &&
                           first.membersOf(&GroupResults::steps, measure.key).size() == 1;
    const std::set<int> types = (asHistory ? addHistory : addComparison)(source, measure, plot);
    if (infoOf(source.chart).has(ChartKindInfo::TrueReturn) && source.chart.withReturn) {
        Series truth{Tr::tr("True return"), {"return"}, {.colour = 0x222222, .dash = Dash::Dashed}};
        fillTrace(truth, first, chosen, "return");
        plot.legend.push_back({"return", truth.name, truth.stroke});
        plot.series.push_back(std::move(truth));
    }
    const StimulusShades behind = stimulusShades(source.protocol(), types, source.chart.alignOn,
                                                 toSeconds(chosen.origin * dt));
    plot.shades = behind.shades;
    plot.timeOrigin = behind.origin;
    for (const int type : types)
        plot.about << keyOf(source.protocol().trialTypes[type].id);

    Extent times;
    for (const Series& series : plot.series) {
        if (!series.x.empty()) {
            times.include(series.x.front());
            times.include(series.x.back() + toSeconds(dt));
        }
    }
    Extent values = valueExtent(plot.series, false);
    values.include(0);
    if (source.steadyRange)
        for (const Layer& layer : source.layers)
            for (const Layer::Member& member : layer.membersOf(&GroupResults::steps, measure.key))
                values.include(layer.results->steps[member.column]);
    plot.title = measure.title;
    plot.x.title = timeTitle(source.protocol(), source.chart);
    plot.y.title = measure.title;
    fitAxis(plot.x, times, 0);
    fitAxis(plot.y, values, 0.05);
}

void buildHeatMap(const ChartSource& source, Plot& plot) {
    const StepMeasure measure = stepMeasureOf(source);
    const Layer& layer = source.layers[0];
    const Protocol& protocol = source.protocol();
    const TrialType* only = find(protocol.trialTypes, source.chart.trialType);
    HeatMap map{
        .owner = layer.owner, .dt = toSeconds(protocol.dt), .diverging = measure.isLikeError()};
    const Table& steps = layer.results->steps;
    auto cells = steps[columnFor(steps, measure.key.toStdString())];
    // One map has room for one member.
    if (const auto members = layer.membersOf(&GroupResults::steps, measure.key);
        cells.empty() && !members.empty()) {
        cells = steps[members[0].column];
        plot.context = (Trait{{}, plot.context} + members[0].trait).label;
    }
    if (cells.empty())
        return;
    const TrialRows rows = layer.rows();
    Extent times;
    Extent values;
    values.include(0);
    if (!source.chart.trialType)
        values.include(cells);
    map.rows.reserve(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const TrialRow row = rows[i];
        if (source.chart.trialType && &protocol.trialTypes[row.trialType] != only)
            continue;
        map.rows.push_back({cells.subspan(row.firstStep, row.steps), row.origin});
        if (source.chart.trialType)
            values.include(map.rows.back().cells);
        times.include(toSeconds(-row.origin * protocol.dt));
        times.include(toSeconds((static_cast<Step>(row.steps) - row.origin) * protocol.dt));
    }
    if (map.rows.empty())
        return;
    map.colours.title = measure.title;
    plot.title = fill(Tr::tr("%1 by trial"), measure.title);
    plot.x.title = timeTitle(protocol, source.chart);
    fitAxis(plot.x, times, 0);
    setTrialMap(plot, std::move(map), values,
                only ? fill(Tr::tr("%1 trial"), typeset(only->name)) : Tr::tr("Trial"));
}

void setTrialMap(Plot& plot, HeatMap map, Extent values, const QString& rowTitle) {
    // Out to two digits, so that a value of 0.9999 gives a bar that ends at a labelled 1.
    const double grain = std::pow(10.0, std::floor(std::log10(std::max(values.size(), 1e-12))) - 1);
    values = {std::floor(values.low / grain + 0.01) * grain,
              std::ceil(values.high / grain - 0.01) * grain};
    if (map.diverging) {
        const double largest = std::max(-values.low, values.high);
        values = largest < 1e-12 ? Extent{-1, 1} : Extent{-largest, largest};
    }
    fitAxis(map.colours, values, 0);
    plot.y = {.title = rowTitle,
              .low = 0.5,
              .high = static_cast<double>(map.rows.size()) + 0.5,
              .whole = true,
              .reversed = true};
    plot.heatMap = std::move(map);
}

} // namespace cuebook
