#pragma once

#include "core/learning/model/settings.h"

namespace cuebook {

/// What the rules with a changing associability share. Each cue has an excitatory and an
/// inhibitory strength, and all that are present learn at once from the values before the trial.
class AttentionLearner : public TrialLearner {
public:
    void configure(const Settings& settings) override;
    void reset(const Subject& subject) override;
    Outcome run(const WholeTrial& trial, OwnOutputs own) final;
    double predict(std::span<const Input> inputs) final;
    /// Its associability, then its excitatory and inhibitory strength, as far as there is room.
    void readCue(int stimulus, std::span<double> outputs) override;

protected:
    struct CueState {
        double alpha = 0;
        double excitatory = 0;
        double inhibitory = 0;
        double strength() const { return excitatory - inhibitory; }
    };

    /// What a trial holds for all of its cues.
    struct Feedback {
        double outcome = 0;
        double prediction = 0;
        double error = 0;
        double beta = 0; ///< The one of the next two that applies to this trial.
        double betaOn = 0;
        double betaOff = 0;
    };

    virtual void learn(CueState& cue, const Input& input, const Feedback& feedback) = 0;
    double startingAlpha(int stimulus) const { return m_startingAlphas[stimulus]; }

    /// How fast Mackintosh's associability moves after excitatory and after inhibitory learning.
    struct Thetas {
        double excitatory = 0;
        double inhibitory = 0;
    };

    /// Le Pelley's extension of Mackintosh's rule, with `rate` for the associability in force.
    /// It changes the cue's strengths, and moves its `alpha` up if it predicted better than the
    /// other cues together, and down if worse.
    static void learnAsMackintosh(CueState& cue, double rate, double magnitude,
                                  const Feedback& feedback, const Thetas& thetas);
    static Thetas thetasIn(const Settings& settings);

private:
    double sumOf(std::span<const Input> inputs, double CueState::*part);

    std::vector<double> m_startingAlphas;
    double m_betaOn = 0;
    double m_betaOff = 0;
    std::vector<CueState> m_cues;
    std::vector<double> m_terms;
};

/// The lowest associability under the rules that limit it.
constexpr double leastAssociability = 0.05;

// Rows of these rules' tables.
Parameter startingAssociability(double initial);
Parameter surpriseWeight(double initial);
Parameter excitatoryTheta();
Parameter inhibitoryTheta();
Output associabilityOutput();
/// With those for the excitatory and inhibitory strength.
std::vector<Output> attentionOutputs();

} // namespace cuebook
