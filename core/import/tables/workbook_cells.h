#pragma once

#include <QString>

#include <cstdint>

namespace cuebook {

/// What a number in a workbook stands for, which only its cell's format says.
enum class NumberFormat : std::uint8_t { Plain, Percent, Time, Date };

/// From the id of a built-in format, or the code of the workbook's own (ECMA-376, part 1, 18.8.30).
NumberFormat numberFormatOf(int id, const QString& code);

/// The number as text that a table's reader takes. Dates count days, from 1904 or else from 1900.
QString formattedNumber(const QString& stored, NumberFormat format, bool from1904);

} // namespace cuebook
