#include "core/import/logs/log_events.h"

#include "core/import/tables/event_rows.h"

#include <QHash>
#include <QSet>

namespace cuebook {

namespace {

using LoggedNames = std::vector<std::pair<QString, int>>;

QString listOf(const LoggedNames& all) {
    constexpr std::size_t most = 30;
    QStringList names;
    for (const auto& [name, count] : std::span(all).first(std::min(most, all.size())))
        names << fill("%1 (%2)", name, count);
    return names.join(u", ") + (all.size() > most ? QStringLiteral("…") : QString());
}

QString inventoryOf(const LoggedNames& all) {
    return fill(Tr::tr("Its events, with their counts, are %1."), listOf(all));
}

bool mentions(const std::vector<LoggedStimulus>& list, const QString& event) {
    return std::ranges::any_of(list, [&](const LoggedStimulus& each) {
        return sameName(each.start, event) || sameName(each.end, event);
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
    const LoggedNames names = newEventsIn(logs, mapping);
    const bool unmarked = std::ranges::none_of(mapping.stimuli, [](const LoggedStimulus& each) {
        return each.kind == StimulusKind::Outcome && !isUsualOutcomeName(each.start);
    });
    for (const auto& [name, count] : names) {
        if (mapping.othersAreCues)
            mapping.stimuli.push_back(
                {name,
                 unmarked && isUsualOutcomeName(name) ? StimulusKind::Outcome : StimulusKind::Cue,
                 name});
        else
            mapping.leftOut << name;
    }
    if (names.empty() || mapping.othersAreCues)
        return {};
    return {fill(Tr::tr("These events are new, and are left out: %1."), listOf(names))};
}

void completeMapping(LogMapping& mapping, const std::vector<SessionLog>& logs) {
    const LoggedNames names = namesIn(logs);
    const auto requireLogged = [&](const QString& wanted) {
        if (std::ranges::none_of(names,
                                 [&](const auto& each) { return sameName(each.first, wanted); }))
            throw InputError(fill(Tr::tr("it has no event “%1”. %2"), wanted, inventoryOf(names)));
    };
    for (const auto* list : {&mapping.stimuli, &mapping.responses}) {
        for (const LoggedStimulus& each : *list) {
            requireLogged(each.start);
            requireLogged(each.end.isEmpty() ? each.start : each.end);
        }
    }
    // A rig also logs what the animal does, which must not pass for cues.
    mapping.othersAreCues =
        mapping.othersAreCues && mapping.format == ImportFormat::SessionTable &&
        std::ranges::count(mapping.stimuli, StimulusKind::Cue, &LoggedStimulus::kind) == 0;
    mapNewEvents(mapping, logs);
    if (mapping.stimuli.empty())
        throw InputError(
            fill(Tr::tr("say which events are cues and which outcomes. %1"), inventoryOf(names)));
    if (mapping.cutAt.isEmpty())
        throw InputError(fill(
            Tr::tr("its times are on the session's clock, so say which events begin a trial. %1"),
            inventoryOf(names)));
    for (const QString& wanted : mapping.cutAt)
        if (std::ranges::none_of(mapping.stimuli, [&](const LoggedStimulus& each) {
                return sameName(each.name, wanted);
            }))
            requireLogged(wanted);
}

ClockSession eventsIn(const SessionLog& log, const LogMapping& mapping) {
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
            session.events.push_back(
                {stimulus->stimulus, entry.time, entry.duration, entry.magnitude});
        }
        if (cuts.contains(key) &&
            (session.cuts.empty() || entry.time - session.cuts.back().time >= simultaneous))
            session.cuts.push_back({entry.time});
    }
    if (!open.empty())
        throw neverEnds(open.begin()->first);
    session.end = log.entries.back().time;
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
