#pragma once

#include "core/base/table_sink.h"
#include "core/project/project.h"

namespace cuebook {

/// An analysis's results rounded for reading, each named by its caption: how the models compare,
/// their parameters, and each subject's scores. They refer to the first two arguments. With no
/// `subject`, the estimates are those that stand for all.
std::vector<Sheet> summaryTables(const Project& project, const Analysis& analysis,
                                 const std::optional<QString>& subject = {});

/// What the comparison of a fit's models shows, in a sentence or two. Nothing for one model.
QString verdictOn(const Project& project, const Analysis& analysis);

/// "Learning rate α = 0.15 (95% interval 0.12 to 0.18)".
QString estimateText(const Project& project, ModelId model, const Estimate& estimate);

} // namespace cuebook
