#pragma once

#include "core/learning/model/settings.h"
#include "core/simulation/measures.h"

/// What is read off a rule's values and errors: the measures of a trial.
namespace cuebook {

/// The suppression ratio for a response less its baseline, where `largest` is the size of the
/// largest outcome.
inline double suppressionOf(double response, double largest) {
    const double share = std::min(std::max(response / (largest > 0 ? largest : 1), 0.0), 1.0);
    return (1 - share) / (2 - share);
}

/// For a whole session at once, where its two divisions vectorise. NaN stays NaN.
void turnIntoSuppressions(std::span<double> responses, double largest);

/// −1 if the response grows with negative value, else 1.
double responseSign(const Settings& settings, const OutcomeRange& outcomes);

/// 0 for a rule whose response has no lag.
double responseDecayOf(const Model& model);
/// A response starts each trial at 0. This is the share of a steady drive that it has reached, on
/// average over these steps.
double shareReached(StepRange steps, double responseDecay);

class RealTimeReadout {
public:
    void configure(const Settings& settings, const OutcomeRange& outcomes);

    /// `response` gets each step's response, unless it is empty. `contextValue` stands for the
    /// value before the cue where the trial has no step before it.
    TrialMeasures measure(const SteppedTrial& trial, std::span<const double> value,
                          std::span<const double> error, std::span<double> response,
                          double contextValue = 0) const;

private:
    double m_sign = 1;
    double m_threshold = 0;
    double m_responseDecay = 0;
};

} // namespace cuebook
