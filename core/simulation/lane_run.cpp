#include "core/simulation/lane_run.h"

#include "core/base/tally.h"
#include "core/simulation/denormals.h"
#include "core/simulation/subject_run.h"

#include <list>

namespace cuebook {
namespace {

bool dependsOnBaseline(const QString& key) {
    return QStringList{"suppression", "cue_response", "baseline_response", "elevation"}.contains(
        key);
}

/// Adds 1 in a lane for each value that is past the bound, or is no number.
CUEBOOK_FOR_EACH_VECTOR_WIDTH void countExcesses(std::span<const Lanes> values, double bound,
                                                 Lanes& excesses) {
    Lanes count = excesses;
    for (const Lanes& value : values)
        count += Lanes::combine(
            value, bound, [](double x, double most) { return std::abs(x) <= most ? 0.0 : 1.0; });
    excesses = count;
}

class LaneRun {
public:
    LaneRun(std::span<const RunInputs> runs, int group, const QStringList& measures)
        : m_job(runs[0], {group, runs[0].recording.subject}),
          m_learner(m_job.rule.traits.makeLanes(m_job.model)) {
        for (const QString& key : measures)
            m_measures.push_back(findMeasure(Output::Trial, key)->member);
        for (const RunInputs& run : runs)
            m_settings.emplace_back(run.model, m_job.plan, m_job.stimuli);
    }

    LaneResults run(Progress& progress) {
        [[maybe_unused]] const FlushDenormals flush;
        const Protocol& protocol = m_job.plan.protocol;
        const int only = m_job.layout.recording.subject;
        const int subjects = only > 0 || !m_job.plan.varies ? 1 : protocol.subjects;
        for (int subject = 0; subject < subjects; ++subject)
            runSubject(only > 0 ? only - 1 : subject, progress);
        progress.advance(protocol.groups[m_job.plan.group].trialCount() *
                         (only > 0 ? 1 : protocol.subjects) * std::ssize(m_settings));

        LaneResults results;
        for (std::size_t lane = 0; lane < m_settings.size(); ++lane) {
            results.diverged.at(lane) = m_excesses.each.at(lane) > 0;
            for (const auto& [key, tallies] : m_tallies)
                for (const Tally& tally : tallies.at(lane))
                    results.lastTrials[key].at(lane).push_back(tally.count > 0 ? tally.mean
                                                                               : missing);
        }
        return results;
    }

private:
    void runSubject(int subject, Progress& progress) {
        const GroupPlan& plan = m_job.plan;
        m_schedule.draw(plan, subject);
        std::vector<const ScheduledTrial*> lastOfKind(plan.kinds.size());
        for (const ScheduledTrial& trial : m_schedule.trials())
            lastOfKind[trial.kind] = &trial;
        // Each session has its own kinds.
        std::map<std::pair<int, QString>, const ScheduledTrial*> lastOfLabel;
        for (const ScheduledTrial* trial : lastOfKind) {
            const ScheduledTrial*& last =
                lastOfLabel[{plan.kinds[trial->kind].phase, plan.kinds[trial->kind].label}];
            last = last ? std::max(last, trial) : trial;
        }
        for (OscillationWatch& watch : m_watches)
            watch.reset(plan.kinds.size(), m_job.outcomes.largest);
        const Settings* current = nullptr;
        for (const ScheduledTrial& trial : m_schedule.trials()) {
            progress.throwIfCancelled();
            if (std::exchange(current, &m_settings.front().ofKind(trial.kind)) !=
                &m_settings.front().ofKind(trial.kind))
                configure(trial.kind);
            if (&trial == m_schedule.trials().data())
                m_learner->reset();
            else if (trial.start == 0) // A session opens.
                m_learner->rest();
            m_stepped.assign(plan, m_schedule, trial);
            m_value.resize(m_stepped.steps);
            m_error.resize(m_stepped.steps);
            m_learner->run(m_stepped, m_value, m_error);
            countExcesses(m_value, boundFor(m_job.outcomes), m_excesses);
            watchForOscillation(trial.kind);
            if (&trial == lastOfKind[trial.kind] &&
                &trial == lastOfLabel[{plan.kinds[trial.kind].phase, plan.kinds[trial.kind].label}])
                measure(plan.kinds[trial.kind]);
        }
    }

    void watchForOscillation(int kind) {
        const Step due = m_stepped.due.empty() ? 0 : m_stepped.due[0].from;
        const Lanes prediction =
            due >= 1 && due <= m_stepped.steps ? m_value[due - 1] : Lanes(missing);
        for (std::size_t lane = 0; lane < m_settings.size(); ++lane)
            if (m_watches.at(lane).grows(kind, m_stepped, prediction.each.at(lane)))
                ++m_excesses.each.at(lane);
    }

    /// Spare lanes repeat the first.
    void configure(int kind) {
        std::array<const Settings*, Lanes::count> settings{};
        settings.fill(&m_settings.front().ofKind(kind));
        std::ranges::transform(m_settings, settings.begin(),
                               [kind](const GroupSettings& each) { return &each.ofKind(kind); });
        m_learner->configure(settings);
        m_readout.configure(*settings[0], m_job.outcomes);
    }

    void measure(const TrialKind& kind) {
        std::vector<double> value(m_value.size());
        std::vector<double> error(m_value.size());
        for (std::size_t lane = 0; lane < m_settings.size(); ++lane) {
            for (std::size_t k = 0; k < value.size(); ++k) {
                value[k] = m_value[k].each.at(lane);
                error[k] = m_error[k].each.at(lane);
            }
            TrialMeasures measured = m_readout.measure(m_stepped, value, error, {});
            measured.suppression = suppressionOf(measured.suppression, m_job.outcomes.largest);
            std::vector<Tally>& tallies = m_tallies[{kind.phase, kind.label}].at(lane);
            tallies.resize(m_measures.size());
            for (std::size_t i = 0; i < m_measures.size(); ++i)
                if (const double each = measured.*m_measures[i]; !std::isnan(each))
                    tallies[i].add(each);
        }
    }

    GroupJob m_job;
    std::unique_ptr<LaneLearner> m_learner;
    std::vector<double TrialMeasures::*> m_measures;
    std::list<GroupSettings> m_settings; ///< By lane. They must not move.
    RealTimeReadout m_readout;
    Schedule m_schedule;
    SteppedTrial m_stepped;
    std::vector<Lanes> m_value;
    std::vector<Lanes> m_error;
    Lanes m_excesses;
    std::array<OscillationWatch, Lanes::count> m_watches;
    std::map<std::pair<int, QString>, std::array<std::vector<Tally>, Lanes::count>> m_tallies;
};

} // namespace

bool isUsualMeasure(const QString& key) {
    return findMeasure(Output::Trial, key) && !needReturns({key});
}

bool canRunInLanes(const RunInputs& inputs) {
    const auto makeLanes = requireRule(inputs.model.rule).traits.makeLanes;
    // Lanes read the last trial alone, and cannot tell a context's share from a cue's.
    const bool mayNeedShares = inputs.protocol.firstOfKind(StimulusKind::Context) &&
                               std::ranges::any_of(inputs.recording.measures, dependsOnBaseline);
    return makeLanes && makeLanes(inputs.model) && !inputs.recording.summary && !mayNeedShares &&
           !hasRecordedSubjects(inputs.protocol) && !differsBySubject(inputs.model) &&
           !inputs.model.is(keys::outcomes, u"separate") &&
           std::ranges::all_of(inputs.recording.measures, isUsualMeasure);
}

LaneResults runLanes(std::span<const RunInputs> runs, int group, const QStringList& measures,
                     Progress& progress) {
    return LaneRun(runs, group, measures).run(progress);
}

} // namespace cuebook
