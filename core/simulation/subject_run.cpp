#include "core/simulation/subject_run.h"

#include "core/base/error.h"
#include "core/simulation/denormals.h"
#include "core/simulation/upper_halves.h"

namespace cuebook {

namespace {

/// Writes one of `usualMeasures`, if it is a trial's. Suppression is left for the whole session.
template <std::size_t Index>
void store(const TrialMeasures& measures, const Recording& recording, std::size_t slot,
           Record& record) {
    constexpr const Measure& measure = usualMeasures[Index];
    if constexpr (measure.per == Output::Trial && Index != Record::suppression)
        if (measure.presence != Measure::Presence::WithReturns || recording.returns)
            record[Index][slot] = measures.*measure.member;
}

} // namespace

GroupJob::GroupJob(const RunInputs& inputs, int group)
    : model(inputs.model), rule(requireRule(model.rule)), plan(inputs.protocol, group),
      stimuli(plan, model.hasConfiguralCues(inputs.protocol.groups[group].id)),
      settings(model, plan, stimuli),
      layout(plan, stimuli, inputs.recording,
             inputs.recording.outputs ? ownColumns(rule, model, stimuli) : OwnColumns()),
      outcomes(outcomeRange(inputs.protocol)) {}

std::unique_ptr<SubjectRun> SubjectRun::of(const GroupJob& job) {
    return job.rule.isRealTime() ? realTimeRun(job) : trialLevelRun(job);
}

SubjectRun::SubjectRun(const GroupJob& job)
    : m_job(job), m_bound(boundFor(job.outcomes)),
      m_hasSteps(job.rule.isRealTime() || job.layout.recording.steps ||
                 job.layout.recording.returns),
      m_scratch(job.layout.names.size()), m_ownOfTrial(job.layout.own[Output::Trial].size()),
      m_ownOfCue(job.layout.own[Output::Cue].size()),
      m_ownOfSteps(m_hasSteps ? job.layout.own[Output::Step].size() : 0),
      m_own{m_ownOfTrial, m_ownOfSteps} {}

void SubjectRun::run(int subject, Record& record, Progress& progress) {
    [[maybe_unused]] const FlushDenormals flush;
    const CancelScope scope(&progress);
    m_job.layout.clear(record);
    m_record = &record;
    m_subject = subject;
    m_position = 0;
    m_occurrences.assign(m_job.plan.kinds.size(), 0);
    m_presentations.assign(m_job.layout.cues.size(), 0);
    m_oscillation.reset(m_job.plan.kinds.size(), m_job.outcomes.largest);
    m_schedule.draw(m_job.plan, subject);
    clearUpperHalves();
    constexpr int trialsPerReport = 256;
    for (const ScheduledTrial& trial : m_schedule.trials()) {
        progress.throwIfCancelled();
        if (const Settings& settings = m_job.settings.ofKind(trial.kind); &settings != m_settings) {
            m_settings = &settings;
            const Parameter* discount = m_job.rule.discount();
            m_gamma = discount ? settings.number(qUtf8Printable(discount->key)) : 1;
            learner().configure(settings);
            configure(settings);
        }
        if (m_position++ == 0)
            learner().reset({m_job.plan, m_schedule});
        recordTrial(trial);
        if (m_position % trialsPerReport == 0)
            progress.advance(trialsPerReport);
    }
    suppressionsOf(record[Record::response], record[Record::baseline], m_job.outcomes.largest,
                   record[Record::suppression]);
    progress.advance(m_position % trialsPerReport);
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
    m_cueSlots.clear();
    m_cuesDone = 0;
    TrialMeasures measures = runTrial(trial, traces, m_own);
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
    if (protocol.subjects > 1)
        place = fill(Tr::tr("%1, subject %2"), place, m_subject + 1);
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
