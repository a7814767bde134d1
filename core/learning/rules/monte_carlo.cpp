// Every-visit Monte-Carlo (Sutton and Barto 2018, chapter 5). Each trial is an episode, and
// intervals teach nothing.
//
//     G(k)  = r(k+1) + gamma·G(k+1), and 0 at the trial's last step
//     error = G(k) − w·x(k)                      with the weights from the trial's start
//
// At the trial's end, for each k in order: w += alpha·(G(k) − w·x(k))·x(k).

#include "core/base/progress.h"
#include "core/learning/kernels/linear_learner.h"
#include "core/learning/model/rule.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

class MonteCarloLearner final : public LinearLearner {
public:
    void configure(const Settings& settings) override {
        LinearLearner::configure(settings);
        m_gamma = settings.number("gamma");
    }

    void run(const SteppedTrial& trial, std::span<double> value, std::span<double> error,
             OwnOutputs) override {
        auto stretches = cut(trial);
        while (stretches.back().from >= trial.episode)
            stretches = stretches.first(stretches.size() - 1);

        m_returns.resize(trial.episode);
        double toCome = 0;
        for (std::size_t i = stretches.size(); i-- > 0;) {
            const Stretch& stretch = stretches[i];
            for (Step k = stretch.to - 1; k >= stretch.from; --k) {
                m_returns[k] = toCome;
                value[k] = valueAt(stretch, k);
                error[k] = stretch.stimulation.applyTo(toCome - value[k]);
                toCome = stretch.reward + m_gamma * toCome;
            }
        }
        if (trial.probe)
            return;
        for (const Stretch& stretch : stretches) {
            for (Step k = stretch.from; k < stretch.to; ++k) {
                stopIfCancelled();
                const double delta =
                    stretch.stimulation.applyTo(m_returns[k] - valueAt(stretch, k));
                features().forEach(stretch.readings, k, [&](int stimulus, std::size_t i, double x) {
                    learn(stimulus, i, x, delta);
                });
            }
        }
    }

private:
    double m_gamma = 0;
    std::vector<double> m_returns;
};

} // namespace

Rule monteCarloRule() {
    // On every step at a cue's rate, a context would follow the return within each trial.
    Parameter context = contextSalience();
    context.initial = 0.02;
    context.earlier = 1.0;
    return {{.id = "mc",
             .name = Tr::tr("Monte-Carlo"),
             .summary = Tr::tr("Waits for the trial to end, then moves each moment's value towards "
                               "the discounted outcome that really followed it."),
             .source = suttonAndBarto2018(),
             .equation = R"(\delta_t = G_t - \hat{v}(s_t))",
             .parameters = realTimeParameters(
                 withFeatures({learningRate(0.1, Parameter::Scaling::FeatureRate), discount(),
                               context, separateOutcomes()})),
             .presets = {firstDefaults({{"context_salience", 1.0}})}},
            makerOf<MonteCarloLearner>,
            {.skipsSilence = true}};
}

} // namespace cuebook
