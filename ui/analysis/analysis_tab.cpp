#include "ui/analysis/analysis_tab.h"

#include "core/api/analyses.h"
#include "core/base/time_left.h"
#include "core/export/summary_tables.h"
#include "core/plot/chart_kinds.h"
#include "ui/analysis/preview_charts.h"
#include "ui/charts/numbers_dialog.h"
#include "ui/charts/panel_view.h"
#include "ui/commands/command_menus.h"
#include "ui/widgets/line_field.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/tab_bar_layout.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QMenu>
#include <QProgressBar>
#include <QTabWidget>

namespace cuebook {

AnalysisTab::AnalysisTab(Document& document, const Runner& runner, Exporter& exporter,
                         QAction* importData)
    : m_document(document), m_runner(runner), m_exporter(exporter),
      m_run(flatButton({}, "runAnalysis", Tr::tr("Run or cancel this analysis"))),
      m_apply(flatButton(Tr::tr("Apply to the models"), "applyFit")),
      m_report(flatButton(Tr::tr("Report"), "reportFit",
                          Tr::tr("Add a dated, frozen account of this fit to the notebook"))),
      m_send(flatButton(Tr::tr("Send to…"), "sendAnalysis")), m_subject(new QComboBox),
      m_progress(new QProgressBar), m_remarks(plainLabel({})), m_charts(new PreviewCharts(2)) {
    QToolButton* add = flatButton(Tr::tr("+ Analysis"), "addAnalysis",
                                  Tr::tr("Add a sweep, a fit or a recovery study"));
    fillOnShow(add, [&document](QMenu& menu) { listNewAnalyses(document, menu); });
    fillOnShow(m_send, [this](QMenu& menu) { listExports(menu); });
    m_job.setParent(this);
    m_job.setObjectName("analysisJob");
    setFocusProxy(add);
    m_run->setProperty("role", "primary");
    setSpokenName(m_subject, Tr::tr("Subject"));
    m_subject->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_progress->setMaximumWidth(220);
    layOutUnderBar(this, {add, m_run, m_progress, m_subject, m_apply, m_report, m_send},
                   {importData}, makeContent());

    connect(m_run, &QToolButton::clicked, this, &AnalysisTab::runOrCancel);
    connect(m_apply, &QToolButton::clicked, this, &AnalysisTab::applyFit);
    connect(m_report, &QToolButton::clicked, this, &AnalysisTab::addReport);
    connect(m_subject, &QComboBox::activated, this, &AnalysisTab::refresh);
    connect(m_sweep, &PlotView::pointClicked, this, &AnalysisTab::loadPoint);
    connect(&document, &Document::selectionChanged, this, &AnalysisTab::followSelection);
    connect(&document, &Document::projectChanged, this, &AnalysisTab::followSelection);
    connect(&document, &Document::replaced, this, [this] {
        const QSignalBlocker quiet(m_job);
        m_job.cancel();
        if (const Analysis* fit = api::awaitedFit(m_document.project()))
            run(*fit, false);
    });
    connect(&m_job, &BackgroundJob::stateChanged, this, &AnalysisTab::refresh);
    connect(&m_job, &BackgroundJob::failed, this,
            [this](const QString& message) { m_notice = message; });
    m_ticker.setInterval(100);
    connect(&m_ticker, &QTimer::timeout, this, [this] {
        m_progress->setValue(static_cast<int>(100 * m_job.progress()));
        m_progress->setFormat(
            progressText(m_job.progress(), 1e-3 * static_cast<double>(m_clock.elapsed())));
    });
}

QWidget* AnalysisTab::makeContent() {
    m_sweep =
        new PanelView(m_document, m_runner, nullptr, [this]() -> std::optional<cuebook::Panel> {
            const Analysis* analysis = shownAnalysis();
            return analysis && analysis->id == m_document.view().analysis
                       ? std::optional(cuebook::Panel{.chart = analysis->sweep})
                       : std::nullopt;
        });
    m_sweep->setObjectName("sweep");
    m_sweep->setWheelNeedsControl(false);
    m_remarks->setObjectName("remarks");
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(18, 4, 14, 12);
    column->addWidget(m_remarks);
    column->addWidget(m_sweep, 100);
    column->addWidget(m_charts, 100);
    m_charts->setMaximumHeight(440);
    // The estimates and the subjects' scores are both long and wide, so they take turns.
    m_details = new QTabWidget;
    m_details->setObjectName("details");
    m_details->setDocumentMode(true);
    std::ranges::generate(m_tables, [] { return new NumbersTable; });
    column->addWidget(m_caption = plainLabel({}, "hint"));
    column->addWidget(m_tables[0]);
    column->addWidget(m_details, 70);
    for (int i = 0; i < std::ssize(m_tables); ++i) {
        if (i > 0)
            m_details->addTab(m_tables.at(i), {});
        m_tables.at(i)->setObjectName(fill("summary%1", i));
        m_tables.at(i)->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
        m_tables.at(i)->horizontalHeader()->setStretchLastSection(true);
        m_tables.at(i)->horizontalHeader()->setMinimumSectionSize(fontMetrics().averageCharWidth() *
                                                                  8);
    }
    column->addStretch(1);
    return content;
}

const DataSet* AnalysisTab::shownData() const {
    const Project& project = m_document.project();
    return m_showsData || project.analyses.empty()
               ? cuebook::find(project.data, m_document.selection().data)
               : nullptr;
}

const Analysis* AnalysisTab::shownAnalysis() const {
    return shownData()
               ? nullptr
               : cuebook::find(m_document.project().analyses, m_document.selection().analysis);
}

std::optional<QString> AnalysisTab::shownSubject() const {
    return m_subject->currentIndex() > 0 ? std::optional(m_subject->currentText()) : std::nullopt;
}

std::vector<Chart> AnalysisTab::shownCharts() const {
    return api::chartsFor(m_document.project(), shownAnalysis(), shownData(),
                          shownSubject().value_or(QString()));
}

void AnalysisTab::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    refresh();
}

void AnalysisTab::followSelection() {
    using enum Selection::Kind;
    if (const auto kind = m_document.selection().kind; kind == Data || kind == Analysis)
        m_showsData = kind == Data;
    m_notice.clear();
    const AnalysisId shown = shownAnalysis() ? shownAnalysis()->id : AnalysisId();
    if (shown != m_document.view().analysis)
        m_document.changeView([shown](ChartView& view) { view.analysis = shown; });
    refresh();
}

void AnalysisTab::refresh() {
    m_job.isRunning() ? m_ticker.start() : m_ticker.stop();
    if (!isVisible())
        return;
    const Analysis* analysis = shownAnalysis();
    const bool sweep = analysis && analysis->kind == Analysis::Kind::Sweep;
    const bool fitted = analysis && !analysis->fits.empty();
    const QString subject = m_subject->currentText();
    m_subject->clear();
    for (std::size_t i = 0; fitted && i < analysis->fits.size(); ++i)
        if (const ModelFit& fit = analysis->fits[i];
            fit.subject && fit.model == analysis->fits[0].model)
            m_subject->addItem(*fit.subject);
    if (m_subject->count() > 0)
        m_subject->insertItem(0, Tr::tr("All subjects"));
    m_subject->setCurrentIndex(std::max(m_subject->findText(subject), 0));
    m_subject->setVisible(m_subject->count() > 0);
    m_run->setText(m_job.isRunning() ? Tr::tr("Cancel") : Tr::tr("Run"));
    m_run->setVisible(m_job.isRunning() || (analysis && !sweep));
    m_progress->setVisible(m_job.isRunning());
    m_apply->setVisible(fitted && !m_job.isRunning()); // The progress needs their room.
    m_report->setVisible(fitted && !m_job.isRunning());
    m_sweep->setVisible(sweep);

    const std::vector<Chart> charts = shownCharts();
    m_send->setVisible(!charts.empty());
    m_charts->setVisible(!sweep && !charts.empty());
    if (!m_charts->isHidden())
        m_charts->showCharts(m_document.project(), charts);
    m_remarks->setText(
        remarksOn(analysis, !analysis ? shownData()
                            : analysis->kind == Analysis::Kind::Fit
                                ? cuebook::find(m_document.project().data, analysis->data)
                                : nullptr));
    m_remarks->setVisible(!m_remarks->text().isEmpty());
    refreshTables(analysis);
}

void AnalysisTab::refreshTables(const Analysis* analysis) {
    const std::vector<Sheet> sheets =
        analysis ? summaryTables(m_document.project(), *analysis, shownSubject())
                 : std::vector<Sheet>();
    m_caption->setVisible(!sheets.empty());
    m_tables[0]->setVisible(!sheets.empty());
    m_details->setVisible(sheets.size() > 1);
    m_details->setTabVisible(1, sheets.size() > 2);
    for (int i = 0; i < std::ssize(sheets); ++i) {
        i == 0 ? m_caption->setText(sheets[i].name) : m_details->setTabText(i - 1, sheets[i].name);
        m_tables.at(i)->showTable(sheets[i].produce);
    }
    if (constexpr int mostRows = 6; !sheets.empty()) // Every model's row is in sight.
        m_tables[0]->setFixedHeight(m_tables[0]->horizontalHeader()->sizeHint().height() + 4 +
                                    std::min(m_tables[0]->model()->rowCount(), mostRows) *
                                        m_tables[0]->verticalHeader()->defaultSectionSize());
}

const QStringList& AnalysisTab::causesLeavingOut(const DataSet& data) {
    const Protocol& protocol = m_document.protocol();
    if (m_matched.data != data || m_matched.protocol != protocol)
        m_matched = {data, protocol, api::remarksOnMatching(m_document.project(), data)};
    return m_matched.causes;
}

QString AnalysisTab::remarksOn(const Analysis* analysis, const DataSet* data) {
    const Project& project = m_document.project();
    QStringList lines;
    if (!m_notice.isEmpty())
        lines << m_notice;
    else if (!analysis && !data)
        lines << Tr::tr("Use + Analysis to sweep a parameter or a timing, or to ask whether this "
                        "design could tell the models apart. Import data to lay them over the "
                        "charts and fit the models to them.");
    else if (!analysis)
        lines << Tr::tr("To fit the models to these data, use + Analysis.");
    else if (analysis->kind == Analysis::Kind::Sweep)
        lines << fill(
            Tr::tr("Each point is a whole run (%1 of each type). Click one to load its values."),
            summaryName(summaryOf(analysis->sweep)));
    else if (analysis->digest.isEmpty())
        lines << Tr::tr("Tick the free parameters on the right, then press Run.");
    else if (const QString reason = api::whyOutdated(project, *analysis); !reason.isEmpty())
        lines << fill(Tr::tr("%1 Press Run to bring them up to date."), reason);
    else if (!analysis->fits.empty() && analysis->fits[0].independent == Independent::Observations)
        lines << Tr::tr("An earlier version took every value as independent, so these intervals "
                        "may be too narrow. Press Run.");
    else if (const QString verdict = verdictOn(project, *analysis); !verdict.isEmpty())
        lines << verdict;
    constexpr int mostCauses = 6;
    if (data) {
        const QStringList& causes = causesLeavingOut(*data);
        lines << causes.mid(0, mostCauses);
        if (causes.size() > mostCauses)
            lines << fill(Tr::tr("Further causes of values being left out: %1."),
                          causes.size() - mostCauses);
    }
    return lines.join(u'\n');
}

void AnalysisTab::runOrCancel() {
    if (m_job.isRunning())
        return m_job.cancel();
    commitPendingInput();
    run(*shownAnalysis(), true);
}

void AnalysisTab::run(const Analysis& asked, bool byUser) {
    m_notice.clear();
    m_progress->setValue(0);
    m_progress->setFormat(progressText(0, 0));
    m_clock.start();
    m_job.start(
        [project = m_document.snapshot(), asked](Progress& progress) {
            Analysis done = api::runAnalysis(*project, asked, progress);
            api::prepareCharts(*project, done);
            return done;
        },
        [this, byUser](const Analysis& done) {
            // What runs by itself on opening would run again, so it is no work that could be lost.
            const bool untouched = !byUser && !m_document.isModified();
            m_document.amend([done](Project& p) { api::storeResults(p, done); });
            if (untouched)
                m_document.undoStack().setClean();
        });
}

void AnalysisTab::applyFit() {
    QString notice;
    const QString refusal =
        m_document.edit(Tr::tr("Apply fit"), [&, analysis = *shownAnalysis()](Project& p) {
            notice = api::applyFit(p, analysis, m_runner.results());
        });
    m_notice = refusal.isEmpty() ? notice : refusal;
    refresh();
}

void AnalysisTab::addReport() {
    PageId page;
    m_notice = m_document.edit(Tr::tr("Add report"), [&, analysis = *shownAnalysis()](Project& p) {
        page = api::addReport(p, analysis).id;
    });
    if (m_notice.isEmpty())
        m_document.select(page);
    refresh();
}

void AnalysisTab::loadPoint(QPointF point) {
    m_notice = m_document.edit(Tr::tr("Load sweep point"), [&](Project& p) {
        api::loadSweepPoint(p, shownAnalysis()->sweep, std::array{point.x(), point.y()});
    });
    refresh();
}

void AnalysisTab::listExports(QMenu& menu) {
    const Analysis* shown = shownAnalysis();
    const auto offer = [&](const QString& text, FitTable table) {
        menu.addAction(text, [this, table, project = m_document.snapshot(), analysis = *shown] {
            m_exporter.exportNumbers(api::analysisTable(*project, analysis, table));
        });
    };
    if (shown && !shown->digest.isEmpty())
        offer(Tr::tr("Export numbers…"), FitTable::Estimates);
    if (shown && !shown->fits.empty()) {
        offer(Tr::tr("Export the comparison…"), FitTable::Comparison);
        offer(Tr::tr("Export each subject's scores…"), FitTable::Subjects);
    }
    if (const std::vector<Chart> charts = shownCharts(); !charts.empty())
        listDestinations(m_document, menu, charts);
}

} // namespace cuebook
