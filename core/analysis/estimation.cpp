#include "core/analysis/estimation.h"

#include "core/base/parallel.h"

#include <boost/math/distributions/students_t.hpp>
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

/// Lowers `loss` within the unit cube. The caller keeps the best that it sees.
void minimise(std::vector<double> start, double firstStep, double tolerance,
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
    nlopt_optimize(call.optimiser, start.data(), &least);
    if (call.failure)
        std::rethrow_exception(call.failure);
}

double lossOf(const Estimation::Optimum& optimum) {
    return optimum.score.loss;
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

std::vector<double> Estimation::valuesAt(std::span<const double> shares) const {
    std::vector<double> values(shares.size());
    std::ranges::transform(m_ranges, shares, values.begin(), &SearchRange::valueAt);
    return values;
}

Score Estimation::scoreAt(std::span<const double> shares, const Held& held) const {
    m_progress.throwIfCancelled();
    NoiseModel noise = m_noise;
    if (held.index == m_ranges.size())
        noise.scale = held.value;
    else if (held.index == m_ranges.size() + 1)
        noise.offset = held.value;
    const std::vector<double> predictions = m_curve(valuesAt(shares));
    const Score score = predictions.empty() ? Score() : scoreOf(m_sample, predictions, noise);
    return std::isfinite(score.nll) ? score : Score();
}

Estimation::Optimum Estimation::descend(std::vector<double> shares, double firstStep,
                                        double tolerance, const Held& held) const {
    const bool holdsParameter = held.index < shares.size();
    if (holdsParameter)
        shares[held.index] = held.value;
    Optimum best{shares, scoreAt(shares, held)};
    // Where the model fails, the optimiser is told something bad but finite, or it loses its way.
    const double penalty =
        std::isfinite(best.score.loss) ? 2 * std::abs(best.score.loss) + 1 : 1e30;
    if (holdsParameter)
        shares.erase(shares.begin() + static_cast<std::ptrdiff_t>(held.index));
    if (!shares.empty())
        minimise(shares, firstStep, tolerance, [&](std::span<const double> moving) {
            std::vector<double> all(moving.begin(), moving.end());
            if (holdsParameter)
                all.insert(all.begin() + static_cast<std::ptrdiff_t>(held.index), held.value);
            const Score score = scoreAt(all, held);
            if (score.loss < best.score.loss)
                best = {all, score};
            return std::isfinite(score.loss) ? score.loss : penalty;
        });
    return best;
}

Estimation::Optimum Estimation::search(std::span<const double> start) const {
    const auto count = static_cast<int>(m_ranges.size());
    std::vector<Optimum> tried(1 + 24 * count);
    inParallel(static_cast<int>(tried.size()), [&](int i) {
        std::vector<double>& shares = tried[i].shares = evenPoint(i, count);
        if (i == 0)
            std::ranges::transform(m_ranges, start, shares.begin(), &SearchRange::shareOf);
        tried[i].score = scoreAt(shares, {});
    });
    // The given start is always among those that go on.
    std::ranges::stable_sort(tried.begin() + 1, tried.end(), {}, lossOf);
    tried.resize(std::min<std::size_t>(tried.size(), 2 + 2 * count));
    inParallel(static_cast<int>(tried.size()), [&](int i) {
        if (std::isfinite(tried[i].score.loss))
            tried[i] = descend(tried[i].shares, 0.1, 1e-4, {});
    });
    return descend(std::ranges::min(tried, {}, lossOf).shares, 1e-3, 1e-10, {});
}

/// How far the negative log-likelihood may rise within a 95% interval. With a fitted SD this is the
/// F test's bound, which keeps the rate in small samples.
double Estimation::criticalRise() const {
    const QStringList terms = fittedTerms(m_noise);
    const double freedom = m_sample.count - static_cast<double>(m_ranges.size() + terms.size()) + 1;
    if (!terms.contains("sd"))
        return 1.959963984540054 * 1.959963984540054 / 2;
    const double t = boost::math::quantile(boost::math::students_t(std::max(freedom, 1.0)), 0.975);
    return m_sample.count / 2 * std::log1p(t * t / std::max(freedom, 1.0));
}

/// Walks one number away from its estimate, refitting the rest, until the likelihood has fallen by
/// `rise`. The root of that fall is nearly linear in the distance, so secants find it quickly.
Estimation::End Estimation::findEnd(const Optimum& best, std::size_t index, double direction,
                                    double rise) const {
    const std::size_t count = m_ranges.size();
    const double centre = index < count    ? best.shares[index]
                          : index == count ? best.score.scale
                                           : best.score.offset;
    const double unit =
        index < count ? 1
                      : std::abs(best.score.scale) + std::abs(best.score.offset) + best.score.sd;
    const double farthest = index >= count ? 1000 * unit : direction > 0 ? 1 - centre : centre;
    const double wanted = std::sqrt(rise);
    End end{.lowest = best};
    std::vector<double> from = best.shares;
    std::pair<double, double> inside{0, 0}; // A distance, and the root of the fall there.
    std::optional<std::pair<double, double>> outside;
    double distance = std::min(0.02 * unit, farthest);
    for (int round = 0; round < 40 && farthest > 0; ++round) {
        const double step = std::clamp(distance / unit, 1e-7, 0.05);
        const Optimum here = descend(from, step, std::min(1e-5, step / 1000),
                                     {index, centre + direction * distance});
        const double fall = here.score.nll - best.score.nll;
        const double root = std::sqrt(std::max(fall, 0.0));
        end.lowest = here.score.nll < end.lowest.score.nll ? here : end.lowest;
        end.flat = end.flat || (distance >= 0.02 * unit && fall < 1e-4);
        if (std::abs(root - wanted) < 0.005 * wanted)
            break;
        if (root < wanted) {
            inside = {distance, root};
            from = here.shares;
        } else {
            outside = {distance, root};
        }
        if (inside.first == farthest)
            break;
        if (!outside) {
            distance =
                std::min({farthest, 8 * distance, 1.02 * distance * wanted / std::max(root, 1e-9)});
            continue;
        }
        const double share = std::isfinite(outside->second)
                                 ? (wanted - inside.second) / (outside->second - inside.second)
                                 : 0.5;
        distance = inside.first + (outside->first - inside.first) *
                                      (round % 4 == 3 ? 0.5 : std::clamp(share, 0.02, 0.98));
        if (outside->first - inside.first < 1e-3 * outside->first)
            break;
    }
    end.reachedBound = inside.first == farthest;
    if (index < count)
        end.value = m_ranges[index].valueAt(std::clamp(centre + direction * distance, 0.0, 1.0));
    else if (!end.reachedBound)
        end.value = centre + direction * distance;
    return end;
}

std::vector<Estimate> Estimation::estimates(Optimum& best, bool withScaleIntervals) const {
    const std::size_t count = m_ranges.size();
    const double rise = criticalRise();
    std::vector<End> ends(2 * (count + 2));
    for (int attempt = 0; attempt < 3; ++attempt) {
        inParallel(static_cast<int>(ends.size()), [&](int i) {
            const std::size_t index = i / 2;
            const bool wanted =
                index < count ||
                (withScaleIntervals && !(index == count ? m_noise.scale : m_noise.offset));
            ends[i] =
                wanted ? findEnd(best, index, i % 2 == 0 ? -1 : 1, rise) : End{.lowest = best};
        });
        const Optimum lowest =
            std::ranges::min(ends, {}, [](const End& end) { return end.lowest.score.nll; }).lowest;
        if (lowest.score.nll > best.score.nll - 1e-3)
            break;
        best = descend(lowest.shares, 1e-2, 1e-10, {});
    }
    const auto estimateOf = [&](const QString& key, std::size_t index, double value) {
        const End& below = ends[2 * index];
        const End& above = ends[2 * index + 1];
        const bool atBound =
            index < count && std::min(best.shares[index], 1 - best.shares[index]) < 1e-4;
        const bool unknown = below.flat || above.flat || (below.reachedBound && above.reachedBound);
        return Estimate{key,
                        {},
                        value,
                        below.value,
                        above.value,
                        unknown   ? Estimate::Flag::NotIdentified
                        : atBound ? Estimate::Flag::AtBound
                                  : Estimate::Flag::None};
    };
    std::vector<Estimate> found;
    for (std::size_t i = 0; i < count; ++i)
        found.push_back(estimateOf({}, i, m_ranges[i].valueAt(best.shares[i])));
    for (const QString& term : fittedTerms(m_noise))
        found.push_back(term == u"sd"      ? Estimate{term, {}, best.score.sd}
                        : term == u"scale" ? estimateOf(term, count, best.score.scale)
                                           : estimateOf(term, count + 1, best.score.offset));
    return found;
}

double Estimation::heldOutNll(const Optimum& best, Sample training, const Sample& heldOut) const {
    const Optimum refit = Estimation(m_curve, m_ranges, std::move(training), m_noise, m_progress)
                              .descend(best.shares, 0.05, 1e-7, {});
    const NoiseModel fixed{m_noise.likelihood, refit.score.scale, refit.score.offset,
                           refit.score.sd};
    return Estimation(m_curve, m_ranges, heldOut, fixed, m_progress).scoreAt(refit.shares, {}).nll;
}

} // namespace cuebook
