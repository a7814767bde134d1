#include "core/import/tables/event_table.h"

#include "core/base/progress.h"
#include "core/import/tables/file_labels.h"
#include "core/import/tables/name_list.h"
#include "core/import/tables/session_columns.h"
#include "core/protocol/design/design.h"
#include "core/protocol/design/editing.h"
#include "core/protocol/schedule/recorded.h"

#include <map>
#include <numeric>

namespace cuebook {
namespace {

constexpr Micros defaultInterval = 10 * oneSecond;

struct LoggedEvent {
    Micros onset;
    int stimulus;
    Micros duration;
    double magnitude;
    bool delivered;
    auto operator<=>(const LoggedEvent&) const = default;
};

struct LoggedTrial {
    std::vector<LoggedEvent> events;
    std::optional<QString> type;
    std::optional<Micros> length;
    std::optional<Micros> interval;
    std::optional<bool> probe;
    std::vector<RecordedEvent> background;
};

template <class Value>
Value mostFrequent(const std::map<Value, int>& counts, Value otherwise = {}) {
    const auto most = std::ranges::max_element(counts, {}, [](auto& each) { return each.second; });
    return most == counts.end() ? otherwise : most->first;
}

InputError errorOn(const EventRow& row, const QString& cause) {
    return InputError(fill(Tr::tr("line %1: %2"), row.line, cause));
}

class EventTableImport {
public:
    EventTableImport(std::vector<EventRow>& rows, const LogMapping& mapping, IdCounter ids)
        : m_rows(rows) {
        m_protocol.ids = ids;
        findSessions();
        orderPhases();
        // From here on, the order of the file's rows makes no difference.
        const auto placeOf = [this](const EventRow& row) {
            return std::pair(keyOf(row), row.onset);
        };
        if (!std::ranges::is_sorted(m_rows, {}, placeOf))
            std::ranges::stable_sort(m_rows, {}, placeOf);
        addStimuli(mapping.outcomes, mapping.noOutcome);
        collectTrials();
        refuseSessionClock();
        findUsualTiming();
        for (const QString& name : m_phases.names())
            addPhase(m_protocol).name = name;
        for (const QString& name : m_groups.names())
            addGroup(m_protocol).name = name;
        for (const auto& [key, trial] : m_trials)
            addToDesign(key, trial);
        if (!m_isDesign)
            recordSessions();
    }

    Protocol take() { return std::move(m_protocol); }

private:
    using TrialKey = std::tuple<int, int, std::int64_t>; // Session, phase, trial.

    struct ListedSession {
        int group = 0;
        QString subject;
        Session session;
    };

    static std::array<QString, 3> whoseIs(const EventRow& row) {
        return {row.group.toCaseFolded(), row.subject.toCaseFolded(), row.session.toCaseFolded()};
    }

    /// Each subject's come together, and in order.
    void findSessions() {
        std::map<std::pair<int, QString>, std::pair<QString, std::vector<Session>>> subjects;
        for (const EventRow& row : m_rows) {
            if (!m_sessionNumbers.try_emplace(whoseIs(row)).second)
                continue;
            auto& [name, sessions] =
                subjects[{m_groups.indexOf(row.group),
                          naturalKey(row.subject) + u' ' + row.subject.toCaseFolded()}];
            name = row.subject;
            sessions.push_back({.name = row.session});
        }
        for (auto& [key, subject] : subjects) {
            orderSessions(subject.second);
            for (const Session& session : subject.second) {
                m_sessionNumbers[whoseIs({.group = m_groups.names()[key.first],
                                          .subject = subject.first,
                                          .session = session.name})] =
                    static_cast<int>(m_sessions.size());
                m_sessions.push_back({key.first, subject.first, session});
            }
        }
        m_isDesign = std::ssize(m_sessions) == m_groups.names().size();
    }

    int sessionOf(const EventRow& row) {
        if (m_latest.group != row.group || m_latest.subject != row.subject ||
            m_latest.session != row.session || m_latestSession < 0) {
            m_latest = row;
            m_latestSession = m_sessionNumbers.at(whoseIs(row));
        }
        return m_latestSession;
    }

    /// Nearly every pass over the rows comes through here, so this is where they can be cancelled.
    TrialKey keyOf(const EventRow& row) {
        stopIfCancelled();
        return {sessionOf(row), m_phases.indexOf(row.phase), row.trial};
    }

    /// Trial numbers may run on through the phases, and then give their order, or start again in
    /// each, and then the phases come as listed.
    void orderPhases() {
        struct Extent {
            std::pair<int, std::int64_t> first{std::numeric_limits<int>::max(),
                                               0}; // Session, trial.
            std::pair<int, std::int64_t> last{-1, 0};
        };
        NameList listed;
        std::map<std::pair<int, QString>, std::map<int, Extent>> extents; // By subject, then phase.
        for (const EventRow& row : m_rows) {
            const std::pair place(sessionOf(row), row.trial);
            Extent& extent = extents[{m_sessions[place.first].group,
                                      m_sessions[place.first].subject}][listed.indexOf(row.phase)];
            extent = {std::min(extent.first, place), std::max(extent.last, place)};
        }
        std::map<int, std::vector<int>> mustFollow;
        for (const auto& [group, phases] : extents) {
            std::vector<std::pair<int, Extent>> order(phases.begin(), phases.end());
            std::ranges::stable_sort(order, {}, [](auto& each) { return each.second.first; });
            for (std::size_t i = 1; i < order.size(); ++i) {
                const Extent& before = order[i - 1].second;
                if (order[i].second.first > before.first && order[i].second.first <= before.last)
                    throw InputError(
                        fill(Tr::tr("the trial numbers of phases “%1” and “%2” are mixed. "
                                    "A phase is one unbroken run of trials."),
                             listed.names()[order[i - 1].first], listed.names()[order[i].first]));
                mustFollow[order[i].first].push_back(order[i - 1].first);
            }
        }
        std::vector<int> waiting(listed.names().size());
        std::iota(waiting.begin(), waiting.end(), 0);
        while (!waiting.empty()) {
            const auto next = std::ranges::find_if(waiting, [&](int phase) {
                return std::ranges::find_first_of(mustFollow[phase], waiting) ==
                       mustFollow[phase].end();
            });
            if (next == waiting.end())
                throw InputError(Tr::tr("the groups meet the phases in different orders. Name the "
                                        "phases by their place instead, such as 1 and 2."));
            m_phases.indexOf(listed.names()[*next]);
            waiting.erase(next);
        }
    }

    void addStimuli(const QStringList& outcomes, bool noOutcome) {
        std::vector<std::optional<StimulusKind>> kinds;
        for (const EventRow& row : m_rows) {
            if (row.stimulus.isEmpty())
                continue;
            const std::size_t index = m_stimuli.indexOf(row.stimulus);
            kinds.resize(m_stimuli.names().size());
            if (row.kind && kinds[index] && row.kind != kinds[index])
                throw errorOn(row,
                              fill(Tr::tr("%1 is of another kind on another line."), row.stimulus));
            kinds[index] = kinds[index] ? kinds[index] : row.kind;
        }
        const QString all = m_stimuli.names().mid(0, 20).join(u", ");
        for (const QString& name : outcomes)
            if (!m_stimuli.names().contains(name, Qt::CaseInsensitive))
                throw InputError(
                    fill(Tr::tr("there is no stimulus “%1” to be an outcome. The stimuli are %2."),
                         name, all));
        for (std::size_t i = 0; i < kinds.size(); ++i) {
            const QString& name = m_stimuli.names()[static_cast<qsizetype>(i)];
            const bool outcome = outcomes.isEmpty() ? isUsualOutcomeName(name)
                                                    : outcomes.contains(name, Qt::CaseInsensitive);
            addStimulus(m_protocol,
                        kinds[i].value_or(outcome ? StimulusKind::Outcome : StimulusKind::Cue),
                        name);
        }
        if (!noOutcome && !m_protocol.firstOfKind(StimulusKind::Outcome) &&
            std::ranges::count(kinds, std::optional<StimulusKind>()) > 0)
            throw UndecidedImport(
                fill(Tr::tr("none of the stimuli (%1) is marked as an outcome. Add a column "
                            "“kind”, call one US or reward, or name it as an outcome."),
                     all),
                UndecidedImport::Setting::Outcomes);
    }

    void collectTrials() {
        for (const EventRow& row : m_rows) {
            LoggedTrial& trial = m_trials.try_emplace(m_trials.end(), keyOf(row))->second;
            const auto agree = [&](auto& held, const auto& given, const char* column) {
                if (held && given && held != given)
                    throw errorOn(row, fill(Tr::tr("trial %1 has another %2 on another line."),
                                            row.trial, QString(column)));
                held = held ? held : given;
            };
            if (!row.trialType.isEmpty()) {
                const int name = m_typeNames.indexOf(row.trialType);
                agree(trial.type, std::optional(m_typeNames.names()[name]), "trial_type");
            }
            agree(trial.length, row.length, "trial_length");
            agree(trial.interval, row.interval, "iti");
            agree(trial.probe, row.probe, "probe");
            agree(m_protocol.largestOutcome, row.largestOutcome, "largest_outcome");
            if (row.stimulus.isEmpty())
                continue;
            LoggedEvent event{row.onset, m_stimuli.indexOf(row.stimulus), row.duration,
                              row.magnitude, row.delivered};
            m_protocol.stimuli[event.stimulus].replacesError |= row.replacesError;
            if (row.background) {
                if (row.delivered)
                    trial.background.push_back({m_protocol.stimuli[event.stimulus].id, row.onset, 0,
                                                row.magnitude, true, true});
                continue;
            }
            if (m_protocol.stimuli[event.stimulus].kind == StimulusKind::Context)
                event.onset = event.duration = 0;
            for (const LoggedEvent& other : trial.events)
                if (other.stimulus == event.stimulus &&
                    (other.onset == event.onset || other.onset + other.duration > event.onset))
                    throw errorOn(row, fill(Tr::tr("two events of %1 overlap in trial %2."),
                                            row.stimulus, row.trial));
            trial.events.push_back(event);
            m_latestEnd = std::max(m_latestEnd, event.onset + event.duration);
        }
        for (auto& [key, trial] : m_trials)
            std::ranges::sort(trial.events);
        for (auto current = m_trials.begin(); const EventRow& row : m_rows) {
            current = current->first == keyOf(row) ? current : std::next(current);
            const LoggedTrial& trial = current->second;
            const auto length = trial.length;
            if (row.background &&
                (row.duration > 0 ||
                 row.onset >= lengthOf(trial) + trial.interval.value_or(defaultInterval)))
                throw errorOn(
                    row,
                    Tr::tr("a background outcome is an instant, before the next trial starts."));
            if (length && !row.background && !row.stimulus.isEmpty() &&
                row.kind != StimulusKind::Context &&
                (row.onset >= *length || row.onset + row.duration > *length))
                throw errorOn(row, fill(Tr::tr("%1 passes the end of trial %2, at %3."),
                                        row.stimulus, row.trial, secondsText(*length)));
        }
    }

    /// A log may have a column `trial` too, and would then run with quite the wrong gaps.
    void refuseSessionClock() const {
        int rises = 0;
        std::optional<Micros> lastOnset;
        int lastSession = 0;
        for (const auto& [key, trial] : m_trials) {
            if (std::exchange(lastSession, std::get<0>(key)) != std::get<0>(key))
                lastOnset.reset();
            if (trial.length || (!trial.events.empty() && trial.events.front().onset <= lastOnset))
                return;
            if (!trial.events.empty())
                rises += std::exchange(lastOnset, trial.events.back().onset) ? 1 : 0;
        }
        if (rises >= 3)
            throw UndecidedImport(
                Tr::tr("its onsets rise from each trial to the next, as on a session's clock. If "
                       "so, import it as a session's table. If they count from each "
                       "trial's start, add a column trial_length."),
                UndecidedImport::Setting::CutAt);
    }

    Micros lengthOf(const LoggedTrial& trial) const {
        return trial.length.value_or(m_latestEnd + 2 * oneSecond);
    }

    static Timing timingOf(Micros onset, Micros duration) {
        return {Quantity::fixed(static_cast<double>(onset)),
                Quantity::fixed(static_cast<double>(duration))};
    }

    void findUsualTiming() {
        std::map<Micros, int> lengths;
        std::vector<std::map<std::pair<Micros, Micros>, int>> timings(m_protocol.stimuli.size());
        for (const auto& [key, trial] : m_trials) {
            ++lengths[lengthOf(trial)];
            for (const LoggedEvent& event : trial.events)
                ++timings[event.stimulus][{event.onset, event.duration}];
        }
        m_protocol.usualLength = mostFrequent(lengths);
        for (std::size_t i = 0; i < timings.size(); ++i)
            m_protocol.stimuli[i].usual = std::apply(timingOf, mostFrequent(timings[i]));
    }

    TrialType typeWith(const LoggedTrial& trial) {
        TrialType type{.namedByUser = trial.type.has_value()};
        if (lengthOf(trial) != m_protocol.usualLength)
            type.ownLength = lengthOf(trial);
        for (const LoggedEvent& event : trial.events) {
            const Stimulus& stimulus = m_protocol.stimuli[event.stimulus];
            const Timing timing = timingOf(event.onset, event.duration);
            type.events.push_back({{},
                                   stimulus.id,
                                   timing == stimulus.usual ? std::nullopt : std::optional(timing),
                                   Quantity::fixed(event.magnitude),
                                   event.delivered ? 1.0 : 0.0});
        }
        return type;
    }

    /// The type with the trial's name, or else with its spelling.
    TrialTypeId typeFor(const LoggedTrial& trial) {
        const bool reinforced = std::ranges::any_of(trial.events, [this](const LoggedEvent& event) {
            return m_protocol.stimuli[event.stimulus].kind == StimulusKind::Outcome;
        });
        // The notation tells A? from A-, so those are two types unless the table names them.
        const bool spelledAsProbe = trial.probe.value_or(false) && !reinforced && !trial.type;
        TrialTypeId& id = m_types[{trial.type.value_or(QString()), spelledAsProbe, lengthOf(trial),
                                   trial.events}];
        if (id)
            return id;
        TrialType type = typeWith(trial);
        type.name = trial.type ? *trial.type : spellingOf(m_protocol, type, spelledAsProbe).text();
        TrialTypeId& named = m_typesByName[type.name.toCaseFolded()];
        m_isDesign = m_isDesign && !named;
        if (!named) {
            named = type.id = m_protocol.ids.next<TrialType>();
            for (Event& event : type.events)
                event.id = m_protocol.ids.next<Event>();
            m_protocol.trialTypes.push_back(std::move(type));
        }
        return id = named;
    }

    /// A table is a design if that can say all of it: one subject and session to a group, one
    /// timing to a type, one interval to a phase, and no background outcomes.
    void addToDesign(const TrialKey& key, const LoggedTrial& trial) {
        stopIfCancelled();
        Cell& cell = m_protocol.groups[m_sessions[std::get<0>(key)].group].cells[std::get<1>(key)];
        const Quantity interval =
            Quantity::fixed(static_cast<double>(trial.interval.value_or(defaultInterval)));
        m_isDesign = m_isDesign && trial.background.empty() &&
                     (cell.entries.empty() || cell.interval == interval);
        cell.order = Order::AsListed;
        cell.interval = interval;
        const Entry entry{typeFor(trial), 1, trial.probe.value_or(false)};
        if (!cell.entries.empty() && cell.entries.back().type == entry.type &&
            cell.entries.back().probe == entry.probe)
            ++cell.entries.back().count;
        else
            cell.entries.push_back(entry);
    }

    SharedRecord recordOf(int session) {
        std::vector<RecordedTrial> trials;
        std::vector<RecordedEvent> events;
        Micros clock = 0;
        for (auto next = m_trials.lower_bound({session, -1, 0});
             next != m_trials.end() && std::get<0>(next->first) == session; ++next) {
            const LoggedTrial& trial = next->second;
            for (const LoggedEvent& event : trial.events)
                events.push_back({m_protocol.stimuli[event.stimulus].id, event.onset,
                                  event.duration, event.magnitude, event.delivered});
            events.insert(events.end(), trial.background.begin(), trial.background.end());
            trials.push_back(
                {typeFor(trial), m_protocol.phases[std::get<1>(next->first)].id,
                 trial.probe.value_or(false), clock, lengthOf(trial),
                 trial.interval.value_or(defaultInterval),
                 static_cast<std::uint32_t>(trial.events.size() + trial.background.size())});
            if (trials.back().length == 0)
                throw InputError(
                    fill(Tr::tr("trial %1 has a length of 0."), std::get<2>(next->first)));
            clock += trials.back().length + trials.back().interval;
        }
        return {std::move(trials), std::move(events), {}};
    }

    void recordSessions() {
        const auto orFirst = [](const QString& name) {
            return name.isEmpty() ? QStringLiteral("1") : name;
        };
        for (int i = 0; i < std::ssize(m_sessions); ++i) {
            const ListedSession& listed = m_sessions[i];
            std::vector<RecordedSubject>& subjects = m_protocol.groups[listed.group].recorded;
            if (subjects.empty() || listed.subject != m_sessions[i - 1].subject)
                subjects.push_back({orFirst(listed.subject)});
            subjects.back().sessions.push_back({.id = m_protocol.ids.next<Session>(),
                                                .name = orFirst(listed.session.name),
                                                .number = listed.session.number,
                                                .record = recordOf(i)});
        }
        for (TrialType& type : m_protocol.trialTypes)
            type.recorded = true;
        describeRecordedSessions(m_protocol);
    }

    std::vector<EventRow>& m_rows;
    Protocol m_protocol;
    NameList m_groups;
    NameList m_phases;
    NameList m_stimuli;
    NameList m_typeNames;
    Micros m_latestEnd = 0;
    std::map<TrialKey, LoggedTrial> m_trials;
    std::map<std::tuple<QString, bool, Micros, std::vector<LoggedEvent>>, TrialTypeId> m_types;
    std::map<QString, TrialTypeId> m_typesByName;
    std::vector<ListedSession> m_sessions;
    std::map<std::array<QString, 3>, int> m_sessionNumbers;
    EventRow m_latest; ///< Most rows are of the same session as the one before.
    int m_latestSession = -1;
    bool m_isDesign = true;
};

} // namespace

Protocol protocolFromRows(std::vector<EventRow>& rows, const LogMapping& mapping, IdCounter ids) {
    return EventTableImport(rows, mapping, ids).take();
}

} // namespace cuebook
