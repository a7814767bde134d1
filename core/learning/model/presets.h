#pragma once

#include "core/learning/model/model.h"

namespace cuebook {

/// The rule's defaults with the preset's values over them, converted to the time step `dt`.
/// Overrides stay as they are.
void applyPreset(Model& model, const RuleInfo& rule, const Preset& preset,
                 const Protocol& protocol);

/// The rule's presets, after one that stands for its defaults.
std::vector<Preset> presetsOf(const RuleInfo& rule);

/// The position in `presetsOf` of the last preset whose values the model has, or -1.
int matchingPreset(const Model& model, const RuleInfo& rule, const Protocol& protocol);

} // namespace cuebook
