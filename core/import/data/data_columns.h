#pragma once

#include "core/import/data/wide_headings.h"

namespace cuebook {

/// A table of observations, with a role for each column and only the rows that hold data.
class DataColumns {
public:
    /// Throws InputError.
    DataColumns(const QByteArray& bytes, const DataOptions& options);

    const DelimitedTable& table() const { return m_table; }
    /// Nothing for a key that the table lacks, or that its headings give.
    ColumnIndex key(const QString& role) const;
    const WideLayout& values() const { return m_values; }
    bool headingsGive(const QString& role) const;
    /// Trial, occurrence or block. Empty if nothing numbers the rows.
    const QString& numberRole() const { return m_numberRole; }
    /// PsychoPy's loops do.
    bool countsFromZero() const;
    /// jsPsych numbers its screens, of which trials are only some.
    bool numbersScreens() const { return m_numbersScreens; }

private:
    void findKeys();
    void findValues(const DataOptions& options);
    bool hasValue(const TextRow& row) const;
    void keepTrialScreens();
    void findLoopCounter();
    void chooseNumbers(const DataOptions& options);
    void leaveOutOtherRows();

    DelimitedTable m_table;
    std::map<QString, ColumnIndex> m_keys; ///< By role.
    WideLayout m_values;
    QString m_numberRole;
    bool m_numbersScreens = false;
};

/// `observed`, `baseline`, and the keys.
QStringList dataColumns();
/// What a wide table's headings can be.
QStringList wideRoles();

} // namespace cuebook
