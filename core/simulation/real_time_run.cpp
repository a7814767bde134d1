#include "core/learning/model/by_outcome.h"
#include "core/simulation/subject_run.h"

namespace cuebook {
namespace {

class RealTimeRun final : public SubjectRun {
public:
    explicit RealTimeRun(const GroupJob& job)
        : SubjectRun(job), m_learner(makeRealTimeLearner(job.rule, job.model, job.stimuli)) {}

private:
    Learner& learner() override { return *m_learner; }

    void configure(const Settings& settings) override {
        m_readout.configure(settings, job().outcomes);
    }

    TrialMeasures runTrial(const ScheduledTrial& trial, const Traces& traces,
                           OwnOutputs own) override {
        const double contextValue = isOnClock()
                                        ? readWindow(trial, traces, own)
                                        : learn(trial, stepped(), traces.value, traces.error, own);
        if (oscillation().grows(trial.kind, stepped(), stepped().beforeOutcome(traces.value)))
            throwDiverged();
        return m_readout.measure(stepped(), traces.value, traces.error, traces.response,
                                 contextValue);
    }

    /// Returns the contexts' value at the cue's onset.
    double learn(const ScheduledTrial& trial, const SteppedTrial& steps, std::span<double> value,
                 std::span<double> error, OwnOutputs own) {
        forEachCue(trial, [this](int cue, double strength, int stimulus) {
            recordCueBefore(cue, strength, stimulus);
        });
        const double contextValue = valueOfContextsAtOnset();
        m_learner->run(steps, value, error, own);
        for (const double each : value)
            requireBounded(each);
        forEachCue(trial, [this](int, double strength, int) { recordCueAfter(strength); });
        return contextValue;
    }

    void learnAhead(const ScheduledTrial& trial, SessionTraces& traces, OwnOutputs own) override {
        const std::size_t place = placeInSession(trial);
        if (place == 0) {
            m_ofTrials.clear();
            m_ofSession.resize(own.ofSteps.size());
            for (std::vector<double>& output : m_ofSession)
                output.assign(traces.steps.size(), 0);
        }
        const auto pieceOf = [piece = traces.steps.pieceOf(place)](std::vector<double>& whole) {
            return std::span(whole).subspan(piece.from, piece.size());
        };
        m_ofPiece.resize(m_ofSession.size());
        std::ranges::transform(m_ofSession, m_ofPiece.begin(), pieceOf);
        m_ofTrials.push_back(learn(trial, traces.steps.nextPiece(stepped()), pieceOf(traces.value),
                                   pieceOf(traces.error), {own.ofTrial, m_ofPiece}));
        m_ofTrials.insert(m_ofTrials.end(), own.ofTrial.begin(), own.ofTrial.end());
    }

    /// Gives what `learn` gave for the trial's piece, over the trial's window.
    double readWindow(const ScheduledTrial& trial, const Traces& traces, OwnOutputs own) const {
        const SessionTraces& session = sessionTraces();
        const std::size_t place = placeInSession(trial);
        const auto copy = [&](const std::vector<double>& whole, std::span<double> window) {
            std::copy_n(whole.begin() + session.steps.startOf(place), window.size(),
                        window.begin());
        };
        copy(session.value, traces.value);
        copy(session.error, traces.error);
        for (std::size_t i = 0; i < own.ofSteps.size(); ++i)
            copy(m_ofSession[i], own.ofSteps[i]);
        const auto kept = std::span(m_ofTrials).subspan(place * (1 + own.ofTrial.size()));
        std::ranges::copy(kept.subspan(1, own.ofTrial.size()), own.ofTrial.begin());
        return kept[0];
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
            visit(layout.compoundOf(stepped().stage, compound), sum, -1);
    }

    std::unique_ptr<RealTimeLearner> m_learner;
    RealTimeReadout m_readout;

    // On a session's clock.
    std::vector<std::vector<double>> m_ofSession; ///< The learner's own outputs for each step.
    std::vector<std::span<double>> m_ofPiece;
    std::vector<double> m_ofTrials; ///< For each trial, what `learn` returned and its own outputs.
};

} // namespace

std::unique_ptr<SubjectRun> realTimeRun(const GroupJob& job) {
    return std::make_unique<RealTimeRun>(job);
}

} // namespace cuebook
