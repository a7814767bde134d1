#pragma once

#include "core/simulation/results.h"

namespace cuebook {

enum class Columns : std::uint8_t { All, Unrevised };

/// Where two runs of the same inputs differ most, as a clause, or nothing if they agree to 1e-9:
/// absolutely up to 1, and relatively above.
QString disagreement(const Results& stored, const Results& fresh, Columns compared = Columns::All);

} // namespace cuebook
