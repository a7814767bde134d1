#pragma once

#include "core/project/project.h"

namespace cuebook {

/// Stands for all the inputs of a fit or a recovery study, so that a change to any of them shows.
QString digestOf(const Project& project, const Analysis& analysis);
/// Of the design and the data alone.
QString basisOf(const Project& project, const Analysis& analysis);

/// This version's revisions of the rules and the measure that the analysis would use.
Provenance provenanceOf(const Project& project, const Analysis& analysis);

/// Stands for these runs of one protocol under this version, with the models' names in tables.
QString digestOf(const Project& project, const std::vector<RunInputs>& runs);

} // namespace cuebook
