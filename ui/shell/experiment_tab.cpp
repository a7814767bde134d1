#include "ui/shell/experiment_tab.h"

#include "ui/charts/trial_bar.h"
#include "ui/design/design_table.h"
#include "ui/design/project_note.h"
#include "ui/timeline/timeline_panel.h"
#include "ui/widgets/plain_text.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QSplitter>

namespace cuebook {
namespace {

QSplitter* splitterOf(Qt::Orientation orientation, const char* id,
                      std::initializer_list<QWidget*> parts) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(id);
    splitter->setChildrenCollapsible(false);
    for (QWidget* part : parts)
        splitter->addWidget(part);
    return splitter;
}

} // namespace

ExperimentTab::ExperimentTab(Document& document, Runner& runner, Exporter& exporter)
    : m_runner(runner), m_link(document, runner), m_design(new DesignTable(document, runner)),
      m_timeline(new TimelinePanel(document, runner, m_time)),
      m_trialBar(new TrialBar(document, m_time)) {
    for (int place = 0; place < std::ssize(m_panes); ++place) {
        m_panes.at(place) = new ChartPane(document, runner, exporter, {m_time, m_trials}, place);
        connect(m_panes.at(place), &ChartPane::enlargeToggled, this,
                [this, place] { toggleEnlarged(place); });
    }
    m_left = splitterOf(Qt::Vertical, "", {m_timeline, m_panes[0], m_panes[1]});
    m_right = splitterOf(Qt::Vertical, "sideCharts", {m_panes[2], m_panes[3]});
    QSplitter* columns = splitterOf(Qt::Horizontal, "chartColumns", {m_left, m_right});
    columns->setSizes({6400, 3600});
    m_right->setSizes({5400, 4600});
    for (int i = 0; i < 3; ++i)
        m_left->setStretchFactor(i, i == 0 ? 0 : 1);

    m_note = new ProjectNote(document);
    QLabel* refusal = plainLabel({}, "error");
    refusal->setObjectName("designRefusal");
    refusal->hide();
    m_rows = splitterOf(Qt::Vertical, "", {m_design, columns});
    m_rows->setStretchFactor(1, 1);
    m_rows->setHandleWidth(6);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 8, 12, 0);
    column->setSpacing(6);
    for (QWidget* part : std::initializer_list<QWidget*>{m_note, refusal, m_rows, m_trialBar})
        column->addWidget(part, part == m_rows ? 1 : 0);
    m_banner = makeBanner();

    connect(m_design, &DesignTable::refused, this, [refusal](const QString& message) {
        refusal->setText(message);
        refusal->setVisible(!message.isEmpty());
    });
    connect(m_timeline, &TimelinePanel::enlargeToggled, this,
            [this] { toggleEnlarged(timelinePlace); });
    connect(&document, &Document::replaced, this, [this] { toggleEnlarged(m_enlarged); });
    connect(m_design, &DesignTable::wantedHeightChanged, this, [this](int height) {
        m_rows->setSizes({height, std::max(m_rows->height() - height - m_rows->handleWidth(), 1)});
        fitTimeline();
    });
    connect(m_timeline, &TimelinePanel::wantedHeightChanged, this, &ExperimentTab::fitTimeline);
    connect(&runner, &Runner::stalenessChanged, this, &ExperimentTab::showStaleness);
    connect(&runner, &Runner::stateChanged, m_banner, &QWidget::hide);
}

ExperimentTab::~ExperimentTab() {
    // The views refer to the axes, which are members and would otherwise go first.
    delete m_left->parentWidget();
    delete m_trialBar;
}

QWidget* ExperimentTab::makeBanner() {
    auto* banner = new QFrame(this);
    banner->setObjectName("banner");
    m_bannerText = plainLabel({});
    auto* start = new QPushButton(Tr::tr("Start"));
    start->setObjectName("startRun");
    m_startButton = start;
    connect(start, &QPushButton::clicked, &m_runner, &Runner::start);
    auto* row = new QHBoxLayout(banner);
    row->setContentsMargins(14, 10, 14, 10);
    row->addWidget(m_bannerText, 1);
    row->addWidget(start);
    banner->hide();
    return banner;
}

void ExperimentTab::showStaleness() {
    for (const ChartPane* pane : m_panes)
        for (PlotView* view : pane->views())
            view->setDimmed(!m_runner.isCurrent());
    const bool waiting = m_runner.state() == Runner::State::Waiting;
    m_banner->setVisible(waiting || m_runner.state() == Runner::State::Blocked);
    if (m_banner->isHidden())
        return;
    m_startButton->setVisible(waiting);
    m_bannerText->setText(
        waiting ? fill(Tr::tr("The charts are out of date. This run will take about %1 s."),
                       roundedText(std::max(1.0, std::round(m_runner.estimatedSeconds()))))
                : fill(Tr::tr("The charts are out of date. %1"),
                       std::ranges::find_if(m_runner.problems(), &Problem::isError)->message));
    const int wide = std::min(width() - 40, 440);
    m_banner->resize(wide, m_banner->heightForWidth(wide));
    m_banner->move((width() - wide) / 2, height() * 2 / 3 - m_banner->height() / 2);
    m_banner->raise();
}

void ExperimentTab::fitTimeline() {
    const int room = m_left->height() - 2 * m_left->handleWidth();
    const int wanted =
        std::min(m_timeline->sizeHint().height(),
                 std::max(std::min(room / 2, room - 2 * (PlotView::leastHeight + 16)), 120));
    const int rest = (room - wanted) / 2;
    m_left->setSizes({wanted, std::max(rest, 1), std::max(rest, 1)});
}

void ExperimentTab::resizeEvent(QResizeEvent*) {
    fitTimeline();
    if (m_banner->isVisible())
        showStaleness();
}

void ExperimentTab::toggleEnlarged(int place) {
    m_enlarged = m_enlarged == place ? -1 : place;
    for (int i = 0; i < std::ssize(m_panes); ++i)
        m_panes.at(i)->setVisible(m_enlarged < 0 || m_enlarged == i);
    const bool onRight = m_enlarged == 2 || m_enlarged == 3;
    m_timeline->setVisible(m_enlarged < 0 || m_enlarged == timelinePlace);
    m_left->setVisible(!onRight);
    m_right->setVisible(m_enlarged < 0 || onRight);
    m_design->setVisible(m_enlarged < 0);
    m_note->setSuppressed(m_enlarged >= 0);
    fitTimeline();
}

void ExperimentTab::toggleEnlargedAtFocus() {
    int place = m_timeline->isAncestorOf(focusWidget()) ? timelinePlace : 0;
    for (int i = 0; i < std::ssize(m_panes); ++i)
        place = m_panes.at(i)->isAncestorOf(focusWidget()) ? i : place;
    toggleEnlarged(m_enlarged < 0 ? place : m_enlarged);
}

} // namespace cuebook
