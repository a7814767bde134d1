#pragma once

#include "ui/document/runner.h"

#include <QWidget>

namespace cuebook {

/// Charts, side by side, of a project other than the open one.
class PreviewCharts : public QWidget {
public:
    explicit PreviewCharts(int count);
    ~PreviewCharts() override;

    /// `charts` has one for each place.
    void showCharts(Project project, const std::vector<Chart>& charts);
    const Runner& runner() const { return m_runner; }

private:
    Document m_document;
    Runner m_runner{m_document};
};

} // namespace cuebook
