#pragma once

#include "core/maze/agent.h"
#include "core/project/analysis.h"
#include "core/project/log_mapping.h"
#include "core/project/notebook.h"

namespace cuebook {

/// Everything that a user makes. It is a plain value, so undo keeps copies of it.
struct Project {
    QString title;
    QString note;
    Protocol protocol;
    std::vector<Model> models;
    std::vector<Figure> figures;
    std::vector<NotebookPage> pages;
    std::vector<KeptRun> keptRuns;
    std::optional<Maze> maze;
    std::vector<DataSet> data;
    std::vector<Analysis> analyses;
    std::optional<LogMapping> mapping; ///< By which its logs were read.
    std::vector<Signal> recordings;
    /// Of groups and models, by their keys in charts. The others take the first that are free.
    std::map<QString, Rgb> colours;
    bool operator==(const Project&) const = default;
};

/// What a project file holds: the project, what its charts show, and their results.
struct Workspace {
    Project project;
    ChartView view;
    ResultSet results;
};

/// One empty group and phase, a cue, an outcome and a TD model: ready to draw on.
Project emptyProject();

/// The window's charts that suit the models that are on: a trial-level rule has little to show over
/// time.
std::array<ChartSlot, 4> panesFor(const Project& project);
Workspace workspaceOf(Project project);

/// The protocol's models, and then the maze's.
std::vector<const Model*> everyModel(const Project& project);

/// The list that holds this model, which is the protocol's unless it is the maze's.
auto& modelsWith(auto& project, ModelId id) {
    return project.maze && find(project.maze->models, id) ? project.maze->models : project.models;
}

auto* findModel(auto& project, ModelId id) {
    return find(modelsWith(project, id), id);
}

/// In a figure or in the notebook.
auto* findPanel(auto& project, PanelId id) {
    decltype(&project.figures[0].panels[0]) found = nullptr;
    for (auto& figure : project.figures)
        found = found ? found : find(figure.panels, id);
    for (auto& page : project.pages)
        for (auto& cell : page.cells)
            found = cell.panel.id == id ? &cell.panel : found;
    return found;
}

/// The pattern with the lowest number, as in "Figure 2", that none of the entities has as its name.
template <class Entity>
QString firstFreeNumbered(const QString& pattern, const std::vector<Entity>& entities,
                          QString Entity::*name) {
    int number = 1;
    while (std::ranges::count(entities, fill(pattern, number), name) > 0)
        ++number;
    return fill(pattern, number);
}

/// For people: "TD(λ)". No two models of a project get the same one.
QString modelName(const Project& project, const Model& model);
/// For tables: "td", unless the user named it.
QString modelKey(const Project& project, const Model& model);

Model& addModel(Project& project, const Rule& rule);
QString freeFigureName(const Project& project);
Figure& addFigure(Project& project);
Panel& addPanel(Project& project, Figure& figure, const Chart& chart);

/// With an id and a free name, and bound to the design.
DataSet& addData(Project& project, DataSet data);
/// With an id, and a numbered name if it has none.
Analysis& addAnalysis(Project& project, Analysis analysis);
/// The chart on which these data lie over the measure that they are set beside.
Chart overlayChart(const DataSet& data);

NotebookPage& addPage(Project& project);
/// A cell with ids of its own, not yet on any page.
NotebookCell makeCell(Project& project, NotebookCell like);

/// A small empty room, with a Sarsa agent.
Maze& addMaze(Project& project);
Model& addMazeModel(Project& project, const RuleInfo& rule);

/// The protocol, value, error and learning curve.
Figure& addDefaultFigure(Project& project);

/// Changes the time step, and converts every model's parameters with it.
void setTimeStep(Project& project, Micros dt);

/// Follows any edit. It refreshes automatic names and what is cut from signals, and drops the
/// overrides, free parameters, scales and signals of what was deleted. Charts and controls keep
/// their references, and say what is gone.
void tidy(Project& project);

} // namespace cuebook
