#pragma once

#include "core/base/table_sink.h"
#include "core/project/project.h"

namespace cuebook {

/// The value and error on every step of each subject's sessions, intervals included, on the
/// sessions' own clocks. It runs the models that are switched on as it writes, and they must have
/// passed their checks. `subject` counts from 1, and 0 is all. Throws InputError and ResultError.
void writeClockTable(const Project& project, int subject, GroupId group, TableSink& sink);

} // namespace cuebook
