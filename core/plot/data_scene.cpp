#include "core/plot/data_scene.h"

#include "core/analysis/fitted_values.h"
#include "core/analysis/model_curve.h"
#include "core/plot/chart_kinds.h"
#include "core/project/digest.h"
#include "core/project/runs.h"

#include <deque>
#include <mutex>

namespace cuebook {

namespace {

template <class Value>
std::shared_ptr<const Value> remembered(auto isWanted, auto make) {
    constexpr std::size_t most = 6;
    static std::mutex mutex;
    static std::deque<std::shared_ptr<const Value>> latest;
    std::unique_lock lock(mutex);
    for (const auto& each : latest)
        if (isWanted(*each))
            return each;
    lock.unlock();
    std::shared_ptr<const Value> made = make();
    lock.lock();
    latest.push_front(made);
    latest.resize(std::min(latest.size(), most));
    return made;
}

struct Expected {
    std::shared_ptr<const DataScene> scene;
    std::vector<Model> models;
    std::vector<ModelFit> fits;
    std::vector<std::vector<double>> values;
};

} // namespace

DataScene::DataScene(const Protocol& protocol, const DataSet& data)
    : protocol(protocol), setup(protocol, data), subjectOfEach(data.observations.all->size(), -1),
      observed(subjectOfEach.size()) {
    std::ranges::transform(*data.observations.all, observed.begin(), &Observation::value);
    for (int subject = 0; subject < std::ssize(setup.subjects()); ++subject)
        for (const std::size_t i : setup.subjects()[subject].observations)
            subjectOfEach[i] = subject;
    std::map<int, int> counts; // By selection.
    for (const Matching::Point& point : setup.matching().points()) {
        overTime = overTime || ++counts[point.selection] > 1;
        numbered = numbered || point.first.number >= 0;
    }
}

std::shared_ptr<const DataScene> sceneOf(const Project& project, const DataSet& data) {
    return remembered<DataScene>(
        [&](const DataScene& each) {
            return each.protocol == project.protocol && each.setup.data() == data;
        },
        [&] {
            if (!hasTrials(project.protocol) ||
                planRuns(project, Recording{.steps = false, .cues = false}).blocked)
                throw InputError(Tr::tr("The data show once the design has trials and no errors."));
            return std::make_shared<const DataScene>(project.protocol, data);
        });
}

const DataSet& requireCurrentData(const Project& project, const Analysis& analysis) {
    const DataSet* data = find(project.data, analysis.data);
    if (!data || analysis.basis != basisOf(project, analysis) ||
        !analysis.provenance.revisedSince().isEmpty())
        throw InputError(Tr::tr("Run the fit again to see this chart."));
    return *data;
}

std::shared_ptr<const std::vector<std::vector<double>>> expectedBy(const Project& project,
                                                                   const Analysis& analysis) {
    const std::shared_ptr<const DataScene> scene =
        sceneOf(project, requireCurrentData(project, analysis));
    const auto expected = remembered<Expected>(
        [&](const Expected& each) {
            return each.scene == scene && each.models == analysis.models &&
                   each.fits == analysis.fits;
        },
        [&] {
            auto made = std::make_shared<Expected>(Expected{scene, analysis.models, analysis.fits});
            Project then = project;
            then.models = analysis.models;
            modelsToFit(then); // It throws if a damaged file has given them errors.
            for (const Model& model : then.models)
                made->values.push_back(fittedValues(then, analysis, model, scene->setup));
            return made;
        });
    return {expected, &expected->values};
}

const DataSet* dataOf(const Project& project, const Chart& chart) {
    if (const Analysis* fit = chart.isOfFit() ? fitOf(project, chart) : nullptr)
        return find(project.data, fit->data);
    return chart.data || project.data.empty() ? find(project.data, chart.data)
                                              : project.data.data();
}

const Analysis* fitOf(const Project& project, const Chart& chart) {
    return find(project.analyses, chart.fit || !chart.isOfFit() ? chart.fit : firstFitIn(project));
}

} // namespace cuebook
