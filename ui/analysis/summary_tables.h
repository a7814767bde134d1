#pragma once

#include "core/base/table_sink.h"
#include "core/project/project.h"

namespace cuebook {

/// An analysis's results rounded for reading, each named by its caption: how the models compare,
/// and then their parameters. They refer to the first two arguments.
std::vector<Sheet> summaryTables(const Project& project, const Analysis& analysis,
                                 const std::optional<QString>& subject);

} // namespace cuebook
