#pragma once

#include "core/analysis/estimation.h"
#include "core/analysis/fit_setup.h"
#include "core/analysis/moments.h"

namespace cuebook {

/// A fit as a linear regression round its optimum. That shows how far its estimates would move with
/// other subjects or other noise, at no further cost in runs. Its numbers are the parameters'
/// shares, then the scale and then the offset.
class Linearisation {
public:
    /// `values` has one for each row. It keeps a reference to `rows`.
    Linearisation(const Estimation& estimation, const Estimation::Optimum& best,
                  const FitRows& rows, std::span<const double> values);

    /// If each observation were independent, with a variance of 1.
    double naiveVariance(std::size_t index) const;
    /// Whether the other numbers can all but stand in for it.
    bool isRedundant(std::size_t index) const;
    /// How far each parameter's share follows when this number is moved by 1.
    std::vector<double> valley(std::size_t index) const;

    /// Half of each number's 95% interval, allowing for what is not independent. Empty if there
    /// are too few values or subjects to tell.
    std::vector<double> halfWidths() const;

    struct Refit {
        std::vector<double> step; ///< Of the shares.
        double gain = 0;          ///< The fall in the weighted sum of squares that it promises.
    };
    /// Towards the optimum of the data without each fold.
    std::vector<Refit> withoutEachFold() const;

private:
    std::span<const double> row(std::size_t index) const {
        return std::span(m_cells).subspan(index * m_width, m_width);
    }
    std::vector<Moments> momentsBy(const std::vector<int>& groupOfEach, int groups) const;
    std::vector<double> byJackknife() const;
    std::vector<double> byAutoregression() const;

    const FitRows& m_rows;
    std::size_t m_width;           ///< The numbers, and the residual.
    std::vector<double> m_cells;   ///< By row. Each number's column has unit length.
    std::vector<double> m_lengths; ///< What those were divided by. 0 for a number with no effect.
    Moments m_whole;
    Moments::Solution m_solved;
};

} // namespace cuebook
