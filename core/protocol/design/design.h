#pragma once

#include "core/protocol/design/notation.h"

/// Keeps the notation and the protocol in step, in both directions.
namespace cuebook {

/// A new protocol with the default timing. Throws NotationError.
Protocol protocolFromDesign(const QString& text);

/// Sets what the notation can say of a cell, making any trial types and stimuli that are new. The
/// cell's other settings stay. Throws NotationError, pointing into `text`, for a name that is not
/// known.
void applyCell(Protocol& protocol, Cell& cell, const CellNotation& notation, const QString& text);

/// Puts roles in a set of their own. Throws NotationError, pointing into `text`.
void applyBalance(Protocol& protocol, const BalanceNotation& notation, const QString& text);

/// The notation's name for what a trial type holds.
TrialSpelling spellingOf(const Protocol& protocol, const TrialType& type, bool probe);

/// Renames each trial type whose automatic name no longer says what it holds.
void refreshTrialTypeNames(Protocol& protocol);

/// Whether the type holds nothing that typing its name would not make again.
bool isAsTyped(const Protocol& protocol, const TrialType& type);

} // namespace cuebook
