#pragma once

#include <QStringList>

#include <vector>

namespace cuebook {

/// A table of numbers alone, which may have millions of rows.
struct NumberTable {
    QStringList header;
    std::vector<std::vector<double>> columns; ///< NaN where a cell is empty or says NA.
    std::vector<int> lines;                   ///< Of each row.
    int keyColumn = 0;
    double microsPerUnit = 0; ///< If the key column holds times.
};

/// Its header is the first row with a column of this name, in a file such as DelimitedTable takes.
/// Throws InputError, which names the line and column.
NumberTable readNumberTable(const QByteArray& bytes, const QString& key);

} // namespace cuebook
