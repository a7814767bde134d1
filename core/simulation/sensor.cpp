#include "core/simulation/sensor.h"

#include "core/learning/model/shared_keys.h"

#include <numbers>

namespace cuebook {

namespace {

/// The greatest value of exp(−t/a) − exp(−t/b) over t, for a above b.
double peakOfDifference(double a, double b) {
    const double at = std::log(a / b) * a * b / (a - b);
    return std::exp(-at / a) - std::exp(-at / b);
}

} // namespace

void Sensor::configure(const Settings& settings) {
    m_negativeScale = settings.number(keys::negativeScale);
    const Micros dt = settings.protocol().dt;
    m_latency = settings.number(keys::sensorLatency) / toSeconds(dt);
    const auto [fast, slow] =
        std::minmax({settings.number(keys::sensorRise), settings.number(keys::sensorDecay)});
    m_rise = fast > 0 ? factorFor(fast, dt) : 0;
    m_fall = slow > 0 ? factorFor(slow, dt) : 0;
    m_twoStages = fast > 0;
    // k steps after an error, the stages hold (fall^k − rise^k) / (fall − rise) of it. This gain
    // makes that the sensor's curve at that time, with a peak of 1, whatever the time step.
    if (!m_twoStages)
        m_gain = 1;
    else if (slow - fast < 1e-8 * slow)
        m_gain = toSeconds(dt) / slow * std::numbers::e * m_fall;
    else
        m_gain = (m_fall - m_rise) / peakOfDifference(slow, fast);
}

void Sensor::read(const SteppedTrial& trial, std::span<const double> error,
                  std::span<double> dopamine, OwnOutputs own) const {
    std::ranges::transform(error, dopamine.begin(), [this](double delta) { return scaled(delta); });
    own.put(trial.atCue(dopamine));
    own.put(trial.overOutcome(dopamine));
    // Two leaky stages in turn give a difference of exponentials.
    double bound = 0;
    double signal = 0;
    for (double& each : dopamine) {
        signal = m_fall * signal + (m_twoStages ? bound : each);
        bound = m_rise * bound + each;
        each = m_gain * signal;
    }
    // Between whole steps it is interpolated, so that a fit can move the latency smoothly.
    const auto whole = static_cast<Step>(m_latency);
    const double part = m_latency - static_cast<double>(whole);
    const auto at = [&](Step k) { return k < 0 ? 0 : dopamine[k]; };
    for (Step k = std::ssize(dopamine) - 1; m_latency > 0 && k >= 0; --k)
        dopamine[k] = (1 - part) * at(k - whole) + part * at(k - whole - 1);
}

} // namespace cuebook
