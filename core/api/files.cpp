#include "core/api/files.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/protocol/design/prose.h"
#include "core/storage/project_file.h"

#include <QDir>
#include <QFileInfo>

namespace cuebook::api {

namespace {

/// With links resolved, even for a file that does not exist yet.
QString resolvedPath(const QString& path) {
    const QFileInfo file(path);
    return file.exists() ? file.canonicalFilePath()
                         : QDir(file.dir().canonicalPath()).filePath(file.fileName());
}

QString writeFault(const QString& path) {
    const QFileInfo file(path);
    const QFileInfo folder(file.path());
    if (file.isDir())
        return Tr::tr("it is a folder");
    if (!folder.isDir())
        return fill(Tr::tr("there is no folder %1"), folder.filePath());
    if (!folder.isWritable() || (file.exists() && !file.isWritable()))
        return Tr::tr("it or its folder is read-only");
    return {};
}

} // namespace

Opened open(const QString& path) {
    StoredProject stored = decodeProject(readFile(path, limits::projectBytes), path);
    const QString lost = stored.lostKeptRuns();
    Opened opened{std::move(stored.workspace)};
    QStringList revised;
    std::optional<QString> otherVersion;
    std::erase_if(opened.workspace.results.all, [&](const SharedResults& results) {
        if (results->isOfThisVersion())
            return false;
        revised << results->provenance.revisedSince();
        otherVersion = results->provenance.version;
        return true;
    });
    revised.removeDuplicates();

    QStringList sentences;
    if (!stored.damage.isEmpty())
        sentences << fill(Tr::tr("The results stored in %1 cannot be used (%2), so they are "
                                 "computed again. The protocol and models are whole."),
                          path, stored.damage);
    if (!stored.damage.isEmpty() && !lost.isEmpty())
        sentences << lost;
    if (otherVersion)
        sentences << fill(Tr::tr("The results stored in %1 are those of Cuebook %2, so this "
                                 "version computes them again."),
                          path, *otherVersion);
    if (!revised.isEmpty())
        sentences << fill(Tr::tr("Some numbers will change, because these have been revised: %1. "
                                 "Kept runs stay as they were."),
                          listed(revised));
    opened.notice = sentences.join(u' ');
    opened.numbersMayChange = !stored.damage.isEmpty() || !revised.isEmpty();
    return opened;
}

void save(const QString& path, const Workspace& workspace) {
    QByteArray bytes;
    try {
        bytes = encodeProject(workspace);
    } catch (const WriteError& error) {
        throw WriteError(fill(Tr::tr("Cannot write %1: %2."), path, error.message()));
    }
    writeFile(path, bytes);
}

void checkOutputs(const QStringList& outputs, const QStringList& inputs) {
    QStringList taken;
    for (const QString& output : outputs) {
        const QString resolved = resolvedPath(output);
        if (std::ranges::count(inputs, resolved, resolvedPath) > 0 && QFileInfo::exists(output))
            throw InputError(
                fill(Tr::tr("%1 is the input. Write the output to another file."), output));
        if (const QString fault = writeFault(output); !fault.isEmpty())
            throw WriteError(fill(Tr::tr("Cannot write %1: %2."), output, fault));
        if (taken.contains(resolved))
            throw InputError(
                fill(Tr::tr("%1 is named for two outputs. Give each a file of its own."), output));
        taken << resolved;
    }
}

} // namespace cuebook::api
