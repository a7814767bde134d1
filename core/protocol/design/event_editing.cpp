#include "core/protocol/design/event_editing.h"

#include "core/protocol/design/editing.h"
#include "core/protocol/trial_timing.h"

namespace cuebook {
namespace {

bool isAmong(const EventIds& events, EventId id) {
    return std::ranges::find(events, id) != events.end();
}

void shiftBy(Quantity& time, Micros shift) {
    time = time.movedTo(time.typical() + static_cast<double>(shift));
}

/// The events with times of their own to change. A context has none.
EventIds timedAmong(const TrialTiming& timing, const EventIds& events) {
    EventIds timed;
    for (const TimedEvent& each : timing.events())
        if (isAmong(events, each.event->id) && each.stimulus->kind != StimulusKind::Context)
            timed.push_back(each.event->id);
    return timed;
}

} // namespace

void moveEvents(Protocol& protocol, TrialTypeId type, const EventIds& events, Micros shift) {
    TrialType& own = *find(protocol.trialTypes, type);
    const TrialTiming timing(protocol, own);
    const EventIds chosen = timedAmong(timing, events);
    EventIds leaders; // The rest come along through their anchors.
    for (const TimedEvent& timed : timing.events()) {
        const auto leads = [&](EventId id) {
            return id != timed.event->id && timing.follows(timed, id);
        };
        const bool led = std::ranges::any_of(chosen, leads);
        if (led || isAmong(chosen, timed.event->id))
            shift = std::max(shift, -std::max<Micros>(timed.onset.least, 0));
        if (!led && isAmong(chosen, timed.event->id))
            leaders.push_back(timed.event->id);
    }
    for (const EventId id : leaders)
        shiftBy(timingToEdit(protocol, *find(own.events, id)).onset, shift);
    growTrialsToFit(protocol);
}

void resizeEvents(Protocol& protocol, TrialTypeId type, const EventIds& events, Edge edge,
                  Micros shift) {
    TrialType& own = *find(protocol.trialTypes, type);
    const TrialTiming timing(protocol, own);
    for (const EventId id : timedAmong(timing, events)) {
        Timing& edited = timingToEdit(protocol, *find(own.events, id));
        const Micros shortest = std::max<Micros>(std::llround(edited.duration.least()), 0);
        if (edge == Edge::Offset) {
            shiftBy(edited.duration, std::max(shift, -shortest));
        } else {
            const Micros possible =
                std::clamp(shift, -std::max<Micros>(timing.find(id)->onset.least, 0), shortest);
            shiftBy(edited.onset, possible);
            shiftBy(edited.duration, -possible);
        }
    }
    growTrialsToFit(protocol);
}

void changeMagnitudes(Protocol& protocol, TrialTypeId type, const EventIds& events, double change) {
    for (Event& event : find(protocol.trialTypes, type)->events) {
        // Rounded, so that three steps of 0.1 from 1 give 1.3 and not 1.3000000000000003.
        const double changed = std::round((event.magnitude.typical() + change) * 1e9) / 1e9;
        if (isAmong(events, event.id) && change != 0)
            event.magnitude = event.magnitude.movedTo(changed);
    }
}

std::vector<Event> copyEvents(const Protocol& protocol, TrialTypeId type, const EventIds& events) {
    const TrialTiming timing(protocol, *find(protocol.trialTypes, type));
    std::vector<Event> copies;
    for (const TimedEvent& timed : timing.events()) {
        if (!isAmong(events, timed.event->id))
            continue;
        Event& copy = copies.emplace_back(*timed.event);
        if (copy.ownTiming && copy.ownTiming->anchor && !isAmong(events, copy.ownTiming->anchor))
            copy.ownTiming =
                Timing{timed.timing->onset.movedTo(static_cast<double>(timed.onset.typical)),
                       timed.timing->duration};
    }
    return copies;
}

EventIds pasteEvents(Protocol& protocol, TrialTypeId type, std::vector<Event> events) {
    std::erase_if(events,
                  [&](const Event& event) { return !find(protocol.stimuli, event.stimulus); });
    TrialType& own = *find(protocol.trialTypes, type);
    // A context is on throughout, so there is no room for it twice.
    std::erase_if(events, [&](const Event& event) {
        return protocol.stimulus(event.stimulus).kind == StimulusKind::Context &&
               std::ranges::count(own.events, event.stimulus, &Event::stimulus) > 0;
    });
    for (Event& event : events)
        if (event.ownTiming && !find(events, event.ownTiming->anchor))
            event.ownTiming->anchor = {};
    TrialType added{.events = withNewIds(protocol, events)};

    const TrialTiming present(protocol, own);
    const TrialTiming coming(protocol, added);
    const Micros gap = std::max(protocol.dt, oneSecond / 2);
    bool clashes = false;
    Micros shift = 0;
    for (const TimedEvent& a : present.events()) {
        for (const TimedEvent& b : coming.events()) {
            if (a.stimulus != b.stimulus)
                continue;
            clashes = clashes || (a.onset.least <= b.offset.most && b.onset.least <= a.offset.most);
            shift = std::max(shift, a.offset.most + gap - b.onset.least);
        }
    }
    EventIds ids;
    for (Event& event : added.events) {
        if (clashes && !protocol.timingOf(event).anchor) {
            event.ownTiming = Timing(protocol.timingOf(event));
            shiftBy(event.ownTiming->onset, shift);
        }
        ids.push_back(own.events.emplace_back(event).id);
    }
    growTrialsToFit(protocol);
    return ids;
}

EventId appendEvent(Protocol& protocol, TrialTypeId type, StimulusId stimulus) {
    const Event event{.stimulus = stimulus,
                      .magnitude = Quantity::fixed(usualSign(protocol, stimulus))};
    const EventIds added = pasteEvents(protocol, type, {event});
    return added.empty() ? EventId() : added[0];
}

} // namespace cuebook
