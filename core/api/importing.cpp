#include "core/api/importing.h"

#include "core/api/models.h"
#include "core/base/files.h"
#include "core/base/limits.h"

#include <QFileInfo>

namespace cuebook::api {

FileToImport readFileToImport(const QString& path, const QStringList& outcomes) {
    FileToImport file{readFile(path, limits::tableBytes)};
    file.design = readPeerDesign(file.bytes, path, outcomes);
    if (file.design)
        ensureModel(file.design->project);
    return file;
}

Project projectForImport(Protocol protocol, const QString& path) {
    Project project{.title = QFileInfo(path).completeBaseName(), .protocol = std::move(protocol)};
    ensureModel(project);
    return project;
}

void replaceProtocol(Project& project, Protocol imported) {
    imported.dt = project.protocol.dt;
    imported.seed = project.protocol.seed;
    project.protocol = std::move(imported);
}

Workspace importMaze(const QString& path) {
    Workspace workspace{emptyProject(), {.tab = Tab::Maze}};
    const QByteArray bytes = readFile(path, 1'000'000);
    try {
        applyMazeText(workspace.project.maze.emplace(), decodeText(bytes));
    } catch (const InputError& error) {
        throw InputError(fill(Tr::tr("%1: %2"), path, error.message()));
    }
    return workspace;
}

} // namespace cuebook::api
