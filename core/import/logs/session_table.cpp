#include "core/import/logs/session_table.h"

#include "core/base/limits.h"
#include "core/import/logs/log_clock.h"
#include "core/import/logs/log_columns.h"
#include "core/import/tables/cells.h"

#include <QSet>

namespace cuebook {

namespace {

// For trials that have no times, those of the notation.
constexpr Micros untimedInterval = 13 * oneSecond; // From one cue's end to the next one's start.
constexpr Micros untimedCue = 2 * oneSecond;

/// One session's rows, in the file's order.
struct SessionRows {
    SessionLog log;
    std::vector<const TextRow*> rows;
};

class SessionTableReader {
public:
    SessionTableReader(const QByteArray& bytes, const LogMapping& mapping)
        : m_columns(bytes, mapping), m_table(m_columns.table), m_mapping(mapping) {}

    std::vector<SessionLog> read() {
        std::vector<SessionRows> sessions = partRows();
        m_timed =
            m_columns.onset && (!m_columns.rowsAreTrials() ||
                                std::ranges::any_of(sessions, [this](const SessionRows& each) {
                                    return isOnClock(each.rows);
                                }));
        if (!m_timed) {
            m_interval = m_table.column("iti");
            m_table.learnTimeUnits({m_interval}, m_columns.timeUnit);
        }
        tellTiming();
        std::vector<SessionLog> logs;
        for (SessionRows& session : sessions) {
            if (!m_timed)
                sortByTrial(session.rows);
            addRows(session.rows, session.log);
            logs.push_back(std::move(session.log));
        }
        requireUnit(logs);
        return splitWhereClockRestarts(std::move(logs), m_mapping.clock);
    }

    Account account() const {
        Account whole = m_table.account();
        whole.add(m_account);
        return whole;
    }

private:
    std::vector<SessionRows> partRows() {
        const SessionColumns whose(m_table, m_columns.name);
        const ColumnIndex group = whose.any() ? m_table.column("group") : ColumnIndex();
        std::vector<SessionRows> sessions;
        std::map<std::pair<QString, QString>, std::size_t> places;
        for (const TextRow& row : m_table.rows()) {
            const FileLabels labels{whose.subjectOf(row), whose.sessionOf(row)};
            const auto [place, added] = places.try_emplace(
                {labels.subject.toCaseFolded(), labels.session.toCaseFolded()}, sessions.size());
            if (added)
                sessions.push_back({{.group = DelimitedTable::text(row, group).simplified(),
                                     .labels = labels,
                                     .rowsAreTrials = m_columns.rowsAreTrials()}});
            sessions[place->second].rows.push_back(&row);
        }
        return sessions;
    }

    /// Onsets that count from each trial's own start lie on top of one another. Those of a
    /// compound's cues do too, but only by twos and threes.
    bool isOnClock(const std::vector<const TextRow*>& rows) const {
        std::vector<Micros> onsets;
        Micros shortest = oneDay;
        for (const TextRow* row : rows) {
            onsets.push_back(clockTime(m_table, *row, m_columns.onset).value_or(0));
            shortest = std::min(shortest, clockTime(m_table, *row, m_columns.duration).value_or(0));
        }
        std::ranges::sort(onsets);
        std::size_t apart = 1;
        for (std::size_t i = 1; i < onsets.size(); ++i)
            apart += onsets[i] - onsets[i - 1] >= std::max(oneSecond, shortest * 9 / 10) ? 1 : 0;
        return rows.size() == 1 || (apart > 1 && 3 * apart >= rows.size());
    }

    /// A sheet that was sorted by condition still has its order in the trials' numbers.
    void sortByTrial(std::vector<const TextRow*>& rows) {
        const ColumnIndex trial = m_table.find("trial");
        std::map<double, const TextRow*> numbered;
        for (const TextRow* row : rows)
            if (const auto number = parseNumber(DelimitedTable::text(*row, trial)))
                numbered[*number] = row;
        if (numbered.size() != rows.size())
            return;
        m_table.use(trial, "trial");
        std::ranges::transform(numbered, rows.begin(),
                               [](const auto& each) { return each.second; });
    }

    void tellTiming() {
        const bool lengths = m_columns.duration || m_columns.end;
        if (!m_timed)
            m_table.say(m_columns.onset
                            ? Tr::tr("The onsets are not on a session's clock, so the trials "
                                     "follow one another.")
                            : Tr::tr("No column is taken for the onset, so the trials follow one "
                                     "another. If one has the cues' times, choose it."));
        if (!m_timed && !m_interval)
            m_table.say(fill(Tr::tr("They are put %1 apart."), secondsText(untimedInterval)));
        if (!lengths && !m_columns.edge)
            m_table.say(
                m_timed ? Tr::tr("No column gives a duration or an end, so an event is an instant "
                                 "unless another ends it.")
                        : fill(Tr::tr("Each cue is taken to last %1."), secondsText(untimedCue)));
        if (!m_columns.rowsAreTrials())
            return;
        m_table.say(fill(
            Tr::tr("Each row is a trial, and “%1” gives its outcome."),
            m_table.heading(m_columns.reinforced ? m_columns.reinforced : m_columns.outcomeOnset)));
        if (m_columns.outcomeOnset)
            return;
        if (m_timed && !lengths && !m_mapping.outcomeDelay)
            throw UndecidedImport(Tr::tr("nothing says when an outcome comes. Give its delay from "
                                         "the cue, or the column that holds its onset."),
                                  UndecidedImport::Setting::OutcomeDelay);
        m_table.say(m_mapping.outcomeDelay
                        ? fill(Tr::tr("An outcome comes %1 after its cue starts."),
                               secondsText(*m_mapping.outcomeDelay))
                        : Tr::tr("An outcome is taken to come as its cue ends."));
    }

    void requireUnit(const std::vector<SessionLog>& logs) const {
        const QString heading = m_table.heading(m_columns.onset);
        const bool lengthsHaveUnit = !unitIn(m_table.heading(m_columns.duration)).isEmpty();
        if (m_timed && m_columns.timeUnit.isEmpty() && unitIn(heading).isEmpty() &&
            !m_table.valuesIn(m_columns.onset, 0).join(QString()).contains(u':') &&
            std::ranges::any_of(logs, [&](const SessionLog& log) {
                return mayBeInMilliseconds(log, !lengthsHaveUnit);
            }))
            throw UndecidedImport(fill(Tr::tr("“%1” has no unit, and its numbers are large enough "
                                              "to be milliseconds. Say which unit they are in."),
                                       heading),
                                  UndecidedImport::Setting::TimeUnit);
    }

    double checkedMagnitude(const TextRow& row, ColumnIndex column) const {
        const double magnitude = m_table.number(row, column).value_or(1);
        if (std::abs(magnitude) > limits::magnitude)
            throw m_table.errorAt(
                row, column, fill(Tr::tr("this is beyond the limit of %1."), limits::magnitude));
        return magnitude;
    }

    /// A time of day that is far earlier than `before` has passed midnight.
    std::optional<Micros> timeAfter(Micros before, const TextRow& row, ColumnIndex column) const {
        const auto time = clockTime(m_table, row, column);
        const bool wraps = time && *time < oneDay && *time < before - 3 * oneDay / 4 &&
                           DelimitedTable::text(row, column).contains(u':');
        return wraps ? *time + (before - *time + oneDay / 4) / oneDay * oneDay : time;
    }

    LogEntry entryOf(const TextRow& row, Micros onset) const {
        const auto end = timeAfter(onset, row, m_columns.end);
        const Micros duration =
            end ? *end - onset
                : clockTime(m_table, row, m_columns.duration).value_or(m_timed ? 0 : untimedCue);
        if (duration < 0)
            throw end
                ? m_table.errorAt(row, m_columns.end, Tr::tr("the event ends before it starts."))
                : m_table.errorAt(row, m_columns.duration,
                                  Tr::tr("a duration cannot be negative."));
        return {row.line, m_columns.nameOf(row), onset, duration,
                m_columns.rowsAreTrials() ? 1 : checkedMagnitude(row, m_columns.magnitude)};
    }

    void addRows(const std::vector<const TextRow*>& rows, SessionLog& session) {
        std::vector<LogEntry>& log = session.entries;
        std::map<QString, std::size_t> started;         // Of events that a later row will end.
        std::set<std::pair<Micros, QString>> delivered; // Each cue of a compound has a row.
        Micros onset = 0;
        Micros next = oneSecond; // Where rows have no times.
        for (const TextRow* row : rows) {
            onset = timeAfter(onset, *row, m_columns.onset).value_or(0);
            LogEntry entry = entryOf(*row, onset);
            if (m_columns.endsEvent(*row)) {
                if (const auto own = started.extract(entry.name.toCaseFolded()))
                    log[own.mapped()].duration =
                        std::max<Micros>(onset - log[own.mapped()].time, 0);
                else
                    m_account.leaveRow(row->line, Tr::tr("they end an event that has not started"));
                continue;
            }
            if (m_columns.edge)
                started[entry.name.toCaseFolded()] = log.size();
            entry.time = m_timed ? onset : next;
            log.push_back(entry);
            if (const auto outcome =
                    m_columns.rowsAreTrials() ? outcomeOf(*row, entry, onset) : std::nullopt;
                outcome && delivered.emplace(outcome->time, outcome->name).second) {
                log.push_back(*outcome);
                session.longestDelay = std::max(session.longestDelay, outcome->time - entry.time);
            }
            next = std::max(entry.time + entry.duration, log.back().time) +
                   std::max<Micros>(clockTime(m_table, *row, m_interval).value_or(untimedInterval),
                                    oneSecond / 10);
            if (!m_timed && toSeconds(next) > limits::clockSeconds)
                throw m_table.errorAt(
                    *row, m_columns.duration,
                    fill(Tr::tr("this is beyond the limit of %1 s."), limits::clockSeconds));
        }
    }

    /// A yes or a size gives the outcome US, and any other word an outcome of that name.
    std::optional<LogEntry> outcomeOf(const TextRow& row, const LogEntry& cue,
                                      Micros loggedOnset) const {
        static const QSet<QString> nothing{"nothing",  "omission", "omitted",   "nous",
                                           "noshock",  "noreward", "nooutcome", "unreinforced",
                                           "unpaired", "absent"};
        const QString cell =
            DelimitedTable::text(row, m_columns.reinforced ? m_columns.reinforced
                                                           : m_columns.outcomeOnset)
                .simplified();
        const auto size = parseNumber(QString(cell).replace(u',', u'.'));
        if (saysMissing(cell) || truthIn(cell) == false || size == 0 ||
            nothing.contains(cell.toLower().remove(u' ').remove(u'_').remove(u'-')))
            return std::nullopt;
        LogEntry outcome{row.line,
                         !m_columns.reinforced || size || truthIn(cell) ? QStringLiteral("US")
                                                                        : cell,
                         cue.time + m_mapping.outcomeDelay.value_or(cue.duration),
                         0,
                         checkedMagnitude(row, m_columns.magnitude),
                         true};
        if (m_columns.reinforced && size && !m_columns.magnitude)
            outcome.magnitude = checkedMagnitude(row, m_columns.reinforced);
        if (!m_columns.outcomeOnset)
            return outcome;
        const auto own = timeAfter(loggedOnset, row, m_columns.outcomeOnset);
        if (!own || *own < loggedOnset)
            throw m_table.errorAt(
                row, m_columns.outcomeOnset,
                own ? Tr::tr(
                          "the outcome comes before its cue, so these times are not on one clock.")
                    : Tr::tr("this cell is empty."));
        outcome.time = cue.time + *own - loggedOnset;
        return outcome;
    }

    LogColumns m_columns;
    DelimitedTable& m_table;
    const LogMapping& m_mapping;
    Account m_account;
    ColumnIndex m_interval;
    bool m_timed = true; ///< Its onsets are on the session's clock.
};

} // namespace

std::vector<SessionLog> readSessionTable(const QByteArray& bytes, const LogMapping& mapping,
                                         Account& account) {
    SessionTableReader reader(bytes, mapping);
    std::vector<SessionLog> logs = reader.read();
    account.add(reader.account());
    return logs;
}

} // namespace cuebook
