#include "ui/charts/chart_pane.h"

#include "core/export/source_data.h"
#include "core/plot/chart_plot.h"
#include "core/plot/split_chart.h"
#include "core/plot/view_charts.h"
#include "ui/charts/chart_options.h"
#include "ui/charts/numbers_dialog.h"
#include "ui/charts/span_dialog.h"
#include "ui/commands/command_menus.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/table_copy.h"

#include <QActionGroup>
#include <QContextMenuEvent>
#include <QGridLayout>
#include <QMenu>
#include <QScrollArea>

namespace cuebook {
namespace {

constexpr int viewWidth = 250; ///< The least that one of several plots gets.

/// With a group, it is one of several choices.
QAction* addCheckable(QMenu& menu, QActionGroup* group, const QString& label, bool checked,
                      const std::function<void()>& act) {
    QAction* action = menu.addAction(withoutMnemonics(label), act);
    action->setCheckable(true);
    action->setChecked(checked);
    action->setActionGroup(group);
    return action;
}

} // namespace

ChartPane::ChartPane(Document& document, const Runner& runner, Exporter& exporter, Axes axes,
                     int pane)
    : m_document(document), m_runner(runner), m_exporter(exporter), m_axes(axes), m_pane(pane),
      m_grid(new QGridLayout(new QWidget)),
      m_title(flatButton({}, "chartMenu", Tr::tr("Choose what this chart shows"))) {
    setObjectName(fill("chart%1", pane));
    setMinimumSize(170, PlotView::leastHeight);
    m_grid->setContentsMargins({});
    m_grid->setSpacing(0);
    auto* scroll = new QScrollArea;
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setWidgetResizable(true);
    scroll->setWidget(m_grid->parentWidget());
    (new QVBoxLayout(this))->setContentsMargins({});
    layout()->addWidget(scroll);
    m_title->setParent(scroll->widget());
    m_title->setProperty("role", "title");
    fillOnShow(m_title, [this](QMenu& menu) { fillMenu(menu); });
    runner.keepFresh(this, [this] { refresh(); });
    // The last project's charts must not stand, even dimmed, beside another project.
    connect(&document, &Document::replaced, this, [this] {
        m_charts.clear();
        setViewCount(1);
        m_views[0]->setPlot({}, {});
    });
    setViewCount(1);
    setFocusProxy(m_views[0]);
}

void ChartPane::setViewCount(int count) {
    if (count == std::ssize(m_views))
        return;
    for (; std::ssize(m_views) > count; m_views.pop_back()) {
        m_grid->setRowMinimumHeight(static_cast<int>(m_views.size()) - 1, 0);
        m_grid->setColumnStretch(static_cast<int>(m_views.size()) - 1, 0);
        delete m_views.back();
    }
    while (std::ssize(m_views) < count)
        connect(m_views.emplace_back(new PlotView), &PlotView::trialClicked, this,
                [this](int trial) {
                    m_document.changeView(
                        [trial](ChartView& view) { view.trial = std::max(trial, 1); });
                });
    arrangeViews();
}

void ChartPane::arrangeViews() {
    const int count = static_cast<int>(m_views.size());
    const int columns = std::clamp(width() / viewWidth, 1, count);
    for (int i = 0; i < count; ++i) {
        m_grid->addWidget(m_views[i], i / columns, i % columns);
        m_grid->setColumnStretch(i, i < columns ? 1 : 0);
        m_grid->setRowMinimumHeight(i, count > columns && i * columns < count ? 150 : 0);
        setTabOrder(i == 0 ? static_cast<QWidget*>(m_title) : m_views[i - 1], m_views[i]);
    }
    m_title->raise();
}

PlotView::Links ChartPane::linksFor(const Chart& chart, const Plot& plot) const {
    const Protocol& protocol = m_document.protocol();
    const ChartView& view = m_document.view();
    PlotView::Links links;
    if (infoOf(chart).along == ChartKindInfo::Along::Other)
        return links;
    links.cursor = infoOf(chart).isOverTime() ? &m_axes.time : &m_axes.trials;
    links.sharesRange = infoOf(chart).isTrace() && m_pane < 2;
    // A kept run can have trials to show when the project has no group left.
    const std::optional<int> group = view.groupIndex(protocol);
    if (infoOf(chart).isTrace() || !plot.hasAxes() || !group)
        return links;
    // Where phases were lined up across groups, or one type picked out, the axis counts otherwise.
    if (unitOf(chart, protocol) != CurveUnit::Trial)
        return {};
    const auto trials = static_cast<double>(
        protocol.groups[*group].trialCount(recordingFor(chart, protocol).subject));
    const double counted = plot.heatMap          ? static_cast<double>(plot.heatMap->rows.size())
                           : plot.shades.empty() ? trials
                                                 : plot.shades.back().to - 0.5;
    if (counted == trials)
        links.chosenTrial = view.trial > 0 ? std::min<double>(view.trial, trials) : trials;
    return links;
}

void ChartPane::resizeEvent(QResizeEvent* event) {
    if (event->oldSize().width() / viewWidth != width() / viewWidth ||
        std::abs(event->oldSize().height() - height()) > PlotView::leastHeight) {
        arrangeViews();
        m_charts.clear(); // Whether the chart below carries the axis's title may have changed.
        refresh();
    }
}

void ChartPane::showEvent(QShowEvent*) {
    refresh();
}

void ChartPane::refresh() {
    if (!m_runner.isCurrent() || !isVisible())
        return;
    const Project& project = m_document.project();
    std::vector<Chart> charts = chartsIn(project, m_document.view(), m_pane);
    for (Chart& chart : charts)
        chart.trial = infoOf(chart).has(ChartKindInfo::ChosenTrial) ? chart.trial : 0;
    const bool same = charts == m_charts && m_drawnPanes == m_document.view().panes &&
                      m_drawnFrom == m_document.snapshot() &&
                      m_drawnResults.all == m_runner.results().all;
    m_charts = charts;
    m_drawnPanes = m_document.view().panes;
    m_drawnFrom = m_document.snapshot();
    m_drawnResults = m_runner.results();
    if (same) { // Only the chosen trial can have changed.
        for (std::size_t i = 0; i < charts.size(); ++i)
            m_views[i]->markTrial(linksFor(charts[i], m_views[i]->plot()).chosenTrial);
        return;
    }

    std::vector<Plot> plots;
    Extent values;
    Extent colours;
    Extent times;
    for (const Chart& chart : charts) {
        const Plot& plot = plots.emplace_back(plotOf(project, m_runner.results(), chart, true));
        if (plot.heatMap)
            colours.include(std::array{plot.heatMap->colours.low, plot.heatMap->colours.high});
        if (plot.series.empty())
            continue;
        values.include(std::array{plot.y.low, plot.y.high});
        // Aligned trials reach past either end, where only a few subjects have steps.
        times.include(std::array{0.0, chart.alignOn ? 0 : plot.x.high});
    }
    setViewCount(static_cast<int>(plots.size()));
    m_title->setText(plots[0].title);
    m_title->adjustSize();
    m_axes.time.setWanted(this, infoOf(charts[0]).isTrace() && m_pane < 2 && !times.isEmpty()
                                    ? std::optional(times)
                                    : std::nullopt);
    for (std::size_t i = 0; i < plots.size(); ++i) {
        if (!plots[i].series.empty()) // Plots that stand side by side are there to be compared.
            std::tie(plots[i].y.low, plots[i].y.high) = std::tie(values.low, values.high);
        if (plots[i].heatMap)
            std::tie(plots[i].heatMap->colours.low, plots[i].heatMap->colours.high) =
                std::tie(colours.low, colours.high);
        // The chart below has the same axis, and on a small screen its one title must do.
        const Chart& below = m_document.view().panes[1].chart;
        if (m_pane == 0 && infoOf(charts[i]).isTrace() && infoOf(below).isTrace() &&
            below.alignOn == charts[i].alignOn && charts.size() == 1 &&
            !parentWidget()->findChild<ChartPane*>("chart1")->isHidden())
            plots[i].x.labelled = false;
        const PlotView::Links links = linksFor(charts[i], plots[i]);
        m_views[i]->setHeaderIndent(i == 0 ? m_title->width() : 0);
        m_views[i]->setPlot(std::move(plots[i]), links);
    }
}

void ChartPane::change(const std::function<void(ChartSlot&)>& modify) {
    m_document.changeView([&](ChartView& view) { modify(view.panes.at(m_pane)); });
}

void ChartPane::addOptions(QMenu& menu) {
    const Project& project = m_document.project();
    const Chart chart = m_document.view().panes.at(m_pane).chart;
    QMenu* more = nullptr;
    for (const ChartOption& option : chartOptions(project, chart, false)) {
        // What the chart is and what it shows stand first, and the finer points go together.
        const bool usual =
            QStringList{"kind", "model", "output", "view", "trials", "measure", "parameter"}
                .contains(option.id);
        more = usual || more ? more : new QMenu(Tr::tr("More options"), &menu);
        QMenu& parent = usual ? menu : *more;
        QMenu& list = option.title.isEmpty() ? parent : *parent.addMenu(option.title);
        auto* oneOf = option.several ? nullptr : new QActionGroup(&list);
        for (int i = 0; i < option.labels.size(); ++i)
            addCheckable(list, oneOf, option.labels[i], option.isOn(chart, i), [=, this] {
                change([&](ChartSlot& slot) { option.choose(slot.chart, i); });
            });
    }
    if (hasSpan(chart))
        menu.addAction(Tr::tr("Which trials…"), [this, chart] {
            if (const std::optional<Chart> chosen = askSpan(window(), m_document.project(), chart))
                change([&](ChartSlot& slot) { slot.chart = *chosen; });
        });
    addArrangement(*menu.addMenu(Tr::tr("Split by")));
    if (more)
        menu.addMenu(more);
}

void ChartPane::addArrangement(QMenu& menu) {
    const Project& project = m_document.project();
    const ChartSlot now = m_document.view().panes.at(m_pane);
    const GroupsShown shown = groupsShownIn(now, project.protocol);
    const auto arrange = [this](GroupsShown groups) {
        change([groups](ChartSlot& slot) { slot.groups = groups; });
    };
    const std::array flags{&ChartSlot::splitModels, decltype(&ChartSlot::splitModels)(),
                           &ChartSlot::splitSubjects, &ChartSlot::splitTypes};
    for (const SplitBy by : everySplit) {
        const auto flag = flags.at(static_cast<std::size_t>(by));
        const bool on = flag ? now.*flag : shown == GroupsShown::SideBySide;
        addCheckable(menu, nullptr, splitName(by), on, [=, this] {
            if (flag)
                change([&](ChartSlot& slot) { slot.*flag = !on; });
            else
                arrange(on ? GroupsShown::Automatic : GroupsShown::SideBySide);
        })->setEnabled(on || splitChart(project, now.chart, by).size() > 1);
    }
    if (project.protocol.groups.size() < 2 || showsOneLayer(now.chart))
        return;
    menu.addSeparator();
    addCheckable(menu, nullptr, Tr::tr("Overlay the groups"), shown == GroupsShown::Overlaid, [=] {
        arrange(shown == GroupsShown::Overlaid ? GroupsShown::InView : GroupsShown::Overlaid);
    });
}

Figure ChartPane::asFigure() const {
    const std::vector<Chart> charts = chartsIn(m_document.project(), m_document.view(), m_pane);
    Figure figure{.name = m_title->text(),
                  .width = charts.size() > 1 ? 183.0 : 89.0,
                  .columns = 3,
                  .shareY = true};
    for (const Chart& chart : charts)
        figure.panels.push_back({.chart = chart});
    return figure;
}

TableProducer ChartPane::numbers() const {
    return [this](TableSink& sink) {
        std::vector<Plot> plots;
        for (const Chart& chart : chartsIn(m_document.project(), m_document.view(), m_pane))
            plots.push_back(plotOf(m_document.project(), m_runner.results(), chart));
        writeSourceData(plots, sink);
    };
}

void ChartPane::fillMenu(QMenu& menu) {
    addOptions(menu);
    menu.addSeparator();
    menu.addAction(Tr::tr("Enlarge or restore"), this, &ChartPane::enlargeToggled);
    listDestinations(m_document, *menu.addMenu(Tr::tr("Send to")),
                     chartsIn(m_document.project(), m_document.view(), m_pane));
    QMenu& out = *menu.addMenu(Tr::tr("Copy or export"));
    out.addAction(Tr::tr("Copy as image"), [this] { perform(EditCommand::Copy); });
    out.addAction(Tr::tr("Copy the numbers"), [this] {
        if (m_exporter.awaitResults())
            copyTable(numbers());
    });
    out.addAction(Tr::tr("Show the numbers"), [this] {
        if (m_exporter.awaitResults())
            showNumbers(window(), m_title->text(), numbers());
    });
    out.addAction(Tr::tr("Export…"), [this] { m_exporter.exportFigure(asFigure()); });
}

void ChartPane::contextMenuEvent(QContextMenuEvent* event) {
    m_title->menu()->popup(event->globalPos());
}

bool ChartPane::perform(EditCommand command) {
    if (command == EditCommand::Copy)
        m_exporter.copyFigure(asFigure());
    return true;
}

} // namespace cuebook
