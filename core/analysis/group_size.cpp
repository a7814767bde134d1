#include "core/analysis/group_size.h"

#include "core/analysis/recovery.h"
#include "core/analysis/single_fit.h"
#include "core/analysis/statistics.h"
#include "core/base/limits.h"
#include "core/base/parallel.h"

namespace cuebook {

namespace {

double subjectsStudied(const Protocol& protocol, const Analysis& analysis) {
    double studied = 0;
    for (const Group& group : protocol.groups)
        studied += group.isRecorded()       ? static_cast<double>(group.recorded.size())
                   : group.trialCount() > 0 ? analysis.subjects
                                            : 0;
    return studied;
}

/// An estimate's variance falls in proportion to the subjects, so one size tells for all.
std::optional<int> sizeFor(const ParameterRecovery& parameter, const Protocol& protocol,
                           const Analysis& analysis) {
    Tally size;
    for (const double truth : parameter.truths)
        size.add(std::abs(truth));
    const double variance = (parameter.rmse * parameter.rmse - parameter.bias * parameter.bias) *
                            size.count / (size.count - 1);
    const double all =
        subjectsStudied(protocol, analysis) * variance * std::pow(criticalZ / (0.1 * size.mean), 2);
    if (std::abs(parameter.bias) > 0.1 * size.mean || 2 * parameter.unidentified > size.count ||
        !(all < limits::subjects))
        return std::nullopt;
    const auto groups = std::ranges::count_if(
        protocol.groups, [](const Group& each) { return each.trialCount() > 0; });
    return static_cast<int>(
        std::ceil(std::max<double>(all, leastSubjects) / static_cast<double>(groups)));
}

/// A recorded group's subjects lend their sessions in turn.
Project withGroupsOf(int size, Project project) {
    for (Group& group : project.protocol.groups) {
        const std::vector<RecordedSubject> real = std::exchange(group.recorded, {});
        for (int i = 0; i < size && !real.empty(); ++i)
            group.recorded.emplace_back(real[i % real.size()]).name =
                fill("%1 %2", group.id.value, i);
    }
    return project;
}

/// Of the rivals, those that the model at `truth` beats in 80% of the study's experiments. It
/// stops when all have escaped too often for that.
std::vector<ModelId> beatenIn(const RecoveryStudy& study, std::size_t truth,
                              std::vector<ModelId> rivals, int experiments,
                              const Progress& progress) {
    constexpr int batch = 4;
    std::map<ModelId, int> escapes;
    for (int first = 0; first < experiments && !rivals.empty(); first += batch) {
        std::vector<Recovered> recovered(std::min(batch, experiments - first));
        inParallel(static_cast<int>(recovered.size()), [&](int i) {
            Progress own(&progress);
            recovered[i] = study.runExperiment(truth, first + i, own);
        });
        for (const Recovered& each : recovered)
            for (const ModelId rival : rivals)
                escapes[rival] += std::ranges::count(each.beaten, rival) > 0 ? 0 : 1;
        std::erase_if(rivals, [&](ModelId rival) { return 5 * escapes[rival] > experiments; });
    }
    return rivals;
}

/// Few sizes need all their experiments, so each is counted as a quarter of the study itself.
std::int64_t stepsPerSize(const Project& project, const Analysis& analysis) {
    const auto models = std::ssize(modelsToFit(project));
    const auto fits =
        analysis.perSubject ? std::llround(subjectsStudied(project.protocol, analysis)) : 1;
    return models < 2 ? 0 : fitSteps / 4 * models * fits * analysis.experiments;
}

std::vector<SubjectsNeeded> sizesForRivals(const Project& project, const Analysis& analysis,
                                           Progress& progress) {
    const std::vector<const Model*> models = modelsToFit(project);
    std::vector<SubjectsNeeded> needed;
    for (const Model* truth : models)
        for (const Model* rival : models)
            if (rival != truth)
                needed.push_back({truth->id, rival->id});
    double longest = 0; // The values of one subject from every group.
    for (const Group& group : project.protocol.groups)
        longest += static_cast<double>(group.trialCount());
    for (const int size : groupSizes) {
        const Project resized = withGroupsOf(size, project);
        Analysis sized = analysis;
        sized.subjects = size;
        std::optional<RecoveryStudy> study;
        for (std::size_t truth = 0; truth < models.size(); ++truth) {
            std::vector<ModelId> rivals;
            for (const SubjectsNeeded& each : needed)
                if (each.truth == models[truth]->id && !each.subjects &&
                    size * longest <= limits::observations)
                    rivals.push_back(each.rival);
            if (!rivals.empty()) {
                if (!study)
                    study.emplace(resized, sized, progress);
                rivals = beatenIn(*study, truth, rivals, analysis.experiments, progress);
            }
            for (SubjectsNeeded& each : needed)
                if (each.truth == models[truth]->id && std::ranges::count(rivals, each.rival) > 0)
                    each.subjects = size;
            progress.advance(stepsPerSize(project, analysis));
        }
    }
    return needed;
}

} // namespace

std::vector<SubjectsNeeded> subjectsNeeded(const Project& project, const Analysis& analysis,
                                           Progress& progress) {
    std::vector<SubjectsNeeded> needed = sizesForRivals(project, analysis, progress);
    for (const ParameterRecovery& each : parameterRecovery(analysis.recovered))
        needed.push_back({each.model,
                          {},
                          each.named.key,
                          each.named.stimulus,
                          sizeFor(each, project.protocol, analysis)});
    return needed;
}

std::int64_t groupSizeSteps(const Project& project, const Analysis& analysis) {
    return stepsPerSize(project, analysis) * std::ssize(modelsToFit(project)) *
           std::ssize(groupSizes);
}

} // namespace cuebook
