#include "core/import/logs/trial_cutting.h"

#include "core/protocol/design/editing.h"
#include "core/protocol/schedule/plan.h"

#include <set>

namespace cuebook {

namespace {

bool isOutcome(const Protocol& protocol, const RecordedEvent& event) {
    return protocol.stimulus(event.stimulus).kind == StimulusKind::Outcome;
}

/// The log's own end, or else as long after the last cut as most cuts are apart.
Micros endOf(const ClockSession& session, Micros lead, Micros window) {
    const Micros last = session.cuts.back().time;
    Micros end = last + window;
    for (const RecordedEvent& event : session.events)
        end = std::max(end, event.onset + std::max(event.duration, referenceStep));
    if (session.end >= end)
        return *session.end;
    std::vector<Micros> gaps;
    for (std::size_t i = 1; i < session.cuts.size(); ++i)
        gaps.push_back(session.cuts[i].time - session.cuts[i - 1].time);
    std::ranges::sort(gaps);
    return gaps.empty() ? end : std::max(end, last - lead + gaps[gaps.size() / 2]);
}

} // namespace

ClockSession uncut(const SessionRecord& record) {
    ClockSession session{.end = record.end()};
    for (std::size_t i = 0; i < record.trials().size(); ++i) {
        const RecordedTrial& trial = record.trials()[i];
        session.cuts.push_back({trial.start + record.lead().value_or(0), trial.phase});
        for (const RecordedEvent& event : record.eventsOf(i))
            if (event.delivered)
                session.events.push_back(
                    {event.stimulus, trial.start + event.onset, event.duration, event.magnitude});
    }
    std::ranges::stable_sort(session.events, {}, &RecordedEvent::onset);
    return session;
}

void forEachCut(const Protocol& protocol, const ClockSession& session,
                const std::function<void(std::size_t, std::span<const RecordedEvent>)>& visit) {
    std::vector<std::vector<RecordedEvent>> events(session.cuts.size());
    for (const RecordedEvent& event : session.events) {
        const Micros time = event.onset + (isOutcome(protocol, event) ? 0 : simultaneous);
        const auto after =
            std::ranges::upper_bound(session.cuts, time, {}, &ClockSession::Cut::time);
        RecordedEvent& own =
            events[std::max<std::ptrdiff_t>(after - session.cuts.begin() - 1, 0)].emplace_back(
                event);
        own.background = after == session.cuts.begin(); // It comes before the first cut.
    }
    for (std::size_t i = 0; i < events.size(); ++i)
        visit(i, events[i]);
}

TrialCutter::TrialCutter(Protocol& protocol, Micros lead, Micros window)
    : m_protocol(protocol), m_lead(lead), m_window(window) {
    for (const TrialType& type : protocol.trialTypes)
        if (type.recorded)
            m_types.try_emplace(
                {cuesOf(protocol, type),
                 std::ranges::any_of(type.events,
                                     [&](const Event& event) {
                                         return protocol.stimulus(event.stimulus).kind ==
                                                    StimulusKind::Outcome &&
                                                event.probability > 0;
                                     })},
                type.id);
}

SharedRecord TrialCutter::cut(const ClockSession& session) {
    const Micros length = m_lead + m_window;
    std::vector<RecordedTrial> trials;
    std::vector<RecordedEvent> all;
    forEachCut(m_protocol, session, [&](std::size_t index, std::span<const RecordedEvent> events) {
        const Micros start = session.cuts[index].time - m_lead;
        const std::size_t first = all.size();
        std::vector<RecordedEvent> cues;
        std::optional<RecordedEvent> outcome; // The first after a cue, or else the first.
        for (RecordedEvent event : events) {
            event.onset -= start;
            event.background = event.background || event.onset >= length;
            all.push_back(event);
            if (!event.background && !isOutcome(m_protocol, event))
                cues.push_back(event);
            else if (!event.background &&
                     (!outcome || (!cues.empty() && outcome->onset < cues[0].onset)))
                outcome = event;
        }
        const TrialTypeId type = typeOf(cues, outcome.has_value());
        if (cues.empty())
            cues.push_back({{}, m_lead});
        if (const auto due = outcome ? std::nullopt : omission(cues); due && due->onset < length)
            all.push_back(*due);
        remember(cues, outcome ? &*outcome : nullptr);
        const Micros next = index + 1 < session.cuts.size() ? session.cuts[index + 1].time - m_lead
                                                            : endOf(session, m_lead, m_window);
        trials.push_back({type, session.cuts[index].phase, false, start, length,
                          next - start - length, static_cast<std::uint32_t>(all.size() - first)});
    });
    return {std::move(trials), std::move(all), m_lead};
}

void TrialCutter::remember(std::span<const RecordedEvent> cues, const RecordedEvent* outcome) {
    constexpr std::size_t remembered = 15;
    std::set<StimulusId> seen;
    for (const RecordedEvent& cue : cues) {
        if (!seen.insert(cue.stimulus).second)
            continue;
        History& history = m_histories[cue.stimulus];
        ++history.presentations;
        if (!outcome || outcome->onset < cue.onset)
            continue;
        ++history.reinforced;
        history.latest.emplace_back(*outcome).onset -= cue.onset;
        if (history.latest.size() > remembered)
            history.latest.pop_front();
    }
}

std::optional<RecordedEvent> TrialCutter::omission(std::span<const RecordedEvent> cues) const {
    const auto dueAfter = [](const RecordedEvent& cue, const History& history) {
        std::vector<RecordedEvent> sorted(history.latest.begin(), history.latest.end());
        std::ranges::sort(sorted, {}, &RecordedEvent::onset);
        const RecordedEvent& median = sorted[(sorted.size() - 1) / 2];
        return RecordedEvent{median.stimulus, cue.onset + median.onset, median.duration, 0, false};
    };
    // The latest cue that has a usual delay. A free reward that once fell after it makes none.
    for (std::size_t i = cues.size(); i-- > 0;) {
        const RecordedEvent& cue =
            *std::ranges::find(cues, cues[i].stimulus, &RecordedEvent::stimulus);
        if (const auto own = m_histories.find(cue.stimulus);
            own != m_histories.end() && (own->second.reinforced >= 8 ||
                                         8 * own->second.reinforced >= own->second.presentations))
            return dueAfter(cue, own->second);
    }
    const auto commonest = std::ranges::max_element(
        m_histories, {}, [](const auto& each) { return each.second.reinforced; });
    if (commonest != m_histories.end() && commonest->second.reinforced > 0)
        return dueAfter(cues[0], commonest->second);
    const Stimulus* outcome = m_protocol.firstOfKind(StimulusKind::Outcome);
    const Micros end = cues.back().onset + std::max(cues.back().duration, referenceStep);
    return outcome
               ? std::optional(RecordedEvent{
                     outcome->id, std::min(end, m_lead + m_window - referenceStep), 0, 0, false})
               : std::nullopt;
}

TrialTypeId TrialCutter::typeOf(std::span<const RecordedEvent> cues, bool reinforced) {
    std::set<int> positions;
    for (const RecordedEvent& cue : cues)
        positions.insert(indexOf(m_protocol.stimuli, cue.stimulus).value());
    TrialTypeId& id = m_types[{{positions.begin(), positions.end()}, reinforced}];
    if (id)
        return id;
    QStringList symbols;
    for (const int position : positions)
        symbols << m_protocol.stimuli[position].symbol;
    TrialType type{
        .id = m_protocol.ids.next<TrialType>(),
        .name = freeTrialTypeName(m_protocol, symbols.join(u' ') + (reinforced ? u'+' : u'-')),
        .namedByUser = true,
        .recorded = true};
    // Until the sessions are described, these tell another subject's cutter what it holds.
    for (const int position : positions)
        type.events.push_back({m_protocol.ids.next<Event>(), m_protocol.stimuli[position].id});
    if (reinforced)
        type.events.push_back(
            {m_protocol.ids.next<Event>(), m_protocol.firstOfKind(StimulusKind::Outcome)->id});
    return id = m_protocol.trialTypes.emplace_back(std::move(type)).id;
}

} // namespace cuebook
