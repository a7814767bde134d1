#include "core/learning/model/session_steps.h"

namespace cuebook {

namespace {

Span delayed(Span span, Step steps, Micros time) {
    span.from += steps;
    span.to += steps;
    span.onset += time;
    return span;
}

/// Moves what starts after the piece to `later`. A rule carries a cue on by itself, but is given
/// an outcome or a stimulation again for as long as it lasts.
void passOn(std::vector<Span>& spans, std::vector<Span>& later, const SteppedTrial& piece,
            bool lasting) {
    std::ranges::stable_sort(spans, {}, &Span::from);
    later.clear();
    for (const Span& span : spans) {
        const bool isSignal =
            span.kind == StimulusKind::Outcome || span.kind == StimulusKind::Stimulation;
        if (span.from >= piece.steps || (lasting && isSignal && span.to > piece.steps))
            later.push_back(delayed(span, -piece.steps, -piece.duration));
    }
    std::erase_if(spans, [&](const Span& span) { return span.from >= piece.steps; });
}

} // namespace

void SessionSteps::assign(const GroupPlan& plan, const Schedule& schedule,
                          const ScheduledSession& session) {
    m_dt = plan.protocol.dt;
    m_starts.clear();
    m_bounds.assign(1, 0);
    m_next = 0;
    m_later.clear();
    m_laterOmitted.clear();
    const std::span<const ScheduledTrial> trials = schedule.trialsOf(session);
    const Step lead = stepOf(session.lead.value_or(0), m_dt);
    Step start = 0;
    for (const ScheduledEvent& event : schedule.eventsOf(trials[0]))
        if (event.outside) // It may come before the first trial.
            start = std::max(start, -signedStepOf(event.onset, m_dt));
    for (const ScheduledTrial& trial : trials) {
        const Step steps = stepOf(trial.length, m_dt);
        const Step end = m_starts.emplace_back(start) + steps;
        start += session.lead ? std::max<Step>(stepOf(trial.length + trial.interval, m_dt), 1)
                              : steps + stepOf(trial.interval, m_dt);
        // Where windows overlap, the earlier trial keeps the steps up to the next cut.
        m_bounds.push_back(&trial == &trials.back() ? std::max(end, start)
                                                    : std::clamp(end, start, start + lead));
    }
}

const SteppedTrial& SessionSteps::nextPiece(const SteppedTrial& trial) {
    const std::size_t index = m_next++;
    const StepRange piece = pieceOf(index);
    const Step shift = m_starts[index] - piece.from;
    const Step nextShift = m_next < m_starts.size()
                               ? m_starts[m_next] - piece.to
                               : m_starts[index] + trial.steps + trial.intervalSteps - piece.to;
    m_piece.stage = trial.stage;
    m_piece.steps = piece.size();
    m_piece.episode = std::clamp<Step>(trial.steps + shift, 1, piece.size());
    m_piece.lineSteps = trial.lineSteps;
    m_piece.duration = trial.duration + (shift - nextShift) * m_dt;
    m_piece.probe = trial.probe;

    const auto add = [&](std::vector<Span>& to, const std::vector<Span>& from) {
        // Rounding may put an event of this trial a step before its piece.
        for (const Span& span : from)
            to.push_back(delayed(span, std::max(shift, -span.from), shift * m_dt));
    };
    m_piece.spans = m_later;
    add(m_piece.spans, trial.spans);
    add(m_piece.spans, trial.outside);
    passOn(m_piece.spans, m_later, m_piece, true);
    m_piece.omitted = m_laterOmitted;
    add(m_piece.omitted, trial.omitted);
    passOn(m_piece.omitted, m_laterOmitted, m_piece, false);
    m_piece.due.clear();
    for (const StepRange& range : trial.due) {
        const Step from = std::max<Step>(range.from + shift, 0);
        m_piece.due.push_back({from, std::max(from, std::min(range.to + shift, m_piece.steps))});
    }
    return m_piece;
}

} // namespace cuebook
