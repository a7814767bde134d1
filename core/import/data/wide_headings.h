#pragma once

#include "core/import/tables/delimited_table.h"

namespace cuebook {

/// A column of values, with the keys that its heading gives them.
struct ValueColumn {
    int column = 0;
    ColumnIndex baseline;
    QString name;                      ///< Of a trial type, or of a subject.
    std::map<QString, double> numbers; ///< By role: session, block, trial, occurrence or time (µs).
};

struct WideLayout {
    std::vector<ValueColumn> columns; ///< None if the headings are not those of a wide table.
    QString nameRole;                 ///< What their names are, if they have any.
    QString label;                    ///< Of what was measured.
};

/// Reads the headings of the unused columns: `block 2`, `0.5 s`, `CSp1`, `Day1_Trial2` or `S1 Pre`.
/// `observed` and `baseline` are words in them, or empty. Throws UndecidedImport.
WideLayout wideLayoutOf(const DelimitedTable& table, const DataOptions& options,
                        const QString& observed, const QString& baseline, bool hasSubjects);

/// What the numbered headings say beside their numbers, such as Pre and CS.
QStringList wordsInHeadings(const QStringList& header);

} // namespace cuebook
