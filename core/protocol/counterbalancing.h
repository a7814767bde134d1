#pragma once

#include "core/protocol/protocol.h"

namespace cuebook {

/// The set that holds this role, or null.
auto* counterbalancingOf(auto& protocol, StimulusId role) {
    const auto found = std::ranges::find_if(protocol.counterbalancing, [role](const auto& set) {
        return std::ranges::count(set.roles, role) > 0;
    });
    return found == protocol.counterbalancing.end() ? nullptr : &*found;
}

/// How many subjects it takes to go through every assignment once.
double subjectsToBalance(const Protocol& protocol);

/// Which of its set's stimuli the role takes for a planned subject, who counts from 0.
int stimulusTakenBy(const Protocol& protocol, StimulusId role, int subject);

/// What that subject really gets in this role: its physical stimulus, or else the role's own name.
QString physicalName(const Protocol& protocol, StimulusId role, int subject);

/// Moves a role into the set at this position, or into a new one if that is past the last. It
/// brings a stimulus with it, named by its description or else after a usual one.
void counterbalance(Protocol& protocol, StimulusId role, std::size_t set);
/// Takes a role and its stimulus out of their set, if they are in one.
void stopCounterbalancing(Protocol& protocol, StimulusId role);

/// The physical stimulus with this name in any letter case, as the protocol spells it, or nothing.
QString physicalStimulusNamed(const Protocol& protocol, const QString& name);

} // namespace cuebook
