#pragma once

#include "ui/document/runner.h"

namespace cuebook {

/// Keeps the timeline and the charts on the same trial. Choosing a trial type or a cell brings its
/// last trial into the charts, and choosing a trial brings its type into the timeline.
class TrialLink : public QObject {
public:
    TrialLink(Document& document, const Runner& runner);

private:
    void followSelection();
    void followView();
    void showType(TrialTypeId type);
    void showCell(const Selection& at);
    /// The rows of a group's trials, in the order that the charts have them.
    std::optional<TrialRows> rowsOf(std::optional<int> group) const;
    TrialTypeId typeInView() const;

    Document& m_document;
    const Runner& m_runner;
    Selection m_followed;
    bool m_selectionLeads = false;
    bool m_viewLeads = false;
    bool m_busy = false;
};

} // namespace cuebook
