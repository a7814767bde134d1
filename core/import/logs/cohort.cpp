#include "core/import/logs/cohort.h"

#include "core/base/limits.h"
#include "core/import/logs/log_events.h"
#include "core/import/logs/usual_window.h"
#include "core/import/tables/session_columns.h"
#include "core/protocol/design/editing.h"
#include "core/protocol/schedule/recorded.h"
#include "core/protocol/schedule/sessions.h"
#include "core/protocol/trial_timing.h"

#include <QFileInfo>
#include <set>

namespace cuebook {

namespace {

/// Gives each logged stimulus its place in the protocol.
void bindStimuli(Protocol& protocol, LogMapping& mapping) {
    std::set<std::pair<QString, QString>> seen; // The same may be asked for again on each day.
    std::erase_if(mapping.stimuli, [&](const LoggedStimulus& each) {
        return !seen.emplace(each.name.toCaseFolded(), each.start.toCaseFolded()).second;
    });
    for (LoggedStimulus& logged : mapping.stimuli) {
        const Stimulus* known = find(protocol.stimuli, logged.stimulus);
        known = known ? known : protocol.stimulusNamed(logged.name);
        if (known && known->kind != logged.kind)
            throw InputError(fill(Tr::tr("%1 cannot be both a cue and an outcome."), logged.name));
        logged.stimulus = (known ? *known : addStimulus(protocol, logged.kind, logged.name)).id;
    }
}

/// So that a design typed beside the logs has their timing.
void adoptUsualTiming(Protocol& protocol) {
    for (Stimulus& stimulus : protocol.stimuli) {
        for (const TrialType* type : typesWith(protocol, stimulus.id)) {
            const TrialTiming timing(protocol, *type);
            const TimedEvent& first = *timing.firstOf(stimulus.id);
            protocol.usualLength = timing.length();
            stimulus.usual = {
                Quantity::fixed(static_cast<double>(first.onset.typical)),
                Quantity::fixed(static_cast<double>(first.offset.typical - first.onset.typical))};
            if (first.event->probability > 0)
                break;
        }
    }
}

bool isCalled(const RecordedSubject& subject, const QString& name) {
    return sameLabel(subject.loggedName, name) || sameLabel(subject.name, name);
}

/// Whether the name is the stem, or goes on from it with a further word.
bool goesOnFrom(const QString& name, const QString& stem) {
    return !stem.isEmpty() && name.startsWith(stem) &&
           (name.size() == stem.size() || !name[stem.size()].isLetterOrNumber());
}

bool sameEvents(const ClockSession& a, const ClockSession& b) {
    const auto sorted = [](const ClockSession& session) {
        std::vector<std::tuple<Micros, StimulusId, Micros, double>> all;
        all.reserve(session.events.size());
        for (const RecordedEvent& each : session.events)
            all.emplace_back(each.onset, each.stimulus, each.duration, each.magnitude);
        std::ranges::sort(all);
        return all;
    };
    return sorted(a) == sorted(b);
}

class CohortImport {
public:
    explicit CohortImport(Project& project)
        : m_project(project), m_protocol(project.protocol), m_mapping(project.mapping.value()) {
        bindStimuli(m_protocol, m_mapping);
        if (m_protocol.phases.empty())
            addPhase(m_protocol);
    }

    void addSessions(const std::vector<SessionLog>& logs) {
        const bool first = !hasRecordedSubjects(m_protocol);
        std::vector<std::pair<const SessionLog*, ClockSession>> read;
        std::map<QString, std::vector<ClockSession>> bySubject;
        for (const SessionLog& log : logs) {
            m_mapping.leastWindow = std::max(m_mapping.leastWindow,
                                             log.rowsAreTrials ? windowFor(log.longestDelay) : 0);
            try {
                if (ClockSession session = eventsIn(log, m_mapping, &m_notes);
                    session.cuts.empty()) {
                    m_notes << fill(
                        Tr::tr("%1: nothing begins a trial in session %2, so it is left out."),
                        log.file, nameOf(log));
                } else {
                    bySubject[log.labels.subject].push_back(session);
                    read.emplace_back(&log, std::move(session));
                }
            } catch (const InputError& error) {
                throw InputError(fill(Tr::tr("%1: %2"), log.file, error.message()));
            }
        }
        m_mapping.windowFollowsLogs = m_mapping.windowFollowsLogs || !m_mapping.window;
        if (!m_mapping.window) {
            std::vector<std::vector<ClockSession>> subjects;
            subjects.reserve(bySubject.size());
            for (auto& [name, sessions] : bySubject)
                subjects.push_back(std::move(sessions));
            m_mapping.window = std::max(usualWindow(m_protocol, subjects), m_mapping.leastWindow);
        }
        for (auto& [log, session] : read)
            add(*log, std::move(session));
        settle(first);
    }

    void addSignals(const SignalFile& file) {
        std::vector<SessionId> sessions;
        for (const Group& group : m_protocol.groups)
            for (const RecordedSubject& subject : group.recorded)
                for (const Session& session : subject.sessions)
                    if (isCalled(subject, file.labels.subject) &&
                        sameLabel(session.name,
                                  file.labels.session.isEmpty() ? "1" : file.labels.session))
                        sessions.push_back(session.id);
        if (sessions.empty())
            sessions = sessionsByStem(file);
        if (sessions.empty())
            m_notes << fill(Tr::tr("%1: no session has this file's subject and session, so its "
                                   "signals are left out."),
                            file.file);
        for (const SessionId session : sessions)
            for (const NamedSamples& each : file.contents)
                attach(session, each);
    }

    QStringList finish() {
        std::int64_t samples = 0;
        for (const Signal& signal : m_project.recordings)
            samples += static_cast<std::int64_t>(signal.samples.all->size());
        if (samples > limits::signalSamples)
            throw InputError(
                fill(Tr::tr("The signals would have %1 samples in all, and the limit is %2."),
                     samples, limits::signalSamples));
        QStringList notes{
            fill(Tr::tr("Subjects: %1. Sessions: %2. Trials: %3. Signals: %4."), m_subjects.size(),
                 m_added.size(), m_trials, m_signals),
            fill(Tr::tr("Each trial is a window from %1 before that event to %2 after it."),
                 secondsText(m_mapping.lead), secondsText(m_mapping.window.value_or(0)))};
        if (std::ranges::count(m_protocol.stimuli, StimulusKind::Outcome, &Stimulus::kind) > 1)
            notes << Tr::tr(
                "Most models add the outcomes up, unless they are set to keep them separate.");
        if (m_background > 0)
            notes << Tr::tr("%n outcome(s) fell outside every window, as background.", nullptr,
                            m_background);
        if (m_splits > 0)
            notes << fill(
                Tr::tr("%n silence(s) of over %1 started a new session.", nullptr, m_splits),
                restText(m_mapping.sessionGap));
        if (m_known > 0)
            notes << Tr::tr("%n session(s) were in the project already.", nullptr, m_known);
        return notes + m_notes;
    }

private:
    static QString nameOf(const SessionLog& log) {
        return log.labels.session.isEmpty() ? QStringLiteral("1") : log.labels.session;
    }

    /// Those of the log whose name the file's goes on from: in its own folder, if there is one, and
    /// then with the longest name. They must be on one clock.
    std::vector<SessionId> sessionsByStem(const SignalFile& file) const {
        const auto closeness = [&](const SessionLog& log) {
            return std::pair(QFileInfo(log.file).path() == QFileInfo(file.file).path(),
                             log.labels.stem.size());
        };
        const SessionLog* best = nullptr;
        for (const auto& [log, session] : m_sources)
            if (goesOnFrom(file.labels.stem, log->labels.stem) &&
                (!best || closeness(*log) > closeness(*best)))
                best = log;
        std::vector<SessionId> sessions;
        for (const auto& [log, session] : m_sources) {
            if (!best || log->labels.stem != best->labels.stem ||
                closeness(*log) != closeness(*best))
                continue;
            if (log != best && !log->rest)
                throw InputError(fill(Tr::tr("%1: its name fits several sessions. Name it as in "
                                             "sub-3_ses-2_photometry."),
                                      file.file));
            sessions.push_back(session);
        }
        return sessions;
    }

    RecordedSubject& subjectOf(const SessionLog& log) {
        for (Group& group : m_protocol.groups)
            for (RecordedSubject& subject : group.recorded)
                if (isCalled(subject, log.labels.subject) &&
                    (log.group.isEmpty() || sameName(log.group, subject.loggedGroup) ||
                     sameName(log.group, group.name)))
                    return subject;
        const auto found = std::ranges::find_if(m_protocol.groups, [&](const Group& group) {
            return group.isRecorded() && (log.group.isEmpty() || sameName(log.group, group.name));
        });
        if (found != m_protocol.groups.end())
            return found->recorded.emplace_back(RecordedSubject{.name = log.labels.subject,
                                                                .loggedName = log.labels.subject,
                                                                .loggedGroup = log.group});
        addGroup(m_protocol);
        renameGroup(m_protocol, static_cast<int>(m_protocol.groups.size()) - 1, log.group);
        return m_protocol.groups.back().recorded.emplace_back(
            RecordedSubject{.name = log.labels.subject,
                            .loggedName = log.labels.subject,
                            .loggedGroup = log.group});
    }

    void add(const SessionLog& log, ClockSession clock) {
        RecordedSubject& subject = subjectOf(log);
        for (const Exchange& each : subject.exchanges)
            exchangeIn(clock, each);
        const auto known = std::ranges::find_if(subject.sessions, [&](const Session& each) {
            return sameLabel(each.name, nameOf(log));
        });
        if (known != subject.sessions.end()) {
            if (!sameEvents(uncut(*known->record), clock))
                throw InputError(
                    fill(Tr::tr("%1: %2 already has a session %3, with other events. Name the file "
                                "as in sub-%2_ses-11, or remove that session first."),
                         log.file, subject.name, known->name));
            m_sources.emplace_back(&log, known->id);
            ++m_known;
            return;
        }
        // It is cut again once it has its place among the subject's sessions.
        for (ClockSession::Cut& cut : clock.cuts)
            cut.phase = m_protocol.phases[0].id;
        const Session& session = subject.sessions.emplace_back(Session{
            .id = m_protocol.ids.next<Session>(),
            .name = nameOf(log),
            .date = log.labels.date,
            .rest = log.rest.value_or(oneDay),
            .record =
                TrialCutter(m_protocol, m_mapping.lead, m_mapping.window.value()).cut(clock)});
        m_added.insert(session.id);
        m_subjects.insert(log.group + u'\n' + subject.name);
        m_sources.emplace_back(&log, session.id);
        m_trials += std::ssize(clock.cuts);
        m_splits += log.rest ? 1 : 0;
        for (const LoggedStimulus& response : m_mapping.responses)
            attach(session.id,
                   {response.name,
                    {std::make_shared<const Samples>(Samples{timesOf(log, response.start)})}});
    }

    /// Puts subjects and sessions in order. A new session goes on in the phase of the one before.
    void settle(bool first) {
        for (Group& group : m_protocol.groups) {
            if (first)
                std::ranges::stable_sort(group.recorded, {}, [](const RecordedSubject& each) {
                    return naturalKey(each.name);
                });
            for (RecordedSubject& subject : group.recorded)
                orderSessions(subject.sessions);
        }
        if (!first && m_mapping.windowFollowsLogs && !m_added.empty())
            followDelays();
        PhaseId phase;
        cutAgain(m_project,
                 [&](const RecordedSubject& subject, const Session& session, ClockSession& clock) {
                     const bool continues =
                         m_added.contains(session.id) && &session != subject.sessions.data();
                     for (ClockSession::Cut& cut : clock.cuts)
                         phase = cut.phase = continues ? phase : cut.phase;
                 });
        if (first)
            adoptUsualTiming(m_protocol);
        tellUnsureOrder();
        forEachSession(m_protocol, [&](const Session& session) {
            for (const RecordedEvent& event : m_added.contains(session.id)
                                                  ? session.record->events()
                                                  : std::span<const RecordedEvent>())
                m_background += event.background && m_protocol.stimulus(event.stimulus).kind ==
                                                        StimulusKind::Outcome
                                    ? 1
                                    : 0;
        });
    }

    /// A later day may bring a longer delay, whose outcomes must not pass for background.
    void followDelays() {
        std::vector<std::vector<ClockSession>> subjects;
        for (const Group& group : m_protocol.groups) {
            for (const RecordedSubject& subject : group.recorded) {
                std::vector<ClockSession>& sessions =
                    subjects.emplace_back(subject.sessions.size());
                std::ranges::transform(subject.sessions, sessions.begin(),
                                       [](const Session& each) { return uncut(*each.record); });
            }
        }
        m_mapping.window = std::max(usualWindow(m_protocol, subjects), m_mapping.leastWindow);
    }

    /// Names such as "pre" and "post" do not say which came first.
    void tellUnsureOrder() {
        for (const Group& group : m_protocol.groups) {
            for (const RecordedSubject& subject : group.recorded) {
                QStringList names;
                bool unsure = false;
                for (const Session& session : subject.sessions) {
                    names << session.name;
                    unsure = unsure || (m_added.contains(session.id) && session.date.isEmpty() &&
                                        !session.name.front().isDigit());
                }
                if (unsure && names.size() > 1) {
                    m_notes << fill(Tr::tr("The sessions of %1 run in the order %2. Number the "
                                           "files for another order."),
                                    subject.name, names.join(u", "));
                    return;
                }
            }
        }
    }

    void attach(SessionId session, const NamedSamples& added) {
        const auto known = std::ranges::find_if(m_project.recordings, [&](const Signal& each) {
            return each.session == session && each.name == added.name;
        });
        if (known != m_project.recordings.end() && known->samples == added.samples)
            return;
        if (known != m_project.recordings.end())
            m_project.recordings.erase(known); // Samples never change under one id.
        m_project.recordings.push_back(
            {m_protocol.ids.next<Signal>(), session, added.name, added.samples});
        ++m_signals;
    }

    Project& m_project;
    Protocol& m_protocol;
    LogMapping& m_mapping;
    std::set<SessionId> m_added;
    std::set<QString> m_subjects;
    std::vector<std::pair<const SessionLog*, SessionId>> m_sources;
    QStringList m_notes;
    std::int64_t m_trials = 0;
    int m_signals = 0;
    int m_background = 0;
    int m_splits = 0;
    int m_known = 0;
};

} // namespace

QStringList addLogs(Project& project, const std::vector<SessionLog>& logs,
                    const std::vector<SignalFile>& signalFiles) {
    CohortImport cohort(project);
    cohort.addSessions(logs);
    for (const SignalFile& file : signalFiles)
        cohort.addSignals(file);
    return cohort.finish();
}

void cutAgain(Project& project, const ClockChange& change) {
    const LogMapping& mapping = project.mapping.value();
    for (Group& group : project.protocol.groups) {
        for (RecordedSubject& subject : group.recorded) {
            TrialCutter cutter(project.protocol, mapping.lead, mapping.window.value());
            for (Session& session : subject.sessions) {
                if (!session.record.lead)
                    continue;
                ClockSession clock = uncut(*session.record);
                if (change)
                    change(subject, session, clock);
                if (const SharedRecord record = cutter.cut(clock); record != session.record)
                    session.record = record;
            }
        }
    }
    describeRecordedSessions(project.protocol);
}

void exchangeIn(ClockSession& session, const Exchange& exchange) {
    for (RecordedEvent& event : session.events)
        event.stimulus = event.stimulus == exchange.first    ? exchange.second
                         : event.stimulus == exchange.second ? exchange.first
                                                             : event.stimulus;
}

} // namespace cuebook
