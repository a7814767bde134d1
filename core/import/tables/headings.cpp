#include "core/import/tables/headings.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <QRegularExpression>

#include <array>
#include <map>
#include <span>

namespace cuebook {

namespace {

constexpr qsizetype headerCharacters = 100'000; // From the start.
constexpr int headerLines = 300;

const std::map<QString, double>& timeUnits() {
    static const std::map<QString, double> units{
        {"ms", 1e3},       {"msec", 1e3}, {"millis", 1e3},  {"milliseconds", 1e3}, {"s", 1e6},
        {"sec", 1e6},      {"secs", 1e6}, {"seconds", 1e6}, {"min", 60e6},         {"mins", 60e6},
        {"minutes", 60e6}, {"h", 3600e6}, {"hours", 3600e6}};
    return units;
}

struct Heading {
    QString key; ///< Its letters, digits and signs in lower case, without the unit.
    QString unit;
};

Heading parseHeading(QString text) {
    Heading heading;
    if (text.endsWith(u')') || text.endsWith(u']')) {
        if (const qsizetype open = text.lastIndexOf(text.back() == u')' ? u'(' : u'['); open > 0) {
            heading.unit = text.mid(open + 1).chopped(1).trimmed().toLower();
            text.truncate(open);
        }
    }
    qsizetype lastWord = 0;
    for (qsizetype i = 0; i < text.size(); ++i) {
        const bool joiner = text[i].isSpace() || QStringView(u"_.#-").contains(text[i]);
        if (joiner || (i > 0 && text[i].isUpper() && text[i - 1].isLower()))
            lastWord = heading.key.size();
        if (!joiner)
            heading.key += text[i].toLower();
    }
    if (heading.unit.isEmpty() && lastWord > 0 && timeUnits().contains(heading.key.mid(lastWord))) {
        heading.unit = heading.key.mid(lastWord);
        heading.key.truncate(lastWord);
    }
    return heading;
}

/// Keys of other headings for a role, the likeliest first.
const QStringList& synonymsOf(const QString& role) {
    const auto numbered = [](const QStringList& stems) {
        QStringList keys;
        for (const QString& stem : stems)
            for (const char* ending : {"", "id", "no", "nr", "num", "number", "n", "index", "idx",
                                       "count", "name", "code"})
                keys << stem + ending;
        return keys;
    };
    static const std::map<QString, QStringList> all{
        {"subject",
         numbered({"subject", "participant", "animal", "rat", "mouse", "subj", "sub", "ppt"})},
        {"session", numbered({"session", "day", "sess", "ses"})},
        {"run", numbered({"run"})},
        {"block", numbered({"block"})},
        {"trial",
         {"trialnumber", "trialnum", "trialno", "trialnr", "trialn", "trialindex", "trialidx",
          "trialcount", "trials", "ntrial", "trialid"}},
        {"stimulus",
         {"event", "eventname", "eventtype", "eventcode", "stim", "cue", "cs", "cstype", "cuetype",
          "behavior", "behaviour", "condition"}},
        {"onset",
         {"onsettime", "csonset", "cueonset", "stimulusonset", "stimonset", "cuetime", "cstime",
          "eventtime", "time", "timestamp", "starttime", "start"}},
        {"duration", {"dur", "csduration", "cueduration", "stimulusduration", "stimduration"}},
        {"end", {"offset", "offsettime", "csoffset", "cueoffset", "endtime", "stoptime", "stop"}},
        {"reinforced",
         {"isreinforced", "reinforcement", "rewarded", "isrewarded", "shocked", "paired", "us",
          "reward", "shock", "outcome"}},
        {"outcome_onset",
         {"usonset", "rewardonset", "shockonset", "outcometime", "ustime", "rewardtime",
          "shocktime"}}};
    static const QStringList none;
    const auto found = all.find(role);
    return found == all.end() ? none : found->second;
}

/// A wanted column, ready to be compared with many headings.
class HeadingTest {
public:
    explicit HeadingTest(const WantedColumn& wanted)
        : m_name(wanted.name), m_key(parseHeading(wanted.name).key),
          m_synonyms(synonymsOf(wanted.isRole ? wanted.name : QString())) {}

    /// The lower, the better it fits. Nothing if it does not.
    std::optional<qsizetype> distance(const QString& heading, const QString& key) const {
        if (heading == m_name || sameName(heading, m_name))
            return heading == m_name ? 0 : 1;
        if (key == m_key && !key.isEmpty())
            return 2;
        const qsizetype place = m_synonyms.indexOf(key);
        return place < 0 ? std::nullopt : std::optional(3 + place);
    }

    const QString& name() const { return m_name; }

private:
    QString m_name;
    QString m_key;
    QStringList m_synonyms;
};

/// Words are set apart by spaces in any title, so such a header must have a row like it below.
bool mayBeSpacedHeader(std::span<const TextRow> rows) {
    static const QRegularExpression otherSeparator(QStringLiteral("[,;|]"));
    const auto next = std::ranges::find_if(rows.subspan(1),
                                           [](const TextRow& row) { return !row.cells.isEmpty(); });
    return next != rows.end() && next->cells.size() == rows[0].cells.size() &&
           !rows[0].cells.join(u' ').contains(otherSeparator) &&
           std::ranges::any_of(next->cells, [](QString cell) {
               return parseNumber(cell.replace(u',', u'.')).has_value();
           });
}

QString firstLines(const QString& text) {
    qsizetype end = -1;
    for (int line = 0; line < headerLines; ++line)
        if (end = text.indexOf(u'\n', end + 1); end < 0 || end > headerCharacters)
            return text.left(headerCharacters);
    return text.left(end);
}

bool hasAll(const QString& text, const QStringList& names, bool asRoles) {
    std::vector<WantedColumn> wanted;
    for (const QString& name : names)
        wanted.push_back({name, asRoles});
    return findHeader(text, wanted).lacking.isEmpty();
}

} // namespace

std::vector<int> columnsFor(const QStringList& header, const WantedColumn& wanted) {
    const HeadingTest test(wanted);
    std::vector<int> best;
    qsizetype least = std::numeric_limits<qsizetype>::max();
    for (int column = 0; column < header.size(); ++column) {
        const auto distance = test.distance(header[column], parseHeading(header[column]).key);
        if (!distance || *distance > least)
            continue;
        if (*distance < std::exchange(least, *distance))
            best.clear();
        best.push_back(column);
    }
    return best;
}

QString unitIn(const QString& heading) {
    // jsPsych's clock has no unit in its name.
    return heading == u"time_elapsed" ? QStringLiteral("ms") : parseHeading(heading).unit;
}

double microsIn(const QString& unit) {
    if (const auto found = timeUnits().find(unit.toLower()); found != timeUnits().end())
        return found->second;
    if (const auto seconds = parseNumber(unit); seconds && *seconds >= 1e-9 && *seconds <= 86'400)
        return *seconds * 1e6;
    if (unit.isEmpty() || unit.contains(u':'))
        return 1e6;
    throw InputError(
        fill(Tr::tr("the header has the unit “%1”. Times can be in s, ms or min."), unit));
}

HeaderRow findHeader(const QString& text, const std::vector<WantedColumn>& required,
                     const QStringList& usual) {
    std::vector<HeadingTest> tests(required.begin(), required.end());
    for (const QString& role : usual)
        tests.emplace_back(WantedColumn{role});
    HeaderRow best;
    for (const WantedColumn& each : required)
        best.lacking << each.name;
    std::array<qsizetype, 3> bestRank{0, 0,
                                      required.empty() ? 0 : std::numeric_limits<qsizetype>::max()};
    const QString top = firstLines(text);
    for (const char separator : {',', ';', '\t', '|', ' '}) {
        if (separator != ',' && !top.contains(QLatin1Char(separator)))
            continue;
        const std::vector<TextRow> rows = splitRows(top, separator);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const QStringList& cells = rows[i].cells;
            if (separator == ' ' && !mayBeSpacedHeader(std::span(rows).subspan(i)))
                continue;
            std::vector<bool> found(tests.size());
            for (const QString& cell : cells) {
                const QString key = parseNumber(cell) ? cell : parseHeading(cell).key;
                for (std::size_t t = 0; t < tests.size(); ++t)
                    found[t] = found[t] || tests[t].distance(cell, key);
            }
            const auto firstUsual = found.begin() + std::ssize(required);
            const std::array<qsizetype, 3> rank{std::count(found.begin(), firstUsual, true),
                                                std::count(firstUsual, found.end(), true),
                                                cells.size() - cells.count(QString())};
            // A row of values is no fuller a header than the row above it, whose corner may be
            // empty.
            if (rank <= bestRank ||
                (rank[0] == bestRank[0] && rank[1] == bestRank[1] && separator == best.separator &&
                 cells.size() == best.row.cells.size() && rank[2] == bestRank[2] + 1 &&
                 bestRank[2] > 1))
                continue;
            bestRank = rank;
            best = {rows[i], separator};
            for (std::size_t t = 0; t < required.size(); ++t)
                if (!found[t])
                    best.lacking << tests[t].name();
            if (best.lacking.isEmpty() && !required.empty() && usual.isEmpty())
                return best;
        }
        if (best.lacking.isEmpty() && bestRank[1] >= 2)
            break;
    }
    return best;
}

QString topOf(const QByteArray& bytes) {
    return firstLines(decodeText(bytes.left(4 * headerCharacters)));
}

bool hasColumns(const QString& text, const QStringList& names) {
    return hasAll(text, names, false);
}

bool hasRoles(const QString& text, const QStringList& roles) {
    return hasAll(text, roles, true);
}

} // namespace cuebook
