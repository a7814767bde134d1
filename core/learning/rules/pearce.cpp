// After Pearce 1987. Each whole pattern of cues and context is one unit, and only the unit of the
// pattern that is presented learns.
//
//     V     = Σ similarity·E                     over all patterns met
//     E    += alpha·b·(R − V)
//     similarity = (shared² / (size₁·size₂))^(specificity / 2)
//
// Sizes and what is shared are sums of salience × magnitude.

#include "core/learning/model/settings.h"
#include "core/learning/model/shared_parameters.h"
#include "core/learning/model/sources.h"

namespace cuebook {
namespace {

class PearceLearner final : public TrialLearner {
public:
    void configure(const Settings& settings) override {
        m_saliences = settings.saliences("salience");
        m_rate = settings.number("alpha");
        m_beta = settings.number("beta");
        m_betaOff = settings.number("beta_off");
        m_specificity = settings.number("specificity");
    }

    void reset(const Subject&) override {
        m_patterns.clear();
        m_holders.assign(m_saliences.size(), {});
    }

    Outcome run(const WholeTrial& trial, OwnOutputs own) override {
        const double prediction = predict(trial.inputs);
        const double error = trial.stimulation.applyTo(trial.outcome - prediction);
        const double strength = m_same < 0 ? 0 : m_patterns[m_same].strength;
        own.put(strength);
        own.put(prediction - strength);
        if (!trial.probe && m_presented.size > 0)
            remember(strength + m_rate * (trial.reinforced ? m_beta : m_betaOff) * error);
        return {prediction, error};
    }

    double predict(std::span<const Input> inputs) override {
        m_presented.parts.clear();
        m_presented.size = 0;
        for (const Input& input : inputs) {
            if (const double intensity = m_saliences[input.stimulus] * std::abs(input.magnitude);
                intensity > 0) {
                m_presented.parts.push_back({input.stimulus, intensity});
                m_presented.size += intensity;
            }
        }
        m_related.clear();
        for (const Input& part : m_presented.parts)
            m_related.insert(m_related.end(), m_holders[part.stimulus].begin(),
                             m_holders[part.stimulus].end());
        std::ranges::sort(m_related);
        m_related.erase(std::ranges::unique(m_related).begin(), m_related.end());
        m_same = -1;
        double sum = 0;
        for (const int index : m_related) {
            const Pattern& pattern = m_patterns[index];
            if (std::ranges::equal(pattern.parts, m_presented.parts, {}, &Input::stimulus,
                                   &Input::stimulus))
                m_same = index;
            sum += similarityTo(pattern) * pattern.strength;
        }
        return sum;
    }

private:
    struct Pattern {
        std::vector<Input> parts; ///< With their intensities when it was last presented.
        double size = 0;
        double strength = 0;
    };

    double similarityTo(const Pattern& pattern) const {
        double shared = 0;
        for (const Input& part : m_presented.parts)
            if (const auto other =
                    std::ranges::find(pattern.parts, part.stimulus, &Input::stimulus);
                other != pattern.parts.end())
                shared += std::min(part.magnitude, other->magnitude);
        const double squared = shared * shared / (pattern.size * m_presented.size);
        return m_specificity == 2 ? squared : std::pow(squared, m_specificity / 2);
    }

    void remember(double strength) {
        if (m_same < 0) {
            m_same = static_cast<int>(m_patterns.size());
            m_patterns.emplace_back();
            for (const Input& part : m_presented.parts)
                m_holders[part.stimulus].push_back(m_same);
        }
        m_presented.strength = strength;
        m_patterns[m_same] = m_presented;
    }

    std::vector<double> m_saliences;
    double m_rate = 0;
    double m_beta = 0;
    double m_betaOff = 0;
    double m_specificity = 2;

    std::vector<Pattern> m_patterns;
    std::vector<std::vector<int>> m_holders; ///< The patterns that hold each stimulus.
    // From the latest prediction.
    Pattern m_presented;
    std::vector<int> m_related;
    int m_same = -1;
};

} // namespace

Rule pearceRule() {
    Parameter rate = learningRate(0.2, Parameter::Scaling::None);
    rate.help = Tr::tr("The share of the error that the presented pattern learns at once.");
    rate.scopes = Parameter::PerTrial;
    return {
        {.id = "pearce",
         .name = Tr::tr("Pearce, configural"),
         .summary = Tr::tr("Learns about whole patterns, and generalises between them by how "
                           "much they share. It solves patterning, and shows no summation."),
         .source = after({"pearce1987", "Pearce, J. M.", 1987,
                          "A model for stimulus generalization in Pavlovian conditioning",
                          Source::Form::Article, "Psychological Review", "94", "61–73"}),
         .equation =
             R"(\begin{aligned} V &= \Sigma S E \\ \Delta E &= \alpha \beta (R - V) \end{aligned})",
         .parameters = trialLevelParameters(
             {rate,
              outcomeRate(1),
              noOutcomeRate(1),
              ofEachStimulus({.key = "salience",
                              .label = Tr::tr("Salience"),
                              .help = Tr::tr("A stimulus's weight within a pattern. Only the "
                                             "ratios between stimuli matter."),
                              .initial = 1.0}),
              {.key = "specificity",
               .label = Tr::tr("Specificity"),
               .help = Tr::tr("The higher, the less one pattern generalises to another. At 2, "
                              "similarity is the product of the two shared proportions."),
               .initial = 2.0,
               .low = 0.1,
               .high = 20,
               .sliderHigh = 8,
               .scopes = Parameter::PerGroup},
              contextSalience(),
              separateOutcomes()})},
        makerOf<PearceLearner>,
        {.outputs = {{Output::Trial, "pattern_strength", Tr::tr("The pattern's own strength"),
                      Tr::tr("Before the trial.")},
                     {Output::Trial, "generalised", Tr::tr("Generalised strength"),
                      Tr::tr("What the other patterns add to the prediction.")}}}};
}

} // namespace cuebook
