// What a run will cost, known before it starts.

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/protocol/schedule/sessions.h"
#include "core/simulation/lane_run.h"
#include "core/simulation/maze_run.h"
#include "core/simulation/simulate.h"
#include "core/simulation/sweep.h"

namespace cuebook {
namespace {

/// One subject of one group, from the counts alone: a plan would take time for each trial.
struct Exposure {
    double trials = 0;
    double trialSteps = 0;
    double intervalSteps = 0; ///< Only those that a context keeps from being skipped.
    double allIntervalSteps = 0;
    double events = 0;
    bool varies = false;
};

Exposure exposureOf(const Protocol& protocol, const Group& group) {
    std::map<TrialTypeId, const TrialType*> types;
    for (const TrialType& type : protocol.trialTypes)
        types[type.id] = &type;
    const auto dt = static_cast<double>(protocol.dt);
    Exposure exposure{.varies = group.isRecorded()};
    double recordedTime = 0;
    for (const RecordedSubject& subject : group.recorded)
        for (const Session& session : subject.sessions)
            recordedTime += static_cast<double>(session.record->end() - session.record->begin());
    for (const Cell& cell : group.cells) {
        exposure.varies |= drawsAtRandom(cell);
        const double usualInterval =
            group.isRecorded() ? recordedTime / static_cast<double>(group.trialCount() *
                                                                    std::ssize(group.recorded))
                               : static_cast<double>(usualSessionLength(protocol, cell) -
                                                     timeInTrials(protocol, cell)) /
                                     static_cast<double>(cell.trialsPerSession());
        for (const Entry& entry : cell.entries) {
            const TrialType& type = *types.at(entry.type);
            const TrialTiming timing(protocol, type);
            const double count = 1.0 * entry.count * cell.repeats();
            const double interval = count * usualInterval / dt;
            const bool context =
                cell.context || std::ranges::any_of(timing.events(), [](auto& timed) {
                    return timed.stimulus->kind == StimulusKind::Context;
                });
            exposure.trials += count;
            exposure.trialSteps += count * static_cast<double>(timing.length()) / dt;
            exposure.intervalSteps += context ? interval : 0;
            exposure.allIntervalSteps += interval;
            exposure.events += count * static_cast<double>(type.events.size());
            exposure.varies |= timing.varies();
        }
    }
    return exposure;
}

} // namespace

Workload workloadOf(const std::vector<RunInputs>& runs) {
    // Seconds on one core, from the benchmark; docs/performance.md has the method.
    constexpr double perTrial = 150e-9;
    constexpr double perStep = 8e-9;
    constexpr double perFeature = 2e-9;
    constexpr double perCell = 3e-9;
    Workload total;
    for (const RunInputs& run : runs) {
        if (run.maze) {
            const Workload own = mazeWorkload(*run.maze, run.model);
            total = {total.steps + own.steps, total.bytes + own.bytes, total.seconds + own.seconds,
                     total.sweepBytes};
            continue;
        }
        const auto repeats = static_cast<double>(Sweep::pointsIn(run.recording.varied));
        const double speedUp = repeats > 1 && canRunInLanes(run) ? 4 : 1;
        const Rule& rule = requireRule(run.model.rule);
        const bool realTime = rule.isRealTime();
        const OwnColumns own =
            ownColumns(rule, run.model, StimulusSet(run.protocol, run.model.hasConfiguralCues()));
        const auto count = [&](Output::Per per) {
            return run.recording.outputs ? static_cast<double>(own.at(per).size()) : 0;
        };
        const bool microstimuli = run.model.is(keys::features, u"microstimulus");
        for (int index = 0; index < std::ssize(run.protocol.groups); ++index) {
            const Group& group = run.protocol.groups[index];
            const int all = run.recording.subject == 0 ? run.protocol.subjectsIn(index) : 1;
            const bool apart = run.recording.apart == Apart::All;
            const double copies = apart ? all
                                  : run.protocol.subjectsIn(index) > 1
                                      ? 6
                                      : 1; // Moments, and subjects in hand.
            const Exposure exposure = exposureOf(run.protocol, group);
            const double subjects =
                exposure.varies || apart || differsBySubject(run.model) ? all : 1;
            const double steps =
                !realTime ? 0
                          : exposure.trialSteps + (microstimuli || !rule.traits.skipsSilence
                                                       ? exposure.allIntervalSteps
                                                       : exposure.intervalSteps);
            const double features = microstimuli ? 2 * run.model.number("microstimuli") : 0;
            const double cells =
                (20 + count(Output::Trial)) * exposure.trials +
                (run.recording.cues ? (8 + count(Output::Cue)) * exposure.events : 0) +
                (run.recording.steps
                     ? ((run.recording.returns ? 5 : 3) + count(Output::Step)) * exposure.trialSteps
                     : 0) *
                    (run.recording.splitByDelivery ? 2 : 1);
            const double threads = subjects * repeats > 1 ? threadCount() : 1;
            total.steps += repeats * subjects * (steps + exposure.trials);
            total.bytes += cells * copies * sizeof(double);
            for (const Cell& cell : group.cells)
                total.sweepBytes += (repeats - 1) *
                                    static_cast<double>(cell.entries.size() * sizeof(double)) * 2 *
                                    static_cast<double>(6 + run.recording.measures.size());
            total.seconds += repeats * subjects / threads / speedUp *
                             (rule.traits.cost * (exposure.trials * perTrial +
                                                  steps * (perStep + features * perFeature)) +
                              cells * perCell);
        }
    }
    return total;
}

QString workloadFault(const Workload& workload) {
    if (workload.bytes > limits::resultBytes)
        return fill(Tr::tr("The results would need %1 GB of memory, and the limit is %2 GB. Use "
                           "fewer trials or a longer time step."),
                    roundedText(workload.bytes / 1e9, 2), limits::resultBytes / 1e9);
    if (workload.sweepBytes > limits::resultBytes)
        return Tr::tr("A sweep's results would not fit in memory. Use fewer values, or write the "
                      "sweep to a file.");
    if (workload.steps > limits::stepsPerRun)
        return fill(
            Tr::tr("The run would take %1 steps, and the limit is %2. Use fewer subjects or "
                   "trials, or a longer time step."),
            roundedText(workload.steps, 2), roundedText(limits::stepsPerRun));
    return {};
}

} // namespace cuebook
