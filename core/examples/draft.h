#pragma once

#include "core/examples/examples.h"

namespace cuebook {

/// Builds an example with the edits that a user would make, finding things by name.
class Draft {
public:
    /// `phases` names the phases, and `rules` lists the models.
    Draft(const QString& design, const QStringList& phases, const QStringList& rules = {"td"});

    Project& project() { return m_workspace.project; }
    Protocol& protocol() { return project().protocol; }
    ChartView& view() { return m_workspace.view; }
    Figure& figure();

    Stimulus& stimulus(const QString& symbol);
    TrialType& type(const QString& name);
    Event& event(const QString& typeName, const QString& symbol);
    Cell& cell(int group, int phase) { return protocol().groups[group].cells[phase]; }
    GroupId group(int index) { return protocol().groups[index].id; }
    ModelId model(int index) { return everyModel(project())[index]->id; }

    /// Pairs of a symbol and its description.
    void describe(const std::vector<std::pair<QString, QString>>& descriptions);
    void set(int model, const QString& key, const ParameterValue& value);
    void typeInto(int group, int phase, const QString& text);

    /// A copy of a trial type under a name of its own.
    TrialType& variant(const QString& of, const QString& name);

    /// Shows a chart in one of the window's places: 0 and 1 under the timeline, 2 and 3 beside.
    /// One that names a group follows the group in view, and others overlay the groups.
    void show(int place, const Chart& chart);
    Panel& panel(const Chart& chart, const std::optional<QString>& title = {});

    /// With a maze, as text, in place of a protocol.
    static Draft ofMaze(const QString& text, const QStringList& rules);
    Maze& maze() { return *project().maze; }

    // These add cells to the notebook, on which the example then opens.
    NotebookCell& add(NotebookCell::Kind kind, bool half = false);
    void note(const QStringList& paragraphs);
    void question(const QString& text, const QString& answer);
    Panel& chart(const Chart& chart, bool half = true);
    void pin(const Control& control, const QString& label = {});
    void pin(int model, const QString& key, const QString& label = {});
    void pin(Control::Target target, const QString& typeName, const QString& symbol, double low,
             double high, const QString& label = {});

    Workspace finish();

    /// In seconds.
    static Timing timing(double onset, double duration);

private:
    Draft() = default;

    Workspace m_workspace;
};

std::vector<Example> lessons();
std::vector<Example> mazeExamples();
std::vector<Example> dopamineExamples();
std::vector<Example> conditioningExamples();
std::vector<Example> modelExamples();
std::vector<Example> laboratoryExamples();

} // namespace cuebook
