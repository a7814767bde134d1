#include "core/protocol/schedule/recorded.h"

#include "core/base/limits.h"
#include "core/base/tally.h"

#include <map>
#include <set>

namespace cuebook {

namespace {

/// A rig's jitter is no spread worth showing.
constexpr Micros jitter = oneSecond / 50;

/// The median, with the spread round it. Times that only jitter are given to a tenth of that.
Quantity usualOf(std::vector<double> values, double tolerance) {
    std::ranges::sort(values);
    const double median = values[values.size() / 2];
    if (values.front() == values.back())
        return Quantity::fixed(median);
    if (values.back() - values.front() < tolerance)
        return Quantity::fixed(std::round(2 * median / tolerance) * tolerance / 2);
    Tally tally;
    for (const double each : values)
        tally.add(each);
    return {Quantity::Shape::Normal, median, tally.standardError() * std::sqrt(tally.count),
            values.front(), values.back()};
}

/// Gathers the trials of one recorded type.
class TypeSurvey {
public:
    void add(const Protocol& protocol, const RecordedTrial& trial,
             std::span<const RecordedEvent> events) {
        constexpr int mostRepeats = 12; // Of one stimulus, which is all that a lane can show.
        ++m_trials;
        m_length = std::max(m_length, trial.length);
        std::optional<Micros> cue;
        for (const RecordedEvent& event : events)
            if (!event.background && protocol.stimulus(event.stimulus).kind == StimulusKind::Cue)
                cue = std::min(cue.value_or(event.onset), event.onset);
        std::map<StimulusId, int> repeats;
        for (const RecordedEvent& event : events) {
            if (event.background || event.onset >= trial.length ||
                repeats[event.stimulus] == mostRepeats)
                continue;
            Seen& seen = m_seen[{event.stimulus, repeats[event.stimulus]++}];
            const Micros onset = std::max<Micros>(event.onset, 0);
            seen.onsets.push_back(static_cast<double>(onset));
            seen.delays.push_back(static_cast<double>(onset - cue.value_or(0)));
            seen.durations.push_back(
                static_cast<double>(std::min(event.duration, trial.length - onset)));
            if (event.delivered)
                seen.magnitudes.push_back(event.magnitude);
        }
    }

    void describe(Protocol& protocol, TrialType& type) const {
        std::vector<std::pair<Event, const Seen*>> events;
        events.reserve(m_seen.size());
        for (const auto& [key, seen] : m_seen)
            events.emplace_back(
                Event{{},
                      key.first,
                      Timing{usualOf(seen.onsets, jitter), usualOf(seen.durations, jitter)},
                      seen.magnitudes.empty() ? Quantity::fixed(1) : usualOf(seen.magnitudes, 0),
                      static_cast<double>(seen.magnitudes.size()) / m_trials},
                &seen);
        std::ranges::stable_sort(
            events, {}, [](const auto& each) { return each.first.ownTiming->onset.typical(); });
        const std::vector<Event> before = std::exchange(type.events, {});
        EventId firstCue; // If its onset varies, what keeps step with it follows it.
        for (auto& [event, seen] : events) {
            const std::size_t place = type.events.size();
            event.id = place < before.size() ? before[place].id : protocol.ids.next<Event>();
            Timing& timing = *event.ownTiming;
            if (const Quantity delay = usualOf(seen->delays, jitter);
                firstCue &&
                delay.most() - delay.least() < timing.onset.most() - timing.onset.least())
                timing = {delay, timing.duration, firstCue};
            else if (!firstCue && timing.onset.varies() &&
                     protocol.stimulus(event.stimulus).kind == StimulusKind::Cue &&
                     !delay.varies() && delay.typical() == 0)
                firstCue = event.id;
            if (event.probability ==
                0) // When it was due is a reckoning, with no spread of its own.
                timing.onset = Quantity::fixed(timing.onset.typical());
            type.events.push_back(event);
        }
        type.ownLength = m_length;
    }

private:
    struct Seen {
        std::vector<double> onsets;
        std::vector<double> delays; ///< From the trial's first cue.
        std::vector<double> durations;
        std::vector<double> magnitudes; ///< Of those that were delivered.
    };

    int m_trials = 0;
    Micros m_length = 0;
    std::map<std::pair<StimulusId, int>, Seen> m_seen; ///< By stimulus, and its repeat in a trial.
};

bool sameTrials(const Entry& a, const Entry& b) {
    return a.type == b.type && a.probe == b.probe;
}

void sumUpCells(const Protocol& protocol, Group& group) {
    std::vector<std::vector<Entry>> entries(group.cells.size());
    for (const RecordedStage& stage : stagesOf(protocol, group, group.recorded)) {
        for (const Entry& entry : stage.usual) {
            std::vector<Entry>& own = entries[stage.phase];
            const auto found = std::ranges::find_if(own, std::bind_front(sameTrials, entry));
            (found == own.end() ? own.emplace_back(Entry{entry.type, 0, entry.probe}) : *found)
                .count += entry.count;
        }
    }
    for (std::size_t phase = 0; phase < entries.size(); ++phase)
        group.cells[phase] = {.entries = entries[phase]};
}

bool isPossible(const Protocol& protocol, const SessionRecord& record, int& phase) {
    for (std::size_t i = 0; i < record.trials().size(); ++i) {
        const RecordedTrial& trial = record.trials()[i];
        const TrialType* type = find(protocol.trialTypes, trial.type);
        const int own = indexOf(protocol.phases, trial.phase).value_or(-1);
        if (!type || own < std::exchange(phase, own))
            return false;
        for (const RecordedEvent& event : record.eventsOf(i)) {
            const Stimulus* stimulus = find(protocol.stimuli, event.stimulus);
            const bool inTrial = stimulus && stimulus->kind != StimulusKind::Context &&
                                 !event.background && event.delivered;
            if (!stimulus ||
                (event.background && !record.lead() && stimulus->kind != StimulusKind::Outcome) ||
                (inTrial &&
                 (event.onset >= trial.length ||
                  std::ranges::count(type->events, stimulus->id, &Event::stimulus) == 0)))
                return false;
        }
    }
    return true;
}

} // namespace

std::vector<RecordedStage> stagesOf(const Protocol& protocol, const Group& group,
                                    std::span<const RecordedSubject> subjects) {
    using Key = std::pair<TrialTypeId, bool>;
    std::map<std::pair<int, int>, std::map<Key, std::vector<SessionRecord::Count>>> met;
    for (const RecordedSubject& subject : subjects)
        for (const Session& session : subject.sessions)
            for (const SessionRecord::Count& count : session.record->counts())
                met[{indexOf(protocol.phases, count.phase).value(), session.number}]
                   [{count.type, count.probe}]
                       .push_back(count);
    std::vector<RecordedStage> stages;
    for (auto& [place, types] : met) {
        RecordedStage& stage = stages.emplace_back(RecordedStage{place.first, place.second});
        const auto take = [&stage](std::vector<SessionRecord::Count> counts) {
            std::ranges::sort(counts, {}, &SessionRecord::Count::trials);
            SessionRecord::Count& most = stage.most.emplace_back(counts.back());
            most.longest = std::ranges::max(counts, {}, &SessionRecord::Count::longest).longest;
            stage.usual.push_back({most.type, counts[counts.size() / 2].trials, most.probe});
        };
        // Types keep the order in which the cell lists them.
        for (const Entry& entry : group.cells[stage.phase].entries)
            if (auto node = types.extract({entry.type, entry.probe}))
                take(std::move(node.mapped()));
        for (auto& [key, counts] : types)
            take(std::move(counts));
    }
    return stages;
}

void describeRecordedSessions(Protocol& protocol) {
    std::map<TrialTypeId, TypeSurvey> surveys;
    forEachSession(protocol, [&](const Session& session) {
        const SessionRecord& record = *session.record;
        for (std::size_t i = 0; i < record.trials().size(); ++i)
            surveys[record.trials()[i].type].add(protocol, record.trials()[i], record.eventsOf(i));
    });
    std::set<TrialTypeId> planned;
    for (Group& group : protocol.groups) {
        if (group.isRecorded())
            sumUpCells(protocol, group);
        for (const Cell& cell : group.cells)
            for (const Entry& entry : cell.entries)
                planned.insert(entry.type);
    }
    std::erase_if(protocol.trialTypes, [&](const TrialType& type) {
        return type.recorded && !planned.contains(type.id);
    });
    for (TrialType& type : protocol.trialTypes) {
        type.recorded = type.recorded && surveys.contains(type.id);
        if (type.recorded)
            surveys[type.id].describe(protocol, type);
    }
}

QString recordedSessionsFault(const Protocol& protocol) {
    for (const Group& group : protocol.groups) {
        for (const RecordedSubject& subject : group.recorded) {
            int phase = 0;
            for (const Session& session : subject.sessions)
                if (!isPossible(protocol, *session.record, phase))
                    return fill(Tr::tr("session %1 of %2 does not match the protocol"),
                                session.name, subject.name);
        }
    }
    return {};
}

} // namespace cuebook
