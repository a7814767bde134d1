#include "ui/commands/commands.h"

#include "core/api/running.h"
#include "core/protocol/design/editing.h"

#include <set>

namespace cuebook::commands {
namespace {

using Kind = Selection::Kind;

/// `make(project)` returns the id of what it made.
template <class Make>
void addAndSelect(Document& document, const QString& name, Make make) {
    std::invoke_result_t<Make, Project&> made;
    document.edit(name, [&](Project& project) { made = make(project); });
    document.select(made);
}

std::vector<NotebookCell>& cellsOf(Project& project, const Selection& selection) {
    return find(project.pages, selection.page)->cells;
}

/// Returns the selection of the last of them.
Selection insertCells(Project& project, Selection at, const std::vector<NotebookCell>& added) {
    if (!at.page)
        at.page = addPage(project).id;
    for (const NotebookCell& like : added) {
        NotebookCell cell = makeCell(project, like);
        if (cell.kind == NotebookCell::Kind::Note && cell.date.isEmpty())
            cell.date = dateNow();
        std::vector<NotebookCell>& cells = cellsOf(project, at);
        cells.insert(at.kind == Kind::NotebookCell
                         ? cells.begin() + indexOf(cells, at.notebookCell).value() + 1
                         : cells.end(),
                     cell);
        at = at.with(cell.id);
    }
    return at;
}

} // namespace

void newStimulus(Document& document, StimulusKind kind) {
    addAndSelect(document, Tr::tr("Add stimulus"),
                 [&](Project& p) { return addStimulus(p.protocol, kind).id; });
}

TrialTypeId startTrialType(Project& project, const Selection& selection) {
    Protocol& protocol = project.protocol;
    const TrialTypeId id = addTrialType(protocol).id;
    if (selection.group && selection.phase) {
        Cell& cell = find(protocol.groups, selection.group)
                         ->cells[indexOf(protocol.phases, selection.phase).value()];
        if (cell.entries.empty())
            cell.entries.push_back({id, 20});
    }
    return id;
}

void newTrialType(Document& document) {
    addAndSelect(document, Tr::tr("Add trial type"),
                 [&](Project& p) { return startTrialType(p, document.selection()); });
}

void newEvent(Document& document, StimulusId stimulus) {
    Place place{.trialType = document.selection().trialType};
    document.edit(Tr::tr("Add event"), [&](Project& project) {
        if (!place.trialType)
            place.trialType = startTrialType(project, document.selection());
        place.event = appendEvent(project.protocol, place.trialType, stimulus);
    });
    document.select(place);
}

void newGroup(Document& document) {
    addAndSelect(document, Tr::tr("Add group"), [](Project& p) {
        return Place{.group = addGroup(p.protocol).id,
                     .phase = p.protocol.phases.empty() ? PhaseId() : p.protocol.phases[0].id};
    });
}

void newPhase(Document& document) {
    addAndSelect(document, Tr::tr("Add phase"), [&](Project& p) {
        return Place{.group = document.selection().group, .phase = addPhase(p.protocol).id};
    });
}

void newModel(Document& document, const Rule& rule) {
    addAndSelect(document, Tr::tr("Add model"), [&](Project& p) { return addModel(p, rule).id; });
}

void newFigure(Document& document) {
    addAndSelect(document, Tr::tr("Add figure"), [](Project& p) {
        return (p.figures.empty() ? addDefaultFigure(p) : addFigure(p)).id;
    });
}

void newPage(Document& document) {
    addAndSelect(document, Tr::tr("Add page"), [](Project& p) { return addPage(p).id; });
}

void newMaze(Document& document) {
    document.edit(Tr::tr("Add maze"), addMaze);
    document.select(Place{.maze = true});
}

void newAgent(Document& document, const RuleInfo& rule) {
    addAndSelect(document, Tr::tr("Add agent"), [&](Project& p) {
        if (!p.maze)
            addMaze(p).models.clear();
        return addMazeModel(p, rule).id;
    });
}

void addCells(Document& document, const std::vector<NotebookCell>& cells) {
    Selection at = document.selection();
    document.edit(Tr::tr("Add cell"), [&](Project& p) { at = insertCells(p, at, cells); });
    document.setSelection(at);
}

QString keepThisRun(Document& document, const ResultSet& results) {
    Selection at = document.selection();
    QString refusal = document.edit(Tr::tr("Keep this run"), [&](Project& p) {
        at = insertCells(p, at.with(at.page), {api::keepCurrentRun(p, results)});
    });
    document.setSelection(at);
    return refusal;
}

void newAnalysis(Document& document, const Analysis& like) {
    addAndSelect(document, Tr::tr("Add analysis"),
                 [&](Project& p) { return addAnalysis(p, like).id; });
}

void newData(Document& document, const DataSet& data) {
    addAndSelect(document, Tr::tr("Import data"), [&](Project& p) { return addData(p, data).id; });
}

void addPanels(Document& document, FigureId figure, const std::vector<Chart>& charts) {
    PanelId last;
    document.edit(Tr::tr("Add panel"), [&](Project& project) {
        Figure& target = figure ? *find(project.figures, figure) : addFigure(project);
        figure = target.id;
        for (const Chart& chart : charts)
            last = addPanel(project, target, chart).id;
        if (charts.size() > 1 && charts.front().kind == charts.back().kind) // Small multiples.
            target.shareX = target.shareY = true;
    });
    document.setSelection(document.selection().with(figure).with(last));
}

bool sharesTiming(const Project& project, const Selection& at) {
    return std::ranges::any_of(at.events, [&](EventId id) {
        const Event& event = *find(find(project.protocol.trialTypes, at.trialType)->events, id);
        return !event.ownTiming &&
               project.protocol.stimulus(event.stimulus).kind != StimulusKind::Context;
    });
}

void toggleSharing(Document& document) {
    const Selection at = document.selection();
    const bool detach = sharesTiming(document.project(), at);
    document.edit(
        detach ? Tr::tr("Detach timing") : Tr::tr("Use the usual timing"), [&](Project& p) {
            for (const EventId id : at.events) {
                Event& event = *find(find(p.protocol.trialTypes, at.trialType)->events, id);
                event.ownTiming = detach ? std::optional(p.protocol.timingOf(event)) : std::nullopt;
            }
            growTrialsToFit(p.protocol);
        });
}

void duplicateSelected(Document& document) {
    const std::map<Kind, QString> names{{Kind::TrialType, Tr::tr("Duplicate trial type")},
                                        {Kind::Events, Tr::tr("Duplicate events")},
                                        {Kind::Group, Tr::tr("Duplicate group")},
                                        {Kind::Cell, Tr::tr("Duplicate group")},
                                        {Kind::Model, Tr::tr("Duplicate model")},
                                        {Kind::Figure, Tr::tr("Duplicate figure")},
                                        {Kind::Analysis, Tr::tr("Duplicate analysis")},
                                        {Kind::Panel, Tr::tr("Duplicate panel")},
                                        {Kind::NotebookCell, Tr::tr("Add cell")}};
    const Selection at = document.selection();
    if (!names.contains(at.kind))
        return;
    std::optional<api::EntityRef> copy;
    document.edit(names.at(at.kind),
                  [&](Project& p) { copy = api::duplicate(p, at.entity().value_or(at.group)); });
    if (copy && std::holds_alternative<GroupId>(*copy))
        document.select(Place{.group = std::get<GroupId>(*copy), .phase = at.phase});
    else if (copy)
        document.setSelection(at.withEntity(*copy));
}

void deleteSelected(Document& document) {
    const std::map<Kind, QString> names{
        {Kind::Stimulus, Tr::tr("Delete stimulus")}, {Kind::TrialType, Tr::tr("Delete trial type")},
        {Kind::Events, Tr::tr("Delete events")},     {Kind::Group, Tr::tr("Delete group")},
        {Kind::Phase, Tr::tr("Delete phase")},       {Kind::Model, Tr::tr("Delete model")},
        {Kind::Page, Tr::tr("Delete page")},         {Kind::NotebookCell, Tr::tr("Delete cell")},
        {Kind::KeptRun, Tr::tr("Delete kept run")},  {Kind::Data, Tr::tr("Delete data")},
        {Kind::Analysis, Tr::tr("Delete analysis")}, {Kind::Maze, Tr::tr("Delete maze")},
        {Kind::Figure, Tr::tr("Delete figure")},     {Kind::Panel, Tr::tr("Delete panel")}};
    if (const auto entity = document.selection().entity())
        document.edit(names.at(document.selection().kind),
                      [&](Project& p) { api::remove(p, *entity); });
}

void moveSelected(Document& document, int places) {
    const std::set movable{Kind::Group, Kind::Phase, Kind::Model,
                           Kind::Panel, Kind::Page,  Kind::NotebookCell};
    if (const Selection at = document.selection(); movable.contains(at.kind))
        document.edit(Tr::tr("Reorder"),
                      [&](Project& p) { api::reorder(p, at.entity().value(), places); });
}

} // namespace cuebook::commands
