#pragma once

#include "core/protocol/protocol.h"

/// What the timeline does to several events at once. Shared timing changes everywhere that it is
/// shared. Nothing is moved before the trial's start, and trials grow to hold what is moved.
namespace cuebook {

using EventIds = std::vector<EventId>;

void moveEvents(Protocol& protocol, TrialTypeId type, const EventIds& events, Micros shift);

/// Moves one edge of each event and keeps the other in place.
void resizeEvents(Protocol& protocol, TrialTypeId type, const EventIds& events, Edge edge,
                  Micros shift);

void changeMagnitudes(Protocol& protocol, TrialTypeId type, const EventIds& events, double change);

/// Copies that stand alone: an anchor outside them is replaced by the time that it gave.
std::vector<Event> copyEvents(const Protocol& protocol, TrialTypeId type, const EventIds& events);

/// Adds the copies at their own times or, if those are taken, after what is there. Events of
/// stimuli that no longer exist are left out.
EventIds pasteEvents(Protocol& protocol, TrialTypeId type, std::vector<Event> events);

/// An event of the stimulus at its usual time, or after the ones that it already has.
EventId appendEvent(Protocol& protocol, TrialTypeId type, StimulusId stimulus);

} // namespace cuebook
