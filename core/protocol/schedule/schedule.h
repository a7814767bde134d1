#pragma once

#include "core/protocol/schedule/plan.h"

#include <span>

namespace cuebook {

struct ScheduledEvent {
    int stimulus = 0; ///< Its position in the protocol.
    StimulusKind kind = StimulusKind::Cue;
    bool delivered = true;
    bool background = false;
    Micros onset = 0; ///< From its trial's start. Past the trial's length, it is in the interval.
    Micros duration = 0;
    double magnitude = 1;
};

struct ScheduledTrial {
    int kind = 0;     ///< Its position in the plan.
    Micros start = 0; ///< On the session's clock.
    Micros interval = 0;
    std::uint32_t firstEvent = 0;
    std::uint32_t eventCount = 0;
};

/// Everything that happens to one subject. It depends only on the seed, the group's position and
/// the subject's number, so that every model meets the same schedule.
class Schedule {
public:
    /// Subjects count from 0. Drawing again reuses the memory.
    void draw(const GroupPlan& plan, int subject);

    const std::vector<ScheduledTrial>& trials() const { return m_trials; }

    /// The type's events in the order of their timing, then the context, then the background.
    std::span<const ScheduledEvent> eventsOf(const ScheduledTrial& trial) const {
        return std::span(m_events).subspan(trial.firstEvent, trial.eventCount);
    }

private:
    void drawEvents(const GroupPlan& plan, const TrialKind& kind, Random& random);
    void addLogged(const Protocol& protocol, const std::vector<LoggedOutcome>& logged,
                   Micros until);
    void drawBackground(const Background& background, int outcome, Window window, Random& random);

    std::vector<ScheduledTrial> m_trials;
    std::vector<ScheduledEvent> m_events;
    std::vector<int> m_order;
    std::vector<ScheduledTrial> m_firstOfKind; ///< Trials that cannot differ share their events.
};

} // namespace cuebook
