#pragma once

#include "core/base/table_sink.h"
#include "core/protocol/protocol.h"

namespace cuebook {

/// What a technician or a rig needs: a row for each trial of every subject, with its times on the
/// session's clock and the physical stimuli. Throws InputError for a protocol with errors.
void writeRunSheet(const Protocol& protocol, TableSink& sink);

} // namespace cuebook
