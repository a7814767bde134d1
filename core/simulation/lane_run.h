#pragma once

#include "core/base/progress.h"
#include "core/simulation/results.h"

/// Runs that differ only in their rule's `laneKeys`, all at once in vector registers.
namespace cuebook {

/// Whether it is one of the trials table's measures that every run has.
bool isUsualMeasure(const QString& key);

/// For the recording's `measures`.
bool canRunInLanes(const RunInputs& inputs);

struct LaneResults {
    /// By phase and label, then lane: the measures on the last such trial, as means over subjects.
    std::map<std::pair<int, QString>, std::array<std::vector<double>, Lanes::count>> lastTrials;
    std::array<bool, Lanes::count> diverged{};
};

/// At most `Lanes::count` runs. Throws Progress::Cancelled.
LaneResults runLanes(std::span<const RunInputs> runs, int group, const QStringList& measures,
                     Progress& progress);

} // namespace cuebook
