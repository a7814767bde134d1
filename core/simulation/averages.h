#pragma once

#include "core/simulation/layout.h"

namespace cuebook {

/// Running means and spreads of every cell of a Record, by Welford's method, so that memory does
/// not grow with the number of subjects.
class Averages {
public:
    Averages() = default;

    /// For subjects whose records are all this one.
    Averages(Record record, int subjects);

    /// Cells are shared out among threads, and each takes the subjects in order. So the digits
    /// depend neither on the threads nor on how the subjects were batched.
    void add(std::span<const Record> records);

    /// Those of one of the records' `views`.
    Averages takeView(std::size_t view) { return std::move(m_views[view]); }

    std::vector<double> takeMeans(int measure);
    /// These two must come before `takeMeans`.
    std::vector<double> counts(int measure) const;
    std::vector<double> standardErrors(int measure) const;

private:
    void addEach(const std::vector<const Record*>& records);

    struct Moments {
        std::vector<double> mean;
        std::vector<double> count;
        std::vector<double> squares; ///< Of deviations from the mean.
    };
    std::vector<Moments> m_moments;
    std::vector<Averages> m_views;
    int m_identical = 0;
};

} // namespace cuebook
