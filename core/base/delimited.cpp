#include "core/base/delimited.h"

#include "core/base/progress.h"
#include "core/base/table_sink.h"

#include <csv.h>

#include <QRegularExpression>
#include <QScopeGuard>

#include <charconv>
#include <ranges>

namespace cuebook {
namespace {

constexpr qsizetype headerWithin = 100'000; // Characters from the start.

const QRegularExpression& unitInBrackets() {
    static const QRegularExpression pattern(QStringLiteral(R"(\s*[(\[](.*)[)\]]$)"));
    return pattern;
}

QString columnKey(QString name) {
    static const QRegularExpression joiners(QStringLiteral(R"([\s_.#-]+)"));
    return name.remove(unitInBrackets()).remove(joiners).toLower();
}

QStringList columnKeys(QStringList names) {
    std::ranges::transform(names, names.begin(), columnKey);
    return names;
}

/// Such as 1,250: either a little over one, or over a thousand.
bool mayBeGrouped(const QString& cell) {
    static const QRegularExpression pattern(
        QStringLiteral(R"(^[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}$)"));
    return pattern.match(cell).hasMatch();
}

/// Such as 1,230.5 or 1 230,5. With two different marks there is no doubt which is which.
QString withoutGrouping(QString cell) {
    static const QRegularExpression pattern(
        QStringLiteral(R"(^[+-]?\d{1,3}([,.' \x{A0}\x{202F}])\d{3}(?:\1\d{3})*(?!\1)[.,]\d+$)"));
    constexpr qsizetype shortest = 7;
    const auto isMark = [](QChar each) { return !each.isDigit() && each != u'-'; };
    return cell.size() < shortest || std::ranges::count_if(std::as_const(cell), isMark) < 2
               ? cell
               : cell.remove(pattern.match(cell).captured(1));
}

struct HeaderRow {
    TextRow row; ///< On line 0 if no row has any of the columns.
    char separator = ',';
    QStringList lacking;
};

/// Calls `visit(row, separator)` for the rows near the top, under each separator, until it
/// returns false.
void visitTopRows(const QString& text, const std::function<bool(const TextRow&, char)>& visit) {
    for (const char separator : {',', ';', '\t', '|'})
        for (const TextRow& row : splitRows(text.left(headerWithin), separator))
            if (!visit(row, separator))
                return;
}

/// The first row that lacks the fewest of these columns.
HeaderRow findHeader(const QString& text, const QStringList& required) {
    HeaderRow best{.lacking = required};
    const QStringList wanted = columnKeys(required);
    visitTopRows(text, [&](const TextRow& row, char separator) {
        if (best.lacking.isEmpty())
            return false;
        const QStringList keys = columnKeys(row.cells);
        QStringList absent;
        for (int i = 0; i < wanted.size(); ++i)
            if (!keys.contains(wanted[i]))
                absent << required[i];
        if (absent.size() < best.lacking.size())
            best = {row, separator, absent};
        return true;
    });
    return best;
}

using CellCallback = void (*)(void* bytes, std::size_t size, void* state);
using RowCallback = void (*)(int, void* state);

void parseRows(const QByteArray& bytes, char separator, CellCallback onCell, RowCallback onRow,
               void* state) {
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const QScopeGuard release([&parser] { csv_free(&parser); });
    csv_set_delim(&parser, separator);
    // By default it also skips tabs, which would swallow the empty cells of a TSV file.
    csv_set_space_func(&parser, [](unsigned char c) { return c == ' ' ? 1 : 0; });
    inPieces(bytes.size(), [&](qint64 from, qint64 count) {
        csv_parse(&parser, bytes.constData() + from, count, onCell, onRow, state);
    });
    csv_fini(&parser, onCell, onRow, state);
}

double microsPerUnitIn(const QString& heading) {
    const QString unit = unitInBrackets().match(heading).captured(1).trimmed().toLower();
    if (unit == u"ms" || unit == u"msec" || unit == u"milliseconds")
        return 1e3;
    if (unit == u"min" || unit == u"minutes")
        return 60e6;
    if (unit.isEmpty() || unit == u"s" || unit.startsWith(u"sec"))
        return 1e6;
    throw InputError(
        fill(Tr::tr("the header has the unit “%1”. Times can be in s, ms or min."), unit));
}

bool saysMissing(const QString& cell) {
    return cell.isEmpty() ||
           (cell.front().isLetter() &&
            (sameName(cell, u"NA") || sameName(cell, u"n/a") || sameName(cell, u"NaN")));
}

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
    const HeaderRow header = findHeader(text.left(top), {key});
    if (header.row.line == 0)
        throw InputError(fill(Tr::tr("no row names the columns %1."), key));
    NumberReader reader{{header.row.cells}, header.row.line};
    NumberTable& table = reader.table;
    table.columns.resize(table.header.size());
    table.keyColumn = static_cast<int>(columnKeys(table.header).indexOf(columnKey(key)));
    table.microsPerUnit = microsPerUnitIn(table.header[table.keyColumn]);
    parseRows(
        text.toUtf8(), header.separator,
        [](void* cell, std::size_t size, void* self) {
            static_cast<NumberReader*>(self)->addCell(static_cast<char*>(cell), size);
        },
        [](int, void* self) { static_cast<NumberReader*>(self)->endRow(); }, &reader);
    if (!reader.fault.isEmpty())
        throw InputError(reader.fault);
    return std::move(table);
}

std::vector<TextRow> splitRows(const QString& text, char separator) {
    struct State {
        std::vector<TextRow> rows;
        TextRow row{1};
        int line = 1;
        /// Cells that were met lately, by the hash of their bytes. Most repeat, and can share
        /// memory.
        std::vector<std::pair<std::string, QString>> recent{512};
    } state;
    const auto onCell = [](void* bytes, std::size_t size, void* data) {
        auto& self = *static_cast<State*>(data);
        const std::string_view raw(static_cast<const char*>(bytes), size);
        auto& [known, cell] = self.recent[std::hash<std::string_view>()(raw) % self.recent.size()];
        if (known != raw) {
            known = raw;
            cell = QString::fromUtf8(raw.data(), std::ssize(raw)).trimmed();
        }
        self.line += static_cast<int>(std::ranges::count(raw, '\n'));
        self.row.cells << cell;
    };
    const auto onRow = [](int, void* data) {
        auto& self = *static_cast<State*>(data);
        self.rows.push_back(std::exchange(self.row, {++self.line}));
        self.row.cells.reserve(self.rows.back().cells.size());
    };
    const QByteArray bytes = text.toUtf8();
    state.rows.reserve(bytes.count('\n') + 1);
    parseRows(bytes, separator, onCell, onRow, &state);
    return std::move(state.rows);
}

QString topOf(const QByteArray& bytes) {
    return decodeText(bytes.left(4 * headerWithin));
}

bool hasColumns(const QString& text, const QStringList& names) {
    return findHeader(text, names).lacking.isEmpty();
}

QStringList likelyHeader(const QString& text) {
    QStringList header;
    visitTopRows(text, [&](const TextRow& row, char) {
        QStringList filled = row.cells;
        filled.removeAll(QString());
        header = filled.size() > header.size() ? filled : header;
        return true;
    });
    return header;
}

DelimitedTable::DelimitedTable(const QByteArray& bytes, const QStringList& required,
                               ColumnNames renamed)
    : m_renamed(std::move(renamed)) {
    const QString text = decodeText(bytes);
    QStringList wanted;
    for (const QString& name : required)
        wanted << headerFor(name);
    for (const auto& [name, header] : m_renamed)
        wanted << header;
    wanted.removeDuplicates();
    const HeaderRow header = findHeader(text, wanted);
    const int headerLine = header.row.line;
    const QStringList& lacking = header.lacking;
    m_header = header.row.cells;
    m_separator = header.separator;
    if (headerLine == 0)
        throw InputError(wanted.isEmpty()
                             ? Tr::tr("it holds no table.")
                             : fill(Tr::tr("no row names the columns %1."), wanted.join(u", ")));
    if (!lacking.isEmpty())
        throw InputError(
            fill(Tr::tr("line %1: the header has no column %2."), headerLine, lacking.join(u", ")));

    m_rows = splitRows(text, m_separator);
    std::erase_if(m_rows, [&](const TextRow& row) {
        return row.line <= headerLine || row.cells == m_header ||
               std::ranges::all_of(row.cells, &QString::isEmpty);
    });
    for (const TextRow& row : m_rows) {
        if (!std::ranges::all_of(row.cells | std::views::drop(m_header.size()), &QString::isEmpty))
            throw InputError(
                fill(Tr::tr("line %1: there are %2 cells, but the header has %3. A cell "
                            "that holds the separator must be in quotes."),
                     row.line, row.cells.size(), m_header.size()));
        // An unclosed quote would silently take in the rest of the file.
        if (&row == &m_rows.back() && row.cells.back().contains(u'\n') &&
            !text.trimmed().endsWith(u'"'))
            throw InputError(fill(Tr::tr("line %1: a quotation mark is never closed."), row.line));
    }
}

QString DelimitedTable::headerFor(const QString& name) const {
    return m_renamed.contains(name) ? m_renamed.at(name) : name;
}

ColumnIndex DelimitedTable::column(const QString& name) const {
    const QStringList keys = columnKeys(m_header);
    const QString key = columnKey(headerFor(name));
    if (keys.count(key) > 1)
        throw InputError(fill(Tr::tr("the header has two columns called %1."), headerFor(name)));
    // A column that was given another role does not also keep the one that its name says.
    const bool taken =
        !m_renamed.contains(name) && std::ranges::any_of(m_renamed, [&](const auto& each) {
            return columnKey(each.second) == key;
        });
    return taken || !keys.contains(key) ? ColumnIndex() : static_cast<int>(keys.indexOf(key));
}

double DelimitedTable::microsPerUnit(ColumnIndex column) const {
    return microsPerUnitIn(column ? m_header.value(*column) : QString());
}

QString DelimitedTable::text(const TextRow& row, ColumnIndex column) {
    if (!column || *column >= row.cells.size())
        return {};
    const QString& cell = row.cells.at(*column);
    const bool guarded =
        !cell.isEmpty() && cell.front() == u'\'' && looksLikeFormula(cell.mid(1).toStdString());
    return guarded ? cell.mid(1) : cell;
}

void DelimitedTable::learnNumberStyle(const std::vector<ColumnIndex>& columns) {
    for (const TextRow& row : m_rows) {
        for (const ColumnIndex column : columns) {
            if (!column)
                continue;
            const QString cell = text(row, column);
            if (!m_decimalCommas && cell.count(u',') == 1 && !cell.contains(u'.'))
                m_decimalCommas = !mayBeGrouped(cell);
            if (!m_decimalPoints && cell.count(u'.') == 1 && !cell.contains(u','))
                m_decimalPoints = !mayBeGrouped(cell);
        }
    }
}

std::optional<double> DelimitedTable::number(const TextRow& row, ColumnIndex column) const {
    stopIfCancelled();
    const QString cell = text(row, column);
    if (saysMissing(cell))
        return std::nullopt;
    const bool doubtful =
        cell.contains(u',') ? !m_decimalCommas || m_decimalPoints : m_decimalCommas;
    if (doubtful && mayBeGrouped(cell))
        throw errorAt(row, column,
                      fill(Tr::tr("“%1” could have decimals or thousands. Write numbers with one "
                                  "decimal mark throughout, and no thousands separator."),
                           cell));
    const auto number = parseNumber(withoutGrouping(cell).replace(u',', u'.'));
    if (!number)
        throw errorAt(row, column, fill(Tr::tr("“%1” is not a number."), text(row, column)));
    return number;
}

InputError DelimitedTable::errorAt(const TextRow& row, ColumnIndex column,
                                   const QString& cause) const {
    return InputError(fill(Tr::tr("line %1, column %2: %3"), row.line,
                           (column ? m_header.value(*column) : QString()), cause));
}

} // namespace cuebook
