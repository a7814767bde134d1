#pragma once

#include "core/import/tables/delimited_table.h"
#include "core/protocol/protocol.h"

namespace cuebook {

/// The columns that say whose a row is, and from which session.
class SessionColumns {
public:
    /// `names` is the column that names the events.
    SessionColumns(DelimitedTable& table, ColumnIndex names);

    bool any() const { return m_subject || m_session || m_run; }
    /// These are empty where the table has no such column. They throw InputError for an empty cell.
    QString subjectOf(const TextRow& row) const { return cell(row, m_subject); }
    QString sessionOf(const TextRow& row) const;

private:
    QString cell(const TextRow& row, ColumnIndex column) const;

    const DelimitedTable& m_table;
    ColumnIndex m_subject;
    ColumnIndex m_session;
    ColumnIndex m_run;
};

/// Puts a subject's sessions in order, by their dates or else their names, and numbers them. Names
/// that are all whole numbers are their own numbers, so that a missing day leaves a gap.
void orderSessions(std::vector<Session>& sessions);

} // namespace cuebook
