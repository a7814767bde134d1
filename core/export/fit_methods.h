#pragma once

#include "core/export/protocol_methods.h"
#include "core/project/project.h"

namespace cuebook {

/// A paragraph for a paper: the data, the likelihood, how intervals and the comparison were found,
/// and the estimates. The analysis must have fits.
Passage fitPassage(const Project& project, const Analysis& analysis);

} // namespace cuebook
