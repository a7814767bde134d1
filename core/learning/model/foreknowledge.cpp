#include "core/learning/model/foreknowledge.h"

namespace cuebook {

Foreknowledge::Foreknowledge(const Subject& subject) : m_subject(subject) {
    double allSeconds = 0;
    double trained = 0;
    for (const ScheduledTrial& trial : subject.schedule.trials()) {
        const TrialKind& kind = subject.plan.kinds[trial.kind];
        if (kind.stage != m_stage) {
            if (m_outcomes > 0)
                break;
            m_stage = kind.stage;
            m_seconds = 0;
        }
        ++m_trials;
        if (kind.probe)
            continue;
        const double seconds = toSeconds(trial.length + trial.interval);
        m_seconds += seconds;
        allSeconds += seconds;
        m_meanTrial = allSeconds / ++trained;
        for (const ScheduledEvent& event : subject.schedule.eventsOf(trial)) {
            if (event.kind == StimulusKind::Outcome && event.delivered && event.magnitude != 0) {
                ++m_outcomes;
                m_largest = std::max(m_largest, std::abs(event.magnitude));
            }
        }
    }
}

double Foreknowledge::timeBetweenOutcomes() const {
    return m_outcomes > 0 ? m_seconds / m_outcomes : m_meanTrial;
}

void Foreknowledge::forEachTrial(const std::function<void(const SteppedTrial&)>& visit) const {
    SteppedTrial stepped;
    for (const ScheduledTrial& trial : std::span(m_subject.schedule.trials()).first(m_trials)) {
        stepped.assign(m_subject.plan, m_subject.schedule, trial);
        if (!stepped.probe)
            visit(stepped);
    }
}

} // namespace cuebook
