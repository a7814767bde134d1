#include "core/project/runs.h"

#include "core/learning/model/model_checks.h"
#include "core/maze/agent.h"
#include "core/project/kept_runs.h"
#include "core/protocol/design/checks.h"
#include "core/simulation/sweep.h"

namespace cuebook {
namespace {

bool anyError(const Problems& problems) {
    return std::ranges::any_of(problems, &Problem::isError);
}

/// Adds the runs that `recordingsOf(model)` asks for, of each model that has no errors.
template <class RecordingsOf>
void addRuns(RunPlan& plan, const Project& project, RecordingsOf recordingsOf) {
    for (const Model& model : project.models) {
        const std::vector<Recording> recordings = recordingsOf(model);
        if (recordings.empty())
            continue;
        const Problems own =
            checkModel(model, findRule(model.rule), modelName(project, model), project.protocol);
        plan.problems.insert(plan.problems.end(), own.begin(), own.end());
        for (const Recording& recording : recordings)
            if (!anyError(own) &&
                (recording.varied.empty() || sweepFault(project, model, recording).isEmpty()))
                plan.runs.emplace_back(project.protocol, model, recording);
    }
}

/// Views of a kept run that it did not keep come from its own inputs. The kept view is then run
/// again too, to learn whether this version still agrees with it.
void addKeptRuns(RunPlan& plan, const KeptRun& kept, const WantedRecordings& wanted) {
    const KeptRun::Frozen& frozen = *kept.frozen;
    const auto recordingsOf = [&](const Model& model) {
        std::vector<Recording> recordings = wanted(frozen.protocol, model, kept.id);
        const bool plainWanted = std::erase(recordings, Recording()) > 0;
        if (!recordings.empty() || (plainWanted && frozen.results.all.empty()))
            recordings.emplace_back();
        for (Recording& recording : recordings)
            recording.kept = kept.id;
        return recordings;
    };
    const auto needsRuns = [&](const Model& model) { return !recordingsOf(model).empty(); };
    if (std::ranges::none_of(frozen.models, needsRuns) || anyError(checkProtocol(frozen.protocol)))
        return;
    RunPlan own;
    addRuns(own, asProject(frozen), recordingsOf);
    plan.runs.insert(plan.runs.end(), own.runs.begin(), own.runs.end());
}

void addMazeRuns(RunPlan& plan, const Project& project) {
    if (!project.maze)
        return;
    if (const QString fault = World(*project.maze).fault(); !fault.isEmpty())
        return plan.problems.push_back({Problem::Severity::Error, fault, {.maze = true}});
    for (const Model& model : project.maze->models) {
        const Problems own = model.enabled ? checkModel(model, findMazeRule(model.rule),
                                                        modelName(project, model), {})
                                           : Problems();
        plan.problems.insert(plan.problems.end(), own.begin(), own.end());
        if (model.enabled && !anyError(own))
            plan.runs.emplace_back(*project.maze, model);
    }
}

/// `add(plan)` adds the runs, once the protocol is known to have no errors.
template <class Add>
RunPlan planWith(const Protocol& protocol, Add add) {
    RunPlan plan{checkProtocol(protocol)};
    plan.blocked = anyError(plan.problems);
    if (!plan.blocked)
        add(plan);
    if (const QString fault = workloadFault(workloadOf(plan.runs)); !fault.isEmpty()) {
        plan.problems.insert(plan.problems.begin(), {Problem::Severity::Error, fault});
        plan.runs.clear();
        plan.blocked = true;
    }
    return plan;
}

} // namespace

RunPlan planEveryRun(const Project& project, const WantedRecordings& wanted) {
    return planWith(project.protocol, [&](RunPlan& plan) {
        for (const KeptRun& kept : project.keptRuns)
            addKeptRuns(plan, kept, wanted);
        addRuns(plan, project,
                [&](const Model& model) { return wanted(project.protocol, model, {}); });
        addMazeRuns(plan, project);
    });
}

RunPlan planRuns(const Project& project, const Recording& recording) {
    return planWith(project.protocol, [&](RunPlan& plan) {
        addRuns(plan, project, [&](const Model& model) {
            return model.enabled ? std::vector{recording} : std::vector<Recording>();
        });
    });
}

QString sweepFault(const Project& project, const Model& model, const Recording& recording) {
    std::vector<Model> models = project.models;
    find(models, model.id)->enabled = true;
    for (const Variation& variation : recording.varied)
        if (QString fault = variationFault(variation, project.protocol, models); !fault.isEmpty())
            return fault;
    return cornerFault({project.protocol, model, recording});
}

RunPlan planMazeRuns(const Project& project) {
    return planWith({}, [&](RunPlan& plan) { addMazeRuns(plan, project); });
}

std::vector<RunInputs> missingRuns(const RunPlan& plan, const ResultSet& known) {
    std::vector<RunInputs> runs;
    std::ranges::copy_if(plan.runs, std::back_inserter(runs),
                         [&](const RunInputs& run) { return !known.find(run); });
    return runs;
}

ResultSet resultsFor(const RunPlan& plan, const ResultSet& known) {
    ResultSet results;
    for (const RunInputs& run : plan.runs)
        if (SharedResults found = known.find(run))
            results.all.push_back(std::move(found));
    return results;
}

ResultSet completeRuns(const RunPlan& plan, ResultSet known, Progress& progress) {
    if (const auto fresh = simulate(missingRuns(plan, known), progress))
        known.all.insert(known.all.end(), fresh->begin(), fresh->end());
    return resultsFor(plan, known);
}

Problems failuresIn(const Project& project, const ResultSet& results) {
    Problems problems;
    for (const Model* model : everyModel(project)) {
        const auto failed = std::ranges::find_if(results.all, [&](const SharedResults& each) {
            return each->inputs.model.id == model->id && !each->inputs.recording.kept &&
                   !each->failure.isEmpty();
        });
        if (failed != results.all.end())
            problems.push_back(
                {Problem::Severity::Error,
                 fill(Tr::tr("%1: %2"), modelName(project, *model), (*failed)->failure),
                 {.model = model->id}});
    }
    return problems;
}

} // namespace cuebook
