#pragma once

#include "core/learning/model/learner.h"
#include "core/learning/model/settings.h"

namespace cuebook {

/// From any rule's errors to the signal that a dopamine sensor would show.
class Sensor {
public:
    void configure(const Settings& settings);

    /// Niv, Duff and Dayan 2005: a low baseline rate leaves little room for dips.
    double scaled(double error) const { return error < 0 ? m_negativeScale * error : error; }
    /// Writes the signal, and puts the scaled errors at cue and outcome.
    void read(const SteppedTrial& trial, std::span<const double> error, std::span<double> dopamine,
              OwnOutputs own) const;

private:
    double m_negativeScale = 1;
    double m_rise = 0; ///< With `m_fall`, what is left of each of the sensor's stages after a step.
    double m_fall = 0;
    double m_gain = 1;
    double m_latency = 0; ///< In steps.
    bool m_twoStages = false;
};

} // namespace cuebook
