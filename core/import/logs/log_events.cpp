#include "core/import/logs/log_events.h"

#include "core/import/tables/event_rows.h"

#include <QHash>
#include <QSet>

namespace cuebook {

namespace {

QString inventoryOf(const LoggedNames& all) {
    return fill(Tr::tr("Its events, with their counts, are %1."), countedNames(all));
}

bool mentions(const std::vector<LoggedStimulus>& list, const QString& event) {
    return std::ranges::any_of(list, [&](const LoggedStimulus& each) {
        return sameName(each.start, event) || sameName(each.end, event);
    });
}

bool hasKind(const LogMapping& mapping, StimulusKind kind) {
    return std::ranges::count(mapping.stimuli, kind, &LoggedStimulus::kind) > 0;
}

/// The session stopped while this stimulus was on. An outcome had come all the same, but nobody
/// knows how a cue's trial would have ended.
bool dropUnfinished(ClockSession& session, std::size_t event, StimulusKind kind) {
    const Micros onset = session.events[event].onset;
    if (session.cuts.empty() || session.cuts.back().time > onset + simultaneous)
        return false;
    if (kind == StimulusKind::Outcome) {
        session.events[event].duration = session.end.value_or(onset) - onset;
        return true;
    }
    if (session.cuts.size() < 2)
        return false;
    session.end = std::min(session.cuts.back().time, onset);
    session.cuts.pop_back();
    std::erase_if(session.events,
                  [&](const RecordedEvent& each) { return each.onset >= *session.end; });
    return true;
}

/// A code for “CS with shock” stands for the cue, and for an outcome after it.
bool followsOwnCue(const LogMapping& mapping, const LoggedStimulus& outcome) {
    return outcome.kind == StimulusKind::Outcome && outcome.end.isEmpty() &&
           std::ranges::any_of(mapping.stimuli, [&](const LoggedStimulus& each) {
               return each.kind == StimulusKind::Cue && sameName(each.start, outcome.start);
           });
}

QSet<QString> cutEvents(const LogMapping& mapping) {
    QSet<QString> events;
    for (const QString& wanted : mapping.cutAt) {
        bool isStimulus = false;
        for (const LoggedStimulus& stimulus : mapping.stimuli) {
            if (sameName(stimulus.name, wanted)) {
                events << stimulus.start.toCaseFolded();
                isStimulus = true;
            }
        }
        if (!isStimulus)
            events << wanted.toCaseFolded();
    }
    return events;
}

} // namespace

LoggedNames newEventsIn(const std::vector<SessionLog>& logs, const LogMapping& mapping) {
    LoggedNames names = namesIn(logs);
    std::erase_if(names, [&](const auto& each) {
        return mentions(mapping.stimuli, each.first) || mentions(mapping.responses, each.first) ||
               mapping.leftOut.contains(each.first, Qt::CaseInsensitive);
    });
    return names;
}

QStringList mapNewEvents(LogMapping& mapping, const std::vector<SessionLog>& logs) {
    const LoggedNames all = namesIn(logs);
    for (auto* list : {&mapping.stimuli, &mapping.responses})
        for (LoggedStimulus& each : *list)
            respell(each, all);
    const QSet<QString> inColumn = namesInOutcomeColumn(logs);
    const bool unmarked = std::ranges::none_of(mapping.stimuli, [](const LoggedStimulus& each) {
        return each.kind == StimulusKind::Outcome && !isUsualOutcomeName(each.start);
    });
    const bool everyCueCuts = !logs.empty() && logs[0].rowsAreTrials &&
                              (mapping.cutAt.isEmpty() ||
                               std::ranges::any_of(mapping.stimuli, [](const LoggedStimulus& each) {
                                   return bool(each.stimulus);
                               }));
    LoggedNames leftOut;
    LoggedNames doubtful;
    for (const auto& [name, count] : newEventsIn(logs, mapping)) {
        const UsualRole role = usualRoleOf(name, all);
        const bool ofColumn = inColumn.contains(name.toCaseFolded());
        const bool cuts = mapping.cutAt.contains(name, Qt::CaseInsensitive);
        const LoggedStimulus cue{name, StimulusKind::Cue, name, usualEndOf(name, all)};
        if (role == UsualRole::Outcome && unmarked && (mapping.othersAreCues || ofColumn))
            mapping.stimuli.push_back({name, StimulusKind::Outcome, name, cue.end});
        else if (!mapping.othersAreCues || (ofColumn && !unmarked) ||
                 (role == UsualRole::End && !cuts))
            leftOut.emplace_back(name, count);
        else if (ofColumn || (!cuts && !mapping.noOutcome &&
                              (role == UsualRole::Outcome || role == UsualRole::LikelyOutcome)))
            doubtful.emplace_back(name, count);
        else
            (role == UsualRole::Response && !cuts ? mapping.responses : mapping.stimuli)
                .push_back(cue);
    }
    if (!doubtful.empty() && !mapping.noOutcome)
        throw UndecidedImport(fill(Tr::tr("say whether these are outcomes: %1. %2"),
                                   countedNames(doubtful), inventoryOf(all)),
                              UndecidedImport::Setting::Roles);
    for (const LoggedStimulus& each : mapping.stimuli)
        if (everyCueCuts && each.kind == StimulusKind::Cue && !each.stimulus)
            mapping.cutAt << each.name;
    for (const auto& [name, count] : leftOut)
        mapping.leftOut << name;
    if (leftOut.empty() || mapping.othersAreCues)
        return {};
    return {fill(Tr::tr("These events are new, and are left out: %1."), countedNames(leftOut))};
}

void completeMapping(LogMapping& mapping, const std::vector<SessionLog>& logs,
                     const QString& howRead) {
    using enum UndecidedImport::Setting;
    const LoggedNames names = namesIn(logs);
    const auto logged = [&](const QString& wanted) {
        QString spelling = loggedSpelling(wanted, names);
        if (spelling.isEmpty())
            throw InputError(fill(Tr::tr("it has no event “%1”. %2"), wanted,
                                  QString(howRead + u' ' + inventoryOf(names)).trimmed()));
        return spelling;
    };
    for (auto* list : {&mapping.stimuli, &mapping.responses}) {
        for (LoggedStimulus& each : *list) {
            respell(each, names);
            logged(each.start);
            logged(each.end.isEmpty() ? each.start : each.end);
        }
    }
    for (QString& wanted : mapping.cutAt)
        if (std::ranges::none_of(mapping.stimuli, [&](const LoggedStimulus& each) {
                return sameName(each.name, wanted);
            }))
            wanted = logged(wanted);
    // A rig also logs what the animal does, which must not pass for cues.
    mapping.othersAreCues = mapping.othersAreCues && mapping.format == ImportFormat::SessionTable &&
                            !hasKind(mapping, StimulusKind::Cue);
    mapNewEvents(mapping, logs);
    if (mapping.stimuli.empty())
        throw UndecidedImport(
            fill(Tr::tr("say which events are cues and which outcomes. %1"), inventoryOf(names)),
            Roles);
    if (mapping.cutAt.isEmpty())
        throw UndecidedImport(
            fill(Tr::tr(
                     "its times are on the session's clock, so say which events begin a trial. %1"),
                 inventoryOf(names)),
            CutAt);
    if (!mapping.noOutcome && !hasKind(mapping, StimulusKind::Outcome))
        throw UndecidedImport(
            fill(Tr::tr("no event is marked as an outcome, so the models would have nothing to "
                        "learn. Name one, or say that there is none. %1"),
                 inventoryOf(names)),
            Outcomes);
}

void describeEvents(const LogMapping& mapping, const std::vector<SessionLog>& logs,
                    Account& account) {
    const LoggedNames names = namesIn(logs);
    QHash<QString, int> counts;
    for (const auto& [name, count] : names)
        counts[name.toCaseFolded()] = count;
    const auto tell = [&](const QString& pattern, const std::vector<LoggedStimulus>& list,
                          std::optional<StimulusKind> kind) {
        LoggedNames found;
        for (const LoggedStimulus& each : list) {
            const int count =
                each.kind == kind.value_or(each.kind) ? counts.value(each.start.toCaseFolded()) : 0;
            if (const auto same =
                    std::ranges::find(found, each.name, &LoggedNames::value_type::first);
                same != found.end())
                same->second += count;
            else if (count > 0)
                found.emplace_back(each.name, count);
        }
        if (!found.empty())
            account.say(fill(pattern, countedNames(found)));
    };
    tell(Tr::tr("Cues: %1."), mapping.stimuli, StimulusKind::Cue);
    tell(Tr::tr("Outcomes: %1."), mapping.stimuli, StimulusKind::Outcome);
    tell(Tr::tr("Responses: %1."), mapping.responses, {});
    if (std::ranges::any_of(mapping.stimuli, [&](const LoggedStimulus& each) {
            return followsOwnCue(mapping, each);
        }))
        account.say(mapping.outcomeDelay ? fill(Tr::tr("An outcome comes %1 after its cue starts."),
                                                secondsText(*mapping.outcomeDelay))
                                         : Tr::tr("An outcome is taken to come as its cue ends."));
    QStringList groups;
    for (const SessionLog& log : logs)
        if (!log.group.isEmpty())
            groups << log.group;
    if (groups.removeDuplicates(); !groups.isEmpty())
        account.say(fill(Tr::tr("Groups: %1."), someOf(groups)));
    QSet<QString> used = cutEvents(mapping);
    for (const auto* list : {&mapping.stimuli, &mapping.responses})
        for (const LoggedStimulus& each : *list)
            used << each.start.toCaseFolded() << each.end.toCaseFolded();
    LoggedNames others = names;
    std::erase_if(others,
                  [&](const auto& each) { return used.contains(each.first.toCaseFolded()); });
    if (!others.empty())
        account.say(fill(Tr::tr("Events left out: %1."), countedNames(others)));
    if (!logs.empty())
        account.say(
            fill(Tr::tr("A trial begins at each %1, and trials are numbered in order of time."),
                 someOf(mapping.cutAt)));
}

ClockSession eventsIn(const SessionLog& log, const LogMapping& mapping, QStringList* notes) {
    QHash<QString, std::vector<const LoggedStimulus*>> byStart;
    QHash<QString, std::vector<const LoggedStimulus*>> byEnd;
    for (const LoggedStimulus& stimulus : mapping.stimuli) {
        byStart[stimulus.start.toCaseFolded()].push_back(&stimulus);
        if (!stimulus.end.isEmpty())
            byEnd[stimulus.end.toCaseFolded()].push_back(&stimulus);
    }
    const QSet<QString> cuts = cutEvents(mapping);
    ClockSession session;
    std::map<const LoggedStimulus*, std::pair<std::size_t, const LogEntry*>> open;
    const auto neverEnds = [&](const LoggedStimulus* stimulus) {
        const LogEntry& start = *open[stimulus].second;
        return InputError(fill(Tr::tr("line %1: %2 starts at %3, and no “%4” ends it."), start.line,
                               stimulus->name, secondsText(start.time), stimulus->end));
    };
    for (const LogEntry& entry : log.entries) {
        const QString key = entry.name.toCaseFolded();
        // One code often turns every cue off, so an end with nothing open is no fault.
        for (const LoggedStimulus* stimulus : byEnd.value(key))
            if (const auto ended = open.extract(stimulus))
                session.events[ended.mapped().first].duration =
                    entry.time - ended.mapped().second->time;
        for (const LoggedStimulus* stimulus : byStart.value(key)) {
            if (!stimulus->end.isEmpty() &&
                !open.try_emplace(stimulus, session.events.size(), &entry).second)
                throw neverEnds(stimulus);
            if (followsOwnCue(mapping, *stimulus))
                session.events.push_back(
                    {stimulus->stimulus, entry.time + mapping.outcomeDelay.value_or(entry.duration),
                     0, entry.magnitude});
            else
                session.events.push_back(
                    {stimulus->stimulus, entry.time, entry.duration, entry.magnitude});
        }
        if (cuts.contains(key) &&
            (session.cuts.empty() || entry.time - session.cuts.back().time >= simultaneous))
            session.cuts.push_back({entry.time});
    }
    session.end = log.entries.back().time;
    // Outcomes come first, since a trial that is dropped takes its events along.
    for (const StimulusKind kind : {StimulusKind::Outcome, StimulusKind::Cue}) {
        for (const auto& [stimulus, start] : open) {
            if (stimulus->kind != kind || start.first >= session.events.size())
                continue;
            if (!dropUnfinished(session, start.first, kind))
                throw neverEnds(stimulus);
            if (notes && kind == StimulusKind::Cue)
                *notes << fill(
                    Tr::tr("%1: the session ends during the %2 at %3, so that trial is left out."),
                    log.file, stimulus->name, secondsText(start.second->time));
        }
    }
    std::ranges::stable_sort(session.events, {}, &RecordedEvent::onset);
    return session;
}

std::vector<double> timesOf(const SessionLog& log, const QString& event) {
    std::vector<double> times;
    for (const LogEntry& entry : log.entries)
        if (sameName(entry.name, event))
            times.push_back(static_cast<double>(entry.time));
    return times;
}

} // namespace cuebook
