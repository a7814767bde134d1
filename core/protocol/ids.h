#pragma once

#include "core/base/id.h"

namespace cuebook {

using StimulusId = Id<struct Stimulus>;
using EventId = Id<struct Event>;
using TrialTypeId = Id<struct TrialType>;
using PhaseId = Id<struct Phase>;
using GroupId = Id<struct Group>;
using SessionId = Id<struct Session>;

} // namespace cuebook
