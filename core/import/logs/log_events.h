#pragma once

#include "core/import/logs/session_log.h"
#include "core/import/logs/trial_cutting.h"

namespace cuebook {

/// From a log's own names to stimuli and cuts. All of these throw InputError.

/// For a first import: checks the mapping against the logs, and lists the stimuli that it implies.
void completeMapping(LogMapping& mapping, const std::vector<SessionLog>& logs);

/// The mapping's stimuli must be in the protocol. The session has no cuts if nothing in the log
/// begins a trial, and its cuts have no phase.
ClockSession eventsIn(const SessionLog& log, const LogMapping& mapping);

/// When the log has this event, in microseconds.
std::vector<double> timesOf(const SessionLog& log, const QString& event);

} // namespace cuebook
