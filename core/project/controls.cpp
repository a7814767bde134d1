#include "core/project/controls.h"

#include "core/base/limits.h"
#include "core/maze/agent.h"
#include "core/protocol/design/editing.h"
#include "core/protocol/design/notation.h"

namespace cuebook {
namespace {

using Target = Control::Target;

std::vector<const RuleInfo*> rulesLike(const Model& model, const Control& control) {
    std::vector<const RuleInfo*> rules;
    const auto add = [&](const RuleInfo& rule) { rules.push_back(&rule); };
    if (findMazeRule(model.rule))
        std::ranges::for_each(allMazeRules(), add);
    else
        std::ranges::for_each(allRules(), add);
    std::erase_if(
        rules, [&, offered = control.key.split(u' ', Qt::SkipEmptyParts)](const RuleInfo* rule) {
            return !offered.isEmpty() && !offered.contains(rule->id) && rule->id != model.rule;
        });
    return rules;
}

/// Round steps within the control's range, and the current one.
std::vector<Micros> timeStepsOf(const Protocol& protocol, const Control& control) {
    std::vector<Micros> steps;
    for (Micros decade = 100; decade <= 10 * oneSecond; decade *= 10)
        for (const Micros step : {decade, 2 * decade, 5 * decade})
            if (toSeconds(step) >= control.low && toSeconds(step) <= control.high &&
                step != protocol.dt)
                steps.push_back(step);
    steps.insert(std::ranges::lower_bound(steps, protocol.dt), protocol.dt);
    return steps;
}

auto* eventOf(auto& protocol, const Control& control) {
    auto* type = find(protocol.trialTypes, control.trialType);
    return type ? find(type->events, control.event) : nullptr;
}

std::optional<ControlState> readModelControl(const Project& project, const Control& control) {
    const Model* model = findModel(project, control.model);
    const RuleInfo* rule = model ? describeRule(model->rule) : nullptr;
    if (!rule)
        return std::nullopt;
    ControlState state{Tr::tr("Rule")};
    if (control.target == Target::Rule) {
        for (const RuleInfo* each : rulesLike(*model, control)) {
            state.value = each == rule ? static_cast<double>(state.choices.size()) : state.value;
            state.choices << each->name;
        }
        return state;
    }
    const Parameter* parameter = rule->parameter(control.key);
    if (!parameter || !parameter->fault(model->values.at(control.key)).isEmpty())
        return std::nullopt;
    state = {.label = parameter->label,
             .unit = parameter->unit,
             .least = parameter->low,
             .most = parameter->high,
             .grain = parameter->whole ? 1.0 : 0.0};
    for (const Parameter::Choice& choice : parameter->choices) {
        state.value = model->is(control.key, choice.key) ? static_cast<double>(state.choices.size())
                                                         : state.value;
        state.choices << choice.label;
    }
    state.value = parameter->isChoice() ? state.value : model->number(control.key);
    return state;
}

std::optional<ControlState> readEventControl(const Protocol& protocol, const Control& control) {
    const Event* event = eventOf(protocol, control);
    if (!event)
        return std::nullopt;
    const QString name = shortName(protocol.stimulus(event->stimulus));
    const Timing& timing = protocol.timingOf(*event);
    const auto time = [&](const QString& pattern, const Quantity& held, double least) {
        return ControlState{
            fill(pattern, name), Tr::tr("s"),           held.typical() / oneSecond, {}, least,
            limits::seconds,     toSeconds(protocol.dt)};
    };
    switch (control.target) {
    case Target::Onset:
        return time(Tr::tr("Onset of %1"), timing.onset, timing.anchor ? -limits::seconds : 0);
    case Target::Duration:
        return time(Tr::tr("Duration of %1"), timing.duration, 0);
    case Target::Magnitude:
        return ControlState{fill(Tr::tr("Size of %1"), name),
                            {},
                            event->magnitude.typical(),
                            {},
                            -limits::magnitude,
                            limits::magnitude};
    case Target::Spread:
        return ControlState{fill(Tr::tr("Spread of %1"), name),
                            {},
                            (event->magnitude.most() - event->magnitude.least()) / 2,
                            {},
                            0,
                            limits::magnitude};
    default:
        return ControlState{fill(Tr::tr("Probability of %1"), name), {}, event->probability};
    }
}

void writeEventControl(Protocol& protocol, const Control& control, double value) {
    Event& event = *eventOf(protocol, control);
    const double centre = event.magnitude.typical();
    if (control.target == Target::Magnitude) {
        event.magnitude = event.magnitude.movedTo(value);
    } else if (control.target == Target::Spread) {
        event.magnitude =
            value > 0 ? Quantity::uniform(centre - value, centre + value) : Quantity::fixed(centre);
    } else if (control.target == Target::Probability) {
        event.probability = value;
    } else {
        Timing& timing = timingToEdit(protocol, event);
        Quantity& time = control.target == Target::Onset ? timing.onset : timing.duration;
        time = time.movedTo(static_cast<double>(toMicros(value)));
        growTrialsToFit(protocol);
    }
}

} // namespace

QString ControlState::valueText() const {
    return choices.isEmpty() ? (roundedText(value, 4) + u' ' + unit).trimmed()
                             : choices[static_cast<int>(value)];
}

std::optional<ControlState> readControl(const Project& project, const Control& control) {
    if (control.target == Target::Parameter || control.target == Target::Rule)
        return readModelControl(project, control);
    if (control.target != Target::TimeStep)
        return readEventControl(project.protocol, control);
    ControlState state{Tr::tr("Time step")};
    for (const Micros step : timeStepsOf(project.protocol, control)) {
        state.value =
            step == project.protocol.dt ? static_cast<double>(state.choices.size()) : state.value;
        state.choices << secondsText(step);
    }
    return state;
}

void writeControl(Project& project, const Control& control, double value) {
    const auto index = [value] { return static_cast<std::size_t>(value); };
    Model* model = findModel(project, control.model);
    if (control.target == Target::TimeStep) {
        setTimeStep(project, timeStepsOf(project.protocol, control).at(index()));
        growTrialsToFit(project.protocol);
    } else if (control.target == Target::Rule) {
        changeRule(project, *model, *rulesLike(*model, control).at(index()));
    } else if (control.target == Target::Parameter) {
        const Parameter& parameter = *describeRule(model->rule)->parameter(control.key);
        setParameter(*model, control.key,
                     parameter.isChoice() ? ParameterValue(parameter.choices.at(index()).key)
                     : parameter.whole    ? std::round(value)
                                          : value,
                     project.protocol);
    } else {
        writeEventControl(project.protocol, control, value);
    }
}

std::vector<std::pair<QString, std::vector<Control>>> pinnableControls(const Project& project) {
    const Protocol& protocol = project.protocol;
    std::vector<std::pair<QString, std::vector<Control>>> all;
    for (const Model* model : everyModel(project)) {
        const RuleInfo* rule = describeRule(model->rule);
        if (!rule)
            continue;
        std::vector<Control>& own = all.emplace_back(modelName(project, *model),
                                                     std::vector{Control{Target::Rule, model->id}})
                                        .second;
        for (const Parameter& parameter : rule->parameters)
            if (model->uses(parameter))
                own.push_back({Target::Parameter,
                               model->id,
                               parameter.key,
                               {},
                               {},
                               parameter.low,
                               parameter.sliderEnd()});
    }
    for (const TrialType& type : protocol.trialTypes) {
        std::vector<Control>& own =
            all.emplace_back(fill(Tr::tr("Trial type %1"), typeset(type.name)),
                             std::vector<Control>())
                .second;
        const double length = toSeconds(protocol.lengthOf(type));
        for (const Event& event : type.events) {
            const double size = 2 * std::max(1.0, std::abs(event.magnitude.typical()));
            const std::array<std::tuple<Target, double, double>, 5> ranges{
                {{Target::Onset, 0, length},
                 {Target::Duration, 0, length},
                 {Target::Magnitude, -size, size},
                 {Target::Spread, 0, size / 2},
                 {Target::Probability, 0, 1}}};
            for (const auto& [target, low, high] : ranges)
                own.push_back({target, {}, {}, type.id, event.id, low, high});
        }
    }
    all.emplace_back(Tr::tr("Experiment"),
                     std::vector{Control{.target = Target::TimeStep, .low = 0.01, .high = 0.5}});
    return all;
}

bool differsOnlyAsControlsCan(const Project& before, Project after) {
    const auto restore = [](auto& now, const auto& then, auto restoreOne) {
        for (auto& each : now)
            if (const auto* old = find(then, each.id))
                restoreOne(each, *old);
    };
    const auto restoreModel = [](Model& model, const Model& old) {
        std::tie(model.rule, model.values, model.overrides) =
            std::tie(old.rule, old.values, old.overrides);
    };
    restore(after.models, before.models, restoreModel);
    if (after.maze && before.maze)
        restore(after.maze->models, before.maze->models, restoreModel);
    Protocol& protocol = after.protocol;
    restore(protocol.stimuli, before.protocol.stimuli,
            [](Stimulus& each, const Stimulus& old) { each.usual = old.usual; });
    restore(protocol.trialTypes, before.protocol.trialTypes,
            [](TrialType& each, const TrialType& old) {
                if (std::ranges::equal(each.events, old.events, {}, &Event::id, &Event::id))
                    each = old;
            });
    std::tie(protocol.dt, protocol.usualLength, protocol.ids) =
        std::tie(before.protocol.dt, before.protocol.usualLength, before.protocol.ids);
    return after == before;
}

void changeRule(Project& project, Model& model, const RuleInfo& rule) {
    Model changed = makeModel(project.protocol, rule);
    for (auto& [key, value] : changed.values)
        if (model.values.contains(key))
            value = model.values[key];
    model.rule = rule.id;
    model.values = changed.values;
    std::erase_if(model.overrides, [&](const Override& each) { return !rule.parameter(each.key); });
}

} // namespace cuebook
