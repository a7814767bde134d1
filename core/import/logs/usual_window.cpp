#include "core/import/logs/usual_window.h"

#include "core/base/limits.h"

#include <boost/math/special_functions/gamma.hpp>
#include <set>

namespace cuebook {

namespace {

constexpr Micros tail = 2 * oneSecond;

Micros medianOf(std::vector<Micros> times) {
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// What followed each cue in some sessions.
class OutcomeSurvey {
public:
    void add(const Protocol& protocol, const ClockSession& session) {
        const auto isOutcome = [&](const RecordedEvent& event) {
            return protocol.stimulus(event.stimulus).kind == StimulusKind::Outcome;
        };
        m_time += toSeconds(std::max(session.cuts.back().time,
                                     session.events.empty() ? 0 : session.events.back().onset) -
                            session.cuts[0].time + tail);
        forEachCut(protocol, session,
                   [&](std::size_t index, std::span<const RecordedEvent> events) {
                       const Micros cut = session.cuts[index].time;
                       std::vector<RecordedEvent> cues;
                       std::vector<RecordedEvent> outcomes;
                       for (const RecordedEvent& event : events)
                           if (!event.background)
                               (isOutcome(event) ? outcomes : cues).push_back(event);
                       m_outcomes += static_cast<double>(outcomes.size());
                       if (cues.empty())
                           cues.push_back({{}, cut});
                       m_firstCuesEnd.push_back(cues[0].onset + cues[0].duration - cut);
                       std::set<StimulusId> seen;
                       for (const RecordedEvent& cue : cues)
                           if (seen.insert(cue.stimulus).second)
                               m_cues[cue.stimulus].add(cue, cut, outcomes);
                   });
    }

    /// The end of the latest outcome that keeps time with a cue, from the cut. It does if free
    /// rewards would crowd so closely with less than this `chance`.
    std::optional<Micros> reach(double chance) const {
        std::optional<Micros> latest;
        for (const auto& [id, cue] : m_cues)
            if (const auto delay = cue.usualDelay(m_outcomes / m_time, chance))
                latest =
                    std::max(latest.value_or(0), cue.latestOnset + *delay + medianOf(cue.lengths));
        return latest;
    }

    Micros cuesEnd() const { return medianOf(m_firstCuesEnd); }

private:
    struct Cue {
        double presentations = 0;
        Micros latestOnset = 0;
        std::vector<Micros> delays; ///< To the first outcome after it.
        std::vector<Micros>
            lengths; ///< Of that outcome and those hard on it, such as four pellets.

        void add(const RecordedEvent& cue, Micros cut, std::span<const RecordedEvent> outcomes) {
            ++presentations;
            latestOnset = std::max(latestOnset, cue.onset - cut);
            auto next = std::ranges::lower_bound(outcomes, cue.onset, {}, &RecordedEvent::onset);
            if (next == outcomes.end())
                return;
            const Micros first = next->onset;
            Micros end = first;
            for (; next != outcomes.end() && next->onset <= end + tail; ++next)
                end = std::max(end, next->onset + next->duration);
            delays.push_back(first - cue.onset);
            lengths.push_back(end - first);
        }

        /// The far end of the cluster round the shortest span that holds most of the delays.
        std::optional<Micros> usualDelay(double perSecond, double chance) const {
            std::vector<Micros> sorted = delays;
            std::ranges::sort(sorted);
            if (sorted.empty())
                return std::nullopt;
            const std::size_t half = sorted.size() / 2;
            std::size_t best = 0;
            for (std::size_t i = 1; i + half < sorted.size(); ++i)
                if (sorted[i + half] - sorted[i] < sorted[best + half] - sorted[best])
                    best = i;
            const Micros width = sorted[best + half] - sorted[best];
            const double seconds = toSeconds(std::max(width, referenceStep));
            // A Poisson count's upper tail, for each place where such a span could lie.
            const double byChance = boost::math::gamma_p(static_cast<double>(half + 1),
                                                         presentations * perSecond * seconds) *
                                    std::max(toSeconds(sorted.back()) / seconds, 1.0);
            if (byChance > chance)
                return std::nullopt;
            return *std::prev(std::ranges::upper_bound(sorted, sorted[best + half] + 2 * width));
        }
    };

    std::map<StimulusId, Cue> m_cues; ///< With no id: cuts that no cue followed.
    std::vector<Micros> m_firstCuesEnd;
    double m_outcomes = 0;
    double m_time = 0; ///< In seconds.
};

} // namespace

Micros windowFor(Micros delay) {
    return std::min(stepOf(delay + tail, referenceStep) * referenceStep, toMicros(limits::seconds));
}

Micros usualWindow(const Protocol& protocol,
                   const std::vector<std::vector<ClockSession>>& subjects) {
    // A delay may differ between subjects or between days, and a short session may not show it.
    std::vector<OutcomeSurvey> surveys(1);
    for (const std::vector<ClockSession>& sessions : subjects) {
        OutcomeSurvey whole;
        for (const ClockSession& session : sessions) {
            surveys[0].add(protocol, session);
            whole.add(protocol, session);
            surveys.emplace_back().add(protocol, session);
        }
        surveys.push_back(std::move(whole));
    }
    std::optional<Micros> reach;
    for (const OutcomeSurvey& survey : surveys)
        reach = std::max(reach, survey.reach(0.003 / static_cast<double>(surveys.size())));
    if (!reach) // There are too few trials to tell.
        reach = surveys[0].reach(std::numeric_limits<double>::infinity());
    return windowFor(std::max(reach.value_or(surveys[0].cuesEnd()), surveys[0].cuesEnd() - tail));
}

} // namespace cuebook
