#include "core/protocol/schedule/plan.h"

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

TrialKind makeKind(const Protocol& protocol, const TrialType& type, const Cell& cell, int phase,
                   bool probe) {
    TrialKind kind{phase, &type, probe, type.reportedAs.isEmpty() ? type.name : type.reportedAs,
                   TrialTiming(protocol, type)};
    if (probe && !type.namedByUser && !kind.label.contains(u'?')) {
        if (kind.label.endsWith(u'-'))
            kind.label.chop(1);
        kind.label += u'?';
    }
    if (!kind.timing.firstOf(cell.context))
        kind.context = indexOf(protocol.stimuli, cell.context);
    kind.varies = kind.timing.varies();
    return kind;
}

} // namespace

GroupPlan::GroupPlan(const Protocol& protocol, int group) : protocol(protocol), group(group) {
    const DueTimes dueTimes(protocol);
    std::map<TrialTypeId, const TrialType*> types;
    for (const TrialType& type : protocol.trialTypes)
        types[type.id] = &type;
    for (int phase = 0; phase < std::ssize(protocol.phases); ++phase) {
        const Cell& cell = protocol.groups[group].cells[phase];
        if (cell.entries.empty())
            continue;
        PhasePlan plan{.phase = phase, .cell = &cell, .order = nominalOrder(cell)};
        std::map<std::pair<TrialTypeId, bool>, int> known;
        for (const Entry& entry : cell.entries) {
            const auto [found, added] =
                known.emplace(std::pair(entry.type, entry.probe), static_cast<int>(kinds.size()));
            if (added) {
                TrialKind kind =
                    makeKind(protocol, *types.at(entry.type), cell, phase, entry.probe);
                kind.due = dueTimes.of(*kind.type, kind.timing);
                varies = varies || kind.varies;
                kinds.push_back(std::move(kind));
            }
            kinds[found->second].count += entry.count;
            plan.kindOfEntry.push_back(found->second);
        }
        varies = varies || drawsAtRandom(cell);
        phases.push_back(std::move(plan));
    }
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
    for (const Group& group : protocol.groups) {
        for (const Cell& cell : group.cells) {
            for (const Entry& entry : cell.entries) {
                used.insert(entry.type);
                for (const LoggedOutcome& logged : entry.ownBackground)
                    include(Quantity::fixed(logged.magnitude));
            }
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
