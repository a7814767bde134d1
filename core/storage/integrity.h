#pragma once

#include "core/project/project.h"

namespace cuebook {

/// Whether a project keeps the rules that editing never breaks: ids are distinct, references
/// resolve, and sizes are in range. The rest of the program relies on them, so a file is held to
/// them before it is used.
bool isSound(const Project& project);

} // namespace cuebook
