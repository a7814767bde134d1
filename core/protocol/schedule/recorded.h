#pragma once

#include "core/protocol/protocol.h"

namespace cuebook {

/// What some recorded subjects met in one phase of one session.
struct RecordedStage {
    int phase = 0;
    int session = 1;
    /// For each type, the count that at least half of the subjects who have any reach.
    std::vector<Entry> usual;
    std::vector<SessionRecord::Count> most; ///< Likewise, the most that any has.
};

/// By phase, and then by session.
std::vector<RecordedStage> stagesOf(const Protocol& protocol, const Group& group,
                                    std::span<const RecordedSubject> subjects);

/// Call it after any change to recorded sessions. It makes the recorded groups' cells and the
/// recorded trial types say what the sessions hold, and removes such types as are left unused.
void describeRecordedSessions(Protocol& protocol);

/// Why the sessions cannot be those of this protocol, as in a damaged file, or nothing.
QString recordedSessionsFault(const Protocol& protocol);

} // namespace cuebook
