#include "core/learning/model/stimulus_set.h"

#include "core/base/limits.h"
#include "core/protocol/design/notation.h"

namespace cuebook {

StimulusSet::StimulusSet(const Protocol& protocol, bool configural)
    : m_protocol(protocol), m_uses(protocol.stimuli.size()) {
    for (const Stimulus& stimulus : protocol.stimuli)
        m_positions.emplace(stimulus.id, static_cast<int>(m_positions.size()));
    noteGroups(protocol.groups, configural, 0);
    for (int stimulus = 0; stimulus < size(); ++stimulus) {
        if (m_uses[stimulus].magnitudes.empty() || kindOf(stimulus) == StimulusKind::Stimulation)
            continue;
        m_used.push_back(stimulus);
        if (isOutcome(stimulus))
            m_outcomes.push_back(stimulus);
    }
}

StimulusSet::StimulusSet(const GroupPlan& plan, bool configural, int subject)
    : StimulusSet(plan.protocol, configural) {
    for (Use& use : m_uses)
        use = {.cues = use.cues};
    noteGroups({&plan.protocol.groups[plan.group], 1}, configural, subject);
}

void StimulusSet::noteGroups(std::span<const Group> groups, bool configural, int subject) {
    std::map<TrialTypeId, bool> trained;
    std::set<TrialTypeId> planned;
    for (const Group& group : groups) {
        for (const Cell& cell : group.cells) {
            for (const Entry& entry : cell.entries) {
                trained[entry.type] |= !entry.probe;
                if (!group.isRecorded())
                    planned.insert(entry.type);
                note(cell.context, 1, !entry.probe);
                note(cell.background.outcome, cell.background.magnitude, !entry.probe);
            }
        }
    }
    for (const Group& group : groups)
        for (int i = 0; i < std::ssize(group.recorded); ++i)
            if (subject == 0 || subject == i + 1)
                for (const SessionRecord::Use& use : group.recorded[i].uses())
                    note(use.stimulus, use.magnitude, use.trained);
    for (const TrialType& type : m_protocol.trialTypes) {
        const auto use = trained.find(type.id);
        if (use == trained.end())
            continue;
        for (const Event& event : type.events) {
            const double typical = event.magnitude.typical();
            if (event.probability > 0 && planned.contains(type.id))
                note(event.stimulus, typical != 0 ? typical : event.magnitude.most(), use->second);
        }
        if (configural)
            addConfiguralCues(type, use->second);
    }
}

void StimulusSet::note(StimulusId stimulus, double magnitude, bool trained) {
    if (!stimulus || magnitude == 0)
        return;
    Use& use = m_uses[m_positions.at(stimulus)];
    use.magnitudes.insert(magnitude);
    use.trained = use.trained || trained;
}

void StimulusSet::addConfiguralCues(const TrialType& type, bool trained) {
    for (const std::vector<int>& cues : possibleCompounds(m_protocol, type)) {
        const auto [found, added] = m_configural.emplace(cues, size());
        if (added)
            m_uses.push_back({.cues = cues});
        m_uses[found->second].magnitudes = {1.0};
        m_uses[found->second].trained |= trained;
    }
}

StimulusKind StimulusSet::kindOf(int stimulus) const {
    return isConfigural(stimulus) ? StimulusKind::Cue : m_protocol.stimuli[stimulus].kind;
}

double StimulusSet::signOf(int stimulus) const {
    const std::set<double>& magnitudes = m_uses[stimulus].magnitudes;
    return isOutcome(stimulus) && !magnitudes.empty() && *magnitudes.rbegin() < 0 ? -1 : 1;
}

double StimulusSet::meanSizeOf(int stimulus) const {
    double mean = 0;
    for (const double magnitude : m_uses[stimulus].magnitudes)
        mean += std::abs(magnitude) / static_cast<double>(m_uses[stimulus].magnitudes.size());
    return mean;
}

QString StimulusSet::labelOf(int stimulus) const {
    return isConfigural(stimulus) ? u'(' + compoundText(m_protocol, cuesIn(stimulus)) + u')'
                                  : m_protocol.stimuli[stimulus].symbol;
}

std::optional<int> StimulusSet::configuralCue(const std::vector<int>& cues) const {
    const auto found = m_configural.find(cues);
    return found == m_configural.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::vector<int>> possibleCompounds(const Protocol& protocol, const TrialType& type) {
    std::map<int, bool> certain;
    for (const Event& event : type.events)
        if (const int cue = indexOf(protocol.stimuli, event.stimulus).value();
            protocol.stimuli[cue].kind == StimulusKind::Cue && event.probability > 0)
            certain[cue] |= event.probability >= 1;
    if (std::ranges::count_if(certain, [](auto cue) { return !cue.second; }) >
        limits::uncertainCues)
        throw ResultError(fill(Tr::tr("trial type %1 has over %2 cues that may or may not come, "
                                      "which is too many compounds to tell apart."),
                               type.name, limits::uncertainCues));
    std::vector<std::vector<int>> compounds(1);
    for (const auto& [cue, always] : certain) {
        const std::size_t count = compounds.size();
        for (std::size_t i = 0; i < count; ++i) {
            if (!always)
                compounds.push_back(compounds[i]);
            compounds[i].push_back(cue);
        }
    }
    std::erase_if(compounds, [](const auto& cues) { return cues.size() < 2; });
    return compounds;
}

QString compoundText(const Protocol& protocol, const std::vector<int>& cues) {
    QString text;
    for (const int cue : cues)
        text += symbolText(protocol.stimuli[cue].symbol);
    return text;
}

} // namespace cuebook
