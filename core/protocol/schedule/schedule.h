#pragma once

#include "core/protocol/schedule/plan.h"

#include <span>

namespace cuebook {

struct ScheduledEvent {
    int stimulus = 0; ///< Its position in the protocol.
    StimulusKind kind = StimulusKind::Cue;
    bool delivered = true;
    bool background = false; ///< It is never due.
    Micros onset = 0; ///< From its trial's start. Past the trial's length, it is in the interval.
    Micros duration = 0;
    double magnitude = 1;
    bool outside = false; ///< It falls between trials, or outside its trial's window.
};

struct ScheduledTrial {
    int kind = 0;     ///< Its position in the plan.
    Micros start = 0; ///< On the session's clock.
    Micros length = 0;
    Micros interval = 0; ///< To the next start. Negative where a log's windows overlap.
    std::uint32_t firstEvent = 0;
    std::uint32_t eventCount = 0;
};

struct ScheduledSession {
    int number = 1;
    Micros rest = 0; ///< Before it.
    std::size_t firstTrial = 0;
    std::size_t trialCount = 0;
    /// Only a log has one. Its trials are windows for reporting, which start this long before
    /// their cuts.
    std::optional<Micros> lead;
};

/// Everything that happens to one subject, planned or recorded. A planned one's depends only on the
/// seed, the group's position and its own number, so that every model meets the same schedule.
class Schedule {
public:
    /// Subjects count from 0. Drawing again reuses the memory.
    void draw(const GroupPlan& plan, int subject);

    const std::vector<ScheduledTrial>& trials() const { return m_trials; }

    const std::vector<ScheduledSession>& sessions() const { return m_sessions; }
    std::span<const ScheduledTrial> trialsOf(const ScheduledSession& session) const {
        return std::span(m_trials).subspan(session.firstTrial, session.trialCount);
    }
    /// Whether its sessions are logs.
    bool isWindowed() const { return !m_sessions.empty() && m_sessions[0].lead; }

    /// The type's events in the order of their timing, then the context, then the background.
    std::span<const ScheduledEvent> eventsOf(const ScheduledTrial& trial) const {
        return std::span(m_events).subspan(trial.firstEvent, trial.eventCount);
    }

private:
    struct Streams;

    void replay(const GroupPlan& plan, const RecordedSubject& subject);
    void drawStage(const GroupPlan& plan, const Stage& stage, Streams& streams);
    void drawEvents(const GroupPlan& plan, const TrialKind& kind, Random& random);
    void drawBackground(const Background& background, int outcome, const ScheduledTrial& trial,
                        Random& random);

    std::vector<ScheduledSession> m_sessions;
    std::vector<ScheduledTrial> m_trials;
    std::vector<ScheduledEvent> m_events;
    std::vector<int> m_order;
    std::vector<ScheduledTrial> m_firstOfKind; ///< Trials that cannot differ share their events.
};

} // namespace cuebook
