#pragma once

#include "core/base/progress.h"
#include "core/base/table_sink.h"
#include "core/export/analysis_tables.h"
#include "core/project/project.h"

namespace cuebook::api {

/// Runs a fit or a recovery study, and returns it with its results. Throws InputError and
/// Progress::Cancelled. `remarks` gets what `remarksOnMatching` would say.
Analysis runAnalysis(const Project& project, Analysis analysis, Progress& progress,
                     QStringList* remarks = nullptr);

/// Computes what a finished fit's charts need, so that the window's thread does not have to.
void prepareCharts(const Project& project, const Analysis& analysis);

/// A fit that a figure shows and that has never run, as in an example; or null.
const Analysis* awaitedFit(const Project& project);
/// Throws as `runAnalysis` does.
void runAwaitedFits(Project& project, Progress& progress);

/// Gives the models the fit's values. Panels of figures that showed predictions go on showing
/// those, from a kept run. Returns a sentence that says so, if there were any. Throws InputError.
QString applyFit(Project& project, const Analysis& analysis, const ResultSet& known);

/// Adds a page with a frozen account of a fit. Throws InputError if the fit is outdated.
NotebookPage& addReport(Project& project, const Analysis& analysis);

/// Gives the project's analysis of that id the results of `finished`, unless its own results are
/// current and those are not.
void storeResults(Project& project, const Analysis& finished);

/// Why the analysis's results do not belong to the project as it stands, or nothing.
QString whyOutdated(const Project& project, const Analysis& analysis);

/// A sentence for each reason why observations are left out of a fit, or are read in a special way.
QStringList remarksOnMatching(const Project& project, const DataSet& data);

/// The estimates of a fit, or the experiments of a recovery study. It refers to both arguments.
Sheet analysisTable(const Project& project, const Analysis& analysis,
                    FitTable table = FitTable::Estimates);

/// What to look at beside an analysis or, with none, beside the data.
std::vector<Chart> chartsFor(const Project& project, const Analysis* analysis, const DataSet* data,
                             const QString& subject = {});

/// Gives the protocol and the charted models the values of the sweep's point nearest to these.
void loadSweepPoint(Project& project, const Chart& sweep, std::span<const double> near);

} // namespace cuebook::api
