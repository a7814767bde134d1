#include "core/analysis/likelihood.h"

#include <boost/math/special_functions/gamma.hpp>

#include <numbers>

namespace cuebook {
namespace {

/// Weighted sums for a straight line through (x, y), about the means so that nothing cancels.
class Line {
public:
    /// `pointAt(i)` gives a y and its weight.
    template <class PointAt>
    Line(std::span<const double> xs, PointAt pointAt) {
        for (std::size_t i = 0; i < xs.size(); ++i) {
            const auto [y, weight] = pointAt(i);
            m_weight += weight;
            m_x += weight * xs[i];
            m_y += weight * y;
        }
        m_x /= m_weight;
        m_y /= m_weight;
        for (std::size_t i = 0; i < xs.size(); ++i) {
            const auto [y, weight] = pointAt(i);
            m_xx += weight * (xs[i] - m_x) * (xs[i] - m_x);
            m_xy += weight * (xs[i] - m_x) * (y - m_y);
        }
    }

    /// The scale and offset of least squares, apart from those that are given.
    std::pair<double, double> solve(const NoiseModel& given) const {
        // A measure that varies only by rounding must not be magnified into a fit.
        constexpr double leastVariance = 1e-20;
        const double xx = m_xx + (given.offset ? m_weight * m_x * m_x : 0);
        const double xy = m_xy + (given.offset ? m_weight * m_x * (m_y - *given.offset) : 0);
        const double scale = given.scale.value_or(
            xx > leastVariance * m_weight * std::max(1.0, m_x * m_x) ? xy / xx : 0);
        return {scale, given.offset.value_or(m_y - scale * m_x)};
    }

private:
    double m_weight = 0;
    double m_x = 0;
    double m_y = 0;
    double m_xx = 0;
    double m_xy = 0;
};

Score normalScore(const Sample& sample, std::span<const double> predictions,
                  const NoiseModel& given) {
    const Line line(predictions, [&](std::size_t i) {
        return std::pair(sample.tallies[i].mean, sample.tallies[i].count);
    });
    Score score{.loss = 0};
    std::tie(score.scale, score.offset) = line.solve(given);
    for (std::size_t i = 0; i < predictions.size(); ++i) {
        const Tally& tally = sample.tallies[i];
        const double residual = tally.mean - score.offset - score.scale * predictions[i];
        score.loss += tally.squares + tally.count * residual * residual;
    }
    score.sd = given.sd.value_or(std::max(std::sqrt(score.loss / sample.count), sample.leastSd()));
    score.nll = sample.count / 2 * std::log(2 * std::numbers::pi * score.sd * score.sd) +
                score.loss / (2 * score.sd * score.sd);
    return score;
}

double normaliserOf(double linear, Likelihood likelihood) {
    return likelihood == Likelihood::Poisson
               ? std::exp(linear)
               : std::max(linear, 0.0) + std::log1p(std::exp(-std::abs(linear)));
}

double countNll(const Sample& sample, std::span<const double> predictions, const DataScale& link) {
    double nll = sample.logFactorials;
    for (std::size_t i = 0; i < predictions.size(); ++i) {
        const Tally& tally = sample.tallies[i];
        const double linear = link.offset + link.scale * predictions[i];
        nll += tally.count > 0
                   ? tally.count * (normaliserOf(linear, link.likelihood) - tally.mean * linear)
                   : 0;
    }
    return nll;
}

/// Iteratively reweighted least squares, which is Newton's method here, with its step halved
/// while it overshoots.
Score countScore(const Sample& sample, std::span<const double> predictions,
                 const NoiseModel& given) {
    DataScale link{{}, given.likelihood, given.scale.value_or(0), given.offset.value_or(0)};
    double nll = countNll(sample, predictions, link);
    std::vector<std::pair<double, double>> working(predictions.size()); // A value and its weight.
    for (int round = 0; round < 60; ++round) {
        for (std::size_t i = 0; i < predictions.size(); ++i) {
            const double mean = link.expected(predictions[i]);
            const double variance = varianceAt(mean, link.likelihood);
            working[i] = {link.offset + link.scale * predictions[i] +
                              (sample.tallies[i].mean - mean) / variance,
                          sample.tallies[i].count * variance};
        }
        const Line line(predictions, [&](std::size_t i) { return working[i]; });
        DataScale next = link;
        std::tie(next.scale, next.offset) = line.solve(given);
        double nextNll = countNll(sample, predictions, next);
        for (int halving = 0; halving < 50 && !(nextNll <= nll); ++halving) {
            next.scale = (next.scale + link.scale) / 2;
            next.offset = (next.offset + link.offset) / 2;
            nextNll = countNll(sample, predictions, next);
        }
        if (!(nextNll < nll))
            break;
        link = next;
        if (std::exchange(nll, nextNll) - nextNll < 1e-11)
            break;
    }
    return {nll, nll, link.scale, link.offset};
}

} // namespace

void Sample::add(std::size_t point, double value, Likelihood likelihood) {
    tallies[point].add(value);
    ++count;
    largest = std::max(largest, std::abs(value));
    // std::lgamma writes to a global, so threads cannot share it.
    logFactorials += likelihood == Likelihood::Poisson ? boost::math::lgamma(value + 1) : 0;
}

Score scoreOf(const Sample& sample, std::span<const double> predictions, const NoiseModel& noise) {
    return (noise.likelihood == Likelihood::Normal ? normalScore : countScore)(sample, predictions,
                                                                               noise);
}

double varianceAt(double mean, Likelihood likelihood) {
    if (likelihood == Likelihood::Normal)
        return 1;
    return std::max(likelihood == Likelihood::Poisson ? mean : mean * (1 - mean), 1e-12);
}

double nllOf(double value, double prediction, Likelihood likelihood, const Score& fitted) {
    const double linear = fitted.offset + fitted.scale * prediction;
    if (likelihood == Likelihood::Normal)
        return std::log(2 * std::numbers::pi * fitted.sd * fitted.sd) / 2 +
               (value - linear) * (value - linear) / (2 * fitted.sd * fitted.sd);
    return normaliserOf(linear, likelihood) - value * linear +
           (likelihood == Likelihood::Poisson ? boost::math::lgamma(value + 1) : 0);
}

QString valueFault(double value, Likelihood likelihood) {
    if (likelihood == Likelihood::Bernoulli && value != 0 && value != 1)
        return fill(Tr::tr("a Bernoulli likelihood takes only 0 and 1, not %1."), value);
    if (likelihood == Likelihood::Poisson && (value < 0 || value != std::trunc(value)))
        return fill(Tr::tr("a Poisson likelihood takes only counts, not %1."), value);
    return {};
}

QString likelihoodName(Likelihood likelihood) {
    return std::array{Tr::tr("Normal"), Tr::tr("Bernoulli (0 or 1)"), Tr::tr("Poisson (counts)")}
        .at(static_cast<std::size_t>(likelihood));
}

} // namespace cuebook
