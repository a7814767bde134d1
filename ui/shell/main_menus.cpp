#include "ui/shell/main_window.h"

#include "core/api/tables.h"
#include "core/plot/view_charts.h"
#include "ui/analysis/phenomena_dialog.h"
#include "ui/charts/trial_bar.h"
#include "ui/commands/command_menus.h"
#include "ui/commands/commands.h"
#include "ui/design/design_table.h"
#include "ui/files/data_files.h"
#include "ui/help/manual.h"
#include "ui/help/shortcut_help.h"
#include "ui/inspector/inspector.h"
#include "ui/shell/experiment_tab.h"
#include "ui/shell/gallery.h"
#include "ui/shell/preferences.h"
#include "ui/shell/project_tree.h"
#include "ui/shell/run_status.h"
#include "ui/timeline/timeline_panel.h"
#include "ui/widgets/line_field.h"
#include "ui/widgets/plain_text.h"
#include "ui/widgets/table_copy.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QProcess>
#include <QTabWidget>

namespace cuebook {
namespace {

void addLiveMenu(QMenu& parent, const QString& title, const std::function<void(QMenu&)>& fillMenu) {
    fillOnShow(parent.addMenu(title), fillMenu);
}

} // namespace

QAction* MainWindow::addCommand(QMenu& menu, const char* id, const QString& label,
                                const QKeySequence& keys, const std::function<void()>& act) {
    auto* action = new QAction(label, this);
    action->setObjectName(id);
    action->setShortcut(keys);
    connect(action, &QAction::triggered, this, [this, act] {
        if (!m_document.inGesture()) // A drag owns the project until it ends.
            act();
    });
    menu.addAction(action);
    return action;
}

void MainWindow::addFileMenu() {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("&File"));
    const auto choose = [this](const QString& title, const std::vector<Example>& from) {
        if (const Example* chosen = chooseExample(this, title, from))
            m_files.openExample(*chosen);
    };
    addCommand(menu, "file.new", Tr::tr("&New…"), QKeySequence::New,
               [=] { choose(Tr::tr("New project"), allTemplates()); });
    // A program of its own, so that nothing that befalls one project can touch another.
    addCommand(menu, "file.newWindow", Tr::tr("New &window"), QStringLiteral("Ctrl+Shift+N"),
               [] { QProcess::startDetached(QCoreApplication::applicationFilePath(), {}); });
    addCommand(menu, "file.open", Tr::tr("&Open…"), QKeySequence::Open,
               [this] { m_files.chooseAndOpen(); });
    addCommand(menu, "file.example", Tr::tr("Open e&xample…"), QStringLiteral("Ctrl+Shift+O"),
               [=] { choose(Tr::tr("Examples"), allExamples()); });
    addCommand(menu, "file.phenomena", Tr::tr("&Phenomena…"), {}, [this] {
        if (const auto chosen = showPhenomena(this, m_document.project()))
            m_files.openExample({.draft = [&] { return *chosen; }});
    });
    addLiveMenu(menu, Tr::tr("Open &recent"), [this](QMenu& recent) {
        for (const QString& path : ProjectFiles::recentPaths())
            recent.addAction(withoutMnemonics(path), [this, path] { m_files.open(path); });
        if (recent.isEmpty())
            recent.addAction(Tr::tr("None yet"))->setEnabled(false);
    });
    menu.addSeparator();
    addCommand(menu, "file.save", Tr::tr("&Save"), QKeySequence::Save, [this] { m_files.save(); });
    addCommand(menu, "file.saveAs", Tr::tr("Save &as…"), QStringLiteral("Ctrl+Shift+S"),
               [this] { m_files.saveAs(); });
    menu.addSeparator();
    addCommand(menu, "file.import", Tr::tr("&Import a table or a log…"), QStringLiteral("Ctrl+I"),
               [this] { m_files.chooseAndImport(); });
    QAction* addSessions = addCommand(menu, "file.addSessions", Tr::tr("Add &further sessions…"),
                                      {}, [this] { m_files.chooseAndAddSessions(); });
    connect(&menu, &QMenu::aboutToShow, this,
            [=, this] { addSessions->setVisible(api::takesSessions(m_document.project())); });
    addCommand(menu, "file.importData", Tr::tr("Import &data…"), QStringLiteral("Ctrl+Shift+I"),
               [this] { importDataFile(m_document, this); });
    addCommand(
        menu, "file.exportCharts", Tr::tr("&Export charts…"), QStringLiteral("Ctrl+E"),
        [this] { m_exporter.exportFigure(figureOfView(m_document.project(), m_document.view())); });
    QMenu& numbers = *menu.addMenu(Tr::tr("Export nu&mbers"));
    addCommand(numbers, "file.exportTrials", Tr::tr("By &trial…"), {},
               [this] { m_exporter.exportTable(ResultTable::Trials); });
    addCommand(numbers, "file.exportSteps", Tr::tr("By time &step…"), {},
               [this] { m_exporter.exportTable(ResultTable::Steps); });
    addCommand(numbers, "file.exportCues", Tr::tr("By &cue…"), {},
               [this] { m_exporter.exportTable(ResultTable::Cues); });
    addCommand(numbers, "file.exportSubjects", Tr::tr("By s&ubject and trial…"), {}, [this] {
        m_exporter.exportComputed(Tr::tr("subjects"), [](const Project& project) {
            return api::subjectTable(project, ResultTable::Trials);
        });
    });
    addCommand(numbers, "file.exportClock", Tr::tr("On the session's cloc&k…"), {}, [this] {
        m_exporter.exportComputed(Tr::tr("clock"),
                                  [](const Project& project) { return api::clockTable(project); });
    });
    numbers.addSeparator();
    addCommand(numbers, "file.exportRunSheet", Tr::tr("The &run sheet…"), {},
               [this] { m_exporter.exportComputed(Tr::tr("run sheet"), api::runSheet); });
    addCommand(numbers, "file.exportSchedule", Tr::tr("The subject's sc&hedule…"), {},
               [this] { m_exporter.exportSchedule(); });
    addCommand(menu, "file.print", Tr::tr("Print…"), QKeySequence::Print, [this] { print(); });
    menu.addSeparator();
    addCommand(menu, "file.quit", Tr::tr("&Quit"), QStringLiteral("Ctrl+Q"), [this] { close(); });
}

void MainWindow::print() {
    commitPendingInput();
    const Project& project = m_document.project();
    const Tab tab = m_document.view().tab;
    const Figure* figure = cuebook::find(project.figures, m_document.selection().figure);
    if (tab == Tab::Notebook && !project.pages.empty())
        m_exporter.printNotebook();
    else
        m_exporter.printFigure(
            tab == Tab::Figures && figure ? *figure : figureOfView(project, m_document.view()));
}

void MainWindow::addEditMenu() {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("&Edit"));
    QUndoStack& stack = m_document.undoStack();
    QAction* undo =
        addCommand(menu, "edit.undo", {}, QKeySequence::Undo, [&stack] { stack.undo(); });
    QAction* redo = addCommand(menu, "edit.redo", {}, {}, [&stack] { stack.redo(); });
    redo->setShortcuts({QStringLiteral("Ctrl+Shift+Z"), QStringLiteral("Ctrl+Y")});
    const auto showHistory = [=, this, &stack] {
        undo->setText(stack.undoText().isEmpty() ? Tr::tr("&Undo")
                                                 : fill(Tr::tr("&Undo %1"), stack.undoText()));
        redo->setText(stack.redoText().isEmpty() ? Tr::tr("&Redo")
                                                 : fill(Tr::tr("&Redo %1"), stack.redoText()));
        undo->setEnabled(stack.canUndo() && !m_document.inGesture());
        redo->setEnabled(stack.canRedo() && !m_document.inGesture());
    };
    connect(&stack, &QUndoStack::indexChanged, this, showHistory);
    connect(&m_document, &Document::stateChanged, this, showHistory);
    showHistory();
    menu.addSeparator();
    const auto addEdit = [&](const char* id, const QString& label, QKeySequence::StandardKey keys,
                             EditCommand command) {
        addCommand(menu, id, label, keys, [this, command] { perform(command); });
    };
    addEdit("edit.cut", Tr::tr("Cu&t"), QKeySequence::Cut, EditCommand::Cut);
    addEdit("edit.copy", Tr::tr("&Copy"), QKeySequence::Copy, EditCommand::Copy);
    addEdit("edit.paste", Tr::tr("&Paste"), QKeySequence::Paste, EditCommand::Paste);
    addCommand(menu, "edit.duplicate", Tr::tr("Dup&licate"), QStringLiteral("Ctrl+D"),
               [this] { commands::duplicateSelected(m_document); });
    addCommand(menu, "edit.delete", Tr::tr("&Delete"), Qt::Key_Delete,
               [this] { perform(EditCommand::Delete); });
    addEdit("edit.selectAll", Tr::tr("Select &all"), QKeySequence::SelectAll,
            EditCommand::SelectAll);
    menu.addSeparator();
    addCommand(menu, "edit.preferences", Tr::tr("Pre&ferences…"), {}, [this] {
        showPreferences(this);
    })->setMenuRole(QAction::PreferencesRole);
}

void MainWindow::perform(EditCommand command) {
    QWidget* focused = focusWidget();
    if (auto* field = qobject_cast<QLineEdit*>(focused)) {
        const std::array<std::function<void(QLineEdit*)>, 5> editing{
            &QLineEdit::cut, &QLineEdit::copy, &QLineEdit::paste, &QLineEdit::del,
            &QLineEdit::selectAll};
        return editing.at(static_cast<std::size_t>(command))(field);
    }
    if (auto* table = qobject_cast<QTableView*>(focused);
        table && command == EditCommand::Copy && !dynamic_cast<EditTarget*>(table))
        return copyCells(*table);
    // Only a view that holds the selection may pass Delete on: a stray key on a slider must not.
    for (; focused; focused = focused->parentWidget()) {
        if (auto* target = dynamic_cast<EditTarget*>(focused)) {
            if (!target->perform(command) && command == EditCommand::Delete)
                confirmAndDelete(m_document, this);
            return;
        }
    }
}

void MainWindow::focusPart(int part) {
    setAttribute(Qt::WA_KeyboardFocusChange);
    const std::array<QWidget*, 5> parts{m_tree, &m_experiment->design(),
                                        &m_experiment->timelinePanel(), &m_experiment->pane(0),
                                        m_inspector};
    QWidget* target = parts.at(part);
    if (target == m_inspector)
        return m_inspector->focusField();
    if (target == m_tree) {
        m_document.changeView([](ChartView& view) { view.reading = false; });
        findChild<QAction*>("view.projectSide")->setChecked(true);
    } else {
        showTab(Tab::Experiment);
        if (!target->isVisible())
            m_experiment->restore();
    }
    target->setFocus(Qt::ShortcutFocusReason);
}

void MainWindow::addViewMenu() {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("&View"));
    const std::array parts{Tr::tr("Go to &project"), Tr::tr("Go to &design"),
                           Tr::tr("Go to &timeline"), Tr::tr("Go to &charts"),
                           Tr::tr("Go to &inspector")};
    constexpr std::array ids{"view.tree", "view.design", "view.timeline", "view.charts",
                             "view.inspector"};
    for (int i = 0; i < std::ssize(parts); ++i)
        addCommand(menu, ids.at(i), parts.at(i), fill(QStringLiteral("Ctrl+%1"), i + 1),
                   [this, i] { focusPart(i); });
    const auto addTab = [&](const char* id, const QString& label, Tab tab) {
        addCommand(menu, id, label, fill(QStringLiteral("Ctrl+%1"), 5 + static_cast<int>(tab)),
                   [this, tab] {
                       showTab(tab);
                       m_tabs->currentWidget()->setFocus();
                   });
    };
    addTab("view.notebook", Tr::tr("Go to &notebook"), Tab::Notebook);
    addTab("view.figures", Tr::tr("Go to &figures"), Tab::Figures);
    addTab("view.analysis", Tr::tr("Go to anal&ysis"), Tab::Analysis);
    addTab("view.maze", Tr::tr("Go to &maze"), Tab::Maze);
    addCommand(menu, "view.problems", Tr::tr("List pro&blems"), Qt::Key_F8,
               [this] { m_status->showProblems(); });
    menu.addSeparator();
    addCommand(menu, "view.play", Tr::tr("P&lay or pause"), QStringLiteral("Ctrl+R"),
               [this] { m_experiment->trialBar().togglePlay(); });
    addCommand(menu, "view.fit", Tr::tr("&Zoom to fit"), QStringLiteral("Ctrl+0"), [this] {
        for (int place = 0; place < std::ssize(m_document.view().panes); ++place)
            std::ranges::for_each(m_experiment->pane(place).views(), &PlotView::resetZoom);
        m_experiment->timeAxis().fit();
        findChild<QAbstractButton*>("zoomFit")->click();
    });
    menu.addSeparator();
    addCommand(menu, "view.enlarge", Tr::tr("Enlar&ge or restore"), Qt::Key_F11,
               [this] { m_experiment->toggleEnlargedAtFocus(); });
    const auto addPart = [&](const char* id, const QString& label, const QKeySequence& keys) {
        QAction* action = addCommand(menu, id, label, keys, [] {});
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, this, &MainWindow::showParts);
    };
    addPart("view.projectSide", Tr::tr("Project at the &side"), Qt::Key_F9);
    addPart("view.examples", Tr::tr("&Examples at the side"), {});
    addPart("view.inspectorSide", Tr::tr("Inspect&or at the side"), QStringLiteral("Shift+F9"));
}

void MainWindow::addExperimentMenu() {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("E&xperiment"));
    addLiveMenu(menu, Tr::tr("Add &stimulus"),
                [this](QMenu& list) { listNewStimuli(m_document, list); });
    addCommand(menu, "add.trialType", Tr::tr("Add &trial type"), QStringLiteral("Ctrl+T"),
               [this] { commands::newTrialType(m_document); });
    addLiveMenu(menu, Tr::tr("Add &event"),
                [this](QMenu& list) { listNewEvents(m_document, list); });
    addCommand(menu, "add.group", Tr::tr("Add &group"), QStringLiteral("Ctrl+G"),
               [this] { commands::newGroup(m_document); });
    addCommand(menu, "add.phase", Tr::tr("Add &phase"), QStringLiteral("Ctrl+Shift+P"),
               [this] { commands::newPhase(m_document); });
    addLiveMenu(menu, Tr::tr("Add &model"),
                [this](QMenu& list) { listNewModels(m_document, list); });
    menu.addSeparator();
    addCommand(menu, "experiment.settings", Tr::tr("S&ubjects, seed and time step"),
               QStringLiteral("Ctrl+,"), [this] {
                   m_document.select(Place());
                   m_inspector->focusField("subjects");
               });
    QAction* start = addCommand(menu, "run.start", Tr::tr("Start the &run"), Qt::Key_F5,
                                [this] { m_runner.start(); });
    QAction* cancel = addCommand(menu, "run.cancel", Tr::tr("&Cancel the run"),
                                 QStringLiteral("Shift+F5"), [this] { m_runner.cancel(); });
    connect(&m_runner, &Runner::stateChanged, this, [=, this] {
        start->setEnabled(m_runner.state() == Runner::State::Waiting);
        cancel->setEnabled(m_runner.state() == Runner::State::Running);
    });
}

void MainWindow::addNotebookMenu() {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("&Notebook"));
    addCommand(menu, "notebook.page", Tr::tr("&New page"), {},
               [this] { commands::newPage(m_document); });
    addLiveMenu(menu, Tr::tr("Add &cell"), [this](QMenu& list) { listNewCells(m_document, list); });
    addCommand(menu, "notebook.keep", Tr::tr("&Keep this run"), QStringLiteral("Ctrl+K"), [this] {
        if (!m_exporter.awaitResults())
            return;
        if (const QString refusal = commands::keepThisRun(m_document, m_runner.results());
            !refusal.isEmpty())
            showError(this, refusal);
    });
    menu.addSeparator();
    auto* needPage = new QActionGroup(this);
    needPage->addAction(addCommand(menu, "notebook.pdf", Tr::tr("Export as &PDF…"), {},
                                   [this] { m_exporter.exportNotebook("pdf"); }));
    needPage->addAction(addCommand(menu, "notebook.html", Tr::tr("Export as &HTML…"), {},
                                   [this] { m_exporter.exportNotebook("html"); }));
    connect(&m_document, &Document::projectChanged, this,
            [=, this] { needPage->setEnabled(!m_document.project().pages.empty()); });
}

void MainWindow::addFigureMenu() {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("Fi&gure"));
    addCommand(menu, "figure.new", Tr::tr("&New figure"), {},
               [this] { commands::newFigure(m_document); });
    addLiveMenu(menu, Tr::tr("Add &panel"),
                [this](QMenu& list) { listNewPanels(m_document, list); });
    menu.addSeparator();
    auto* needFigure = new QActionGroup(this);
    const auto add = [&](const char* id, const QString& label, const QKeySequence& keys,
                         void (Exporter::*act)(const Figure&)) {
        needFigure->addAction(addCommand(menu, id, label, keys, [this, act] {
            commitPendingInput();
            (m_exporter.*act)(Figure(
                *cuebook::find(m_document.project().figures, m_document.selection().figure)));
        }));
    };
    add("figure.export", Tr::tr("&Export…"), QStringLiteral("Ctrl+Shift+E"),
        &Exporter::exportFigure);
    add("figure.copy", Tr::tr("&Copy"), {}, &Exporter::copyFigure);
    add("figure.data", Tr::tr("Source &data…"), {}, &Exporter::exportSourceData);
    add("figure.methods", Tr::tr("&Methods…"), {}, &Exporter::showMethods);
    QMenu& all = *menu.addMenu(Tr::tr("Export &all figures"));
    for (const char* format : {"pdf", "svg", "png"})
        needFigure->addAction(addCommand(all, format,
                                         fill(Tr::tr("As %1…"), QString(format).toUpper()), {},
                                         [this, format] { m_exporter.exportAllFigures(format); }));
    connect(&m_document, &Document::projectChanged, this,
            [=, this] { needFigure->setEnabled(!m_document.project().figures.empty()); });
}

void MainWindow::addHelpMenu() {
    QMenu& menu = *menuBar()->addMenu(Tr::tr("&Help"));
    addCommand(menu, "help.manual", Tr::tr("&Manual"), Qt::Key_F1, [this] {
        constexpr std::array pageOfTab{"window.md", "notebook.md", "figures.md", "analysis.md",
                                       "maze.md"};
        showManual(this, pageOfTab.at(m_tabs->currentIndex()));
    });
    addCommand(menu, "help.tutorial", Tr::tr("&Tutorial"), {},
               [this] { showManual(this, "tutorial.md"); });
    addCommand(menu, "help.keys", Tr::tr("&Notation and keys"), QStringLiteral("Shift+F1"),
               [this] { showShortcutHelp(this); });
    addCommand(menu, "help.about", Tr::tr("&About Cuebook"), {}, [this] {
        QMessageBox::about(this, Tr::tr("About Cuebook"),
                           fill(Tr::tr("Cuebook %1\nA lab notebook for conditioning "
                                       "experiments.\n\nFree software under the GNU General "
                                       "Public License, version 3 or later. It includes Liberation "
                                       "Sans, under the SIL Open Font License."),
                                QStringLiteral(CUEBOOK_VERSION)));
    });
}

} // namespace cuebook
