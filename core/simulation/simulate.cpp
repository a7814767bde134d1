#include "core/simulation/simulate.h"

#include "core/base/error.h"
#include "core/simulation/maze_run.h"
#include "core/simulation/subject_batches.h"
#include "core/simulation/sweep.h"
#include "core/simulation/tabulate.h"

#include <tbb/enumerable_thread_specific.h>

#include <deque>

namespace cuebook {
namespace {

/// The first job is simulated, and the others rearrange its records.
Averages runSubjects(const RunInputs& inputs, const std::deque<GroupJob>& jobs,
                     const std::vector<int>& which, Progress& progress) {
    const GroupJob& job = jobs.front();
    const auto subjects = static_cast<int>(which.size());
    const std::int64_t trials = job.plan.protocol.groups[job.plan.group].trialCount();
    const auto runOne = [&](SubjectRun& run, int subject, Record& record) {
        run.run(subject, record, progress);
        record.views.resize(jobs.size() - 1);
        for (std::size_t i = 1; i < jobs.size(); ++i) {
            jobs[i].layout.rearrange(record, job.layout, run.schedule(), record.views[i - 1]);
            jobs[i].layout.summarise(record.views[i - 1]);
        }
        job.layout.summarise(record);
    };
    if (subjects == 1 || (!job.plan.varies && !differsBySubject(job.model))) {
        Record record;
        runOne(*SubjectRun::of(job), which[0], record);
        progress.advance(trials * (subjects - 1));
        return {std::move(record), subjects};
    }
    tbb::enumerable_thread_specific<std::unique_ptr<SubjectRun>> runs(
        [&] { return SubjectRun::of(job); });
    double cells = 0;
    for (const GroupJob& each : jobs)
        cells += each.layout.cells();
    const std::vector<RecordedSubject>& recorded = inputs.protocol.groups[job.plan.group].recorded;
    const bool alike = std::ranges::all_of(
        recorded, [&](const RecordedSubject& each) { return each.uses() == recorded[0].uses(); });
    return averageOver(subjects, cells, [&](int subject, Record& record) {
        if (!alike) { // What others met must not change what a rule makes of this one.
            const GroupJob own(inputs, {job.plan.group}, which[subject] + 1);
            return runOne(*SubjectRun::of(own), which[subject], record);
        }
        runOne(*runs.local(), which[subject], record);
    });
}

/// Runs that one simulation serves. All but the first only split, align or summarise what the first
/// records.
using Family = std::vector<const RunInputs*>;

bool rearranges(const RunInputs& run, const RunInputs& plain) {
    Recording undone = run.recording;
    undone.cues = plain.recording.cues;
    undone.splitByDelivery = false;
    undone.alignOn = {};
    undone.summary = {};
    undone.averaged = {};
    undone.bySession = false;
    undone.blockSize = 0;
    undone.steps = undone.steps || plain.recording.steps;
    return (run.recording.splitByDelivery || run.recording.alignOn || run.recording.summary) &&
           !run.recording.cues && undone == plain.recording && undone.varied.empty() && !run.maze &&
           !plain.maze && run.model == plain.model && run.protocol == plain.protocol;
}

std::vector<Family> familiesOf(const std::vector<RunInputs>& runs) {
    std::vector<Family> families;
    for (const RunInputs& run : runs) {
        const auto family = std::ranges::find_if(
            families, [&](const Family& each) { return rearranges(run, *each[0]); });
        (family == families.end() ? families.emplace_back() : *family).push_back(&run);
    }
    return families;
}

std::vector<GroupResults> runPartOf(const Family& family, const Part& part, Progress& progress) {
    const std::vector<int> subjects = subjectsOf(family[0]->protocol, family[0]->recording, part);
    if (subjects.empty())
        return std::vector<GroupResults>(family.size());
    std::deque<GroupJob> jobs; // They must not move.
    for (const RunInputs* run : family)
        jobs.emplace_back(*run, part);
    Averages averages = runSubjects(*family[0], jobs, subjects, progress);
    std::vector<GroupResults> results(jobs.size());
    for (std::size_t i = 1; i < jobs.size(); ++i)
        results[i] = tabulate(jobs[i], averages.takeView(i - 1));
    results[0] = tabulate(jobs[0], std::move(averages));
    return results;
}

std::vector<SharedResults> runFamily(const Family& family, Progress& progress) {
    const RunInputs& inputs = *family[0];
    const std::vector<Part> parts = partsOf(inputs.protocol, inputs.recording);
    std::vector<std::vector<GroupResults>> groups(parts.size()); // Then by run.
    std::vector<GroupResults> whole;
    QString failure;
    try {
        if (inputs.maze)
            whole = {runMaze(*inputs.maze, inputs.model, progress)};
        else if (!inputs.recording.varied.empty())
            whole = Sweep(inputs).tabulate(progress);
        else
            inParallel(static_cast<int>(groups.size()),
                       [&](int i) { groups[i] = runPartOf(family, parts[i], progress); });
    } catch (const ResultError& error) {
        failure = error.message();
    } catch (const std::bad_alloc&) {
        failure = Tr::tr("there is not enough memory. Use fewer trials or a longer time step.");
    }
    std::vector<SharedResults> all;
    for (std::size_t i = 0; i < family.size(); ++i) {
        auto results = std::make_shared<Results>(Results{*family[i]});
        results->groups = std::exchange(whole, {});
        results->failure = failure;
        results->provenance = currentProvenance(inputs.model.rule);
        for (std::vector<GroupResults>& group : groups)
            if (failure.isEmpty() && !group.empty())
                results->groups.push_back(std::move(group[i]));
        all.push_back(std::move(results));
    }
    return all;
}

} // namespace

GroupResults runPart(const RunInputs& inputs, const Part& part, Progress& progress) {
    return std::move(runPartOf({&inputs}, part, progress)[0]);
}

std::optional<std::vector<SharedResults>> simulate(const std::vector<RunInputs>& runs,
                                                   Progress& progress) {
    const std::vector<Family> families = familiesOf(runs);
    for (const Family& family : families) {
        const RunInputs& run = *family[0];
        progress.expect(trialsIn(run.protocol, run.recording) *
                        Sweep::pointsIn(run.recording.varied));
        if (run.maze)
            progress.expect(std::int64_t{run.maze->agents} * run.maze->episodes);
    }
    try {
        std::vector<SharedResults> results(runs.size());
        inParallel(static_cast<int>(families.size()), [&](int i) {
            for (auto run = families[i].begin();
                 SharedResults & each : runFamily(families[i], progress))
                results[*run++ - runs.data()] = std::move(each);
        });
        return results;
    } catch (const Progress::Cancelled&) {
        return std::nullopt;
    }
}

SharedResults simulate(const RunInputs& inputs) {
    Progress progress;
    return runFamily({&inputs}, progress)[0];
}

} // namespace cuebook
