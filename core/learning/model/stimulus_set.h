#pragma once

#include "core/protocol/schedule/plan.h"

#include <map>
#include <set>
#include <span>

namespace cuebook {

/// The stimuli of a whole design, as the rules number them: by their position in the protocol,
/// and after those the configural cues. It points into the protocol.
class StimulusSet {
public:
    /// Throws ResultError if there would be too many configural cues.
    StimulusSet(const Protocol& protocol, bool configural);
    /// With the same stimuli, but what it says of their signs, sizes and training holds for this
    /// group alone, so that no other group can change what this one learns.
    /// Of recorded subjects, only this one's count, if it is given. They count from 1.
    StimulusSet(const GroupPlan& plan, bool configural, int subject = 0);

    int size() const { return static_cast<int>(m_uses.size()); }
    /// The cues, contexts and outcomes that some group can meet, in order.
    const std::vector<int>& used() const { return m_used; }
    const std::vector<int>& outcomes() const { return m_outcomes; }

    StimulusKind kindOf(int stimulus) const;
    bool isOutcome(int stimulus) const { return kindOf(stimulus) == StimulusKind::Outcome; }
    bool isConfigural(int stimulus) const { return stimulus >= std::ssize(m_protocol.stimuli); }
    /// Whether it comes on any trial other than a probe.
    bool isTrained(int stimulus) const { return m_uses[stimulus].trained; }
    /// −1 for an outcome that is always aversive, else 1.
    double signOf(int stimulus) const;
    /// The mean of the different sizes in which it comes.
    double meanSizeOf(int stimulus) const;
    /// Its symbol, or "(AB)".
    QString labelOf(int stimulus) const;

    /// The configural cue for these cues, which are in order.
    std::optional<int> configuralCue(const std::vector<int>& cues) const;
    const std::vector<int>& cuesIn(int configuralCue) const { return m_uses[configuralCue].cues; }

    /// Pairs grow with the square of the stimuli, so larger designs list none.
    static constexpr std::size_t mostPaired = 12;

    /// Calls `visit(from, to)` for each ordered pair of used stimuli.
    template <class Visit>
    void forEachPair(bool withItself, Visit visit) const {
        if (m_used.size() <= mostPaired)
            for (const int from : m_used)
                for (const int to : m_used)
                    if (withItself || from != to)
                        visit(from, to);
    }

private:
    struct Use {
        std::set<double> magnitudes; ///< Typical ones; none if it never comes.
        bool trained = false;
        std::vector<int> cues; ///< Of a configural cue.
    };

    void noteGroups(std::span<const Group> groups, bool configural, int subject);
    void note(StimulusId stimulus, double magnitude, bool trained);
    void addConfiguralCues(const TrialType& type, bool trained);

    const Protocol& m_protocol;
    std::map<StimulusId, int> m_positions;
    std::vector<Use> m_uses;
    std::vector<int> m_used;
    std::vector<int> m_outcomes;
    std::map<std::vector<int>, int> m_configural;
};

/// Every set of two or more cues that a trial of this type can hold, as positions in order.
/// Throws ResultError if they are too many.
std::vector<std::vector<int>> possibleCompounds(const Protocol& protocol, const TrialType& type);

/// "AB".
QString compoundText(const Protocol& protocol, const std::vector<int>& cues);

} // namespace cuebook
