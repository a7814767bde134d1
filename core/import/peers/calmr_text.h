#pragma once

#include "core/base/text.h"

#include <vector>

/// What a calmr design table says, before it becomes a protocol.
namespace cuebook {

struct CalmrTrials {
    int count = 1;
    bool probe = false;
    std::vector<QStringList> periods; ///< Names keep their variant, as in `A_lo`.
};

struct CalmrCell {
    std::vector<CalmrTrials> trials;
    bool shuffled = false;
};

struct CalmrGroup {
    QString name;
    std::vector<CalmrCell> cells; ///< One per phase.
};

struct CalmrText {
    QStringList phases;
    std::vector<CalmrGroup> groups;
    QStringList remarks; ///< The headings of columns that are no phases.
};

/// Throws InputError, which names the line and column.
CalmrText parseCalmr(const QString& text);

} // namespace cuebook
