#include "core/learning/kernels/attention_learner.h"

#include "core/learning/model/shared_parameters.h"

#include <numeric>

namespace cuebook {

void AttentionLearner::configure(const Settings& settings) {
    m_startingAlphas = settings.perStimulus("alpha");
    m_betaOn = settings.number("beta");
    m_betaOff = settings.number("beta_off");
}

void AttentionLearner::reset(const Subject&) {
    m_cues.clear();
    for (const double alpha : m_startingAlphas)
        m_cues.push_back({alpha});
}

TrialLearner::Outcome AttentionLearner::run(const WholeTrial& trial, OwnOutputs) {
    const double prediction = predict(trial.inputs);
    const Feedback feedback{trial.stimulation.asOutcome(trial.outcome, prediction),
                            prediction,
                            trial.stimulation.applyTo(trial.outcome - prediction),
                            trial.reinforced || trial.stimulation.added > 0 ? m_betaOn : m_betaOff,
                            m_betaOn,
                            m_betaOff};
    for (const Input& input : trial.inputs)
        if (!trial.probe && input.magnitude != 0)
            learn(m_cues[input.stimulus], input, feedback);
    return {prediction, feedback.error};
}

double AttentionLearner::predict(std::span<const Input> inputs) {
    return sumOf(inputs, &CueState::excitatory) - sumOf(inputs, &CueState::inhibitory);
}

/// These rules jump where the error changes sign. Adding in order of size keeps the order of the
/// stimuli from deciding the last digit, and with it the branch.
double AttentionLearner::sumOf(std::span<const Input> inputs, double CueState::*part) {
    m_terms.clear();
    for (const Input& input : inputs)
        m_terms.push_back(m_cues[input.stimulus].*part * input.magnitude);
    if (m_terms.size() > 2)
        std::ranges::sort(m_terms);
    return std::accumulate(m_terms.begin(), m_terms.end(), 0.0);
}

void AttentionLearner::readCue(int stimulus, std::span<double> outputs) {
    OwnOutputs own{outputs};
    own.put(m_cues[stimulus].alpha);
    own.put(m_cues[stimulus].excitatory);
    own.put(m_cues[stimulus].inhibitory);
}

void AttentionLearner::learnAsMackintosh(CueState& cue, double rate, double magnitude,
                                         const Feedback& feedback, const Thetas& thetas) {
    const double own = cue.strength() * magnitude;
    const double others = feedback.prediction - own;
    const double size = std::abs(feedback.error);
    double worse = 0;
    if (feedback.error > 0) {
        cue.excitatory += rate * feedback.betaOn * (1 - own) * size * magnitude;
        worse = thetas.excitatory *
                (std::abs(feedback.outcome - own) - std::abs(feedback.outcome - others));
    } else if (feedback.error < 0) {
        cue.inhibitory += rate * feedback.betaOff * (1 + own) * size * magnitude;
        worse = thetas.inhibitory * (std::abs(size + own) - std::abs(size + others));
    }
    cue.alpha = std::clamp(cue.alpha - worse, leastAssociability, 1.0);
}

AttentionLearner::Thetas AttentionLearner::thetasIn(const Settings& settings) {
    return {settings.number("theta_e"), settings.number("theta_i")};
}

Parameter startingAssociability(double initial) {
    return startOfEachStimulus({.key = "alpha",
                                .label = Tr::tr("Starting α"),
                                .help = Tr::tr("A cue's associability before any training."),
                                .initial = initial});
}

Parameter surpriseWeight(double initial) {
    return {.key = "surprise_weight",
            .label = Tr::tr("Surprise weight γ"),
            .help = Tr::tr("How far associability moves towards the size of the latest error."),
            .initial = initial,
            .scopes = Parameter::PerTrial};
}

Parameter excitatoryTheta() {
    return {.key = "theta_e",
            .label = Tr::tr("Attention rate θE"),
            .help = Tr::tr("How fast associability changes when the outcome is underpredicted."),
            .initial = 0.3,
            .scopes = Parameter::PerTrial};
}

Parameter inhibitoryTheta() {
    return {.key = "theta_i",
            .label = Tr::tr("Attention rate θI"),
            .help = Tr::tr("How fast associability changes when the outcome is overpredicted."),
            .initial = 0.1,
            .scopes = Parameter::PerTrial};
}

Output associabilityOutput() {
    return {Output::Cue, "associability", Tr::tr("Associability"),
            Tr::tr("The cue's α before the trial.")};
}

std::vector<Output> attentionOutputs() {
    return {
        associabilityOutput(),
        {Output::Cue, "excitatory", Tr::tr("Excitatory strength"), Tr::tr("Before the trial.")},
        {Output::Cue, "inhibitory", Tr::tr("Inhibitory strength"), Tr::tr("Before the trial.")}};
}

} // namespace cuebook
