#pragma once

#include "core/import/peers/peer_design.h"
#include "core/project/project.h"

namespace cuebook::api {

/// A file that is not a project.
struct FileToImport {
    QByteArray bytes;
    /// If it is another tool's design. It is then a whole project, ready to run.
    std::optional<PeerDesign> design;
};

/// `outcomes` names those of a calmr design. Throws InputError.
FileToImport readFileToImport(const QString& path, const QStringList& outcomes = {});

/// A new project for a protocol that was read from this file, ready to run.
Project projectForImport(Protocol protocol, const QString& path);

/// Puts an imported protocol in place of the project's. The time step and the seed stay, since the
/// models' parameters are per step. Its ids must follow on from the project's.
void replaceProtocol(Project& project, Protocol imported);

/// A project that holds only the maze in this text file. Throws InputError.
Workspace importMaze(const QString& path);

} // namespace cuebook::api
