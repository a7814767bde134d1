#include "core/protocol/design/design.h"

#include "core/base/limits.h"
#include "core/protocol/counterbalancing.h"
#include "core/protocol/design/editing.h"
#include "core/protocol/trial_timing.h"

#include <QRegularExpression>

#include <set>

namespace cuebook {
namespace {

using Spelled = TrialSpelling::Ending;

StimulusId stimulusFor(Protocol& protocol, const QString& symbol, const QStringList& partners) {
    if (const Stimulus* known = protocol.stimulusNamed(symbol))
        return known->id;
    if (sameName(symbol, u"US"))
        return addStimulus(protocol, StimulusKind::Outcome, symbol).id;
    Stimulus& added = addStimulus(protocol, StimulusKind::Cue, symbol);
    // A compound is simultaneous, also after its other cues were retimed.
    for (const QString& name : partners) {
        const Stimulus* partner = protocol.stimulusNamed(name);
        if (partner && partner != &added && partner->kind == StimulusKind::Cue)
            added.usual = partner->usual;
    }
    return added.id;
}

TrialTypeId makeTrialType(Protocol& protocol, TrialSpelling spelling) {
    for (QStringList& period : spelling.periods)
        for (QString& symbol : period)
            if (const Stimulus* known = protocol.stimulusNamed(symbol); known && symbol.size() > 1)
                symbol = known->symbol; // In the letter case that it was first given.
    TrialType type{.id = protocol.ids.next<TrialType>(), .name = spelling.text()};
    EventId previous; // The longest event of the period before.
    const auto add = [&](StimulusId stimulus) -> Event& {
        Event& event = type.events.emplace_back(Event{protocol.ids.next<Event>(), stimulus});
        if (previous)
            event.ownTiming =
                Timing{{}, protocol.stimulus(stimulus).usual.duration, previous, Edge::Offset};
        return event;
    };
    for (const QStringList& period : spelling.periods) {
        EventId last;
        double longest = -1;
        for (const QString& symbol : period) {
            const Event& event = add(stimulusFor(protocol, symbol, period));
            const double duration = protocol.timingOf(event).duration.most();
            if (duration > longest &&
                protocol.stimulus(event.stimulus).kind != StimulusKind::Context) {
                longest = duration;
                last = event.id;
            }
        }
        if (previous && last)
            type.ownLength = protocol.lengthOf(type) + std::llround(longest);
        if ((spelling.periods.size() > 1 || spelling.gap) && last)
            previous = last;
    }
    if (spelling.reinforced()) {
        const Stimulus* outcome = protocol.firstOfKind(StimulusKind::Outcome);
        Event& event = add(outcome ? outcome->id : addStimulus(protocol, StimulusKind::Outcome).id);
        const double size = spelling.ending == Spelled::DoublePlus ? 2 : 1;
        event.magnitude = Quantity::fixed(size * usualSign(protocol, event.stimulus));
        event.probability = spelling.percent / 100;
        if (spelling.gap && event.ownTiming)
            event.ownTiming->onset = Quantity::fixed(static_cast<double>(*spelling.gap));
    }
    if (spelling.gap) {
        // The usual length grows, or the other trials' earlier end would tell them apart.
        const TrialTiming timing(protocol, type);
        Micros& length = lengthToEdit(protocol, type);
        length = std::max(length, timing.find(type.events.back().id)->offset.most + 2 * oneSecond);
    }
    protocol.trialTypes.push_back(type);
    return type.id;
}

StimulusId contextFor(Protocol& protocol, const CellNotation& notation, const QString& text) {
    if (notation.context.isEmpty())
        return {};
    const Stimulus* known = protocol.stimulusNamed(notation.context);
    if (known && known->kind != StimulusKind::Context)
        throw NotationError(
            text, notation.contextPosition,
            fill(Tr::tr("%1 is not a context. Give the context another name."), known->symbol));
    return (known ? *known : addStimulus(protocol, StimulusKind::Context, notation.context)).id;
}

/// From the last cue's end to the first outcome, if that is a time that the notation can give.
std::optional<Micros> gapIn(const TrialTiming& timing) {
    std::optional<Micros> end;
    std::optional<Micros> outcome;
    for (const TimedEvent& timed : timing.events()) {
        if (timed.stimulus->kind == StimulusKind::Cue)
            end = std::max(end.value_or(0), timed.offset.typical);
        else if (timed.stimulus->kind == StimulusKind::Outcome)
            outcome = std::min(outcome.value_or(timed.onset.typical), timed.onset.typical);
    }
    return end && outcome && *outcome >= *end ? std::optional(*outcome - *end) : std::nullopt;
}

std::optional<TrialSpelling> spelledIn(const TrialType& type) {
    static const QRegularExpression clashNumber(QStringLiteral(" [0-9]+$"));
    return parseSpelling(QString(type.name).remove(clashNumber));
}

/// The ending that describes a type's outcomes, other than those that its name spells out.
void setEnding(TrialSpelling& spelling, const TrialTiming& timing, const QStringList& spelledOut,
               bool probe) {
    spelling.ending = probe ? Spelled::Probe : Spelled::Minus;
    spelling.percent = 100;
    for (const TimedEvent& timed : timing.events()) {
        if (timed.stimulus->kind != StimulusKind::Outcome ||
            spelledOut.contains(timed.stimulus->symbol, Qt::CaseInsensitive))
            continue;
        const Quantity& magnitude = timed.event->magnitude;
        const bool doubled = !magnitude.varies() && std::abs(magnitude.typical()) == 2;
        spelling.ending = doubled ? Spelled::DoublePlus : Spelled::Plus;
        spelling.percent = std::round(timed.event->probability * 1e8) / 1e6;
        return;
    }
}

bool periodsHold(const Protocol& protocol, const TrialTiming& timing, const TrialSpelling& name) {
    Micros previous = -1;
    for (const QStringList& period : name.periods) {
        Micros earliest = std::numeric_limits<Micros>::max();
        for (const QString& symbol : period) {
            const Stimulus* stimulus = protocol.stimulusNamed(symbol);
            if (!stimulus)
                return false;
            Micros next = std::numeric_limits<Micros>::max();
            for (const TimedEvent& timed : timing.events())
                if (timed.stimulus == stimulus && timed.onset.typical > previous)
                    next = std::min(next, timed.onset.typical);
            if (next == std::numeric_limits<Micros>::max())
                return false;
            earliest = std::min(earliest, next);
        }
        previous = earliest;
    }
    return true;
}

/// Retiming alone does not outdate a name: `AB+` stays `AB+` when B is moved after A.
bool nameHolds(const Protocol& protocol, const TrialType& type, const std::optional<bool>& probe) {
    const auto name = spelledIn(type);
    const TrialTiming timing(protocol, type);
    if (!name || !periodsHold(protocol, timing, *name) || (name->gap && name->gap != gapIn(timing)))
        return false;
    QStringList symbols;
    for (const QStringList& period : name->periods)
        symbols += period;
    for (const TimedEvent& timed : timing.events())
        if (timed.stimulus->kind != StimulusKind::Outcome &&
            !symbols.contains(timed.stimulus->symbol, Qt::CaseInsensitive))
            return false;
    TrialSpelling actual;
    setEnding(actual, timing, symbols, probe.value_or(name->ending == Spelled::Probe));
    return actual.ending == (name->ending == Spelled::None ? Spelled::Minus : name->ending) &&
           std::abs(actual.percent - name->percent) < 1e-6;
}

} // namespace

Protocol protocolFromDesign(const QString& text) {
    Protocol protocol;
    const DesignNotation design = parseDesign(text);
    for (const GroupNotation& written : design.groups) {
        while (protocol.phases.size() < written.cells.size())
            addPhase(protocol);
        Group& group = addGroup(protocol);
        group.name = written.name;
        for (std::size_t phase = 0; phase < written.cells.size(); ++phase)
            applyCell(protocol, group.cells[phase], written.cells[phase], text);
    }
    for (const BalanceNotation& balance : design.balances)
        applyBalance(protocol, balance, text);
    return protocol;
}

void applyCell(Protocol& protocol, Cell& cell, const CellNotation& notation, const QString& text) {
    std::vector<Entry> entries;
    for (const EntryNotation& written : notation.entries) {
        const bool byName = !written.typeName.isEmpty();
        const TrialType* type =
            protocol.trialTypeNamed(byName ? written.typeName : written.spelling.text());
        if (!type && byName)
            throw NotationError(
                text, written.position,
                fill(Tr::tr("there is no trial type called “%1”."), written.typeName));
        entries.push_back({type ? type->id : makeTrialType(protocol, written.spelling),
                           written.count, written.probe});
    }
    cell.entries = entries;
    cell.order = notation.order;
    if (entries.empty())
        return;
    cell.sessions = notation.sessions;
    cell.restBefore = notation.restBefore;
    cell.restBetween = notation.restBetween.value_or(oneDay);
    cell.sessionLength = notation.sessionLength;
    cell.context = contextFor(protocol, notation, text);
}

void applyBalance(Protocol& protocol, const BalanceNotation& notation, const QString& text) {
    const auto refusal = [&](const QString& cause) {
        return NotationError(text, notation.position, cause);
    };
    if (notation.roles.size() > limits::counterbalancedRoles)
        throw refusal(fill(Tr::tr("a set can have up to %1 roles."), limits::counterbalancedRoles));
    std::vector<StimulusId> roles;
    for (const QString& symbol : notation.roles) {
        const Stimulus* role = protocol.stimulusNamed(symbol);
        if (!role || std::ranges::count(roles, role->id) > 0)
            throw refusal(
                fill(role ? Tr::tr("%1 is named twice.") : Tr::tr("the design has no stimulus %1."),
                     symbol));
        roles.push_back(role->id);
        stopCounterbalancing(protocol, role->id);
    }
    QStringList names;
    for (const QString& name : notation.stimuli) {
        if (names.contains(name, Qt::CaseInsensitive) ||
            !physicalStimulusNamed(protocol, name).isEmpty())
            throw refusal(fill(Tr::tr("%1 is named twice."), name));
        names << name;
    }
    const std::size_t set = protocol.counterbalancing.size();
    for (const StimulusId role : roles)
        counterbalance(protocol, role, set);
    protocol.counterbalancing[set].everyOrder = notation.everyOrder;
    if (!names.isEmpty())
        protocol.counterbalancing[set].stimuli = names;
}

TrialSpelling spellingOf(const Protocol& protocol, const TrialType& type, bool probe) {
    const TrialTiming timing(protocol, type);
    std::vector<TimedEvent> events = timing.events();
    std::ranges::stable_sort(events, {}, [](const TimedEvent& timed) {
        return std::pair(timed.onset.typical, timed.stimulus);
    });
    TrialSpelling spelling;
    std::set<const Stimulus*> named;
    std::optional<Micros> periodEnd;
    for (const TimedEvent& timed : events) {
        if (timed.stimulus->kind == StimulusKind::Outcome || !named.insert(timed.stimulus).second)
            continue;
        const bool cue = timed.stimulus->kind == StimulusKind::Cue;
        if (spelling.periods.empty() || (cue && periodEnd && timed.onset.typical >= *periodEnd))
            spelling.periods.emplace_back();
        spelling.periods.back() << timed.stimulus->symbol;
        if (cue)
            periodEnd =
                std::max({periodEnd.value_or(0), timed.offset.typical, timed.onset.typical + 1});
    }
    setEnding(spelling, timing, {}, probe);
    return spelling;
}

void refreshTrialTypeNames(Protocol& protocol) {
    std::map<TrialTypeId, bool> alwaysProbe;
    for (const Group& group : protocol.groups)
        for (const Cell& cell : group.cells)
            for (const Entry& entry : cell.entries)
                alwaysProbe.emplace(entry.type, true).first->second &= entry.probe;
    for (TrialType& type : protocol.trialTypes) {
        const auto use = alwaysProbe.find(type.id);
        const bool used = use != alwaysProbe.end();
        if (type.namedByUser || type.recorded ||
            nameHolds(protocol, type, used ? std::optional(use->second) : std::nullopt))
            continue;
        TrialSpelling spelling = spellingOf(protocol, type, used && use->second);
        if (const auto before = spelledIn(type); before && before->gap)
            spelling.gap = gapIn(TrialTiming(protocol, type));
        type.name.clear();
        type.name = freeTrialTypeName(protocol, spelling.text());
    }
}

bool isAsTyped(const Protocol& protocol, const TrialType& type) {
    if (type.namedByUser || type.ownLength || !parseSpelling(type.name))
        return false;
    return std::ranges::all_of(type.events, [&](const Event& event) {
        const bool outcome = protocol.stimulus(event.stimulus).kind == StimulusKind::Outcome;
        return !event.ownTiming && event.magnitude == Quantity::fixed(1) &&
               (outcome || event.probability == 1);
    });
}

} // namespace cuebook
