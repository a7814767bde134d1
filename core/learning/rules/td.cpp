// Linear TD(λ) (Sutton 1988), in the order of Ludvig, Sutton and Kehoe's 2012 program. On step k:
//
//     error = r(k) + gamma·w·x(k) − w·x(k−1)     both with the current weights
//     e     = gamma·lambda·e + x(k−1)
//     w    += alpha·error·e
//
// The error belongs to step k, when the animal could know it; textbooks put it one step earlier.
// Those are accumulating traces, which TdKernel runs. The two other kinds are below.

#include "core/learning/kernels/stepwise_learner.h"
#include "core/learning/kernels/td_kernel.h"
#include "core/learning/model/rule.h"
#include "core/learning/model/shared_parameters.h"

namespace cuebook {
namespace {

/// What is left of a trace after a step.
double traceFactorIn(const Settings& settings) {
    return settings.number("gamma") * settings.number("lambda");
}

class TdLearner final : public RealTimeLearner {
public:
    void configure(const Settings& settings) override {
        m_kernel.features().configure(settings);
        m_kernel.configure(m_kernel.features().rates(settings), settings.number("gamma"),
                           traceFactorIn(settings));
    }

    void reset(const Subject&) override { m_kernel.reset(); }
    void rest(Micros) override { m_kernel.endTraces(); }

    void run(const SteppedTrial& trial, std::span<double> value, std::span<double> error,
             OwnOutputs) override {
        m_kernel.run(trial, value, error);
    }

    double share(const Span& span) override { return m_kernel.share(span); }

private:
    TdKernel<double> m_kernel;
};

CUEBOOK_FOR_EACH_VECTOR_WIDTH void runInLanes(TdKernel<Lanes>& kernel, const SteppedTrial& trial,
                                              std::span<Lanes> value, std::span<Lanes> error) {
    kernel.run(trial, value, error);
}

class TdLanes final : public LaneLearner {
public:
    void configure(const std::array<const Settings*, Lanes::count>& settings) override {
        m_kernel.features().configure(*settings[0]);
        std::vector<Lanes> rates(settings[0]->stimuli().size());
        Lanes gamma;
        Lanes rho;
        for (std::size_t lane = 0; lane < Lanes::count; ++lane) {
            const std::vector<double> own = m_kernel.features().rates(*settings.at(lane));
            for (std::size_t stimulus = 0; stimulus < own.size(); ++stimulus)
                rates[stimulus].each.at(lane) = own[stimulus];
            gamma.each.at(lane) = settings.at(lane)->number("gamma");
            rho.each.at(lane) = traceFactorIn(*settings.at(lane));
        }
        m_kernel.configure(std::move(rates), gamma, rho);
    }

    void reset() override { m_kernel.reset(); }
    void rest() override { m_kernel.endTraces(); }

    void run(const SteppedTrial& trial, std::span<Lanes> value, std::span<Lanes> error) override {
        runInLanes(m_kernel, trial, value, error);
    }

private:
    TdKernel<Lanes> m_kernel;
};

/// Its memory is the last step's value as it was before that step's update.
class OtherTracesLearner final : public TracingLearner<double> {
public:
    void configure(const Settings& settings) override {
        TracingLearner::configure(settings);
        m_gamma = settings.number("gamma");
        m_rho = traceFactorIn(settings);
        m_replacing = settings.is("traces", u"replacing");
    }

private:
    ValueAndError step(const Transition& now, double& oldValue) override {
        const double before = weights().dot(now.before);
        const double value = weights().dot(now.now);
        const double error = now.error(m_gamma, before, value);
        if (now.learns) {
            weights().decay(m_rho);
            if (m_replacing)
                learnReplacing(now.before, error);
            else
                learnTrueOnline(now.before, error, now.opens ? 0 : before - oldValue);
        }
        oldValue = value;
        return {value, error};
    }

    /// A feature raises its trace to its own height, and no further.
    void learnReplacing(std::span<const Feature> features, double error) {
        for (const Feature& feature : features)
            if (const double trace = weights().trace(feature);
                std::abs(feature.x) > std::abs(trace))
                weights().addToTrace(feature, feature.x - trace);
        weights().learn(error);
    }

    /// Dutch traces: Sutton and Barto 2018, section 12.5. `drift` is what the last update did to
    /// the value of these features.
    void learnTrueOnline(std::span<const Feature> features, double error, double drift) {
        double overlap = 0;
        for (const Feature& feature : features)
            overlap += weights().rate(feature.stimulus) * weights().trace(feature) * feature.x;
        for (const Feature& feature : features) {
            weights().addToTrace(feature, (1 - overlap) * feature.x);
            weights().addToWeight(feature, -drift * feature.x);
        }
        weights().learn(error + drift);
    }

    double m_gamma = 0;
    double m_rho = 0;
    bool m_replacing = false;
};

std::unique_ptr<RealTimeLearner> makeTdLearner(const Model& model) {
    return model.is("traces", u"accumulating") ? makerOf<TdLearner>(model)
                                               : makerOf<OtherTracesLearner>(model);
}

std::unique_ptr<LaneLearner> makeTdLanes(const Model& model) {
    return model.is("traces", u"accumulating") ? std::make_unique<TdLanes>() : nullptr;
}

std::vector<Preset> tdPresets() {
    const auto ludvig = [](const char* features, const QString& label, double alpha) {
        return Preset{QStringLiteral("ludvig2012-") + features,
                      fill(Tr::tr("Ludvig et al. 2012, %1"), label),
                      {{"features", features},
                       {"alpha", alpha},
                       {"gamma", 0.97},
                       {"lambda", 0.95},
                       {"outcome_features", "on"},
                       {"episodic", "on"},
                       {"response_threshold", 0.25}}};
    };
    return {ludvig("csc", Tr::tr("delay line"), 0.05),
            // Their feature has a height of 0.2, which is the same as 0.2² of their rate.
            ludvig("presence", Tr::tr("presence"), 0.002),
            ludvig("microstimulus", Tr::tr("microstimuli"), 0.05)};
}

} // namespace

Rule tdRule() {
    return {
        {.id = "td",
         .name = Tr::tr("TD(λ)"),
         .summary = Tr::tr("Learns, moment by moment, the discounted outcome still to come. Its "
                           "error is the classic model of phasic dopamine."),
         .source = {"sutton1988", "Sutton, R. S.", 1988,
                    "Learning to predict by the methods of temporal differences",
                    Source::Form::Article, "Machine Learning", "3", "9–44"},
         .equation = R"(\delta_t = r_{t+1} + \gamma \hat{v}(s_{t+1}) - \hat{v}(s_t))",
         .parameters = realTimeParameters(withFeatures(
             {learningRate(0.1, Parameter::Scaling::FeatureRate),
              discount(),
              traceDecay(0.9),
              {.key = "traces",
               .label = Tr::tr("Traces"),
               .help =
                   Tr::tr("Whether a feature adds to its trace, resets it to its own height, or "
                          "follows the online λ-return exactly."),
               .initial = "accumulating",
               .choices = {{"accumulating", Tr::tr("Accumulating")},
                           {"replacing", Tr::tr("Replacing")},
                           {"true-online", Tr::tr("True online")}},
               .section = Parameter::Section::Advanced},
              separateOutcomes()})),
         .presets = tdPresets()},
        makeTdLearner,
        {.skipsSilence = true, .makeLanes = makeTdLanes, .laneKeys = {"alpha", "gamma", "lambda"}}};
}

} // namespace cuebook
