#pragma once

#include "core/protocol/protocol.h"

#include <span>

/// The order of a cell's trials. Each trial is given as the position of its entry.
namespace cuebook {

/// The order before any shuffle: as listed, or else interleaved.
std::vector<int> nominalOrder(const Cell& cell);

/// Shuffles the nominal order as the cell asks. Its longest run must be possible.
void shuffleOrder(const Cell& cell, std::span<int> order, Random& random);

/// Whether every shuffle can keep to the cell's longest run.
bool longestRunIsPossible(const Cell& cell);

} // namespace cuebook
