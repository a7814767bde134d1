#include "ui/files/project_files.h"

#include "core/api/files.h"
#include "core/api/importing.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/import/import.h"
#include "core/import/logs/log_events.h"
#include "ui/import/import_dialog.h"
#include "ui/import/text_options.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/line_field.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/waiting.h"

#include <QFileInfo>
#include <QSettings>

namespace cuebook {
namespace {

void addToRecent(const QString& path) {
    constexpr int most = 10;
    QStringList paths = ProjectFiles::recentPaths();
    paths.prepend(path);
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, most));
    rememberFolderOf(path);
}

std::optional<api::FilesToImport> readTableFiles(QWidget* window, const QStringList& paths) {
    return readAsText(window, {}, [paths](const TextOptions& text) {
        return api::readFilesToImport(paths, text);
    });
}

QString importName(const QStringList& paths) {
    return paths.size() > 1 || QFileInfo(paths[0]).isDir() ? api::titleFor(paths)
                                                           : QFileInfo(paths[0]).fileName();
}

QString projectName(const QString& path, const QString& title) {
    if (!path.isEmpty())
        return QFileInfo(path).completeBaseName();
    return title.isEmpty() ? Tr::tr("Untitled") : title;
}

} // namespace

ProjectFiles::ProjectFiles(Document& document, Runner& runner, QWidget* window)
    : m_document(document), m_runner(runner), m_window(window), m_recovery(document, m_claim) {
    connect(&m_recovery, &Recovery::failed, this, &ProjectFiles::warned);
}

void ProjectFiles::show(const Workspace& workspace, const QString& path, const QString& stamp) {
    m_claim.take(path, stamp);
    m_document.reset(workspace, path);
}

QStringList ProjectFiles::recentPaths() {
    return QSettings().value("recent").toStringList();
}

QString ProjectFiles::displayName() const {
    return projectName(m_document.path(), m_document.project().title);
}

void ProjectFiles::openExample(const Example& example) {
    if (mayDiscard())
        show(example.build(), {}, {});
}

void ProjectFiles::chooseAndOpen() {
    const QStringList paths = askOpenPaths(
        m_window, Tr::tr("Open"),
        {Tr::tr("Projects, tables and designs (*.cuebook *.csv *.tsv *.txt *.xlsx *.rw)"),
         Tr::tr("All files (*)")});
    if (!paths.isEmpty())
        open(paths);
}

bool ProjectFiles::open(const QStringList& paths) {
    const QString& path = paths.at(0);
    // Asked first, since the answer may be to save to this very file.
    if (!mayDiscard())
        return false;
    try {
        const QFileInfo file(path);
        if (suffixOf(path) == u"cuebook") {
            const QString stamp =
                stampOf(path); // First, so that a write during the read is noticed.
            const auto opened = waitToRead(m_window, [path] { return api::open(path); });
            if (!opened)
                return false;
            show(opened->workspace, file.absoluteFilePath(), stamp);
            if (opened->numbersMayChange)
                showError(m_window, opened->notice);
            else if (!opened->notice.isEmpty())
                Q_EMIT warned(opened->notice);
        } else {
            const auto project = projectFrom(paths);
            if (!project)
                return false;
            show(workspaceOf(*project), {}, {});
            if (project->mapping) // The user made that, and no file has it yet.
                m_document.undoStack().resetClean();
        }
        if (paths.size() == 1)
            addToRecent(file.absoluteFilePath());
        return true;
    } catch (const Error& error) {
        showError(m_window, error.message());
        return false;
    }
}

/// Nothing if the user cancels.
std::optional<Project> ProjectFiles::projectFrom(const QStringList& paths) {
    const auto read = readTableFiles(m_window, paths);
    if (!read)
        return std::nullopt;
    if (read->design)
        return read->design->project;
    const Project fresh{.title = api::titleFor(paths)};
    std::optional<api::Imported> imported;
    // An event table that leaves nothing open needs no dialog.
    bool asks = read->files.logs.size() > 1 ||
                guessFormat(read->files.logs[0].bytes) != ImportFormat::EventTable;
    try {
        if (!asks)
            imported = waitToRead(m_window, [fresh, files = read->files] {
                return api::importInto(fresh, files, {});
            });
    } catch (const UndecidedImport&) {
        asks = true;
    }
    if (asks)
        imported = askImport(m_window, read->files, importName(paths), fresh);
    if (!imported)
        return std::nullopt;
    if (!asks)
        imported->project.note = imported->notes.join(u' ');
    return imported->project;
}

Project ProjectFiles::projectToChange() const {
    Project project = m_document.project();
    project.protocol.ids = m_document.freshIds();
    return project;
}

void ProjectFiles::takeImported(const QString& undoName, const api::Imported& imported) {
    const QString refusal = m_document.edit(undoName, [&](Project& project) {
        std::vector<Analysis> analyses =
            std::move(project.analyses); // A fit may have come in meanwhile.
        project = imported.project;
        project.analyses = std::move(analyses);
    });
    if (refusal.isEmpty())
        Q_EMIT warned(imported.notes.join(u' '));
}

void ProjectFiles::addSessions(const QStringList& paths) {
    LogMapping mapping = m_document.project().mapping.value();
    const auto read = readAsText(m_window, mapping.text, [paths, mapping](const TextOptions& text) {
        ImportFiles files = readImportFiles(paths, text, &mapping);
        auto unknown = newEventsIn(readLogs(files, mapping), mapping);
        return std::pair(std::move(files), std::move(unknown));
    });
    if (!read || (!read->second.empty() && !askNewEvents(m_window, read->second, mapping)))
        return;
    Project project = projectToChange();
    project.mapping = mapping;
    if (const auto imported = waitToRead(
            m_window, [files = read->first, project] { return api::addSessions(project, files); }))
        takeImported(Tr::tr("Add sessions"), *imported);
}

void ProjectFiles::takeDropped(const QStringList& paths) {
    commitPendingInput();
    if (!api::takesSessions(m_document.project()) ||
        QStringList{"cuebook", "rw"}.contains(suffixOf(paths.at(0)))) {
        open(paths);
        return;
    }
    try {
        addSessions(paths);
    } catch (const Error& error) {
        showError(m_window,
                  fill(Tr::tr("%1 Nothing was added. For a new project, use File ▸ Open."),
                       error.message()));
    }
}

void ProjectFiles::chooseAndAddSessions() {
    if (const QStringList paths =
            askOpenPaths(m_window, Tr::tr("Add sessions"), {Tr::tr("All files (*)")});
        !paths.isEmpty())
        takeDropped(paths);
}

void ProjectFiles::chooseAndImport() {
    commitPendingInput();
    const QStringList paths =
        askOpenPaths(m_window, Tr::tr("Import a table or a log"), {Tr::tr("All files (*)")});
    if (paths.isEmpty())
        return;
    try {
        const auto read = readTableFiles(m_window, paths);
        if (read && read->design) { // It is a whole experiment, with nothing to choose.
            open(paths);
            return;
        }
        // An example's title, note, settings and figures say nothing true of the user's animals.
        const bool ofExample = m_document.path().isEmpty() && !m_document.isModified() &&
                               !m_document.project().note.isEmpty() &&
                               !hasRecordedSubjects(m_document.protocol());
        const auto imported =
            read ? askImport(m_window, read->files, importName(paths),
                             ofExample ? Project{.title = api::titleFor(paths)} : projectToChange())
                 : std::nullopt;
        if (imported && ofExample) {
            show(workspaceOf(imported->project), {}, {});
            m_document.undoStack().resetClean();
        } else if (imported) { // The dialog had the rest of the notes.
            takeImported(Tr::tr("Import"), {imported->project, imported->notes.mid(0, 1)});
        }
    } catch (const Error& error) {
        showError(m_window, error.message());
    }
}

bool ProjectFiles::save() {
    return m_document.path().isEmpty() ? saveAs() : saveTo(m_document.path());
}

bool ProjectFiles::saveAs() {
    const QString path = askSavePath(m_window, Tr::tr("Save project"), safeFileName(displayName()),
                                     {{Tr::tr("Cuebook project"), "cuebook"}});
    return !path.isEmpty() && saveTo(path);
}

bool ProjectFiles::saveTo(const QString& path) {
    commitPendingInput();
    m_document.commitGesture();
    if (const QString conflict = m_claim.conflictAt(path); !conflict.isEmpty()) {
        const int answer =
            ask(m_window, conflict,
                {Tr::tr("Save under another &name…"), Tr::tr("&Overwrite"), Tr::tr("Cancel")});
        if (answer != 1)
            return answer == 0 && saveAs();
    }
    // Results are worth a moment's wait, but saving never hangs on them: they can be had again.
    if (m_runner.state() == Runner::State::Running)
        std::ignore = waitFor(m_window, Tr::tr("Saving…"), [this] { m_runner.awaitWorker(200); });
    m_runner.finishWithin(0);
    const Document::Snapshot saved = m_document.snapshot();
    try {
        if (!waitFor(m_window, Tr::tr("Saving…"),
                     [&, view = m_document.view(), results = m_runner.results()] {
                         api::save(path, {*saved, view, results});
                     })) {
            Q_EMIT warned(Tr::tr("Not saved. Any earlier file is unchanged."));
            return false;
        }
    } catch (const Error& error) {
        showError(m_window,
                  fill(Tr::tr("%1 The project is still open, and any earlier file is unchanged."),
                       error.message()));
        return false;
    }
    m_claim.take(path, stampOf(path));
    m_document.markSaved(path);
    if (m_document.snapshot() != saved) { // A fit came in meanwhile.
        m_document.undoStack().resetClean();
        return saveTo(path);
    }
    addToRecent(path);
    Q_EMIT done(fill(Tr::tr("Saved %1"), QFileInfo(path).fileName()));
    return true;
}

bool ProjectFiles::mayDiscard() {
    commitPendingInput();
    m_document.commitGesture();
    if (!m_document.isModified())
        return true;
    const int answer = ask(m_window, fill(Tr::tr("Save the changes to “%1”?"), displayName()),
                           {Tr::tr("&Save"), Tr::tr("&Don't save"), Tr::tr("Cancel")});
    return answer == 0 ? save() : answer == 1;
}

bool ProjectFiles::mayClose() {
    if (!mayDiscard())
        return false;
    m_recovery.discard();
    return true;
}

void ProjectFiles::offerRecovery() {
    for (Orphan& orphan : findOrphans()) {
        const QString name = projectName(orphan.origin, orphan.name);
        const int answer =
            ask(m_window,
                fill(Tr::tr("Cuebook stopped with unsaved changes to “%1”, last edited on %2."),
                     name, QLocale().toString(orphan.written, QLocale::ShortFormat)),
                {Tr::tr("&Recover"), Tr::tr("&Discard them"), Tr::tr("Not now")});
        if (answer == 1)
            orphan.remove();
        else if (answer == 0 && recover(orphan))
            return; // A window holds one project, so any others wait for the next start.
    }
}

bool ProjectFiles::recover(Orphan& orphan) {
    const auto copy = std::make_shared<RecoveryCopy>(orphan.stem);
    try {
        const auto stored = waitToRead(m_window, [copy] { return copy->read(); });
        if (!stored)
            return false;
        show(stored->workspace, orphan.origin, orphan.originStamp);
        m_document.undoStack().resetClean();
        m_recovery.adopt(std::move(orphan), copy);
        QString lost = stored->lostKeptRuns();
        if (!stored->lostData.isEmpty())
            lost += u' ' + fill(Tr::tr("These could not be recovered, so import them again: %1."),
                                stored->lostData.join(u", "));
        if (!lost.isEmpty())
            showError(m_window, lost.trimmed());
    } catch (const Error& error) {
        showError(m_window, error.message());
        return false;
    }
    return true;
}

} // namespace cuebook
