#pragma once

#include "core/import/logs/event_names.h"
#include "core/import/logs/trial_cutting.h"

namespace cuebook {

/// From a log's own names to stimuli and cuts. All of these throw InputError.

/// For a first import: checks the mapping against the logs, and lists the stimuli that it implies.
/// `howRead` is a sentence for the refusal of an event that they lack.
void completeMapping(LogMapping& mapping, const std::vector<SessionLog>& logs,
                     const QString& howRead = {});

/// The events that the mapping has never met, with their counts.
LoggedNames newEventsIn(const std::vector<SessionLog>& logs, const LogMapping& mapping);
/// Makes stimuli of those, if the mapping takes other events for cues. Otherwise it leaves them
/// out, and returns a sentence that says so.
QStringList mapNewEvents(LogMapping& mapping, const std::vector<SessionLog>& logs);

/// Says which events are cues, outcomes and responses, how many there are, and which are left out.
void describeEvents(const LogMapping& mapping, const std::vector<SessionLog>& logs,
                    Account& account);

/// The mapping's stimuli must be in the protocol. The session has no cuts if nothing in the log
/// begins a trial, and its cuts have no phase. A trial in which the log ends is left out, with a
/// sentence in `notes`.
ClockSession eventsIn(const SessionLog& log, const LogMapping& mapping,
                      QStringList* notes = nullptr);

/// When the log has this event, in microseconds.
std::vector<double> timesOf(const SessionLog& log, const QString& event);

} // namespace cuebook
