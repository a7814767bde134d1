#include "core/simulation/subject_run.h"

#include "core/base/error.h"
#include "core/simulation/denormals.h"
#include "core/simulation/upper_halves.h"

namespace cuebook {

namespace {

constexpr int trialsPerReport = 256;

/// Writes one of `usualMeasures`, if it is a trial's.
template <std::size_t Index>
void store(const TrialMeasures& measures, const Recording& recording, std::size_t slot,
           Record& record) {
    constexpr const Measure& measure = usualMeasures[Index];
    if constexpr (measure.per == Output::Trial)
        if (measure.presence != Measure::Presence::WithReturns || recording.returns)
            record[Index][slot] = measures.*measure.member;
}

Recording ofSubject(Recording recording, int subject) {
    recording.subject = subject;
    return recording;
}

} // namespace

GroupJob::GroupJob(const RunInputs& inputs, const Part& part, int stimuliOf)
    : model(inputs.model), rule(requireRule(model.rule)),
      plan(inputs.protocol, part.group, part.subject),
      stimuli(plan, model.hasConfiguralCues(inputs.protocol.groups[part.group].id),
              std::max(part.subject, stimuliOf)),
      settings(model, plan, stimuli),
      layout(plan, stimuli, ofSubject(inputs.recording, part.subject),
             inputs.recording.outputs ? ownColumns(rule, model, stimuli) : OwnColumns()),
      outcomes(outcomeRange(inputs.protocol)) {}

std::unique_ptr<SubjectRun> SubjectRun::of(const GroupJob& job) {
    return job.rule.isRealTime() ? realTimeRun(job) : trialLevelRun(job);
}

SubjectRun::SubjectRun(const GroupJob& job)
    : m_job(job), m_model(&job.model), m_bound(boundFor(job.outcomes)),
      m_hasSteps(job.rule.isRealTime() || job.layout.recording.steps ||
                 job.layout.recording.returns),
      m_scratch(job.layout.names.size()), m_ownOfTrial(job.layout.own[Output::Trial].size()),
      m_ownOfCue(job.layout.own[Output::Cue].size()),
      m_ownOfSteps(m_hasSteps ? job.layout.own[Output::Step].size() : 0),
      m_own{m_ownOfTrial, m_ownOfSteps} {
    if (job.layout.recording.outputs && hasDopamineReadout(job.model)) {
        m_sensor.emplace();
        m_own = {m_own.ofTrial.first(m_ownOfTrial.size() - 2),
                 m_own.ofSteps.first(m_hasSteps ? m_ownOfSteps.size() - 1 : 0)};
    }
}

void SubjectRun::useModel(const Model& model) {
    m_model = &model;
    m_settings = nullptr;
    if (!differsBySubject(model))
        m_ownSettings.emplace(model, m_job.plan, m_job.stimuli);
}

void SubjectRun::run(int subject, Record& record, Progress& progress) {
    [[maybe_unused]] const FlushDenormals flush;
    const CancelScope scope(&progress);
    m_job.layout.clear(record);
    m_record = &record;
    m_position = 0;
    m_occurrences.assign(m_job.plan.kinds.size(), 0);
    m_presentations.assign(m_job.layout.cues.size(), 0);
    m_oscillation.reset(m_job.plan.kinds.size(), m_job.outcomes.largest);
    if (std::exchange(m_subject, subject) != subject) // A fit runs one subject many times.
        m_schedule.draw(m_job.plan, subject);
    if (differsBySubject(*m_model)) {
        m_ownModel = modelOfSubject(*m_model, m_job.plan.protocol, m_job.plan.group, subject);
        m_ownSettings.emplace(*m_ownModel, m_job.plan, m_job.stimuli);
        m_settings = nullptr;
    }
    clearUpperHalves();
    for (const ScheduledSession& session : m_schedule.sessions())
        runSession(session, progress);
    turnIntoSuppressions(record[Record::suppression], m_job.outcomes.largest);
    progress.advance(m_position % trialsPerReport);
}

void SubjectRun::runSession(const ScheduledSession& session, Progress& progress) {
    const std::span<const ScheduledTrial> trials = m_schedule.trialsOf(session);
    beginTrial(trials[0], progress);
    if (session.firstTrial == 0)
        learner().reset({m_job.plan, m_schedule});
    else
        learner().rest(session.rest);
    if (isOnClock()) {
        m_session.session = &session;
        m_session.steps.assign(m_job.plan, m_schedule, session);
        m_session.value.assign(m_session.steps.size(), 0);
        m_session.error.assign(m_session.steps.size(), 0);
        for (const ScheduledTrial& trial : m_job.rule.isRealTime() ? trials : trials.first(0)) {
            beginTrial(trial, progress);
            m_stepped.assign(m_job.plan, m_schedule, trial);
            learnAhead(trial, m_session, m_own);
        }
    }
    for (const ScheduledTrial& trial : trials) {
        beginTrial(trial, progress);
        recordTrial(trial);
        if (m_position % trialsPerReport == 0)
            progress.advance(trialsPerReport);
    }
    if (m_watcher)
        m_watcher(m_session);
}

inline void SubjectRun::beginTrial(const ScheduledTrial& trial, Progress& progress) {
    progress.throwIfCancelled();
    m_position = static_cast<int>(&trial - m_schedule.trials().data()) + 1;
    m_cueSlots.clear();
    m_cuesDone = 0;
    const Settings& settings = (m_ownSettings ? *m_ownSettings : m_job.settings).ofKind(trial.kind);
    if (std::exchange(m_settings, &settings) == &settings)
        return;
    const Parameter* discount = m_job.rule.discount();
    m_gamma = discount ? settings.number(qUtf8Printable(discount->key)) : 1;
    learner().configure(settings);
    configure(settings);
    if (m_sensor)
        m_sensor->configure(settings);
}

void SubjectRun::recordTrial(const ScheduledTrial& trial) {
    const Layout& layout = m_job.layout;
    const auto [slot, firstStep] = layout.slotOf(trial, m_occurrences[trial.kind]++, m_schedule);
    Traces traces;
    if (m_hasSteps) {
        m_stepped.assign(m_job.plan, m_schedule, trial);
        m_firstStep = firstStep;
        traces = {stepsOf(Record::stepValue), stepsOf(Record::stepError),
                  layout.recording.steps ? stepsOf(Record::stepResponse) : std::span<double>()};
        std::ranges::transform(layout.own[Output::Step], m_ownOfSteps.begin(),
                               [this](int measure) { return stepsOf(measure); });
    }
    TrialMeasures measures = runTrial(trial, traces, m_own);
    if (m_sensor) [[unlikely]]
        readSensor(traces, measures);
    if (m_watcher && !m_job.rule.isRealTime()) [[unlikely]] {
        const Step start = m_session.steps.startOf(placeInSession(trial));
        for (Step k = 0; k < m_stepped.steps; ++k) {
            m_session.value[start + k] += traces.value[k];
            m_session.error[start + k] += traces.error[k];
        }
    }
    Record& record = *m_record;
    if (layout.recording.returns)
        measures.onsetReturn = recordReturns();
    // Unrolled, since a trial-level rule's whole trial takes only some tens of instructions.
    [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        (store<Index>(measures, layout.recording, slot, record), ...);
    }(std::make_index_sequence<usualMeasures.size()>());
    record[Record::trialPosition][slot] = m_position;
    for (std::size_t i = 0; i < m_ownOfTrial.size(); ++i)
        record[layout.own[Output::Trial][i]][slot] = m_ownOfTrial[i];
}

void SubjectRun::readSensor(const Traces& traces, const TrialMeasures& measures) {
    const std::span<double> own = std::span(m_ownOfTrial).last(2);
    if (m_job.rule.isRealTime() || m_job.layout.recording.steps)
        m_sensor->read(m_stepped, traces.error, m_ownOfSteps.back(), {own});
    if (!m_job.rule.isRealTime()) {
        own[0] = missing;
        own[1] = m_sensor->scaled(measures.outcomeError);
    }
}

/// This trial's part of a measure, or a stand-in for it where steps are not recorded.
std::span<double> SubjectRun::stepsOf(int measure) {
    if (m_job.layout.recording.steps)
        return std::span((*m_record)[measure]).subspan(m_firstStep, m_stepped.steps);
    m_scratch[measure].resize(m_stepped.steps);
    return m_scratch[measure];
}

/// What really was to come after each step of the trial, which is what a value tries to predict.
/// Returns that at the first cue's onset.
double SubjectRun::recordReturns() {
    const std::span<double> outcome = stepsOf(Record::stepOutcome);
    const std::span<double> toCome = stepsOf(Record::stepReturn);
    std::ranges::fill(outcome, 0);
    for (const Span& span : m_stepped.spans)
        for (Step k = span.from;
             span.kind == StimulusKind::Outcome && k < std::min(span.to, m_stepped.steps); ++k)
            outcome[k] += span.perStep();
    double later = 0;
    for (Step k = m_stepped.steps - 1; k >= 0; --k) {
        toCome[k] = later;
        later = outcome[k] + m_gamma * later;
    }
    return m_stepped.atCue(toCome);
}

void SubjectRun::recordCueBefore(int cue, double strength, int stimulus) {
    const std::size_t slot = m_job.layout.cues[cue].firstSlot + m_presentations[cue]++;
    m_cueSlots.push_back(slot);
    (*m_record)[Record::cuePosition][slot] = m_position;
    (*m_record)[Record::before][slot] = strength;
    if (m_ownOfCue.empty() || stimulus < 0)
        return;
    learner().readCue(stimulus, m_ownOfCue);
    for (std::size_t i = 0; i < m_ownOfCue.size(); ++i)
        (*m_record)[m_job.layout.own[Output::Cue][i]][slot] = m_ownOfCue[i];
}

void SubjectRun::recordCueAfter(double strength) {
    if (!std::isfinite(strength))
        throwDiverged();
    (*m_record)[Record::after][m_cueSlots[m_cuesDone++]] = strength;
}

void SubjectRun::throwDiverged() const {
    const Protocol& protocol = m_job.plan.protocol;
    QString place = fill(Tr::tr("trial %1"), m_position);
    if (protocol.groups.size() > 1)
        place = fill(Tr::tr("%1 of group %2"), place, protocol.groupName(m_job.plan.group));
    if (protocol.subjectsIn(m_job.plan.group) > 1)
        place = fill(Tr::tr("%1, subject %2"), place,
                     protocol.subjectName(m_job.plan.group, m_subject));
    const auto rate = std::ranges::find_if(m_job.rule.parameters,
                                           [](const Parameter& each) { return !each.isChoice(); });
    if (rate == m_job.rule.parameters.end())
        throw ResultError(fill(Tr::tr("the values diverged on %1."), place));
    throw ResultError(fill(m_job.rule.parameter(keys::traceDecay)
                               ? Tr::tr("the values diverged on %1. Lower %2, or else lambda.")
                               : Tr::tr("the values diverged on %1. Lower %2."),
                           place, rate->key));
}

} // namespace cuebook
