#include "core/project/notebook.h"

#include <QDateTime>

namespace cuebook {

std::vector<std::vector<int>> NotebookPage::rows() const {
    std::vector<std::vector<int>> rows;
    for (int i = 0; i < std::ssize(cells); ++i) {
        if (cells[i].half && i > 0 && cells[i - 1].half && rows.back().size() == 1)
            rows.back().push_back(i);
        else
            rows.push_back({i});
    }
    return rows;
}

Panel NotebookPage::panelOf(const NotebookCell& cell, const ChartView& view) const {
    Panel panel = cell.panel;
    if (panel.chart.trial == 0 && cell.kind != NotebookCell::Kind::KeptRun &&
        std::ranges::count(cells, NotebookCell::Kind::Player, &NotebookCell::kind) > 0)
        panel.chart.trial = view.trial;
    return panel;
}

QString NotebookCell::stamp() const {
    const QString when = date.left(16).replace(u'T', u' ');
    return isFrozen() && !when.isEmpty() ? fill(Tr::tr("Frozen on %1"), when) : when;
}

QString dateNow() {
    const QDateTime now = QDateTime::currentDateTime();
    return now.toOffsetFromUtc(now.offsetFromUtc()).toString(Qt::ISODate);
}

QString cellKindName(NotebookCell::Kind kind) {
    const std::array names{Tr::tr("Note"),
                           Tr::tr("Chart"),
                           Tr::tr("Table"),
                           Tr::tr("Readout"),
                           Tr::tr("Figure"),
                           Tr::tr("Timeline"),
                           Tr::tr("Control", "a slider"),
                           Tr::tr("Trial slider"),
                           Tr::tr("Maze"),
                           Tr::tr("Kept run"),
                           Tr::tr("Equation")};
    return names.at(static_cast<std::size_t>(kind));
}

} // namespace cuebook
