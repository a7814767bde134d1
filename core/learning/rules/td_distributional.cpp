// After Dabney et al. 2020. Channel i of n is TD(λ) with the optimism τ = (i − ½)/n:
//
//     w += 2·alpha·τ·error·e                     if the error is positive
//     w += 2·alpha·(1 − τ)·error·e               if not
//
// so it settles on the τ-th expectile; with only the error's sign, on the τ-th quantile. Each
// channel backs up its own next value. That is exact where a trial has one uncertain moment, and
// needs no random samples. A bare sign never shrinks, and a trace adds up those of many steps, so
// within `linear_zone` of 0 the error counts in proportion, as in a Huber loss.

#include "core/base/limits.h"
#include "core/learning/kernels/stepwise_learner.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

double optimismOf(std::size_t channel, std::size_t count) {
    return (static_cast<double>(channel) + 0.5) / static_cast<double>(count);
}

QStringList eachChannel(const Model& model, const StimulusSet&) {
    QStringList labels;
    const auto count = static_cast<std::size_t>(model.number("channels"));
    for (std::size_t i = 0; i < count; ++i)
        labels << roundedText(optimismOf(i, count), 3);
    return labels;
}

class DistributionalTdLearner final : public StepwiseLearner<std::monostate> {
public:
    void configure(const Settings& settings) override {
        StepwiseLearner::configure(settings);
        m_channels.resize(static_cast<std::size_t>(settings.number("channels")));
        for (EligibleWeights& channel : m_channels)
            channel.setRates(features().rates(settings));
        m_gamma = settings.number("gamma");
        m_rho = m_gamma * settings.number("lambda");
        m_quantiles = settings.is("code", u"quantile");
        m_linearZone = settings.number("linear_zone");
    }

    void reset(const Subject& subject) override {
        StepwiseLearner::reset(subject);
        std::ranges::for_each(m_channels, &EligibleWeights::reset);
    }

    void run(const SteppedTrial& trial, std::span<double> value, std::span<double> error,
             OwnOutputs own) override {
        StepwiseLearner::run(trial, value, error, own);
        for (std::size_t i = 0; !own.ofSteps.empty() && i < m_channels.size(); ++i)
            own.put(trial.beforeOutcome(own.ofSteps[i]));
    }

    double share(const Span& span) override {
        double sum = 0;
        for (std::size_t i = 0; i < m_channels.size(); ++i)
            sum += centrality(i) > 0 ? centrality(i) * shareOf(m_channels[i], span) : 0;
        return sum;
    }

private:
    /// The rule's value and error are those of the middle channel, or the mean of the middle two.
    double centrality(std::size_t channel) const {
        const std::size_t count = m_channels.size();
        return (channel == count / 2 ? 0.5 : 0) + (channel == (count - 1) / 2 ? 0.5 : 0);
    }

    double signOf(double error) const {
        // Rounding alone must not give a full step.
        constexpr double noError = 1e-12;
        return std::abs(error) < noError ? 0 : error / std::max(std::abs(error), m_linearZone);
    }

    ValueAndError step(const Transition& now, std::monostate&) override {
        ValueAndError central;
        for (std::size_t i = 0; i < m_channels.size(); ++i) {
            EligibleWeights& channel = m_channels[i];
            const double value = channel.dot(now.now);
            const double error = now.error(m_gamma, channel.dot(now.before), value);
            const double tau = optimismOf(i, m_channels.size());
            const double size = m_quantiles ? signOf(error) : error;
            const double scaled = 2 * (error > 0 ? tau : 1 - tau) * size;
            if (now.learns) {
                channel.accumulate(m_rho, now.before);
                channel.learn(scaled);
            }
            now.put(i, value);
            now.put(m_channels.size() + i, scaled);
            central.value += centrality(i) * value;
            central.error += centrality(i) * error;
        }
        return central;
    }

    void endEpisode() override {
        for (EligibleWeights& channel : m_channels)
            channel.decay(0);
    }

    std::vector<EligibleWeights> m_channels;
    double m_gamma = 0;
    double m_rho = 0;
    bool m_quantiles = false;
    double m_linearZone = 0;
};

} // namespace

Rule distributionalTdRule() {
    return {
        {.id = "td-distributional",
         .name = Tr::tr("Distributional TD"),
         .summary = Tr::tr("Optimistic and pessimistic channels weigh good and bad news "
                           "differently, and together learn the spread of the outcomes."),
         .source = after(
             {"dabney2020",
              "Dabney, W. and Kurth-Nelson, Z. and Uchida, N. and Starkweather, C. K. and "
              "Hassabis, D. and Munos, R. and Botvinick, M.",
              2020, "A distributional code for value in dopamine-based reinforcement learning",
              Source::Form::Article, "Nature", "577", "671–675"}),
         .equation = R"(\Delta V = \alpha^+ \max(\delta, 0) + \alpha^- \min(\delta, 0))",
         .parameters = realTimeParameters(withFeatures(
             {learningRate(0.1, Parameter::Scaling::FeatureRate),
              discount(),
              traceDecay(0.9),
              {.key = "channels",
               .label = Tr::tr("Channels"),
               .help =
                   Tr::tr("How many there are. Their optimism τ is spread evenly between 0 and 1."),
               .initial = 5.0,
               .low = 1,
               .high = 100,
               .whole = true,
               .sliderHigh = 21},
              {.key = "code",
               .label = Tr::tr("Code"),
               .help =
                   Tr::tr("Whether a channel learns from the error's size, and finds an expectile, "
                          "or only from its sign, and finds a quantile."),
               .initial = "expectile",
               .choices = {{"expectile", Tr::tr("Expectiles")}, {"quantile", Tr::tr("Quantiles")}}},
              {.key = "linear_zone",
               .label = Tr::tr("Linear zone"),
               .help = Tr::tr("An error smaller than this counts in proportion, so that a quantile "
                              "settles. At 0 only the sign counts, and it jumps about."),
               .initial = 0.25,
               .earlier = 0.0,
               .high = limits::magnitude,
               .sliderHigh = 1,
               .onlyWith = {"code", "quantile"}},
              separateOutcomes()})),
         .presets = {firstDefaults({{"linear_zone", 0.0}})}},
        makerOf<DistributionalTdLearner>,
        {.outputs = {{Output::Trial, "reversal_point", Tr::tr("Reversal point"),
                      Tr::tr("Each channel's value on the step before the outcome is due."),
                      eachChannel},
                     {Output::Step, "channel_value", Tr::tr("Value by channel"),
                      Tr::tr("Channels are named by their τ."), eachChannel},
                     {Output::Step, "channel_error", Tr::tr("Error by channel"),
                      Tr::tr("After the channel's own scaling."), eachChannel}},
         .cost = 10}};
}

} // namespace cuebook
