#include "core/learning/model/outputs.h"

#include "core/learning/model/model.h"

namespace cuebook {
namespace {

QStringList pairLabels(const StimulusSet& stimuli, bool withItself) {
    QStringList labels;
    stimuli.forEachPair(withItself, [&](int from, int to) {
        labels << stimuli.labelOf(from) + u'>' + stimuli.labelOf(to);
    });
    return labels;
}

std::vector<Output> dopamineOutputs() {
    return {{Output::Trial, "cue_dopamine", Tr::tr("Dopamine at cue")},
            {Output::Trial, "outcome_dopamine", Tr::tr("Dopamine at outcome")},
            {Output::Step, "dopamine", Tr::tr("Dopamine readout")}};
}

Output separateStrength() {
    return {Output::Cue, "strength", Tr::tr("Strength for each outcome")};
}

} // namespace

QStringList eachPair(const Model&, const StimulusSet& stimuli) {
    return pairLabels(stimuli, false);
}

QStringList eachPairAndItself(const Model&, const StimulusSet& stimuli) {
    return pairLabels(stimuli, true);
}

QStringList eachOutcome(const Model&, const StimulusSet& stimuli) {
    QStringList labels;
    for (const int outcome : stimuli.outcomes())
        labels << stimuli.labelOf(outcome);
    return labels.size() > 1 ? labels : QStringList();
}

std::vector<Output> outputsOf(const Rule& rule, const Model& model) {
    std::vector<Output> outputs = rule.traits.outputs;
    if (rule.isRealTime() || hasDopamineReadout(model))
        std::ranges::copy(dopamineOutputs(), std::back_inserter(outputs));
    if (!rule.isRealTime() && model.is(keys::outcomes, u"separate"))
        outputs.push_back(separateStrength());
    return outputs;
}

OwnColumns learnerColumns(const Rule& rule, const Model& model, const StimulusSet& stimuli) {
    OwnColumns columns;
    for (const Output& output : rule.traits.outputs) {
        if (!output.members)
            columns.at(output.per) << output.key;
        else
            for (const QString& member : output.members(model, stimuli))
                columns.at(output.per) << output.key + u':' + member;
    }
    return columns;
}

OwnColumns ownColumns(const Rule& rule, const Model& model, const StimulusSet& stimuli) {
    OwnColumns columns = learnerColumns(rule, model, stimuli);
    if (predictsSeparately(model, stimuli)) {
        // In the order of by_outcome.cpp: each outcome's measures, then its learner's outputs.
        OwnColumns each = std::exchange(columns, {});
        each[Output::Trial] = QStringList{"prediction", "outcome_error"} + each[Output::Trial];
        if (rule.isRealTime())
            each[Output::Step] = QStringList{"value", "error"} + each[Output::Step];
        else
            each[Output::Cue].prepend(separateStrength().key);
        for (const QString& outcome : eachOutcome(model, stimuli))
            for (std::size_t per = 0; per < each.size(); ++per)
                for (const QString& name : each.at(per))
                    columns.at(per) << name + (name.contains(u':') ? u' ' : u':') + outcome;
    }
    if (hasDopamineReadout(model))
        for (const Output& output : dopamineOutputs())
            columns.at(output.per) << output.key;
    return columns;
}

bool predictsSeparately(const Model& model, const StimulusSet& stimuli) {
    return model.is(keys::outcomes, u"separate") && stimuli.outcomes().size() > 1;
}

bool hasDopamineReadout(const Model& model) {
    const auto alters = [](const QString& key, const ParameterValue& value) {
        if (key == keys::negativeScale)
            return value != ParameterValue(1.0);
        return (key == keys::sensorRise || key == keys::sensorDecay ||
                key == keys::sensorLatency) &&
               value != ParameterValue(0.0);
    };
    return std::ranges::any_of(model.values,
                               [&](const auto& each) { return alters(each.first, each.second); }) ||
           std::ranges::any_of(model.overrides,
                               [&](const Override& each) { return alters(each.key, each.value); });
}

} // namespace cuebook
