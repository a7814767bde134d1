#include "core/protocol/design/editing.h"

#include "core/base/error.h"
#include "core/protocol/counterbalancing.h"
#include "core/protocol/trial_timing.h"

#include <map>

namespace cuebook {
namespace {

QString freeSymbol(const Protocol& protocol, StimulusKind kind) {
    const auto taken = [&](const QString& name) { return protocol.stimulusNamed(name) != nullptr; };
    if (kind == StimulusKind::Outcome)
        return freeName(QStringLiteral("US"), taken);
    if (kind == StimulusKind::Stimulation)
        return freeName(Tr::tr("laser"), taken);
    // By convention cues start at A and contexts at X.
    for (int n = kind == StimulusKind::Context ? 23 : 0;; ++n) {
        QString symbol(QChar(u'A' + n % 26));
        if (n >= 26)
            symbol += u'^' + QString::number(n / 26);
        if (!taken(symbol))
            return symbol;
    }
}

Rgb nextColour(const Protocol& protocol, StimulusKind kind) {
    using namespace okabe_ito;
    const auto earlier = std::ranges::count(protocol.stimuli, kind, &Stimulus::kind);
    constexpr std::array cues{blue, green, purple, vermilion, sky};
    switch (kind) {
    case StimulusKind::Cue:
        break;
    case StimulusKind::Outcome:
        return earlier % 2 == 0 ? orange : vermilion;
    case StimulusKind::Context:
        return earlier % 2 == 0 ? grey : sky;
    case StimulusKind::Stimulation:
        return sky;
    }
    return cues.at(earlier % cues.size());
}

void requireFreeName(bool taken, const QString& name) {
    if (taken)
        throw InputError(fill(Tr::tr("The name “%1” is already in use."), name));
}

template <class Entity>
bool hasName(const std::vector<Entity>& entities, const QString& name, int except) {
    for (int i = 0; i < std::ssize(entities); ++i) {
        const QString& given = entities[i].name;
        if (i != except && sameName(given.isEmpty() ? QString::number(i + 1) : given, name))
            return true;
    }
    return false;
}

void forEachCell(Protocol& protocol, const std::function<void(Cell&)>& change) {
    for (Group& group : protocol.groups)
        std::ranges::for_each(group.cells, change);
}

/// What happened to an animal cannot be edited away.
void requireNotRecorded(const Protocol& protocol, const QString& name, const auto& holds) {
    forEachSession(protocol, [&](const Session& session) {
        if (holds(*session.record))
            throw InputError(
                fill(Tr::tr("%1 is in recorded sessions, which stay as they happened."), name));
    });
}

void requireNoRecordedTrials(const Protocol& protocol, int phase) {
    requireNotRecorded(protocol, protocol.phaseTitle(phase), [&](const SessionRecord& record) {
        return std::ranges::count(record.counts(), protocol.phases[phase].id,
                                  &SessionRecord::Count::phase) > 0;
    });
}

void dropFromCells(Protocol& protocol, StimulusId id) {
    requireNotRecorded(protocol, protocol.stimulus(id).symbol, [id](const SessionRecord& record) {
        return std::ranges::count(record.events(), id, &RecordedEvent::stimulus) > 0;
    });
    stopCounterbalancing(protocol, id);
    for (Group& group : protocol.groups)
        for (RecordedSubject& subject : group.recorded)
            std::erase_if(subject.exchanges, [id](const Exchange& each) {
                return each.first == id || each.second == id;
            });
    forEachCell(protocol, [id](Cell& cell) {
        if (cell.context == id)
            cell.context = {};
        if (cell.background.outcome == id)
            cell.background.outcome = {};
    });
}

void releaseFollowers(Protocol& protocol, TrialType& type, EventId id) {
    for (const Event& event : type.events)
        if (event.ownTiming && event.ownTiming->anchor == id)
            setAnchor(protocol, type, event.id, {}, Edge::Onset);
}

} // namespace

Stimulus& addStimulus(Protocol& protocol, StimulusKind kind, const QString& symbol) {
    Stimulus stimulus{.id = protocol.ids.next<Stimulus>(),
                      .symbol = symbol.isEmpty() ? freeSymbol(protocol, kind) : symbol,
                      .colour = nextColour(protocol, kind),
                      .kind = kind};
    const bool lasting = kind == StimulusKind::Cue || kind == StimulusKind::Context;
    const Stimulus* like = protocol.firstOfKind(kind);
    stimulus.usual = like ? like->usual
                          : Timing{Quantity::fixed((lasting ? 1.0 : 3.0) * oneSecond),
                                   Quantity::fixed((lasting ? 2.0 : 0.0) * oneSecond)};
    return protocol.stimuli.emplace_back(stimulus);
}

TrialType& addTrialType(Protocol& protocol) {
    return protocol.trialTypes.emplace_back(
        TrialType{.id = protocol.ids.next<TrialType>(),
                  .name = freeTrialTypeName(protocol, QStringLiteral("-"))});
}

TrialType& duplicateTrialType(Protocol& protocol, TrialTypeId id) {
    TrialType copy = *find(protocol.trialTypes, id);
    copy.id = protocol.ids.next<TrialType>();
    copy.name = freeTrialTypeName(protocol, copy.name);
    copy.recorded = false;
    copy.events = withNewIds(protocol, copy.events);
    return protocol.trialTypes.emplace_back(copy);
}

Phase& addPhase(Protocol& protocol) {
    for (Group& group : protocol.groups)
        group.cells.emplace_back();
    return protocol.phases.emplace_back(Phase{protocol.ids.next<Phase>()});
}

Group& addGroup(Protocol& protocol) {
    return protocol.groups.emplace_back(Group{.id = protocol.ids.next<Group>(),
                                              .cells = std::vector<Cell>(protocol.phases.size())});
}

Group& duplicateGroup(Protocol& protocol, int index) {
    Group copy = protocol.groups[index];
    copy.id = protocol.ids.next<Group>();
    if (copy.isRecorded())
        throw InputError(Tr::tr("Recorded subjects cannot be duplicated."));
    if (!copy.name.isEmpty())
        copy.name = freeName(
            copy.name, [&](const QString& name) { return hasName(protocol.groups, name, -1); });
    return protocol.groups.emplace_back(copy);
}

Event& addEvent(Protocol& protocol, TrialType& type, StimulusId stimulus, const Timing& timing) {
    Timing& usual = find(protocol.stimuli, stimulus)->usual;
    if (typesWith(protocol, stimulus, true).empty())
        usual = timing;
    const Event event{protocol.ids.next<Event>(), stimulus,
                      timing == usual ? std::nullopt : std::optional(timing),
                      Quantity::fixed(usualSign(protocol, stimulus))};
    return type.events.emplace_back(event);
}

std::vector<Event> withNewIds(Protocol& protocol, std::vector<Event> events) {
    std::map<EventId, EventId> renamed;
    for (Event& event : events)
        event.id = renamed[event.id] = protocol.ids.next<Event>();
    for (Event& event : events)
        if (event.ownTiming && event.ownTiming->anchor && renamed.contains(event.ownTiming->anchor))
            event.ownTiming->anchor = renamed[event.ownTiming->anchor];
    return events;
}

void removeEvent(Protocol& protocol, TrialType& type, EventId id) {
    releaseFollowers(protocol, type, id);
    removeById(type.events, id);
}

void removeStimulus(Protocol& protocol, StimulusId id) {
    for (TrialType& type : protocol.trialTypes)
        for (const Event& event : std::vector(type.events))
            if (event.stimulus == id)
                removeEvent(protocol, type, event.id);
    dropFromCells(protocol, id);
    removeById(protocol.stimuli, id);
}

void removeTrialType(Protocol& protocol, TrialTypeId id) {
    requireNotRecorded(
        protocol, find(protocol.trialTypes, id)->name, [id](const SessionRecord& record) {
            return std::ranges::count(record.counts(), id, &SessionRecord::Count::type) > 0;
        });
    forEachCell(protocol, [id](Cell& cell) {
        std::erase_if(cell.entries, [id](const Entry& entry) { return entry.type == id; });
    });
    removeById(protocol.trialTypes, id);
}

void removePhase(Protocol& protocol, int index) {
    requireNoRecordedTrials(protocol, index);
    protocol.phases.erase(protocol.phases.begin() + index);
    for (Group& group : protocol.groups)
        group.cells.erase(group.cells.begin() + index);
}

void movePhase(Protocol& protocol, int from, int to) {
    if (from != to)
        requireNoRecordedTrials(protocol, from);
    moveItem(protocol.phases, from, to);
    for (Group& group : protocol.groups)
        moveItem(group.cells, from, to);
}

void setKind(Protocol& protocol, StimulusId id, StimulusKind kind) {
    if (protocol.stimulus(id).kind == kind)
        return;
    dropFromCells(protocol, id);
    if (kind == StimulusKind::Context) // A context has no edges to follow.
        for (TrialType& type : protocol.trialTypes)
            for (const Event& event : type.events)
                if (event.stimulus == id)
                    releaseFollowers(protocol, type, event.id);
    find(protocol.stimuli, id)->kind = kind;
}

Timing& timingToEdit(Protocol& protocol, Event& event) {
    return event.ownTiming ? *event.ownTiming : find(protocol.stimuli, event.stimulus)->usual;
}

Micros& lengthToEdit(Protocol& protocol, TrialType& type) {
    return type.ownLength ? *type.ownLength : protocol.usualLength;
}

void setAnchor(Protocol& protocol, TrialType& type, EventId id, EventId anchor, Edge edge) {
    const TrialTiming timing(protocol, type);
    const TimedEvent& timed = *timing.find(id);
    const TimedEvent* leader = timing.find(anchor);
    if (leader && timing.follows(*leader, id))
        throw InputError(Tr::tr("That event already follows this one."));
    const Micros onset = timed.onset.typical - (leader ? leader->at(edge).typical : 0);
    const Timing own{timed.timing->onset.movedTo(static_cast<double>(onset)),
                     timed.timing->duration, anchor, edge};
    find(type.events, id)->ownTiming = own;
}

void growTrialsToFit(Protocol& protocol) {
    for (TrialType& type : protocol.trialTypes) {
        if (type.recorded)
            continue;
        Micros& length = lengthToEdit(protocol, type);
        const TrialTiming timing(protocol, type);
        for (const TimedEvent& timed : timing.events()) {
            const Micros end = std::max(timed.offset.most, timed.onset.most + protocol.dt);
            if (timed.stimulus->kind != StimulusKind::Context && end > length)
                length = (end / oneSecond + 1) * oneSecond;
        }
    }
}

std::optional<Micros> sharedCueDuration(const Protocol& protocol) {
    std::set<Micros> durations;
    for (const Stimulus& stimulus : protocol.stimuli)
        if (stimulus.kind == StimulusKind::Cue)
            durations.insert(std::llround(stimulus.usual.duration.typical()));
    return durations.size() == 1 ? std::optional(*durations.begin()) : std::nullopt;
}

void setCueDurations(Protocol& protocol, Micros duration) {
    const auto wanted = static_cast<double>(duration);
    double end = 0;    // Of the cues, before
    double newEnd = 0; // and after.
    for (const Stimulus& stimulus : protocol.stimuli) {
        if (stimulus.kind == StimulusKind::Cue) {
            end = std::max(end, stimulus.usual.onset.typical() + stimulus.usual.duration.typical());
            newEnd = std::max(newEnd, stimulus.usual.onset.typical() + wanted);
        }
    }
    const auto retime = [&](Timing& timing, StimulusKind kind) {
        if (kind == StimulusKind::Cue)
            timing.duration = timing.duration.movedTo(wanted);
        else if (!timing.anchor && timing.onset.typical() + timing.duration.typical() >= end)
            timing.onset =
                timing.onset.movedTo(std::max(0.0, timing.onset.typical() + newEnd - end));
    };
    for (Stimulus& stimulus : protocol.stimuli)
        retime(stimulus.usual, stimulus.kind);
    const auto moved = [&](Micros length) {
        return std::max<Micros>(length + std::llround(newEnd - end), protocol.dt);
    };
    protocol.usualLength = moved(protocol.usualLength);
    for (TrialType& type : protocol.trialTypes) {
        if (type.ownLength)
            type.ownLength = moved(*type.ownLength);
        for (Event& event : type.events)
            if (event.ownTiming)
                retime(*event.ownTiming, protocol.stimulus(event.stimulus).kind);
    }
    growTrialsToFit(protocol);
}

void renameStimulus(Protocol& protocol, StimulusId id, const QString& symbol) {
    if (symbol.isEmpty())
        throw InputError(Tr::tr("A stimulus needs a symbol."));
    const Stimulus* other = protocol.stimulusNamed(symbol);
    requireFreeName(other && other->id != id, symbol);
    find(protocol.stimuli, id)->symbol = symbol;
}

void renameTrialType(Protocol& protocol, TrialTypeId id, const QString& name) {
    const TrialType* other = protocol.trialTypeNamed(name);
    requireFreeName(other && other->id != id, name);
    TrialType& type = *find(protocol.trialTypes, id);
    if (type.name == name)
        return;
    type.name = name;
    type.namedByUser = !name.isEmpty();
}

void renameGroup(Protocol& protocol, int index, const QString& name) {
    requireFreeName(hasName(protocol.groups, name, index), name);
    protocol.groups[index].name = name;
}

void renamePhase(Protocol& protocol, int index, const QString& name) {
    requireFreeName(hasName(protocol.phases, name, index), name);
    protocol.phases[index].name = name;
}

QString freeTrialTypeName(const Protocol& protocol, const QString& wanted) {
    return freeName(wanted,
                    [&](const QString& name) { return protocol.trialTypeNamed(name) != nullptr; });
}

double usualSign(const Protocol& protocol, StimulusId id) {
    double sign = 1;
    for (const TrialType& type : protocol.trialTypes) {
        for (const Event& event : type.events) {
            if (event.stimulus == id && event.magnitude.most() > 0)
                return 1;
            if (event.stimulus == id && event.magnitude.least() < 0)
                sign = -1;
        }
    }
    return sign;
}

std::vector<const TrialType*> typesWith(const Protocol& protocol, StimulusId id, bool sharingOnly) {
    std::vector<const TrialType*> types;
    for (const TrialType& type : protocol.trialTypes)
        if (std::ranges::any_of(type.events, [&](const Event& event) {
                return event.stimulus == id && !(sharingOnly && event.ownTiming);
            }))
            types.push_back(&type);
    return types;
}

int cellsUsing(const Protocol& protocol, TrialTypeId id) {
    int count = 0;
    for (const Group& group : protocol.groups)
        for (const Cell& cell : group.cells)
            count += std::ranges::count(cell.entries, id, &Entry::type) > 0 ? 1 : 0;
    return count;
}

} // namespace cuebook
