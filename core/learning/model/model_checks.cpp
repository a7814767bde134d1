#include "core/learning/model/model_checks.h"

#include "core/base/limits.h"
#include "core/protocol/design/editing.h"

namespace cuebook {
namespace {

struct Delay {
    Micros time = 0;
    const TrialType* type = nullptr;
};

/// The longest wait, in a trial type that is in use, from the first cue to the first outcome
/// after it.
Delay longestDelay(const Protocol& protocol) {
    Delay longest;
    for (const TrialType& type : protocol.trialTypes) {
        constexpr Micros never = std::numeric_limits<Micros>::max();
        const TrialTiming timing(protocol, type);
        const auto firstAfter = [&](StimulusKind kind, Micros after) {
            Micros first = never;
            for (const TimedEvent& timed : timing.events())
                if (timed.stimulus->kind == kind && timed.onset.typical >= after)
                    first = std::min(first, timed.onset.typical);
            return first;
        };
        const Micros cue = firstAfter(StimulusKind::Cue, 0);
        const Micros outcome = firstAfter(StimulusKind::Outcome, cue);
        if (outcome != never && outcome - cue > longest.time && cellsUsing(protocol, type.id) > 0)
            longest = {outcome - cue, &type};
    }
    return longest;
}

void checkHorizon(const Model& model, const Parameter& discount, const QString& name,
                  const Protocol& protocol, Problems& problems) {
    const double tau = timescaleOf(model.number(discount.key), protocol.dt);
    const Delay delay = longestDelay(protocol);
    if (toSeconds(delay.time) <= 3 * tau)
        return;
    const double gamma = factorFor(toSeconds(delay.time), protocol.dt);
    problems.push_back(
        {Problem::Severity::Warning,
         fill(Tr::tr("%1: the %2 from cue to outcome in %3 is over three times the discount's "
                     "timescale of %4 s, so the cue's onset gains almost no value. A timescale of "
                     "%2 needs gamma = %5."),
              name, secondsText(delay.time), delay.type->name, roundedText(tau, 3),
              roundedText(gamma, 8)),
         {.model = model.id},
         Problem::Offer{fill(Tr::tr("Set the timescale to %1"), secondsText(delay.time)),
                        discount.key, gamma}});
}

/// Whether no conversion can keep the model's pace at this step, as in TD(0). A step that one of
/// the rule's presets was made for is its authors' own.
bool learnsByTheStep(const Model& model, const Rule& rule, const Protocol& protocol) {
    const Micros dt = protocol.dt;
    const auto lambda = model.values.find(keys::traceDecay);
    const bool noTraces = rule.traits.oneStepBack ||
                          (lambda != model.values.end() && lambda->second == ParameterValue(0.0));
    const bool delayLine = !rule.parameter(keys::features) || model.is(keys::features, u"csc");
    if (!noTraces || !delayLine || dt == referenceStep ||
        std::ranges::count(rule.presets, dt, &Preset::dt) > 0)
        return false;
    // Value moves back about alpha steps a trial. Long training ends alike at either step.
    const double* alpha = std::get_if<double>(&model.values.at("alpha"));
    const auto steps = longestDelay(protocol).time / std::min(dt, referenceStep);
    return alpha && std::ranges::any_of(protocol.groups, [&](const Group& group) {
               return *alpha * static_cast<double>(group.trialCount()) <
                      4 * static_cast<double>(steps);
           });
}

/// Whether the protocol is one that the rule's equations were made for.
void checkFit(const Model& model, const Rule& rule, const QString& name, const Protocol& protocol,
              Problems& problems) {
    const auto add = [&](Problem::Severity severity, const QString& cause) {
        problems.push_back({severity, fill(Tr::tr("%1: %2"), name, cause), {.model = model.id}});
    };
    if (rule.traits.expectsUnitSize && outcomeRange(protocol).largest > 1)
        add(Problem::Severity::Warning,
            Tr::tr("a cue's strength cannot pass 1 under this rule, so it takes outcomes above 1 "
                   "as never fully predicted. Scale the outcomes to 1 or less."));
    if (learnsByTheStep(model, rule, protocol))
        add(Problem::Severity::Warning,
            fill(Tr::tr("with no traces, value moves back along a delay line one step at a time, "
                        "so it takes another number of trials at steps of %1 than at 0.1 s. "
                        "Compare runs only at the same step."),
                 secondsText(protocol.dt)));
    if (!rule.traits.linksStimuli && !model.hasConfiguralCues())
        return;
    try {
        const int count = StimulusSet(protocol, model.hasConfiguralCues()).size();
        if (rule.traits.linksStimuli && count > limits::linkedStimuli)
            add(Problem::Severity::Error,
                fill(Tr::tr("this rule relates every stimulus to every other. It takes up to %1, "
                            "and there are %2."),
                     limits::linkedStimuli, count));
    } catch (const ResultError& error) {
        add(Problem::Severity::Error, error.message());
    }
}

} // namespace

QString overrideFault(const Parameter& parameter, const Override& candidate) {
    const auto barred = [&](auto id, Parameter::Scope scope) {
        return id && (parameter.scopes & scope) == 0;
    };
    if (barred(candidate.isOfStimulus(), Parameter::PerStimulus))
        return fill(Tr::tr("%1 cannot be set per stimulus."), parameter.key);
    if (barred(candidate.group, Parameter::PerGroup))
        return fill(Tr::tr("%1 cannot be set per group."), parameter.key);
    if (barred(candidate.phase, Parameter::PerPhase))
        return fill(Tr::tr("%1 cannot be set per phase."), parameter.key);
    if (barred(candidate.trialType, Parameter::PerTrialType))
        return fill(Tr::tr("%1 cannot be set per trial type."), parameter.key);
    return parameter.fault(candidate.value);
}

Problems checkModel(const Model& model, const RuleInfo* rule, const QString& name,
                    const Protocol& protocol) {
    Problems problems;
    const auto error = [&](const QString& cause) {
        if (!cause.isEmpty())
            problems.push_back({Problem::Severity::Error,
                                fill(Tr::tr("%1: %2"), name, cause),
                                {.model = model.id}});
    };
    if (!rule) {
        error(Tr::tr("this version of Cuebook does not have that rule. It stays in the project."));
        return problems;
    }
    // Running without a parameter that a newer version wrote would give other numbers.
    const auto unknown = [](const QString& key) {
        return fill(Tr::tr("this version of Cuebook does not have the parameter “%1”. It stays in "
                           "the project."),
                    key);
    };
    for (const auto& [key, value] : model.values)
        error(rule->parameter(key) ? rule->parameter(key)->fault(value) : unknown(key));
    for (const Override& each : model.overrides) {
        const Parameter* parameter = rule->parameter(each.key);
        error(parameter ? overrideFault(*parameter, each) : unknown(each.key));
    }
    if (problems.empty() && rule->discount())
        checkHorizon(model, *rule->discount(), name, protocol, problems);
    if (const Rule* ofProtocols = findRule(model.rule))
        checkFit(model, *ofProtocols, name, protocol, problems);
    return problems;
}

} // namespace cuebook
