#include "core/analysis/moments.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cuebook {

void Moments::add(std::span<const double> a, std::span<const double> b) {
    for (std::size_t row = 0; row < m_size; ++row)
        for (std::size_t column = 0; column <= row; ++column)
            m_sums[row * m_size + column] += (a[row] * b[column] + b[row] * a[column]) / 2;
}

Moments Moments::plus(const Moments& others, double factor) const {
    Moments sum = *this;
    for (std::size_t i = 0; i < m_sums.size(); ++i)
        sum.m_sums[i] += factor * others.m_sums[i];
    return sum;
}

double Moments::quadratic(std::span<const double> a) const {
    double sum = 0;
    for (std::size_t row = 0; row + 1 < m_size; ++row)
        for (std::size_t column = 0; column + 1 < m_size; ++column)
            sum += a[row] * at(row, column) * a[column];
    return sum;
}

Moments::Solution Moments::solve() const {
    constexpr double ridge = 1e-12;
    const std::size_t count = m_size - 1;
    Solution solved{std::vector<double>(count), std::vector(count, std::vector<double>(count))};
    std::vector<std::vector<double>>& a = solved.inverse;
    for (std::size_t row = 0; row < count; ++row)
        for (std::size_t column = 0; column < count; ++column)
            a[row][column] = at(row, column) + (row == column ? ridge : 0);
    // Gauss-Jordan in place, which needs no pivoting for a positive definite matrix.
    for (std::size_t k = 0; k < count; ++k) {
        const double pivot = std::max(a[k][k], ridge);
        solved.logDeterminant += std::log(pivot);
        a[k][k] = 1;
        for (double& cell : a[k])
            cell /= pivot;
        for (std::size_t row = 0; row < count; ++row) {
            const double factor = row == k ? 0 : std::exchange(a[row][k], 0.0);
            for (std::size_t column = 0; column < count; ++column)
                a[row][column] -= factor * a[k][column];
        }
    }
    for (std::size_t row = 0; row < count; ++row) {
        for (std::size_t column = 0; column < count; ++column)
            solved.step[row] += a[row][column] * at(count, column);
        solved.explained += solved.step[row] * at(count, row);
    }
    solved.left = std::max(at(count, count) - solved.explained, 0.0);
    return solved;
}

} // namespace cuebook
