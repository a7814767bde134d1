#pragma once

#include "core/protocol/trial_timing.h"

#include <map>

namespace cuebook {

/// A stretch of a trial, in microseconds from its start.
struct Window {
    Micros onset = 0;
    Micros duration = 0;
    int outcome = -1; ///< The position of the outcome that is due in it, if there is one.
};

/// A trial type as one group meets it in one stage. Results are averaged within a kind.
struct TrialKind {
    int phase = 0;
    const TrialType* type = nullptr;
    bool probe = false;
    QString label;
    TrialTiming timing;
    std::optional<int> context; ///< The phase's context, unless the type holds it itself.
    bool varies = false;        ///< Whether its events can differ from trial to trial.
    std::vector<Window> due;    ///< When an outcome is due, on a trial that schedules none.
    int stage = 0;
    Micros longest = 0; ///< Of its trials. Only recorded ones can differ.
    int count = 0;      ///< The most that a subject has.
    int usualCount = 0; ///< What at least half of the subjects who have any reach.
};

/// The part of one phase that lies in one session.
struct Stage {
    int phase = 0;
    int session = 1; ///< Its number.
    const Cell* cell = nullptr;
    std::optional<Micros> rest; ///< Before it, if it opens a planned session.
    std::vector<int> kindOfEntry;
    std::vector<int> order; ///< Entries, trial by trial, before any shuffle.
};

/// What all of a group's subjects have in common. It points into a protocol with no errors, and
/// refers to stimuli by their position in it.
struct GroupPlan {
    /// With a `subject`, who counts from 1, a recorded group's plan is of that one alone.
    GroupPlan(const Protocol& protocol, int group, int subject = 0);

    int indexOf(const Stimulus* stimulus) const {
        return static_cast<int>(stimulus - protocol.stimuli.data());
    }
    bool isRecorded() const { return protocol.groups[group].isRecorded(); }

    const Protocol& protocol;
    int group;
    std::vector<TrialKind> kinds;
    std::vector<Stage> stages; ///< Only those with trials.
    bool varies = false;       ///< Whether subjects can have different schedules.
    /// By the session's number, for a recorded group.
    std::map<std::tuple<int, PhaseId, TrialTypeId, bool>, int> recordedKinds;
};

/// What results call a type's trials: as a probe, `A-` is `A?`.
QString labelOf(const TrialType& type, bool probe);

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
