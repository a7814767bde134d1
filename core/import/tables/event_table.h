#pragma once

#include "core/import/tables/event_rows.h"

namespace cuebook {

/// The protocol that replays these rows exactly, with ids that follow on from `ids`. The mapping
/// names the outcomes among rows that have no kind. It sorts the rows. Throws InputError.
Protocol protocolFromRows(std::vector<EventRow>& rows, const LogMapping& mapping, IdCounter ids);

} // namespace cuebook
