#pragma once

#include "core/plot/plot.h"
#include "core/project/project.h"

namespace cuebook {

/// For a chart of the data alone, or of a fit's models at the data. Neither needs a run.
void buildDataPlot(const Project& project, const Chart& chart, Plot& plot);

/// The numbers of such a chart, unless it is a heat map. Throws InputError.
DataMarks marksOfData(const Project& project, const Chart& chart);

} // namespace cuebook
