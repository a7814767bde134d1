#include "core/simulation/variation.h"

#include "core/base/limits.h"
#include "core/base/translations.h"
#include "core/learning/model/model_checks.h"
#include "core/protocol/design/editing.h"

namespace cuebook {
namespace {

const Parameter* parameterOf(const Model& model, const QString& key) {
    const Rule* rule = findRule(model.rule);
    return rule ? rule->parameter(key) : nullptr;
}

const Model* firstWith(std::span<const Model> models, const QString& key) {
    const auto found = std::ranges::find_if(
        models, [&](const Model& model) { return model.enabled && parameterOf(model, key); });
    return found == models.end() ? nullptr : &*found;
}

const Stimulus* stimulusOf(const Variation& variation, const Protocol& protocol) {
    return variation.stimulus ? find(protocol.stimuli, variation.stimulus)
                              : protocol.firstOfKind(StimulusKind::Outcome);
}

/// The first trial type in use that has a cue and an outcome.
struct Pairing {
    Micros interval = 0;          ///< From the first cue's onset to the first outcome's.
    std::set<StimulusId> lasting; ///< The cues that stay on until their outcome, in any type.
};

std::optional<Pairing> pairingOf(const Protocol& protocol) {
    std::optional<Pairing> pairing;
    for (const TrialType& type : protocol.trialTypes) {
        const TrialTiming timing(protocol, type);
        std::map<StimulusKind, Micros> first;
        for (const TimedEvent& timed : timing.events()) {
            Micros& onset =
                first.try_emplace(timed.stimulus->kind, timed.onset.typical).first->second;
            onset = std::min(onset, timed.onset.typical);
        }
        if (!first.contains(StimulusKind::Cue) || !first.contains(StimulusKind::Outcome) ||
            cellsUsing(protocol, type.id) == 0)
            continue;
        const Micros outcome = first[StimulusKind::Outcome];
        if (!pairing)
            pairing = {outcome - first[StimulusKind::Cue]};
        for (const TimedEvent& timed : timing.events())
            if (timed.stimulus->kind == StimulusKind::Cue && timed.onset.typical < outcome &&
                timed.offset.typical >= outcome)
                pairing->lasting.insert(timed.stimulus->id);
    }
    return pairing;
}

/// Calls `change(timing, type)` for the stimulus's usual timing, with no type, and its events' own.
template <class Change>
void changeTimings(Protocol& protocol, Stimulus& stimulus, Change change) {
    change(stimulus.usual, nullptr);
    for (TrialType& type : protocol.trialTypes)
        for (Event& event : type.events)
            if (event.stimulus == stimulus.id && event.ownTiming)
                change(*event.ownTiming, &type);
}

/// Moves every outcome by the same time, and lengthens the trials to match.
void setInterval(Protocol& protocol, Micros wanted, bool stretchCues) {
    const Pairing pairing = *pairingOf(protocol);
    const auto shift = static_cast<double>(wanted - pairing.interval);
    const auto stretches = [&](StimulusId cue) {
        return stretchCues && pairing.lasting.contains(cue);
    };
    for (Stimulus& stimulus : protocol.stimuli) {
        changeTimings(protocol, stimulus, [&](Timing& timing, const TrialType* type) {
            const StimulusId anchor =
                timing.anchor ? find(type->events, timing.anchor)->stimulus : StimulusId();
            const bool carried =
                anchor && (protocol.stimulus(anchor).kind == StimulusKind::Outcome ||
                           (stretches(anchor) && timing.anchorEdge == Edge::Offset));
            if (stretches(stimulus.id))
                timing.duration =
                    timing.duration.movedTo(std::max(0.0, timing.duration.typical() + shift));
            else if (stimulus.kind == StimulusKind::Outcome && !carried)
                timing.onset = timing.onset.movedTo(timing.onset.typical() + shift);
        });
    }
    const Micros longer = std::max<Micros>(0, wanted - pairing.interval);
    protocol.usualLength += longer;
    for (TrialType& type : protocol.trialTypes)
        if (type.ownLength)
            *type.ownLength += longer;
}

void setQuantity(Protocol& protocol, const Variation& variation, double value) {
    const QString& key = variation.key;
    const auto time = static_cast<double>(toMicros(value));
    if (key == u"isi" || key == u"delay")
        return setInterval(protocol, toMicros(value), key == u"isi");
    if (key == u"iti") {
        for (Group& group : protocol.groups) {
            for (Cell& cell : group.cells) {
                cell.interval = cell.interval.movedTo(time);
                cell.sessionLength.reset(); // Or it would scale the change away.
            }
        }
        return;
    }
    Stimulus& stimulus = *find(protocol.stimuli, stimulusOf(variation, protocol)->id);
    if (findQuantity(key)->isTime) {
        changeTimings(protocol, stimulus, [&](Timing& timing, const TrialType*) {
            Quantity& quantity = key == u"onset" ? timing.onset : timing.duration;
            quantity = quantity.movedTo(time);
        });
        return growTrialsToFit(protocol);
    }
    for (TrialType& type : protocol.trialTypes) {
        for (Event& event : type.events) {
            if (event.stimulus == stimulus.id && key == u"magnitude")
                event.magnitude = event.magnitude.movedTo(value);
            else if (event.stimulus == stimulus.id)
                event.probability = value;
        }
    }
}

QString protocolQuantityFault(const ProtocolQuantity& quantity, const Variation& variation,
                              const Protocol& protocol) {
    const Stimulus* stimulus = stimulusOf(variation, protocol);
    if (variation.stimulus && !quantity.ofStimulus)
        return fill(Tr::tr("%1 cannot be set per stimulus."), quantity.key);
    if (quantity.ofStimulus && (!stimulus || typesWith(protocol, stimulus->id).empty()))
        return fill(Tr::tr("%1 needs a stimulus that some trial type has."), quantity.key);
    if ((quantity.key == u"isi" || quantity.key == u"delay") && !pairingOf(protocol))
        return fill(Tr::tr("%1 needs a trial with both a cue and an outcome."), quantity.key);
    const Parameter range{.key = quantity.key, .low = quantity.least, .high = quantity.most};
    return range.fault(range.fault(variation.from).isEmpty() ? variation.to : variation.from);
}

} // namespace

double Variation::valueAt(int index) const {
    if (index == 0 || index == count - 1)
        return index == 0 ? from : to;
    // To the digits that a person would have typed: 0.3, and not 0.30000000000000004.
    const double exact = (from * (count - 1 - index) + to * index) / (count - 1);
    return QString::number(exact, 'g', 15).toDouble();
}

const std::vector<ProtocolQuantity>& protocolQuantities() {
    static constexpr double longest = limits::seconds;
    return perLanguage([] {
        return std::vector<ProtocolQuantity>{
            {"isi", Tr::tr("Interstimulus interval"), -longest, longest, true},
            {"delay", Tr::tr("Delay of the outcome"), -longest, longest, true},
            {"iti", Tr::tr("Intertrial interval"), 0, longest, true},
            {"dt", Tr::tr("Time step"), 1e-6, longest, true},
            {"probability", Tr::tr("Probability"), 0, 1, false, true},
            {"magnitude", Tr::tr("Magnitude"), -limits::magnitude, limits::magnitude, false, true},
            {"onset", Tr::tr("Onset"), -longest, longest, true, true},
            {"duration", Tr::tr("Duration"), 0, longest, true, true}};
    });
}

const ProtocolQuantity* findQuantity(const QString& key) {
    const auto found = std::ranges::find(protocolQuantities(), key, &ProtocolQuantity::key);
    return found == protocolQuantities().end() ? nullptr : &*found;
}

QString variationFault(const Variation& variation, const Protocol& protocol,
                       std::span<const Model> models) {
    if (variation.count < 1 || variation.count > limits::sweepValues)
        return fill(Tr::tr("a sweep takes from 1 to %1 values of %2."), limits::sweepValues,
                    variation.key);
    if (variation.stimulus && !find(protocol.stimuli, variation.stimulus))
        return fill(Tr::tr("the stimulus whose %1 was swept has been deleted."), variation.key);
    if (findQuantity(variation.key) && variation.key != u"dt" && hasRecordedSubjects(protocol))
        return fill(Tr::tr("%1 cannot be varied, since recorded sessions stay as they happened."),
                    variation.key);
    if (const ProtocolQuantity* quantity = findQuantity(variation.key))
        return protocolQuantityFault(*quantity, variation, protocol);
    if (!firstWith(models, variation.key))
        return fill(Tr::tr("No model here has the parameter %1."), variation.key);
    for (const Model& model : models) {
        const Parameter* parameter = model.enabled ? parameterOf(model, variation.key) : nullptr;
        for (const int index : {0, variation.count - 1, std::min(1, variation.count - 1)})
            if (QString fault =
                    parameter ? overrideFault(*parameter, {variation.key, variation.valueAt(index),
                                                           variation.stimulus})
                              : QString();
                !fault.isEmpty())
                return fault;
    }
    return {};
}

void applyVariations(std::span<const Variation> variations, std::span<const double> values,
                     Protocol& protocol, std::span<Model> models,
                     const std::function<bool(const Model&)>& varies) {
    if (const auto step = std::ranges::find(variations, QStringLiteral("dt"), &Variation::key);
        step != variations.end()) {
        const Micros dt = toMicros(values[step - variations.begin()]);
        for (Model& model : models)
            convertToTimeStep(model, protocol, dt);
        protocol.dt = dt;
    }
    for (std::size_t i = 0; i < variations.size(); ++i) {
        const Variation& variation = variations[i];
        if (findQuantity(variation.key) && variation.key != u"dt")
            setQuantity(protocol, variation, values[i]);
        for (Model& model : models)
            if (model.values.contains(variation.key) && (!varies || varies(model)))
                setNumber(model, variation.key, variation.stimulus, values[i]);
    }
}

double currentValue(const Variation& variation, const Protocol& protocol,
                    std::span<const Model> models) {
    const QString& key = variation.key;
    if (const Model* model = firstWith(models, key))
        return numberFor(*model, {.key = key, .stimulus = variation.stimulus}, protocol);
    if (key == u"dt")
        return toSeconds(protocol.dt);
    if (const auto pairing = pairingOf(protocol); key == u"isi" || key == u"delay")
        return pairing ? toSeconds(pairing->interval) : missing;
    const Stimulus* stimulus = stimulusOf(variation, protocol);
    for (const Group& group : protocol.groups) {
        for (const Cell& cell : group.cells) {
            for (const Entry& entry : cell.entries) {
                if (key == u"iti")
                    return cell.interval.typical() / oneSecond;
                for (const Event& event : find(protocol.trialTypes, entry.type)->events)
                    if (stimulus && event.stimulus == stimulus->id)
                        return key == u"probability" ? event.probability
                               : key == u"magnitude"
                                   ? event.magnitude.typical()
                                   : (key == u"onset" ? protocol.timingOf(event).onset
                                                      : protocol.timingOf(event).duration)
                                             .typical() /
                                         oneSecond;
            }
        }
    }
    return missing;
}

Variation suggestVariation(const QString& key, StimulusId stimulus, const Protocol& protocol,
                           std::span<const Model> models) {
    Variation variation{key, stimulus};
    if (const Model* model = firstWith(models, key)) {
        const Parameter& parameter = *parameterOf(*model, key);
        variation.from = parameter.low;
        variation.to = parameter.sliderEnd();
        if (parameter.whole)
            variation.count = static_cast<int>(variation.to - variation.from) + 1;
        else if (parameter.scaling == Parameter::Scaling::Decay && model->number(key) > 0.9)
            variation.from = convertedValue(*model, parameter, 0.8, referenceStep, protocol.dt);
        return variation;
    }
    const double now = currentValue(variation, protocol, models);
    const double size = std::isnan(now) || now == 0 ? 1 : now;
    const double step = toSeconds(protocol.dt);
    if (key == u"dt")
        return {key, {}, step / 5, step, 5};
    if (key == u"magnitude")
        variation.to = 2 * size;
    else if (key != u"probability") // In twentieths that are whole time steps.
        variation.to = toSeconds(20 * protocol.dt *
                                 std::max<Step>(1, std::llround(std::abs(size) / 4 / step)));
    return variation;
}

QString variationKey(const Variation& variation, const Protocol& protocol) {
    const Stimulus* stimulus = find(protocol.stimuli, variation.stimulus);
    return stimulus ? variation.key + u':' + stimulus->symbol : variation.key;
}

QString variationLabel(const Variation& variation, const Protocol& protocol,
                       std::span<const Model> models) {
    const ProtocolQuantity* quantity = findQuantity(variation.key);
    const Model* model = firstWith(models, variation.key);
    const Parameter* parameter = model ? parameterOf(*model, variation.key) : nullptr;
    QString label = quantity ? quantity->label : parameter ? parameter->label : variation.key;
    if (const Stimulus* stimulus = stimulusOf(variation, protocol);
        stimulus && (variation.stimulus || (quantity && quantity->ofStimulus)))
        label = fill(Tr::tr("%1 of %2"), label, shortName(*stimulus));
    const QString unit = quantity && quantity->isTime ? Tr::tr("s")
                         : parameter                  ? parameter->unit
                                                      : QString();
    return unit.isEmpty() ? label : fill(Tr::tr("%1 (%2)"), label, unit);
}

} // namespace cuebook
