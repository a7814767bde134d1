#include "ui/document/document.h"

#include "core/base/error.h"
#include "core/project/controls.h"
#include "core/project/integrity.h"

#include <QElapsedTimer>

namespace cuebook {

namespace {

Document::Snapshot withAmendment(Project project, const Document::Change& amendment) {
    amendment(project);
    return std::make_shared<const Project>(std::move(project));
}

/// Charts that the user has left alone become those that suit the models that are on now. Returns
/// whether any did.
bool followModels(ChartView& view, const Project& before, const Project& after) {
    const auto old = panesFor(before);
    const auto suited = panesFor(after);
    bool changed = false;
    for (std::size_t i = 0; i < suited.size(); ++i) {
        if (old.at(i) != suited.at(i) && view.panes.at(i) == old.at(i)) {
            view.panes.at(i) = suited.at(i);
            changed = true;
        }
    }
    return changed;
}

} // namespace

/// The one undo command: a project before and after.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Snapshot before, Snapshot after, QString mergeKey)
        : QUndoCommand(name), m_document(document),
          m_before{std::move(before), document.m_amendments.size()},
          m_after{std::move(after), document.m_amendments.size()}, m_mergeKey(std::move(mergeKey)) {
        m_age.start();
    }

    void undo() override { m_document.show(amended(m_before)); }
    void redo() override { m_document.show(amended(m_after)); }
    int id() const override { return m_mergeKey.isEmpty() ? -1 : 1; }

    bool mergeWith(const QUndoCommand* other) override {
        constexpr int pauseThatEndsAGesture = 1500; // Milliseconds.
        const auto& next = *static_cast<const Step*>(other);
        if (next.m_mergeKey != m_mergeKey || m_age.restart() > pauseThatEndsAGesture)
            return false;
        m_after = next.m_after;
        setObsolete(*amended(m_after) == *amended(m_before));
        return true;
    }

private:
    struct State {
        Snapshot project;
        std::size_t amendments = 0; ///< How many of the document's it has had.
    };

    const Snapshot& amended(State& state) const {
        for (; state.amendments < m_document.m_amendments.size(); ++state.amendments)
            state.project =
                withAmendment(*state.project, m_document.m_amendments[state.amendments]);
        return state.project;
    }

    Document& m_document;
    State m_before;
    State m_after;
    QString m_mergeKey;
    QElapsedTimer m_age;
};

Document::Document() {
    reset({emptyProject()}, {});
    connect(&m_undo, &QUndoStack::cleanChanged, this, &Document::stateChanged);
}

Document::~Document() {
    m_undo.disconnect(); // It clears itself as it goes, and would tell views that are gone.
}

void Document::reset(const Workspace& workspace, const QString& path) {
    m_beforeGesture = nullptr;
    m_project = std::make_shared<const Project>(workspace.project);
    m_lastId = protocol().ids.last;
    m_view = workspace.view;
    m_panesChosen = false;
    m_onlyRead = true;
    m_path = path;
    const Selection start = Selection().with(m_view.analysis);
    m_selection =
        (m_view.tab == Tab::Analysis ? start : start.with(Place{.maze = m_view.tab == Tab::Maze}))
            .repaired(project());
    Q_EMIT replaced(workspace.results);
    Q_EMIT projectChanged();
    Q_EMIT selectionChanged();
    Q_EMIT viewChanged();
    m_undo.clear();
    m_amendments.clear();
    Q_EMIT stateChanged();
}

void Document::markSaved(const QString& path) {
    m_path = path;
    m_panesChosen = false;
    m_onlyRead = true;
    m_undo.setClean();
    Q_EMIT saved();
    Q_EMIT stateChanged();
}

Document::Snapshot Document::changed(const Project& from, const Change& change) {
    Project copy = from;
    copy.protocol.ids.last = m_lastId;
    change(copy);
    if (const QString fault = recordedEditFault(from.protocol, copy.protocol); !fault.isEmpty())
        throw InputError(fault);
    tidy(copy);
    return std::make_shared<const Project>(std::move(copy));
}

void Document::show(const Snapshot& project) {
    const Snapshot earlier = std::exchange(m_project, project);
    if (earlier == project)
        return;
    const Selection before = std::exchange(m_selection, m_selection.repaired(*project));
    m_onlyRead = m_onlyRead && m_view.reading && differsOnlyAsControlsCan(*earlier, *project);
    const bool otherPanes = followModels(m_view, *earlier, *project);
    Q_EMIT projectChanged();
    if (otherPanes)
        Q_EMIT viewChanged();
    if (m_selection != before)
        Q_EMIT selectionChanged();
}

QString Document::edit(const QString& name, const Change& change, const QString& mergeKey) {
    commitGesture();
    try {
        const Snapshot after = changed(project(), change);
        if (const QString fault = integrityFault(*after); !fault.isEmpty())
            return refuse(fault);
        m_lastId = after->protocol.ids.last;
        if (*after != project())
            m_undo.push(new Step(*this, name, m_project, after, mergeKey));
        return {};
    } catch (const InputError& error) {
        if (hasRecordedSubjects(protocol())) // A key or a menu has no field to show it by.
            Q_EMIT refused(error.message());
        return error.message();
    }
}

QString Document::refuse(const QString& fault) {
    QString message =
        fill(Tr::tr("That change is refused, since it would damage the project: %1."), fault);
    Q_EMIT refused(message);
    return message;
}

void Document::amend(const Change& amendment) {
    m_amendments.push_back(amendment);
    if (inGesture())
        m_beforeGesture = withAmendment(*m_beforeGesture, amendment);
    m_undo.resetClean();
    show(withAmendment(project(), amendment));
}

void Document::preview(const QString& name, const Change& change) {
    m_gestureName = name;
    if (!inGesture()) {
        m_beforeGesture = m_project;
        Q_EMIT stateChanged();
    }
    try {
        if (const Snapshot after = changed(*m_beforeGesture, change); *after != project())
            show(after);
    } catch (const InputError& error) {
        Q_EMIT refused(error.message());
    }
}

void Document::commitGesture() {
    if (!inGesture())
        return;
    if (const QString fault = integrityFault(project()); !fault.isEmpty()) {
        refuse(fault);
        return cancelGesture();
    }
    const Snapshot before = std::exchange(m_beforeGesture, nullptr);
    m_lastId = std::max(m_lastId, protocol().ids.last);
    if (*before != project())
        m_undo.push(new Step(*this, m_gestureName, before, m_project, {}));
    Q_EMIT stateChanged();
}

void Document::cancelGesture() {
    if (!inGesture())
        return;
    show(std::exchange(m_beforeGesture, nullptr));
    Q_EMIT stateChanged();
}

void Document::setSelection(const Selection& selection) {
    const Selection before = std::exchange(m_selection, selection.repaired(project()));
    if (m_selection != before)
        Q_EMIT selectionChanged();
}

void Document::changeView(const std::function<void(ChartView&)>& change) {
    const ChartView before = m_view;
    change(m_view);
    if (m_view != before)
        Q_EMIT viewChanged();
    // An example is for trying things, but in the user's own file a chart that was set up is work.
    const bool chosen = m_view.panes != before.panes && !m_path.isEmpty();
    m_panesChosen = m_panesChosen || chosen;
    if (chosen || m_view.reading != before.reading)
        Q_EMIT stateChanged();
}

} // namespace cuebook
