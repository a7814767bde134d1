#pragma once

#include "ui/charts/chart_pane.h"
#include "ui/shell/trial_link.h"

#include <QTimer>

class QLabel;
class QSplitter;

namespace cuebook {

class DesignTable;
class ProjectNote;
class TimelinePanel;
class TrialBar;

/// The design table, and under it the timeline and the charts on one time axis.
class ExperimentTab : public QWidget {
    Q_OBJECT

public:
    ExperimentTab(Document& document, Runner& runner, Exporter& exporter);
    ~ExperimentTab() override;

    DesignTable& design() const { return *m_design; }
    TimelinePanel& timelinePanel() const { return *m_timeline; }
    TrialBar& trialBar() const { return *m_trialBar; }
    ChartPane& pane(int place) const { return *m_panes.at(place); }
    TimeAxis& timeAxis() { return m_time; }
    /// Has the chart or the timeline with the focus fill the tab, or restores the tab.
    void toggleEnlargedAtFocus();
    void restore() { toggleEnlarged(m_enlarged); }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    static constexpr int timelinePlace = 4; ///< After the charts'.

    QWidget* makeBanner();
    void showStaleness();
    void fitTimeline();
    void toggleEnlarged(int place);

    Runner& m_runner;
    TimeAxis m_time;
    TimeAxis m_trials;
    TrialLink m_link;
    DesignTable* m_design;
    TimelinePanel* m_timeline;
    TrialBar* m_trialBar;
    std::array<ChartPane*, 4> m_panes{};
    ProjectNote* m_note;
    QSplitter* m_rows;
    QSplitter* m_left;
    QSplitter* m_right;
    QWidget* m_banner = nullptr;
    QLabel* m_bannerText = nullptr;
    QWidget* m_startButton = nullptr;
    int m_enlarged = -1;
};

} // namespace cuebook
