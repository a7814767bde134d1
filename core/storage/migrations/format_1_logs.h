#pragma once

#include "core/protocol/protocol.h"

#include <map>

namespace cuebook::format1 {

/// Format 1 held an imported log as a design: a trial type for each distinct timing, all reported
/// under one name, and an entry for each trial with its own interval and background outcomes.
struct LoggedOutcome {
    StimulusId outcome;
    Micros onset = 0; ///< From its trial's start.
    double magnitude = 1;
};

struct EntryFields {
    std::optional<Micros> interval;
    std::vector<LoggedOutcome> background;
};

/// The fields that are gone, for each trial type and each entry in the order of the document.
struct RetiredFields {
    std::vector<QString> reportedAs;
    std::vector<EntryFields> entries;
};

/// Takes a protocol's share off the front of `retired`, and turns each group that holds a log into
/// recorded subjects with the very same trials. Nothing is cut again. Trial types that were
/// reported under one name become one, unless `isSingledOut`. Returns each type's new position by
/// its old one. Throws InputError.
std::vector<int> recordImportedLogs(Protocol& protocol, RetiredFields& retired, IdCounter& ids,
                                    const std::function<bool(TrialTypeId)>& isSingledOut);

} // namespace cuebook::format1
