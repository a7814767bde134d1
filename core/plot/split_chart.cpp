#include "core/plot/split_chart.h"

#include "core/plot/data_scene.h"

namespace cuebook {

namespace {

std::vector<ModelId> modelsShown(const Project& project, const Chart& chart) {
    const Analysis* fit = chart.isOfFit() ? fitOf(project, chart) : nullptr;
    std::vector<ModelId> ids;
    for (const Model& model : fit && !fit->models.empty()
                                  ? static_cast<const std::vector<Model>&>(fit->models)
                              : infoOf(chart).isOfMaze() && project.maze ? project.maze->models
                                                                         : project.models)
        if (chart.shows(model))
            ids.push_back(model.id);
    return ids;
}

/// A chart of one trial or of a test shows the types of one phase.
std::set<TrialTypeId> typesInView(const Protocol& protocol, const Chart& chart) {
    const ChartKindInfo& info = infoOf(chart);
    const PhaseId only = info.has(ChartKindInfo::Summary)   ? testPhaseOf(chart, protocol)
                         : info.has(ChartKindInfo::OfPhase) ? chart.phase
                                                            : PhaseId();
    std::set<TrialTypeId> types;
    for (const Group& group : protocol.groups)
        for (std::size_t phase = 0; phase < group.cells.size(); ++phase)
            for (const Entry& entry : group.cells[phase].entries)
                if ((!chart.group || chart.group == group.id) &&
                    (!only || only == protocol.phases[phase].id))
                    types.insert(entry.type);
    return types;
}

QStringList dataSubjects(const Project& project, const Chart& chart) {
    QStringList labels;
    try {
        const DataSet* data = dataOf(project, chart);
        const auto scene = data ? sceneOf(project, *data) : nullptr;
        for (std::size_t i = 0; scene && i < scene->setup.subjects().size(); ++i)
            if (const auto& each = scene->setup.subjects()[i];
                !chart.group || chart.group == project.protocol.groups[each.group].id)
                labels << each.label;
    } catch (const InputError&) { // The chart itself says why.
        return {};
    }
    return labels;
}

} // namespace

QString splitName(SplitBy by) {
    return std::array{Tr::tr("Model"), Tr::tr("Group"), Tr::tr("Subject"), Tr::tr("Trial type")}.at(
        static_cast<std::size_t>(by));
}

std::vector<Chart> splitChart(const Project& project, const Chart& chart, SplitBy by) {
    using enum ChartKindInfo::Setting;
    const ChartKindInfo& info = infoOf(chart);
    const Protocol& protocol = project.protocol;
    std::vector<Chart> charts;
    const auto add = [&]<class Value>(Value Chart::*member, const Value& value) {
        if (chart.*member == Value() && charts.size() < mostSplitCharts && !chart.frozen)
            charts.emplace_back(chart).*member = value;
    };
    if (by == SplitBy::Model && info.has(OfModel) && chart.kind != ChartKind::Comparison) {
        for (const ModelId id : modelsShown(project, chart))
            add(&Chart::model, id);
        // Left to itself, each would show the measure in which its own theory lies.
        const QStringList measures = withMeasure(project, chart).measures;
        for (Chart& each : charts)
            if (info.has(Measures) && withMeasure(project, each).measures != measures)
                each.measures = measures;
    } else if (by == SplitBy::Group && info.has(OfGroup)) {
        for (const Group& group : protocol.groups)
            add(&Chart::group, group.id);
    } else if (by == SplitBy::TrialType && info.has(OfTrialType)) {
        for (const TrialTypeId id : typesInView(protocol, chart))
            if (id != chart.less)
                add(&Chart::trialType, id);
    } else if (by == SplitBy::Subject && info.data == ChartKindInfo::Data::Shown) {
        for (const QString& label : dataSubjects(project, chart))
            add(&Chart::dataSubject, label);
    } else if (by == SplitBy::Subject && info.needsRuns()) {
        const std::optional<int> group = indexOf(protocol.groups, chart.group);
        const int subjects = group ? protocol.subjectsIn(*group) : protocol.mostSubjects();
        for (int subject = 1; subject <= std::min(subjects, mostSplitCharts); ++subject)
            add(&Chart::subject, subject);
    }
    return charts.size() > 1 ? charts : std::vector{chart};
}

} // namespace cuebook
