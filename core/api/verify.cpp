#include "core/api/verify.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/plot/chart_runs.h"
#include "core/project/kept_runs.h"
#include "core/protocol/design/prose.h"
#include "core/simulation/disagreement.h"
#include "core/storage/project_file.h"

namespace cuebook::api {

namespace {

void verifyRuns(Verdict& verdict, const Project& project, const RunPlan& plan,
                const ResultSet& stored, const QString& owner) {
    for (const SharedResults& results : stored.all) {
        const Provenance& provenance = results->provenance;
        const QString name =
            owner + modelName(project, *findModel(project, results->inputs.model.id));
        if (const QStringList revised = provenance.revisedSince(); !revised.isEmpty())
            verdict.revised << fill(
                Tr::tr("%1: not compared in what has been revised since Cuebook %2: %3."), name,
                provenance.version, listed(revised));
        if (provenance.isRuleRevised(results->inputs.model.rule))
            continue;
        ++verdict.runs;
        // The plan holds only what this version's checks allow it to run.
        const QString fault =
            std::ranges::count(plan.runs, results->inputs) > 0
                ? disagreement(*results, *simulate(results->inputs), Columns::Unrevised)
                : Tr::tr("this version cannot run it.");
        if (!fault.isEmpty())
            verdict.differences << fill(Tr::tr("%1: %2"), name, fault);
    }
}

} // namespace

Verdict verify(const QString& path) {
    const StoredProject stored = decodeProject(readFile(path, limits::projectBytes), path);
    const auto& [project, view, results] = stored.workspace;
    Verdict verdict;
    verifyRuns(verdict, project, planRuns(project, view), results, {});
    for (const KeptRun& kept : project.keptRuns) {
        const Project then = asProject(*kept.frozen);
        verifyRuns(verdict, then, planRuns(then, Recording()), kept.frozen->results,
                   kept.name + QStringLiteral(", "));
    }
    verdict.revised.removeDuplicates();
    if (!stored.damage.isEmpty())
        verdict.differences << fill(Tr::tr("Some results stored in %1 cannot be read: %2."), path,
                                    stored.damage);
    else if (verdict.runs == 0 && verdict.revised.isEmpty())
        verdict.differences << fill(Tr::tr("%1 holds no results to compare with."), path);
    return verdict;
}

} // namespace cuebook::api
