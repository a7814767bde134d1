// Gershman and Niv 2012, as Gershman's program runs it with one particle. Each stimulus that the
// group meets is a feature that is present or absent, and so is the outcome.
//
//     prior(k)      ∝ trials of k, plus stickiness if k had the last trial;
//                     the first cause with no weight gets the concentration
//     P(feature | k) = (trials of k with the same value + 1) / (trials of k + 2)
//     prediction     = Σ P(k | cues)·P(outcome | k)
//
// The most probable cause, given the outcome too, takes the trial. The response is the part of the
// prediction that outcomes have earned: it leaves out the prior's 1 from the outcome's count, with
// which a naive subject would respond at a half.

#include "core/base/limits.h"
#include "core/learning/model/foreknowledge.h"
#include "core/learning/model/settings.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

#include <numeric>

namespace cuebook {
namespace {

QStringList eachCause(const Model& model, const StimulusSet&) {
    QStringList labels;
    while (static_cast<double>(labels.size()) < model.number("causes"))
        labels << QString::number(labels.size() + 1);
    return labels;
}

void normalise(std::vector<double>& weights) {
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    for (double& weight : weights)
        weight /= total;
}

class LatentCauseLearner final : public TrialLearner {
public:
    void configure(const Settings& settings) override {
        m_stimuli = &settings.stimuli();
        m_concentration = settings.number("concentration");
        m_stickiness = settings.number("stickiness");
        m_causes.resize(static_cast<std::size_t>(settings.number("causes")));
        m_givenSize = settings.number("outcome_size");
    }

    void reset(const Subject& subject) override {
        m_size = m_givenSize > 0 ? m_givenSize : Foreknowledge(subject).largestOutcome();
        m_features.clear();
        for (const int stimulus : m_stimuli->used())
            if (!m_stimuli->isOutcome(stimulus) && m_stimuli->isTrained(stimulus))
                m_features.push_back(stimulus);
        Cause untried{.counts = std::vector<double>(m_stimuli->size())};
        refresh(untried);
        std::ranges::fill(m_causes, untried);
        m_previous = 0;
    }

    Outcome run(const WholeTrial& trial, OwnOutputs own) override {
        const double prediction = predict(trial.inputs);
        double learned = 0;
        for (std::size_t k = 0; k < m_causes.size(); ++k)
            learned += m_posterior[k] * m_causes[k].outcomes / (m_causes[k].trials + 2);
        const bool present =
            trial.stimulation.acts()
                ? trial.stimulation.asOutcome(trial.outcome, prediction) > m_size / 2
                : trial.reinforced;
        for (std::size_t k = 0; k < m_causes.size(); ++k)
            m_posterior[k] *=
                present ? m_causes[k].outcomeChance() : 1 - m_causes[k].outcomeChance();
        normalise(m_posterior);
        // The first of any that tie, whatever rounding does to them.
        const double best = std::ranges::max(m_posterior) * (1 - 1e-12);
        const auto chosen = static_cast<std::size_t>(
            std::ranges::find_if(m_posterior, [best](double p) { return p >= best; }) -
            m_posterior.begin());
        own.put(static_cast<double>(chosen + 1));
        for (const double probability : m_posterior)
            own.put(probability);
        if (!trial.probe) {
            Cause& cause = m_causes[m_previous = chosen];
            ++cause.trials;
            cause.outcomes += present ? 1 : 0;
            for (const Input& input : trial.inputs)
                cause.counts[input.stimulus] += input.magnitude != 0 ? 1 : 0;
            refresh(cause);
        }
        return {prediction, trial.stimulation.applyTo(trial.outcome - prediction),
                m_size * learned};
    }

    double predict(std::span<const Input> inputs) override {
        // In logs at first, since the product over a large design's features underflows.
        m_posterior.clear();
        bool offered = false;
        for (std::size_t k = 0; k < m_causes.size(); ++k) {
            double prior = m_causes[k].trials + (k == m_previous ? m_stickiness : 0);
            if (prior == 0 && !std::exchange(offered, true))
                prior = k == 0 && m_concentration == 0 && m_causes[m_previous].trials == 0
                            ? 1
                            : m_concentration;
            m_posterior.push_back(prior > 0 ? logJoint(m_causes[k], prior, inputs) : impossible);
        }
        const double highest = std::ranges::max(m_posterior);
        for (double& each : m_posterior)
            each = each == impossible ? 0 : std::exp(each - highest);
        normalise(m_posterior);
        double chance = 0;
        for (std::size_t k = 0; k < m_causes.size(); ++k)
            chance += m_posterior[k] * m_causes[k].outcomeChance();
        return m_size * chance;
    }

private:
    static constexpr double impossible = -std::numeric_limits<double>::infinity();

    struct Cause {
        double trials = 0;
        double outcomes = 0;
        std::vector<double> counts; ///< Of its trials with each stimulus.
        double logAllAbsent = 0;    ///< The likelihood of a trial with nothing in it.

        double outcomeChance() const { return (outcomes + 1) / (trials + 2); }
    };

    void refresh(Cause& cause) const {
        cause.logAllAbsent = 0;
        double product = 1;
        for (const int feature : m_features) {
            product *= (cause.trials - cause.counts[feature] + 1) / (cause.trials + 2);
            if (product < 1e-200)
                cause.logAllAbsent += std::log(std::exchange(product, 1));
        }
        cause.logAllAbsent += std::log(product);
    }

    double logJoint(const Cause& cause, double prior, std::span<const Input> inputs) const {
        double sum = cause.logAllAbsent + std::log(prior);
        for (const Input& input : inputs) {
            // A cue that only probes hold is a feature only of those, so they leave no mark.
            const double count = cause.counts[input.stimulus];
            if (input.magnitude != 0)
                sum += std::log((count + 1) / (m_stimuli->isTrained(input.stimulus)
                                                   ? cause.trials - count + 1
                                                   : cause.trials + 2));
        }
        return sum;
    }

    const StimulusSet* m_stimuli = nullptr;
    double m_concentration = 0;
    double m_stickiness = 0;
    double m_givenSize = 0;
    double m_size = 1; ///< Of the outcome whose chance is predicted.

    std::vector<int> m_features;
    std::vector<Cause> m_causes;
    std::size_t m_previous = 0;
    std::vector<double> m_posterior;
};

} // namespace

Rule latentCauseRule() {
    return {
        {.id = "latent-cause",
         .name = Tr::tr("Latent causes"),
         .summary = Tr::tr("Sorts trials by their hidden cause. Extinction in a new context "
                           "opens a new cause and leaves the old one whole, so responding renews."),
         .source = {"gershman2012", "Gershman, S. J. and Niv, Y.", 2012,
                    "Exploring a latent cause theory of classical conditioning",
                    Source::Form::Article, "Learning and Behavior", "40", "255–268"},
         .equation = R"(V = \sum_z P(z \mid x)\, P(r \mid z))",
         .parameters = trialLevelParameters(
             {{.key = "concentration",
               .label = Tr::tr("Concentration"),
               .help = Tr::tr("How readily a new cause is supposed. 0 allows only one."),
               .initial = 1.0,
               .high = 1000,
               .sliderHigh = 10,
               .scopes = Parameter::PerTrial},
              {.key = "stickiness",
               .label = Tr::tr("Stickiness"),
               .help = Tr::tr("Extra prior weight, in trials, for the cause of the last trial."),
               .initial = 0.0,
               .high = 1000,
               .sliderHigh = 10,
               .scopes = Parameter::PerTrial},
              {.key = "causes",
               .label = Tr::tr("Most causes"),
               .help = Tr::tr("How many causes there can be."),
               .initial = 10.0,
               .low = 1,
               .high = 100,
               .whole = true,
               .sliderHigh = 30,
               .section = Parameter::Section::Advanced},
              {.key = "outcome_size",
               .label = Tr::tr("Outcome size"),
               .help = Tr::tr("What the chance of an outcome is multiplied by. 0 takes the largest "
                              "outcome of the subject's first reinforced phase."),
               .initial = 0.0,
               .high = limits::magnitude,
               .sliderHigh = 5,
               .scopes = Parameter::PerGroup,
               .section = Parameter::Section::Advanced},
              configuralCues(),
              separateOutcomes()}),
         .revision = 2},
        makerOf<LatentCauseLearner>,
        {.outputs = {{Output::Trial, "cause", Tr::tr("Cause"),
                      Tr::tr("The one that took the trial, from 1.")},
                     {Output::Trial, "posterior", Tr::tr("Probability of each cause"),
                      Tr::tr("Given the trial's cues and outcome."), eachCause}},
         .knowsOnlySizes = true,
         .explainsResponding = true,
         .cost = 3}};
}

} // namespace cuebook
