#pragma once

#include "core/project/project.h"

namespace cuebook {

/// What a readout can show: the trial measures, and the discount's timescale.
std::vector<NamedMeasure> readoutMeasures(const Project& project);

/// A label and a value for each of the chart's measures, models and groups, on its trial.
std::vector<std::pair<QString, QString>> readoutOf(const Project& project, const ResultSet& results,
                                                   const Chart& asked);

} // namespace cuebook
