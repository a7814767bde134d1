#pragma once

#include "core/import/tables/session_columns.h"
#include "core/project/log_mapping.h"

namespace cuebook {

/// A log's table, with a role for each column and only the rows that are events.
struct LogColumns {
    /// Throws InputError.
    LogColumns(const QByteArray& bytes, const LogMapping& mapping);

    /// Whether a column says what came on each row's trial.
    bool rowsAreTrials() const { return reinforced || outcomeOnset; }
    QString nameOf(const TextRow& row) const;
    /// Whether the row marks the end of an event that an earlier row started.
    bool endsEvent(const TextRow& row) const;

    DelimitedTable table;
    ColumnIndex name;
    ColumnIndex onset;
    ColumnIndex duration;
    ColumnIndex end;
    ColumnIndex edge;
    ColumnIndex magnitude;
    ColumnIndex reinforced;
    ColumnIndex outcomeOnset;
    QString timeUnit; ///< Of those whose heading has none. Empty if nothing says.

private:
    bool holds(ColumnIndex column, const std::function<bool(const QString&)>& test) const;
    void findNames(const LogMapping& mapping);
    void findOutcomeColumns(const LogMapping& mapping);
    void findEdges();
    void leaveOutOtherRows(const LogMapping& mapping);
};

/// Whether the table has a column of outcomes, and no rows for them, and no trial has two rows.
bool hasRowForEachTrial(const QString& top);

} // namespace cuebook
