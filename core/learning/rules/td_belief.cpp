// TD on beliefs about a hidden state (Starkweather et al. 2017). After a cue, the subject is either
// waiting for an outcome, with one state for each step since the cue, or between trials, since no
// outcome will come. With b the belief that it is waiting, on each step with no outcome:
//
//     b = b·(1 − hazard) / (b·(1 − hazard) + (1 − b)·(1 − onset rate))
//
// An outcome ends the wait. The beliefs are TD's features. Each cue has a wait of its own, and the
// state between trials has the product of their 1 − b; with one cue, this is the authors' model.
//
// As in their model, the subject is given the timing of its first reinforced phase or session. Each
// later trial adds to that once it is over.

#include "core/base/progress.h"
#include "core/learning/kernels/eligible_weights.h"
#include "core/learning/model/foreknowledge.h"
#include "core/learning/model/settings.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

/// What a subject knows of one cue's timing.
struct CueTiming {
    double onsets = 0;
    double waited = 0;           ///< Steps, over all onsets.
    std::vector<double> delays;  ///< How many waits an outcome ended after each number of steps.
    std::vector<double> hazards; ///< The chance of that, given no outcome so far.
    double rewarded = 0;         ///< The share of onsets that an outcome followed.
    double onsetRate = 0;        ///< Per step between trials.

    void count(const Span& cue, const SteppedTrial& trial) {
        Step end = trial.episode;
        for (const Span& span : trial.spans)
            if (span.kind == StimulusKind::Outcome && span.magnitude != 0 && span.to - 1 > cue.from)
                end = std::min(end, span.to - 1);
        ++onsets;
        if (end == trial.episode)
            return;
        const auto delay = static_cast<std::size_t>(end - cue.from);
        delays.resize(std::max(delays.size(), delay + 1));
        ++delays[delay];
        waited += static_cast<double>(delay);
    }

    void finish(double steps) {
        hazards.resize(delays.size());
        double later = 0;
        for (std::size_t delay = delays.size(); delay-- > 0;) {
            later += delays[delay];
            hazards[delay] = delays[delay] / later;
        }
        rewarded = later / onsets;
        onsetRate = onsets / std::max(steps - waited, onsets + 1);
    }

    double afterBlank(double belief, std::size_t age) const {
        const double waiting = age < hazards.size() ? belief * (1 - hazards[age]) : 0;
        return waiting == 0 ? 0 : waiting / (waiting + (1 - belief) * (1 - onsetRate));
    }
};

class BeliefTdLearner final : public RealTimeLearner {
public:
    void configure(const Settings& settings) override {
        // The state between trials lasts many steps, as a context does. The last rate is for
        // that state where there is no context.
        const double share = settings.number(keys::contextSalience) *
                             static_cast<double>(std::min(settings.protocol().dt, referenceStep)) /
                             referenceStep;
        std::vector<double> rates = settings.perStimulus("alpha", share);
        m_noContext = static_cast<int>(rates.size());
        rates.push_back(settings.number("alpha") * share);
        m_weights.setRates(rates);
        m_gamma = settings.number("gamma");
        m_rho = m_gamma * settings.number("lambda");
    }

    void reset(const Subject& subject) override {
        m_weights.reset();
        m_state = {};
        m_timings.clear();
        m_stepsCounted = 0;
        const Foreknowledge given(subject);
        given.forEachTrial([this](const SteppedTrial& trial) { count(trial); });
        finishTimings();
        m_givenStage = given.stage();
        m_stage = 0;
    }

    void run(const SteppedTrial& trial, std::span<double> value, std::span<double> error,
             OwnOutputs own) override {
        m_stage = trial.stage;
        const State atStart = trial.probe ? m_state : State();
        const auto context = std::ranges::find(trial.spans, StimulusKind::Context, &Span::kind);
        const int between = context == trial.spans.end() ? m_noContext : context->stimulus;
        for (Step k = 0; k < (trial.probe ? trial.episode : trial.steps + trial.intervalSteps);
             ++k) {
            stopIfCancelled();
            const double hazard = own.wanted() ? nextHazard() : 0;
            const Observation seen = observe(trial, k);
            const double nothingDue = believe(between);
            const double now = m_weights.dot(m_now);
            const double delta = seen.stimulation.applyTo(seen.reward + m_gamma * now -
                                                          m_weights.dot(m_state.before));
            if (!trial.probe) {
                m_weights.accumulate(m_rho, m_state.before);
                m_weights.learn(delta);
            }
            std::swap(m_state.before, m_now);
            if (k >= trial.steps)
                continue;
            value[k] = now;
            error[k] = delta;
            if (own.wanted()) {
                own.ofSteps[0][k] = 1 - nothingDue;
                own.ofSteps[1][k] = hazard;
            }
        }
        if (trial.probe) {
            m_state = atStart;
        } else if (trial.stage > m_givenStage) {
            count(trial);
            finishTimings();
        }
    }

    void rest(Micros) override {
        m_weights.decay(0);
        m_state = {};
    }

    double share(const Span& span) override {
        if (span.kind == StimulusKind::Context)
            return m_weights.weight(span.stimulus, 0) * static_cast<double>(span.to - span.from);
        const CueTiming& timing = timingOf(span.stimulus);
        double belief = timing.rewarded;
        double sum = 0;
        for (Step age = 0; age < span.to - span.from && belief > 0;
             belief = timing.afterBlank(belief, ++age))
            sum += span.magnitude * belief * m_weights.weight(span.stimulus, age);
        return sum;
    }

private:
    struct Wait {
        int cue = 0;
        double magnitude = 1;
        double belief = 0;
        std::size_t age = 0;
    };
    struct State {
        std::vector<Wait> waits;
        std::vector<Feature> before;
    };
    struct Observation {
        double reward = 0;
        Stimulation stimulation;
    };

    void count(const SteppedTrial& trial) {
        for (const Span& span : trial.spans)
            if (span.kind == StimulusKind::Cue)
                m_timings[span.stimulus].count(span, trial);
        m_stepsCounted += static_cast<double>(trial.steps + trial.intervalSteps);
    }

    void finishTimings() {
        for (auto& [cue, timing] : m_timings)
            timing.finish(m_stepsCounted);
    }

    const CueTiming& timingOf(int cue) const {
        static const CueTiming unknown;
        const auto found = m_timings.find(cue);
        return m_stage < m_givenStage || found == m_timings.end() ? unknown : found->second;
    }

    /// That of the latest cue, on the step to come.
    double nextHazard() const {
        if (m_state.waits.empty())
            return 0;
        const Wait& wait = m_state.waits.back();
        const std::vector<double>& hazards = timingOf(wait.cue).hazards;
        return wait.age + 1 < hazards.size() ? hazards[wait.age + 1] : 0;
    }

    /// Moves the waits on to step k.
    Observation observe(const SteppedTrial& trial, Step k) {
        Observation seen;
        bool outcomeOn = false;
        bool outcomeEnds = false;
        for (const Span& span : trial.spans) {
            if (span.from > k || span.to <= k)
                continue;
            if (span.kind == StimulusKind::Stimulation) {
                seen.stimulation.added += span.perStep();
                seen.stimulation.replaces |= span.replacesError;
            } else if (span.kind == StimulusKind::Outcome && span.magnitude != 0) {
                seen.reward += span.perStep();
                outcomeOn = true;
                outcomeEnds = outcomeEnds || span.to == k + 1;
            }
        }
        for (Wait& wait : m_state.waits) {
            ++wait.age;
            wait.belief = outcomeEnds ? 0
                          : outcomeOn ? 1
                                      : timingOf(wait.cue).afterBlank(wait.belief, wait.age);
        }
        for (const Span& span : trial.spans) {
            if (span.kind == StimulusKind::Cue && span.from == k && span.magnitude != 0) {
                std::erase_if(m_state.waits,
                              [&](const Wait& wait) { return wait.cue == span.stimulus; });
                m_state.waits.push_back(
                    {span.stimulus, span.magnitude, timingOf(span.stimulus).rewarded});
            }
        }
        std::erase_if(m_state.waits, [](const Wait& wait) { return wait.belief == 0; });
        return seen;
    }

    /// Turns the waits into features, and returns the belief in the state between trials.
    double believe(int between) {
        m_now.clear();
        double nothingDue = 1;
        for (const Wait& wait : m_state.waits) {
            m_now.push_back({wait.cue, wait.age, wait.magnitude * wait.belief});
            nothingDue *= 1 - wait.belief;
        }
        m_now.push_back({between, 0, nothingDue});
        return nothingDue;
    }

    double m_gamma = 0;
    double m_rho = 0;
    int m_noContext = 0;

    std::map<int, CueTiming> m_timings; ///< By cue.
    double m_stepsCounted = 0;
    int m_givenStage = 0;
    int m_stage = 0;
    EligibleWeights m_weights;
    State m_state;
    std::vector<Feature> m_now;
};

} // namespace

Rule beliefTdRule() {
    // At a cue's rate, the long trace of this state would carry it up to the cue's value at each
    // onset, and the reward that follows would be credited with that too.
    Parameter between = contextSalience();
    between.help = Tr::tr("Scales the learning rate of the state between trials, unless its "
                          "context has a rate of its own.");
    between.initial = 0.02;
    between.earlier = 1.0;
    return {
        {.id = "td-belief",
         .name = Tr::tr("Belief-state TD"),
         .summary = Tr::tr("Infers whether an outcome is still to come, from the delays and "
                           "omissions in its protocol, and learns the value of that belief."),
         .source = {"starkweather2017",
                    "Starkweather, C. K. and Babayan, B. M. and Uchida, N. and Gershman, S. J.",
                    2017,
                    "Dopamine reward prediction errors reflect hidden-state inference across time",
                    Source::Form::Article, "Nature Neuroscience", "20", "581–589"},
         .equation = R"(\delta_t = r_{t+1} + \gamma\, w \cdot b_{t+1} - w \cdot b_t)",
         .parameters = realTimeParameters(
             {learningRate(0.1, Parameter::Scaling::None), discount(), traceDecay(0.9), between}),
         .presets = {firstDefaults({{"lambda", 0.0}, {"context_salience", 1.0}}),
                     {"starkweather2017",
                      Tr::tr("Starkweather et al. 2017"),
                      {{"gamma", 0.98}, {"lambda", 0.0}, {"context_salience", 1.0}},
                      200'000}},
         .revision = 2},
        makerOf<BeliefTdLearner>,
        {.outputs = {{Output::Step, "belief", Tr::tr("Belief that an outcome is coming"),
                      Tr::tr("1 less the belief in the state between trials.")},
                     {Output::Step, "hazard", Tr::tr("Hazard of the outcome"),
                      Tr::tr("The chance of it on this step, if it is still to come, as the "
                             "subject knows it for the latest cue.")}},
         .cost = 4}};
}

} // namespace cuebook
