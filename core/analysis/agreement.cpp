#include "core/analysis/agreement.h"

#include "core/analysis/matching.h"
#include "core/analysis/statistics.h"
#include "core/simulation/simulate.h"

namespace cuebook {

Agreement agreementOf(const Project& project) {
    const DataSet& data = project.data.at(0);
    Agreement agreement{static_cast<int>(data.observations.all->size())};
    const SharedResults results =
        simulate({project.protocol, project.models[0], {.cues = false, .outputs = false}});
    agreement.failure = results->failure;
    if (!results->failure.isEmpty())
        return agreement;
    const Matching matching(data, project.protocol, results->groups);
    std::vector<double> observed;
    for (const Matching::Point& point : matching.points())
        observed.push_back(point.tally.mean);
    agreement.r = correlation(observed, matching.predictions(results->groups));
    return agreement;
}

} // namespace cuebook
