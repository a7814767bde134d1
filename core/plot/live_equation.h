#pragma once

#include "core/project/project.h"

namespace cuebook {

/// An equation cell as Markdown: its model's rule, and for the usual rules one update with the
/// numbers of a step under its terms. That is the step at `time`, in seconds from the trial's
/// start, or else the one with the largest error.
QString liveEquation(const Project& project, const ResultSet& results, const NotebookPage& page,
                     const NotebookCell& cell, const ChartView& view,
                     std::optional<double> time = {});

} // namespace cuebook
