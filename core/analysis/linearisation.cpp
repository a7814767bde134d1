#include "core/analysis/linearisation.h"

#include "core/analysis/statistics.h"
#include "core/base/parallel.h"

#include <numbers>

namespace cuebook {

namespace {

/// The slope of each prediction in one parameter's share. Zeros where the model fails.
std::vector<double> slopesIn(const Estimation& estimation, const Estimation::Optimum& best,
                             std::size_t index) {
    const double step = best.shares[index] > 0.5 ? -1e-6 : 1e-6;
    std::vector<double> slopes =
        estimation.at(best.shares, Estimation::Held{index, best.shares[index] + step}).predictions;
    if (slopes.empty())
        return std::vector<double>(best.predictions.size());
    for (std::size_t i = 0; i < slopes.size(); ++i) {
        const double change = slopes[i] - best.predictions[i];
        // Rounding alone must not pass for an effect.
        slopes[i] = std::abs(change) > 1e-13 * std::abs(best.predictions[i]) ? change / step : 0;
    }
    return slopes;
}

/// An estimate's error under one correlation of the noise, and how likely that correlation is.
struct Component {
    double weight = 0;
    std::vector<double> shifts;
    std::vector<double> errors;
};

/// How far either side of 0 holds 95% of a mixture of normal distributions.
double reachOf(const std::vector<Component>& mixture, std::size_t index) {
    const auto outside = [&](double reach) {
        double sum = 0;
        for (const Component& each : mixture)
            for (const double side : {-1.0, 1.0})
                sum += each.weight *
                       std::erfc((reach + side * each.shifts[index]) /
                                 (std::numbers::sqrt2 * each.errors[index])) /
                       2;
        return sum;
    };
    double low = 0;
    double high = std::ranges::max(mixture, {}, &Component::weight).errors[index];
    for (int round = 0; round < 60 && outside(high) > 0.05; ++round)
        low = std::exchange(high, 2 * high);
    for (int round = 0; round < 10; ++round)
        (outside((low + high) / 2) > 0.05 ? low : high) = (low + high) / 2;
    return (low + high) / 2;
}

} // namespace

Linearisation::Linearisation(const Estimation& estimation, const Estimation::Optimum& best,
                             const FitRows& rows, std::span<const double> values)
    : m_rows(rows), m_width(best.shares.size() + 3), m_cells(rows.size() * m_width),
      m_lengths(m_width - 1), m_whole(m_width) {
    const NoiseModel& noise = estimation.noise();
    const std::size_t count = best.shares.size();
    std::vector<std::vector<double>> slopes(count);
    inParallel(static_cast<int>(count), [&](int i) { slopes[i] = slopesIn(estimation, best, i); });
    const DataScale link{{}, noise.likelihood, best.score.scale, best.score.offset};
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::span<double> cells = std::span(m_cells).subspan(i * m_width, m_width);
        const double prediction = best.predictions[rows.point[i]];
        const double mean = link.expected(prediction);
        const double weight = std::sqrt(varianceAt(mean, noise.likelihood));
        for (std::size_t j = 0; j < count; ++j)
            cells[j] = weight * link.scale * slopes[j][rows.point[i]];
        cells[count] = noise.scale ? 0 : weight * prediction;
        cells[count + 1] = noise.offset ? 0 : weight;
        cells.back() = (values[i] - mean) / weight;
        for (std::size_t j = 0; j < m_lengths.size(); ++j)
            m_lengths[j] += cells[j] * cells[j];
    }
    for (double& length : m_lengths)
        length = std::sqrt(length);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        for (std::size_t j = 0; j < m_lengths.size(); ++j)
            m_cells[i * m_width + j] /= m_lengths[j] > 0 ? m_lengths[j] : 1;
        m_whole.add(row(i), row(i));
    }
    m_solved = m_whole.solve();
}

double Linearisation::naiveVariance(std::size_t index) const {
    return m_solved.inverse[index][index] / (m_lengths[index] * m_lengths[index]);
}

bool Linearisation::isRedundant(std::size_t index) const {
    return m_solved.inverse[index][index] > 1e8;
}

std::vector<double> Linearisation::valley(std::size_t index) const {
    std::vector<double> follows(m_width - 3);
    for (std::size_t j = 0; j < follows.size(); ++j)
        if (!isRedundant(j))
            follows[j] = m_solved.inverse[j][index] / m_solved.inverse[index][index] *
                         m_lengths[index] / m_lengths[j];
    return follows;
}

std::vector<Moments> Linearisation::momentsBy(const std::vector<int>& groupOfEach,
                                              int groups) const {
    std::vector<Moments> moments(groups, Moments(m_width));
    for (std::size_t i = 0; i < m_rows.size(); ++i)
        moments[groupOfEach[i]].add(row(i), row(i));
    return moments;
}

std::vector<Linearisation::Refit> Linearisation::withoutEachFold() const {
    std::vector<Refit> refits;
    for (const Moments& fold : momentsBy(m_rows.fold, m_rows.folds)) {
        const Moments::Solution solved = m_whole.plus(fold, -1).solve();
        Refit& refit =
            refits.emplace_back(Refit{std::vector<double>(m_width - 3), solved.explained});
        for (std::size_t j = 0; j < refit.step.size(); ++j)
            refit.step[j] = isRedundant(j) ? 0 : solved.step[j] / m_lengths[j];
    }
    return refits;
}

std::vector<double> Linearisation::halfWidths() const {
    std::vector<double> widths =
        m_rows.independent == Independent::Nothing ? byAutoregression() : byJackknife();
    for (std::size_t j = 0; j < widths.size(); ++j)
        widths[j] /= m_lengths[j];
    return widths;
}

/// Each subject or trial is left out in turn. The degrees of freedom are Satterthwaite's, and so
/// fewer where a few of them hold most of what is known about a number.
std::vector<double> Linearisation::byJackknife() const {
    if (m_rows.clusters < leastSubjects)
        return {};
    const std::vector<Moments> clusters = momentsBy(m_rows.cluster, m_rows.clusters);
    std::vector<std::vector<double>> steps(m_lengths.size());
    for (const Moments& cluster : clusters) {
        const Moments::Solution solved = m_whole.plus(cluster, -1).solve();
        for (std::size_t j = 0; j < steps.size(); ++j)
            steps[j].push_back(solved.step[j]);
    }
    std::vector<double> widths;
    for (std::size_t j = 0; j < steps.size(); ++j) {
        Tally moved;
        double shares = 0;
        double squaredShares = 0;
        for (std::size_t i = 0; i < clusters.size(); ++i) {
            const double share = clusters[i].quadratic(m_solved.inverse[j]);
            moved.add(steps[j][i]);
            shares += share;
            squaredShares += share * share;
        }
        // Neighbouring trials may be alike, as subjects are not.
        const std::span<const double> own = steps[j];
        const double r = m_rows.independent == Independent::Trials
                             ? correlation(own.subspan(1), own.first(own.size() - 1))
                             : 0;
        const double inflation = r > 0 ? (1 + std::min(r, 0.9)) / (1 - std::min(r, 0.9)) : 1;
        const double freedom =
            squaredShares > 0 ? shares * shares / squaredShares / inflation - 1 : 1;
        widths.push_back(criticalT(freedom) *
                         std::sqrt(inflation * moved.squares * (moved.count - 1) / moved.count));
    }
    return widths;
}

/// Under AR(1) noise. Its correlation is itself uncertain in a short series, so each value of it
/// counts by its restricted likelihood.
std::vector<double> Linearisation::byAutoregression() const {
    const auto size = static_cast<double>(m_rows.size());
    const double freedom =
        size -
        static_cast<double>(std::ranges::count_if(m_lengths, [](double each) { return each > 0; }));
    if (freedom < 3 || !(m_solved.left > 0))
        return {};
    Moments neighbours(m_width);
    Moments inner = m_whole; // Without the ends of each series.
    for (std::size_t i = 0; i < m_rows.size(); ++i) {
        const bool first = i == 0 || m_rows.cluster[i] != m_rows.cluster[i - 1];
        const bool last = i + 1 == m_rows.size() || m_rows.cluster[i] != m_rows.cluster[i + 1];
        if (!first)
            neighbours.add(row(i), row(i - 1));
        if (first || last) {
            Moments end(m_width);
            end.add(row(i), row(i));
            inner = inner.plus(end, first && last ? -2 : -1);
        }
    }
    const int nodes = size < 1000 ? 48 : 480;
    const double widening = criticalT(freedom) / criticalZ;
    std::vector<Component> mixture;
    for (int node = 0; node < nodes; ++node) {
        const double rho = std::lerp(-0.45, 1.0, (node + 0.5) / nodes);
        const Moments::Solution solved =
            m_whole.plus(neighbours, -2 * rho).plus(inner, rho * rho).solve();
        const double left = std::max(solved.left, 1e-12 * m_solved.left);
        Component& each =
            mixture.emplace_back(Component{(m_rows.clusters * std::log(1 - rho * rho) -
                                            solved.logDeterminant - freedom * std::log(left)) /
                                           2});
        for (std::size_t j = 0; j < m_lengths.size(); ++j) {
            each.shifts.push_back(solved.step[j] - m_solved.step[j]);
            each.errors.push_back(widening * std::sqrt(left / freedom * solved.inverse[j][j]));
        }
    }
    const double likeliest = std::ranges::max(mixture, {}, &Component::weight).weight;
    std::erase_if(mixture, [&](const Component& each) { return each.weight < likeliest - 8; });
    double total = 0;
    for (Component& each : mixture)
        total += each.weight = std::exp(each.weight - likeliest);
    for (Component& each : mixture)
        each.weight /= total;
    std::vector<double> widths(m_lengths.size());
    for (std::size_t j = 0; j < widths.size(); ++j)
        widths[j] = isRedundant(j) ? 0 : reachOf(mixture, j);
    return widths;
}

} // namespace cuebook
