#include "core/protocol/design/notation.h"

#include "core/base/limits.h"

#include <QLocale>
#include <QRegularExpression>

namespace cuebook {
namespace {

using Ending = TrialSpelling::Ending;

constexpr std::array<std::pair<QStringView, Order>, 3> orderKeywords{
    {{u"rand", Order::Shuffled}, {u"seq", Order::AsListed}, {u"blocks", Order::ShuffledInBlocks}}};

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

    std::vector<GroupNotation> design() {
        std::vector<GroupNotation> groups;
        do {
            if (!atAny(u";\n"))
                groups.push_back(group(groups));
        } while (take(u';') || take(u'\n'));
        expectEnd();
        if (groups.empty())
            fail(0, Tr::tr("the design is empty. Try 20A+ | 20A-."));
        return groups;
    }

    CellNotation cell() {
        CellNotation cell;
        if (atAny(u"|;\n"))
            return cell;
        do {
            const qsizetype start = here();
            if (const auto order = keyword()) {
                if (cell.order != Order::Interleaved && cell.order != *order)
                    fail(start, Tr::tr("a phase takes only one of rand, seq and blocks."));
                cell.order = *order;
            } else {
                cell.entries.push_back(entry());
            }
        } while (take(u'/'));
        return cell;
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
            if (sameName(word, name) && atAny(u"/|;\n"))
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
        if (take(u'+')) {
            trial.ending = take(u'+') ? Ending::DoublePlus : Ending::Plus;
            trial.percent = percent();
        } else if (take(u'-')) {
            trial.ending = Ending::Minus;
        } else if (take(u'?')) {
            trial.ending = Ending::Probe;
        } else if (trial.periods.empty()) {
            if (!atAny(u"/|;\n"))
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
    QString text = parts.join(u'>').append(endings.at(static_cast<std::size_t>(ending)));
    if (reinforced() && percent != 100)
        text += QString::number(percent, 'f', QLocale::FloatingPointShortest) + u'%';
    return text;
}

std::vector<GroupNotation> parseDesign(const QString& text) {
    return NotationParser(text).design();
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
    QStringList parts;
    for (const auto& [name, order] : orderKeywords)
        if (cell.order == order && !cell.entries.empty())
            parts << name.toString();
    for (const Entry& entry : cell.entries) {
        const TrialType& type = *find(protocol.trialTypes, entry.type);
        const auto spelling = type.namedByUser ? std::nullopt : parseSpelling(type.name);
        QString text = type.name;
        if (!spelling || entry.probe != (spelling->ending == Ending::Probe))
            text = bracketed(type.name, u'[', u']').append(entry.probe ? u"?" : u"");
        parts << (entry.count == 1 ? text : QString::number(entry.count) + u' ' + text);
    }
    return parts.join(u" / ");
}

QString typeset(QString trialName) {
    if (trialName.endsWith(u'-'))
        trialName.back() = u'−';
    return trialName;
}

} // namespace cuebook
