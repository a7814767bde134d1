#include "core/import/tables/account.h"

#include "core/base/text.h"

namespace cuebook {

void Account::say(const QString& sentence) {
    if (!m_said.contains(sentence))
        m_said << sentence;
}

void Account::leaveRow(int line, const QString& reason) {
    ++m_rows.try_emplace(reason, LeftRows{.firstLine = line}).first->second.count;
}

void Account::leaveColumn(const QString& heading) {
    m_columns << heading;
}

void Account::add(const Account& other, const QString& file) {
    for (const QString& sentence : other.m_said)
        say(sentence);
    for (const auto& [reason, rows] : other.m_rows)
        m_rows.try_emplace(reason, LeftRows{file.isEmpty() ? rows.file : file, rows.firstLine})
            .first->second.count += rows.count;
    m_columns += other.m_columns;
    m_columns.removeDuplicates();
}

QStringList Account::sentences() const {
    // What was left out comes early, after the counts, where it is not scrolled out of sight.
    constexpr qsizetype counts = 3;
    QStringList all = m_said.mid(0, counts);
    for (const auto& [reason, rows] : m_rows) {
        const QString line = rows.file.isEmpty()
                                 ? fill(Tr::tr("line %1"), rows.firstLine)
                                 : fill(Tr::tr("line %1 of %2"), rows.firstLine, rows.file);
        all << fill(Tr::tr("%n row(s) left out, from %1: %2.", nullptr, rows.count), line, reason);
    }
    if (!m_columns.isEmpty())
        all << fill(Tr::tr("Columns left out: %1."), someOf(m_columns));
    return all + m_said.mid(counts);
}

QString someOf(const QStringList& names, qsizetype most) {
    constexpr qsizetype longest = 60;
    QStringList shown = names.mid(0, most);
    for (QString& name : shown)
        name = name.size() > longest ? name.left(longest) + u'…' : name;
    return names.size() <= most
               ? shown.join(u", ")
               : fill(Tr::tr("%1 and %2 more"), shown.join(u", "), names.size() - most);
}

} // namespace cuebook
