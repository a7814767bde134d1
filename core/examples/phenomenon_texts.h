#pragma once

#include <QString>

#include <vector>

namespace cuebook {

struct PhenomenonText {
    QString title;
    QString finding; ///< What the experiment shows.
};

/// In the order of resources/phenomena/experiments.json.
std::vector<PhenomenonText> phenomenonTexts();

} // namespace cuebook
