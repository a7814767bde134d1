#pragma once

#include "core/base/table_sink.h"
#include "core/plot/plot.h"
#include "core/project/project.h"

namespace cuebook {

/// Every number that the plot draws, unthinned, in long form.
void writeSourceData(const Plot& plot, TableSink& sink);

/// The plots of one chart that is split by group or model, with a first column that says which.
void writeSourceData(const std::vector<Plot>& plots, TableSink& sink);

/// A figure's source data. An xlsx file gets a sheet per panel. CSV gets a file per panel, named
/// like `data-a.csv`, unless there is only one. Returns the paths. Throws WriteError.
QStringList exportSourceData(const QString& path, const Project& project, const ResultSet& results,
                             const Figure& figure);

/// The files that `exportSourceData` would write.
QStringList sourceDataPaths(const QString& path, const Figure& figure);

} // namespace cuebook
