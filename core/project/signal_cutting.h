#pragma once

#include "core/project/project.h"

namespace cuebook {

/// Each once, in order of first appearance.
QStringList signalNames(const Project& project);

/// A data set, not yet in the project, that shows this signal through each trial.
DataSet dataFromSignal(const Project& project, const QString& name);

/// Cuts afresh each data set whose signals, sessions or settings have changed. Throws InputError
/// if one would have too many values.
void cutSignals(Project& project);

} // namespace cuebook
