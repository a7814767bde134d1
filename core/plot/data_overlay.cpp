// Data over another chart. They are dressed as one more model's results, so that every chart that
// can draw a model can draw them.

#include "core/analysis/matching.h"
#include "core/plot/chart_source.h"
#include "core/plot/data_scene.h"
#include "core/plot/subject_values.h"

#include <set>

namespace cuebook {
namespace {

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

/// For each row, the data of all its label's trials in its phase, summarised within each subject as
/// the models' are.
std::vector<SubjectValues> summarised(const TrialRows& rows, int group, const Matching& matching,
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
    std::map<Label, SubjectValues> bySubject;
    for (std::size_t i = 0; i < matching.pointOfEach().size(); ++i)
        if (const int point = matching.pointOfEach()[i]; point >= 0)
            for (const Label& label : labelsOfPoints[point])
                bySubject[label].add((*data.observations.all)[i].subject,
                                     (*data.observations.all)[i].value);
    std::vector<SubjectValues> values(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row)
        values[row] = bySubject[labelOf(row)];
    return values;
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
    const bool pooled = !model.trials["pool"].empty();
    std::vector<Tally> tallies;
    if (!pooled && !infoOf(chart).has(ChartKindInfo::Summary))
        tallies = rowByRow(model, group, matching, overTime);
    else // With no names, each value may be another subject's.
        for (const SubjectValues& each : summarised(rows, group, matching, data,
                                                    pooled ? TrialSummary::Mean : summaryOf(chart)))
            tallies.push_back(each.tally(data.subjects != QStringList{QString()}));
    GroupResults observed{model.labels, TrialRows::keysOf(model.trials)};
    addTallies(overTime ? observed.steps : observed.trials, measure, tallies);
    if (infoOf(chart).per == Output::Cue) {
        observed.cues = observed.trials;
        observed.cues.add("stimulus", std::vector<double>(rows.size(), -1));
    }
    return observed;
}

/// A layer for each of the data's subjects, where a test keeps subjects apart.
std::vector<Layer> subjectLayers(const ChartSource& source, const DataSet& data,
                                 const std::string& measure) {
    const std::shared_ptr<const DataScene> scene = sceneOf(source.project, data);
    const Results& trials = scene->setup.trials();
    const std::vector<Part> parts = trials.parts();
    std::vector<Layer> layers;
    for (int part = 0; part < std::ssize(parts); ++part) {
        const auto like = std::ranges::find(source.layers, parts[part].group, &Layer::groupIndex);
        const GroupResults& keys = trials.groups[part];
        const TrialRows rows(keys.trials);
        if (like == source.layers.end())
            continue;
        std::map<int, std::vector<Tally>> bySubject;
        const std::vector<SubjectValues> values =
            summarised(rows, part, scene->setup.matching(), data, summaryOf(source.chart));
        for (std::size_t row = 0; row < rows.size(); ++row)
            for (const auto& [subject, own] : values[row].all())
                bySubject.try_emplace(subject, rows.size()).first->second[row] = own;
        for (const auto& [subject, tallies] : bySubject) {
            const auto own = std::make_shared<Results>(Results{like->owner->inputs});
            if (data.subjects == QStringList{QString()} && parts[part].subject == 0)
                own->inputs.recording.apart = Apart::None; // The values' own SEM stands.
            addTallies(
                own->groups.emplace_back(GroupResults{keys.labels, TrialRows::keysOf(keys.trials)})
                    .trials,
                measure, tallies);
            Layer& layer = layers.emplace_back(*like);
            layer.owner = own;
            layer.results = own->groups.data();
            layer.model = {dataKey, data.name};
            layer.subject = data.subjects[subject];
        }
    }
    return layers;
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
    const DataSet* data = chart.data && infoOf(chart).data == ChartKindInfo::Data::Overlaid
                              ? dataOf(source.project, chart)
                              : nullptr;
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
    if (source.layers[0].owner->inputs.recording.averaged) {
        plot.message =
            Tr::tr("For the mean of data over trials, choose the chart “Model at the data”.");
        return;
    }
    const QString measure = source.measure();
    const SharedResults first = source.layers[0].owner;
    const bool apart = first->inputs.recording.apart != Apart::None;
    const auto scene = apart ? sceneOf(source.project, *data) : nullptr;
    const Matching matching(*data, scene ? scene->setup.trials() : *first);
    auto observed = std::make_shared<Results>(Results{first->inputs});
    for (int group = 0; !apart && group < std::ssize(first->groups); ++group)
        observed->groups.push_back(
            observedIn(first->groups[group], group, matching, *data, chart, measure.toStdString()));

    std::vector<Layer> added =
        apart ? subjectLayers(source, *data, measure.toStdString()) : std::vector<Layer>();
    std::map<const Results*, SharedResults> scaled;
    for (Layer& layer : source.layers) {
        const auto group = layer.results - layer.owner->groups.data();
        const ModelId id = layer.owner->inputs.model.id;
        if (layer.owner == first && !apart)
            added.push_back({observed,
                             &observed->groups[group],
                             {dataKey, data->name},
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
    if (source.inDataUnits && !dataOf(source.project, source.chart)->label.isEmpty())
        plot.title = ((plot.heatMap ? plot.heatMap->colours : plot.y).title =
                          dataOf(source.project, source.chart)->label)
                         .plain();
}

} // namespace cuebook
