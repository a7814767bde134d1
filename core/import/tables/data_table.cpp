#include "core/import/tables/data_table.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/import/tables/name_list.h"

#include <QFileInfo>
#include <QHash>
#include <QRegularExpression>

namespace cuebook {
namespace {

template <class Entity>
std::vector<DataName<Entity>> unbound(const NameList& list) {
    std::vector<DataName<Entity>> all;
    for (const QString& name : list.names())
        all.push_back({name});
    return all;
}

/// A heading that ends in a number, such as `block 2`, `photometry.17` or `-0.5 s`.
struct NumberedHeading {
    int column = 0;
    QString stem;
    double number = 0;
    QString unit;
};

/// The longest run of them with one stem.
std::vector<NumberedHeading> numberedHeadings(const QStringList& header,
                                              const std::set<ColumnIndex>& keys) {
    static const QRegularExpression pattern(
        QStringLiteral(R"(^([^\d-]*?|\D*?\w-)[\s._]*([-−]?\d+(?:[.,]\d+)?)\s*(s|ms)?$)"));
    std::map<QString, std::vector<NumberedHeading>> byStem;
    for (int column = 0; column < header.size(); ++column)
        if (const auto match = pattern.match(header[column].toLower());
            match.hasMatch() && !keys.contains(column))
            byStem[match.captured(1)].push_back(
                {column, match.captured(1).remove(u'-'),
                 match.captured(2).replace(u',', u'.').replace(u'−', u'-').toDouble(),
                 match.captured(3)});
    const auto longest =
        std::ranges::max_element(byStem, {}, [](const auto& each) { return each.second.size(); });
    return longest == byStem.end() ? std::vector<NumberedHeading>() : longest->second;
}

/// Enough to find the header by.
QStringList requiredColumns(const QByteArray& bytes, const DataOptions& options) {
    const QString text = decodeText(bytes);
    for (const QString& role : dataColumns())
        if (options.columns.contains(role) || hasColumns(text, {role}))
            return {role};
    return likelyHeader(text).mid(0, 2);
}

class DataReader {
public:
    DataReader(const QByteArray& bytes, const DataOptions& options)
        : m_table(bytes, requiredColumns(bytes, options), options.columns), m_options(options) {
        for (const QString& role : dataColumns())
            m_columns[role] = m_table.column(role);
        // Other usual names for the subject.
        for (const char* name : {"id", "animal", "rat", "mouse", "participant"})
            m_columns["subject"] =
                m_columns["subject"] ? m_columns["subject"] : m_table.column(name);
        m_columns["session"] = m_columns["session"] ? m_columns["session"] : m_table.column("day");
        findValueColumns();
        std::vector<ColumnIndex> numeric{m_columns["time"]};
        for (const NumberedHeading& each : m_values)
            numeric.emplace_back(each.column);
        m_table.learnNumberStyle(numeric);
        for (const char* role : {"trial", "occurrence", "block"})
            m_numberRole =
                (m_wide == role || (isFilled(role) && !isNumbering(m_wide))) ? role : m_numberRole;
    }

    DataSet read() {
        if (m_table.rows().size() * m_values.size() > limits::observations)
            throw InputError(
                fill(Tr::tr("it has over %1 values, which is the limit."), limits::observations));
        DataSet data{.label = m_wide.isEmpty() && m_options.columns.contains("observed")
                                  ? m_options.columns.at("observed")
                                  : m_label,
                     .timed = m_wide == u"time" || m_columns["time"].has_value()};
        std::vector<Observation> observations;
        const KeyColumns columns = keyColumns();
        for (const TextRow& row : m_table.rows()) {
            const Observation keys = keysOf(row, columns);
            for (const NumberedHeading& heading : m_values) {
                const auto value = m_table.number(row, heading.column);
                if (value && std::abs(*value) > limits::magnitude)
                    throw m_table.errorAt(
                        row, heading.column,
                        fill(Tr::tr("this is beyond the limit of %1."), limits::magnitude));
                if (value)
                    observations.emplace_back(withHeading(keys, heading, row)).value = *value;
                else
                    ++data.missingValues;
            }
        }
        if (observations.empty())
            throw InputError(Tr::tr("there are no values below the header."));
        using enum DataSet::Counting;
        data.counting = m_numberRole == u"block"                                       ? Block
                        : m_numberRole == u"occurrence" || numbersRepeat(observations) ? Occurrence
                                                                                       : Trial;
        data.subjects = m_names["subject"].names();
        data.sessions = m_names["session"].names();
        data.groups = unbound<Group>(m_names["group"]);
        data.phases = unbound<Phase>(m_names["phase"]);
        data.types = unbound<TrialType>(m_names["trial_type"]);
        data.observations = {
            std::make_shared<const std::vector<Observation>>(std::move(observations))};
        return data;
    }

private:
    static bool isNumbering(const QString& role) {
        return role == u"trial" || role == u"occurrence" || role == u"block";
    }

    bool isFilled(const QString& role) {
        return std::ranges::any_of(m_table.rows(), [column = m_columns[role]](const TextRow& row) {
            return !DelimitedTable::text(row, column).isEmpty();
        });
    }

    void findValueColumns() {
        if (m_columns["observed"] && m_options.wide.isEmpty()) {
            m_values = {{*m_columns["observed"]}};
            return;
        }
        std::set<ColumnIndex> keys;
        for (const auto& [role, column] : m_columns)
            keys.insert(column);
        m_wide = m_options.wide.isEmpty() && m_options.sampleRate > 0 ? "time" : m_options.wide;
        if (m_wide == u"trial_type" || m_wide == u"subject") {
            for (int column = 0; column < m_table.header().size(); ++column)
                if (!keys.contains(column) && !m_table.header()[column].isEmpty())
                    m_values.push_back({column});
            return;
        }
        m_values = numberedHeadings(m_table.header(), keys);
        if (m_values.size() < (m_wide.isEmpty() ? 2U : 1U))
            throw InputError(
                fill(Tr::tr("no column is called observed. Say which holds the measurements: %1."),
                     m_table.header().mid(0, 20).join(u", ")));
        const QString stem = m_values[0].stem.trimmed();
        if (m_wide.isEmpty())
            m_wide = isNumbering(stem) || stem == u"time" ? stem
                     : m_values[0].unit.isEmpty()         ? QString()
                                                          : "time";
        if (m_wide.isEmpty())
            throw InputError(fill(Tr::tr("say whether the columns from %1 to %2 are trials, "
                                         "blocks, times, or samples at some rate."),
                                  m_table.header()[m_values.front().column],
                                  m_table.header()[m_values.back().column]));
        m_label = isNumbering(stem) || stem == u"time" || stem.size() < 2 ? QString() : stem;
    }

    int wholeNumber(double number, const TextRow& row, ColumnIndex column) const {
        if (number < 0 || number > 1e9 || number != std::trunc(number))
            throw m_table.errorAt(
                row, column,
                fill(Tr::tr("a %1 must be a whole number, not %2."), m_numberRole, number));
        return static_cast<int>(number);
    }

    Micros timeOf(double micros, const TextRow& row, ColumnIndex column) const {
        if (!(std::abs(micros) <= limits::seconds * oneSecond))
            throw m_table.errorAt(row, column,
                                  fill(Tr::tr("this is beyond the limit of %1."),
                                       secondsText(toMicros(limits::seconds))));
        return std::llround(micros);
    }

    /// Where each row's keys are. Nothing for one that it lacks, or that the headings give.
    struct KeyColumns {
        std::array<std::pair<ColumnIndex, NameList*>, 5>
            names; ///< Subject, group, phase, trial type and session.
        ColumnIndex number;
        ColumnIndex time;
        double microsPerUnit = 0;
    };

    KeyColumns keyColumns() {
        const auto columnOf = [this](const QString& role) {
            return role.isEmpty() || role == m_wide ? ColumnIndex() : m_columns[role];
        };
        const auto named = [&](const char* role) {
            return std::pair(columnOf(role), m_wide == role ? nullptr : &m_names[role]);
        };
        return {{named("subject"), named("group"), named("phase"), named("trial_type"),
                 named("session")},
                columnOf(m_numberRole),
                columnOf("time"),
                m_table.microsPerUnit(columnOf("time"))};
    }

    Observation keysOf(const TextRow& row, const KeyColumns& columns) const {
        const auto named = [&](std::size_t key) {
            const auto [column, names] = columns.names.at(key);
            return names ? names->indexOf(DelimitedTable::text(row, column).simplified()) : 0;
        };
        Observation keys{named(0), named(1), named(2), named(3)};
        keys.line = row.line;
        keys.session = named(4);
        if (const auto number = m_table.number(row, columns.number))
            keys.number = wholeNumber(*number, row, columns.number);
        if (const auto time = m_table.number(row, columns.time))
            keys.time = timeOf(*time * columns.microsPerUnit, row, columns.time);
        else if (columns.time)
            throw m_table.errorAt(row, columns.time, Tr::tr("this cell is empty."));
        return keys;
    }

    Observation withHeading(Observation keys, const NumberedHeading& heading, const TextRow& row) {
        if (m_wide.isEmpty())
            return keys;
        if (m_wide == u"time" && m_options.sampleRate > 0)
            keys.time =
                timeOf((heading.number - m_values[0].number) / m_options.sampleRate * oneSecond,
                       row, heading.column);
        else if (m_wide == u"time")
            keys.time =
                timeOf(heading.number * (heading.unit == u"ms" ? 1e3 : 1e6), row, heading.column);
        else if (isNumbering(m_wide))
            keys.number = wholeNumber(heading.number, row, heading.column);
        else
            (m_wide == u"subject" ? keys.subject : keys.type) =
                m_names[m_wide].indexOf(m_table.header()[heading.column].simplified());
        return keys;
    }

    /// If a subject has a trial 3 of two types, or in two phases, the numbers cannot be the
    /// session's.
    static bool numbersRepeat(const std::vector<Observation>& observations) {
        if (std::ranges::all_of(
                observations, [](const Observation& each) { return each.phase + each.type == 0; }))
            return false;
        std::map<std::array<int, 4>, std::pair<int, int>> seen;
        return std::ranges::any_of(observations, [&](const Observation& each) {
            const std::pair which(each.phase, each.type);
            return each.number >= 0 &&
                   seen.try_emplace({each.subject, each.group, each.session, each.number}, which)
                           .first->second != which;
        });
    }

    DelimitedTable m_table;
    const DataOptions& m_options;
    std::map<QString, ColumnIndex> m_columns; ///< By role.
    std::vector<NumberedHeading> m_values;
    QString m_wide;
    QString m_numberRole;
    QString m_label;
    std::map<QString, NameList> m_names;
};

} // namespace

QStringList dataColumns() {
    return {"observed", "trial", "occurrence", "block",   "trial_type",
            "subject",  "group", "phase",      "session", "time"};
}

QStringList wideRoles() {
    return {"trial", "occurrence", "block", "time", "trial_type", "subject"};
}

DataSet readData(const QByteArray& bytes, const QString& name, const DataOptions& options) {
    try {
        DataSet data = DataReader(bytes, options).read();
        data.name = QFileInfo(name).completeBaseName();
        return data;
    } catch (const InputError& error) {
        throw InputError(fill(Tr::tr("%1: %2"), name, error.message()));
    }
}

} // namespace cuebook
