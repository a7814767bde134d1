#pragma once

#include "core/protocol/protocol.h"

/// Changes to a protocol that leave no reference dangling.
namespace cuebook {

/// With the default timing and the next colour; without a symbol, with the next free one.
Stimulus& addStimulus(Protocol& protocol, StimulusKind kind, const QString& symbol = {});
TrialType& addTrialType(Protocol& protocol);
TrialType& duplicateTrialType(Protocol& protocol, TrialTypeId id);
Phase& addPhase(Protocol& protocol);
Group& addGroup(Protocol& protocol);
Group& duplicateGroup(Protocol& protocol, int index);

/// Adds an event at a given time. A stimulus's first event anywhere sets its usual timing; a
/// later one shares that timing if it matches, and is detached if not.
Event& addEvent(Protocol& protocol, TrialType& type, StimulusId stimulus, const Timing& timing);

/// Copies of `events` with new ids. Anchors among them follow the copies.
std::vector<Event> withNewIds(Protocol& protocol, std::vector<Event> events);

/// Events that were anchored to a removed one stay where they were.
void removeEvent(Protocol& protocol, TrialType& type, EventId id);
void removeStimulus(Protocol& protocol, StimulusId id);
void removeTrialType(Protocol& protocol, TrialTypeId id);
void removePhase(Protocol& protocol, int index);
void movePhase(Protocol& protocol, int from, int to);

/// Changes a stimulus's kind, and drops the uses that only its old kind allowed.
void setKind(Protocol& protocol, StimulusId id, StimulusKind kind);

/// The timing that an event follows: its own, or the usual one that it shares.
Timing& timingToEdit(Protocol& protocol, Event& event);

/// The length that a trial type follows: its own, or the usual one.
Micros& lengthToEdit(Protocol& protocol, TrialType& type);

/// Gives an event its own timing from a new anchor, or from none, without moving it.
void setAnchor(Protocol& protocol, TrialType& type, EventId id, EventId anchor, Edge edge);

/// Lengthens trials, by whole seconds, where an event would otherwise pass the end.
void growTrialsToFit(Protocol& protocol);

/// The usual duration that all cues have, if they have one.
std::optional<Micros> sharedCueDuration(const Protocol& protocol);
/// Gives every cue this duration. What came at or after the cues' end moves with it, and so do the
/// trials' ends.
void setCueDurations(Protocol& protocol, Micros duration);

/// These throw InputError if the name is taken. An empty name makes a trial type's name
/// automatic, and lets a group or a phase go by its number.
void renameStimulus(Protocol& protocol, StimulusId id, const QString& symbol);
void renameTrialType(Protocol& protocol, TrialTypeId id, const QString& name);
void renameGroup(Protocol& protocol, int index, const QString& name);
void renamePhase(Protocol& protocol, int index, const QString& name);

QString freeTrialTypeName(const Protocol& protocol, const QString& wanted);

/// −1 if every event of the stimulus is aversive, so that a new one is too; else 1.
double usualSign(const Protocol& protocol, StimulusId id);

/// The trial types with an event of this stimulus; optionally only those on its usual timing.
std::vector<const TrialType*> typesWith(const Protocol& protocol, StimulusId id,
                                        bool sharingOnly = false);

/// How many cells of the design hold this trial type.
int cellsUsing(const Protocol& protocol, TrialTypeId id);

} // namespace cuebook
