// Charts with one mark for each point of a data set: what was observed, what a model gives there,
// and the difference.

#include "core/plot/chart_source.h"
#include "core/plot/data_marks.h"

namespace cuebook {
namespace {

/// Whether a fit has given every model a scale.
bool inUnitsOf(const DataSet& data, const ChartSource& source) {
    return std::ranges::all_of(source.layers, [&](const Layer& layer) {
        return data.hasScaleFor(layer.owner->inputs.model.id);
    });
}

QString titleOf(const ChartSource& source, const DataSet& data) {
    const ChartKind kind = source.chart.kind;
    if (kind == ChartKind::Residuals)
        return Tr::tr("Observed − model");
    if (kind == ChartKind::Observed || inUnitsOf(data, source))
        return observedTitle(data);
    for (const NamedMeasure& each : measuresFor(data.timed, source.project.models))
        if (each.key == data.measure)
            return each.label;
    return data.measure;
}

std::vector<double> valuesOf(const Results& results, const DataSet& data, const Matching& matching,
                             ChartKind kind) {
    const std::vector<double> predictions = matching.predictions(results);
    const DataScale scale = data.scaleFor(results.inputs.model.id);
    std::vector<double> values = observedValues(data);
    for (std::size_t i = 0; i < values.size(); ++i) {
        const int point = matching.pointOfEach()[i];
        const double expected = point < 0 ? missing : scale.expected(predictions[point]);
        values[i] = kind == ChartKind::Predicted ? expected : values[i] - expected;
    }
    return values;
}

} // namespace

void buildDataPoints(const ChartSource& source, Plot& plot) {
    const DataSet* data = source.data();
    if (!data) {
        plot.message = Tr::tr("There are no data yet. Import some to see them here.");
        return;
    }
    const ChartKind kind = source.chart.kind;
    const Matching matching(*data, *source.layers[0].owner);
    std::map<int, Trait> groups;
    for (const Layer& layer : source.layers)
        if (layer.owner == source.layers[0].owner)
            groups[static_cast<int>(layer.results - layer.owner->groups.data())] = layer.group;
    DataMarker marker(*data, matching, source.protocol(), groups);
    const bool overlaid = kind == ChartKind::Predicted && inUnitsOf(*data, source);
    const Results* last = nullptr;
    for (const Layer& layer : source.layers)
        if (kind != ChartKind::Observed && layer.protocol == &source.protocol() &&
            std::exchange(last, layer.owner.get()) != layer.owner.get())
            marker.add(layer.model.label.isEmpty() && overlaid
                           ? Trait{layer.model.key, Tr::tr("Model")}
                           : layer.model,
                       valuesOf(*layer.owner, *data, matching, kind), kind == ChartKind::Residuals);
    if (overlaid || kind == ChartKind::Observed)
        marker.add(overlaid ? Trait{"data", data->name} : Trait(), observedValues(*data), true);
    DataMarks& marks = marker.marks();
    marks.title = plot.title;
    marks.context = plot.context;
    marks.yTitle = titleOf(source, *data);
    drawMarks(marks, plot);
    if (kind == ChartKind::Observed) {
        plot.title = data->name;
        plot.context = source.chart.group ? plot.context : QString();
    }
    if (const QStringList unmatched = matching.unmatched(); !unmatched.isEmpty())
        plot.message = unmatched[0];
}

} // namespace cuebook
