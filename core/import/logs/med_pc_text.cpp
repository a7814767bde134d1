#include "core/import/logs/med_pc_text.h"

#include "core/base/error.h"
#include "core/base/progress.h"
#include "core/base/text.h"

#include <QDateTime>
#include <QRegularExpression>

#include <cmath>
#include <span>

namespace cuebook {

namespace {

/// A program writes this to end an array early.
constexpr double arraySeal = -987.987;

struct MedPcMoment {
    QDate date;
    QTime time;
};

/// Med-PC writes the month first, and a year of two digits or four.
MedPcMoment momentOf(const QStringList& day, const QStringList& time) {
    const int year = day.value(2).toInt();
    const int century = year < 80 ? 2000 : year < 100 ? 1900 : 0;
    return {QDate(century + year, day.value(0).toInt(), day.value(1).toInt()),
            time.size() == 3 ? QTime(time[0].toInt(), time[1].toInt(), time[2].toInt()) : QTime()};
}

void setTimes(MedPcSession& session, const MedPcMoment& start, const MedPcMoment& end) {
    constexpr qint64 day = 86'400;
    session.start =
        start.date.toString(Qt::ISODate) + (start.date.isValid() && start.time.isValid()
                                                ? u'T' + start.time.toString(Qt::ISODate)
                                                : QString());
    const qint64 seconds =
        start.time.secsTo(end.time) + day * std::max<qint64>(start.date.daysTo(end.date), 0);
    if (seconds != 0 && start.time.isValid() && end.time.isValid())
        session.length = static_cast<double>(seconds < 0 ? seconds + day : seconds);
}

MedPcCell cellOf(const QString& number, int line) {
    stopIfCancelled();
    const auto value = parseNumber(QString(number).replace(u',', u'.'));
    if (!value)
        throw InputError(fill(Tr::tr("line %1: “%2” is not a number."), line, number));
    return {line, *value};
}

std::vector<MedPcSession> labelledSessions(const QString& text) {
    std::vector<MedPcSession> sessions;
    std::map<QString, QString> header;
    QString letter;
    int number = 0;
    for (const QString& line : text.split(u'\n')) {
        ++number;
        const qsizetype colon = line.indexOf(u':');
        const QString key = line.left(colon).simplified().toUpper();
        const QString rest = line.mid(colon + 1).simplified();
        if (key == u"START DATE") {
            sessions.emplace_back();
            header.clear();
        }
        if (sessions.empty() || colon < 0)
            continue;
        bool isPosition = false;
        const qsizetype position = key.toLongLong(&isPosition);
        if (isPosition && !letter.isEmpty()) {
            std::vector<MedPcCell>& array = sessions.back().arrays[letter];
            if (position != std::ssize(array))
                throw InputError(
                    fill(Tr::tr("line %1: the array goes on at position %2, where %3 is due."),
                         number, position, array.size()));
            for (const QString& each : rest.split(u' ', Qt::SkipEmptyParts))
                array.push_back(cellOf(each, number));
            continue;
        }
        letter = key.size() == 1 ? key : QString();
        if (!letter.isEmpty() && rest.isEmpty())
            sessions.back().arrays.try_emplace(letter);
        header[key] = rest;
        sessions.back().subject = header["SUBJECT"];
        setTimes(sessions.back(),
                 momentOf(header["START DATE"].split(u'/'), header["START TIME"].split(u':')),
                 momentOf(header["END DATE"].split(u'/'), header["END TIME"].split(u':')));
    }
    return sessions;
}

/// A file with one value on each line. A session has its two dates, its subject, experiment, group
/// and box, its two times, a line or two more, the mark .3, the size of each variable from A on,
/// and then their values.
class StrippedFile {
public:
    explicit StrippedFile(const QString& text) {
        int number = 0;
        for (const QString& line : text.split(u'\n')) {
            if (++number; line.trimmed().isEmpty())
                continue;
            m_values << line.trimmed();
            m_lines.push_back(number);
        }
    }

    /// Where the sizes begin, if a session starts here.
    std::optional<qsizetype> sizesAfter(qsizetype start) const {
        constexpr qsizetype headerValues = 16;
        const MedPcMoment first = momentOf(m_values.mid(start, 3), m_values.mid(start + 10, 3));
        for (qsizetype i = start + headerValues;
             i < std::min(start + headerValues + 4, m_values.size()); ++i)
            if (parseNumber(QString(m_values[i]).replace(u',', u'.')) == 0.3 &&
                first.date.isValid() && first.time.isValid())
                return i + 1;
        return std::nullopt;
    }

    std::vector<MedPcSession> sessions() const {
        std::vector<MedPcSession> all;
        for (qsizetype start = 0; start < m_values.size(); ++start) {
            const auto sizes = m_values[start].size() <= 2 ? sizesAfter(start) : std::nullopt;
            if (!sizes)
                continue;
            MedPcSession& session = all.emplace_back(MedPcSession{m_values[start + 6]});
            setTimes(session, momentOf(m_values.mid(start, 3), m_values.mid(start + 10, 3)),
                     momentOf(m_values.mid(start + 3, 3), m_values.mid(start + 13, 3)));
            const int count = variablesAt(*sizes);
            qsizetype next = *sizes + count;
            for (int variable = 0; variable < count; ++variable) {
                const qsizetype size = m_values[*sizes + variable].toInt();
                for (qsizetype i = next; size > 1 && i < next + size; ++i)
                    session.arrays[QChar(u'A' + variable)].push_back(
                        cellOf(m_values[i], m_lines[i]));
                next += size;
            }
            start = next - 1;
        }
        return all;
    }

private:
    /// All 26, or as many as fill the session exactly.
    int variablesAt(qsizetype sizes) const {
        constexpr int letters = 26;
        int found = 0;
        qsizetype end = sizes;
        for (int count = 1; count <= letters; ++count) {
            bool whole = false;
            end += 1 + qsizetype{m_values.value(sizes + count - 1).toUInt(&whole)};
            if (!whole || end > m_values.size())
                break;
            if (count == letters || end == m_values.size() || sizesAfter(end))
                found = count;
        }
        if (found == 0)
            throw InputError(
                fill(Tr::tr("line %1: this is a Med-PC file with no labels, and the sizes of its "
                            "arrays do not fit its length. It may be cut short."),
                     m_lines[sizes - 1]));
        return found;
    }

    QStringList m_values;
    std::vector<int> m_lines;
};

} // namespace

bool isStrippedMedPc(const QString& text) {
    return StrippedFile(text.left(1000)).sizesAfter(0).has_value();
}

bool isMedPc(const QString& text) {
    static const QRegularExpression header(QStringLiteral(R"(^\s*Start Date:(?s:.*)^\s*MSN:)"),
                                           QRegularExpression::MultilineOption |
                                               QRegularExpression::CaseInsensitiveOption);
    return text.left(5000).contains(header) || isStrippedMedPc(text);
}

std::vector<MedPcSession> medPcSessionsIn(const QString& text) {
    std::vector<MedPcSession> sessions =
        isStrippedMedPc(text) ? StrippedFile(text).sessions() : labelledSessions(text);
    if (sessions.empty())
        throw InputError(Tr::tr("it has no line “Start Date:”, as a Med-PC file does."));
    for (MedPcSession& session : sessions)
        for (auto& [letter, cells] : session.arrays)
            cells.erase(std::ranges::find_if(cells,
                                             [](const MedPcCell& cell) {
                                                 return std::abs(cell.value - arraySeal) < 0.005;
                                             }),
                        cells.end());
    return sessions;
}

} // namespace cuebook
