#pragma once

#include "core/base/delimited.h"

#include <optional>

namespace cuebook {

/// A column's position, or nothing for one that the table lacks, whose cells all read as empty.
using ColumnIndex = std::optional<int>;

/// A column to look for: one heading, or a role with all the headings that laboratories give it.
struct WantedColumn {
    QString name;
    bool isRole = true;
};

/// The columns that fit best, of which there should be one. The very heading fits better than one
/// that differs in spaces, dots or a unit, and that better than another word for the role.
std::vector<int> columnsFor(const QStringList& header, const WantedColumn& wanted);

/// As `ms` in “Onset (ms)” or “onset_ms”. Empty if the heading has none.
QString unitIn(const QString& heading);
/// Throws InputError for anything but a unit of time, or a number of seconds.
double microsIn(const QString& unit);

struct HeaderRow {
    TextRow row; ///< On line 0 if the text has no table.
    char separator = ',';
    QStringList lacking; ///< Of the required columns.
};

/// The row near the top that lacks the fewest required columns, then has the most of the `usual`
/// roles, and then has the most cells.
HeaderRow findHeader(const QString& text, const std::vector<WantedColumn>& required,
                     const QStringList& usual = {});

/// As much of a file's text as is searched for its header. Throws InputError.
QString topOf(const QByteArray& bytes);

/// Whether a row near the top has all of these headings.
bool hasColumns(const QString& text, const QStringList& names);
/// The same, under any of the headings that these roles have.
bool hasRoles(const QString& text, const QStringList& roles);

} // namespace cuebook
