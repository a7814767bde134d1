#pragma once

#include "core/protocol/protocol.h"

/// A protocol's parts in words, for the methods paragraph and for lists of differences.
namespace cuebook {

/// "a, b and c".
QString listed(const QStringList& items);
/// A label as it stands within a sentence. German keeps its capitals.
QString midSentence(const QString& label);
QString timeText(const Quantity& time);

/// Its trials, order, intervals, context and background.
QString describeCell(const Protocol& protocol, const Cell& cell);

/// The same for a recorded group: its sessions in the phase, and all its subjects' trials by type.
QString describeRecorded(const Protocol& protocol, const Group& group, int phase);
/// "B and C took the stimuli tone and light by a Latin square".
QString describeCounterbalancing(const Protocol& protocol, const Counterbalancing& set);

} // namespace cuebook
