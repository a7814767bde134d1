#include "core/import/tables/number_table.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/import/tables/cells.h"
#include "core/import/tables/headings.h"

#include <charconv>
#include <cmath>

namespace cuebook {

namespace {

/// Takes a NumberTable's cells from the parser, which cannot pass an exception on.
struct NumberReader {
    NumberTable table;
    int headerLine = 0;
    int line = 1;
    std::vector<double> row;
    QString fault; ///< The first.

    void addCell(char* bytes, std::size_t size) {
        if (line <= headerLine)
            return;
        std::replace(bytes, bytes + size, ',', '.');
        double number = std::numeric_limits<double>::quiet_NaN();
        const auto [end, error] = std::from_chars(bytes, bytes + size, number);
        const bool beyond = std::ssize(row) >= table.header.size();
        if ((error != std::errc() || end != bytes + size || std::isinf(number) || beyond) &&
            fault.isEmpty()) {
            const QString cell = QString::fromUtf8(bytes, static_cast<qsizetype>(size)).trimmed();
            const std::optional<double> parsed = beyond ? std::nullopt : parseNumber(cell);
            number = parsed.value_or(std::numeric_limits<double>::quiet_NaN());
            if (!parsed && !saysMissing(cell))
                fault = beyond ? fill(Tr::tr("line %1: there are more cells than the header has."),
                                      line)
                               : fill(Tr::tr("line %1, column %2: %3"), line,
                                      table.header[std::ssize(row)],
                                      fill(Tr::tr("“%1” is not a number."), cell));
        }
        row.push_back(number);
    }

    void endRow() {
        if (!std::ranges::all_of(row, [](double each) { return std::isnan(each); })) {
            row.resize(table.columns.size(), std::numeric_limits<double>::quiet_NaN());
            for (std::size_t i = 0; i < row.size(); ++i)
                table.columns[i].push_back(row[i]);
            table.lines.push_back(line);
        }
        row.clear();
        ++line;
    }
};

} // namespace

NumberTable readNumberTable(const QByteArray& bytes, const QString& key) {
    constexpr qsizetype top = 5000; // Characters. Numbers are many, and none of them is a heading.
    const QString text = decodeText(bytes);
    const HeaderRow header = findHeader(text.left(top), {{key, false}});
    if (!header.lacking.isEmpty())
        throw InputError(fill(Tr::tr("no row names the columns %1."), key));
    NumberReader reader{{header.row.cells}, header.row.line};
    NumberTable& table = reader.table;
    table.columns.resize(table.header.size());
    table.keyColumn = columnsFor(table.header, {key, false}).at(0);
    table.microsPerUnit = microsIn(unitIn(table.header[table.keyColumn]));
    parseRows(
        text, header.separator,
        [](void* cell, std::size_t size, void* self) {
            static_cast<NumberReader*>(self)->addCell(static_cast<char*>(cell), size);
        },
        [](int, void* self) { static_cast<NumberReader*>(self)->endRow(); }, &reader);
    if (!reader.fault.isEmpty())
        throw InputError(reader.fault);
    return std::move(table);
}

} // namespace cuebook
