#include "core/protocol/schedule/schedule.h"

#include "core/protocol/schedule/trial_order.h"

namespace cuebook {
namespace {

/// Each purpose has its own stream, so that a change of interval does not reshuffle the trials.
enum Purpose : std::uint64_t { ForOrder = 1, ForEvents, ForIntervals, ForBackground };

} // namespace

void Schedule::draw(const GroupPlan& plan, int subject) {
    m_trials.clear();
    m_events.clear();
    m_firstOfKind.assign(plan.kinds.size(), {});
    Micros clock = 0;
    for (const PhasePlan& phase : plan.phases) {
        const auto stream = [&](Purpose purpose) {
            return Random::stream({plan.protocol.seed, static_cast<std::uint64_t>(plan.group),
                                   static_cast<std::uint64_t>(subject),
                                   static_cast<std::uint64_t>(phase.phase), purpose});
        };
        Random forOrder = stream(ForOrder);
        Random forEvents = stream(ForEvents);
        Random forIntervals = stream(ForIntervals);
        Random forBackground = stream(ForBackground);
        const Cell& cell = *phase.cell;
        const std::optional<int> background =
            indexOf(plan.protocol.stimuli, cell.background.outcome);
        const bool fixed = cell.interval.shape == Quantity::Shape::Fixed;
        const Micros fixedInterval = std::llround(cell.interval.value);
        m_order = phase.order;
        if (cell.shuffled())
            shuffleOrder(cell, m_order, forOrder);

        for (const int entry : m_order) {
            const int kindIndex = phase.kindOfEntry[entry];
            const TrialKind& kind = plan.kinds[kindIndex];
            const Micros length = kind.timing.length();
            const auto& ownInterval = cell.entries[entry].ownInterval;
            ScheduledTrial& trial = m_trials.emplace_back(m_firstOfKind[kindIndex]);
            trial.kind = kindIndex;
            trial.start = clock;
            trial.interval = ownInterval ? *ownInterval
                             : fixed     ? fixedInterval
                                         : std::llround(cell.interval.draw(forIntervals));
            const std::vector<LoggedOutcome>& logged = cell.entries[entry].ownBackground;
            if (trial.eventCount == 0 || !logged.empty()) {
                trial.firstEvent = static_cast<std::uint32_t>(m_events.size());
                drawEvents(plan, kind, forEvents);
                if (background) {
                    const Micros from = cell.background.duringTrials ? 0 : length;
                    drawBackground(cell.background, *background,
                                   {from, length + trial.interval - from}, forBackground);
                } else {
                    addLogged(plan.protocol, logged, length + trial.interval);
                }
                trial.eventCount = static_cast<std::uint32_t>(m_events.size()) - trial.firstEvent;
                if (!kind.varies && !background && logged.empty())
                    m_firstOfKind[kindIndex] = trial;
            }
            clock += length + trial.interval;
        }
    }
}

void Schedule::drawEvents(const GroupPlan& plan, const TrialKind& kind, Random& random) {
    const std::size_t first = m_events.size();
    for (const TimedEvent& timed : kind.timing.events()) {
        ScheduledEvent event{plan.indexOf(timed.stimulus), timed.stimulus->kind};
        if (event.kind == StimulusKind::Context) {
            event.duration = kind.timing.length();
        } else {
            event.onset = std::llround(timed.timing->onset.draw(random));
            event.duration = std::llround(timed.timing->duration.draw(random));
        }
        if (timed.anchor >= 0) {
            const ScheduledEvent& anchor = m_events[first + timed.anchor];
            event.onset += anchor.onset;
            event.onset += timed.timing->anchorEdge == Edge::Offset ? anchor.duration : 0;
        }
        event.magnitude = timed.event->magnitude.draw(random);
        const double probability = timed.event->probability;
        event.delivered = probability >= 1 || (probability > 0 && random.uniform() < probability);
        m_events.push_back(event);
    }
    if (kind.context)
        m_events.push_back({.stimulus = *kind.context,
                            .kind = StimulusKind::Context,
                            .duration = kind.timing.length()});
}

void Schedule::addLogged(const Protocol& protocol, const std::vector<LoggedOutcome>& logged,
                         Micros until) {
    for (const LoggedOutcome& each : logged)
        if (each.onset < until)
            m_events.push_back({.stimulus = indexOf(protocol.stimuli, each.outcome).value(),
                                .kind = StimulusKind::Outcome,
                                .background = true,
                                .onset = each.onset,
                                .magnitude = each.magnitude});
}

void Schedule::drawBackground(const Background& background, int outcome, Window window,
                              Random& random) {
    const auto wait = [&] {
        return -std::log(random.uniform()) / background.perSecond * oneSecond;
    };
    double time = wait();
    while (time < static_cast<double>(window.duration)) {
        m_events.push_back({.stimulus = outcome,
                            .kind = StimulusKind::Outcome,
                            .background = true,
                            .onset = window.onset + static_cast<Micros>(time),
                            .magnitude = background.magnitude});
        time += wait();
    }
}

} // namespace cuebook
