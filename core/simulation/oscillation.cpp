#include "core/simulation/oscillation.h"

namespace cuebook {

void OscillationWatch::reset(std::size_t kinds, double largestOutcome) {
    m_kinds.assign(kinds, {});
    // Some rules hold a cue's strength near 1 however large the outcome, and swing about that.
    m_leastSwing = std::min(largestOutcome, 1.0) / 2;
    m_mostInATrial = 0;
    m_lastKind = -1;
}

bool OscillationWatch::grows(int kind, const Swing& swing) {
    // A rate of exactly 2 swings without growing, whatever rounding does.
    constexpr double twice = 2 + 1e-9;
    Kind& seen = m_kinds[kind];
    const Swing last = std::exchange(seen.latest, swing);
    const bool reverses = swing.change * last.change < 0;
    // Cues that each learn from their own error can outrun a small shared one, and yet be stable.
    // Where a rule settles short of the outcome, two trials with the same outcome give its rate.
    const bool overshoots =
        (std::abs(swing.error) > std::abs(swing.outcome) && swing.change / swing.error > twice) ||
        (reverses && swing.outcome == last.outcome && swing.isExact &&
         std::abs(swing.change - last.change) >
             twice * std::abs(swing.prediction - last.prediction));
    return std::exchange(seen.overshot, overshoots) && overshoots && reverses &&
           std::abs(swing.change) > std::abs(last.change);
}

bool OscillationWatch::grows(int kind, const SteppedTrial& trial, double prediction) {
    if (trial.probe)
        return false;
    double outcome = 0;
    double total = 0;
    for (const Span& span : trial.spans) {
        if (span.kind == StimulusKind::Outcome || span.kind == StimulusKind::Stimulation) {
            outcome += span.from < trial.steps ? span.magnitude : 0;
            total += std::abs(span.magnitude);
        }
    }
    m_mostInATrial = std::max(m_mostInATrial, total);
    const double least = (std::exchange(m_lastKind, kind) == kind ? 2 : 20) * m_mostInATrial;
    Kind& seen = m_kinds[kind];
    const double before = std::exchange(seen.prediction, prediction);
    const double error = std::exchange(seen.outcome, outcome) - before;
    const double change = prediction - before;
    return grows(kind, {before, 0, error, std::abs(change) > least ? change : 0, false});
}

} // namespace cuebook
