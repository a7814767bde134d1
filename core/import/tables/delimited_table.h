#pragma once

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/import/tables/account.h"
#include "core/import/tables/headings.h"
#include "core/project/reading_options.h"

#include <set>

namespace cuebook {

/// A table with named columns. It may be separated by commas, semicolons, tabs, bars or spaces,
/// have any title above its header, and use decimal points or decimal commas. It keeps account of
/// the columns and rows that go unused. Errors name the line.
class DelimitedTable {
public:
    /// The header has the `required` roles and the `renamed` headings, and as many of the `usual`
    /// roles as any row has. Throws InputError.
    DelimitedTable(const QByteArray& bytes, const QStringList& required, ColumnNames renamed = {},
                   const QStringList& usual = {});

    const QStringList& header() const { return m_header; }
    QString heading(ColumnIndex column) const {
        return column ? m_header.value(*column) : QString();
    }
    /// Without empty rows or repeats of the header.
    const std::vector<TextRow>& rows() const { return m_rows; }

    /// The column that has a role, or a heading. Throws InputError if two fit it equally.
    ColumnIndex find(const QString& role) const;
    bool isRenamed(const QString& role) const { return m_renamed.contains(role); }
    /// As `find`, and it is then in use.
    ColumnIndex column(const QString& role) { return use(find(role), role); }
    /// With a role that is not its heading, the account says so.
    ColumnIndex use(ColumnIndex column, const QString& role = {});
    /// Those with a heading that are not in use.
    std::vector<int> unusedColumns() const;
    bool isFilled(ColumnIndex column) const;
    /// Its distinct cells, as they first come, up to one more than `most`.
    QStringList valuesIn(ColumnIndex column, qsizetype most = 1000) const;
    /// Whether jsPsych wrote it. Its `trial_type` then names a plugin, and each screen has a row.
    bool isFromJsPsych() const;

    /// `reason` is for the account.
    void leaveOut(const QString& reason, const std::function<bool(const TextRow&)>& unwanted);
    /// Keeps the rows that pass all of these: COLUMN=VALUE, where * is any text, or the same with
    /// !=, <, <=, > or >=. Of several with = for one column, a row must pass any.
    void filter(const QStringList& conditions);

    static QString text(const TextRow& row, ColumnIndex column);

    /// Settles from these columns whether the file uses decimal commas. Call it before `number`.
    void learnNumberStyle(const std::vector<ColumnIndex>& columns);
    /// Nothing for a cell that says that it is missing.
    std::optional<double> number(const TextRow& row, ColumnIndex column) const {
        return number(row, column, text(row, column));
    }
    /// Of a part of the cell.
    std::optional<double> number(const TextRow& row, ColumnIndex column, const QString& cell) const;

    /// Settles the units of these columns: a heading's own, or else `unit`, or else seconds.
    void learnTimeUnits(const std::vector<ColumnIndex>& columns, const QString& unit = {});
    /// In microseconds, from a number or a time on a clock.
    std::optional<double> time(const TextRow& row, ColumnIndex column) const;

    InputError errorAt(const TextRow& row, ColumnIndex column, const QString& cause) const;

    void say(const QString& sentence) { m_account.say(sentence); }
    Account account() const;

private:
    void splitBelow(const QString& text, const HeaderRow& header);

    ColumnNames m_renamed;
    QStringList m_header;
    std::vector<TextRow> m_rows;
    std::set<int> m_used;
    std::set<int> m_filtered;
    QStringList m_roles; ///< “role from heading”, for the account.
    std::map<int, double> m_microsPerUnit;
    Account m_account;
    char m_separator = ',';
    bool m_decimalCommas = false;
    bool m_decimalPoints = false;
};

/// Onsets in milliseconds leave it open what durations with no unit are in, unless `unit` says.
/// Throws UndecidedImport.
void requireSettledUnits(const DelimitedTable& table, ColumnIndex onset, ColumnIndex length,
                         const QString& unit);

} // namespace cuebook
