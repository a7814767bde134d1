#include "core/protocol/design/notation.h"

#include "core/base/limits.h"
#include "core/protocol/schedule/sessions.h"

#include <QLocale>
#include <QRegularExpression>

namespace cuebook {
namespace {

using Ending = TrialSpelling::Ending;

constexpr std::array<std::pair<QStringView, Order>, 3> orderKeywords{
    {{u"rand", Order::Shuffled}, {u"seq", Order::AsListed}, {u"blocks", Order::ShuffledInBlocks}}};

/// A name comes before any shorter one that it begins with.
constexpr std::array<std::pair<QStringView, Micros>, 8> timeUnits{{{u"s", oneSecond},
                                                                   {u"min", oneMinute},
                                                                   {u"hours", oneHour},
                                                                   {u"hour", oneHour},
                                                                   {u"h", oneHour},
                                                                   {u"days", oneDay},
                                                                   {u"day", oneDay},
                                                                   {u"d", oneDay}}};

QString placed(const QString& text, qsizetype position, const QString& cause) {
    const QStringView before = QStringView(text).left(position);
    const qsizetype column = position - before.lastIndexOf(u'\n');
    if (!text.contains(u'\n'))
        return fill(Tr::tr("Column %1: %2"), column, cause);
    return fill(Tr::tr("Line %1, column %2: %3"), before.count(u'\n') + 1, column, cause);
}

/// Puts `name` in brackets, with a backslash before any that would end it early.
QString bracketed(QString name, QChar open, QChar close) {
    name.replace(u'\\', QStringLiteral("\\\\"));
    int depth = 0;
    for (qsizetype i = 0; i < name.size() && depth >= 0; ++i)
        depth += (name[i] == open ? 1 : 0) - (name[i] == close ? 1 : 0);
    if (depth != 0)
        name.replace(open, u'\\' + QString(open)).replace(close, u'\\' + QString(close));
    return open + name + close;
}

class NotationParser {
public:
    explicit NotationParser(QString text) : m_text(std::move(text)) {}

    DesignNotation design() {
        DesignNotation design;
        do {
            if (const qsizetype start = here(); !isNamed() && takeWord(u"balance"))
                design.balances.push_back(balance(start));
            else if (!atAny(u";\n"))
                design.groups.push_back(group(design.groups));
        } while (take(u';') || take(u'\n'));
        expectEnd();
        if (design.groups.empty() && design.balances.empty())
            fail(0, Tr::tr("the design is empty. Try 20A+ | 20A-."));
        return design;
    }

    CellNotation cell() {
        CellNotation cell;
        if (atAny(u"|;\n"))
            return cell;
        const qsizetype start = here();
        parts(cell, false);
        if (cell.entries.empty() && (cell.restBefore || cell.sessions > 0))
            fail(start, Tr::tr("a rest or a session needs trials, as in wait 1d / 4A-."));
        return cell;
    }

    Micros time() {
        const qsizetype start = here();
        QString number = digits();
        if (take(u'.') || take(u','))
            number += u'.' + digits();
        const auto value = parseNumber(number);
        for (const auto& [name, unit] : timeUnits) {
            if (!value || !takeWord(name))
                continue;
            if (*value * toSeconds(unit) > limits::clockSeconds)
                fail(start,
                     fill(Tr::tr("this is beyond the limit of %1 s."), limits::clockSeconds));
            return std::llround(*value * static_cast<double>(unit));
        }
        fail(start, Tr::tr("write a time as a number and then s, min, h or d, such as 21d."));
    }

    void expectEnd() {
        if (here() == m_text.size())
            return;
        const QString found = m_text.mid(m_at, m_text[m_at].isHighSurrogate() ? 2 : 1);
        if (peek().isDigit())
            fail(m_at, fill(Tr::tr("unexpected “%1”. Put / between trial types, and write a "
                                   "numbered cue as A^1."),
                            found));
        if (peek().isLetter())
            fail(m_at, fill(Tr::tr("unexpected “%1”. Put / between trial types."), found));
        fail(m_at, fill(Tr::tr("unexpected “%1”."), found));
    }

private:
    [[noreturn]] void fail(qsizetype position, const QString& cause) const {
        throw NotationError(m_text, position, cause);
    }

    qsizetype here() {
        while (m_at < m_text.size() && m_text[m_at].isSpace() && m_text[m_at] != u'\n')
            ++m_at;
        return m_at;
    }

    /// The next character, with what word processors make of - and ' undone.
    QChar peek() {
        const QChar next = here() < m_text.size() ? m_text[m_at] : QChar();
        if (QStringView(u"−–—‐‑").contains(next))
            return u'-';
        return QStringView(u"′’").contains(next) ? QChar(u'\'') : next;
    }

    bool take(QChar wanted) {
        const bool found = peek() == wanted;
        m_at += found ? 1 : 0;
        return found;
    }

    bool atAny(QStringView enders) { return here() == m_text.size() || enders.contains(peek()); }

    QString digits() {
        QString found;
        while (peek() >= u'0' && peek() <= u'9')
            found += m_text[m_at++];
        return found;
    }

    /// Takes this word if it comes next, in any letter case.
    bool takeWord(QStringView word) {
        const bool found = QStringView(m_text).mid(here()).startsWith(word, Qt::CaseInsensitive);
        m_at += found ? word.size() : 0;
        return found;
    }

    /// Its letters are also a compound, so it is a word only where a number follows.
    bool takeWordBeforeNumber(QStringView word) {
        const qsizetype start = m_at;
        if (takeWord(word) && peek().isDigit())
            return true;
        m_at = start;
        return false;
    }

    bool isNamed() {
        const qsizetype start = m_at;
        groupName();
        return std::exchange(m_at, start) != start;
    }

    /// What stands between slashes: in a whole cell, or in the brackets of its sessions.
    void parts(CellNotation& cell, bool inSessions) {
        do {
            const qsizetype start = here();
            if (const auto order = keyword()) {
                if (cell.order != Order::Interleaved && cell.order != *order)
                    fail(start, Tr::tr("a phase takes only one of rand, seq and blocks."));
                cell.order = *order;
            } else if (takeWordBeforeNumber(u"wait")) {
                std::optional<Micros>& rest = inSessions ? cell.restBetween : cell.restBefore;
                if (rest || !cell.entries.empty())
                    fail(start, Tr::tr("a rest comes once, before a phase's trials. Put | before "
                                       "it to start another phase."));
                rest = time();
            } else if (takeWordBeforeNumber(u"in")) {
                cell.sessionLength = time();
            } else if (!inSessions && cell.sessions > 0) {
                failBesideSessions(start);
            } else if (!sessions(cell)) {
                cell.entries.push_back(entry());
            }
            suffixes(cell);
        } while (take(u'/'));
    }

    [[noreturn]] void failBesideSessions(qsizetype position) const {
        fail(position, Tr::tr("the brackets of sessions hold all of a phase's trials. Put | "
                              "between phases."));
    }

    /// `8*(…)`, if that comes next.
    bool sessions(CellNotation& cell) {
        const qsizetype start = here();
        const QString count = digits();
        if (count.isEmpty() || !(take(u'*') || take(u'×'))) {
            refuseLetterAsTimes(count);
            m_at = start;
            return false;
        }
        if (count.toDouble() < 1 || count.toDouble() > limits::sessions)
            fail(start, fill(Tr::tr("a phase can have from 1 to %1 sessions."), limits::sessions));
        if (cell.sessions > 0 || !cell.entries.empty())
            failBesideSessions(start);
        const qsizetype bracket = here();
        if (!take(u'('))
            fail(bracket, Tr::tr("the sessions' trials go in brackets, as in 8*(4A+/4B-)."));
        cell.sessions = count.toInt();
        parts(cell, true);
        if (atAny(u"|;\n"))
            fail(bracket, fill(Tr::tr("this “%1” is never closed."), QStringLiteral("(")));
        if (!take(u')'))
            expectEnd();
        return true;
    }

    /// `8x(4A+/4B-)` and `8(4A+/4B-)` would be eight trials of a cue with a strange name.
    void refuseLetterAsTimes(const QString& count) const {
        static const QRegularExpression trials(
            QStringLiteral(
                R"(\G\s*[xX]?\s*\(((?:\s*(?:rand|seq|blocks)\s*/)?\s*\d+\s*\p{L}+\s*[-−+?]+(?:\d+%)?\s*/[^()]*)\))"),
            QRegularExpression::CaseInsensitiveOption);
        if (const auto match = trials.match(m_text, m_at); !count.isEmpty() && match.hasMatch())
            fail(m_at, fill(Tr::tr("for %1 sessions of those trials, write %1*(%2)."), count,
                            match.captured(1)));
    }

    /// `@Y` and `in 50min`.
    void suffixes(CellNotation& cell) {
        while (true) {
            if (takeWordBeforeNumber(u"in")) {
                cell.sessionLength = time();
                continue;
            }
            const qsizetype start = here();
            if (!take(u'@'))
                return;
            if (!peek().isLetter() && peek() != u'(')
                fail(start, Tr::tr("a context must follow @, as in @Y or @(box 2)."));
            const QString name = peek() == u'(' ? nameIn(u'(', u')') : letter();
            if (!cell.context.isEmpty() && !sameName(cell.context, name))
                fail(start, Tr::tr("a phase has one context. Put | between phases."));
            cell.context = name;
            cell.contextPosition = start;
        }
    }

    BalanceNotation balance(qsizetype start) {
        BalanceNotation balance{.everyOrder = take(u'*'), .position = start};
        do {
            balance.roles += period();
        } while (take(u','));
        while (take(balance.stimuli.isEmpty() ? u'=' : u',')) {
            const qsizetype from = here();
            while (!atAny(u",;\n"))
                ++m_at;
            balance.stimuli << m_text.mid(from, m_at - from).simplified();
        }
        if (balance.roles.size() < 2 || balance.stimuli.contains(QString()) ||
            (!balance.stimuli.isEmpty() && balance.stimuli.size() != balance.roles.size()))
            fail(start, Tr::tr("name two or more roles, and a stimulus for each, as in "
                               "balance AB = tone, light."));
        return balance;
    }

    GroupNotation group(const std::vector<GroupNotation>& earlier) {
        const qsizetype start = here();
        GroupNotation group{groupName()};
        const auto nameAt = [](const GroupNotation& named, std::size_t index) {
            return named.name.isEmpty() ? QString::number(index + 1) : named.name;
        };
        const QString name = nameAt(group, earlier.size());
        for (std::size_t i = 0; i < earlier.size(); ++i)
            if (sameName(nameAt(earlier[i], i), name))
                fail(start, fill(Tr::tr("there is already a group called “%1”."), name));
        do {
            group.cells.push_back(cell());
        } while (take(u'|'));
        return group;
    }

    QString groupName() {
        int depth = 0;
        for (qsizetype i = m_at; i < m_text.size(); ++i) {
            const QChar c = m_text[i];
            if (c == u'\\')
                ++i;
            depth += (c == u'(' || c == u'[' ? 1 : 0) - (c == u')' || c == u']' ? 1 : 0);
            if (depth <= 0 && QStringView(u"|;\n").contains(c))
                break;
            if (depth <= 0 && c == u':') {
                const qsizetype start = std::exchange(m_at, i + 1);
                return m_text.mid(start, i - start).trimmed();
            }
        }
        return {};
    }

    std::optional<Order> keyword() {
        const qsizetype start = m_at;
        QString word;
        while (peek().isLetter())
            word += m_text[m_at++];
        for (const auto& [name, order] : orderKeywords)
            if (sameName(word, name) && atAny(u"/|;)\n"))
                return order;
        m_at = start;
        return std::nullopt;
    }

    EntryNotation entry() {
        EntryNotation entry{.position = here()};
        if (const QString count = digits(); !count.isEmpty()) {
            if (count.toDouble() < 1 || count.toDouble() > limits::trialsPerSubject)
                fail(entry.position,
                     fill(Tr::tr("a count must be from 1 to %1."), limits::trialsPerSubject));
            entry.count = count.toInt();
        }
        if (peek() == u'[') {
            entry.typeName = nameIn(u'[', u']');
            entry.probe = take(u'?');
            return entry;
        }
        entry.spelling = spelling();
        entry.probe = entry.spelling.ending == Ending::Probe;
        return entry;
    }

    TrialSpelling spelling() {
        TrialSpelling trial;
        for (QStringList cues = period(); !cues.isEmpty();) {
            trial.periods.push_back(cues);
            if (!take(u'>'))
                break;
            cues = period();
            if (cues.isEmpty())
                fail(here(), Tr::tr("a cue must follow >."));
        }
        if (const qsizetype start = here(); !trial.periods.empty() && take(u'~')) {
            trial.gap = time();
            if (peek() != u'+')
                fail(start, Tr::tr("a gap leads to an outcome, as in A~3s+."));
        }
        if (take(u'+')) {
            trial.ending = take(u'+') ? Ending::DoublePlus : Ending::Plus;
            trial.percent = percent();
        } else if (take(u'-')) {
            trial.ending = Ending::Minus;
        } else if (take(u'?')) {
            trial.ending = Ending::Probe;
        } else if (trial.periods.empty()) {
            if (!atAny(u"/|;)\n"))
                expectEnd();
            fail(here(), Tr::tr("a trial is missing here, such as A+ or AB-."));
        }
        return trial;
    }

    double percent() {
        const qsizetype start = here();
        QString number = digits();
        if (number.isEmpty())
            return 100;
        if (take(u'.') || take(u','))
            number += u'.' + digits();
        if (!take(u'%'))
            fail(start, Tr::tr("write a probability as +50%, and put / between trial types."));
        const double value = parseNumber(number).value_or(-1);
        if (value < 0 || value > 100)
            fail(start, Tr::tr("a probability must be from 0% to 100%."));
        return value;
    }

    QStringList period() {
        QStringList cues;
        while (peek().isLetter() || peek() == u'(') {
            const qsizetype start = m_at;
            if (takeWordBeforeNumber(u"in")) { // It ends a trial that has no ending.
                m_at = start;
                break;
            }
            const QString symbol = peek() == u'(' ? nameIn(u'(', u')') : letter();
            if (cues.contains(symbol, Qt::CaseInsensitive))
                fail(start, fill(Tr::tr("%1 is in this compound twice. A name of several letters "
                                        "goes in brackets, as in (tone)."),
                                 symbol));
            cues << symbol;
        }
        return cues;
    }

    QString letter() {
        QString symbol = m_text[m_at++].toUpper();
        while (take(u'\''))
            symbol += u'\'';
        if (take(u'^')) {
            const QString number = digits();
            if (number.isEmpty())
                fail(here(), Tr::tr("a number must follow ^."));
            symbol += u'^' + number;
        }
        return symbol;
    }

    QString nameIn(QChar open, QChar close) {
        const qsizetype start = m_at++;
        QString name;
        for (int depth = 1; m_at < m_text.size() && m_text[m_at] != u'\n'; ++m_at) {
            if (m_text[m_at] == u'\\' && m_at + 1 < m_text.size()) {
                ++m_at;
            } else if (m_text[m_at] == open) {
                ++depth;
            } else if (m_text[m_at] == close && --depth == 0) {
                ++m_at;
                if (name.trimmed().isEmpty())
                    fail(start, Tr::tr("the name in these brackets is empty."));
                return name.trimmed();
            }
            name += m_text[m_at];
        }
        fail(start, fill(Tr::tr("this “%1” is never closed."), QString(open)));
    }

    QString m_text;
    qsizetype m_at = 0;
};

} // namespace

NotationError::NotationError(const QString& text, qsizetype position, const QString& cause)
    : InputError(placed(text, position, cause)), m_position(position) {}

QString TrialSpelling::text() const {
    QStringList parts;
    for (const QStringList& period : periods) {
        parts << QString();
        for (const QString& symbol : period)
            parts.back() += symbolText(symbol);
    }
    constexpr std::array<QStringView, 5> endings{u"", u"-", u"+", u"++", u"?"};
    QString text = parts.join(u'>');
    if (gap && reinforced())
        text += u'~' + restText(*gap).remove(u' ');
    text.append(endings.at(static_cast<std::size_t>(ending)));
    if (reinforced() && percent != 100)
        text += QString::number(percent, 'f', QLocale::FloatingPointShortest) + u'%';
    return text;
}

DesignNotation parseDesign(const QString& text) {
    return NotationParser(text).design();
}

Micros parseTime(const QString& text) {
    NotationParser parser(text);
    const Micros time = parser.time();
    parser.expectEnd();
    return time;
}

CellNotation parseCell(const QString& text) {
    NotationParser parser(text);
    CellNotation cell = parser.cell();
    parser.expectEnd();
    return cell;
}

std::optional<TrialSpelling> parseSpelling(const QString& name) {
    try {
        const CellNotation cell = parseCell(name);
        if (cell.entries.size() == 1 && sameName(cell.entries[0].spelling.text(), name))
            return cell.entries[0].spelling;
        return std::nullopt;
    } catch (const NotationError&) {
        return std::nullopt;
    }
}

QString symbolText(const QString& symbol) {
    static const QRegularExpression letter(QStringLiteral(R"(\A\p{L}'*(\^[0-9]+)?\z)"));
    const bool plain =
        letter.match(symbol).hasMatch() && symbol[0].isLetter() && symbol[0] == symbol[0].toUpper();
    return plain ? symbol : bracketed(symbol, u'(', u')');
}

QString cellText(const Protocol& protocol, const Cell& cell) {
    if (cell.entries.empty())
        return {};
    const auto wait = [](Micros rest) { return "wait " + restText(rest); };
    QStringList parts;
    if (cell.sessions > 0 && cell.restBetween != oneDay)
        parts << wait(cell.restBetween);
    for (const auto& [name, order] : orderKeywords)
        if (cell.order == order)
            parts << name.toString();
    for (const Entry& entry : cell.entries) {
        const TrialType& type = *find(protocol.trialTypes, entry.type);
        const auto spelling = type.namedByUser ? std::nullopt : parseSpelling(type.name);
        QString text = type.name;
        if (!spelling || entry.probe != (spelling->ending == Ending::Probe))
            text = bracketed(type.name, u'[', u']').append(entry.probe ? u"?" : u"");
        parts << (entry.count == 1 ? text : QString::number(entry.count) + u' ' + text);
    }
    QString text = parts.join(u" / ");
    if (cell.sessions > 0)
        text = fill("%1 × (%2)", cell.sessions, text);
    if (cell.restBefore)
        text = wait(*cell.restBefore) + " / " + text;
    if (cell.sessionLength)
        text += " in " + restText(*cell.sessionLength);
    if (cell.context)
        text += " @" + symbolText(protocol.stimulus(cell.context).symbol);
    return text;
}

QString typeset(QString trialName) {
    if (trialName.endsWith(u'-'))
        trialName.back() = u'−';
    return trialName;
}

} // namespace cuebook
