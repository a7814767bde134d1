#pragma once

#include "core/project/project.h"

class QWidget;

namespace cuebook {

/// Asks which trials or sessions the chart is of, and for its window if it has one. Returns the
/// chart with those, or nothing if the user cancels.
std::optional<Chart> askSpan(QWidget* parent, const Project& project, Chart chart);

} // namespace cuebook
