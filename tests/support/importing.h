#pragma once

#include "core/api/importing.h"
#include "core/base/files.h"
#include "core/protocol/random.h"

namespace cuebook {

/// The protocol that one file with these bytes gives. Its ids follow on from `ids`.
inline Protocol importProtocol(const QByteArray& bytes, const QString& name,
                               const LogMapping& mapping, IdCounter ids = {}) {
    Project project{.protocol = {.ids = ids}};
    importFiles(project, {{{name, bytes, {"1"}}}}, mapping);
    return project.protocol;
}

/// Writes a session of trace conditioning as a rig would, under its BIDS name: a 1 s tone, 2 s
/// after whose onset a reward comes on four trials in five, an unrewarded light, a millisecond's
/// jitter, and free rewards. Its signal, at 25 Hz, is 5 plus the mouse's number, and 1 more for the
/// half second after each reward. Returns the number of rewards that followed a tone.
inline int writeMouseSession(const QString& folder, int mouse, int day, int trials,
                             bool withSignal = true) {
    Random random =
        Random::stream({static_cast<std::uint64_t>(mouse), static_cast<std::uint64_t>(day)});
    QByteArray events = "onset\tduration\ttrial_type\n";
    std::vector<double> rewards;
    const auto log = [&](double time, double duration, const QByteArray& name) {
        events += QByteArray::number(time + 0.001 * random.uniform(), 'f', 4) + '\t' +
                  QByteArray::number(duration) + '\t' + name + '\n';
        if (name == "reward")
            rewards.push_back(time);
    };
    int paired = 0;
    double clock = 0;
    for (int trial = 0; trial < trials; ++trial) {
        clock += 26 + 0.2 * random.below(100);
        const bool tone = trial == 0 || random.uniform() < 0.7;
        log(clock, 1, tone ? "tone" : "light");
        if (tone && (trial == 0 || random.uniform() < 0.8)) {
            log(clock + 2, 0, "reward");
            ++paired;
        }
        if (random.uniform() < 0.1)
            log(clock + 10 + 0.2 * random.below(50), 0, "reward");
    }
    QByteArray signal = "time\tdopamine\n";
    auto next = rewards.begin();
    for (int sample = 0; withSignal && sample < 25 * (clock + 25); ++sample) {
        const double time = (sample + 0.5) / 25;
        next += next != rewards.end() && *next + 0.5 < time ? 1 : 0;
        signal += QByteArray::number(time, 'f', 2) + '\t' +
                  QByteArray::number(5 + mouse + (next != rewards.end() && *next < time ? 1 : 0)) +
                  ".00000\n";
    }
    const QString stem =
        fill("%1/sub-m%2_ses-%3_", folder, mouse, QString::number(day).rightJustified(2, u'0'));
    writeFile(stem + "events.tsv", events);
    if (withSignal)
        writeFile(stem + "photometry.tsv", signal);
    return paired;
}

} // namespace cuebook
