#pragma once

#include "core/base/progress.h"
#include "core/learning/model/session_steps.h"
#include "core/simulation/layout.h"
#include "core/simulation/oscillation.h"
#include "core/simulation/readout.h"
#include "core/simulation/sensor.h"

namespace cuebook {

/// What the subjects of one group share under one model. It points into its inputs.
struct GroupJob {
    /// With `stimuliOf`, the rule knows only the stimuli that this recorded subject meets.
    GroupJob(const RunInputs& inputs, const Part& part, int stimuliOf = 0);

    const Model& model;
    const Rule& rule;
    GroupPlan plan;
    StimulusSet stimuli;
    GroupSettings settings;
    Layout layout;
    OutcomeRange outcomes;
};

/// Values beyond this have diverged.
inline double boundFor(const OutcomeRange& outcomes) {
    return 1e6 * std::max(1.0, outcomes.largest);
}

/// Every step of one session, intervals included.
struct SessionTraces {
    const ScheduledSession* session = nullptr;
    SessionSteps steps;
    std::vector<double> value;
    std::vector<double> error;
};

/// Takes subjects, one after another, through their schedules, and records the measures.
class SubjectRun {
public:
    static std::unique_ptr<SubjectRun> of(const GroupJob& job);
    SubjectRun(const SubjectRun&) = delete;
    SubjectRun& operator=(const SubjectRun&) = delete;
    virtual ~SubjectRun() = default;

    /// Throws ResultError if the model diverges, and Progress::Cancelled.
    void run(int subject, Record& record, Progress& progress);
    /// From now on it runs this model, which must outlive those runs, in place of the job's. The
    /// two may differ only in their numbers.
    void useModel(const Model& model);
    /// From now on, each session is run on its clock, and `visit` is given its traces. The job
    /// must record steps.
    void watchSessions(std::function<void(const SessionTraces&)> visit) {
        m_watcher = std::move(visit);
    }
    /// Of the latest subject.
    const Schedule& schedule() const { return m_schedule; }

protected:
    explicit SubjectRun(const GroupJob& job);

    /// Where this trial's steps go.
    struct Traces {
        std::span<double> value;
        std::span<double> error;
        std::span<double> response; ///< Empty unless steps are recorded.
    };

    virtual Learner& learner() = 0;
    virtual void configure(const Settings& settings) = 0;
    /// A trial-level rule gets no traces unless they are recorded.
    virtual TrialMeasures runTrial(const ScheduledTrial& trial, const Traces& traces,
                                   OwnOutputs own) = 0;

    /// A real-time rule on a session's clock learns the whole session first, piece by piece. Its
    /// `runTrial` then only reads each trial's window.
    virtual void learnAhead(const ScheduledTrial& /*trial*/, SessionTraces& /*traces*/,
                            OwnOutputs /*own*/) {}
    bool isOnClock() const {
        return m_watcher || (m_job.rule.isRealTime() && m_schedule.isWindowed());
    }
    const SessionTraces& sessionTraces() const { return m_session; }
    std::size_t placeInSession(const ScheduledTrial& trial) const {
        return &trial - m_schedule.trialsOf(*m_session.session).data();
    }

    const GroupJob& job() const { return m_job; }
    /// Valid where there are traces.
    const SteppedTrial& stepped() const { return m_stepped; }

    /// Call `recordCueBefore` for each cue or compound before the learner runs the trial, and then
    /// `recordCueAfter` for each in the same order.
    void recordCueBefore(int cue, double strength, int stimulus);
    void recordCueAfter(double strength);

    void requireBounded(double value) const {
        if (!(std::abs(value) <= m_bound)) [[unlikely]]
            throwDiverged();
    }
    [[noreturn]] void throwDiverged() const;
    OscillationWatch& oscillation() { return m_oscillation; }

private:
    void runSession(const ScheduledSession& session, Progress& progress);
    void beginTrial(const ScheduledTrial& trial, Progress& progress);
    void recordTrial(const ScheduledTrial& trial);
    void readSensor(const Traces& traces, const TrialMeasures& measures);
    std::span<double> stepsOf(int measure);
    double recordReturns();

    const GroupJob& m_job;
    const Model* m_model;
    double m_bound;
    bool m_hasSteps;
    std::optional<Sensor> m_sensor; ///< Its columns follow the learner's.
    std::function<void(const SessionTraces&)> m_watcher;
    /// Where the model differs by subject. The settings point into the model.
    std::optional<Model> m_ownModel;
    std::optional<GroupSettings> m_ownSettings;
    const Settings* m_settings = nullptr;
    double m_gamma = 1;
    OscillationWatch m_oscillation;

    Record* m_record = nullptr;
    int m_subject = -1;
    int m_position = 0; ///< Of the current trial, from 1.
    std::size_t m_firstStep = 0;
    std::vector<int> m_occurrences;
    std::vector<int> m_presentations;
    std::vector<std::size_t> m_cueSlots;
    std::size_t m_cuesDone = 0;

    // Kept between trials only to reuse their memory.
    Schedule m_schedule;
    SteppedTrial m_stepped;
    SessionTraces m_session;
    std::vector<std::vector<double>> m_scratch;
    std::vector<double> m_ownOfTrial;
    std::vector<double> m_ownOfCue;
    std::vector<std::span<double>> m_ownOfSteps;
    OwnOutputs m_own; ///< The learner's part of `m_ownOfTrial` and `m_ownOfSteps`.
};

std::unique_ptr<SubjectRun> realTimeRun(const GroupJob& job);
std::unique_ptr<SubjectRun> trialLevelRun(const GroupJob& job);

} // namespace cuebook
