#pragma once

#include "ui/document/runner.h"

#include <QWidget>

namespace cuebook {

/// Charts, in a row or a column, of a project other than the open one.
class PreviewCharts : public QWidget {
public:
    explicit PreviewCharts(int count, Qt::Orientation orientation = Qt::Horizontal);
    ~PreviewCharts() override;

    /// `charts` fills the places in order, and any others are hidden.
    void showCharts(Project project, const std::vector<Chart>& charts);
    const Runner& runner() const { return m_runner; }

private:
    Document m_document;
    Runner m_runner{m_document};
};

} // namespace cuebook
