#include "tests/support/runs.h"

#include "core/base/error.h"

#include <bit>

namespace cuebook {

SharedResults resultsOf(const Project& project, int model, const Recording& recording) {
    const RunPlan plan = planRuns(project, recording);
    for (const Problem& problem : plan.problems)
        if (problem.isError())
            throw InputError(problem.message);
    return simulate(plan.runs.at(model));
}

Workspace withResults(Workspace workspace) {
    Progress progress;
    workspace.results = completeRuns(planRuns(workspace.project, workspace.view), {}, progress);
    return workspace;
}

Plot plotIn(Draft draft, const Chart& chart) {
    draft.chart(chart);
    const Workspace workspace = withResults(draft.finish());
    return plotOf(workspace.project, workspace.results, chart);
}

std::vector<double> measureOf(const GroupResults& group, const QString& label,
                              const char* measure) {
    std::vector<double> values;
    const TrialRows rows(group.trials);
    for (std::size_t i = 0; i < rows.size(); ++i)
        if (group.labels[rows[i].label] == label)
            values.push_back(group.trials[measure][i]);
    if (values.empty())
        throw InputError(fill("no trials are labelled %1", label));
    return values;
}

std::vector<double> traceOf(const GroupResults& group, int trial, const char* measure) {
    const TrialRows rows(group.trials);
    const TrialRow row = rows[rows.rowAt(trial)];
    const auto steps = group.steps[measure].subspan(row.firstStep, row.steps);
    return {steps.begin(), steps.end()};
}

bool sameNumbers(const Results& a, const Results& b) {
    const auto sameTable = [](const Table& x, const Table& y) {
        return std::ranges::equal(x.columns(), y.columns(), [](const Column& p, const Column& q) {
            const auto bits = [](double value) { return std::bit_cast<std::uint64_t>(value); };
            return p.name == q.name && std::ranges::equal(p.values, q.values, {}, bits, bits);
        });
    };
    return a.failure == b.failure &&
           std::ranges::equal(a.groups, b.groups,
                              [&](const GroupResults& x, const GroupResults& y) {
                                  return sameTable(x.trials, y.trials) &&
                                         sameTable(x.steps, y.steps) && sameTable(x.cues, y.cues);
                              });
}

} // namespace cuebook
