#pragma once

#include "core/protocol/protocol.h"

namespace cuebook {

using SignalId = Id<struct Signal>;

/// Times are in microseconds on the session's clock, and never fall.
struct Samples {
    /// Each sample's or event's. Of evenly spaced samples, only the first and the last.
    std::vector<double> times;
    std::vector<double> values; ///< None for events. NaN where a sample is missing.

    std::size_t size() const { return values.empty() ? times.size() : values.size(); }
    double timeOf(std::size_t index) const;
    /// The first at or after this time.
    std::size_t firstFrom(Micros time) const;
    bool isSound() const;
};

/// Keeps only the ends of times that are evenly spaced to within a microsecond.
Samples makeSamples(std::vector<double> times, std::vector<double> values);

/// They never change once read, so every copy of a project shares them.
struct SharedSamples {
    std::shared_ptr<const Samples> all = std::make_shared<const Samples>();
    bool operator==(const SharedSamples& other) const;
};

/// What was recorded from a subject in one session: a continuous signal such as photometry, or the
/// times of events such as licks.
struct Signal {
    SignalId id;
    SessionId session;
    QString name;
    SharedSamples samples;
    bool operator==(const Signal&) const = default;
};

/// How a data set is cut from the signals of one name, by their sessions' trials. Its times count
/// from a trial's start.
struct SignalCut {
    enum class Scale : std::uint8_t {
        AsRecorded,
        LessBaseline, ///< Less the trial's mean over the baseline.
        ZBySession,   ///< In the SD of the whole session, from the trial's baseline.
        ZByBaseline,  ///< In the SD of the trial's baseline, from its mean.
    };

    QString signal;
    Scale scale = Scale::LessBaseline;
    Micros baselineFrom = 0;
    Micros baselineTo = oneSecond;
    Micros bin = 0; ///< Each value is a mean or, for events, a rate over this long. 0: a time step.
    /// For a data set that is not timed, which has one value for each trial.
    Micros windowFrom = oneSecond;
    Micros windowTo = 2 * oneSecond;
    bool operator==(const SignalCut&) const = default;
};

} // namespace cuebook
