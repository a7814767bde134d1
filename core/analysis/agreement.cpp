#include "core/analysis/agreement.h"

#include "core/analysis/matching.h"
#include "core/analysis/statistics.h"
#include "core/protocol/random.h"
#include "core/simulation/readout.h"
#include "core/simulation/simulate.h"

#include <set>

namespace cuebook {
namespace {

double meanOfSide(const DataSet& data, const Contrast::Side& side, std::span<const double> values) {
    const auto names = [](const QString& wanted, const auto& given) {
        return wanted.isEmpty() || wanted == given.name;
    };
    Tally tally;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Observation& each = (*data.observations.all)[i];
        if (names(side.group, data.groups[each.group]) && names(side.type, data.types[each.type]) &&
            names(side.phase, data.phases[each.phase]) &&
            (side.lastBlock == 0 ||
             (each.number >= side.firstBlock && each.number <= side.lastBlock)))
            tally.add(values[i]);
    }
    return tally.count > 0 ? tally.mean : missing;
}

std::vector<double> byObservation(const Matching& matching, const std::vector<double>& byPoint) {
    std::vector<double> values;
    for (const int point : matching.pointOfEach())
        values.push_back(byPoint.at(point));
    return values;
}

/// Before each of the group's trials, in the order of its table.
std::vector<double> leakyMeanByTrial(const Protocol& protocol, const Table& trials) {
    constexpr double rate = 0.2;
    const TrialRows rows(trials);
    const std::span<const double> outcomes = trials["outcome"];
    std::map<std::set<StimulusId>, double> means;
    std::vector<double> before;
    for (std::size_t row = 0; row < rows.size(); ++row) {
        std::set<StimulusId> cues;
        for (const Event& event : protocol.trialTypes[rows[row].trialType].events)
            if (find(protocol.stimuli, event.stimulus)->kind == StimulusKind::Cue)
                cues.insert(event.stimulus);
        double& mean = means[cues];
        before.push_back(mean);
        mean += rate * (outcomes[row] - mean);
    }
    return before;
}

} // namespace

Agreement agreementOf(const DataSet& data, std::span<const Contrast> contrasts,
                      std::span<const double> values) {
    std::vector<double> observed;
    std::ranges::transform(*data.observations.all, std::back_inserter(observed),
                           &Observation::value);
    Agreement agreement{static_cast<int>(observed.size()), correlation(observed, values)};
    // A suppression ratio falls as conditioning grows.
    const double sign = data.measure == u"suppression" ? -1 : 1;
    double least = std::numeric_limits<double>::infinity();
    bool responds = sign < 0;
    for (int i = 0; i < std::ssize(contrasts); ++i) {
        const double more = meanOfSide(data, contrasts[i].more, values);
        const double less = meanOfSide(data, contrasts[i].less, values);
        const double difference = std::isnan(more - less) ? 0 : sign * (more - less);
        responds = responds || more > Agreement::leastDifference;
        if (difference < least) {
            least = difference;
            agreement.worst = i;
            agreement.more = more;
            agreement.less = less;
        }
    }
    // Two inhibitors in a strong context would otherwise pass for negative patterning.
    agreement.effect = least > Agreement::leastDifference && responds ? ContrastResult::Right
                       : least < -Agreement::leastDifference          ? ContrastResult::Reversed
                                                                      : ContrastResult::Absent;
    return agreement;
}

Agreement agreementOf(const Project& project, std::span<const Contrast> contrasts) {
    const DataSet& data = project.data.at(0);
    const SharedResults results = simulate(
        {project.protocol, project.models[0], {.steps = false, .cues = false, .outputs = false}});
    if (!results->failure.isEmpty())
        return {.points = static_cast<int>(data.observations.all->size()),
                .failure = results->failure};
    const Matching matching(data, *results);
    return agreementOf(data, contrasts, byObservation(matching, matching.predictions(*results)));
}

double chanceOfAgreeing(const DataSet& data, std::span<const Contrast> contrasts) {
    constexpr int draws = 2000;
    Random random(1);
    std::vector<double> values(data.observations.all->size());
    int agreeing = 0;
    for (int draw = 0; draw < draws; ++draw) {
        std::ranges::generate(values, [&] { return random.uniform(); });
        agreeing += agreementOf(data, contrasts, values).agrees() ? 1 : 0;
    }
    return static_cast<double>(agreeing) / draws;
}

std::vector<double> leakyMeans(const Project& project) {
    const Protocol& protocol = project.protocol;
    const DataSet& data = project.data.at(0);
    // The mean is linear in the outcomes, so those averaged over subjects will do.
    const SharedResults schedule = trialsOf(protocol);
    std::vector<std::vector<double>> byGroup;
    for (const GroupResults& group : schedule->groups)
        byGroup.push_back(leakyMeanByTrial(protocol, group.trials));
    const Matching matching(data, *schedule);
    const double largest = outcomeRange(protocol).largest;
    std::vector<double> byPoint;
    for (const Matching::Point& point : matching.points()) {
        Tally tally;
        for (const std::size_t row : matching.rowsOf(point)) {
            const double mean = byGroup[point.part][row];
            tally.add(data.measure == u"suppression" ? suppressionOf(mean, largest) : mean);
        }
        byPoint.push_back(tally.mean);
    }
    return byObservation(matching, byPoint);
}

} // namespace cuebook
