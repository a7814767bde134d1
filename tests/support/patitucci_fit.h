#pragma once

#include "core/analysis/estimation.h"
#include "core/base/files.h"
#include "core/import/peers/peer_design.h"
#include "core/project/runs.h"
#include "core/simulation/simulate.h"

namespace cuebook {

/// The mean responses to the probes in each block of eight trials, by food: pressing the probed
/// lever, and then poking at either food. As in calmr, the means are over both levers' probes
/// and both groups.
inline std::vector<double> patitucciResponses(const Results& results) {
    const QStringList foods{"Pellet", "Sucrose"};
    std::vector<double> means(24);
    for (const GroupResults& group : results.groups) {
        const auto types = group.trials["trial_type"];
        for (std::size_t row = 0; row < types.size(); ++row) {
            const Protocol& protocol = results.inputs.protocol;
            const auto& events = protocol.trialTypes[static_cast<std::size_t>(types[row])].events;
            for (int food = 0; events.size() == 1 && food < 2; ++food) {
                const auto inFormOf = [&](const QString& form) {
                    return group
                        .trials[fill("response_form:%1>%2", form, foods[food]).toStdString()][row];
                };
                const std::size_t point = row / 8 * 4 + 2 * static_cast<std::size_t>(food);
                means[point] += inFormOf(protocol.stimulus(events[0].stimulus).symbol) / 8;
                means[point + 1] += (inFormOf(foods[0]) + inFormOf(foods[1])) / 16;
            }
        }
    }
    return means;
}

/// calmr's example: four saliences of HeiDI and a scale, on the means of Patitucci et al. 2016.
inline Score fitPatitucci() {
    Project project = readPeerDesign("group,P1\nG1,12L>(Pellet)/12R>(Sucrose)/12#L/"
                                     "12#R\nG2,12L>(Sucrose)/12R>(Pellet)/12#L/12#R\n",
                                     "d.csv")
                          .value()
                          .project;
    project.models.clear();
    addModel(project, *findRule("heidi"));
    const RunInputs base = planRuns(project, Recording{.steps = false, .cues = false}).runs.at(0);
    const auto curve = [&](std::span<const double> saliences) {
        RunInputs inputs = base;
        for (std::size_t i = 0; i < saliences.size(); ++i)
            setNumber(inputs.model, "alpha", inputs.protocol.stimuli.at(i).id, saliences[i]);
        return patitucciResponses(*simulate(inputs));
    };
    const QList<QByteArray> lines =
        readFile(CUEBOOK_SOURCE_DIR "/tests/data/papers/patitucci_means.csv", 10'000).split('\n');
    Sample sample{std::vector<Tally>(24)};
    for (int i = 0; i < 24; ++i)
        sample.add(i, lines.at(i + 1).split(',').last().toDouble(), Likelihood::Normal);
    const Progress progress;
    return Estimation(curve, std::vector<SearchRange>(4), sample, {.offset = 0, .sd = 1}, progress)
        .search(std::vector(4, 0.4))
        .score;
}

} // namespace cuebook
