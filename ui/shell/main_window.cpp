#include "ui/shell/main_window.h"

#include "ui/analysis/analysis_tab.h"
#include "ui/design/design_table.h"
#include "ui/figure/figures_tab.h"
#include "ui/files/data_files.h"
#include "ui/inspector/inspector.h"
#include "ui/maze/maze_tab.h"
#include "ui/notebook/notebook_tab.h"
#include "ui/notebook/reading_bar.h"
#include "ui/shell/experiment_tab.h"
#include "ui/shell/gallery.h"
#include "ui/shell/project_tree.h"
#include "ui/shell/run_status.h"
#include "ui/timeline/timeline_panel.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/table_copy.h"

#include <QAction>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBar>

namespace cuebook {
namespace {

constexpr std::array hideableParts{"examples", "projectSide", "inspectorSide"};

QStringList droppedPaths(const QDropEvent& event) {
    QStringList paths;
    for (const QUrl& url : event.mimeData()->urls())
        if (url.isLocalFile())
            paths << url.toLocalFile();
    return paths;
}

/// Nothing for what can be edited while looking at any tab, such as a model.
std::optional<Tab> homeOf(Selection::Kind kind) {
    using enum Selection::Kind;
    if (kind == Figure || kind == Panel)
        return Tab::Figures;
    if (kind == Page || kind == NotebookCell)
        return Tab::Notebook;
    if (kind == Data || kind == Analysis)
        return Tab::Analysis;
    if (kind == Maze)
        return Tab::Maze;
    const bool anywhere =
        kind == Model || kind == Stimulus || kind == Experiment || kind == KeptRun;
    return anywhere ? std::nullopt : std::optional(Tab::Experiment);
}

} // namespace

MainWindow::MainWindow()
    : m_runner(m_document), m_exporter(m_document, m_runner, this),
      m_files(m_document, m_runner, this), m_tree(new ProjectTree(m_document, m_runner)),
      m_examples(new ExampleList), m_tabs(new QTabWidget),
      m_experiment(new ExperimentTab(m_document, m_runner, m_exporter)),
      m_inspector(new Inspector(m_document, m_runner, m_exporter)),
      m_status(new RunStatus(m_document, m_runner)) {
    setAcceptDrops(true);
    letTablesCopy();
    setStatusBar(m_status);
    addFileMenu();
    addEditMenu();
    addViewMenu();
    addExperimentMenu();
    addNotebookMenu();
    addFigureMenu();
    addHelpMenu();
    assemble();

    const auto tell = [this](const QString& message) { m_status->showMessage(message, 5000); };
    const auto rename = [this] { m_inspector->focusField("name"); };
    connect(&m_exporter, &Exporter::done, this, tell);
    connect(&m_files, &ProjectFiles::done, this, tell);
    const auto warn = [this](const QString& message) {
        m_status->showMessage(message, 60'000);
        m_status->setToolTip(plainToolTip(message)); // It may be too long for the bar.
    };
    connect(m_status, &QStatusBar::messageChanged, m_status, [this] { m_status->setToolTip({}); });
    connect(&m_files, &ProjectFiles::warned, this, warn);
    connect(&m_document, &Document::replaced, m_status, &QStatusBar::clearMessage);
    connect(&m_document, &Document::refused, this, warn);
    connect(m_tree, &ProjectTree::renameRequested, this, rename);
    connect(m_tree, &ProjectTree::chosen, this, &MainWindow::showTabOfSelection);
    connect(m_tree, &ProjectTree::keepRequested, findChild<QAction*>("notebook.keep"),
            &QAction::trigger);
    connect(m_tree, &ProjectTree::importRequested, findChild<QAction*>("file.importData"),
            &QAction::trigger);
    connect(
        m_inspector, &Inspector::reloadRequested, this,
        [this] { reloadDataFile(m_document, m_document.selection().data, this); },
        Qt::QueuedConnection);
    connect(&m_experiment->design(), &DesignTable::renameRequested, this, rename);
    connect(&m_experiment->timelinePanel().timeline(), &TimelineView::typingRequested, this,
            [this] { m_inspector->focusField("onset"); });
    connect(m_inspector, &Inspector::needed, this, [this] {
        m_document.changeView([](ChartView& view) { view.reading = false; });
        findChild<QAction*>("view.inspectorSide")->setChecked(true);
    });
    connect(m_examples, &ExampleList::chosen, &m_files, &ProjectFiles::openExample);
    // Queued, since opening a project deletes the link that was clicked.
    connect(
        m_inspector, &Inspector::exampleChosen, this,
        [this](const QString& id) { m_files.openExample(requireExample(id)); },
        Qt::QueuedConnection);
    connect(m_examples, &ExampleList::dismissed, findChild<QAction*>("view.examples"),
            &QAction::trigger);
    connect(&m_document, &Document::stateChanged, this, &MainWindow::showTitle);
    connect(&m_document, &Document::projectChanged, this, &MainWindow::showTitle);
    connect(&m_document, &Document::selectionChanged, this, &MainWindow::showTabOfSelection);
    connect(&m_document, &Document::viewChanged, this, [this] {
        const QSignalBlocker quiet(m_tabs);
        showTab(m_document.view().tab);
        showParts();
    });
    connect(m_tabs, &QTabWidget::currentChanged, this,
            [this](int tab) { followTab(static_cast<Tab>(tab)); });
    restoreLayout();
}

MainWindow::~MainWindow() {
    // The views refer to the document and the runner, which are members and would go first.
    m_document.blockSignals(true);
    m_runner.blockSignals(true);
    m_tabs->blockSignals(true);
    if (QWidget* focused = focusWidget())
        focused->clearFocus();
    delete takeCentralWidget();
    delete m_status;
}

void MainWindow::assemble() {
    const auto actions = [this](std::initializer_list<const char*> ids) {
        QList<QAction*> found;
        for (const char* id : ids)
            found << findChild<QAction*>(id);
        return found;
    };
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setDrawBase(false);
    m_tabs->tabBar()->setExpanding(false);
    m_tabs->setObjectName("tabs");
    m_tabs->addTab(m_experiment, Tr::tr("Experiment"));
    auto* notebook = new NotebookTab(m_document, m_runner,
                                     actions({"notebook.keep", "notebook.pdf", "notebook.html"}));
    m_tabs->addTab(notebook, Tr::tr("Notebook"));
    connect(
        &notebook->readingBar(), &ReadingBar::lessonChosen, this,
        [this](const QString& id) { m_files.openExample(requireExample(id)); },
        Qt::QueuedConnection);
    m_tabs->addTab(
        new FiguresTab(m_document, m_runner, m_exporter,
                       actions({"figure.methods", "figure.data", "figure.copy", "figure.export"})),
        Tr::tr("Figures"));
    m_tabs->addTab(
        new AnalysisTab(m_document, m_runner, m_exporter, findChild<QAction*>("file.importData")),
        Tr::tr("Analysis"));
    m_tabs->addTab(new MazeTab(m_document, m_runner, m_exporter), Tr::tr("Maze"));

    // Beside the tabs, where it takes no height from the charts.
    auto* tools = new QToolBar(Tr::tr("Toolbar"));
    tools->setObjectName("toolbar");
    tools->setIconSize({16, 16});
    for (const auto& [id, icon] : {std::pair("file.new", "new"),
                                   {"file.open", "open"},
                                   {"file.save", "save"},
                                   {"file.import", "import"},
                                   {"file.exportCharts", "export"},
                                   {"edit.undo", "undo"},
                                   {"edit.redo", "redo"},
                                   {"view.projectSide", "left-side"},
                                   {"view.inspectorSide", "right-side"}}) {
        auto* action = findChild<QAction*>(id);
        action->setIcon(QIcon(fill(":/icons/%1.svg", QString(icon))));
        action->setIconVisibleInMenu(false);
        tools->addAction(action);
    }
    m_tabs->setCornerWidget(tools);

    auto* side = new QSplitter(Qt::Vertical);
    side->setObjectName("side");
    side->addWidget(m_tree);
    side->addWidget(m_examples);
    side->setSizes({5500, 4500});
    side->setMinimumWidth(150);
    auto* parts = new QSplitter;
    parts->setObjectName("parts");
    parts->addWidget(side);
    parts->addWidget(m_tabs);
    parts->addWidget(m_inspector);
    for (QSplitter* splitter : {side, parts}) {
        splitter->setChildrenCollapsible(false);
        splitter->setHandleWidth(1);
    }
    parts->setStretchFactor(1, 1);
    parts->setSizes({200, 900, m_inspector->minimumWidth()});
    setCentralWidget(parts);
}

void MainWindow::start(const std::optional<QString>& file) {
    if (!file) {
        m_files.openExample(requireExample("dopamine"));
        m_document.select(m_document.selection().model);
        m_runner.finishWithin(100); // So that the first frame has its charts.
    }
    show();
    if (file && !m_files.open(*file))
        m_files.openExample(allTemplates().front());
    m_experiment->timelinePanel().timeline().setFocus();
}

void MainWindow::offerLesson() {
    if (QSettings().contains("layout/window")) // It has been used before.
        return;
    auto* offer = new QFrame;
    offer->setObjectName("banner");
    auto* row = new QHBoxLayout(offer);
    row->setContentsMargins(12, 4, 6, 4);
    auto* begin = new QPushButton(Tr::tr("Start lesson 1"));
    begin->setObjectName("startLesson");
    QToolButton* close = flatButton(QStringLiteral("×"), "declineLesson", Tr::tr("Not now"));
    row->addWidget(plainLabel(Tr::tr("New to TD learning? Six short lessons explain it.")), 1);
    row->addWidget(begin);
    row->addWidget(close);
    static_cast<QBoxLayout*>(m_experiment->layout())->insertWidget(0, offer);
    connect(begin, &QPushButton::clicked, this,
            [this] { m_files.openExample(allExamples().front()); });
    connect(close, &QToolButton::clicked, offer, &QObject::deleteLater);
    connect(&m_document, &Document::replaced, offer, &QObject::deleteLater);
}

void MainWindow::showParts() {
    const bool reading = m_document.view().reading && m_document.view().tab == Tab::Notebook;
    const auto isWanted = [this](const char* id) { return findChild<QAction*>(id)->isChecked(); };
    m_tree->parentWidget()->setVisible(!reading && isWanted("view.projectSide"));
    m_examples->setVisible(isWanted("view.examples"));
    m_inspector->setVisible(!reading && isWanted("view.inspectorSide"));
    m_tabs->tabBar()->setVisible(!reading);
    m_tabs->setFocusPolicy(reading ? Qt::NoFocus : Qt::TabFocus);
    m_tabs->cornerWidget()->setVisible(!reading);
    m_tabs->cornerWidget()->setMaximumHeight(reading ? 0 : QWIDGETSIZE_MAX);
}

void MainWindow::showTitle() {
    setWindowTitle(m_files.displayName().replace(QStringLiteral("[*]"), QStringLiteral("[*][*]")) +
                   QStringLiteral("[*] – Cuebook"));
    setWindowModified(m_document.isModified());
}

void MainWindow::showTab(Tab tab) {
    m_tabs->setCurrentIndex(static_cast<int>(tab));
}

void MainWindow::showTabOfSelection() {
    // Events can be edited on a notebook's timeline too.
    if (const auto home = homeOf(m_document.selection().kind);
        home && (home != Tab::Experiment || m_document.view().tab != Tab::Notebook ||
                 !m_tabs->currentWidget()->isAncestorOf(focusWidget())))
        showTab(*home);
}

void MainWindow::followTab(Tab tab) {
    m_document.changeView([tab](ChartView& view) {
        view.tab = tab;
        view.reading = view.reading && tab == Tab::Notebook;
    });
    const Selection at = m_document.selection();
    const auto home = homeOf(at.kind);
    if (home == tab)
        return;
    if (tab == Tab::Figures && at.figure)
        m_document.select(at.figure);
    else if (tab == Tab::Notebook && at.page)
        m_document.select(at.page);
    else if (tab == Tab::Analysis && at.analysis)
        m_document.select(at.analysis);
    else if (tab == Tab::Analysis && at.data)
        m_document.select(at.data);
    else if (tab == Tab::Maze && m_document.project().maze)
        m_document.select(Place{.maze = true});
    else if (home)
        m_document.select(Place{.model = at.model});
}

void MainWindow::restoreLayout() {
    const QSettings settings;
    if (!restoreGeometry(settings.value("layout/window").toByteArray()))
        resize(QSize(1440, 900).boundedTo(screen()->availableSize() - QSize(8, 36)));
    for (QSplitter* splitter : findChildren<QSplitter*>())
        if (!splitter->objectName().isEmpty())
            splitter->restoreState(
                settings.value("layout/" + splitter->objectName()).toByteArray());
    for (const char* part : hideableParts)
        findChild<QAction*>(fill("view.%1", QString(part)))
            ->setChecked(settings.value(fill("layout/%1", QString(part)), true).toBool());
}

void MainWindow::saveLayout() const {
    QSettings settings;
    settings.setValue("layout/window", saveGeometry());
    for (const QSplitter* splitter : findChildren<QSplitter*>())
        if (!splitter->objectName().isEmpty())
            settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
    for (const char* part : hideableParts)
        settings.setValue(fill("layout/%1", QString(part)),
                          findChild<QAction*>(fill("view.%1", QString(part)))->isChecked());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(m_files.mayClose());
    if (event->isAccepted())
        saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedPaths(*event).isEmpty())
        event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    // Later, since a dialog opened inside a drop would freeze the program that it came from.
    if (const QStringList paths = droppedPaths(*event); !paths.isEmpty())
        QTimer::singleShot(0, this, [this, paths] { m_files.takeDropped(paths); });
}

} // namespace cuebook
