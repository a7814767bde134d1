#pragma once

#include "ui/document/selection.h"

namespace cuebook {

/// What else deleting the selection would change, line by line.
QStringList affectedByDeleting(const Project& project, const Selection& at);

} // namespace cuebook
