#pragma once

#include "core/protocol/protocol.h"

#include <deque>
#include <map>

namespace cuebook {

/// A session's stimuli and cuts on its clock, before it has trials.
struct ClockSession {
    struct Cut {
        Micros time = 0;
        PhaseId phase;
    };

    std::vector<RecordedEvent> events; ///< By onset, which is on the clock.
    std::vector<Cut> cuts;             ///< In order. There is at least one.
    std::optional<Micros> end;         ///< If the log goes on after its last stimulus.
};

/// Cuts this close together are one, and a cue this little before a cut comes with it.
constexpr Micros simultaneous = oneSecond / 20;

/// A log's session as it was before it was cut.
ClockSession uncut(const SessionRecord& record);

/// Calls `visit(cut, events)` for each cut, with the events that belong to it: those up to the
/// next.
void forEachCut(const Protocol& protocol, const ClockSession& session,
                const std::function<void(std::size_t, std::span<const RecordedEvent>)>& visit);

/// Cuts one subject's sessions, in their order, into trials of one length. An omitted outcome is
/// due at the delay that the subject has met so far, so no trial depends on a later one or on
/// another subject.
class TrialCutter {
public:
    /// It adds the trial types that it needs to the protocol.
    TrialCutter(Protocol& protocol, Micros lead, Micros window);

    SharedRecord cut(const ClockSession& session);

private:
    /// One cue's latest outcomes, with their onsets counted from its own.
    struct History {
        std::deque<RecordedEvent> latest;
        int presentations = 0;
        int reinforced = 0;
    };

    void remember(std::span<const RecordedEvent> cues, const RecordedEvent* outcome);
    std::optional<RecordedEvent> omission(std::span<const RecordedEvent> cues) const;
    TrialTypeId typeOf(std::span<const RecordedEvent> cues, bool reinforced);

    Protocol& m_protocol;
    Micros m_lead;
    Micros m_window;
    std::map<StimulusId, History> m_histories; ///< With no id: of trials that have no cue.
    std::map<std::pair<std::vector<int>, bool>, TrialTypeId> m_types;
};

} // namespace cuebook
