#include "core/learning/model/model.h"

#include "core/protocol/counterbalancing.h"

namespace cuebook {
namespace {

using Scaling = Parameter::Scaling;

/// Undoes the rounding of a conversion, so that 0.98 comes back from a finer step as 0.98.
double withoutRoundingDust(double value, double tolerance) {
    const double tidy = QString::number(value, 'g', 8).toDouble();
    return std::abs(tidy - value) <= tolerance * std::abs(value) ? tidy : value;
}

double ratio(Micros a, Micros b) {
    return static_cast<double>(a) / static_cast<double>(b);
}

/// Goes by way of the reference step, so that the result does not depend on the route taken.
double convertDecay(double factor, Micros from, Micros to) {
    const double exponent = ratio(referenceStep, from);
    const double reference = std::pow(factor, exponent);
    if (!std::isnormal(reference))
        return std::pow(factor, ratio(to, from));
    return std::pow(withoutRoundingDust(reference, 1e-15 * std::max(exponent, 1.0)),
                    ratio(to, referenceStep));
}

/// A feature that stays on learns on every step, so its rate is in proportion to the step.
double rateScale(bool staysOn, Micros dt) {
    return staysOn ? ratio(std::min(dt, referenceStep), referenceStep) : 1;
}

double convertRate(double rate, double fromScale, double toScale) {
    if (fromScale == toScale)
        return rate;
    return std::min(
        1.0, withoutRoundingDust(withoutRoundingDust(rate / fromScale, 1e-15) * toScale, 1e-15));
}

double convertAmount(double amount, Micros from, Micros to) {
    return convertRate(amount, ratio(from, referenceStep), ratio(to, referenceStep));
}

bool featuresStayOn(const Model& model, const Protocol& protocol, const Override& target) {
    const Stimulus* stimulus = find(protocol.stimuli, target.stimulus);
    return (stimulus && stimulus->kind == StimulusKind::Context) ||
           !model.is(keys::features, u"csc");
}

/// Calls `convert(number, target)` for the model's own value and each override of each parameter
/// with this scaling.
template <class Convert>
void convertAll(Model& model, Scaling scaling, Convert convert) {
    const Rule* rule = findRule(model.rule);
    const auto visit = [&](const QString& key, ParameterValue& value, const Override& target) {
        const Parameter* parameter = rule ? rule->parameter(key) : nullptr;
        if (parameter && parameter->scaling == scaling && parameter->fault(value).isEmpty())
            value = convert(std::get<double>(value), target);
    };
    for (auto& [key, value] : model.values)
        visit(key, value, {});
    for (Override& each : model.overrides)
        visit(each.key, each.value, each);
}

} // namespace

bool Override::sameTarget(const Override& other) const {
    return key == other.key && stimulus == other.stimulus && group == other.group &&
           phase == other.phase && trialType == other.trialType && compound == other.compound &&
           physical == other.physical && subject == other.subject;
}

int Override::rank() const {
    return (trialType ? 16 : 0) + (phase ? 8 : 0) + (subject.isEmpty() ? 0 : 4) + (group ? 2 : 0) +
           (isOfStimulus() ? 1 : 0);
}

bool Model::is(const QString& key, QStringView choice) const {
    const auto found = values.find(key);
    return found != values.end() && found->second == ParameterValue(choice.toString());
}

bool Model::hasConfiguralCues(GroupId group) const {
    bool on = is(keys::configural, u"on");
    for (const Override& each : overrides)
        if (each.key == keys::configural && (group ? each.group == group : !on))
            on = each.value == ParameterValue("on");
    return on;
}

bool Model::uses(const Parameter& parameter) const {
    return parameter.onlyWith.first.isEmpty() ||
           is(parameter.onlyWith.first, parameter.onlyWith.second);
}

std::optional<double> discountOf(const Model& model) {
    const Rule* rule = findRule(model.rule);
    const Parameter* discount = rule ? rule->discount() : nullptr;
    if (!discount || !discount->fault(model.values.at(discount->key)).isEmpty())
        return std::nullopt;
    return model.number(discount->key);
}

Model makeModel(Protocol& protocol, const RuleInfo& rule) {
    Model model{.id = protocol.ids.next<Model>(), .rule = rule.id};
    for (const Parameter& parameter : rule.parameters)
        model.values[parameter.key] = parameter.initial;
    for (const Parameter& parameter : rule.parameters)
        model.values[parameter.key] = defaultValue(model, parameter, protocol.dt);
    return model;
}

double convertedValue(const Model& model, const Parameter& parameter, double value, Micros from,
                      Micros to) {
    const bool staysOn = !model.is(keys::features, u"csc");
    if (parameter.scaling == Scaling::FeatureRate)
        return convertRate(value, rateScale(staysOn, from), rateScale(staysOn, to));
    if (parameter.scaling == Scaling::PerStep)
        return convertAmount(value, from, to);
    return parameter.scaling == Scaling::Decay && from != to ? convertDecay(value, from, to)
                                                             : value;
}

ParameterValue inheritedValue(const Model& model, const Override& target,
                              const Protocol& protocol) {
    const Parameter& parameter = *requireRule(model.rule).parameter(target.key);
    const ParameterValue& common = model.values.at(target.key);
    if (parameter.scaling != Scaling::FeatureRate || !parameter.fault(common).isEmpty())
        return common;
    return convertRate(std::get<double>(common),
                       rateScale(featuresStayOn(model, protocol, {}), protocol.dt),
                       rateScale(featuresStayOn(model, protocol, target), protocol.dt));
}

double numberFor(const Model& model, const Override& target, const Protocol& protocol) {
    const auto own =
        std::ranges::find_if(model.overrides, std::bind_front(&Override::sameTarget, target));
    const ParameterValue value =
        own == model.overrides.end() ? inheritedValue(model, target, protocol) : own->value;
    return std::holds_alternative<double>(value) ? std::get<double>(value) : missing;
}

ParameterValue defaultValue(const Model& model, const Parameter& parameter, Micros dt) {
    const double* number = std::get_if<double>(&parameter.initial);
    return number ? convertedValue(model, parameter, *number, referenceStep, dt)
                  : parameter.initial;
}

void setParameter(Model& model, const QString& key, const ParameterValue& value,
                  const Protocol& protocol) {
    const Model before = model;
    model.values[key] = value;
    convertAll(model, Scaling::FeatureRate, [&](double rate, const Override& target) {
        return convertRate(rate, rateScale(featuresStayOn(before, protocol, target), protocol.dt),
                           rateScale(featuresStayOn(model, protocol, target), protocol.dt));
    });
}

void setNumber(Model& model, const QString& key, StimulusId stimulus, double value) {
    if (stimulus)
        setOverride(model, {key, value, stimulus});
    else
        model.values[key] = value;
}

void clearSubjectValues(Model& model, const QString& key, StimulusId stimulus) {
    std::erase_if(model.overrides, [&](const Override& each) {
        return !each.subject.isEmpty() && each.key == key && each.stimulus == stimulus;
    });
}

void setOverride(Model& model, const Override& added) {
    for (Override& each : model.overrides) {
        if (each.sameTarget(added)) {
            each.value = added.value;
            return;
        }
    }
    model.overrides.push_back(added);
}

void convertToTimeStep(Model& model, const Protocol& protocol, Micros dt) {
    if (dt == protocol.dt)
        return;
    convertAll(model, Scaling::Decay, [&](double factor, const Override&) {
        return convertDecay(factor, protocol.dt, dt);
    });
    convertAll(model, Scaling::PerStep, [&](double amount, const Override&) {
        return convertAmount(amount, protocol.dt, dt);
    });
    convertAll(model, Scaling::FeatureRate, [&](double rate, const Override& target) {
        const bool staysOn = featuresStayOn(model, protocol, target);
        return convertRate(rate, rateScale(staysOn, protocol.dt), rateScale(staysOn, dt));
    });
}

std::vector<std::vector<StimulusId>> compoundsIn(const Protocol& protocol) {
    std::set<std::vector<StimulusId>> compounds;
    for (const TrialType& type : protocol.trialTypes) {
        std::set<StimulusId> cues;
        for (const int cue : cuesOf(protocol, type))
            cues.insert(protocol.stimuli[cue].id);
        if (cues.size() > 1)
            compounds.emplace(cues.begin(), cues.end());
    }
    return {compounds.begin(), compounds.end()};
}

std::vector<int> Override::cuesIn(const Protocol& protocol) const {
    std::vector<int> cues;
    cues.reserve(compound.size());
    for (const StimulusId id : compound)
        cues.push_back(indexOf(protocol.stimuli, id).value());
    std::ranges::sort(cues);
    return cues;
}

bool differsBySubject(const Model& model) {
    return std::ranges::any_of(model.overrides, [](const Override& each) {
        return !each.physical.isEmpty() || !each.subject.isEmpty();
    });
}

Model modelOfSubject(Model model, const Protocol& protocol, int group, int subject) {
    std::map<QString, StimulusId> roles;
    for (const Counterbalancing& set : protocol.counterbalancing)
        for (const StimulusId role : set.roles)
            if (!protocol.groups[group].isRecorded())
                roles[physicalName(protocol, role, subject)] = role;
    std::erase_if(model.overrides,
                  [&, name = protocol.subjectName(group, subject)](const Override& each) {
                      return (!each.subject.isEmpty() && each.subject != name) ||
                             (!each.physical.isEmpty() && !roles.contains(each.physical));
                  });
    for (Override& each : model.overrides)
        if (!each.physical.isEmpty())
            each.stimulus = roles.at(std::exchange(each.physical, {}));
    return model;
}

QString describeTarget(const Override& target, const Protocol& protocol) {
    QStringList parts;
    if (target.stimulus)
        parts << protocol.stimulus(target.stimulus).symbol;
    if (!target.compound.empty())
        parts << u'(' + compoundText(protocol, target.cuesIn(protocol)) + u')';
    if (!target.physical.isEmpty())
        parts << target.physical;
    if (!target.subject.isEmpty())
        parts << fill(Tr::tr("subject %1"), target.subject);
    if (target.group)
        parts << fill(Tr::tr("group %1"),
                      protocol.groupName(indexOf(protocol.groups, target.group).value()));
    if (target.phase)
        parts << fill(Tr::tr("phase %1"),
                      protocol.phaseName(indexOf(protocol.phases, target.phase).value()));
    if (target.trialType)
        parts << fill(Tr::tr("%1 trials"), find(protocol.trialTypes, target.trialType)->name);
    return parts.join(u", ");
}

} // namespace cuebook
