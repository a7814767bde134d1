#pragma once

#include "core/base/zip.h"
#include "core/project/project.h"

namespace cuebook {

/// The `.cuebook` file. docs/file-format.md describes it.

/// All that a file holds. Its results may be those of another version.
struct StoredProject {
    Workspace workspace;
    QString damage;       ///< Why some of its results could not be read, as a clause.
    QStringList lostData; ///< What is left out, since its separate part is damaged.

    /// A sentence that names the kept runs that have lost their numbers, or nothing.
    QString lostKeptRuns() const;
};

enum class Contents : std::uint8_t {
    Whole,
    /// Without results, observations, sessions and signals, which can be large and which no edit
    /// changes.
    DocumentOnly,
};

/// Stores only those results that belong to the project as it stands. Throws WriteError, with the
/// bare cause, for a project that could not be opened again.
QByteArray encodeProject(const Workspace& workspace, Contents contents = Contents::Whole);

/// The zip that holds the numbers of the kept run, data set or signal with this id, or of the
/// session with this digest, if they are apart from the document.
using SeparateParts = std::function<std::optional<QByteArray>(const QString& key)>;

/// Throws InputError, which calls the file `name`.
StoredProject decodeProject(const QByteArray& bytes, const QString& name,
                            const SeparateParts& parts = {});

} // namespace cuebook
