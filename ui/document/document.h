#pragma once

#include "ui/document/selection.h"

#include <QObject>
#include <QUndoStack>

namespace cuebook {

/// The open project, with its undo history, selection and chart view. Every change to the project
/// comes through here.
class Document : public QObject {
    Q_OBJECT

public:
    /// Works on a copy, so one that throws InputError destroys nothing.
    using Change = std::function<void(Project&)>;
    using Snapshot = std::shared_ptr<const Project>;

    Document();
    ~Document() override;

    const Project& project() const { return *m_project; }
    const Protocol& protocol() const { return m_project->protocol; }
    const Snapshot& snapshot() const { return m_project; }
    const Selection& selection() const { return m_selection; }
    const ChartView& view() const { return m_view; }
    QUndoStack& undoStack() { return m_undo; }

    /// Counts on from every id that has been used, even in an edit that was undone.
    IdCounter freshIds() const { return {m_lastId}; }

    /// Empty until the project has been saved.
    const QString& path() const { return m_path; }
    /// What a reader does with a page's controls is no work to be saved, until reading ends.
    bool isModified() const {
        const bool onlyTried = m_view.reading && m_onlyRead && m_undo.cleanIndex() >= 0;
        return m_panesChosen || (!m_undo.isClean() && !onlyTried);
    }

    /// Replaces everything, and forgets the history.
    void reset(const Workspace& workspace, const QString& path);
    void markSaved(const QString& path);

    /// One undo step, unless nothing changes. Edits in quick succession with the same `mergeKey`,
    /// such as nudges, share a step. Returns why the change was refused, or nothing.
    QString edit(const QString& name, const Change& change, const QString& mergeKey = {});

    /// Takes in what background work has found. This is no undo step: it applies to the project,
    /// to any drag that is under way, and to every state that Undo or Redo leads to. It must own
    /// all that it uses, and must not add entities.
    void amend(const Change& amendment);

    /// A drag. Each preview starts again from the project as it was, and shows at once. The whole
    /// drag is one undo step.
    void preview(const QString& name, const Change& change);
    void commitGesture();
    void cancelGesture();
    bool inGesture() const { return m_beforeGesture != nullptr; }

    /// Selects an entity by its id, or whatever else `Selection::with` takes.
    template <class... What>
    void select(const What&... what) {
        setSelection(m_selection.with(what...));
    }
    void setSelection(const Selection& selection);

    void changeView(const std::function<void(ChartView&)>& change);

Q_SIGNALS:
    /// Comes first when a project is opened, with any results that it stored.
    void replaced(const cuebook::ResultSet& stored);
    /// A change would have given a project that could not be saved.
    void refused(const QString& message);
    void saved();
    void projectChanged();
    void selectionChanged();
    void viewChanged();
    /// The path, the modified mark, or whether a drag is under way.
    void stateChanged();

private:
    class Step;

    Snapshot changed(const Project& from, const Change& change);
    QString refuse(const QString& fault);
    void show(const Snapshot& project);

    Snapshot m_project;
    Selection m_selection;
    ChartView m_view;
    bool m_panesChosen = false; ///< Since the file was opened or saved.
    bool m_onlyRead = true;     ///< Each change since it was opened or saved was a reader's.
    QString m_path;
    Snapshot m_beforeGesture;
    QString m_gestureName;
    int m_lastId = 0;
    std::vector<Change> m_amendments;
    QUndoStack m_undo;
};

} // namespace cuebook
