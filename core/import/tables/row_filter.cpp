#include "core/import/tables/row_filter.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/import/tables/account.h"
#include "core/import/tables/headings.h"

namespace cuebook {

std::vector<RowFilter> RowFilter::parse(const QStringList& conditions, const QStringList& header) {
    static const QRegularExpression form(
        QStringLiteral(R"(^\s*(.+?)\s*(!=|<=|>=|==?|<|>)\s*(.*?)\s*$)"));
    std::vector<RowFilter> filters;
    for (const QString& condition : conditions) {
        const auto refusal = [&](const QString& cause) {
            return UndecidedImport(fill(Tr::tr("in “%1”, %2"), condition, cause),
                                   UndecidedImport::Setting::Filter);
        };
        const QRegularExpressionMatch match = form.match(condition);
        if (!match.hasMatch())
            throw refusal(Tr::tr("write a column, then =, !=, <, <=, > or >=, and a value."));
        const std::vector<int> columns = columnsFor(header, {match.captured(1)});
        if (columns.size() != 1)
            throw refusal(fill(Tr::tr("name one of the columns %1."), someOf(header, 20)));
        const QString relation =
            match.captured(2).replace(QStringLiteral("=="), QStringLiteral("="));
        const QString value = match.captured(3).simplified();
        if (const qsizetype comma = value.indexOf(u',');
            comma > 0 && value.indexOf(u'=', comma) > 0)
            throw refusal(
                Tr::tr("give each condition by itself. In the window, a semicolon parts them."));
        auto filter = std::ranges::find_if(filters, [&](const RowFilter& each) {
            return relation == u"=" && each.m_relation == relation && each.m_column == columns[0];
        });
        filter = filter == filters.end() ? filters.emplace(filter) : filter;
        filter->m_column = columns[0];
        filter->m_relation = relation;
        filter->m_text = filter->m_text.isEmpty()
                             ? condition
                             : fill(Tr::tr("%1 or %2"), filter->m_text, condition);
        filter->m_patterns.emplace_back(
            QRegularExpression::anchoredPattern(QRegularExpression::escape(value).replace(
                QStringLiteral("\\*"), QStringLiteral(".*"))),
            QRegularExpression::CaseInsensitiveOption);
        if (const auto number = parseNumber(QString(value).replace(u',', u'.')))
            filter->m_numbers.push_back(*number);
        else if (relation != u"=" && relation != u"!=")
            throw refusal(fill(Tr::tr("“%1” is not a number."), value));
    }
    return filters;
}

bool RowFilter::passes(const QString& cell) const {
    const auto number = parseNumber(QString(cell).replace(u',', u'.'));
    if (m_relation == u"=" || m_relation == u"!=") {
        const bool equal = (number && std::ranges::count(m_numbers, *number) > 0) ||
                           std::ranges::any_of(m_patterns, [&](const QRegularExpression& each) {
                               return cell.simplified().contains(each);
                           });
        return equal == (m_relation == u"=");
    }
    if (!number || *number == m_numbers[0])
        return number && m_relation.endsWith(u'=');
    return (*number < m_numbers[0]) == m_relation.startsWith(u'<');
}

} // namespace cuebook
