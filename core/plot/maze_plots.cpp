#include "core/plot/chart_source.h"

#include "core/maze/world.h"
#include "core/simulation/maze_run.h"

#include <bit>
#include <numeric>

namespace cuebook {
namespace {

std::vector<double> copyOf(std::span<const double> values) {
    return {values.begin(), values.end()};
}

/// The way that the agent would take if it stopped exploring, as far as it has one.
std::vector<int> greedyPath(const World& world, const std::vector<double>& actions) {
    std::vector<int> path{world.start()};
    while (actions[path.back()] > 0) {
        const World::Result& result = world.result(
            path.back(), std::countr_zero(static_cast<unsigned>(actions[path.back()])));
        if (std::ranges::count(path, result.next) > 0)
            return {};
        path.push_back(result.next);
        if (result.ends)
            return path;
    }
    return {};
}

/// Marks the episodes in which any agent was stopped at the limit. `shares` has those of each
/// curve.
void markCutShort(Plot& plot, const std::vector<std::span<const double>>& shares, int mostSteps) {
    const QString key = QStringLiteral("cut short");
    const QString label = fill(Tr::tr("Some agents cut short at %1 steps"), mostSteps);
    for (std::size_t curve = 0; curve < shares.size(); ++curve) {
        Series& line = plot.series[curve];
        Series marks{fill(Tr::tr("%1: %2"), line.name, label),
                     line.keys + QStringList{key},
                     {.marker = Marker::Triangle, .weight = 0, .open = true}};
        for (std::size_t episode = 0; episode < shares[curve].size(); ++episode) {
            if (shares[curve][episode] > 0) {
                marks.x.push_back(line.x[episode]);
                marks.y.push_back(line.y[episode]);
            }
        }
        if (!marks.x.empty())
            plot.series.push_back(std::move(marks));
    }
    if (plot.series.size() > shares.size())
        plot.legend.push_back({key, label});
}

} // namespace

void buildMazePlot(const Project& project, const ResultSet& results, const Chart& chart,
                   Plot& plot) {
    plot.message =
        project.maze ? World(*project.maze).fault() : Tr::tr("This project has no maze.");
    if (!plot.message.isEmpty())
        return;
    const std::vector<NamedMeasure> measures = episodeMeasures();
    const auto named = std::ranges::find(measures, chart.measures.value(0), &NamedMeasure::key);
    const NamedMeasure& measure = named == measures.end() ? measures[0] : *named;
    const std::string column = measure.key.toStdString();
    SeriesSet set;
    std::vector<std::span<const double>> cutShort;
    for (const Model& model : project.maze->models) {
        const SharedResults own = chart.shows(model) ? results.find(model.id, {}) : nullptr;
        if (!own || own->groups.empty())
            continue;
        const GroupResults& run = own->groups[0];
        if (chart.kind == ChartKind::MazeMap) {
            const std::string whose =
                chart.ofTypicalAgent && !run.cues["typical_value"].empty() ? "typical_" : "";
            plot.maze = {*project.maze, copyOf(run.cues[whose + "value"]),
                         copyOf(run.cues[whose + "best_actions"])};
            plot.maze->path = greedyPath(World(*project.maze), plot.maze->actions);
            plot.context = whose.empty() || project.maze->agents == 1
                               ? modelName(project, model)
                               : fill(Tr::tr("%1, a typical agent"), modelName(project, model));
            return;
        }
        if (std::isnan(run.trials[column][0]))
            continue;
        Series& series = set.get({keyOf(model.id), modelName(project, model)}, {});
        series.y = copyOf(run.trials[column]);
        series.error = copyOf(run.trials[column + "_sem"]);
        series.x.resize(series.y.size());
        std::iota(series.x.begin(), series.x.end(), 1);
        plot.about << keyOf(model.id);
        cutShort.push_back(sharesCutShort(run));
    }
    set.addTo(plot);
    markCutShort(plot, cutShort, project.maze->mostSteps);
    if (plot.series.empty())
        plot.message = measure.key == u"rms_error"
                           ? Tr::tr("Only the prediction rules, which walk at random, have true "
                                    "values to be held to.")
                           : Tr::tr("Add an agent to the maze, or switch one on.");
    plot.title = measure.label;
    plot.x = {.title = Tr::tr("Episode"),
              .low = 0.5,
              .high = project.maze->episodes + 0.5,
              .whole = true};
    // Steps fall from thousands to tens, which only a log scale can show.
    plot.y = {.title = measure.label, .log = measure.key == u"steps"};
    Extent values = valueExtent(plot.series, plot.y.log);
    values.include(plot.y.log ? missing : 0);
    fitAxis(plot.y, values, 0.05);
}

} // namespace cuebook
