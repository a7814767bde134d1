#pragma once

#include "core/plot/data_trials.h"
#include "core/plot/plot.h"

namespace cuebook {

/// A number for each observation: the data's own, a model's, or their difference. NaN leaves it
/// out.
struct DataValues {
    Trait source;
    std::span<const double> values;
    bool withErrors = true;
};

/// Never `Automatic`, nor one that needs times that the data do not have.
DataView viewOf(const Chart& chart, const DataScene& scene);

/// The lines or bars of a chart of data. Each mark is the mean of its subjects' means, and its
/// error bar is over subjects, unless there is only one.
DataMarks marksOf(const DataScene& scene, const Chart& chart, DataTrials& trials,
                  const std::vector<DataValues>& sources);

/// With a row for each trial. Several subjects' n-th trials are averaged.
void drawDataMap(const DataScene& scene, const Chart& chart, DataTrials& trials,
                 std::span<const double> values, Plot& plot);

void drawMarks(const DataMarks& marks, Plot& plot);

} // namespace cuebook
