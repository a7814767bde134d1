#include "core/learning/model/by_outcome.h"
#include "core/simulation/subject_run.h"

namespace cuebook {
namespace {

class TrialLevelRun final : public SubjectRun {
public:
    explicit TrialLevelRun(const GroupJob& job)
        : SubjectRun(job), m_learner(makeTrialLearner(job.rule, job.model, job.stimuli)),
          m_recorded(job.plan.isRecorded()), m_views(job.plan.kinds.size()) {}

private:
    /// The latest trial of a kind. Most kinds are the same every time, and keep it.
    struct View {
        WholeTrial trial;
        std::vector<int> cues; ///< In the layout: one for each input, or the compound.
        bool lasts = false;
        std::optional<WholeTrial> beforeCue; ///< A probe of the contexts, if there are cues too.
    };

    Learner& learner() override { return *m_learner; }

    void configure(const Settings& settings) override {
        m_sign = responseSign(settings, job().outcomes);
    }

    TrialMeasures runTrial(const ScheduledTrial& trial, const Traces& traces,
                           OwnOutputs own) override {
        const auto events = schedule().eventsOf(trial);
        const bool background = m_recorded || (!events.empty() && events.back().background);
        View& view = m_views[trial.kind];
        if (!view.lasts || background)
            update(view, trial, background);
        const WholeTrial& whole = view.trial;
        if (background && schedule().isWindowed())
            runOutside(trial, whole, true);
        const bool compounds = job().layout.recording.compounds;
        const auto strengthOf = [&](std::size_t i) {
            return compounds ? compoundStrength(whole)
                             : m_learner->strength(whole.inputs[i].stimulus);
        };
        for (std::size_t i = 0; i < view.cues.size(); ++i)
            recordCueBefore(view.cues[i], strengthOf(i), compounds ? -1 : whole.inputs[i].stimulus);
        const std::vector<int>& absent = job().layout.kinds[trial.kind].absent;
        for (const int cue : absent) {
            const int stimulus = job().layout.cues[cue].stimuli[0];
            recordCueBefore(cue, m_learner->strength(stimulus), stimulus);
        }
        if (!traces.response.empty())
            showPredictions(whole, traces.value);
        // An animal cannot do less than nothing, so an inhibitory context raises no cue above it.
        const double baseline =
            view.beforeCue ? std::max(0.0, responseOf(m_learner->run(*view.beforeCue, {}))) : 0;
        const TrialLearner::Outcome result = m_learner->run(whole, own);
        const double response = responseOf(result);
        requireBounded(result.prediction);
        requireBounded(response);
        if (oscillation().isSuspect(trial.kind, result.prediction)) [[unlikely]]
            requireNoOscillation(trial.kind, whole, result);
        for (std::size_t i = 0; i < view.cues.size(); ++i)
            recordCueAfter(strengthOf(i));
        for (const int cue : absent)
            recordCueAfter(m_learner->strength(job().layout.cues[cue].stimuli[0]));
        if (!traces.response.empty())
            spreadOverSteps(result.error, response, traces);

        if (background)
            runOutside(trial, whole, false);
        return {.prediction = result.prediction,
                .outcome = whole.outcome,
                .outcomeError = result.error,
                .response = response,
                .suppression = response - baseline,
                .cueResponse = response,
                .baseline = baseline,
                .elevation = response - baseline};
    }

    double responseOf(const TrialLearner::Outcome& result) const {
        return m_sign * result.response.value_or(result.prediction);
    }

    // What few trials need stays out of line, or `runTrial` would save registers for it each time.
    [[gnu::noinline]] void runOutside(const ScheduledTrial& trial, const WholeTrial& whole,
                                      bool before) {
        for (const ScheduledEvent& event : schedule().eventsOf(trial))
            if (event.outside && event.kind == StimulusKind::Outcome &&
                (event.onset < trial.length) == before)
                requireBounded(
                    m_learner->run(whole.background(event, job().stimuli), {}).prediction);
    }

    [[gnu::noinline]] void requireNoOscillation(int kind, const WholeTrial& trial,
                                                const TrialLearner::Outcome& result) {
        if (oscillation().grows(kind, {result.prediction, trial.outcome, result.error,
                                       m_learner->predict(trial.inputs) - result.prediction}))
            throwDiverged();
    }

    [[gnu::noinline]] void update(View& view, const ScheduledTrial& trial, bool background) {
        const TrialKind& kind = job().plan.kinds[trial.kind];
        const Layout& layout = job().layout;
        view.trial.assign(job().plan, schedule(), trial, job().stimuli,
                          job().rule.traits.readsPeriods);
        view.lasts = !kind.varies && !background;
        if (!job().rule.traits.discountsContext)
            view.beforeCue = view.trial.beforeCue(job().stimuli);
        view.cues.clear();
        if (layout.recording.compounds) {
            if (const auto cues = view.trial.compound(job().stimuli); cues.size() > 1)
                view.cues.push_back(layout.compoundOf(kind.stage, cues));
        } else if (layout.recording.cues) {
            for (const Input& input : view.trial.inputs)
                view.cues.push_back(layout.cueOf(trial.kind, input.stimulus));
        }
    }

    double compoundStrength(const WholeTrial& trial) {
        m_on.clear();
        for (const Input& input : trial.inputs)
            if (job().stimuli.kindOf(input.stimulus) == StimulusKind::Cue)
                m_on.push_back(input);
        return m_learner->predict(m_on);
    }

    /// A trial-level rule's value on a time axis: what the stimuli that are on predict.
    [[gnu::noinline]] void showPredictions(const WholeTrial& trial, std::span<double> value) {
        const StimulusSet& stimuli = job().stimuli;
        for (Step k = 0, next = 0; k < stepped().steps; k = next) {
            next = stepped().steps;
            m_on.clear();
            std::size_t cuesOn = 0;
            for (const Input& input : trial.inputs) {
                bool on = stimuli.isConfigural(input.stimulus) &&
                          cuesOn == stimuli.cuesIn(input.stimulus).size();
                for (const Span& span : stepped().spans) {
                    if (span.stimulus != input.stimulus || span.to <= k)
                        continue;
                    on = on || span.from <= k;
                    next = std::min(next, span.from <= k ? span.to : span.from);
                }
                if (on)
                    m_on.push_back(input);
                cuesOn += on && stimuli.kindOf(input.stimulus) == StimulusKind::Cue ? 1 : 0;
            }
            std::ranges::fill(value.subspan(k, next - k),
                              m_on.empty() ? 0 : m_learner->predict(m_on));
        }
    }

    /// A trial-level rule's error shows when the outcome is due, and its response on every step.
    void spreadOverSteps(double error, double response, const Traces& traces) const {
        Step dueSteps = 0;
        for (const StepRange& range : stepped().due)
            dueSteps += range.size();
        std::ranges::fill(traces.response, response);
        std::ranges::fill(traces.error, 0);
        for (const StepRange& range : stepped().due)
            for (Step k = range.from; k < range.to; ++k)
                traces.error[k] = error / static_cast<double>(dueSteps);
    }

    std::unique_ptr<TrialLearner> m_learner;
    bool m_recorded; ///< Then any of a trial's events may be background.
    double m_sign = 1;
    std::vector<View> m_views;
    std::vector<Input> m_on;
};

} // namespace

std::unique_ptr<SubjectRun> trialLevelRun(const GroupJob& job) {
    return std::make_unique<TrialLevelRun>(job);
}

} // namespace cuebook
