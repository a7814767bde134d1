#include "core/import/tables/delimited_table.h"

#include "core/base/files.h"
#include "core/base/progress.h"
#include "core/base/table_sink.h"
#include "core/import/tables/cells.h"
#include "core/import/tables/row_filter.h"

#include <QRegularExpression>
#include <QSet>

#include <ranges>

namespace cuebook {

namespace {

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

/// Whether a stray quotation mark has made one cell of the rows after it.
bool swallowsRows(const TextRow& row, char separator, qsizetype columns) {
    return std::ranges::any_of(row.cells, [&](const QString& cell) {
        return cell.contains(u'\n') &&
               std::ranges::any_of(cell.split(u'\n').mid(1), [&](const QString& line) {
                   return separator == '\t'
                              ? line.contains(u'\t')
                              : columns > 2 && line.count(QLatin1Char(separator)) == columns - 1 &&
                                    !line.contains(u'<');
               });
    });
}

} // namespace

DelimitedTable::DelimitedTable(const QByteArray& bytes, const QStringList& required,
                               ColumnNames renamed, const QStringList& usual)
    : m_renamed(std::move(renamed)) {
    const QString text = decodeText(bytes);
    std::vector<WantedColumn> wanted;
    for (const QString& role : required)
        if (!m_renamed.contains(role))
            wanted.push_back({role});
    for (const auto& [role, heading] : m_renamed)
        if (!heading.isEmpty())
            wanted.push_back({heading, false});
    const HeaderRow header = findHeader(text, wanted, usual);
    if (header.row.line == 0)
        throw InputError(wanted.empty() ? Tr::tr("it holds no table.")
                                        : fill(Tr::tr("no row names the columns %1."),
                                               header.lacking.join(u", ")));
    m_header = header.row.cells;
    m_separator = header.separator;
    if (!header.lacking.isEmpty())
        throw InputError(fill(Tr::tr("line %1: the header has no column %2. It has %3."),
                              header.row.line, header.lacking.join(u", "), someOf(m_header, 20)));
    splitBelow(text, header);
}

void DelimitedTable::splitBelow(const QString& text, const HeaderRow& header) {
    const auto swallows = [&](const TextRow& row) {
        return swallowsRows(row, header.separator, m_header.size());
    };
    const bool hasQuotes = text.contains(u'"');
    m_rows = splitRows(text, header.separator);
    // Most programs that write tabs never quote, so there a lone quotation mark is only text.
    if (hasQuotes && header.separator == '\t' && std::ranges::any_of(m_rows, swallows))
        m_rows = splitRows(text, header.separator, false);
    int title = 0;
    std::erase_if(m_rows, [&](const TextRow& row) {
        const bool empty = std::ranges::all_of(row.cells, &QString::isEmpty);
        title += !empty && row.line < header.row.line ? 1 : 0;
        return empty || row.line <= header.row.line || row.cells == m_header;
    });
    if (title > 0)
        say(Tr::tr("%n row(s) above the header are taken as a title.", nullptr, title));
    for (const TextRow& row : m_rows) {
        if (hasQuotes &&
            (swallows(row) || (&row == &m_rows.back() && row.cells.back().contains(u'\n') &&
                               !text.trimmed().endsWith(u'"'))))
            throw InputError(fill(Tr::tr("line %1: a quotation mark is never closed."), row.line));
        if (!std::ranges::all_of(row.cells | std::views::drop(m_header.size()), &QString::isEmpty))
            throw InputError(
                fill(Tr::tr("line %1: there are %2 cells, but the header has %3. A cell "
                            "that holds the separator must be in quotes."),
                     row.line, row.cells.size(), m_header.size()));
    }
}

ColumnIndex DelimitedTable::find(const QString& role) const {
    const auto renamed = m_renamed.find(role);
    if (renamed != m_renamed.end() && renamed->second.isEmpty())
        return std::nullopt;
    QStringList header = m_header;
    // A column that was given another role does not also keep the one that its name says.
    for (const auto& [other, heading] : m_renamed)
        for (const int taken : renamed == m_renamed.end() && !heading.isEmpty()
                                   ? columnsFor(m_header, {heading, false})
                                   : std::vector<int>())
            header[taken].clear();
    const WantedColumn wanted =
        renamed == m_renamed.end() ? WantedColumn{role} : WantedColumn{renamed->second, false};
    std::vector<int> found = columnsFor(header, wanted);
    // An empty column gives way to any other that could have the role.
    if (found.size() == 1 && valuesIn(found[0], 0).isEmpty()) {
        header[found[0]].clear();
        if (const std::vector<int> others = columnsFor(header, wanted); others.size() == 1)
            found = others;
    }
    if (found.size() > 1)
        throw InputError(fill(Tr::tr("the header has two columns for %1: “%2” and “%3”."), role,
                              header[found[0]], header[found[1]]));
    return found.empty() ? ColumnIndex() : found[0];
}

ColumnIndex DelimitedTable::use(ColumnIndex column, const QString& role) {
    if (column && m_used.insert(*column).second && !role.isEmpty() &&
        !sameName(heading(column), role))
        m_roles << fill(Tr::tr("%1 from “%2”"), role, heading(column));
    return column;
}

std::vector<int> DelimitedTable::unusedColumns() const {
    std::vector<int> unused;
    for (int column = 0; column < m_header.size(); ++column)
        if (!m_used.contains(column) && !m_header[column].isEmpty())
            unused.push_back(column);
    return unused;
}

bool DelimitedTable::isFilled(ColumnIndex column) const {
    return column && std::ranges::any_of(m_rows, [&](const TextRow& row) {
               return !saysMissing(text(row, column));
           });
}

QStringList DelimitedTable::valuesIn(ColumnIndex column, qsizetype most) const {
    QSet<QString> seen;
    QStringList values;
    for (auto row = m_rows.begin(); column && row != m_rows.end() && values.size() <= most; ++row) {
        const QString cell = text(*row, column);
        if (!cell.isEmpty() && seen.insert(cell) != seen.end() && seen.size() > values.size())
            values << cell;
    }
    return values;
}

bool DelimitedTable::isFromJsPsych() const {
    static const QRegularExpression plugin(
        QStringLiteral("^(?:[a-z0-9]+(?:-[a-z0-9]+)*-(?:response|text|likert|choice|function)|"
                       "instructions|preload|fullscreen)$"));
    return !columnsFor(m_header, {"trial_index"}).empty() &&
           std::ranges::any_of(columnsFor(m_header, {"trial_type"}), [this](int column) {
               return !valuesIn(column).filter(plugin).isEmpty();
           });
}

void DelimitedTable::leaveOut(const QString& reason,
                              const std::function<bool(const TextRow&)>& unwanted) {
    std::erase_if(m_rows, [&](const TextRow& row) {
        const bool leaves = unwanted(row);
        if (leaves)
            m_account.leaveRow(row.line, reason);
        return leaves;
    });
}

void DelimitedTable::filter(const QStringList& conditions) {
    for (const RowFilter& each : RowFilter::parse(conditions, m_header)) {
        const QStringList values = valuesIn(each.column());
        m_filtered.insert(each.column());
        leaveOut(fill(Tr::tr("they do not pass %1"), each.text()),
                 [&](const TextRow& row) { return !each.passes(text(row, each.column())); });
        if (m_rows.empty())
            throw UndecidedImport(fill(Tr::tr("no row passes %1. That column holds %2."),
                                       each.text(), someOf(values)),
                                  UndecidedImport::Setting::Filter);
    }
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

std::optional<double> DelimitedTable::number(const TextRow& row, ColumnIndex column,
                                             const QString& cell) const {
    stopIfCancelled();
    if (saysMissing(cell))
        return std::nullopt;
    const bool doubtful = cell.contains(u',')
                              ? !m_decimalCommas || m_decimalPoints
                              : m_decimalCommas || (m_separator == ';' && !m_decimalPoints);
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

void DelimitedTable::learnTimeUnits(const std::vector<ColumnIndex>& columns, const QString& unit) {
    std::map<QString, QStringList> byUnit;
    for (const ColumnIndex column : columns) {
        if (!column)
            continue;
        const QString own = unitIn(heading(column));
        const QString used = !own.isEmpty() ? own : !unit.isEmpty() ? unit : QStringLiteral("s");
        m_microsPerUnit[*column] = microsIn(used);
        const auto first = std::ranges::find_if(
            m_rows, [&](const TextRow& row) { return !saysMissing(text(row, column)); });
        if (first != m_rows.end())
            byUnit[text(*first, column).contains(u':') ? QStringLiteral("h:mm:ss") : used]
                << heading(column);
    }
    for (const auto& [used, headings] : byUnit)
        say(fill(Tr::tr("Times are in %1: %2."), parseNumber(used) ? used + " s" : used,
                 headings.join(u", ")));
}

std::optional<double> DelimitedTable::time(const TextRow& row, ColumnIndex column) const {
    const QString cell = text(row, column);
    if (!cell.contains(u':')) {
        const auto value = number(row, column, cell);
        return value ? std::optional(*value * m_microsPerUnit.at(column.value())) : std::nullopt;
    }
    if (const auto seconds = clockSecondsIn(cell))
        return *seconds * 1e6;
    throw errorAt(row, column,
                  fill(Tr::tr("“%1” is not a time. Write it as h:mm:ss, or as a number."), cell));
}

InputError DelimitedTable::errorAt(const TextRow& row, ColumnIndex column,
                                   const QString& cause) const {
    return InputError(fill(Tr::tr("line %1, column %2: %3"), row.line, heading(column), cause));
}

Account DelimitedTable::account() const {
    Account whole;
    if (!m_roles.isEmpty())
        whole.say(fill(Tr::tr("Columns taken: %1."), m_roles.join(u", ")));
    whole.add(m_account);
    for (const auto& [role, name] : m_renamed)
        if (const ColumnIndex column = find(role); column && !m_used.contains(*column))
            whole.say(fill(Tr::tr("The role %1 plays no part in this kind of file."), role));
    for (const int column : unusedColumns())
        if (isFilled(column) && !m_filtered.contains(column))
            whole.leaveColumn(m_header[column]);
    return whole;
}

void requireSettledUnits(const DelimitedTable& table, ColumnIndex onset, ColumnIndex length,
                         const QString& unit) {
    const QString own = unitIn(table.heading(onset));
    if (unit.isEmpty() && microsIn(own) != 1e6 && unitIn(table.heading(length)).isEmpty() &&
        std::ranges::any_of(table.rows(), [&](const TextRow& row) {
            return table.number(row, length).value_or(0) != 0;
        }))
        throw UndecidedImport(
            fill(Tr::tr("“%1” is in %2, but “%3” has no unit. Say which it is in."),
                 table.heading(onset), own, table.heading(length)),
            UndecidedImport::Setting::TimeUnit);
}

} // namespace cuebook
