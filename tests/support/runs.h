#pragma once

#include "core/examples/draft.h"
#include "core/plot/chart_plot.h"
#include "core/plot/chart_runs.h"
#include "core/plot/view_charts.h"

namespace cuebook {

/// The results of one model of a project. Throws Error if it has a problem that stops it.
SharedResults resultsOf(const Project& project, int model = 0, const Recording& recording = {});

/// With the results that its charts and figures need.
Workspace withResults(Workspace workspace);

/// The chart of a draft, once its models have run.
Plot plotIn(Draft draft, const Chart& chart);

/// A measure on the trials that bear this label, in order.
std::vector<double> measureOf(const GroupResults& group, const QString& label,
                              const char* measure = "prediction");

/// A step measure through one trial, which counts from 1; 0 is the last.
std::vector<double> traceOf(const GroupResults& group, int trial, const char* measure);

/// Whether every column holds the same bits.
bool sameNumbers(const Results& a, const Results& b);

} // namespace cuebook
