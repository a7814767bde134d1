#pragma once

#include "core/project/field_list.h"
#include "core/protocol/protocol.h"

namespace cuebook {

inline Tags<Quantity::Shape> tagsOf(Quantity::Shape) {
    return {{Quantity::Shape::Fixed, "fixed"},
            {Quantity::Shape::Uniform, "uniform"},
            {Quantity::Shape::Normal, "normal"},
            {Quantity::Shape::Exponential, "exponential"},
            {Quantity::Shape::List, "list"}};
}

inline Tags<StimulusKind> tagsOf(StimulusKind) {
    return {{StimulusKind::Cue, "cue"},
            {StimulusKind::Outcome, "outcome"},
            {StimulusKind::Context, "context"},
            {StimulusKind::Stimulation, "stimulation"}};
}

inline Tags<Edge> tagsOf(Edge) {
    return {{Edge::Onset, "onset"}, {Edge::Offset, "offset"}};
}

inline Tags<Order> tagsOf(Order) {
    return {{Order::Interleaved, "interleaved"},
            {Order::AsListed, "listed"},
            {Order::Shuffled, "shuffled"},
            {Order::ShuffledInBlocks, "blocks"}};
}

void listFields(auto& io, Is<Quantity::Choice> auto& choice) {
    io("value", choice.value);
    io("weight", choice.weight);
}

void listFields(auto& io, Is<Quantity> auto& quantity) {
    io("shape", quantity.shape);
    io("value", quantity.value);
    if (quantity.shape == Quantity::Shape::Fixed)
        return;
    io("spread", quantity.spread);
    io("low", quantity.low);
    io("high", quantity.high);
    io("choices", quantity.choices);
}

void listFields(auto& io, Is<Timing> auto& timing) {
    io("onset", timing.onset);
    io("duration", timing.duration);
    io("anchor", timing.anchor);
    io("anchor_edge", timing.anchorEdge);
}

void listFields(auto& io, Is<Stimulus> auto& stimulus) {
    io.identity(stimulus.id);
    io("symbol", stimulus.symbol);
    io("description", stimulus.description);
    io("colour", stimulus.colour);
    io("kind", stimulus.kind);
    io("usual_timing", stimulus.usual);
    io("replaces_error", stimulus.replacesError);
}

void listFields(auto& io, Is<Event> auto& event) {
    io.identity(event.id);
    io("stimulus", event.stimulus);
    io("own_timing", event.ownTiming);
    io("magnitude", event.magnitude);
    io("probability", event.probability);
}

void listFields(auto& io, Is<TrialType> auto& type) {
    io.identity(type.id);
    io("name", type.name);
    io("named_by_user", type.namedByUser);
    io.retired(type);
    io.since(2, "recorded", type.recorded, false);
    io("own_length", type.ownLength);
    io("events", type.events);
}

void listFields(auto& io, Is<Entry> auto& entry) {
    io("trial_type", entry.type);
    io("trials", entry.count);
    io("probe", entry.probe);
    io.retired(entry);
}

void listFields(auto& io, Is<Background> auto& background) {
    io("outcome", background.outcome);
    io("per_second", background.perSecond);
    io("magnitude", background.magnitude);
    io("during_trials", background.duringTrials);
}

void listFields(auto& io, Is<Cell> auto& cell) {
    io("entries", cell.entries);
    io("order", cell.order);
    io("block_size", cell.blockSize);
    io("longest_run", cell.longestRun);
    io("interval", cell.interval);
    io("context", cell.context);
    io("background", cell.background);
    io.since(2, "sessions", cell.sessions, 0);
    io.since(2, "rest_between", cell.restBetween, oneDay);
    io.since(2, "rest_before", cell.restBefore, std::optional<Micros>());
    io.since(2, "session_length", cell.sessionLength, std::optional<Micros>());
}

void listFields(auto& io, Is<Phase> auto& phase) {
    io.identity(phase.id);
    io("name", phase.name);
}

/// Its numbers are stored as arrays, under its digest.
void listFields(auto& io, Is<SharedRecord> auto& record) {
    io("digest", record.digest);
    io("lead", record.lead);
}

void listFields(auto& io, Is<Session> auto& session) {
    io.identity(session.id);
    io("name", session.name);
    io("number", session.number);
    io("date", session.date);
    io("rest", session.rest);
    io("record", session.record);
}

void listFields(auto& io, Is<Exchange> auto& exchange) {
    io("first", exchange.first);
    io("second", exchange.second);
}

void listFields(auto& io, Is<RecordedSubject> auto& subject) {
    io("name", subject.name);
    io("sessions", subject.sessions);
    io("exchanges", subject.exchanges);
    io("logged_name", subject.loggedName);
    io("logged_group", subject.loggedGroup);
}

void listFields(auto& io, Is<Counterbalancing> auto& set) {
    io("roles", set.roles);
    io("stimuli", set.stimuli);
    io("every_order", set.everyOrder);
}

void listFields(auto& io, Is<Group> auto& group) {
    io.identity(group.id);
    io("name", group.name);
    io("cells", group.cells);
    io.since(2, "recorded", group.recorded, std::vector<RecordedSubject>());
    io.since(2, "subject_names", group.subjectNames, QStringList());
}

void listFields(auto& io, Is<Protocol> auto& protocol) {
    io("last_id", protocol.ids.last);
    io("time_step", protocol.dt);
    io("subjects", protocol.subjects);
    io("seed", protocol.seed);
    io("largest_outcome", protocol.largestOutcome);
    io("usual_length", protocol.usualLength);
    io("stimuli", protocol.stimuli);
    io("trial_types", protocol.trialTypes);
    io("phases", protocol.phases);
    io("groups", protocol.groups);
    io.since(2, "counterbalancing", protocol.counterbalancing, std::vector<Counterbalancing>());
}

} // namespace cuebook
