#include "core/api/models.h"

#include "core/api/names.h"
#include "core/learning/model/model_checks.h"
#include "core/learning/model/presets.h"
#include "core/project/references.h"

namespace cuebook::api {

namespace {

std::vector<Model>& modelsFor(Project& project, Task task) {
    return task == Task::Maze ? project.maze.value().models : project.models;
}

/// Applies `NAME[:STIMULUS]=VALUE` to each model that has the parameter, if that is of the wanted
/// sort.
void applySetting(std::vector<Model>& models, const Protocol& protocol, const QString& text,
                  bool choices) {
    const qsizetype equals = text.lastIndexOf(u'=');
    if (equals < 0)
        throw InputError(Tr::tr("write NAME=VALUE or NAME:STIMULUS=VALUE."));
    Override given = parseTarget(text.left(equals), protocol);
    requireParameter(models, given.key);
    for (Model& model : models) {
        const RuleInfo* rule = model.enabled ? describeRule(model.rule) : nullptr;
        const Parameter* parameter = rule ? rule->parameter(given.key) : nullptr;
        if (!parameter || parameter->isChoice() != choices)
            continue;
        given.value = parameter->parse(text.mid(equals + 1));
        if (const QString fault = overrideFault(*parameter, given); !fault.isEmpty())
            throw InputError(fault);
        if (given.isOfStimulus())
            setOverride(model, given);
        else
            setParameter(model, given.key, given.value, protocol);
    }
}

} // namespace

void replaceModels(Project& project, const QStringList& rules, Task task) {
    std::vector<Model> models;
    for (const QString& id : rules)
        models.push_back(task == Task::Maze ? makeModel(project.protocol, requireMazeRule(id))
                                            : makeModel(project.protocol, requireRule(id)));
    const std::vector<Model> replaced = std::exchange(modelsFor(project, task), std::move(models));
    walkFields(project, [&](Chart& chart) {
        if (find(replaced, chart.model))
            chart.model = {};
    });
    tidy(project);
}

void ensureModel(Project& project, Task task) {
    if (std::ranges::none_of(modelsFor(project, task), &Model::enabled))
        replaceModels(project, {task == Task::Maze ? "sarsa" : "td"}, task);
}

void applyPresetNamed(Project& project, const QString& key) {
    QStringList known;
    for (Model& model : project.models) {
        const Rule* rule = model.enabled ? findRule(model.rule) : nullptr;
        for (const Preset& preset : rule ? presetsOf(*rule) : std::vector<Preset>()) {
            known << preset.key;
            if (sameName(preset.key, key))
                applyPreset(model, *rule, preset, project.protocol);
        }
    }
    known.removeDuplicates();
    if (!known.contains(key, Qt::CaseInsensitive))
        throw InputError(
            fill(Tr::tr("no model here has “%1”. The presets are %2."), key, known.join(u", ")));
}

void applySettings(Project& project, const QStringList& settings, Task task) {
    // Choices go first: a change of features converts the rates, and a given rate must stay.
    for (const bool choices : {true, false}) {
        for (const QString& text : settings) {
            try {
                applySetting(modelsFor(project, task), project.protocol, text, choices);
            } catch (const InputError& error) {
                throw InputError(fill(Tr::tr("%1: %2"), text, error.message()));
            }
        }
    }
}

} // namespace cuebook::api
