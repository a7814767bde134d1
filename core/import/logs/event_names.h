#pragma once

#include "core/import/logs/session_log.h"

#include <QSet>

namespace cuebook {

/// Each name in some logs, with its count.
using LoggedNames = std::vector<std::pair<QString, int>>;

/// “tone (12), food (11)”
QString countedNames(const LoggedNames& names);

/// In folded case. They are outcomes or nothing.
QSet<QString> namesInOutcomeColumn(const std::vector<SessionLog>& logs);

/// What an event's name suggests. Only US and reward are outcomes beyond doubt.
enum class UsualRole : std::uint8_t { Cue, Outcome, LikelyOutcome, Response, End };
UsualRole usualRoleOf(const QString& name, const LoggedNames& all);

/// The event that ends this one, as `tone_off` does `tone_on`. Empty if there is none.
QString usualEndOf(const QString& name, const LoggedNames& all);

/// The log's own spelling of what a user typed, which may have more spaces or, for a code, more
/// zeros. Empty if it has no such event.
QString loggedSpelling(const QString& typed, const LoggedNames& all);

/// The same for a start and an end. They were typed as START:END, and either may hold a colon.
void respell(LoggedStimulus& stimulus, const LoggedNames& all);

} // namespace cuebook
