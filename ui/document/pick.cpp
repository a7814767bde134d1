#include "ui/document/pick.h"

#include "core/protocol/design/notation.h"

namespace cuebook {
namespace {

/// `labelAt(i)` gives an entity's label, or nothing to leave it out.
template <class Entity, class Label>
Pick<Entity> pickAmong(const std::vector<Entity>& entities, const QString& none, Label labelAt) {
    Pick<Entity> pick;
    if (!none.isEmpty())
        pick.add({}, none);
    for (int i = 0; i < std::ssize(entities); ++i)
        if (const QString label = labelAt(i); !label.isEmpty())
            pick.add(entities[i].id, label);
    return pick;
}

} // namespace

Pick<Stimulus> pickStimulus(const Project& project, const QString& none,
                            std::optional<StimulusKind> kind) {
    const std::vector<Stimulus>& stimuli = project.protocol.stimuli;
    return pickAmong(stimuli, none, [&](int i) {
        return !kind || stimuli[i].kind == kind ? fullName(stimuli[i]) : QString();
    });
}

Pick<TrialType> pickTrialType(const Project& project, const QString& none) {
    const std::vector<TrialType>& types = project.protocol.trialTypes;
    return pickAmong(types, none, [&](int i) { return typeset(types[i].name); });
}

Pick<Group> pickGroup(const Project& project, const QString& none) {
    return pickAmong(project.protocol.groups, none,
                     [&](int i) { return project.protocol.groupTitle(i); });
}

Pick<Phase> pickPhase(const Project& project, const QString& none) {
    return pickAmong(project.protocol.phases, none,
                     [&](int i) { return project.protocol.phaseTitle(i); });
}

Pick<Model> pickModel(const Project& project, const QString& none, bool ofMaze) {
    const std::vector<Model>& models =
        ofMaze && project.maze ? project.maze->models : project.models;
    return pickAmong(models, none, [&](int i) { return modelName(project, models[i]); });
}

Pick<DataSet> pickData(const Project& project, const QString& none) {
    return pickAmong(project.data, none, [&](int i) { return project.data[i].name; });
}

Pick<Figure> pickFigure(const Project& project) {
    return pickAmong(project.figures, {}, [&](int i) { return project.figures[i].name; });
}

Pick<KeptRun> pickKeptRun(const Project& project, const QString& none) {
    return pickAmong(project.keptRuns, none, [&](int i) { return project.keptRuns[i].name; });
}

std::vector<std::pair<QString, Variation>> pickVariation(const Project& project) {
    std::vector<std::pair<QString, Variation>> all;
    std::set<QString> seen;
    const auto offer = [&](const QString& key, const QString& label) {
        if (!seen.insert(key).second)
            return;
        const Variation variation = suggestVariation(key, {}, project.protocol, project.models);
        if (variationFault(variation, project.protocol, project.models).isEmpty())
            all.emplace_back(label, variation);
    };
    for (const Model& model : project.models)
        if (const Rule* rule = model.enabled ? findRule(model.rule) : nullptr)
            for (const Parameter& parameter : rule->parameters)
                if (!parameter.isChoice() && model.uses(parameter))
                    offer(parameter.key, parameter.label);
    for (const ProtocolQuantity& quantity : protocolQuantities())
        offer(quantity.key, quantity.label);
    return all;
}

} // namespace cuebook
