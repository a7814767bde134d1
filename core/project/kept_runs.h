#pragma once

#include "core/project/project.h"

namespace cuebook {

/// Freezes the protocol and the models that are switched on, with their results, which must be
/// current. Throws InputError if there are none.
KeptRun& keepRun(Project& project, const ResultSet& results, const QString& date);

/// Puts the kept protocol and models in place of the project's.
void restoreRun(Project& project, const KeptRun::Frozen& kept);

/// The kept run as a project of its own, for whatever describes or tabulates one.
Project asProject(const KeptRun::Frozen& kept);

/// When it was kept, by which version, and with which seed.
QString describeKeeping(const KeptRun::Frozen& kept);

/// Each way in which the project now differs from the kept run, as "what: then → now".
QStringList differences(const KeptRun::Frozen& kept, const Project& now);

} // namespace cuebook
