#include "core/learning/model/settings.h"

namespace cuebook {

Settings::Settings(const Model& model, const Protocol& protocol, const StimulusSet& stimuli,
                   const std::vector<const Override*>& overrides)
    : m_protocol(protocol), m_stimuli(stimuli), m_values(model.values) {
    for (const Override* each : overrides) {
        if (each->isOfStimulus()) {
            m_ofStimuli.push_back(each);
        } else {
            m_values[each->key] = each->value;
            std::erase_if(m_ofStimuli,
                          [&](const Override* lower) { return lower->key == each->key; });
        }
    }
}

bool Settings::is(const char* key, QStringView choice) const {
    const auto found = m_values.find(key);
    return found != m_values.end() && std::get<QString>(found->second) == choice;
}

std::vector<double> Settings::perStimulus(const char* key, double contextShare) const {
    const double common = number(key);
    std::vector<double> values(m_stimuli.size(), common);
    for (int stimulus = 0; contextShare != 1 && stimulus < m_stimuli.size(); ++stimulus)
        if (m_stimuli.kindOf(stimulus) == StimulusKind::Context)
            values[stimulus] *= contextShare;
    return perStimulus(key, std::move(values));
}

std::vector<double> Settings::perStimulus(const char* key, std::vector<double> otherwise) const {
    for (const Override* each : m_ofStimuli) {
        if (each->key != QLatin1String(key))
            continue;
        const std::optional<int> stimulus = each->stimulus
                                                ? indexOf(m_protocol.stimuli, each->stimulus)
                                                : m_stimuli.configuralCue(each->cuesIn(m_protocol));
        if (stimulus)
            otherwise[*stimulus] = std::get<double>(each->value);
    }
    return otherwise;
}

GroupSettings::GroupSettings(const Model& model, const GroupPlan& plan,
                             const StimulusSet& stimuli) {
    const Protocol& protocol = plan.protocol;
    for (const TrialKind& kind : plan.kinds) {
        std::vector<const Override*> applying;
        for (const Override& each : model.overrides)
            if (each.physical.isEmpty() &&
                (!each.group || each.group == protocol.groups[plan.group].id) &&
                (!each.phase || each.phase == protocol.phases[kind.phase].id) &&
                (!each.trialType || each.trialType == kind.type->id))
                applying.push_back(&each);
        std::ranges::stable_sort(applying, {}, &Override::rank);
        m_ofKind.push_back(
            &m_distinct.try_emplace(applying, model, protocol, stimuli, applying).first->second);
    }
}

} // namespace cuebook
