#pragma once

#include "core/project/project.h"

namespace cuebook {

/// Plain text for a paper: one paragraph of under 400 words, and the references. It gives the
/// protocol, the figure's models and their fits as fully as that allows. From `results` it says how
/// many episodes in a maze were cut short.
QString methodsText(const Project& present, const Figure& figure, const ResultSet& results = {});

/// The same references, for LaTeX.
QString methodsBibtex(const Project& project, const Figure& figure);

} // namespace cuebook
