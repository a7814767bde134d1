#pragma once

#include "ui/export/exporter.h"
#include "ui/files/project_files.h"
#include "ui/widgets/edit_target.h"

#include <QMainWindow>

class QTabWidget;

namespace cuebook {

class ExampleList;
class ExperimentTab;
class Inspector;
class ProjectTree;
class RunStatus;

/// The project on the left, the tabs in the centre, the inspector on the right. Its menus are in
/// main_menus.cpp, where each action has an object name that does not change.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// Shows the window on this file, or else on the dopamine example.
    void start(const std::optional<QString>& file = {});

    void offerRecovery() { m_files.offerRecovery(); }

    /// On a first start.
    void offerLesson();

    Document& document() { return m_document; }
    Runner& runner() { return m_runner; }
    ExperimentTab& experiment() const { return *m_experiment; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void assemble();
    void showTitle();
    void showParts();
    void showTab(Tab tab);
    void showTabOfSelection();
    void followTab(Tab tab);
    void restoreLayout();
    void saveLayout() const;

    QAction* addCommand(QMenu& menu, const char* id, const QString& label, const QKeySequence& keys,
                        const std::function<void()>& act);
    void addFileMenu();
    void addEditMenu();
    void addViewMenu();
    void addExperimentMenu();
    void addNotebookMenu();
    void addFigureMenu();
    void addHelpMenu();
    void perform(EditCommand command);
    void print();
    void focusPart(int part);

    Document m_document;
    Runner m_runner;
    Exporter m_exporter;
    ProjectFiles m_files;
    ProjectTree* m_tree;
    ExampleList* m_examples;
    QTabWidget* m_tabs;
    ExperimentTab* m_experiment;
    Inspector* m_inspector;
    RunStatus* m_status;
};

} // namespace cuebook
