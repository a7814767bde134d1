#pragma once

#include "core/protocol/problem.h"

namespace cuebook {

/// Everything that is wrong or doubtful in a protocol. One with no errors can be planned and run,
/// whatever is drawn for its variable quantities.
Problems checkProtocol(const Protocol& protocol);

} // namespace cuebook
