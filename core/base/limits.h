#pragma once

#include <cstdint>

/// What Cuebook refuses to attempt. docs/limits.md lists these for users.
namespace cuebook::limits {

constexpr int trialsPerSubject = 4'000'000;
constexpr int subjects = 1'000'000;
constexpr int stepsPerTrial = 10'000'000;   ///< An interval may be as long again.
constexpr double seconds = 1e6;             ///< Any one time or duration.
constexpr double clockSeconds = 4e9;        ///< A rest, or a time on a session's clock.
constexpr int sessions = 10'000;            ///< Of one phase.
constexpr int stepsPerSession = 50'000'000; ///< Where a session is run on its clock.
constexpr int counterbalancedRoles = 12;
constexpr std::int64_t signalSamples = 250'000'000; ///< In a project.
constexpr double magnitude = 1e12;
constexpr double seed = 999'999'999'999'999;
constexpr double eventsPerSubject = 5e7;
constexpr int uncertainCues = 12;   ///< In one trial type, where compounds are told apart.
constexpr int linkedStimuli = 1000; ///< For rules that keep a number for each pair of stimuli.
constexpr int kalmanWeights = 4000;
constexpr int sweepValues = 10'000'000; ///< Of one variation.
constexpr int sweptAtOnce = 10;
constexpr int shards = 1'000'000;
constexpr int observations = 20'000'000;
constexpr int experiments = 100'000; ///< For each model in a recovery study.
constexpr double stepsPerRun = 1e12;
constexpr double resultBytes = 4e9;
constexpr std::int64_t tableBytes = 500'000'000;
constexpr std::int64_t projectBytes = 6'000'000'000;
constexpr std::int64_t documentBytes = 2'000'000'000; ///< A project's XML, unpacked.
constexpr std::int64_t textBytes = 16'000'000; ///< The long texts and white space in it, in all.

} // namespace cuebook::limits
