#include "core/import/data/data_columns.h"

#include "core/import/data/trial_numbers.h"
#include "core/import/tables/cells.h"

#include <QRegularExpression>
#include <QSet>

namespace cuebook {

namespace {

/// `observed` and `baseline` may instead be words in the headings of a wide table.
ColumnNames wholeHeadings(const QByteArray& bytes, ColumnNames columns) {
    std::erase_if(columns, [top = topOf(bytes)](const auto& each) {
        return (each.first == u"observed" || each.first == u"baseline") &&
               !hasColumns(top, {each.second});
    });
    return columns;
}

bool looksLikeValue(QString cell) {
    return truthIn(cell) || parseNumber(cell.remove(u'%').replace(u',', u'.'));
}

bool namesMean(const QString& name) {
    return QStringList{"mean", "average", "avg", "total", "median", "mittelwert"}.contains(
        lettersOf(name));
}

bool namesSummary(const QString& name) {
    return namesMean(name) ||
           QStringList{"sem", "se", "sd", "std", "stdev", "sterr", "n", "count"}.contains(
               name, Qt::CaseInsensitive);
}

} // namespace

DataColumns::DataColumns(const QByteArray& bytes, const DataOptions& options)
    : m_table(bytes, {}, wholeHeadings(bytes, options.columns),
              dataColumns() << QStringLiteral("id")) {
    m_table.filter(options.filters);
    findKeys();
    findValues(options);
    if (m_table.isFromJsPsych()) {
        m_numbersScreens = lettersOf(m_table.heading(key("trial"))) == u"trialindex";
        keepTrialScreens();
    }
    findLoopCounter();
    chooseNumbers(options);
    leaveOutOtherRows();
    std::vector<ColumnIndex> numeric{key("time")};
    for (const ValueColumn& each : m_values.columns)
        numeric.insert(numeric.end(), {each.column, each.baseline});
    m_table.learnNumberStyle(numeric);
    m_table.learnTimeUnits({key("time")});
}

ColumnIndex DataColumns::key(const QString& role) const {
    const auto found = m_keys.find(role);
    return found == m_keys.end() || headingsGive(role) ? ColumnIndex() : found->second;
}

bool DataColumns::headingsGive(const QString& role) const {
    return !m_values.columns.empty() &&
           (m_values.nameRole == role || m_values.columns[0].numbers.contains(role));
}

bool DataColumns::countsFromZero() const {
    return m_table.heading(key(m_numberRole)).contains(u"this", Qt::CaseInsensitive);
}

void DataColumns::findKeys() {
    for (const QString& role : dataColumns().mid(2)) {
        ColumnIndex column = m_table.find(role);
        if (role == u"subject" && !m_table.isFilled(column) && !m_table.isRenamed(role))
            column = m_table.find("id");
        if (role == u"trial_type" && m_table.isFromJsPsych() && !m_table.isRenamed(role))
            column.reset();
        if (!m_table.valuesIn(column, 0).isEmpty())
            m_keys[role] = m_table.use(column, role);
    }
    for (const int column : m_table.unusedColumns()) // Nor is an empty key a column of values.
        if (dataColumns().mid(2).contains(m_table.heading(column), Qt::CaseInsensitive) &&
            !m_table.isFilled(column))
            m_table.use(column);
}

void DataColumns::findValues(const DataOptions& options) {
    const auto named = [&](const char* role) {
        return options.columns.contains(role) ? options.columns.at(role) : QString();
    };
    const auto headed = [&](const QString& heading) {
        return heading.isEmpty() ? std::vector<int>()
                                 : columnsFor(m_table.header(), {heading, false});
    };
    const bool hasBaseline = !named("baseline").isEmpty();
    ColumnIndex observed = named("observed").isEmpty() || !headed(named("observed")).empty()
                               ? m_table.find("observed")
                               : ColumnIndex();
    if (!observed || !options.wide.isEmpty())
        m_values = wideLayoutOf(m_table, options, observed ? QString() : named("observed"),
                                named("baseline"), m_keys.contains("subject"));
    if (m_values.columns.empty()) {
        const ColumnIndex baseline = hasBaseline && !headed(named("baseline")).empty()
                                         ? m_table.column("baseline")
                                         : ColumnIndex();
        std::vector<int> numeric = m_table.unusedColumns();
        std::erase_if(numeric, [this](int column) {
            return m_table.heading(column).contains(u".this") ||
                   std::ranges::none_of(m_table.valuesIn(column, 20), looksLikeValue);
        });
        if (!observed && named("observed").isEmpty() && numeric.size() == 1 &&
            (!m_keys.empty() || m_table.header().join(u' ').contains(u".this")))
            observed = numeric[0];
        const QString lacking = !observed                  ? named("observed")
                                : hasBaseline && !baseline ? named("baseline")
                                                           : QString();
        if (!observed || !lacking.isEmpty())
            throw UndecidedImport(
                fill(Tr::tr("no column is called “%1”. Say which holds the measurements: %2."),
                     lacking.isEmpty() ? QStringLiteral("observed") : lacking,
                     someOf(m_table.header(), 20)),
                UndecidedImport::Setting::Observed);
        m_table.use(observed, "observed");
        m_values = {{{*observed, baseline}},
                    {},
                    sameName(m_table.heading(observed), u"observed") ? QString()
                                                                     : m_table.heading(observed)};
        return;
    }
    if (m_values.nameRole == u"subject" &&
        std::ranges::any_of(m_values.columns, namesMean, &ValueColumn::name))
        std::erase_if(m_values.columns,
                      [](const ValueColumn& each) { return namesSummary(each.name); });
    if (m_values.columns.empty())
        throw InputError(Tr::tr("there are no values below the header."));
    QStringList roles{m_values.nameRole};
    for (const auto& [role, number] : m_values.columns[0].numbers)
        roles << role;
    roles.removeAll(QString());
    for (const ValueColumn& each : m_values.columns) {
        if (!std::ranges::equal(each.numbers, m_values.columns[0].numbers,
                                [](const auto& a, const auto& b) { return a.first == b.first; }))
            throw InputError(fill(Tr::tr("the headings “%1” and “%2” are not of one kind."),
                                  m_table.heading(m_values.columns[0].column),
                                  m_table.heading(each.column)));
        m_table.use(each.column);
        m_table.use(each.baseline);
    }
    m_table.say(fill(Tr::tr("The headings from “%1” to “%2” give each value's %3."),
                     m_table.heading(m_values.columns.front().column),
                     m_table.heading(m_values.columns.back().column), roles.join(u", ")));
}

bool DataColumns::hasValue(const TextRow& row) const {
    return std::ranges::any_of(m_values.columns, [&](const ValueColumn& each) {
        return !saysMissing(DelimitedTable::text(row, each.column));
    });
}

/// Instructions and fixation crosses have rows too, and some of them have a response.
void DataColumns::keepTrialScreens() {
    const std::vector<int> plugins = columnsFor(m_table.header(), {"trial_type"});
    const ColumnIndex plugin = m_table.use(plugins.at(0));
    QSet<QString> measured;
    for (const TextRow& row : m_table.rows())
        if (looksLikeValue(DelimitedTable::text(row, m_values.columns[0].column)))
            measured << DelimitedTable::text(row, plugin);
    m_table.leaveOut(
        Tr::tr("they are jsPsych's screens with no such value"),
        [&](const TextRow& row) { return !measured.contains(DelimitedTable::text(row, plugin)); });
    const auto blanks = std::ranges::count_if(
        m_table.rows(), [this](const TextRow& row) { return !hasValue(row); });
    if (m_numbersScreens &&
        (measured.size() > 1 || (blanks > 1 && 3 * blanks >= std::ssize(m_table.rows()))))
        throw UndecidedImport(fill(Tr::tr("jsPsych has a row for each screen, and these may not "
                                          "all be trials: %1. Keep the rows that are."),
                                   someOf(m_table.valuesIn(plugin))),
                              UndecidedImport::Setting::Filter);
}

/// Of PsychoPy's loops, the innermost that has every value.
void DataColumns::findLoopCounter() {
    if (m_keys.contains("trial") || m_keys.contains("occurrence") || m_values.columns.size() > 1)
        return;
    ColumnIndex best;
    for (const int column : m_table.unusedColumns())
        if (m_table.heading(column).endsWith(u"thisN", Qt::CaseInsensitive) &&
            m_table.valuesIn(column).size() >
                std::max<qsizetype>(m_table.valuesIn(best).size(), 1) &&
            std::ranges::none_of(m_table.rows(), [&](const TextRow& row) {
                return hasValue(row) && saysMissing(DelimitedTable::text(row, column));
            }))
            best = column;
    if (best)
        m_keys["trial"] = m_table.use(best, "trial");
}

/// The finest that the table has, unless the user has named another.
void DataColumns::chooseNumbers(const DataOptions& options) {
    const QStringList roles{"occurrence", "trial", "block"};
    const auto has = [this](const QString& role) {
        return headingsGive(role) || m_table.isFilled(key(role));
    };
    auto found = std::ranges::find_if(roles, [&](const QString& role) {
        return has(role) && (options.columns.contains(role) || options.wide == role);
    });
    found = found == roles.end() ? std::ranges::find_if(roles, has) : found;
    m_numberRole = found == roles.end() ? QString() : *found;
    // A block that is named beside its trials only says where their numbers start again.
    if (m_numberRole == u"block" && has("trial") && options.blockSize == 0)
        m_numberRole = QStringLiteral("trial");
}

void DataColumns::leaveOutOtherRows() {
    const ColumnIndex subject = key("subject");
    if (std::ranges::any_of(m_table.valuesIn(subject), namesMean))
        m_table.leaveOut(Tr::tr("they sum up the others"), [&](const TextRow& row) {
            return namesSummary(DelimitedTable::text(row, subject));
        });
    const ColumnIndex number = key(m_numberRole);
    m_table.leaveOut(Tr::tr("they have no number and no value"), [&](const TextRow& row) {
        return number && saysMissing(DelimitedTable::text(row, number)) && !hasValue(row);
    });
    // Labels such as “tone 01” count only among their own kind.
    QStringList kinds;
    for (const QString& label : m_table.valuesIn(number))
        if (!saysMissing(label) && !parseNumber(label) && !kinds.contains(lettersOf(label)))
            kinds << lettersOf(label);
    static const QRegularExpression cueLike(QStringLiteral("^(tone|cs|cue|sound|light|trial)"));
    if (kinds.size() > 1)
        throw UndecidedImport(fill(Tr::tr("“%1” has rows of several kinds: %2. Keep those that are "
                                          "trials, as with %1=%3*."),
                                   m_table.heading(number), someOf(kinds),
                                   kinds.filter(cueLike).value(0, kinds.back())),
                              UndecidedImport::Setting::Filter);
}

QStringList dataColumns() {
    return {"observed", "baseline", "trial", "occurrence", "block", "trial_type",
            "subject",  "group",    "phase", "session",    "time"};
}

QStringList wideRoles() {
    return {"trial", "occurrence", "block", "time", "trial_type", "subject", "session"};
}

} // namespace cuebook
