#include "core/learning/model/by_outcome.h"
#include "core/simulation/subject_run.h"

namespace cuebook {
namespace {

class RealTimeRun final : public SubjectRun {
public:
    explicit RealTimeRun(const GroupJob& job)
        : SubjectRun(job), m_learner(makeRealTimeLearner(job.rule, job.model, job.stimuli)),
          m_readsDopamine(job.layout.recording.outputs && hasDopamineReadout(job.model)) {}

private:
    Learner& learner() override { return *m_learner; }

    void configure(const Settings& settings) override {
        m_readout.configure(settings, job().outcomes);
    }

    TrialMeasures runTrial(const ScheduledTrial& trial, const Traces& traces,
                           OwnOutputs own) override {
        // The readout's columns follow the learner's.
        const OwnOutputs ofLearner = m_readsDopamine
                                         ? OwnOutputs{own.ofTrial.first(own.ofTrial.size() - 2),
                                                      own.ofSteps.first(own.ofSteps.size() - 1)}
                                         : own;
        forEachCue(trial, [this](int cue, double strength, int stimulus) {
            recordCueBefore(cue, strength, stimulus);
        });
        const double contextValue = valueOfContextsAtOnset();
        m_learner->run(stepped(), traces.value, traces.error, ofLearner);
        for (const double value : traces.value)
            requireBounded(value);
        if (oscillation().grows(trial.kind, stepped(), stepped().beforeOutcome(traces.value)))
            throwDiverged();
        forEachCue(trial, [this](int, double strength, int) { recordCueAfter(strength); });
        if (m_readsDopamine)
            m_readout.readDopamine(stepped(), traces.error, own.ofSteps.back(),
                                   {own.ofTrial.last(2)});
        return m_readout.measure(stepped(), traces.value, traces.error, traces.response,
                                 contextValue);
    }

    /// The contexts' share of the value, where a cue starts with the trial. Otherwise 0.
    double valueOfContextsAtOnset() {
        const std::vector<Span>& spans = stepped().spans;
        if (std::ranges::none_of(spans, [](const Span& span) {
                return span.kind == StimulusKind::Cue && span.from == 0;
            }))
            return 0;
        double value = 0;
        for (const Span& span : spans)
            if (span.kind == StimulusKind::Context)
                value += m_learner->share(span) / static_cast<double>(span.to - span.from);
        return value;
    }

    /// Its own share of the value, averaged over the steps in which it is on.
    double strengthOf(int stimulus) {
        double share = 0;
        Step steps = 0;
        for (const Span& span : stepped().spans) {
            if (span.stimulus == stimulus) {
                share += m_learner->share(span);
                steps += span.to - span.from;
            }
        }
        return share / static_cast<double>(steps);
    }

    /// Calls `visit(cue, strength, stimulus)` for each cue of the layout that the trial holds.
    template <class Visit>
    void forEachCue(const ScheduledTrial& trial, Visit visit) {
        const Layout& layout = job().layout;
        if (!layout.recording.cues)
            return;
        const std::vector<Span>& spans = stepped().spans;
        std::vector<int> compound;
        double sum = 0;
        for (const Span& span : spans) {
            if ((span.kind != StimulusKind::Cue && span.kind != StimulusKind::Context) ||
                &*std::ranges::find(spans, span.stimulus, &Span::stimulus) != &span)
                continue;
            if (!layout.recording.compounds) {
                visit(layout.cueOf(trial.kind, span.stimulus), strengthOf(span.stimulus),
                      span.stimulus);
            } else if (span.kind == StimulusKind::Cue) {
                compound.insert(std::ranges::upper_bound(compound, span.stimulus), span.stimulus);
                sum += strengthOf(span.stimulus);
            }
        }
        if (compound.size() > 1)
            visit(layout.compoundOf(stepped().phase, compound), sum, -1);
    }

    std::unique_ptr<RealTimeLearner> m_learner;
    RealTimeReadout m_readout;
    bool m_readsDopamine;
};

} // namespace

std::unique_ptr<SubjectRun> realTimeRun(const GroupJob& job) {
    return std::make_unique<RealTimeRun>(job);
}

} // namespace cuebook
