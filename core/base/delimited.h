#pragma once

#include <QStringList>

#include <cstddef>
#include <vector>

namespace cuebook {

struct TextRow {
    int line = 0;
    QStringList cells;
};

/// Splits text at one separator, with the usual quoting unless `quoted` is false. A space stands
/// for any run of spaces. Cells are trimmed, and empty rows kept.
std::vector<TextRow> splitRows(const QString& text, char separator, bool quoted = true);

using CellCallback = void (*)(void* bytes, std::size_t size, void* state);
using RowCallback = void (*)(int, void* state);

/// The same for a reader that keeps no text. The callbacks must not throw.
void parseRows(const QString& text, char separator, CellCallback onCell, RowCallback onRow,
               void* state, bool quoted = true);

} // namespace cuebook
