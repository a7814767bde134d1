#include "core/protocol/design/design.h"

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
        if (spelling.periods.size() > 1 && last)
            previous = last;
    }
    if (spelling.reinforced()) {
        const Stimulus* outcome = protocol.firstOfKind(StimulusKind::Outcome);
        Event& event = add(outcome ? outcome->id : addStimulus(protocol, StimulusKind::Outcome).id);
        const double size = spelling.ending == Spelled::DoublePlus ? 2 : 1;
        event.magnitude = Quantity::fixed(size * usualSign(protocol, event.stimulus));
        event.probability = spelling.percent / 100;
    }
    protocol.trialTypes.push_back(type);
    return type.id;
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
    static const QRegularExpression clashNumber(QStringLiteral(" [0-9]+$"));
    const auto name = parseSpelling(QString(type.name).remove(clashNumber));
    const TrialTiming timing(protocol, type);
    if (!name || !periodsHold(protocol, timing, *name))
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
    for (const GroupNotation& written : parseDesign(text)) {
        while (protocol.phases.size() < written.cells.size())
            addPhase(protocol);
        Group& group = addGroup(protocol);
        group.name = written.name;
        for (std::size_t phase = 0; phase < written.cells.size(); ++phase)
            applyCell(protocol, group.cells[phase], written.cells[phase], text);
    }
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
        Entry entry{type ? type->id : makeTrialType(protocol, written.spelling), written.count,
                    written.probe};
        if (entries.size() < cell.entries.size() && cell.entries[entries.size()].type == entry.type)
            std::tie(entry.ownInterval, entry.ownBackground) =
                std::tie(cell.entries[entries.size()].ownInterval,
                         cell.entries[entries.size()].ownBackground);
        entries.push_back(entry);
    }
    cell.entries = entries;
    cell.order = notation.order;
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
        if (type.namedByUser ||
            nameHolds(protocol, type, used ? std::optional(use->second) : std::nullopt))
            continue;
        type.name.clear();
        type.name =
            freeTrialTypeName(protocol, spellingOf(protocol, type, used && use->second).text());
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
