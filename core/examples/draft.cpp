#include "core/examples/draft.h"

#include "core/maze/agent.h"
#include "core/plot/chart_kinds.h"
#include "core/project/design_entry.h"
#include "core/protocol/design/design.h"
#include "core/protocol/design/editing.h"

namespace cuebook {

Draft::Draft(const QString& design, const QStringList& phases, const QStringList& rules) {
    protocol() = protocolFromDesign(design);
    for (int i = 0; i < phases.size(); ++i)
        protocol().phases[i].name = phases[i];
    for (const QString& rule : rules)
        addModel(project(), requireRule(rule));
    view().panes = panesFor(project());
}

Figure& Draft::figure() {
    return project().figures.empty() ? addFigure(project()) : project().figures[0];
}

Stimulus& Draft::stimulus(const QString& symbol) {
    return *find(protocol().stimuli, protocol().stimulusNamed(symbol)->id);
}

TrialType& Draft::type(const QString& name) {
    return *find(protocol().trialTypes, protocol().trialTypeNamed(name)->id);
}

Event& Draft::event(const QString& typeName, const QString& symbol) {
    return *std::ranges::find(type(typeName).events, stimulus(symbol).id, &Event::stimulus);
}

void Draft::describe(const std::vector<std::pair<QString, QString>>& descriptions) {
    for (const auto& [symbol, description] : descriptions)
        stimulus(symbol).description = description;
}

void Draft::set(int model, const QString& key, const ParameterValue& value) {
    setParameter(*findModel(project(), this->model(model)), key, value, protocol());
}

void Draft::typeInto(int group, int phase, const QString& text) {
    typeIntoDesign(project(), group, phase, text);
}

TrialType& Draft::variant(const QString& of, const QString& name) {
    TrialType& copy = duplicateTrialType(protocol(), type(of).id);
    renameTrialType(protocol(), copy.id, name);
    return copy;
}

void Draft::show(int place, const Chart& chart) {
    view().panes.at(place) = {chart, chart.group || infoOf(chart).isHeatMap()
                                         ? GroupsShown::InView
                                         : GroupsShown::Automatic};
}

Panel& Draft::panel(const Chart& chart, const std::optional<QString>& title) {
    Panel& added = addPanel(project(), figure(), chart);
    added.title = title;
    return added;
}

Draft Draft::ofMaze(const QString& text, const QStringList& rules) {
    Draft draft;
    addPhase(draft.protocol());
    addGroup(draft.protocol());
    applyMazeText(draft.project().maze.emplace(), text);
    for (const QString& rule : rules)
        addMazeModel(draft.project(), requireMazeRule(rule));
    draft.view().tab = Tab::Maze;
    return draft;
}

NotebookCell& Draft::add(NotebookCell::Kind kind, bool half) {
    view().tab = Tab::Notebook;
    NotebookPage& page = project().pages.empty() ? addPage(project()) : project().pages[0];
    page.title = Tr::tr("Lesson");
    return page.cells.emplace_back(makeCell(project(), {.kind = kind, .half = half}));
}

void Draft::note(const QStringList& paragraphs) {
    add(NotebookCell::Kind::Note).text = paragraphs.join(u"\n\n");
}

void Draft::question(const QString& text, const QString& answer) {
    NotebookCell& cell = add(NotebookCell::Kind::Note);
    cell.text = text;
    cell.answer = answer;
}

Panel& Draft::chart(const Chart& chart, bool half) {
    Panel& panel = add(NotebookCell::Kind::Chart, half).panel;
    panel.chart = chart;
    return panel;
}

void Draft::pin(const Control& control, const QString& label) {
    NotebookCell& cell = add(NotebookCell::Kind::Control, true);
    cell.control = control;
    cell.text = label;
}

void Draft::pin(int model, const QString& key, const QString& label) {
    pin({.model = this->model(model), .key = key}, label);
}

void Draft::pin(Control::Target target, const QString& typeName, const QString& symbol, double low,
                double high, const QString& label) {
    pin({target, {}, {}, type(typeName).id, event(typeName, symbol).id, low, high}, label);
}

Workspace Draft::finish() {
    tidy(project());
    return m_workspace;
}

Timing Draft::timing(double onset, double duration) {
    return {Quantity::fixed(static_cast<double>(toMicros(onset))),
            Quantity::fixed(static_cast<double>(toMicros(duration)))};
}

} // namespace cuebook
