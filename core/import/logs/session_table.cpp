#include "core/import/logs/session_table.h"

#include "core/base/limits.h"
#include "core/import/logs/log_clock.h"
#include "core/import/tables/cells.h"
#include "core/import/tables/event_rows.h"
#include "core/import/tables/session_columns.h"

#include <QSet>

namespace cuebook {

namespace {

// For trials that have no times, those of the notation.
constexpr Micros untimedInterval = 13 * oneSecond; // From one cue's end to the next one's start.
constexpr Micros untimedCue = 2 * oneSecond;

/// A few signs that say “missing” of a number are names of trials.
bool namesNothing(const QString& cell) {
    return saysMissing(cell) && cell != u"-" && cell != u"?";
}

/// Whether a cell marks an event's start, or its end. Nothing for any other word.
std::optional<bool> edgeIn(const QString& cell) {
    static const QSet<QString> starts{"on",     "start", "onset", "begin", "high",
                                      "rising", "point", "1",     "true"};
    static const QSet<QString> ends{"off", "stop", "offset", "end", "low", "falling", "0", "false"};
    const QString word = cell.toLower();
    return starts.contains(word) ? std::optional(true)
           : ends.contains(word) ? std::optional(false)
                                 : std::nullopt;
}

class SessionTableReader {
public:
    SessionTableReader(const QByteArray& bytes, const LogMapping& mapping)
        : m_table(bytes, {}, mapping.columns,
                  {"onset", "duration", "stimulus", "trial_type", "reinforced"}),
          m_mapping(mapping) {
        m_table.filter(mapping.filters);
        m_onset = m_table.column("onset");
        m_duration = m_table.column("duration");
        m_end = m_duration ? ColumnIndex() : m_table.column("end");
        m_magnitude = m_table.column("magnitude");
        findNames();
        findOutcomeColumns();
        if (!m_onset && !rowsAreTrials())
            throw InputError(fill(Tr::tr("no row names the columns %1."), QStringLiteral("onset")));
        if (!rowsAreTrials() && !m_duration && !m_end)
            findEdges();
        leaveOutOtherRows();
        m_table.learnNumberStyle(
            {m_onset, m_duration, m_end, m_magnitude, m_outcomeOnset, m_reinforced});
        requireSettledUnits(m_table, m_onset, m_duration ? m_duration : m_end, mapping.timeUnit);
        m_table.learnTimeUnits({m_onset, m_duration, m_end, m_outcomeOnset}, mapping.timeUnit);
        m_timed = m_onset && (!rowsAreTrials() || onsetsRise());
        tellTiming();
    }

    std::vector<SessionLog> read() {
        const SessionColumns whose(m_table);
        const ColumnIndex group = whose.any() ? m_table.column("group") : ColumnIndex();
        std::vector<SessionLog> logs;
        std::map<std::pair<QString, QString>, std::size_t> places;
        for (const TextRow& row : m_table.rows()) {
            const FileLabels labels{whose.subjectOf(row), whose.sessionOf(row)};
            const auto [place, added] = places.try_emplace(
                {labels.subject.toCaseFolded(), labels.session.toCaseFolded()}, logs.size());
            if (added)
                logs.push_back({.group = DelimitedTable::text(row, group).simplified(),
                                .labels = labels,
                                .rowsAreTrials = rowsAreTrials()});
            addRow(row, logs[place->second]);
        }
        if (m_timed && m_mapping.timeUnit.isEmpty() && unitIn(m_table.heading(m_onset)).isEmpty() &&
            !m_table.valuesIn(m_onset, 0).join(QString()).contains(u':') &&
            std::ranges::any_of(logs, mayBeInMilliseconds))
            throw UndecidedImport(fill(Tr::tr("“%1” has no unit, and its whole numbers would be "
                                              "hours in seconds. Say whether they are in s or ms."),
                                       m_table.heading(m_onset)),
                                  UndecidedImport::Setting::TimeUnit);
        return splitWhereClockRestarts(std::move(logs), m_mapping.clock);
    }

    Account account() const { return m_table.account(); }

private:
    bool rowsAreTrials() const { return m_reinforced || m_outcomeOnset; }

    bool holds(ColumnIndex column, const std::function<bool(const QString&)>& test) const {
        return std::ranges::any_of(m_table.valuesIn(column),
                                   [&](const QString& name) { return test(name.simplified()); });
    }

    /// Of the columns that may name the events, the first with a name that the mapping has.
    void findNames() {
        const ColumnIndex stimulus = m_table.find("stimulus");
        if (m_mapping.columns.contains("stimulus")) {
            m_name = m_table.use(stimulus, "stimulus");
            return;
        }
        const bool bids = m_onset == 0 && m_duration == 1;
        std::vector<ColumnIndex> columns{
            m_table.isFromJsPsych() ? ColumnIndex() : m_table.find("trial_type"), stimulus};
        if (!bids && sameName(m_table.heading(stimulus), u"stimulus"))
            std::ranges::reverse(columns);
        for (const char* heading : {"value", "stim_file", "name", "code", "label", "type"})
            columns.push_back(m_table.find(heading));
        std::erase_if(columns, [this](ColumnIndex column) { return !m_table.isFilled(column); });
        const auto named = std::ranges::find_if(columns, [this](ColumnIndex column) {
            return holds(column, [this](const QString& name) {
                return m_mapping.cutAt.contains(name, Qt::CaseInsensitive) ||
                       std::ranges::any_of(m_mapping.stimuli, [&](const LoggedStimulus& each) {
                           return each.kind == StimulusKind::Cue && sameName(each.start, name);
                       });
            });
        });
        if (columns.empty())
            m_table.say(Tr::tr("No column names the events, so each is called “event”."));
        else
            m_name = m_table.use(named == columns.end() ? columns[0] : *named, "stimulus");
    }

    /// Where outcomes have rows of their own, a column that also tells of them would double them.
    void findOutcomeColumns() {
        const bool haveRows = holds(m_name, [this](const QString& name) {
            return isUsualOutcomeName(name) ||
                   std::ranges::any_of(m_mapping.stimuli, [&](const LoggedStimulus& each) {
                       return each.kind == StimulusKind::Outcome && sameName(each.start, name);
                   });
        });
        for (const auto& [role, column] :
             {std::pair("reinforced", &m_reinforced), std::pair("outcome_onset", &m_outcomeOnset)})
            if (m_mapping.columns.contains(role) ||
                (!haveRows && m_table.find(role) != m_name && m_table.isFilled(m_table.find(role))))
                *column = m_table.column(role);
    }

    /// A column that says on and off, as BORIS and loggers of digital lines write.
    void findEdges() {
        for (const int column : m_table.unusedColumns()) {
            const QStringList values = m_table.valuesIn(column, 8);
            const bool inWords = std::ranges::any_of(values, [](const QString& cell) {
                return cell.front().isLetter() && !truthIn(cell);
            });
            const bool ofLevels =
                QStringList{"state", "status", "edge", "level", "value", "on"}.contains(
                    m_table.heading(column), Qt::CaseInsensitive);
            if ((inWords || ofLevels) &&
                std::ranges::all_of(values,
                                    [](const QString& cell) { return edgeIn(cell).has_value(); }) &&
                std::ranges::any_of(values,
                                    [](const QString& cell) { return edgeIn(cell) == false; })) {
                m_edge = m_table.use(column);
                m_table.say(fill(Tr::tr("“%1” says where each event starts and ends."),
                                 m_table.heading(column)));
                return;
            }
        }
    }

    void leaveOutOtherRows() {
        m_table.leaveOut(Tr::tr("they have no onset"), [this](const TextRow& row) {
            return m_onset && saysMissing(DelimitedTable::text(row, m_onset));
        });
        m_table.leaveOut(Tr::tr("they name no event"), [this](const TextRow& row) {
            return m_name && namesNothing(DelimitedTable::text(row, m_name));
        });
        // Where the column says no outright, a screen for which it is always blank is no trial.
        if (!holds(m_reinforced, [](const QString& cell) {
                return truthIn(cell) == false || parseNumber(cell) == 0 || sameName(cell, u"none");
            }))
            return;
        QSet<QString> trials;
        for (const TextRow& row : m_table.rows())
            if (!DelimitedTable::text(row, m_reinforced).isEmpty())
                trials << nameOf(row);
        m_table.leaveOut(
            fill(Tr::tr("they are no trials, since “%1” is blank"), m_table.heading(m_reinforced)),
            [&](const TextRow& row) { return !trials.contains(nameOf(row)); });
    }

    /// If not, they count from each trial's own start.
    bool onsetsRise() const {
        const std::vector<TextRow>& rows = m_table.rows();
        std::size_t rises = 1;
        double span = 0;
        for (std::size_t i = 1; i < rows.size(); ++i) {
            const double step = m_table.time(rows[i], m_onset).value_or(0) -
                                m_table.time(rows[i - 1], m_onset).value_or(0);
            rises += step > oneSecond / 4.0 ? 1 : 0;
            span += std::abs(step);
        }
        // Rows that were sorted by another column are far apart, whichever way.
        return 4 * rises >= 3 * rows.size() ||
               span > 30.0 * oneSecond * static_cast<double>(rows.size());
    }

    void tellTiming() {
        const bool lengths = m_duration || m_end;
        if (!m_timed)
            m_table.say(fill(
                Tr::tr(
                    "The rows have no times on a session's clock, so %1 are put between trials."),
                secondsText(untimedInterval)));
        if (!lengths && !m_edge)
            m_table.say(
                m_timed ? Tr::tr("No column gives a duration or an end, so an event is an instant "
                                 "unless another ends it.")
                        : fill(Tr::tr("Each cue is taken to last %1."), secondsText(untimedCue)));
        if (!rowsAreTrials())
            return;
        m_table.say(fill(Tr::tr("Each row is a trial, and “%1” gives its outcome."),
                         m_table.heading(m_reinforced ? m_reinforced : m_outcomeOnset)));
        if (m_outcomeOnset)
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

    QString nameOf(const TextRow& row) const {
        return m_name ? DelimitedTable::text(row, m_name).simplified() : QStringLiteral("event");
    }

    double checkedMagnitude(const TextRow& row, ColumnIndex column) const {
        const double magnitude = m_table.number(row, column).value_or(1);
        if (std::abs(magnitude) > limits::magnitude)
            throw m_table.errorAt(
                row, column, fill(Tr::tr("this is beyond the limit of %1."), limits::magnitude));
        return magnitude;
    }

    void addRow(const TextRow& row, SessionLog& session) const {
        std::vector<LogEntry>& log = session.entries;
        const Micros onset = clockTime(m_table, row, m_onset).value_or(0);
        LogEntry entry{row.line, nameOf(row), onset};
        if (edgeIn(DelimitedTable::text(row, m_edge)) == false) {
            const auto started =
                std::ranges::find_if(log.rbegin(), log.rend(), [&](const LogEntry& each) {
                    return sameName(each.name, entry.name);
                });
            if (started != log.rend() && started->duration == 0)
                started->duration = std::max<Micros>(onset - started->time, 0);
            return;
        }
        const auto end = clockTime(m_table, row, m_end);
        entry.duration =
            end ? *end - onset
                : clockTime(m_table, row, m_duration).value_or(m_timed ? 0 : untimedCue);
        if (entry.duration < 0)
            throw end ? m_table.errorAt(row, m_end, Tr::tr("the event ends before it starts."))
                      : m_table.errorAt(row, m_duration, Tr::tr("a duration cannot be negative."));
        if (!m_timed) {
            const auto cue =
                std::ranges::find(log.rbegin(), log.rend(), false, &LogEntry::ofOutcomeColumn);
            entry.time = cue == log.rend() ? oneSecond
                                           : std::max(cue->time + cue->duration, log.back().time) +
                                                 untimedInterval;
        }
        entry.magnitude = rowsAreTrials() ? 1 : checkedMagnitude(row, m_magnitude);
        log.push_back(entry);
        if (const auto outcome = rowsAreTrials() ? outcomeOf(row, entry, onset) : std::nullopt) {
            log.push_back(*outcome);
            session.longestDelay = std::max(session.longestDelay, outcome->time - entry.time);
        }
    }

    /// A yes or a size gives the outcome US, and any other word an outcome of that name.
    std::optional<LogEntry> outcomeOf(const TextRow& row, const LogEntry& cue,
                                      Micros loggedOnset) const {
        static const QSet<QString> nothing{"nothing",  "omission", "omitted",   "nous",
                                           "noshock",  "noreward", "nooutcome", "unreinforced",
                                           "unpaired", "absent"};
        const QString cell =
            DelimitedTable::text(row, m_reinforced ? m_reinforced : m_outcomeOnset).simplified();
        const auto size = parseNumber(QString(cell).replace(u',', u'.'));
        if (saysMissing(cell) || truthIn(cell) == false || size == 0 ||
            nothing.contains(cell.toLower().remove(u' ').remove(u'_').remove(u'-')))
            return std::nullopt;
        LogEntry outcome{row.line,
                         !m_reinforced || size || truthIn(cell) ? QStringLiteral("US") : cell,
                         cue.time + m_mapping.outcomeDelay.value_or(cue.duration),
                         0,
                         checkedMagnitude(row, m_magnitude),
                         true};
        if (m_reinforced && size && !m_magnitude)
            outcome.magnitude = checkedMagnitude(row, m_reinforced);
        if (!m_outcomeOnset)
            return outcome;
        const auto own = clockTime(m_table, row, m_outcomeOnset);
        if (!own || *own < loggedOnset)
            throw m_table.errorAt(
                row, m_outcomeOnset,
                own ? Tr::tr(
                          "the outcome comes before its cue, so these times are not on one clock.")
                    : Tr::tr("this cell is empty."));
        outcome.time = cue.time + *own - loggedOnset;
        return outcome;
    }

    DelimitedTable m_table;
    const LogMapping& m_mapping;
    ColumnIndex m_name;
    ColumnIndex m_onset;
    ColumnIndex m_duration;
    ColumnIndex m_end;
    ColumnIndex m_edge;
    ColumnIndex m_magnitude;
    ColumnIndex m_reinforced;
    ColumnIndex m_outcomeOnset;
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

bool hasRowForEachTrial(const QString& top) {
    try {
        const DelimitedTable table(
            top.toUtf8(), {}, {},
            {"trial", "stimulus", "trial_type", "reinforced", "outcome_onset"});
        const ColumnIndex trial = table.find("trial");
        const auto sameTrial = [&](const TextRow& a, const TextRow& b) {
            return !DelimitedTable::text(a, trial).isEmpty() &&
                   DelimitedTable::text(a, trial) == DelimitedTable::text(b, trial);
        };
        return (table.find("reinforced") || table.find("outcome_onset")) && !table.find("kind") &&
               std::ranges::adjacent_find(table.rows(), sameTrial) == table.rows().end();
    } catch (const InputError&) {
        return false;
    }
}

} // namespace cuebook
