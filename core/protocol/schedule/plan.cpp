#include "core/protocol/schedule/plan.h"

#include "core/protocol/schedule/recorded.h"
#include "core/protocol/schedule/sessions.h"
#include "core/protocol/schedule/trial_order.h"

#include <map>
#include <set>

namespace cuebook {
namespace {

std::vector<Window> outcomeWindows(const Protocol& protocol, const TrialTiming& timing) {
    std::vector<Window> windows;
    for (const TimedEvent& timed : timing.events())
        if (timed.stimulus->kind == StimulusKind::Outcome)
            windows.push_back({timed.onset.typical, timed.offset.typical - timed.onset.typical,
                               static_cast<int>(timed.stimulus - protocol.stimuli.data())});
    return windows;
}

/// Finds when an outcome should have come, so that an omission is read at that moment.
class DueTimes {
public:
    explicit DueTimes(const Protocol& protocol) : m_protocol(protocol) {
        for (const TrialType& type : protocol.trialTypes)
            if (auto windows = outcomeWindows(protocol, TrialTiming(protocol, type));
                !windows.empty())
                m_byCues.emplace(cuesOf(protocol, type), std::move(windows));
    }

    std::vector<Window> of(const TrialType& type, const TrialTiming& timing) const {
        if (!outcomeWindows(m_protocol, timing).empty())
            return {};
        if (const auto found = m_byCues.find(cuesOf(m_protocol, type)); found != m_byCues.end())
            return found->second;
        if (const Stimulus* outcome = m_protocol.firstOfKind(StimulusKind::Outcome))
            return {{std::llround(outcome->usual.onset.typical()),
                     std::llround(outcome->usual.duration.typical()),
                     indexOf(m_protocol.stimuli, outcome->id).value()}};
        std::vector<Window> lastCueEnd;
        for (const TimedEvent& timed : timing.events()) {
            const Micros end = std::max(timed.offset.typical, timed.onset.typical + m_protocol.dt);
            if (timed.stimulus->kind == StimulusKind::Cue &&
                (lastCueEnd.empty() || end > lastCueEnd[0].onset))
                lastCueEnd = {{end, 0}};
        }
        return lastCueEnd;
    }

private:
    const Protocol& m_protocol;
    std::map<std::vector<int>, std::vector<Window>> m_byCues;
};

class Planner {
public:
    explicit Planner(GroupPlan& plan)
        : m_plan(plan), m_protocol(plan.protocol), m_group(m_protocol.groups[plan.group]),
          m_dueTimes(m_protocol) {
        for (const TrialType& type : m_protocol.trialTypes)
            m_types[type.id] = &type;
    }

    void addPlanned() {
        const std::vector<PhaseSessions> sessions = sessionsOfPhases(m_group);
        for (int phase = 0; phase < std::ssize(m_protocol.phases); ++phase) {
            const Cell& cell = m_group.cells[phase];
            const PhaseSessions& own = sessions[phase];
            for (int i = 0; !cell.entries.empty() && i < cell.repeats(); ++i) {
                Stage& stage = addStage(phase, own.first + i, cell);
                if (own.opens)
                    stage.rest = i == 0 ? own.rest : cell.restBetween;
            }
            m_plan.varies = m_plan.varies || drawsAtRandom(cell);
        }
    }

    void addRecorded(std::span<const RecordedSubject> subjects) {
        m_plan.varies = subjects.size() > 1;
        for (const RecordedStage& met : stagesOf(m_protocol, m_group, subjects)) {
            const Stage& stage = addStage(met.phase, met.session, {.entries = met.usual});
            for (std::size_t i = 0; i < met.usual.size(); ++i) {
                TrialKind& kind = m_plan.kinds[stage.kindOfEntry[i]];
                kind.varies = true;
                if (kind.due.empty()) // Some of its trials may list no outcome.
                    kind.due = outcomeWindows(m_protocol, kind.timing);
                kind.count = met.most[i].trials;
                kind.longest = met.most[i].longest;
                m_plan.recordedKinds[{met.session, met.most[i].phase, kind.type->id, kind.probe}] =
                    stage.kindOfEntry[i];
            }
        }
    }

private:
    Stage& addStage(int phase, int session, const Cell& cell) {
        Stage stage{.phase = phase,
                    .session = session,
                    .cell = &m_group.cells[phase],
                    .order = nominalOrder(cell)};
        std::map<std::pair<TrialTypeId, bool>, int> known;
        for (const Entry& entry : cell.entries) {
            const auto [found, added] = known.emplace(std::pair(entry.type, entry.probe),
                                                      static_cast<int>(m_plan.kinds.size()));
            if (added)
                m_plan.kinds.push_back(kindOf(entry, cell, phase));
            TrialKind& kind = m_plan.kinds[found->second];
            kind.usualCount = kind.count += entry.count;
            m_plan.varies = m_plan.varies || (kind.varies && !m_group.isRecorded());
            stage.kindOfEntry.push_back(found->second);
        }
        return m_plan.stages.emplace_back(std::move(stage));
    }

    TrialKind kindOf(const Entry& entry, const Cell& cell, int phase) const {
        const TrialType& type = *m_types.at(entry.type);
        TrialKind kind{phase, &type, entry.probe, labelOf(type, entry.probe),
                       TrialTiming(m_protocol, type)};
        if (!kind.timing.firstOf(cell.context))
            kind.context = indexOf(m_protocol.stimuli, cell.context);
        kind.varies = kind.timing.varies();
        kind.due = m_dueTimes.of(type, kind.timing);
        kind.stage = static_cast<int>(m_plan.stages.size());
        kind.longest = kind.timing.length();
        return kind;
    }

    GroupPlan& m_plan;
    const Protocol& m_protocol;
    const Group& m_group;
    DueTimes m_dueTimes;
    std::map<TrialTypeId, const TrialType*> m_types;
};

} // namespace

GroupPlan::GroupPlan(const Protocol& protocol, int group, int subject)
    : protocol(protocol), group(group) {
    const std::span<const RecordedSubject> all = protocol.groups[group].recorded;
    if (all.empty())
        Planner(*this).addPlanned();
    else if (subject <= std::ssize(all))
        Planner(*this).addRecorded(subject > 0 ? all.subspan(subject - 1, 1) : all);
}

QString labelOf(const TrialType& type, bool probe) {
    if (!probe || type.namedByUser || type.name.contains(u'?'))
        return type.name;
    return (type.name.endsWith(u'-') ? type.name.chopped(1) : type.name) + u'?';
}

bool drawsAtRandom(const Cell& cell) {
    return !cell.entries.empty() && (cell.interval.varies() || cell.background.outcome ||
                                     (cell.shuffled() && cell.entries.size() > 1));
}

OutcomeRange outcomeRange(const Protocol& protocol) {
    if (protocol.largestOutcome)
        return {std::abs(*protocol.largestOutcome), *protocol.largestOutcome < 0};
    double least = 0;
    double most = 0;
    const auto include = [&](const Quantity& magnitude) {
        least = std::min(least, magnitude.least());
        most = std::max(most, magnitude.most());
    };
    std::set<TrialTypeId> used;
    forEachSession(protocol, [&](const Session& session) {
        for (const SessionRecord::Use& use : session.record->uses())
            if (protocol.stimulus(use.stimulus).kind == StimulusKind::Outcome)
                include(Quantity::fixed(use.magnitude));
    });
    for (const Group& group : protocol.groups) {
        for (const Cell& cell : group.isRecorded() ? std::span<const Cell>() : group.cells) {
            for (const Entry& entry : cell.entries)
                used.insert(entry.type);
            if (cell.background.outcome && !cell.entries.empty())
                include(Quantity::fixed(cell.background.magnitude));
        }
    }
    for (const TrialType& type : protocol.trialTypes)
        for (const Event& event : type.events)
            if (used.contains(type.id) &&
                protocol.stimulus(event.stimulus).kind == StimulusKind::Outcome)
                include(event.magnitude);
    return {std::max(-least, most), least < 0 && most <= 0};
}

std::vector<int> cuesOf(const Protocol& protocol, const TrialType& type) {
    std::set<int> cues;
    for (const Event& event : type.events) {
        const int index = indexOf(protocol.stimuli, event.stimulus).value();
        if (protocol.stimuli[index].kind == StimulusKind::Cue)
            cues.insert(index);
    }
    return {cues.begin(), cues.end()};
}

} // namespace cuebook
