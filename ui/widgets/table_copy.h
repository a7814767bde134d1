#pragma once

#include "core/base/table_sink.h"

#include <QTableView>

namespace cuebook {

/// Puts the selected cells on the clipboard as a spreadsheet takes them or, with one selected or
/// none, the whole table under its headings.
void copyCells(const QTableView& table);

void copyTable(const TableProducer& produce);

/// From now on the Copy key does that in every table that has no meaning of its own for it.
void letTablesCopy();

} // namespace cuebook
