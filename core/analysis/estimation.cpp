#include "core/analysis/estimation.h"

#include "core/base/parallel.h"

#include <nlopt.h>

namespace cuebook {

namespace {

/// Roberts's additive sequence, which fills a cube evenly in any number of dimensions.
std::vector<double> evenPoint(int index, std::size_t dimensions) {
    double ratio = 2;
    for (int i = 0; i < 40; ++i)
        ratio = std::pow(1 + ratio, 1 / (static_cast<double>(dimensions) + 1));
    std::vector<double> point;
    for (double stride = 1 / ratio; point.size() < dimensions; stride /= ratio)
        point.push_back(std::fmod(0.5 + stride * index, 1));
    return point;
}

/// Lowers `loss` within the unit cube. The caller keeps the best that it sees. False if NLopt gave
/// up, which reaching the limit of rounding is not.
bool minimise(std::vector<double> start, double firstStep, double tolerance,
              std::function<double(std::span<const double>)> loss) {
    struct Call {
        decltype(loss)& function;
        nlopt_opt optimiser;
        std::exception_ptr failure;
    };
    const std::unique_ptr<nlopt_opt_s, decltype(&nlopt_destroy)> optimiser(
        nlopt_create(NLOPT_LN_BOBYQA, static_cast<unsigned>(start.size())), nlopt_destroy);
    Call call{loss, optimiser.get()};
    nlopt_set_lower_bounds1(call.optimiser, 0);
    nlopt_set_upper_bounds1(call.optimiser, 1);
    nlopt_set_initial_step1(call.optimiser, firstStep);
    nlopt_set_xtol_abs1(call.optimiser, tolerance);
    nlopt_set_maxeval(call.optimiser, 300 + 200 * static_cast<int>(start.size()));
    // An exception must not pass through NLopt's C.
    const auto evaluate = [](unsigned count, const double* x, double*, void* data) {
        Call& own = *static_cast<Call*>(data);
        try {
            return own.function({x, count});
        } catch (...) {
            own.failure = std::current_exception();
            nlopt_force_stop(own.optimiser);
            return 0.0;
        }
    };
    nlopt_set_min_objective(call.optimiser, evaluate, &call);
    double least = 0;
    const nlopt_result result = nlopt_optimize(call.optimiser, start.data(), &least);
    if (call.failure)
        std::rethrow_exception(call.failure);
    return result == NLOPT_ROUNDOFF_LIMITED || (result > 0 && result != NLOPT_MAXEVAL_REACHED);
}

double lossOf(const Estimation::Optimum& optimum) {
    return optimum.score.loss;
}

/// Whether none of its nearest neighbours is better, so that it may lie in a valley of its own.
bool isLowestAround(const Estimation::Optimum& point, const std::vector<Estimation::Optimum>& all) {
    std::vector<std::pair<double, double>> others; // Squared distance, and loss.
    for (const Estimation::Optimum& other : all) {
        double distance = 0;
        for (std::size_t i = 0; i < point.shares.size(); ++i)
            distance += (point.shares[i] - other.shares[i]) * (point.shares[i] - other.shares[i]);
        others.emplace_back(distance, other.score.loss);
    }
    std::ranges::sort(others);
    others.resize(std::min(others.size(), point.shares.size() + 3));
    return std::ranges::none_of(others,
                                [&](const auto& other) { return other.second < point.score.loss; });
}

} // namespace

double SearchRange::valueAt(double share) const {
    const double width = high - low;
    const double part = finerNearOne ? 1 - (1 - share) * (1 - share) : share;
    const double unit = usual / 4;
    return share >= 1 ? high
                      : low + (usual > 0 && usual < width
                                   ? unit * std::expm1(share * std::log1p(width / unit))
                                   : width * part);
}

double SearchRange::shareOf(double value) const {
    const double width = high - low;
    const double above = std::clamp(value - low, 0.0, width);
    if (usual > 0 && usual < width)
        return std::log1p(above / (usual / 4)) / std::log1p(width / (usual / 4));
    return finerNearOne ? 1 - std::sqrt(1 - above / width) : above / width;
}

QStringList fittedTerms(const NoiseModel& noise) {
    QStringList terms;
    if (!noise.scale)
        terms << "scale";
    if (!noise.offset)
        terms << "offset";
    if (!noise.sd && noise.likelihood == Likelihood::Normal)
        terms << "sd";
    return terms;
}

Estimation::Estimation(Curve curve, std::vector<SearchRange> ranges, Sample sample,
                       const NoiseModel& noise, const Progress& progress)
    : m_curve(std::move(curve)), m_ranges(std::move(ranges)), m_sample(std::move(sample)),
      m_noise(noise), m_progress(progress) {}

Estimation::Optimum Estimation::at(std::vector<double> shares, std::optional<Held> held) const {
    m_progress.throwIfCancelled();
    NoiseModel noise = m_noise;
    if (held && held->index < shares.size())
        shares[held->index] = held->value;
    else if (held)
        (held->index == shares.size() ? noise.scale : noise.offset) = held->value;
    std::vector<double> values(shares.size());
    std::ranges::transform(m_ranges, shares, values.begin(), &SearchRange::valueAt);
    std::vector<double> predictions = m_curve(values);
    const Score score = predictions.empty() ? Score() : scoreOf(m_sample, predictions, noise);
    return {std::move(shares), std::isfinite(score.nll) ? score : Score(), std::move(predictions)};
}

Estimation::Optimum Estimation::descend(const std::vector<double>& shares, double firstStep,
                                        double tolerance, std::optional<Held> held) const {
    const auto fixed = static_cast<std::ptrdiff_t>(
        held && held->index < shares.size() ? held->index : shares.size());
    const bool holdsParameter = fixed < std::ssize(shares);
    if (shares.size() == (holdsParameter ? 1 : 0))
        return at(shares, held);
    std::optional<Optimum> best;
    double penalty = 0; // Where the model fails, something bad but finite, or BOBYQA loses its way.
    const auto lossAt = [&](std::span<const double> moving) {
        std::vector<double> all(moving.begin(), moving.end());
        all.insert(all.begin() + fixed, holdsParameter ? 1 : 0, 0.0);
        Optimum here = at(std::move(all), held);
        const double loss = here.score.loss;
        if (!best)
            penalty = std::isfinite(loss) ? 2 * std::abs(loss) + 1 : 1e30;
        if (!best || loss < best->score.loss)
            best = std::move(here);
        return std::isfinite(loss) ? loss : penalty;
    };
    bool converged = false;
    for (int attempt = 0; attempt < 3 && !converged; ++attempt) {
        std::vector<double> start = best ? best->shares : shares;
        if (holdsParameter)
            start.erase(start.begin() + fixed);
        // BOBYQA itself would move a start that lies near a bound, and so might never try it.
        if (!best && std::ranges::any_of(start, [&](double share) {
                return std::min(share, 1 - share) < firstStep;
            }))
            lossAt(start);
        converged = minimise(start, firstStep, tolerance, lossAt);
    }
    Optimum found = best ? std::move(*best) : at(shares, held);
    found.converged = converged;
    return found;
}

Estimation::Optimum Estimation::search(std::span<const double> start) const {
    const auto count = static_cast<int>(m_ranges.size());
    std::vector<Optimum> tried(1 + (count == 1 ? 12 : 24 * count));
    inParallel(static_cast<int>(tried.size()), [&](int i) {
        std::vector<double> shares = evenPoint(i, count);
        if (i == 0)
            std::ranges::transform(m_ranges, start, shares.begin(), &SearchRange::shareOf);
        tried[i] = at(shares);
        tried[i].predictions = {};
    });
    std::ranges::stable_sort(tried, {}, lossOf);
    std::vector<Optimum> starts;
    // A scatter is thin in several dimensions, so there its best few go on in any case.
    for (int i = 0; i < std::ssize(tried) && std::ssize(starts) < 2 + 2 * count; ++i)
        if (std::isfinite(tried[i].score.loss) &&
            (i < 2 * count - 1 || isLowestAround(tried[i], tried)))
            starts.push_back(tried[i]);
    if (starts.size() <= 1)
        return descend(tried[0].shares, 0.05, 1e-9);
    inParallel(static_cast<int>(starts.size()),
               [&](int i) { starts[i] = descend(starts[i].shares, 0.1, 1e-4); });
    return descend(std::ranges::min(starts, {}, lossOf).shares, 1e-3, 1e-9);
}

} // namespace cuebook
