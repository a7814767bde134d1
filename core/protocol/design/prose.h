#pragma once

#include "core/protocol/protocol.h"

/// A protocol's parts in words, for the methods paragraph and for lists of differences.
namespace cuebook {

/// "a, b and c".
QString listed(const QStringList& items);
QString timeText(const Quantity& time);

/// Its trials, order, intervals, context and background.
QString describeCell(const Protocol& protocol, const Cell& cell);

} // namespace cuebook
