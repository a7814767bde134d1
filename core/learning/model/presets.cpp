#include "core/learning/model/presets.h"

namespace cuebook {

void applyPreset(Model& model, const RuleInfo& rule, const Preset& preset,
                 const Protocol& protocol) {
    // Choices go first, since they decide how a rate is converted.
    for (const bool choices : {true, false}) {
        for (const Parameter& parameter : rule.parameters) {
            if (parameter.isChoice() != choices)
                continue;
            const auto given = preset.values.find(parameter.key);
            ParameterValue value = given == preset.values.end()
                                       ? defaultValue(model, parameter, protocol.dt)
                                       : given->second;
            if (given != preset.values.end() && !choices)
                value = convertedValue(model, parameter, std::get<double>(value), preset.dt,
                                       protocol.dt);
            setParameter(model, parameter.key, value, protocol);
        }
    }
}

std::vector<Preset> presetsOf(const RuleInfo& rule) {
    std::vector<Preset> presets{{"default", Tr::tr("Defaults")}};
    std::ranges::copy(rule.presets, std::back_inserter(presets));
    return presets;
}

int matchingPreset(const Model& model, const RuleInfo& rule, const Protocol& protocol) {
    const std::vector<Preset> presets = presetsOf(rule);
    for (int i = static_cast<int>(presets.size()) - 1; i >= 0; --i) {
        Model candidate = model;
        applyPreset(candidate, rule, presets[i], protocol);
        if (candidate.values == model.values)
            return i;
    }
    return -1;
}

} // namespace cuebook
