#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace cuebook {

/// Sums of products of a regression's columns, of which the last is the residual.
class Moments {
public:
    explicit Moments(std::size_t size) : m_size(size), m_sums(size * size) {}

    /// Adds a·bᵀ and its transpose, halved.
    void add(std::span<const double> a, std::span<const double> b);
    /// These and `factor` times the others.
    Moments plus(const Moments& others, double factor) const;
    /// aᵀ·M·a over the regressors.
    double quadratic(std::span<const double> a) const;

    /// Least squares. The regressors should have unit length: one that the others all but contain
    /// then gets a huge variance, and one that is all zeros a variance of 1e12.
    struct Solution {
        std::vector<double> step;
        std::vector<std::vector<double>> inverse;
        double logDeterminant = 0;
        double explained = 0; ///< Of the residual's sum of squares.
        double left = 0;
    };
    Solution solve() const;

private:
    double at(std::size_t row, std::size_t column) const {
        return m_sums[std::max(row, column) * m_size + std::min(row, column)];
    }

    std::size_t m_size;
    std::vector<double> m_sums; ///< Only the lower triangle is used.
};

} // namespace cuebook
