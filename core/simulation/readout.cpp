#include "core/simulation/readout.h"

namespace cuebook {

CUEBOOK_FOR_EACH_VECTOR_WIDTH void suppressionsOf(std::span<const double> responses, double largest,
                                                  std::span<double> ratios) {
    for (std::size_t i = 0; i < responses.size(); ++i)
        ratios[i] = suppressionOf(responses[i], largest);
}

double responseSign(const Settings& settings, const OutcomeRange& outcomes) {
    const bool aversive = settings.is(keys::valence, u"auto")
                              ? outcomes.aversive
                              : settings.is(keys::valence, u"aversive");
    return aversive ? -1 : 1;
}

void RealTimeReadout::configure(const Settings& settings, const OutcomeRange& outcomes) {
    m_sign = responseSign(settings, outcomes);
    m_threshold = settings.number(keys::responseThreshold);
    m_responseDecay = settings.number(keys::responseDecay);
    m_negativeScale = settings.number(keys::negativeScale);
    const auto factor = [&](const char* key) {
        const double seconds = settings.number(key);
        return seconds > 0 ? factorFor(seconds, settings.protocol().dt) : 0;
    };
    m_rise = factor(keys::sensorRise);
    m_fall = factor(keys::sensorDecay);
    // An instant error of 1 peaks at 1, whatever the sensor and the time step.
    double bound = 1;
    double peak = 1;
    while (m_fall * peak + m_rise * bound > peak) {
        bound *= m_rise;
        peak = m_fall * peak + bound;
    }
    m_gain = 1 / peak;
}

TrialMeasures RealTimeReadout::measure(const SteppedTrial& trial, std::span<const double> value,
                                       std::span<const double> error,
                                       std::span<double> response) const {
    // A leaky integral of the value above the threshold.
    const double sign = m_sign;
    const double threshold = m_threshold;
    const double decay = m_responseDecay;
    double now = 0;
    double peak = 0;
    for (std::size_t k = 0; k < value.size(); ++k) {
        now = decay * now + (1 - decay) * std::max(0.0, sign * value[k] - threshold);
        peak = std::max(peak, now);
        if (!response.empty())
            response[k] = now;
    }
    double outcome = 0;
    for (const Span& span : trial.spans)
        if (span.kind == StimulusKind::Outcome && span.from < trial.steps)
            outcome += span.magnitude;
    return {.prediction = trial.beforeOutcome(value),
            .onsetValue = trial.atCue(value),
            .outcome = outcome,
            .cueError = trial.atCue(error),
            .outcomeError = trial.overOutcome(error),
            .response = peak};
}

void RealTimeReadout::readDopamine(const SteppedTrial& trial, std::span<const double> error,
                                   std::span<double> dopamine, OwnOutputs own) const {
    // Niv, Duff and Dayan 2005: a low baseline rate leaves little room for dips.
    std::ranges::transform(error, dopamine.begin(), [this](double delta) {
        return delta < 0 ? m_negativeScale * delta : delta;
    });
    own.put(trial.atCue(dopamine));
    own.put(trial.overOutcome(dopamine));
    // Two leaky stages in turn give a difference of exponentials.
    double bound = 0;
    double signal = 0;
    for (double& each : dopamine) {
        bound = m_rise * bound + each;
        signal = m_fall * signal + bound;
        each = m_gain * signal;
    }
}

} // namespace cuebook
