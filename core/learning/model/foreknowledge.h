#pragma once

#include "core/learning/model/learner.h"

#include <functional>

namespace cuebook {

/// What some published models are given before they start, such as a time constant or the hazards
/// of a delay. It comes from a subject's own trials up to the end of its first reinforced phase or
/// session, without probes, so neither later ones nor other subjects can change it.
class Foreknowledge {
public:
    /// It points into the subject's schedule.
    explicit Foreknowledge(const Subject& subject);

    /// The first in which an outcome comes or, if none does, the last.
    int stage() const { return m_stage; }
    /// In seconds, over that stage. With no outcomes, the mean time between trials.
    double timeBetweenOutcomes() const;
    /// The size of that stage's largest outcome, or 1 if there is none.
    double largestOutcome() const { return m_outcomes > 0 ? m_largest : 1; }
    void forEachTrial(const std::function<void(const SteppedTrial&)>& visit) const;

private:
    Subject m_subject;
    std::size_t m_trials = 0; ///< From the schedule's start, with probes.
    int m_stage = 0;
    double m_seconds = 0;
    double m_outcomes = 0;
    double m_largest = 0;
    double m_meanTrial = 1; ///< In seconds, with its interval.
};

} // namespace cuebook
