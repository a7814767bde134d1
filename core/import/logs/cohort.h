#pragma once

#include "core/import/logs/session_log.h"
#include "core/import/logs/trial_cutting.h"
#include "core/import/tables/signal_table.h"
#include "core/project/project.h"

namespace cuebook {

/// The signals of one file.
struct SignalFile {
    QString file;
    FileLabels labels;
    std::vector<NamedSamples> contents;
};

/// Adds sessions to the project's recorded subjects, or to new ones, and signals to their sessions.
/// It reads them by the project's mapping, and settles that mapping's window if it has none.
/// Returns sentences that say what was made of them. Throws InputError.
QStringList addLogs(Project& project, const std::vector<SessionLog>& logs,
                    const std::vector<SignalFile>& signalFiles);

/// Cuts every log's session again by the project's mapping, after `change(subject, session, clock)`
/// if one is given.
using ClockChange = std::function<void(const RecordedSubject&, const Session&, ClockSession&)>;
void cutAgain(Project& project, const ClockChange& change = {});

/// Swaps two stimuli in a session's events.
void exchangeIn(ClockSession& session, const Exchange& exchange);

} // namespace cuebook
