#include "core/analysis/simulated_data.h"

#include "core/base/limits.h"

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/poisson.hpp>

namespace cuebook {

namespace {

// These invert the distributions, so that a seed gives the same draws on every platform.

double normalDraw(Random& random) {
    return boost::math::quantile(boost::math::normal(), random.uniform());
}

double countAround(double mean, Likelihood likelihood, Random& random) {
    namespace math = boost::math;
    using Upwards =
        math::policies::policy<math::policies::discrete_quantile<math::policies::integer_round_up>>;
    if (likelihood == Likelihood::Bernoulli)
        return random.uniform() < mean ? 1 : 0;
    return math::quantile(
        math::poisson_distribution<double, Upwards>(std::clamp(mean, 1e-300, 1e9)),
        random.uniform());
}

} // namespace

DataSet everyTrial(const Protocol& protocol, const Analysis& analysis) {
    DataSet data{.measure = analysis.measure, .counting = DataSet::Counting::Occurrence};
    const SharedResults trials = trialsOf(protocol, Apart::Recorded);
    const std::vector<Part> parts = trials->parts();
    double count = 0;
    for (std::size_t i = 0; i < parts.size(); ++i)
        count += static_cast<double>(trials->groups[i].trials.rows()) *
                 (parts[i].subject > 0 ? 1 : analysis.subjects);
    if (count > limits::observations)
        throw InputError(fill(Tr::tr("Each experiment would have %1 values, and the limit is %2. "
                                     "Use fewer subjects or trials."),
                              count, limits::observations));
    for (const Phase& phase : protocol.phases)
        data.phases.push_back({QString::number(data.phases.size()), {phase.id}});
    for (const Group& group : protocol.groups)
        data.groups.push_back({QString::number(data.groups.size()), {group.id}});
    std::vector<Observation> observations;
    for (std::size_t part = 0; part < parts.size(); ++part) {
        const Part& whose = parts[part];
        const auto firstType = static_cast<int>(data.types.size());
        for (const QString& label : trials->groups[part].labels)
            data.types.push_back({label});
        const TrialRows rows(trials->groups[part].trials);
        for (int own = 0; own < (whose.subject > 0 ? 1 : analysis.subjects); ++own) {
            const auto subject = static_cast<int>(data.subjects.size());
            data.subjects << (whose.subject > 0
                                  ? protocol.subjectName(whose.group, whose.subject - 1)
                                  : fill("simulated %1", subject + 1));
            for (std::size_t i = 0; i < rows.size(); ++i)
                observations.push_back({subject, whose.group, rows[i].phase,
                                        firstType + rows[i].label, rows[i].occurrence});
        }
    }
    data.observations = {std::make_shared<const std::vector<Observation>>(std::move(observations))};
    return data;
}

std::vector<double> simulatedData(const ModelCurve& curve, std::span<const double> values,
                                  const FitSetup& setup, const Analysis& analysis, Random& random) {
    const NoiseModel& noise = analysis.noise;
    // With the greatest spread, 2.5 SD just reach a bound.
    const auto stray = [&] { return analysis.spread * std::clamp(normalDraw(random), -2.5, 2.5); };
    // Far from the schedules that a fit takes its mean over.
    constexpr int farSchedule = 1 << 20;
    const int firstSchedule = farSchedule + random.below(farSchedule * 512);
    std::vector<double> observed(setup.data().observations.all->size());
    for (int subject = 0; subject < std::ssize(setup.subjects()); ++subject) {
        std::vector<double> own(values.begin(), values.end());
        for (std::size_t i = 0; i < own.size(); ++i)
            own[i] += stray() * std::max(0.0, std::min(own[i] - curve.free()[i].low,
                                                       curve.free()[i].high - own[i]));
        const DataScale link{{},
                             noise.likelihood,
                             noise.scale.value_or(1) * (1 + stray()),
                             noise.offset.value_or(0)};
        const FitRows rows = setup.rowsOf(subject);
        const std::vector<double> predictions = curve.at(rows, firstSchedule + subject, 1)(own);
        if (predictions.empty())
            return {};
        const double kept = analysis.noiseCorrelation;
        double error = normalDraw(random);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const double mean = link.expected(predictions[rows.point[i]]);
            error = kept * error + std::sqrt(1 - kept * kept) * normalDraw(random);
            observed[rows.observation[i]] = noise.likelihood == Likelihood::Normal
                                                ? mean + noise.sd.value_or(0.1) * error
                                                : countAround(mean, noise.likelihood, random);
        }
    }
    return observed;
}

} // namespace cuebook
