#pragma once

#include "core/project/project.h"

namespace cuebook {

/// The first thing in the project that breaks a rule on which the rest of the program relies, as a
/// clause, or nothing. Ids must be distinct, the design's and the models' references must resolve,
/// and numbers must be finite and in range. Edits, saves and files are all held to these rules.
QString integrityFault(const Project& project);

/// The same for the kept runs and the observations. No edit changes those, so only saves and files
/// are checked for them.
QString frozenPartsFault(const Project& project);

/// The part of `frozenPartsFault` that needs none of a file's arrays.
QString keptRunsFault(const Project& project);

/// Why an edit is refused if it changes what only describes recorded sessions, which would have no
/// effect on any run. Otherwise nothing.
QString recordedEditFault(const Protocol& before, const Protocol& after);

} // namespace cuebook
