// An effect and a rule, as a project that opens on the comparison.

#include "core/examples/effects.h"
#include "core/examples/known_effects.h"

namespace cuebook {
namespace {

QString effectGroupName(const Effect& effect, int group) {
    if (effect.groups[group].contains(u':'))
        return effect.groups[group].section(u':', 0, 0);
    return group == 0 ? Tr::tr("Experimental") : Tr::tr("Control");
}

Draft draftOf(const Effect& effect, const Rule& rule) {
    Draft draft(effect.groups.join(u" ; "), {}, {rule.id});
    Protocol& protocol = draft.protocol();
    if (protocol.groups.size() == 2)
        for (const int group : {0, 1})
            protocol.groups[group].name = effectGroupName(effect, group);
    if (protocol.phases.size() == 2)
        protocol.phases.front().name = Tr::tr("Training");
    protocol.phases.back().name = Tr::tr("Test");
    if (effect.arrange)
        effect.arrange(draft);
    return draft;
}

void applyCondition(Draft& draft, const EffectCondition& condition) {
    if (condition.inContext)
        addContext(draft);
    if (const auto mean = static_cast<double>(toMicros(condition.meanInterval)); mean > 0) {
        setIntervals(draft, {Quantity::Shape::Exponential, mean, 0, 0, 5 * mean});
        draft.protocol().subjects = std::max(draft.protocol().subjects, 20);
    }
    for (Group& group : draft.protocol().groups)
        for (Cell& cell : std::span(group.cells).first(group.cells.size() - 1))
            for (Entry& entry : cell.entries)
                entry.count *= condition.trialFactor;
    // Choices go first: a change of features converts the rates, and a given rate must stay.
    for (const bool choices : {true, false})
        for (const auto& [key, value] : condition.values)
            if (std::holds_alternative<QString>(value) == choices)
                draft.set(0, key, value);
}

QString measureFor(const Effect& effect, const Project& project) {
    if (!effect.measure.isEmpty())
        return effect.measure;
    if (project.protocol.firstOfKind(StimulusKind::Context))
        return QStringLiteral("elevation");
    return theoryMeasure(std::array{&project.models.front()});
}

void showInWindow(Draft& draft, const Rule& rule, const Chart& comparison, const Chart& curve) {
    draft.show(2, comparison);
    std::array<ChartSlot, 4>& panes = draft.view().panes;
    if (rule.isRealTime()) {
        draft.show(0, {.kind = ChartKind::Value, .trials = TrialChoice::EachType});
        draft.show(1, comparison.kind == ChartKind::Error
                          ? Chart{ChartKind::ErrorMap}
                          : Chart{.kind = ChartKind::Error, .trials = TrialChoice::EachType});
        panes[3] = {curve};
        return;
    }
    // With several types of trial in a phase, overlaid groups would be too many lines to name.
    const bool mixed = std::ranges::any_of(draft.protocol().groups, [](const Group& group) {
        return std::ranges::any_of(group.cells,
                                   [](const Cell& cell) { return cell.entries.size() > 1; });
    });
    panes[0] = {curve, mixed ? GroupsShown::InView : GroupsShown::Automatic};
    panes[1] = {{ChartKind::CueStrength}};
    // What a rule keeps for each cue, such as its associability, is the reason for its effects.
    const auto own = std::ranges::find(rule.traits.outputs, Output::Cue, &Output::per);
    panes[3] = {own == rule.traits.outputs.end()
                    ? Chart{.kind = ChartKind::LearningCurve, .measures = {"outcome_error"}}
                    : Chart{.kind = ChartKind::CueStrength, .output = own->key}};
}

/// The design above, and below it each group's course and then the comparison.
void makeFigure(Draft& draft, const Rule& rule, const Chart& comparison, Chart curve) {
    const auto groups = static_cast<int>(draft.protocol().groups.size());
    draft.figure().columns = groups + 1;
    draft.figure().shareY = true;
    draft.panel({ChartKind::DesignTable}).columnSpan = rule.isRealTime() ? groups : groups + 1;
    if (rule.isRealTime())
        draft.panel({ChartKind::ProtocolDiagram});
    for (int group = 0; group < groups; ++group) {
        curve.group = draft.group(group);
        draft.panel(curve,
                    groups > 1 ? std::optional(draft.protocol().groupName(group)) : std::nullopt);
    }
    draft.panel(comparison);
}

QString effectNote(const Rule& rule, const KnownEffect& known, bool shown) {
    const Effect& effect = requireEffect(known.effect);
    const auto nameOf = [&](const Effect::Reading& reading) {
        return reading.trials.isEmpty() ? effectGroupName(effect, reading.group) : reading.trials;
    };
    const QString condition = conditionText(rule, known.condition, NameParameters::ByLabel);
    const QString model = condition.isEmpty() ? rule.name : fill("%1 (%2)", rule.name, condition);
    const QString where = effect.moment
                              ? fill(Tr::tr("at %1"), secondsText(toMicros(*effect.moment)))
                              : Tr::tr("in the test");
    return effect.statement + u' ' +
           fill(shown ? Tr::tr("%1 shows this: %2, “%3” is above “%4”.")
                      : Tr::tr("%1 fails to show this: %2, “%3” should be above “%4”, and is not."),
                model, where, nameOf(effect.higher), nameOf(effect.lower));
}

} // namespace

QString exampleIdOf(const RuleInfo& rule, const KnownEffect& known) {
    return rule.id + u'/' + known.effect;
}

QString conditionText(const RuleInfo& rule, const EffectCondition& condition,
                      NameParameters names) {
    QStringList parts;
    if (condition.inContext)
        parts << Tr::tr("in a context");
    if (condition.meanInterval > 0)
        parts << fill(Tr::tr("with random intervals of about %1"),
                      secondsText(toMicros(condition.meanInterval)));
    if (condition.trialFactor != 1)
        parts << fill(Tr::tr("with %1 times the trials"), condition.trialFactor);
    if (condition.onlyIfBrief)
        parts << Tr::tr("only after brief training");
    QStringList values;
    for (const auto& [key, value] : condition.values) {
        const Parameter* parameter = rule.parameter(key);
        if (!parameter || names == NameParameters::ByKey) {
            values << fill("%1=%2", key, asText(value));
            continue;
        }
        const auto choice =
            std::ranges::find(parameter->choices, asText(value), &Parameter::Choice::key);
        values << fill("%1 = %2", parameter->label,
                       choice == parameter->choices.end() ? asText(value) : choice->label);
    }
    if (!values.isEmpty())
        parts << fill(Tr::tr("with %1"), values.join(u", "));
    return parts.join(u", ");
}

Workspace effectProject(const Rule& rule, const KnownEffect& known) {
    const Effect& effect = requireEffect(known.effect);
    Draft draft = draftOf(effect, rule);
    applyCondition(draft, known.condition);

    const QStringList measures{measureFor(effect, draft.project())};
    const Chart comparison = effect.moment
                                 ? Chart{.kind = ChartKind::Error, .trials = TrialChoice::One}
                                 : Chart{.kind = ChartKind::TestBars,
                                         .phase = draft.protocol().phases.back().id,
                                         .measures = measures};
    const Chart curve{.kind = ChartKind::LearningCurve,
                      .measures = effect.moment ? QStringList{"outcome_error"} : measures};
    showInWindow(draft, rule, comparison, curve);
    makeFigure(draft, rule, comparison, curve);
    draft.figure().panels.back().title = effect.title;
    return draft.finish();
}

std::vector<Example> effectExamples(const Rule& rule) {
    const KnownEffects& lists = knownEffectsOf(rule.id);
    std::vector<Example> examples;
    for (const bool shown : {true, false})
        for (const KnownEffect& known : shown ? lists.shows : lists.fails)
            examples.push_back(
                {exampleIdOf(rule, known),
                 fill(Tr::tr("%1: %2"), rule.name, requireEffect(known.effect).title),
                 effectNote(rule, known, shown),
                 [&rule, &known] { return effectProject(rule, known); }});
    return examples;
}

} // namespace cuebook
