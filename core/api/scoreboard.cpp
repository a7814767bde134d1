#include "core/api/scoreboard.h"

#include "core/base/parallel.h"
#include "core/learning/model/presets.h"

namespace cuebook::api {

Workspace withModel(const Example& phenomenon, Model model, Micros dt) {
    Workspace workspace = phenomenon.build();
    Project& project = workspace.project;
    model.overrides.clear();
    convertToTimeStep(model, {.dt = dt}, project.protocol.dt);
    model.id = project.models[0].id;
    model.enabled = true;
    project.models[0] = std::move(model);
    return workspace;
}

void addContenders(Project& project) {
    for (const Rule& rule : allRules())
        addModel(project, rule);
    for (const Rule& rule : allRules()) {
        if (const auto tuned =
                std::ranges::find(rule.presets, QStringLiteral("tuned"), &Preset::key);
            tuned != rule.presets.end()) {
            Model& model = addModel(project, rule);
            model.name = rule.id + u'-' + tuned->key;
            applyPreset(model, rule, *tuned, project.protocol);
        }
    }
}

std::vector<std::vector<Agreement>> scoreboard(const std::vector<Model>& models, Micros dt,
                                               Progress& progress) {
    const auto count = static_cast<int>(allPhenomena().size());
    std::vector<std::vector<Agreement>> board(models.size(), std::vector<Agreement>(count));
    progress.expect(count * std::ssize(models));
    inParallel(count * static_cast<int>(models.size()), [&](int cell) {
        progress.throwIfCancelled();
        board[cell / count][cell % count] =
            agreementOf(withModel(allPhenomena()[cell % count], models[cell / count], dt).project);
        progress.advance(1);
    });
    return board;
}

} // namespace cuebook::api
