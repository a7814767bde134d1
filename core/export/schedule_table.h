#pragma once

#include "core/base/table_sink.h"
#include "core/protocol/protocol.h"

namespace cuebook {

/// All that one subject of each group gets, as an event table. Subjects count from 1. Throws
/// InputError, before it writes anything, if the protocol has an error.
/// Subject 0 is every subject where all were recorded, and otherwise the first.
void writeSchedule(const Protocol& protocol, int subject, TableSink& sink, GroupId only = {});

} // namespace cuebook
