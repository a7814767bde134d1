#pragma once

#include "core/project/project.h"

namespace cuebook {

/// Whether the data's times are on the clock of the project's logs, and not within trials.
bool isContinuousTrace(const Project& project, const DataSet& data);

/// The trace trial by trial, as if it had come with the logs as a signal. Throws InputError if it
/// does not say which session it is of.
DataSet cutByLogs(const Project& project, const DataSet& trace);

} // namespace cuebook
