// Average-reward TD, after Daw and Touretzky 2002. Nothing is discounted; every step is charged
// the average reward ρ instead.
//
//     error = r(k) − ρ + w·x(k) − w·x(k−1)
//     w    += alpha·error·e                      e = lambda·e + x(k−1)
//     ρ    += average_rate·(r(k) − ρ)            or average_rate·error, as in Sutton and Barto's
//     book

#include "core/learning/kernels/stepwise_learner.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

/// Its memory is ρ, per step.
class AverageTdLearner final : public TracingLearner<double> {
public:
    void configure(const Settings& settings) override {
        TracingLearner::configure(settings);
        m_lambda = settings.number("lambda");
        m_averageRate = settings.number("average_rate");
        m_followsError = settings.is("average_from", u"error");
        m_dt = toSeconds(settings.protocol().dt);
    }

    void run(const SteppedTrial& trial, std::span<double> value, std::span<double> error,
             OwnOutputs own) override {
        TracingLearner::run(trial, value, error, own);
        if (own.wanted())
            own.put(own.ofSteps[0][0]);
    }

private:
    ValueAndError step(const Transition& now, double& average) override {
        const double value = weights().dot(now.now);
        const double error = now.error(1, weights().dot(now.before) + average, value);
        now.put(0, average / m_dt);
        if (now.learns) {
            weights().accumulate(m_lambda, now.before);
            weights().learn(error);
            average += m_averageRate * (m_followsError ? error : now.stretch.reward - average);
        }
        return {value, error};
    }

    double m_lambda = 0;
    double m_averageRate = 0;
    bool m_followsError = false;
    double m_dt = 0;
};

} // namespace

Rule averageTdRule() {
    return {
        {.id = "td-average",
         .name = Tr::tr("Average-reward TD"),
         .summary = Tr::tr("Values a moment by how much better it is than the long-run rate of "
                           "reward, which has been linked to tonic dopamine."),
         .source = after({"daw2002", "Daw, N. D. and Touretzky, D. S.", 2002,
                          "Long-term reward prediction in TD models of the dopamine system",
                          Source::Form::Article, "Neural Computation", "14", "2567–2583"}),
         .equation = R"(\delta_t = r_{t+1} - \rho + \hat{v}(s_{t+1}) - \hat{v}(s_t))",
         .parameters = realTimeParameters(withFeatures(
             {learningRate(0.1, Parameter::Scaling::FeatureRate),
              traceDecay(0.9),
              {.key = "average_rate",
               .label = Tr::tr("Rate for ρ"),
               .help = Tr::tr("How far the average reward moves on each step."),
               .initial = 0.001,
               .sliderHigh = 0.05,
               .scaling = Parameter::Scaling::PerStep,
               .scopes = Parameter::PerGroup | Parameter::PerPhase},
              {.key = "average_from",
               .label = Tr::tr("ρ follows"),
               .help = Tr::tr(
                   "Whether the average learns from the rewards themselves, or from the TD error."),
               .initial = "reward",
               .choices = {{"reward", Tr::tr("Rewards")}, {"error", Tr::tr("Errors")}}},
              separateOutcomes()}))},
        makerOf<AverageTdLearner>,
        {.outputs = {{Output::Trial, "reward_rate", Tr::tr("Average reward per second"),
                      Tr::tr("At the trial's start.")},
                     {Output::Step, "reward_rate", Tr::tr("Average reward per second"),
                      Tr::tr("ρ over the time step.")}},
         .cost = 2}};
}

} // namespace cuebook
