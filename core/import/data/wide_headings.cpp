#include "core/import/data/wide_headings.h"

#include "core/import/tables/cells.h"
#include "core/protocol/time.h"

#include <QRegularExpression>
#include <numeric>
#include <span>

namespace cuebook {

namespace {

struct WideHeading {
    int column = 0;
    QString label;                   ///< All that is no number.
    std::map<QString, double> roles; ///< Numbers that a word gives a role, as in `Day1`.
    std::optional<double> number;    ///< One that no word does.
    QString unit;

    bool isNumbered() const { return number || !roles.empty(); }
};

QRegularExpression caseless(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

QString withoutJoiners(QString label) {
    static const QRegularExpression joiners(QStringLiteral(R"([\s_.:/#]+|^-+)"));
    return label.replace(joiners, QStringLiteral(" ")).simplified();
}

void takeNumber(WideHeading& heading, const QRegularExpression& pattern, const QString& role) {
    if (const auto match = pattern.match(heading.label);
        match.hasMatch() && !heading.roles.contains(role)) {
        heading.roles[role] = match.captured(1).toDouble();
        heading.label.replace(match.capturedStart(), match.capturedLength(), u' ');
    }
}

void takeFreeNumber(WideHeading& heading) {
    static const std::array patterns{
        caseless(
            R"(^(?<label>[^\d-]*?|\D*?\w-)[\s._]*(?<number>[-−]?\d+(?:[.,]\d+)?)\s*(?<unit>s|ms)?$)"),
        caseless(R"(^(?<label>.*?)[\s._-]+(?<number>\d+)$)"),
        caseless(R"(^(?<label>\D*?)(?<number>\d+)(?<rest>\D+)$)")};
    for (const QRegularExpression& pattern : patterns) {
        if (const auto match = pattern.match(heading.label.trimmed()); match.hasMatch()) {
            heading.number =
                match.captured(u"number").replace(u',', u'.').replace(u'−', u'-').toDouble();
            heading.unit = match.captured(u"unit").toLower();
            heading.label = match.captured(u"label") + u' ' + match.captured(u"rest");
            return;
        }
    }
}

/// `wide` is what the user says that the columns are, if anything.
std::vector<WideHeading> parseHeadings(const QStringList& header, const std::vector<int>& columns,
                                       const QString& wide, bool hasSubjects) {
    static const QString digits =
        QStringLiteral(R"([\s._#-]*(\d+)(?![.,]?\d|\s*m?s\b)(?:-(?=\w))?)");
    static const std::array words{
        std::pair(caseless("(?:session|sess|ses|day)" + digits), "session"),
        std::pair(caseless("(?:block|blk)" + digits), "block"),
        std::pair(caseless("occurrence" + digits), "occurrence"),
        std::pair(caseless("trial" + digits), "trial")};
    static const std::array letters{std::pair(caseless("(?<![a-z])d" + digits), "session"),
                                    std::pair(caseless("(?<![a-z])s" + digits), "session"),
                                    std::pair(caseless("(?<![a-z])b" + digits), "block"),
                                    std::pair(caseless("(?<![a-z])t" + digits), "trial")};
    std::vector<WideHeading> headings;
    for (const int column : columns) {
        WideHeading& heading = headings.emplace_back(WideHeading{column, header[column]});
        for (const auto& [pattern, role] : words)
            takeNumber(heading, pattern, role);
    }
    for (const auto& [pattern, role] : letters) {
        // B1 is a block only if no A1 stands beside it. Alone, T1 may be a time, and S1 a subject.
        const auto count = [&](const auto& holds) {
            return std::ranges::count_if(headings, holds);
        };
        const QRegularExpression& own = pattern;
        const auto with = count([&](const WideHeading& each) { return each.label.contains(own); });
        const auto numbered = count([](const WideHeading& each) {
            return !each.roles.empty() ||
                   std::ranges::any_of(each.label, [](QChar c) { return c.isDigit(); });
        });
        const bool alone = count([&](const WideHeading& each) {
                               return each.roles.empty() &&
                                      withoutJoiners(QString(each.label).remove(own)).isEmpty();
                           }) > 0;
        const bool doubtful = alone && (&pattern == &letters[3].first ||
                                        (&pattern == &letters[1].first && !hasSubjects));
        for (WideHeading& heading : numbered - with < 2 && !doubtful && wide != u"time"
                                        ? std::span(headings)
                                        : std::span<WideHeading>())
            takeNumber(heading, pattern, role);
    }
    for (WideHeading& heading : headings) {
        if (heading.roles.empty() || (!wide.isEmpty() && !heading.roles.contains(wide)))
            takeFreeNumber(heading);
        heading.label = withoutJoiners(heading.label);
    }
    // The hyphen in CS-1 is a sign if there is a CS+1.
    const bool signs = std::ranges::any_of(
        headings, [](const WideHeading& each) { return each.label.contains(u'+'); });
    for (WideHeading& heading : headings)
        while (!signs && heading.label.endsWith(u'-'))
            heading.label = heading.label.chopped(1).trimmed();
    return headings;
}

QStringList distinctLabels(const std::vector<WideHeading>& headings) {
    QStringList labels;
    for (const WideHeading& heading : headings)
        if (labels.size() < 1000 && !labels.contains(heading.label, Qt::CaseInsensitive))
            labels << heading.label;
    return labels;
}

/// One numbered heading among runs of others, such as `age2`, is no part of them.
void keepRuns(std::vector<WideHeading>& headings) {
    std::erase_if(headings, [](const WideHeading& each) { return !each.isNumbered(); });
    std::map<QString, int> counts;
    for (const WideHeading& heading : headings)
        ++counts[heading.label.toLower()];
    const bool anyRun = counts.size() < headings.size();
    std::erase_if(headings, [&](const WideHeading& each) {
        return anyRun && each.roles.empty() && counts[each.label.toLower()] == 1;
    });
}

/// Those with this word, which is taken out of their labels. If some are that word alone, only
/// they.
std::vector<WideHeading> takeWith(std::vector<WideHeading>& headings, const QString& word) {
    const QString wanted = withoutJoiners(word);
    const bool whole = distinctLabels(headings).contains(wanted, Qt::CaseInsensitive);
    const QRegularExpression pattern = caseless(
        QString(whole ? "^%1$" : "(?:^| )%1(?: |$)").arg(QRegularExpression::escape(wanted)));
    const QStringList all = distinctLabels(headings);
    std::vector<WideHeading> taken;
    std::erase_if(headings, [&](const WideHeading& each) {
        if (each.label.contains(pattern))
            taken.emplace_back(each).label =
                QString(each.label).replace(pattern, QStringLiteral(" ")).simplified();
        return each.label.contains(pattern);
    });
    if (taken.empty())
        throw UndecidedImport(
            fill(Tr::tr("no heading has “%1”. Beside their numbers, they say %2."), word,
                 someOf(all)),
            UndecidedImport::Setting::Observed);
    return taken;
}

/// By role, once the number that no word explains has been given one.
std::map<QString, double> numbersOf(const WideHeading& heading, const QString& role, double first,
                                    double rate) {
    std::map<QString, double> numbers = heading.roles;
    std::optional<double> own = heading.number;
    if (!own && !role.isEmpty() && !numbers.contains(role) && !numbers.empty()) {
        // What the user says overrules the word, of the finest number if there are two.
        const auto finest = numbers.contains("trial") ? numbers.find("trial") : numbers.begin();
        if (numbers.size() == 1 || role == u"occurrence")
            own = numbers.extract(finest).mapped();
    }
    if (own && role == u"time")
        numbers[role] = rate > 0 ? (*own - first) / rate * oneSecond
                                 : *own * (heading.unit == u"ms" ? 1e3 : 1e6);
    else if (own)
        numbers[role] = *own;
    return numbers;
}

} // namespace

WideLayout wideLayoutOf(const DelimitedTable& table, const DataOptions& options,
                        const QString& observed, const QString& baseline, bool hasSubjects) {
    QString role =
        options.wide.isEmpty() && options.sampleRate > 0 ? QStringLiteral("time") : options.wide;
    const bool byName = role == u"trial_type" || role == u"subject";
    std::vector<WideHeading> headings;
    if (byName) {
        for (const int column : table.unusedColumns())
            if (std::ranges::any_of(table.valuesIn(column, 20), [](QString cell) {
                    return truthIn(cell) || parseNumber(cell.remove(u'%').replace(u',', u'.'));
                }))
                headings.push_back({column, observed.isEmpty()
                                                ? table.heading(column).simplified()
                                                : withoutJoiners(table.heading(column))});
    } else {
        headings = parseHeadings(table.header(), table.unusedColumns(), role, hasSubjects);
        keepRuns(headings);
    }
    if (headings.size() < (role.isEmpty() ? 2U : 1U))
        return {};
    std::vector<WideHeading> baselines =
        baseline.isEmpty() ? std::vector<WideHeading>() : takeWith(headings, baseline);
    if (!observed.isEmpty() || headings.empty())
        headings = takeWith(headings, observed);
    const QStringList labels = distinctLabels(headings);
    static const QRegularExpression period = caseless(R"((?:^| )(?:pre|post|base|bl$|iti))");
    if (labels.size() > 1 && observed.isEmpty() && !byName &&
        (!labels.filter(period).isEmpty() || table.isFilled(table.find("trial_type"))))
        throw UndecidedImport(fill(Tr::tr("its columns hold several measures: %1. Say which is "
                                          "observed, and which is its baseline if any is."),
                                   someOf(labels)),
                              UndecidedImport::Setting::Observed);

    if (role.isEmpty() && headings[0].number)
        role = !headings[0].unit.isEmpty() || sameName(labels[0], u"time") ? QStringLiteral("time")
                                                                           : role;
    if (role.isEmpty() && std::ranges::any_of(headings, [](const WideHeading& each) {
            return each.number.has_value();
        }))
        throw UndecidedImport(fill(Tr::tr("say whether the columns from %1 to %2 are trials, "
                                          "blocks, times, or samples at some rate."),
                                   table.heading(headings.front().column),
                                   table.heading(headings.back().column)),
                              UndecidedImport::Setting::Wide);
    const bool named = byName || labels.size() > 1 || (!observed.isEmpty() && !labels[0].isEmpty());
    WideLayout layout{.nameRole = byName  ? role
                                  : named ? QStringLiteral("trial_type")
                                          : QString(),
                      .label = named || !observed.isEmpty() || labels[0].size() < 2 ||
                                       sameName(labels[0], u"time")
                                   ? observed
                                   : labels[0]};
    const double first = headings[0].number.value_or(0);
    for (const WideHeading& heading : headings) {
        const auto own = std::ranges::find_if(baselines, [&](const WideHeading& each) {
            return each.roles == heading.roles && each.number == heading.number &&
                   (each.label.isEmpty() || sameName(each.label, heading.label));
        });
        if (own == baselines.end() && !baselines.empty())
            throw InputError(fill(Tr::tr("the column “%1” has no baseline beside it."),
                                  table.heading(heading.column)));
        layout.columns.push_back({heading.column, baselines.empty() ? ColumnIndex() : own->column,
                                  named ? heading.label : QString(),
                                  numbersOf(heading, role, first, options.sampleRate)});
    }
    return layout;
}

QStringList wordsInHeadings(const QStringList& header) {
    std::vector<int> columns(header.size());
    std::iota(columns.begin(), columns.end(), 0);
    std::vector<WideHeading> headings = parseHeadings(header, columns, {}, true);
    keepRuns(headings);
    QStringList words = distinctLabels(headings).join(u' ').split(u' ', Qt::SkipEmptyParts);
    words.removeDuplicates();
    return words.size() > 1 ? words : QStringList();
}

} // namespace cuebook
