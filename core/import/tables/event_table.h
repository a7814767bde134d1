#pragma once

#include "core/import/tables/event_rows.h"

namespace cuebook {

/// The protocol that replays these rows exactly, with ids that follow on from `ids`. `outcomes`
/// names the outcomes among rows that have no kind. Throws InputError.
Protocol protocolFromRows(std::vector<EventRow> rows, const QStringList& outcomes, IdCounter ids);

} // namespace cuebook
