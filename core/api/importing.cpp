#include "core/api/importing.h"

#include "core/api/models.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/project/signal_cutting.h"

#include <QDir>
#include <QFileInfo>

namespace cuebook::api {

namespace {

void addDataForSignals(Project& project, const QStringList& before) {
    for (const QString& name : signalNames(project))
        if (!before.contains(name))
            addData(project, dataFromSignal(project, name));
    tidy(project);
}

} // namespace

FilesToImport readFilesToImport(const QStringList& paths, const TextOptions& text,
                                const QStringList& outcomes) {
    FilesToImport read{readImportFiles(paths, text)};
    if (paths.size() == 1 && read.files.logs[0].path == paths[0])
        read.design = readPeerDesign(read.files.logs[0].bytes, paths[0], outcomes);
    if (read.design) {
        ensureModel(read.design->project);
        const Protocol& protocol = read.design->project.protocol;
        read.design->notes.prepend(fill(
            Tr::tr("Groups: %1. Phases: %2. Trial types: %3. Stimuli: %4."), protocol.groups.size(),
            protocol.phases.size(), protocol.trialTypes.size(), protocol.stimuli.size()));
        read.design->notes += read.files.account.sentences();
    }
    return read;
}

Imported importInto(Project project, const ImportFiles& files, const LogMapping& mapping) {
    const QStringList notes = importFiles(project, files, mapping);
    ensureModel(project);
    const QStringList names = signalNames(project);
    QStringList shown;
    std::erase_if(project.data, [&](const DataSet& data) {
        return data.cut && !names.contains(data.cut->signal);
    });
    for (const DataSet& data : project.data)
        if (data.cut)
            shown << data.cut->signal;
    addDataForSignals(project, shown);
    return {std::move(project), notes};
}

Imported addSessions(Project project, const ImportFiles& files) {
    const QStringList before = signalNames(project);
    const QStringList notes = addFiles(project, files);
    addDataForSignals(project, before);
    return {std::move(project), notes};
}

bool takesSessions(const Project& project) {
    return project.mapping && hasRecordedSubjects(project.protocol);
}

QString titleFor(const QStringList& paths) {
    const QFileInfo first(paths.at(0));
    return first.isDir()      ? QDir(paths[0]).absolutePath().section(u'/', -1)
           : paths.size() > 1 ? first.absoluteDir().dirName()
                              : first.completeBaseName();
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
