// A data set over time as a heat map, with a row for each trial.

#include "core/plot/chart_source.h"
#include "core/plot/data_marks.h"
#include "core/plot/stimulus_shades.h"

namespace cuebook {

void drawDataMap(const DataScene& scene, const Chart& chart, DataTrials& trials,
                 std::span<const double> values, Plot& plot) {
    const Matching& matching = scene.setup.matching();
    const Stimulus* aligned = find(scene.protocol.stimuli, chart.alignOn);
    struct Row {
        int index = 0;
        Step onset = 0;
    };
    std::vector<std::map<std::pair<int, int>, Row>> rowsOfSubjects(scene.setup.subjects().size());
    const auto forEachValue = [&](auto visit) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            if (trials.subjectOf(i) < 0 || std::isnan(values[i]))
                continue;
            const Matching::Point& point = matching.points()[matching.pointOfEach()[i]];
            if (const DataTrials::Shown* shown = trials.of(point)) {
                const auto [row, added] = rowsOfSubjects[trials.subjectOf(i)].try_emplace(
                    {shown->row.position, point.selection});
                if (added && aligned)
                    row->second.onset = trials.onsetOf(*shown, *aligned);
                visit(row->second,
                      StepRange{point.steps.from - row->second.onset,
                                point.steps.to - row->second.onset},
                      values[i]);
            }
        }
    };
    StepRange reach{std::numeric_limits<Step>::max(), std::numeric_limits<Step>::min()};
    forEachValue([&](const Row&, StepRange steps, double) {
        reach = {std::min(reach.from, steps.from), std::max(reach.to, steps.to)};
    });
    int count = 0;
    for (auto& rows : rowsOfSubjects)
        for (int index = 0; auto& [place, row] : rows)
            count = std::max(count, (row.index = index++) + 1);
    if (count == 0)
        return;
    const Step width = reach.size();
    std::vector<Tally> means(count * width);
    forEachValue([&](const Row& row, StepRange steps, double value) {
        for (Step k = steps.from; k < steps.to; ++k)
            means[row.index * width + k - reach.from].add(value);
    });
    const auto cells = std::make_shared<std::vector<double>>(means.size());
    std::ranges::transform(means, cells->begin(),
                           [](const Tally& each) { return each.count > 0 ? each.mean : missing; });
    Extent range;
    range.include(*cells);
    HeatMap map{.owner = cells, .dt = toSeconds(scene.protocol.dt), .diverging = range.low < 0};
    for (int row = 0; row < count; ++row)
        map.rows.push_back({std::span(*cells).subspan(row * width, width), -reach.from});
    map.colours.title = plot.y.title;
    plot.x.title = timeTitle(scene.protocol, chart);
    fitAxis(plot.x,
            {toSeconds(reach.from * scene.protocol.dt), toSeconds(reach.to * scene.protocol.dt)},
            0);
    setTrialMap(plot, std::move(map), range, Tr::tr("Trial"));
}

} // namespace cuebook
