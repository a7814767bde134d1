#include "core/plot/stimulus_shades.h"

#include "core/protocol/trial_timing.h"

namespace cuebook {

StimulusShades stimulusShades(const Protocol& protocol, const std::set<int>& types,
                              StimulusId alignOn, double origin) {
    const auto onGrid = [&](Micros time) {
        return toSeconds((time < 0 ? -stepOf(-time, protocol.dt) : stepOf(time, protocol.dt)) *
                         protocol.dt);
    };
    StimulusShades all{.origin = origin};
    for (const int type : types) {
        const TrialTiming timing(protocol, protocol.trialTypes[type]);
        if (const TimedEvent* aligned = timing.firstOf(alignOn))
            all.origin = onGrid(aligned->onset.typical);
    }
    std::set<std::tuple<StimulusId, double, double>> seen;
    for (const int type : types) {
        const TrialTiming timing(protocol, protocol.trialTypes[type]);
        const TimedEvent* aligned = timing.firstOf(alignOn);
        for (const TimedEvent& timed : timing.events()) {
            const auto timeOf = [&](Edge edge) {
                if (aligned)
                    return timing.gap(*aligned, Edge::Onset, timed, edge);
                const Micros zero = toMicros(all.origin);
                const TimeSpread time = timed.at(edge);
                return TimeSpread{time.least - zero, time.typical - zero, time.most - zero};
            };
            const TimeSpread onset = timeOf(Edge::Onset);
            const TimeSpread offset = timeOf(Edge::Offset);
            // A log's times jitter by less than a step, and a free reward strays into some trials.
            const bool recorded = protocol.trialTypes[type].recorded;
            const auto varies = [&](const TimeSpread& time) {
                return time.most - time.least >= (recorded ? protocol.dt : 1);
            };
            const double from = onGrid(varies(onset) ? onset.least : onset.typical);
            const double to = onGrid(varies(offset) ? offset.most : offset.typical);
            const QString name = shortName(*timed.stimulus);
            if (timed.stimulus->kind != StimulusKind::Context &&
                timed.event->probability > (recorded ? 0.25 : 0) &&
                seen.emplace(timed.stimulus->id, from, to).second)
                all.shades.push_back(
                    {from, to, varies(offset) ? fill(Tr::tr("%1 (varies)"), name) : name,
                     timed.stimulus->colour,
                     varies(onset) || varies(offset) || timed.event->probability < 1});
        }
    }
    return all;
}

QString timeTitle(const Protocol& protocol, const Chart& chart) {
    const Stimulus* aligned = find(protocol.stimuli, chart.alignOn);
    return aligned ? fill(Tr::tr("Time from %1 (s)"), shortName(*aligned))
                   : Tr::tr("Time from trial start (s)");
}

} // namespace cuebook
