#pragma once

#include "core/analysis/matching.h"
#include "core/plot/series_set.h"
#include "core/project/chart.h"

namespace cuebook {

/// Turns a number for each observation into the lines or bars of a chart. Each mark is the mean of
/// its subjects' means, and its error bar is over subjects, unless there is only one.
class DataMarker {
public:
    /// `groups` has a trait for each part of the results that is shown. It refers to the first
    /// three.
    DataMarker(const DataSet& data, const Matching& matching, const Protocol& protocol,
               const std::map<int, Trait>& groups);

    /// Observations whose value is NaN are left out.
    void add(const Trait& pattern, std::span<const double> values, bool withErrors);
    DataMarks& marks() { return m_marks; }

private:
    const DataSet& m_data;
    const Matching& m_matching;
    std::vector<Trait> m_hues;
    std::vector<std::pair<int, double>> m_places; ///< Each mark's hue and x, in order.
    std::vector<int> m_markOfPoint;               ///< -1 for one that is not shown.
    DataMarks m_marks;
};

/// The data's own numbers.
std::vector<double> observedValues(const DataSet& data);
QString observedTitle(const DataSet& data);

void drawMarks(const DataMarks& marks, Plot& plot);

} // namespace cuebook
