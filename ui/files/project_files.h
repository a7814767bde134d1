#pragma once

#include "core/api/importing.h"
#include "core/examples/examples.h"
#include "ui/document/runner.h"
#include "ui/files/recovery.h"

class QWidget;

namespace cuebook {

/// New, Open and Save. Nothing replaces the open project until its successor has loaded whole and
/// the user has said what to do about unsaved changes.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Document& document, Runner& runner, QWidget* window);

    void openExample(const Example& example);
    void chooseAndOpen();
    /// A project, or an event table or a log, which becomes a new project. Returns whether it
    /// opened.
    bool open(const QString& path) { return open(QStringList{path}); }
    /// Likewise, with several logs or folders of them.
    bool open(const QStringList& paths);
    /// Adds logs and signals to a project that was made from such, and opens anything else.
    void takeDropped(const QStringList& paths);
    /// Replaces the open project's protocol, as one undo step.
    void chooseAndImport();
    void chooseAndAddSessions();
    bool save();
    bool saveAs();

    /// Whether the open project may go: it is saved, or the user gives it up.
    bool mayDiscard();

    /// As `mayDiscard`, for a window that is closing.
    bool mayClose();
    /// Offers the work of windows that ended without closing.
    void offerRecovery();

    static QStringList recentPaths();
    /// The file's name, or else the project's title.
    QString displayName() const;

Q_SIGNALS:
    void done(const QString& message);
    void warned(const QString& message);

private:
    std::optional<Project> projectFrom(const QStringList& paths);
    /// As one undo step. Throws Error.
    void addSessions(const QStringList& paths);
    /// The project with its ids following on from every one that the document has used.
    Project projectToChange() const;
    void takeImported(const QString& undoName, const api::Imported& imported);
    bool saveTo(const QString& path);
    void show(const Workspace& workspace, const QString& path, const QString& stamp);
    bool recover(Orphan& orphan);

    Document& m_document;
    Runner& m_runner;
    QWidget* m_window;
    FileClaim m_claim;
    Recovery m_recovery;
};

} // namespace cuebook
