#pragma once

#include "core/plot/chart_kinds.h"

namespace cuebook {

enum class SplitBy : std::uint8_t { Model, Group, Subject, TrialType };
inline constexpr std::array everySplit{SplitBy::Model, SplitBy::Group, SplitBy::Subject,
                                       SplitBy::TrialType};

/// A split shows no more than this many charts.
constexpr int mostSplitCharts = 48;

QString splitName(SplitBy by);

/// Small multiples: the chart once for each such thing that it shows. Only itself, if it cannot be
/// split that way.
std::vector<Chart> splitChart(const Project& project, const Chart& chart, SplitBy by);

} // namespace cuebook
