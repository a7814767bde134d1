#pragma once

#include "core/protocol/trial_timing.h"

namespace cuebook {

/// A stretch of a trial, in microseconds from its start.
struct Window {
    Micros onset = 0;
    Micros duration = 0;
    int outcome = -1; ///< The position of the outcome that is due in it, if there is one.
};

/// A trial type as one group meets it in one phase. Results are averaged within a kind.
struct TrialKind {
    int phase = 0;
    const TrialType* type = nullptr;
    bool probe = false;
    QString label;
    TrialTiming timing;
    std::optional<int> context; ///< The phase's context, unless the type holds it itself.
    bool varies = false;        ///< Whether its events can differ from trial to trial.
    std::vector<Window> due;    ///< When an outcome is due, for a type that schedules none.
    int count = 0;
};

struct PhasePlan {
    int phase = 0;
    const Cell* cell = nullptr;
    std::vector<int> kindOfEntry;
    std::vector<int> order; ///< Entries, trial by trial, before any shuffle.
};

/// What all of a group's subjects have in common. It points into a protocol with no errors, and
/// refers to stimuli by their position in it.
struct GroupPlan {
    GroupPlan(const Protocol& protocol, int group);

    int indexOf(const Stimulus* stimulus) const {
        return static_cast<int>(stimulus - protocol.stimuli.data());
    }

    const Protocol& protocol;
    int group;
    std::vector<TrialKind> kinds;
    std::vector<PhasePlan> phases; ///< Only those with trials.
    bool varies = false;           ///< Whether subjects can have different schedules.
};

/// Whether the cell's own settings, apart from its trial types, make subjects differ.
bool drawsAtRandom(const Cell& cell);

/// The outcomes that the design can deliver.
struct OutcomeRange {
    double largest = 0; ///< In size, whatever its sign.
    bool aversive = false;
};
OutcomeRange outcomeRange(const Protocol& protocol);

/// The positions of a trial type's cues among the stimuli, in order and without repeats.
std::vector<int> cuesOf(const Protocol& protocol, const TrialType& type);

} // namespace cuebook
