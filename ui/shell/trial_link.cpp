#include "ui/shell/trial_link.h"

#include "core/plot/chart_kinds.h"

#include <QScopedValueRollback>

namespace cuebook {

TrialLink::TrialLink(Document& document, const Runner& runner)
    : m_document(document), m_runner(runner) {
    // Which trial is of which type is known from the results, so a move may have to wait for them.
    const auto catchUp = [this] {
        if (m_busy || !m_runner.isCurrent() || m_document.inGesture())
            return;
        const QScopedValueRollback guard(m_busy, true);
        if (std::exchange(m_selectionLeads, false))
            followSelection();
        if (std::exchange(m_viewLeads, false))
            followView();
    };
    connect(&document, &Document::selectionChanged, this, [=, this] {
        const Selection& now = m_document.selection();
        const Selection before = std::exchange(m_followed, now);
        if (m_busy || (now.trialType == before.trialType && now.group == before.group &&
                       now.phase == before.phase && now.kind == before.kind))
            return;
        m_selectionLeads = true;
        m_viewLeads = false;
        catchUp();
    });
    connect(&document, &Document::viewChanged, this, [=, this] {
        m_viewLeads = m_viewLeads || !m_busy;
        catchUp();
    });
    connect(&document, &Document::projectChanged, this, [=, this] {
        // Typing into a cell changes which trials it has.
        m_selectionLeads = m_selectionLeads || m_document.selection().kind == Selection::Kind::Cell;
        catchUp();
    });
    connect(&document, &Document::stateChanged, this, catchUp);
    connect(&runner, &Runner::refreshed, this, catchUp);
}

std::optional<TrialRows> TrialLink::rowsOf(std::optional<int> group) const {
    const int subject =
        recordingFor({.subject = m_document.view().subject}, m_document.protocol()).subject;
    for (const SharedResults& results : m_runner.results().all)
        if (const Recording& recording = results->inputs.recording;
            group && !results->groups.empty() && !results->inputs.maze &&
            recording.subject == subject && recording.varied.empty() && !recording.kept &&
            !recording.splitByRole)
            return TrialRows(results->groups[*group].trials);
    return std::nullopt;
}

TrialTypeId TrialLink::typeInView() const {
    const auto rows = rowsOf(m_document.view().groupIndex(m_document.protocol()));
    if (!rows || rows->size() == 0)
        return {};
    return m_document.protocol()
        .trialTypes[(*rows)[rows->rowAt(m_document.view().trial)].trialType]
        .id;
}

void TrialLink::followSelection() {
    using Kind = Selection::Kind;
    const Selection at = m_document.selection();
    if ((at.kind == Kind::TrialType || at.kind == Kind::Events) && typeInView() != at.trialType)
        showType(at.trialType);
    else if (at.kind == Kind::Cell || at.kind == Kind::Group)
        showCell(at);
}

void TrialLink::showType(TrialTypeId type) {
    const Protocol& protocol = m_document.protocol();
    const int groups = static_cast<int>(protocol.groups.size());
    const std::optional<int> wanted = indexOf(protocol.trialTypes, type);
    for (int i = 0; i < groups; ++i) {
        const int group = (m_document.view().groupIndex(protocol).value() + i) % groups;
        const auto rows = rowsOf(group);
        for (std::size_t row = rows ? rows->size() : 0; row-- > 0;) {
            if ((*rows)[row].trialType == wanted)
                return m_document.changeView([&](ChartView& view) {
                    view.group = protocol.groups[group].id;
                    view.trial = row + 1 == rows->size() ? 0 : (*rows)[row].position;
                });
        }
    }
}

void TrialLink::showCell(const Selection& at) {
    const Protocol& protocol = m_document.protocol();
    const Group& group = *find(protocol.groups, at.group);
    const std::optional<int> phase = indexOf(protocol.phases, at.phase);
    std::int64_t trials = 0;
    for (int i = 0; phase && i <= *phase; ++i)
        trials += group.cells[i].trialCount();
    const bool hasTrials =
        at.kind == Selection::Kind::Cell && !group.cells[phase.value()].entries.empty();
    m_document.changeView([&](ChartView& view) {
        view.group = at.group;
        if (hasTrials)
            view.trial = trials == group.trialCount() ? 0 : static_cast<int>(trials);
    });
    m_viewLeads = true;
}

void TrialLink::followView() {
    Selection at = m_document.selection();
    const TrialTypeId type = typeInView();
    if (!type || type == at.trialType)
        return;
    at.trialType = type;
    m_document.setSelection(at);
}

} // namespace cuebook
