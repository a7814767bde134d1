// Rescorla and Wagner 1972. A step is a whole trial, so order and timing play no part.
//
//     error = R − w·x
//     w    += alpha·b·error·x                    b is beta after an outcome, else beta_off

#include "core/learning/model/settings.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

class RescorlaWagnerLearner final : public TrialLearner {
public:
    void configure(const Settings& settings) override {
        m_rates = settings.saliences("alpha");
        m_betas = {settings.number("beta_off"), settings.number("beta")};
    }

    void reset(const Subject&) override { m_strengths.assign(m_rates.size(), 0); }

    Outcome run(const WholeTrial& trial, OwnOutputs) override {
        const double prediction = predict(trial.inputs);
        const double error = trial.stimulation.applyTo(trial.outcome - prediction);
        if (!trial.probe) {
            const double change = m_betas[trial.reinforced ? 1 : 0] * error;
            for (const Input& input : trial.inputs)
                m_strengths[input.stimulus] += m_rates[input.stimulus] * change * input.magnitude;
        }
        return {prediction, error};
    }

    double predict(std::span<const Input> inputs) override {
        double sum = 0;
        for (const Input& input : inputs)
            sum += m_strengths[input.stimulus] * input.magnitude;
        return sum;
    }

private:
    std::vector<double> m_rates;
    /// Without and with an outcome. A branch between them would be mispredicted in a shuffled
    /// order.
    std::array<double, 2> m_betas{};
    std::vector<double> m_strengths;
};

} // namespace

Rule rescorlaWagnerRule() {
    return {{.id = "rw",
             .name = Tr::tr("Rescorla-Wagner"),
             .summary = Tr::tr("The cues of a trial share one error, so they compete for strength. "
                               "Order and timing play no part."),
             .source = rescorlaAndWagner1972(),
             .equation = R"(\Delta V = \alpha \beta (R - \Sigma V))",
             .parameters = trialLevelParameters(
                 {learningRate(0.2, Parameter::Scaling::None), outcomeRate(1), noOutcomeRate(1),
                  contextSalience(), configuralCues(), separateOutcomes()}),
             .presets = {{"palms", Tr::tr("PALMS defaults"), {{"beta", 0.5}, {"beta_off", 0.4}}},
                         {"calmr",
                          Tr::tr("calmr defaults"),
                          {{"alpha", 0.4}, {"beta", 0.4}, {"beta_off", 0.4}}}}},
            makerOf<RescorlaWagnerLearner>};
}

} // namespace cuebook
