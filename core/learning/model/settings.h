#pragma once

#include "core/learning/model/model.h"

namespace cuebook {

/// A model's parameter values as they apply to some trials, with its overrides resolved.
class Settings {
public:
    /// `overrides` are those that apply, lowest rank first.
    Settings(const Model& model, const Protocol& protocol, const StimulusSet& stimuli,
             const std::vector<const Override*>& overrides);

    const Protocol& protocol() const { return m_protocol; }
    const StimulusSet& stimuli() const { return m_stimuli; }
    bool has(const char* key) const { return m_values.contains(key); }
    double number(const char* key) const { return std::get<double>(m_values.at(key)); }
    bool is(const char* key, QStringView choice) const;
    bool isOn(const char* key) const { return is(key, u"on"); }

    /// A value for each stimulus. A context with none of its own gets `contextShare` of the
    /// common one.
    std::vector<double> perStimulus(const char* key, double contextShare = 1) const;
    /// `perStimulus`, for the parameter that `context_salience` scales, if the rule has that.
    std::vector<double> saliences(const char* key) const {
        return perStimulus(key, has(keys::contextSalience) ? number(keys::contextSalience) : 1);
    }
    /// The stimuli's own values, and else those given.
    std::vector<double> perStimulus(const char* key, std::vector<double> otherwise) const;

private:
    const Protocol& m_protocol;
    const StimulusSet& m_stimuli;
    std::map<QString, ParameterValue> m_values;
    std::vector<const Override*> m_ofStimuli;
};

/// The settings for each kind of trial in a group. Kinds with the same overrides share them.
class GroupSettings {
public:
    GroupSettings(const Model& model, const GroupPlan& plan, const StimulusSet& stimuli);
    const Settings& ofKind(int kind) const { return *m_ofKind[kind]; }

private:
    std::map<std::vector<const Override*>, Settings> m_distinct;
    std::vector<const Settings*> m_ofKind;
};

} // namespace cuebook
