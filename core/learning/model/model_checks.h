#pragma once

#include "core/learning/model/model.h"

namespace cuebook {

/// What is wrong or doubtful in a model, or in running it on this protocol. `name` is how the
/// messages refer to it. `rule` is null if this version does not have it.
Problems checkModel(const Model& model, const RuleInfo* rule, const QString& name,
                    const Protocol& protocol);

/// Why the rule does not allow this override, or nothing.
QString overrideFault(const Parameter& parameter, const Override& candidate);

} // namespace cuebook
