#pragma once

#include "core/protocol/protocol.h"

namespace cuebook {

/// Where one of a planned group's phases lies among its sessions.
struct PhaseSessions {
    int first = 1;      ///< The number of the session in which it starts.
    bool opens = false; ///< Otherwise it carries on in the session of the phase before.
    Micros rest = 0;    ///< Before it, if it opens a session.
};

/// For each phase. One with sessions of its own shares none of them with its neighbours.
std::vector<PhaseSessions> sessionsOfPhases(const Group& group);

/// The most that any of its subjects has.
int sessionsIn(const Group& group);
/// Whether any subject has more than one.
bool hasSessions(const Protocol& protocol);

/// Of one pass through a planned cell's trials, without their intervals.
Micros timeInTrials(const Protocol& protocol, const Cell& cell);
/// With them: the fixed length, or else the one that typical intervals give.
Micros usualSessionLength(const Protocol& protocol, const Cell& cell);

/// Between its trials, after any scaling. The cell must have trials.
Micros meanInterval(const Protocol& protocol, const Cell& cell);

/// In the largest unit that shows it exactly, as the notation takes it: "21 d", "90 min".
QString restText(Micros time);
/// To the second, for reading: "49 min 20 s".
QString durationText(Micros time);

} // namespace cuebook
