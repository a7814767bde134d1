#pragma once

#include "core/base/error.h"
#include "core/base/text.h"

#include <map>
#include <vector>

/// Tables of text as people and spreadsheets save them.
namespace cuebook {

struct TextRow {
    int line = 0;
    QStringList cells;
};

/// Splits text at one separator, with the usual quoting. Cells are trimmed, and empty rows kept.
std::vector<TextRow> splitRows(const QString& text, char separator);

/// The file's own header for each column that does not go by the usual name.
using ColumnNames = std::map<QString, QString>;

/// A column's position, or nothing for one that the table lacks, whose cells all read as empty.
using ColumnIndex = std::optional<int>;

/// As much of a file's text as is searched for its header. Throws InputError.
QString topOf(const QByteArray& bytes);

/// Whether a row near the top names all of these columns.
bool hasColumns(const QString& text, const QStringList& names);

/// The first of the fullest rows near the top.
QStringList likelyHeader(const QString& text);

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

/// A table with named columns. It may be separated by commas, semicolons, tabs or bars, have any
/// title above its header, and use decimal points or decimal commas. Errors name the line.
class DelimitedTable {
public:
    /// The header is the first row with all the `required` columns. Throws InputError.
    DelimitedTable(const QByteArray& bytes, const QStringList& required, ColumnNames renamed = {});

    const QStringList& header() const { return m_header; }
    /// Without empty rows or repeats of the header.
    const std::vector<TextRow>& rows() const { return m_rows; }

    /// Case, spaces and a unit in brackets make no difference.
    ColumnIndex column(const QString& name) const;

    /// For a column of times, which are in seconds unless its header has a unit in brackets.
    double microsPerUnit(ColumnIndex column) const;

    static QString text(const TextRow& row, ColumnIndex column);

    /// Settles from these columns whether the file uses decimal commas. Call it before `number`.
    void learnNumberStyle(const std::vector<ColumnIndex>& columns);

    /// Nothing for a cell that is empty or says NA.
    std::optional<double> number(const TextRow& row, ColumnIndex column) const;

    InputError errorAt(const TextRow& row, ColumnIndex column, const QString& cause) const;

private:
    QString headerFor(const QString& name) const;

    ColumnNames m_renamed;
    QStringList m_header;
    std::vector<TextRow> m_rows;
    char m_separator = ',';
    bool m_decimalCommas = false;
    bool m_decimalPoints = false;
};

} // namespace cuebook
