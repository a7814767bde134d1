#pragma once

#include "core/import/tables/account.h"

namespace cuebook {

/// A sheet of an .xlsx workbook as comma-separated text, with a line for each of its rows, so that
/// messages name the rows that the user sees. Formulas give their stored results, and dates, times
/// and percentages are written as such. `sheet` is a name or a number from 1; with none, the
/// workbook must hold one table. Throws InputError.
QByteArray sheetAsCsv(const QByteArray& bytes, const QString& sheet, Account& account);

} // namespace cuebook
