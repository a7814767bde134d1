#include "core/import/data/data_table.h"

#include "core/base/limits.h"
#include "core/import/data/pooling.h"
#include "core/import/tables/cells.h"
#include "core/import/tables/name_list.h"

#include <QFileInfo>

namespace cuebook {

namespace {

template <class Entity>
std::vector<DataName<Entity>> unbound(const NameList& list) {
    std::vector<DataName<Entity>> all;
    for (const QString& name : list.names())
        all.push_back({name});
    return all;
}

class DataReader {
public:
    DataReader(const QByteArray& bytes, const DataOptions& options)
        : m_columns(bytes, options), m_table(m_columns.table()), m_options(options),
          m_number(m_columns.key(m_columns.numberRole())), m_time(m_columns.key("time")) {
        if (m_columns.numbersScreens() && options.numbering == DataOptions::Numbering::AsFound)
            m_options.numbering = DataOptions::Numbering::Order;
        for (NamedKey& key : m_keys) {
            const bool numbers = key.role == m_columns.numberRole();
            key.column = numbers ? ColumnIndex() : m_columns.key(key.role);
            if (!key.column && (numbers || !m_columns.headingsGive(key.role)))
                key.names.indexOf({});
        }
    }

    DataReading read(bool designHasSessions) {
        if (m_table.rows().size() * m_columns.values().columns.size() > limits::observations)
            throw InputError(
                fill(Tr::tr("it has over %1 values, which is the limit."), limits::observations));
        const std::vector<RowPlace> places = readRows();
        Account details;
        const QString& role = m_columns.numberRole();
        checkPooling(m_table, places,
                     m_columns.key("subject") && !role.isEmpty() && role != u"block",
                     m_options.pooled, details);
        checkForCodedMissing();
        DataReading reading;
        reading.numbers = numberTrials(m_trials,
                                       {role, namesOf("session").names(), namesOf("block").names(),
                                        m_zeroHasValue, m_columns.countsFromZero(),
                                        !namesOf("trial_type").names().join(QString()).isEmpty() ||
                                            !namesOf("phase").names().join(QString()).isEmpty(),
                                        designHasSessions},
                                       m_options, details);
        reading.data = dataSet(reading.numbers, details);
        describe(reading.data, reading.account);
        reading.account.add(details);
        reading.account.add(m_table.account());
        return reading;
    }

private:
    struct NamedKey {
        QString role;
        int ListedTrial::*member;
        ColumnIndex column;
        NameList names;
    };
    struct Value {
        std::size_t trial = 0; ///< In `m_trials`.
        Micros time = 0;
        double value = 0;
        int line = 0;
    };

    const NameList& namesOf(const char* role) const {
        return std::ranges::find(m_keys, QString(role), &NamedKey::role)->names;
    }

    int wholeNumber(double number, const TextRow& row, ColumnIndex column) const {
        if (number < 0 || number > 1e9 || number != std::trunc(number))
            throw m_table.errorAt(row, column,
                                  fill(Tr::tr("a %1 must be a whole number, not %2."),
                                       m_columns.numberRole(), number));
        return static_cast<int>(number);
    }

    Micros timeOf(double micros, const TextRow& row, ColumnIndex column) const {
        if (!(std::abs(micros) <= limits::seconds * oneSecond))
            throw m_table.errorAt(row, column,
                                  fill(Tr::tr("this is beyond the limit of %1."),
                                       secondsText(toMicros(limits::seconds))));
        return std::llround(micros);
    }

    RowPlace placeOf(std::size_t index) {
        const TextRow& row = m_table.rows()[index];
        RowPlace place{.row = index};
        for (NamedKey& key : m_keys)
            if (key.column)
                place.trial.*key.member =
                    key.names.indexOf(keyIn(DelimitedTable::text(row, key.column)));
        const QString label = DelimitedTable::text(row, m_number);
        if (const auto inLabel =
                !label.isEmpty() && label.front().isLetter() ? numberInLabel(label) : std::nullopt)
            place.trial.number = *inLabel;
        else if (const auto number = m_table.number(row, m_number))
            place.trial.number = wholeNumber(*number, row, m_number);
        else if (!m_number && m_options.numbering == DataOptions::Numbering::Order)
            place.trial.number = static_cast<int>(index) + 1;
        if (const auto time = m_table.time(row, m_time))
            place.time = timeOf(*time, row, m_time);
        else if (m_time)
            throw m_table.errorAt(row, m_time, Tr::tr("this cell is empty."));
        return place;
    }

    void addHeading(RowPlace& place, const ValueColumn& heading, const TextRow& row) {
        if (const QString& role = m_columns.values().nameRole; !role.isEmpty()) {
            NamedKey& key = *std::ranges::find(m_keys, role, &NamedKey::role);
            place.trial.*key.member = key.names.indexOf(heading.name);
        }
        for (const auto& [role, number] : heading.numbers) {
            if (role == u"time") {
                place.time = timeOf(number, row, heading.column);
            } else if (role == m_columns.numberRole()) {
                place.trial.number = wholeNumber(number, row, heading.column);
            } else if (const auto key = std::ranges::find(m_keys, role, &NamedKey::role);
                       key != m_keys.end()) {
                place.trial.*key->member = key->names.indexOf(exactText(number));
            }
        }
    }

    std::optional<double> cellValue(const TextRow& row, ColumnIndex column) {
        QString cell = DelimitedTable::text(row, column);
        if (m_options.missing.contains(cell, Qt::CaseInsensitive))
            return std::nullopt;
        if (const auto truth = truthIn(cell)) {
            m_anyTruth = true;
            return *truth ? 1 : 0;
        }
        if (cell.endsWith(u'%')) {
            m_anyPercent = true;
            cell = cell.chopped(1).trimmed();
        }
        const auto value = m_table.number(row, column, cell);
        if (value && std::abs(*value) > limits::magnitude)
            throw m_table.errorAt(
                row, column, fill(Tr::tr("this is beyond the limit of %1."), limits::magnitude));
        const bool coded =
            value && std::ranges::any_of(m_options.missing, [&](const QString& each) {
                return parseNumber(each) == value;
            });
        return coded ? std::nullopt : value;
    }

    std::optional<double> valueOf(const TextRow& row, const ValueColumn& heading) {
        const auto observed = cellValue(row, heading.column);
        const auto baseline = heading.baseline ? cellValue(row, heading.baseline) : std::nullopt;
        if (!observed || !baseline)
            return heading.baseline ? std::nullopt : observed;
        using enum DataOptions::Combination;
        const double value =
            m_options.combination == Difference
                ? *observed - *baseline
                : *observed / (*baseline + (m_options.combination == Ratio ? *observed : 0));
        return std::abs(value) <= limits::magnitude ? std::optional(value) : std::nullopt;
    }

    /// Returns the places of those that have a value.
    std::vector<RowPlace> readRows() {
        std::vector<RowPlace> places;
        const ColumnIndex subject = m_columns.key("subject");
        for (std::size_t i = 0; i < m_table.rows().size(); ++i) {
            const TextRow& row = m_table.rows()[i];
            const RowPlace ofRow = placeOf(i);
            const std::size_t before = m_values.size();
            for (const ValueColumn& heading : m_columns.values().columns) {
                RowPlace place = ofRow;
                addHeading(place, heading, row);
                if (m_trials.empty() || m_trials.back() != place.trial)
                    m_trials.push_back(place.trial);
                const auto value = valueOf(row, heading);
                if (value)
                    m_values.push_back({m_trials.size() - 1, place.time, *value, row.line});
                m_missing += value ? 0 : 1;
                m_zeroHasValue = m_zeroHasValue || (value && place.trial.number == 0);
            }
            if (m_values.size() == before)
                continue;
            if (subject && DelimitedTable::text(row, subject).isEmpty())
                throw m_table.errorAt(row, subject, Tr::tr("this cell is empty."));
            places.push_back(ofRow);
        }
        if (m_values.empty())
            throw InputError(Tr::tr("there are no values below the header."));
        return places;
    }

    /// SPSS and older programs write a number far from all others where there is no value.
    void checkForCodedMissing() const {
        for (const double code : m_options.missing.isEmpty()
                                     ? std::vector<double>{-99, -999, -9999, 999, 9999}
                                     : std::vector<double>()) {
            const auto first = std::ranges::find(m_values, code, &Value::value);
            if (first != m_values.end() && std::ranges::all_of(m_values, [&](const Value& each) {
                    return each.value == code || each.value / code < 0.2;
                }))
                throw UndecidedImport(fill(Tr::tr("line %1: %2 lies far from every other value. "
                                                  "Say whether it stands for a missing one."),
                                           first->line, code),
                                      UndecidedImport::Setting::Missing);
        }
    }

    QString combined(const QString& observed, const QString& baseline) const {
        const std::array forms{"%1 − %2", "%1 / (%1 + %2)", "%1 / %2"};
        return fill(forms.at(static_cast<std::size_t>(m_options.combination)), observed, baseline);
    }

    QString label() const {
        const WideLayout& values = m_columns.values();
        return values.columns[0].baseline
                   ? combined(values.label.isEmpty() ? m_table.heading(values.columns[0].column)
                                                     : values.label,
                              m_options.columns.at("baseline"))
                   : values.label;
    }

    DataSet dataSet(const TrialNumbers& numbers, Account& account) const {
        auto observations = std::make_shared<std::vector<Observation>>();
        observations->reserve(m_values.size());
        for (const Value& each : m_values) {
            if (const ListedTrial& trial = m_trials[each.trial];
                trial.number == ListedTrial::beforeFirst)
                account.leaveRow(each.line, Tr::tr("they come before the first trial"));
            else
                observations->push_back({trial.subject, trial.group, trial.phase, trial.type,
                                         trial.number, each.time, 0, each.value, each.line,
                                         trial.session});
        }
        if (observations->empty())
            throw InputError(Tr::tr("there are no values below the header."));
        return {.label = label(),
                .counting = numbers.counting,
                .blockSize = m_options.blockSize,
                .timed = m_time || m_columns.headingsGive("time"),
                .subjects = namesOf("subject").names(),
                .sessions = namesOf("session").names(),
                .groups = unbound<Group>(namesOf("group")),
                .phases = unbound<Phase>(namesOf("phase")),
                .types = unbound<TrialType>(namesOf("trial_type")),
                .observations = {std::move(observations)},
                .missingValues = m_missing,
                .restartsInSessions = numbers.restartsInSessions};
    }

    void describe(const DataSet& data, Account& account) const {
        std::vector<ListedTrial> trials = m_trials;
        if (!std::ranges::is_sorted(trials))
            std::ranges::sort(trials);
        const auto distinct = std::ranges::unique(trials).begin() - trials.begin();
        account.say(
            fill(Tr::tr("Subjects: %1. Sessions: %2. Values: %3. Missing: %4."),
                 data.subjects.size(), data.sessions.size(), data.observations.all->size(),
                 data.missingValues) +
            (data.timed || (data.counting != DataSet::Counting::Block && trials[0].number > 0)
                 ? u' ' + fill(Tr::tr("Trials of all subjects: %1."), distinct)
                 : QString()));
        if (!m_columns.key("subject") && !m_columns.headingsGive("subject"))
            account.say(
                Tr::tr("No column names the subjects, so all values are taken as one subject's."));
        for (const auto& [role, pattern] :
             {std::pair("group", Tr::tr("Groups: %1.")), std::pair("phase", Tr::tr("Phases: %1.")),
              std::pair("trial_type", Tr::tr("Trial types: %1."))})
            if (!namesOf(role).names().join(QString()).isEmpty())
                account.say(fill(pattern, someOf(namesOf(role).names())));
        if (const ValueColumn& first = m_columns.values().columns[0]; first.baseline) {
            account.say(
                fill(Tr::tr("Values are worked out as in %1."),
                     combined(m_table.heading(first.column), m_table.heading(first.baseline))));
        }
        if (m_anyTruth)
            account.say(Tr::tr("True is read as 1, and false as 0."));
        if (m_anyPercent)
            account.say(Tr::tr("Percentages keep their numbers, so 30% is 30."));
    }

    DataColumns m_columns;
    const DelimitedTable& m_table;
    DataOptions m_options;
    ColumnIndex m_number;
    ColumnIndex m_time;
    std::array<NamedKey, 6> m_keys{{{"subject", &ListedTrial::subject},
                                    {"group", &ListedTrial::group},
                                    {"phase", &ListedTrial::phase},
                                    {"trial_type", &ListedTrial::type},
                                    {"session", &ListedTrial::session},
                                    {"block", &ListedTrial::block}}};
    std::vector<ListedTrial> m_trials; ///< Once for each run of values, missing ones included.
    std::vector<Value> m_values;
    int m_missing = 0;
    bool m_zeroHasValue = false;
    bool m_anyTruth = false;
    bool m_anyPercent = false;
};

} // namespace

DataReading readDataTable(const QByteArray& text, const QString& name, const DataOptions& options,
                          bool designHasSessions) {
    DataReading reading;
    naming(name, [&] { reading = DataReader(text, options).read(designHasSessions); });
    reading.data.name = QFileInfo(name).completeBaseName();
    return reading;
}

} // namespace cuebook
