// A sweep as curves against its first variation, or as a heat map over its two.

#include "core/plot/chart_source.h"
#include "core/protocol/design/notation.h"

namespace cuebook {
namespace {

/// The rows of a sweep's table that belong to one trial type, point by point.
struct SweptType {
    Trait trait;
    std::vector<std::size_t> rows;
};

/// The chart's trial type, or else each of those in its phase.
std::map<int, SweptType> sweptTypes(const ChartSource& source, const Layer& layer) {
    const Table& table = layer.results->trials;
    const auto phases = table["phase"];
    const auto labels = table["label"];
    const auto types = table["trial_type"];
    const auto isChosen = [&](std::size_t row) {
        return !source.chart.trialType ||
               layer.protocol->trialTypes[static_cast<std::size_t>(types[row])].id ==
                   source.chart.trialType;
    };
    std::optional<int> phase;
    if (source.chart.trialType && !source.chart.phase) { // The last phase that has the type.
        for (std::size_t row = 0; row < table.rows(); ++row)
            if (isChosen(row))
                phase = std::max(phase.value_or(0), static_cast<int>(phases[row]));
    } else {
        phase = indexOf(layer.protocol->phases, source.testPhase());
    }
    std::map<int, SweptType> found;
    for (std::size_t row = 0; row < table.rows(); ++row) {
        if (phases[row] != phase || !isChosen(row))
            continue;
        SweptType& type = found[static_cast<int>(labels[row])];
        if (type.rows.empty())
            type.trait = ChartSource::traitOf(layer, {.label = static_cast<int>(labels[row]),
                                                      .trialType = static_cast<int>(types[row])});
        type.rows.push_back(row);
    }
    return found;
}

/// The point that has the i-th lowest value, of `count`.
int risingPoint(const Variation& variation, int i, int count) {
    return variation.to < variation.from ? count - 1 - i : i;
}

void markCurrent(const ChartSource& source, std::size_t axis, Plot& plot) {
    const double now =
        currentValue(source.chart.varied[axis], source.project.protocol, source.project.models);
    if (axis == 0 && now >= plot.x.low && now <= plot.x.high)
        plot.annotations.push_back({Annotation::Kind::VerticalLine, now, 0, Tr::tr("now")});
    else if (axis == 1 && now >= plot.y.low && now <= plot.y.high)
        plot.annotations.push_back({Annotation::Kind::HorizontalLine, 0, now, {}});
}

void buildSweepCurves(const ChartSource& source, Plot& plot) {
    const Variation& variation = source.chart.varied[0];
    const std::vector<NamedMeasure> measures = source.chosenMeasures();
    const bool severalTypes = std::ranges::any_of(
        source.layers, [&](const Layer& layer) { return sweptTypes(source, layer).size() > 1; });
    SeriesSet set;
    std::set<double> diverged;
    for (const Layer& layer : source.layers) {
        const auto failed = layer.results->trials["diverged"];
        for (const auto& [label, type] : sweptTypes(source, layer)) {
            for (const NamedMeasure& measure : measures) {
                const auto values = layer.results->trials[measure.key.toStdString()];
                Series& series =
                    set.get(layer.group + (severalTypes ? type.trait : Trait()) +
                                Trait{measure.key, measures.size() > 1 ? measure.label : QString()},
                            layer.model);
                for (int i = 0; !values.empty() && i < std::ssize(type.rows); ++i) {
                    const int point = risingPoint(variation, i, static_cast<int>(type.rows.size()));
                    series.x.push_back(variation.valueAt(point));
                    series.y.push_back(values[type.rows[point]]);
                    if (failed[type.rows[point]] != 0)
                        diverged.insert(series.x.back());
                }
            }
        }
    }
    set.addTo(plot);
    fitValues(plot, measures);
    for (const auto& [label, type] : sweptTypes(source, source.layers[0]))
        plot.about << type.trait.key;
    fitAxis(plot.x,
            {std::min(variation.from, variation.to), std::max(variation.from, variation.to)}, 0.01);
    // Each run of diverged points is one band.
    const double half = variation.count > 1
                            ? std::abs(variation.to - variation.from) / (variation.count - 1) / 2
                            : 0;
    for (const double x : diverged) {
        if (plot.shades.empty() || x - plot.shades.back().to > 1.5 * half)
            plot.shades.push_back({x - half, x, Tr::tr("diverged"), okabe_ito::vermilion, true});
        plot.shades.back().to = x + half;
    }
    markCurrent(source, 0, plot);
}

void buildSweepMap(const ChartSource& source, Plot& plot) {
    const Layer& layer = source.layers[0];
    const std::vector<NamedMeasure> measures = source.chosenMeasures();
    const auto types = sweptTypes(source, layer);
    const auto values = measures.empty() ? std::span<const double>()
                                         : layer.results->trials[measures[0].key.toStdString()];
    if (types.empty() || values.empty())
        return;
    const SweptType& type = types.rbegin()->second;
    const Variation& across = source.chart.varied[0];
    const Variation& up = source.chart.varied[1];
    if (std::ssize(type.rows) != std::int64_t{across.count} * up.count)
        return;
    const auto cellsOf = [](const Variation& variation) {
        const double size = variation.count > 1 && variation.from != variation.to
                                ? std::abs(variation.to - variation.from) / (variation.count - 1)
                                : 1;
        return HeatMap::Cells{std::min(variation.from, variation.to), size};
    };
    const auto cells = std::make_shared<std::vector<double>>();
    for (int y = 0; y < up.count; ++y)
        for (int x = 0; x < across.count; ++x)
            cells->push_back(values[type.rows[risingPoint(across, x, across.count) * up.count +
                                              risingPoint(up, y, up.count)]]);
    HeatMap map{.owner = cells, .sweep = std::pair(cellsOf(across), cellsOf(up))};
    for (int y = 0; y < up.count; ++y)
        map.rows.push_back({std::span(*cells).subspan(y * across.count, across.count)});
    Extent range;
    range.include(*cells);
    fitAxis(map.colours, range, 0);
    map.colours.title = measures[0].label;
    const auto span = [](Axis& axis, const HeatMap::Cells& along, int count) {
        axis.low = along.first - along.size / 2;
        axis.high = axis.low + count * along.size;
    };
    span(plot.x, map.sweep->first, across.count);
    span(plot.y, map.sweep->second, up.count);
    plot.y.title = variationLabel(up, source.protocol(), source.project.models);
    plot.heatMap = std::move(map);
    plot.title = measures[0].label;
    plot.context = (Trait{{}, plot.context} + (types.size() > 1 ? type.trait : Trait())).label;
    const auto failed = layer.results->trials["diverged"];
    if (std::ranges::any_of(type.rows, [&](std::size_t row) { return failed[row] != 0; }))
        plot.legend.push_back(
            {"diverged", Tr::tr("diverged"), {.colour = HeatMap::failedColour, .bar = true}});
}

} // namespace

void buildSweep(const ChartSource& source, Plot& plot) {
    const Variation& first = source.chart.varied[0];
    plot.title = infoOf(source.chart.kind).name;
    plot.x.title = variationLabel(first, source.protocol(), source.project.models);
    (isSweepMap(source.chart) ? buildSweepMap : buildSweepCurves)(source, plot);
    if (const TrialSummary summary = summaryOf(source.chart); summary != TrialSummary::Last)
        plot.context = (Trait{{}, plot.context} + Trait{{}, summaryName(summary)}).label;
}

} // namespace cuebook
