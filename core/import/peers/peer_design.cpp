#include "core/import/peers/peer_design.h"

#include "core/base/files.h"

#include <QFileInfo>

namespace cuebook {

std::optional<PeerDesign> readPeerDesign(const QByteArray& bytes, const QString& name,
                                         const QStringList& outcomes) {
    // Designs are typed by hand, so a file past this is a log or a table.
    constexpr qsizetype longestDesign = 10'000'000;
    const bool palms = suffixOf(name) == u"rw";
    if (!palms && bytes.size() > longestDesign)
        return std::nullopt;
    try {
        const QString text = decodeText(bytes);
        if (!palms && !looksLikeCalmr(text))
            return std::nullopt;
        PeerDesign design = palms ? readPalms(text) : readCalmr(text, outcomes);
        design.notes.removeDuplicates();
        design.project.title = QFileInfo(name).completeBaseName();
        design.project.note = design.notes.join(u"\n\n");
        return design;
    } catch (const InputError& error) {
        throw InputError(fill(Tr::tr("%1: %2"), name, error.message()));
    }
}

} // namespace cuebook
