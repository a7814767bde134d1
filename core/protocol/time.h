#pragma once

#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace cuebook {

/// Times are whole microseconds, so that rounding to steps is the same on every trial.
using Micros = std::int64_t;
using Step = std::int64_t;

constexpr Micros oneSecond = 1'000'000;

constexpr Micros oneMinute = 60 * oneSecond;
constexpr Micros oneHour = 60 * oneMinute;
constexpr Micros oneDay = 24 * oneHour;

/// The time step at which the rules' defaults are stated.
constexpr Micros referenceStep = 100'000;

inline Micros toMicros(double seconds) {
    return std::llround(seconds * oneSecond);
}

constexpr double toSeconds(Micros time) {
    return static_cast<double>(time) / oneSecond;
}

inline QString secondsText(Micros time) {
    return fill(Tr::tr("%1 s"), roundedText(toSeconds(time), 13));
}

/// time / dt to the nearest whole number, halves up, for a time that is not negative.
constexpr Step stepOf(Micros time, Micros dt) {
    return (time + dt / 2) / dt;
}

/// The same for a time of either sign.
constexpr Step signedStepOf(Micros time, Micros dt) {
    const Step lift = time < 0 ? -time / dt + 1 : 0;
    return stepOf(time + lift * dt, dt) - lift;
}

/// The steps from `from` up to but not including `to`.
struct StepRange {
    Step from = 0;
    Step to = 0;
    Step size() const { return to - from; }
};

/// An event is on for at least one step, so a duration of 0 is an instant.
constexpr StepRange stepsOf(Micros onset, Micros duration, Micros dt) {
    const Step from = stepOf(onset, dt);
    return {from, std::max(from + 1, stepOf(onset + duration, dt))};
}

} // namespace cuebook
