#include "core/import/logs/med_pc.h"

#include "core/base/limits.h"

#include <QDateTime>
#include <QRegularExpression>

namespace cuebook {
namespace {

struct MedPcCell {
    int line;
    double value;
};

struct MedPcSession {
    std::map<QString, QString> about; ///< Its start date, start time and subject.
    std::map<QString, std::vector<MedPcCell>> arrays;
};

void addArrayRow(std::vector<MedPcCell>& array, int line, qsizetype position,
                 const QString& numbers) {
    if (position != std::ssize(array))
        throw InputError(fill(Tr::tr("line %1: the array goes on at position %2, where %3 is due."),
                              line, position, array.size()));
    for (const QString& number : numbers.simplified().split(u' ', Qt::SkipEmptyParts)) {
        const auto value = parseNumber(QString(number).replace(u',', u'.'));
        if (!value)
            throw InputError(fill(Tr::tr("line %1: “%2” is not a number."), line, number));
        array.push_back({line, *value});
    }
}

std::vector<MedPcSession> sessionsIn(const QString& text) {
    std::vector<MedPcSession> sessions;
    QString letter;
    int number = 0;
    for (const QString& line : text.split(u'\n')) {
        ++number;
        const QString key = line.section(u':', 0, 0).trimmed().toUpper();
        const QString rest = line.section(u':', 1).trimmed();
        if (key == u"START DATE")
            sessions.emplace_back();
        if (sessions.empty() || !line.contains(u':'))
            continue;
        bool isPosition = false;
        const qsizetype position = key.toLongLong(&isPosition);
        if (isPosition && !letter.isEmpty())
            addArrayRow(sessions.back().arrays[letter], number, position, rest);
        else
            letter = key.size() == 1 ? key : QString();
        if (key == u"START DATE" || key == u"START TIME" || key == u"SUBJECT")
            sessions.back().about[key] = rest;
    }
    return sessions;
}

/// In ISO 8601, or nothing. Med-PC writes the month first, and a year of two digits or four.
QString startOf(MedPcSession& session) {
    const QStringList day = session.about["START DATE"].split(u'/');
    const int year = day.value(2).toInt();
    const QDate date(year + (year < 80    ? 2000
                             : year < 100 ? 1900
                                          : 0),
                     day.value(0).toInt(), day.value(1).toInt());
    const QTime time = QTime::fromString(session.about["START TIME"], u"h:mm:ss");
    return date.toString(Qt::ISODate) +
           (date.isValid() && time.isValid() ? u'T' + time.toString(Qt::ISODate) : QString());
}

std::span<MedPcSession> chosenSessions(std::span<MedPcSession> sessions, int number) {
    if (sessions.empty())
        throw InputError(Tr::tr("it has no line “Start Date:”, as a Med-PC file does."));
    if (number <= std::ssize(sessions))
        return number > 0 ? sessions.subspan(number - 1, 1) : sessions;
    QStringList listed;
    for (MedPcSession& session : sessions)
        listed << fill("%1 (%2, %3)", listed.size() + 1, session.about["SUBJECT"],
                       startOf(session));
    throw InputError(
        fill(Tr::tr("choose one of its sessions: %1."), listed.mid(0, 50).join(u"; ")));
}

const std::vector<MedPcCell>& chosenArray(const MedPcSession& session, const QString& letter) {
    if (const auto found = session.arrays.find(letter.toUpper()); found != session.arrays.end())
        return found->second;
    QStringList listed;
    for (const auto& [name, cells] : session.arrays)
        listed << fill("%1 (%2)", name, cells.size());
    throw InputError(fill(Tr::tr("say which arrays hold the times and the codes. Its arrays, with "
                                 "their lengths, are %1."),
                          listed.join(u", ")));
}

std::vector<LogEntry> entriesOf(const MedPcSession& session, const LogMapping& mapping) {
    const std::vector<MedPcCell>& times = chosenArray(session, mapping.timeArray);
    const auto* codes =
        mapping.codeArray.isEmpty() ? nullptr : &chosenArray(session, mapping.codeArray);
    if (mapping.tick <= 0)
        throw InputError(Tr::tr("say how long one tick of its times is, such as 0.01 s."));
    if (codes && codes->size() != times.size())
        throw InputError(fill(Tr::tr("it has %1 times in %2, but %3 codes in %4."), times.size(),
                              mapping.timeArray, codes->size(), mapping.codeArray));
    std::vector<LogEntry> log;
    for (std::size_t i = 0; i < times.size(); ++i) {
        const double ticks = codes ? times[i].value : std::floor(times[i].value);
        const double code = codes ? (*codes)[i].value : std::round((times[i].value - ticks) * 1000);
        if (ticks == 0 && code == 0) // Padding.
            continue;
        if (ticks < 0 || ticks * mapping.tick > limits::seconds)
            throw InputError(fill(Tr::tr("line %1: a time must be from 0 to %2 s, not %3."),
                                  times[i].line, limits::seconds, ticks * mapping.tick));
        log.push_back({times[i].line, exactText(code), toMicros(ticks * mapping.tick)});
    }
    return log;
}

} // namespace

bool isMedPc(const QString& text) {
    static const QRegularExpression header(QStringLiteral(R"(^\s*Start Date:(?s:.*)^\s*MSN:)"),
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::CaseInsensitiveOption);
    return text.left(5000).contains(header);
}

std::vector<SessionLog> readMedPc(const QString& text, const LogMapping& mapping) {
    std::vector<MedPcSession> sessions = sessionsIn(text);
    std::vector<SessionLog> logs;
    for (MedPcSession& session : chosenSessions(sessions, mapping.session)) {
        SessionLog& log = logs.emplace_back();
        log.labels = {session.about["SUBJECT"], startOf(session), startOf(session)};
        log.entries = entriesOf(session, mapping);
    }
    return logs;
}

} // namespace cuebook
