#include "core/import/tables/session_columns.h"

#include "core/import/tables/cells.h"
#include "core/import/tables/file_labels.h"

#include <QDateTime>
#include <QRegularExpression>

namespace cuebook {

namespace {

ColumnIndex filledColumn(DelimitedTable& table, const QString& role) {
    const ColumnIndex column = table.find(role);
    return table.valuesIn(column, 0).isEmpty() ? std::nullopt : table.use(column, role);
}

/// A column such as `ID` or `Box` names subjects if each of its values meets some event twice, as a
/// trial's id does not, and some event has several of its values, as an event's id does not.
ColumnIndex likelySubjects(DelimitedTable& table, ColumnIndex names) {
    for (const char* heading : {"id", "box", "chamber", "cage", "rig"}) {
        const ColumnIndex column = table.find(heading);
        std::map<std::pair<QString, QString>, int> counts;
        for (const TextRow& row : column ? std::span(table.rows()) : std::span<const TextRow>())
            ++counts[{DelimitedTable::text(row, column), DelimitedTable::text(row, names)}];
        std::set<QString> values;
        std::set<QString> repeating;
        std::set<QString> events;
        for (const auto& [key, count] : counts) {
            values.insert(key.first);
            events.insert(key.second);
            if (count > 1)
                repeating.insert(key.first);
        }
        if (values.size() > 1 && 2 * repeating.size() > values.size() &&
            counts.size() > events.size())
            return table.use(column, "subject");
    }
    return std::nullopt;
}

} // namespace

SessionColumns::SessionColumns(DelimitedTable& table, ColumnIndex names)
    : m_table(table), m_subject(filledColumn(table, "subject")),
      m_session(filledColumn(table, "session")), m_run(filledColumn(table, "run")) {
    if (!m_subject && !table.isRenamed("subject"))
        m_subject = likelySubjects(table, names);
}

QString SessionColumns::cell(const TextRow& row, ColumnIndex column) const {
    QString text = keyIn(DelimitedTable::text(row, column));
    if (column && text.isEmpty())
        throw m_table.errorAt(row, column, Tr::tr("this cell is empty."));
    return text;
}

QString SessionColumns::sessionOf(const TextRow& row) const {
    return m_session && m_run ? cell(row, m_session) + u'.' + cell(row, m_run)
                              : cell(row, m_session ? m_session : m_run);
}

void orderSessions(std::vector<Session>& sessions) {
    static const QRegularExpression whole(QStringLiteral(R"(^\d{1,5}$)"));
    static const QRegularExpression digit(QStringLiteral(R"(\d)"));
    const auto all = [&](const auto& holds) { return std::ranges::all_of(sessions, holds); };
    const bool dated = all([](const Session& each) { return !each.date.isEmpty(); });
    // Names such as "pre" and "post" say nothing of their order, so they stay as they came.
    if (dated || all([](const Session& each) { return each.name.contains(digit); }))
        std::ranges::stable_sort(sessions, {}, [&](const Session& each) {
            return std::pair(dated ? each.date : QString(), naturalKey(each.name));
        });
    int last = -1;
    const bool numbered = all([&](const Session& each) {
        return each.name.contains(whole) &&
               std::exchange(last, each.name.toInt()) < each.name.toInt();
    });
    for (std::size_t i = 0; i < sessions.size(); ++i) {
        Session& session = sessions[i];
        session.number = numbered ? session.name.toInt() : static_cast<int>(i) + 1;
        if (i == 0 || !dated)
            continue;
        const Session& before = sessions[i - 1];
        const auto timeOf = [](const QString& date) {
            return QDateTime::fromString(date.left(19) + (date.contains(u'T') ? "Z" : "T00:00:00Z"),
                                         Qt::ISODate);
        };
        const Micros apart = timeOf(before.date).secsTo(timeOf(session.date)) * oneSecond;
        const Micros lasted = before.record->end() - before.record->begin();
        if (apart > 0)
            session.rest = std::clamp<Micros>(apart - (before.date.contains(u'T') ? lasted : 0), 0,
                                              40'000 * oneDay);
    }
}

} // namespace cuebook
