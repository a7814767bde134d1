#include "core/api/running.h"

#include "core/project/kept_runs.h"

namespace cuebook::api {

Problems run(Workspace& workspace, const RunPlan& plan, Progress& progress) {
    requireRunnable(plan);
    workspace.results = completeRuns(plan, workspace.results, progress);
    return failuresIn(workspace.project, workspace.results);
}

void requireRunnable(const RunPlan& plan) {
    if (const auto error = std::ranges::find_if(plan.problems, &Problem::isError);
        error != plan.problems.end())
        throw InputError(error->message);
}

RunPlan planSweep(const Project& project, const Recording& recording, int shards) {
    RunPlan plan = planRuns(project, Recording{.steps = false, .cues = false});
    for (RunInputs& run : plan.runs) {
        const Model& model = *find(project.models, run.model.id);
        if (const QString fault = sweepFault(project, model, recording); !fault.isEmpty())
            throw InputError(fault);
        run = {project.protocol, model, recording};
    }
    if (const QString fault = workloadFault({workloadOf(plan.runs).steps / shards});
        !fault.isEmpty())
        throw InputError(fill(Tr::tr("%1 Or vary fewer values, or use more shards."), fault));
    return plan;
}

NotebookCell keepCurrentRun(Project& project, const ResultSet& results) {
    const Chart curve{.kind = ChartKind::LearningCurve,
                      .kept = keepRun(project, results, dateNow()).id,
                      .keptOnly = true};
    return {.kind = NotebookCell::Kind::KeptRun, .panel = {.chart = curve}};
}

} // namespace cuebook::api
