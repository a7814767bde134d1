#pragma once

#include "core/project/project.h"

namespace cuebook {

/// A paragraph for a paper: the data, the likelihood, how intervals and the comparison were found,
/// and the estimates. The analysis must have fits.
QString fitMethods(const Project& project, const Analysis& analysis);

} // namespace cuebook
