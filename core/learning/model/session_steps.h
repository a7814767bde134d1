#pragma once

#include "core/learning/model/trial_views.h"

namespace cuebook {

/// One session as an unbroken run of steps. It is cut into a piece for each trial, and a real-time
/// rule runs the pieces in turn, so it meets every event once and in order even where a log's
/// windows overlap. Each trial's steps are counted from its own start, so jitter in the clock moves
/// no event within its trial.
class SessionSteps {
public:
    void assign(const GroupPlan& plan, const Schedule& schedule, const ScheduledSession& session);

    Step size() const { return m_bounds.back(); }
    /// These take a trial's position in the session.
    Step startOf(std::size_t trial) const { return m_starts[trial]; }
    StepRange pieceOf(std::size_t trial) const { return {m_bounds[trial], m_bounds[trial + 1]}; }

    /// The next trial's piece, given the trial as `SteppedTrial::assign` makes it. Valid until the
    /// next call.
    const SteppedTrial& nextPiece(const SteppedTrial& trial);

private:
    Micros m_dt = 1;
    std::vector<Step> m_starts;
    std::vector<Step> m_bounds;
    std::size_t m_next = 0;
    SteppedTrial m_piece;
    /// What the latest piece leaves for later ones, counted from its end.
    std::vector<Span> m_later;
    std::vector<Span> m_laterOmitted;
};

} // namespace cuebook
