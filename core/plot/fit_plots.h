#pragma once

#include "core/plot/plot.h"
#include "core/project/project.h"

namespace cuebook {

/// The numbers of a fit's two charts: its models beside the data, and their residuals. With a
/// `subject`, they are that one's alone. The fit must be current. Throws InputError.
std::vector<DataMarks> marksOfFit(const Project& project, const Analysis& analysis,
                                  const QString& subject = {});

/// For a chart that `isOfFit`.
void buildFitPlot(const Project& project, const Chart& chart, Plot& plot);

} // namespace cuebook
