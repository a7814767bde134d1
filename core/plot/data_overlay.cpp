// Data over another chart. They are dressed as one more model's results, so that every chart that
// can draw a model can draw them.

#include "core/analysis/matching.h"
#include "core/plot/chart_source.h"

#include <set>

namespace cuebook {
namespace {

const QString& dataKey() {
    static const QString key = QStringLiteral("data");
    return key;
}

void addTallies(Table& table, const std::string& measure, const std::vector<Tally>& tallies) {
    std::vector<double> means;
    std::vector<double> errors;
    for (const Tally& tally : tallies) {
        means.push_back(tally.count > 0 ? tally.mean : missing);
        errors.push_back(tally.standardError());
    }
    table.add(measure, std::move(means));
    table.add(measure + "_sem", std::move(errors));
}

/// For each row, the data of all its label's trials in its phase, summarised as the models' are:
/// first within each subject, and then over subjects.
std::vector<Tally> summarised(const TrialRows& rows, int group, const Matching& matching,
                              const DataSet& data, TrialSummary summary) {
    using Label = std::array<int, 3>; // With its phase and its pool.
    const auto labelOf = [&](std::size_t row) {
        return Label{rows[row].phase, rows[row].label, rows[row].pool};
    };
    std::map<Label, std::size_t> wanted; // The first or the last row.
    for (std::size_t row = 0; row < rows.size(); ++row)
        if (summary != TrialSummary::First || !wanted.contains(labelOf(row)))
            wanted[labelOf(row)] = row;
    std::vector<std::set<Label>> labelsOfPoints(matching.points().size());
    for (std::size_t i = 0; i < labelsOfPoints.size(); ++i)
        for (const std::size_t row : matching.rowsOf(matching.points()[i]))
            if (matching.points()[i].part == group &&
                (summary == TrialSummary::Mean || wanted[labelOf(row)] == row))
                labelsOfPoints[i].insert(labelOf(row));
    std::map<Label, std::map<int, Tally>> bySubject;
    for (std::size_t i = 0; i < matching.pointOfEach().size(); ++i)
        if (const int point = matching.pointOfEach()[i]; point >= 0)
            for (const Label& label : labelsOfPoints[point])
                bySubject[label][(*data.observations.all)[i].subject].add(
                    (*data.observations.all)[i].value);
    std::map<Label, Tally> overSubjects;
    for (const auto& [label, subjects] : bySubject) {
        for (const auto& [subject, own] : subjects)
            overSubjects[label].add(own.mean);
        if (data.subjects == QStringList{QString()}) // Unnamed, so each value may be another's.
            overSubjects[label] = subjects.begin()->second;
    }
    std::vector<Tally> tallies;
    for (std::size_t row = 0; row < rows.size(); ++row)
        tallies.push_back(overSubjects[labelOf(row)]);
    return tallies;
}

/// For each row of the trials table or, over time, of the steps table.
std::vector<Tally> rowByRow(const GroupResults& model, int group, const Matching& matching,
                            bool overTime) {
    const TrialRows rows(model.trials);
    std::vector<Tally> tallies(overTime ? model.steps.rows() : rows.size());
    for (const Matching::Point& point : matching.points()) {
        if (point.part != group)
            continue;
        const std::vector<std::size_t>& chosen = matching.rowsOf(point);
        if (!overTime) { // On a curve, a block is one point in its middle.
            tallies[chosen[(chosen.size() - 1) / 2]].merge(point.tally);
            continue;
        }
        for (const std::size_t row : chosen)
            for (Step k = point.steps.from; k < point.steps.to; ++k)
                tallies[rows[row].firstStep + k].merge(point.tally);
    }
    return tallies;
}

/// The model's rows, with the data's means as their only measure.
GroupResults observedIn(const GroupResults& model, int group, const Matching& matching,
                        const DataSet& data, const Chart& chart, const std::string& measure) {
    const bool overTime = infoOf(chart).isOverTime();
    const TrialRows rows(model.trials);
    const std::vector<Tally> tallies =
        !model.trials["pool"].empty() ? summarised(rows, group, matching, data, TrialSummary::Mean)
        : infoOf(chart).has(ChartKindInfo::Summary)
            ? summarised(rows, group, matching, data, summaryOf(chart))
            : rowByRow(model, group, matching, overTime);
    GroupResults observed{model.labels, TrialRows::keysOf(model.trials)};
    addTallies(overTime ? observed.steps : observed.trials, measure, tallies);
    if (infoOf(chart).per == Output::Cue) {
        observed.cues = observed.trials;
        observed.cues.add("stimulus", std::vector<double>(rows.size(), -1));
    }
    return observed;
}

/// The same results with one measure in the data's units.
SharedResults inUnitsOfData(const Results& results, const DataSet& data) {
    const DataScale scale = data.scaleFor(results.inputs.model.id);
    auto scaled = std::make_shared<Results>(Results{results.inputs});
    for (const GroupResults& group : results.groups) {
        GroupResults& copy = scaled->groups.emplace_back(GroupResults{
            group.labels, data.timed ? group.trials : TrialRows::keysOf(group.trials)});
        const Table& from = data.timed ? group.steps : group.trials;
        Table& to = data.timed ? copy.steps : copy.trials;
        const auto measure = from[columnFor(from, data.measure.toStdString())];
        std::vector<double> values(measure.size());
        std::ranges::transform(measure, values.begin(),
                               [&](double each) { return scale.expected(each); });
        to.add(data.measure.toStdString(), std::move(values));
    }
    return scaled;
}

} // namespace

void overlayData(ChartSource& source, Plot& plot) {
    const Chart& chart = source.chart;
    const DataSet* data =
        chart.data && infoOf(chart).data == ChartKindInfo::Data::Overlaid ? source.data() : nullptr;
    if (!data || source.layers[0].protocol != &source.project.protocol)
        return;
    const bool split = chart.splitByDelivery || chart.alignOn ||
                       source.layers[0].owner->inputs.recording.splitByRole;
    if (data->timed != (infoOf(chart).isOverTime()) || split) {
        plot.message = fill(
            split ? Tr::tr("%1 cannot be shown split or aligned.")
            : data->timed
                ? Tr::tr("%1 has times within trials, so it goes on a chart over time.")
                : Tr::tr(
                      "%1 has no times within trials, so it goes on a learning curve or a test."),
            data->name);
        return;
    }
    const QString measure = source.measure();
    const SharedResults first = source.layers[0].owner;
    const Matching matching(*data, *first);
    auto observed = std::make_shared<Results>(Results{first->inputs});
    for (int group = 0; group < std::ssize(first->groups); ++group)
        observed->groups.push_back(
            observedIn(first->groups[group], group, matching, *data, chart, measure.toStdString()));

    std::vector<Layer> added;
    std::map<const Results*, SharedResults> scaled;
    for (Layer& layer : source.layers) {
        const auto group = layer.results - layer.owner->groups.data();
        const ModelId id = layer.owner->inputs.model.id;
        if (layer.owner == first)
            added.push_back({observed,
                             &observed->groups[group],
                             {dataKey(), data->name},
                             layer.group,
                             layer.realTime,
                             layer.protocol,
                             layer.groupIndex});
        if (const Model* model = find(source.project.models, id);
            model && layer.model.label.isEmpty())
            layer.model.label = modelName(source.project, *model);
        if (measure == data->measure && data->hasScaleFor(id)) {
            SharedResults& own = scaled[layer.owner.get()];
            layer.owner = own = own ? own : inUnitsOfData(*layer.owner, *data);
            layer.results = &own->groups[group];
            source.inDataUnits = true;
        }
    }
    source.layers.insert(infoOf(chart).isHeatMap() ? source.layers.begin() : source.layers.end(),
                         added.begin(), added.end());
    if (const QStringList unmatched = matching.unmatched(); !unmatched.isEmpty())
        plot.message = unmatched[0];
    if (infoOf(chart).isHeatMap())
        plot.context = data->name;
}

void styleData(const ChartSource& source, Plot& plot) {
    if (source.inDataUnits && !source.data()->label.isEmpty())
        (plot.heatMap ? plot.heatMap->colours : plot.y).title = source.data()->label;
    if (infoOf(source.chart).along != ChartKindInfo::Along::Trials)
        return;
    for (Series& series : plot.series) {
        if (!series.keys.value(1).endsWith(dataKey()))
            continue;
        // A break after each makes it a point with an error bar.
        for (std::vector<double>* column : {&series.x, &series.y, &series.error}) {
            std::vector<double> spaced;
            for (const double each : *column)
                spaced.insert(spaced.end(), {each, column == &series.x ? each : missing});
            *column = std::move(spaced);
        }
        for (LegendEntry& entry : plot.legend)
            if (entry.key == series.keys[1])
                entry.stroke = entry.stroke.asPoint();
    }
}

} // namespace cuebook
