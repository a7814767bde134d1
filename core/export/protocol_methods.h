#pragma once

#include "core/protocol/protocol.h"

namespace cuebook {

/// One part of a methods paragraph, in forms from the fullest to the briefest.
using Passage = QStringList;

/// The run, the stimuli, the trials and the design. `withSubjects`: with the number of simulated
/// subjects, and what bands and bars over them are.
std::vector<Passage> protocolPassages(const Protocol& protocol, const QString& version,
                                      bool withSubjects);

} // namespace cuebook
