#include "core/import/logs/py_control.h"

#include "core/base/limits.h"

#include <QDateTime>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace cuebook {

namespace {

/// In the order of their claims to a name that they share.
enum class LineKind : std::uint8_t { State, Event, Print };

struct PyControlLines {
    SessionLog session;
    std::vector<LineKind> kinds; ///< Of each entry.
    Micros last = 0;

    void add(LineKind kind, int line, const QString& name, Micros time) {
        if (name.trimmed().isEmpty())
            return;
        kinds.push_back(kind);
        session.entries.push_back({line, name.simplified(), time});
    }
};

bool isVersion1(const QString& top) {
    static const QRegularExpression names(QStringLiteral(R"(^S\s+\{(?s:.*)^E\s+\{)"),
                                          QRegularExpression::MultilineOption);
    return top.contains(names);
}

/// A letter starts each line: I for facts, S and E for the ids of states and events, D for one of
/// those at a time in milliseconds, and P for a printed line.
PyControlLines readVersion1(const QString& text, Account& account) {
    PyControlLines read;
    std::map<int, std::pair<QString, LineKind>> byId;
    int number = 0;
    for (const QString& whole : text.split(u'\n')) {
        const QString line = whole.simplified();
        const QString letter = line.section(u' ', 0, 0).toUpper();
        const QString rest = line.section(u' ', 1);
        const auto fault = [&, at = ++number](const QString& cause) {
            return InputError(fill(Tr::tr("line %1: %2"), at, cause));
        };
        if (letter == u"I") {
            const QString key = rest.section(u':', 0, 0).trimmed();
            const QString value = rest.section(u':', 1).trimmed();
            if (sameName(key, u"Subject ID"))
                read.session.labels.subject = value;
            else if (sameName(key, u"Start date"))
                read.session.labels.session = read.session.labels.date =
                    QDateTime::fromString(value, u"yyyy/MM/dd hh:mm:ss").toString(Qt::ISODate);
        } else if (letter == u"S" || letter == u"E") {
            const QJsonObject ids =
                QJsonDocument::fromJson(rest.toUtf8().replace('\'', '"')).object();
            for (const QString& name : ids.keys())
                byId[ids[name].toInt()] = {name,
                                           letter == u"S" ? LineKind::State : LineKind::Event};
        } else if (letter == u"D" || letter == u"P") {
            const auto millis = parseNumber(rest.section(u' ', 0, 0));
            if (!millis || *millis < 0 || *millis > 1000 * limits::clockSeconds)
                throw fault(
                    fill(Tr::tr("“%1” is not a time in milliseconds."), rest.section(u' ', 0, 0)));
            const QString what = rest.section(u' ', 1);
            const auto known = byId.find(what.toInt());
            if (letter == u"D" && known == byId.end())
                throw fault(fill(Tr::tr("no state or event has the id “%1”."), what));
            const Micros time = std::llround(*millis * 1000);
            read.last = std::max(read.last, time);
            read.add(letter == u"P" ? LineKind::Print : known->second.second, number,
                     letter == u"P" ? what : known->second.first, time);
        } else if (!line.isEmpty()) {
            account.leaveRow(number, Tr::tr("they are no state, event or printed line"));
        }
    }
    account.say(Tr::tr("This is a log of pyControl 1, with times in ms."));
    return read;
}

/// pyControl never quotes a cell, so its last one may hold tabs and lone quotation marks.
QString withContentQuoted(const QString& text) {
    static const QRegularExpression header(QStringLiteral("^time\ttype\tsubtype\tcontent\\s*$"),
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::CaseInsensitiveOption);
    const qsizetype start = text.indexOf(header);
    if (start < 0)
        return text;
    QStringList lines = text.mid(start).split(u'\n');
    for (QString& line : lines)
        if (const QString content = line.section(u'\t', 3);
            content.contains(u'"') || content.contains(u'\t'))
            line = line.section(u'\t', 0, 2) + "\t\"" +
                   QString(content).replace(u'"', QStringLiteral("\"\"")) + u'"';
    return text.left(start) + lines.join(u'\n');
}

PyControlLines readVersion2(const QString& text, Account& account) {
    DelimitedTable table(withContentQuoted(text).toUtf8(), {"time", "type", "content"});
    const ColumnIndex time = table.column("time");
    const ColumnIndex type = table.column("type");
    const ColumnIndex subtype = table.column("subtype");
    const ColumnIndex content = table.column("content");
    table.learnNumberStyle({time});
    table.learnTimeUnits({time});
    PyControlLines read;
    table.leaveOut(Tr::tr("they are no state, event or printed line"), [&](const TextRow& row) {
        const auto at = clockTime(table, row, time);
        const QString what = DelimitedTable::text(row, content);
        read.last = std::max(read.last, at.value_or(0));
        if (const QString about = DelimitedTable::text(row, subtype).toLower();
            about == u"subject_id")
            read.session.labels.subject = what;
        else if (about == u"start_time")
            read.session.labels.session = read.session.labels.date = what.left(19).toUpper();
        const qsizetype kind = QStringList{"state", "event", "print"}.indexOf(
            DelimitedTable::text(row, type).toLower());
        if (kind >= 0 && !at)
            throw table.errorAt(row, time, Tr::tr("this cell is empty."));
        if (kind >= 0)
            read.add(static_cast<LineKind>(kind), row.line, what, at.value_or(0));
        return kind < 0;
    });
    account.add(table.account());
    return read;
}

/// A task often prints “Reward” as it publishes the event `reward`, and that is one reward.
void tellNamesakesApart(PyControlLines& read, Account& account) {
    std::vector<LogEntry>& log = read.session.entries;
    QHash<QString, LineKind> owners;
    for (std::size_t i = 0; i < log.size(); ++i) {
        const QString key = log[i].name.toCaseFolded();
        owners[key] = std::min(owners.value(key, LineKind::Print), read.kinds[i]);
    }
    for (std::size_t i = 0; i < log.size(); ++i) {
        if (owners[log[i].name.toCaseFolded()] == read.kinds[i])
            continue;
        const QString own = (read.kinds[i] == LineKind::Print ? "print " : "event ") + log[i].name;
        account.say(fill(Tr::tr("Two kinds of line are called “%1”, so one kind is now “%2”."),
                         log[i].name, own));
        log[i].name = own;
    }
}

} // namespace

bool isPyControl(const QString& top) {
    return isVersion1(top) || hasColumns(top, {"time", "type", "content"});
}

SessionLog readPyControl(const QString& text, Account& account) {
    PyControlLines read =
        isVersion1(text.left(100'000)) ? readVersion1(text, account) : readVersion2(text, account);
    tellNamesakesApart(read, account);
    std::vector<LogEntry>& log = read.session.entries;
    std::vector<std::size_t> states;
    for (std::size_t i = 0; i < log.size(); ++i)
        if (read.kinds[i] == LineKind::State)
            states.push_back(i);
    std::ranges::stable_sort(states, {}, [&](std::size_t state) { return log[state].time; });
    for (auto state = states.rbegin(); state != states.rend(); ++state)
        log[*state].duration = std::exchange(read.last, log[*state].time) - log[*state].time;
    return std::move(read.session);
}

} // namespace cuebook
