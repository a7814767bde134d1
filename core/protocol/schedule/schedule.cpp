#include "core/protocol/schedule/schedule.h"

#include "core/protocol/schedule/trial_order.h"

namespace cuebook {
namespace {

/// Each purpose has its own stream, so that a change of interval does not reshuffle the trials.
enum Purpose : std::uint64_t { ForOrder = 1, ForEvents, ForIntervals, ForBackground };

/// Scales the intervals so that the trials take this long in all, to the microsecond.
void fitIntervals(std::span<ScheduledTrial> trials, Micros length) {
    double drawn = 0;
    for (const ScheduledTrial& trial : trials) {
        drawn += static_cast<double>(trial.interval);
        length -= trial.length;
    }
    const double whole = drawn > 0 ? drawn : static_cast<double>(trials.size());
    double sum = 0;
    Micros given = 0;
    for (ScheduledTrial& trial : trials) {
        sum += drawn > 0 ? static_cast<double>(trial.interval) : 1;
        trial.interval = std::llround(static_cast<double>(length) * (sum / whole)) - given;
        given += trial.interval;
    }
}

} // namespace

/// They run on through a phase's sessions, so that adding a session changes no earlier one.
struct Schedule::Streams {
    Streams(const GroupPlan& plan, int subject, int ownPhase) : phase(ownPhase) {
        const auto stream = [&](Purpose purpose) {
            return Random::stream({plan.protocol.seed, static_cast<std::uint64_t>(plan.group),
                                   static_cast<std::uint64_t>(subject),
                                   static_cast<std::uint64_t>(phase), purpose});
        };
        order = stream(ForOrder);
        events = stream(ForEvents);
        intervals = stream(ForIntervals);
        background = stream(ForBackground);
    }

    int phase;
    Random order{0};
    Random events{0};
    Random intervals{0};
    Random background{0};
};

void Schedule::draw(const GroupPlan& plan, int subject) {
    m_sessions.clear();
    m_trials.clear();
    m_events.clear();
    if (const auto& recorded = plan.protocol.groups[plan.group].recorded; !recorded.empty()) {
        if (subject < std::ssize(recorded))
            replay(plan, recorded[subject]);
        return;
    }
    m_firstOfKind.assign(plan.kinds.size(), {});
    std::optional<Streams> streams;
    for (const Stage& stage : plan.stages) {
        if (!streams || streams->phase != stage.phase)
            streams.emplace(plan, subject, stage.phase);
        if (stage.rest)
            m_sessions.push_back({stage.session, *stage.rest, m_trials.size()});
        drawStage(plan, stage, *streams);
        m_sessions.back().trialCount = m_trials.size() - m_sessions.back().firstTrial;
    }
}

void Schedule::drawStage(const GroupPlan& plan, const Stage& stage, Streams& streams) {
    const Cell& cell = *stage.cell;
    Micros clock =
        stage.rest ? 0 : m_trials.back().start + m_trials.back().length + m_trials.back().interval;
    m_order = stage.order;
    if (cell.shuffled())
        shuffleOrder(cell, m_order, streams.order);
    const bool fixed = cell.interval.shape == Quantity::Shape::Fixed;
    const Micros fixedInterval = std::llround(cell.interval.value);
    for (const int entry : m_order) {
        const int kind = stage.kindOfEntry[entry];
        m_trials.push_back(
            {kind, 0, plan.kinds[kind].longest,
             fixed ? fixedInterval : std::llround(cell.interval.draw(streams.intervals))});
    }
    const std::span<ScheduledTrial> trials = std::span(m_trials).last(m_order.size());
    if (cell.sessionLength)
        fitIntervals(trials, *cell.sessionLength);

    const std::optional<int> background = indexOf(plan.protocol.stimuli, cell.background.outcome);
    for (ScheduledTrial& trial : trials) {
        trial.start = std::exchange(clock, clock + trial.length + trial.interval);
        ScheduledTrial& first = m_firstOfKind[trial.kind];
        trial.firstEvent = first.firstEvent;
        trial.eventCount = first.eventCount;
        if (trial.eventCount > 0)
            continue;
        trial.firstEvent = static_cast<std::uint32_t>(m_events.size());
        drawEvents(plan, plan.kinds[trial.kind], streams.events);
        if (background)
            drawBackground(cell.background, *background, trial, streams.background);
        trial.eventCount = static_cast<std::uint32_t>(m_events.size()) - trial.firstEvent;
        if (!plan.kinds[trial.kind].varies && !background)
            first = trial;
    }
}

void Schedule::replay(const GroupPlan& plan, const RecordedSubject& subject) {
    for (const Session& session : subject.sessions) {
        const SessionRecord& record = *session.record;
        m_sessions.push_back({session.number, m_sessions.empty() ? 0 : session.rest,
                              m_trials.size(), record.trials().size(), record.lead()});
        for (std::size_t i = 0; i < record.trials().size(); ++i) {
            const RecordedTrial& trial = record.trials()[i];
            m_trials.push_back(
                {plan.recordedKinds.at({session.number, trial.phase, trial.type, trial.probe}),
                 trial.start, trial.length, trial.interval,
                 static_cast<std::uint32_t>(m_events.size()), trial.events});
            for (const RecordedEvent& event : record.eventsOf(i)) {
                const Stimulus& stimulus = plan.protocol.stimulus(event.stimulus);
                m_events.push_back(
                    {plan.indexOf(&stimulus), stimulus.kind, event.delivered, event.background,
                     event.onset, event.duration, event.magnitude,
                     event.background && (record.lead() || event.onset >= trial.length)});
            }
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

void Schedule::drawBackground(const Background& background, int outcome,
                              const ScheduledTrial& trial, Random& random) {
    const Micros from = background.duringTrials ? 0 : trial.length;
    const auto wait = [&] {
        return -std::log(random.uniform()) / background.perSecond * oneSecond;
    };
    double time = wait();
    while (time < static_cast<double>(trial.length + trial.interval - from)) {
        const Micros onset = from + static_cast<Micros>(time);
        m_events.push_back({.stimulus = outcome,
                            .kind = StimulusKind::Outcome,
                            .background = true,
                            .onset = onset,
                            .magnitude = background.magnitude,
                            .outside = onset >= trial.length});
        time += wait();
    }
}

} // namespace cuebook
