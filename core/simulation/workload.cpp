// What a run will cost, known before it starts.

#include "core/base/limits.h"
#include "core/base/parallel.h"
#include "core/simulation/lane_run.h"
#include "core/simulation/maze_run.h"
#include "core/simulation/simulate.h"
#include "core/simulation/sweep.h"

namespace cuebook {
namespace {

/// One subject of one group, from the counts alone: a plan would take time for each trial.
struct Session {
    double trials = 0;
    double trialSteps = 0;
    double intervalSteps = 0; ///< Only those that a context keeps from being skipped.
    double allIntervalSteps = 0;
    double events = 0;
    bool varies = false;
};

Session sessionOf(const Protocol& protocol, const Group& group) {
    std::map<TrialTypeId, const TrialType*> types;
    for (const TrialType& type : protocol.trialTypes)
        types[type.id] = &type;
    std::map<TrialTypeId, TrialTiming> timings; // A replayed table has an entry for each trial.
    const auto dt = static_cast<double>(protocol.dt);
    Session session;
    for (const Cell& cell : group.cells) {
        session.varies |= drawsAtRandom(cell);
        for (const Entry& entry : cell.entries) {
            const TrialType& type = *types.at(entry.type);
            const TrialTiming& timing = timings.try_emplace(type.id, protocol, type).first->second;
            const double interval = entry.count / dt *
                                    (entry.ownInterval ? static_cast<double>(*entry.ownInterval)
                                                       : cell.interval.typical());
            const bool context =
                cell.context || std::ranges::any_of(timing.events(), [](auto& timed) {
                    return timed.stimulus->kind == StimulusKind::Context;
                });
            session.trials += entry.count;
            session.trialSteps += entry.count * static_cast<double>(timing.length()) / dt;
            session.intervalSteps += context ? interval : 0;
            session.allIntervalSteps += interval;
            session.events += entry.count * static_cast<double>(type.events.size());
            session.varies |= timing.varies();
        }
    }
    return session;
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
        const int copies = run.protocol.subjects > 1 ? 6 : 1; // Moments, and subjects in hand.
        for (const Group& group : run.protocol.groups) {
            const Session session = sessionOf(run.protocol, group);
            const double subjects =
                session.varies && run.recording.subject == 0 ? run.protocol.subjects : 1;
            const double steps =
                !realTime ? 0
                          : session.trialSteps + (microstimuli || !rule.traits.skipsSilence
                                                      ? session.allIntervalSteps
                                                      : session.intervalSteps);
            const double features = microstimuli ? 2 * run.model.number("microstimuli") : 0;
            const double cells =
                (20 + count(Output::Trial)) * session.trials +
                (run.recording.cues ? (8 + count(Output::Cue)) * session.events : 0) +
                (run.recording.steps
                     ? ((run.recording.returns ? 5 : 3) + count(Output::Step)) * session.trialSteps
                     : 0) *
                    (run.recording.splitByDelivery ? 2 : 1);
            const double threads = subjects * repeats > 1 ? threadCount() : 1;
            total.steps += repeats * subjects * (steps + session.trials);
            total.bytes += cells * copies * sizeof(double);
            for (const Cell& cell : group.cells)
                total.sweepBytes += (repeats - 1) *
                                    static_cast<double>(cell.entries.size() * sizeof(double)) * 2 *
                                    static_cast<double>(6 + run.recording.measures.size());
            total.seconds += repeats * subjects / threads / speedUp *
                             (rule.traits.cost * (session.trials * perTrial +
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
