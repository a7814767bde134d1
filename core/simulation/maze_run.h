#pragma once

#include "core/simulation/simulate.h"

namespace cuebook {

/// Runs the maze's agents under one model. `trials` has a row per episode, with `steps`, `reward`
/// `cut_short` and for a random walker `rms_error`. `cues` has a row per cell, with the first
/// agent's final `value` and `best_actions`. Columns that start with `typical_` are of the agent
/// whose curve is nearest the median, and `typical_agent` is its number from 0. Throws
/// Progress::Cancelled.
GroupResults runMaze(const Maze& maze, const Model& model, Progress& progress);

/// For each episode, the share of agents that were stopped at the most steps allowed. Empty for
/// results that Cuebook 0.1.0 stored.
std::span<const double> sharesCutShort(const GroupResults& results);

/// A sentence on how many of the model's episodes were cut short, or nothing if none was.
QString cutShortText(const QString& modelName, const Results& results);

Workload mazeWorkload(const Maze& maze, const Model& model);

/// Whether results from a file have those columns, at this maze's sizes.
bool fitsMaze(const GroupResults& results, const Maze& maze);

} // namespace cuebook
