#pragma once

#include "core/project/project.h"

/// The `.cuebook` file. docs/file-format.md describes it.
namespace cuebook {

/// Counts changes to the file format, apart from releases of the program.
constexpr int projectFormat = 1;

struct OpenedProject {
    Workspace workspace;
    QString notice; ///< Set if stored results were damaged, and so must be computed again.
};

/// Stores only those results that are current for the project.
QByteArray encodeProject(const Workspace& workspace);

/// Throws InputError, which calls the file `name`.
OpenedProject decodeProject(const QByteArray& bytes, const QString& name);

/// Throws WriteError, and then any earlier file is whole.
void saveProject(const QString& path, const Workspace& workspace);
OpenedProject openProject(const QString& path);

} // namespace cuebook
