#pragma once

#include "core/project/project.h"

/// Experiments that were written for PALMS or calmr.
namespace cuebook {

struct PeerDesign {
    Project project;
    QStringList notes; ///< What was assumed, and where results will differ from the other tool's.
};

/// Nothing if the file is neither tool's. `outcomes` names a calmr design's, which are otherwise
/// guessed. Throws InputError, which calls the file `name`.
std::optional<PeerDesign> readPeerDesign(const QByteArray& bytes, const QString& name,
                                         const QStringList& outcomes = {});

// These throw InputError, which names the line.
PeerDesign readPalms(const QString& text);
PeerDesign readCalmr(const QString& text, const QStringList& outcomes);
bool looksLikeCalmr(const QString& text);

} // namespace cuebook
