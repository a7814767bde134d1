#pragma once

#include "core/learning/model/trial_views.h"

namespace cuebook {

/// Watches one subject for predictions that swing from side to side, further each time. Learning
/// that is too fast does this long before its values pass any bound, and some rules never pass it.
///
/// A trial overshoots if it moves its own prediction by more than twice its error, which leaves a
/// larger error than before. Two such trials of a kind in a row, in opposite directions and the
/// second larger, are a growing oscillation. Random outcomes cannot cause that at a stable rate.
class OscillationWatch {
public:
    void reset(std::size_t kinds, double largestOutcome);

    /// Under a trial-level rule: whether the prediction has moved so far since the last trial of
    /// its kind that `grows` must be asked. Few trials of a stable run have.
    bool isSuspect(int kind, double prediction) {
        Kind& seen = m_kinds[kind];
        if (std::abs(prediction - std::exchange(seen.prediction, prediction)) > m_leastSwing)
            return true;
        seen.latest.change = 0;
        return false;
    }

    struct Swing {
        double prediction = 0;
        double outcome = 0;
        double error = 0;
        double change = 0;   ///< Of the prediction, by this trial's own learning.
        bool isExact = true; ///< False where other trials may have added to the change.
    };
    bool grows(int kind, const Swing& swing);

    /// Under a real-time rule, after each trial. Its change shows only on the next trial of its
    /// kind, so where other trials came between, only a far larger one counts.
    bool grows(int kind, const SteppedTrial& trial, double prediction);

private:
    struct Kind {
        double prediction = missing;
        double outcome = 0;
        Swing latest;
        bool overshot = false;
    };

    std::vector<Kind> m_kinds;
    double m_leastSwing = 0;
    double m_mostInATrial = 0; ///< Of outcomes and stimulations, whatever their signs.
    int m_lastKind = -1;
};

} // namespace cuebook
