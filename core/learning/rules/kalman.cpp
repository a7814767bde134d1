// Gershman 2015, in the order of his program. On each trial:
//
//     error = R − w·x
//     C    += diffusion·I
//     gain  = C·x / (x·C·x + noise)
//     w    += gain·error
//     C    −= gain·(C·x)ᵀ

#include "core/learning/kernels/kalman_filter.h"
#include "core/learning/model/settings.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

template <class Visit>
void forEachPairOfCues(const StimulusSet& stimuli, Visit visit) {
    stimuli.forEachPair(false, [&](int a, int b) {
        if (a < b && !stimuli.isOutcome(a) && !stimuli.isOutcome(b))
            visit(a, b);
    });
}

QStringList eachPairOfCues(const Model&, const StimulusSet& stimuli) {
    QStringList labels;
    forEachPairOfCues(
        stimuli, [&](int a, int b) { labels << stimuli.labelOf(a) + u'&' + stimuli.labelOf(b); });
    return labels;
}

class KalmanLearner final : public TrialLearner {
public:
    void configure(const Settings& settings) override {
        m_stimuli = &settings.stimuli();
        m_filter.configure(settings);
        m_diffusion = settings.number("diffusion");
    }

    void reset(const Subject&) override { m_filter.reset(); }

    Outcome run(const WholeTrial& trial, OwnOutputs own) override {
        const double prediction = predict(trial.inputs);
        const double error = trial.stimulation.applyTo(trial.outcome - prediction);
        if (own.wanted()) {
            own.put(m_filter.variance(m_present));
            forEachPairOfCues(*m_stimuli,
                              [&](int a, int b) { own.put(m_filter.covariance({a}, {b})); });
        }
        if (!trial.probe) {
            m_filter.diffuse(m_diffusion);
            m_filter.observe(m_present, error);
        }
        return {prediction, error};
    }

    double predict(std::span<const Input> inputs) override {
        m_present.clear();
        for (const Input& input : inputs)
            m_present.push_back({input.stimulus, 0, input.magnitude});
        return m_filter.mean(m_present);
    }

    void readCue(int stimulus, std::span<double> outputs) override {
        outputs[0] = m_filter.covariance({stimulus}, {stimulus});
    }

private:
    const StimulusSet* m_stimuli = nullptr;
    double m_diffusion = 0;
    KalmanFilter m_filter;
    std::vector<Feature> m_present;
};

} // namespace

Rule kalmanRule() {
    std::vector<Parameter> parameters = kalmanParameters(0.01, false);
    parameters.insert(parameters.end(), {contextSalience(), configuralCues(), separateOutcomes()});
    return {
        {.id = "kalman",
         .name = Tr::tr("Kalman filter"),
         .summary = Tr::tr("Rescorla-Wagner with a belief about its own weights. Uncertain cues "
                           "learn fast, and news about one cue revises those that it came with."),
         .source = gershman2015(),
         .equation =
             R"(\begin{aligned} \Delta V &= k (R - \Sigma V) \\ k &= \frac{C x}{x C x + \sigma^2} \end{aligned})",
         .parameters = trialLevelParameters(parameters),
         .presets = {{"gershman2015", Tr::tr("Gershman 2015")},
                     tunedPreset({{"configural", "on"},
                                  {"context_salience", 0.25},
                                  {"prior_variance", 0.1},
                                  {"diffusion", 0.001}})}},
        makerOf<KalmanLearner>,
        {.outputs = {{Output::Trial, "prediction_variance", Tr::tr("Variance of the prediction"),
                      Tr::tr("Before the trial.")},
                     {Output::Trial, "covariance", Tr::tr("Covariance"),
                      Tr::tr("Between the weights of each pair of cues, before the trial."),
                      eachPairOfCues},
                     {Output::Cue, "uncertainty", Tr::tr("Uncertainty"),
                      Tr::tr("The variance of the cue's weight before the trial.")}},
         .linksStimuli = true,
         .cost = 2}};
}

} // namespace cuebook
