#pragma once

#include "core/project/project.h"

namespace cuebook {

/// Plain text for a paper: the protocol, the figure's models with every parameter, the seed, and
/// the references. It holds enough to run the simulation again. From `results` it says how many
/// episodes in a maze were cut short.
QString methodsText(const Project& project, const Figure& figure, const ResultSet& results = {});

/// The same references, for LaTeX.
QString methodsBibtex(const Project& project, const Figure& figure);

} // namespace cuebook
