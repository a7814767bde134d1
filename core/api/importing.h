#pragma once

#include "core/import/import.h"
#include "core/import/peers/peer_design.h"
#include "core/project/project.h"

namespace cuebook::api {

/// Files that are not projects.
struct FilesToImport {
    ImportFiles files;
    /// If they are one file with another tool's design. It is then a whole project, ready to run.
    std::optional<PeerDesign> design;
};

/// `outcomes` names those of a calmr design. Throws InputError.
FilesToImport readFilesToImport(const QStringList& paths, const TextOptions& text = {},
                                const QStringList& outcomes = {});

struct Imported {
    Project project;
    QStringList notes; ///< What was made of the files.
};

/// The project with the files in place of its protocol, ready to run, and with a data set for each
/// new signal. Throws InputError.
Imported importInto(Project project, const ImportFiles& files, const LogMapping& mapping);
/// The same, with the files added to the sessions of a project that `takesSessions`.
Imported addSessions(Project project, const ImportFiles& files);
bool takesSessions(const Project& project);

/// For a project made of these files or folders.
QString titleFor(const QStringList& paths);

/// A project that holds only the maze in this text file. Throws InputError.
Workspace importMaze(const QString& path);

} // namespace cuebook::api
