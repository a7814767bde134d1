#include "ui/document/commands.h"

#include "core/project/kept_runs.h"
#include "core/protocol/editing.h"

#include <QDateTime>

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

std::vector<Panel>& panelsOf(Project& project, const Selection& selection) {
    return find(project.figures, selection.figure)->panels;
}

std::vector<NotebookCell>& cellsOf(Project& project, const Selection& selection) {
    return find(project.pages, selection.page)->cells;
}

/// Returns the selection of the last of them.
Selection insertCells(Project& project, Selection at, const std::vector<NotebookCell>& added) {
    if (!at.page)
        at.page = addPage(project).id;
    for (const NotebookCell& like : added) {
        const NotebookCell cell = makeCell(project, like);
        std::vector<NotebookCell>& cells = cellsOf(project, at);
        cells.insert(at.kind == Kind::NotebookCell
                         ? cells.begin() + indexOf(cells, at.notebookCell) + 1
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
                         ->cells[indexOf(protocol.phases, selection.phase)];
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
    addAndSelect(document, Tr::tr("Add figure"), [](Project& p) { return addDefaultFigure(p).id; });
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
    const QDateTime now = QDateTime::currentDateTime();
    const QString date = now.toOffsetFromUtc(now.offsetFromUtc()).toString(Qt::ISODate);
    Selection at = document.selection();
    QString refusal = document.edit(Tr::tr("Keep this run"), [&](Project& p) {
        const Chart curve{.kind = ChartKind::LearningCurve,
                          .kept = keepRun(p, results, date).id,
                          .keptOnly = true};
        at = insertCells(p, at.with(at.page),
                         {{.kind = NotebookCell::Kind::KeptRun, .panel = {.chart = curve}}});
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
    const Selection at = document.selection();
    switch (at.kind) {
    case Kind::TrialType:
        return addAndSelect(document, Tr::tr("Duplicate trial type"), [&](Project& p) {
            return duplicateTrialType(p.protocol, at.trialType).id;
        });
    case Kind::Events:
        return addAndSelect(document, Tr::tr("Duplicate events"), [&](Project& p) {
            return pasteEvents(p.protocol, at.trialType,
                               copyEvents(p.protocol, at.trialType, at.events));
        });
    case Kind::Group:
    case Kind::Cell:
        return addAndSelect(document, Tr::tr("Duplicate group"), [&](Project& p) {
            return Place{.group =
                             duplicateGroup(p.protocol, indexOf(p.protocol.groups, at.group)).id,
                         .phase = at.phase};
        });
    case Kind::Model:
        return addAndSelect(document, Tr::tr("Duplicate model"), [&](Project& p) {
            return modelsWith(p, at.model).emplace_back(*findModel(p, at.model)).id =
                       p.protocol.ids.next<Model>();
        });
    case Kind::Figure:
        return addAndSelect(document, Tr::tr("Duplicate figure"), [&](Project& p) {
            Figure copy = *find(p.figures, at.figure);
            Figure& added = addFigure(p);
            copy.id = added.id;
            copy.name = added.name;
            for (Panel& panel : copy.panels)
                panel.id = p.protocol.ids.next<Panel>();
            return (added = copy).id;
        });
    case Kind::Analysis:
        return addAndSelect(document, Tr::tr("Duplicate analysis"), [&](Project& p) {
            Analysis copy = *find(p.analyses, at.analysis);
            copy.name.clear();
            return addAnalysis(p, copy).id;
        });
    case Kind::Panel:
        return addAndSelect(document, Tr::tr("Duplicate panel"), [&](Project& p) {
            std::vector<Panel>& panels = panelsOf(p, at);
            return panels.emplace_back(*find(panels, at.panel)).id = p.protocol.ids.next<Panel>();
        });
    case Kind::NotebookCell:
        return addCells(document,
                        {*find(find(document.project().pages, at.page)->cells, at.notebookCell)});
    default:
        return;
    }
}

void deleteSelected(Document& document) {
    const Selection at = document.selection();
    const std::map<Kind, std::pair<QString, Document::Change>> deletions{
        {Kind::Stimulus,
         {Tr::tr("Delete stimulus"), [&](Project& p) { removeStimulus(p.protocol, at.stimulus); }}},
        {Kind::TrialType,
         {Tr::tr("Delete trial type"),
          [&](Project& p) { removeTrialType(p.protocol, at.trialType); }}},
        {Kind::Events,
         {Tr::tr("Delete events"),
          [&](Project& p) {
              for (const EventId id : at.events)
                  removeEvent(p.protocol, *find(p.protocol.trialTypes, at.trialType), id);
          }}},
        {Kind::Group,
         {Tr::tr("Delete group"), [&](Project& p) { removeById(p.protocol.groups, at.group); }}},
        {Kind::Phase,
         {Tr::tr("Delete phase"),
          [&](Project& p) { removePhase(p.protocol, indexOf(p.protocol.phases, at.phase)); }}},
        {Kind::Model,
         {Tr::tr("Delete model"),
          [&](Project& p) { removeById(modelsWith(p, at.model), at.model); }}},
        {Kind::Page, {Tr::tr("Delete page"), [&](Project& p) { removeById(p.pages, at.page); }}},
        {Kind::NotebookCell,
         {Tr::tr("Delete cell"), [&](Project& p) { removeById(cellsOf(p, at), at.notebookCell); }}},
        {Kind::KeptRun,
         {Tr::tr("Delete kept run"), [&](Project& p) { removeById(p.keptRuns, at.keptRun); }}},
        {Kind::Data, {Tr::tr("Delete data"), [&](Project& p) { removeById(p.data, at.data); }}},
        {Kind::Analysis,
         {Tr::tr("Delete analysis"), [&](Project& p) { removeById(p.analyses, at.analysis); }}},
        {Kind::Maze, {Tr::tr("Delete maze"), [](Project& p) { p.maze.reset(); }}},
        {Kind::Figure,
         {Tr::tr("Delete figure"), [&](Project& p) { removeById(p.figures, at.figure); }}},
        {Kind::Panel,
         {Tr::tr("Delete panel"), [&](Project& p) { removeById(panelsOf(p, at), at.panel); }}}};
    if (const auto found = deletions.find(at.kind); found != deletions.end())
        document.edit(found->second.first, found->second.second);
}

void moveSelected(Document& document, int places) {
    const Selection at = document.selection();
    document.edit(Tr::tr("Reorder"), [&](Project& project) {
        const auto route = [&](const auto& entities, auto id) {
            const int from = indexOf(entities, id);
            return std::pair(from,
                             std::clamp(from + places, 0, static_cast<int>(entities.size()) - 1));
        };
        const auto move = [&](auto& entities, auto id) {
            moveItem(entities, route(entities, id).first, route(entities, id).second);
        };
        if (at.kind == Kind::Group) {
            move(project.protocol.groups, at.group);
        } else if (at.kind == Kind::Model) {
            move(modelsWith(project, at.model), at.model);
        } else if (at.kind == Kind::Page) {
            move(project.pages, at.page);
        } else if (at.kind == Kind::NotebookCell) {
            move(cellsOf(project, at), at.notebookCell);
        } else if (at.kind == Kind::Panel) {
            move(panelsOf(project, at), at.panel);
        } else if (at.kind == Kind::Phase) {
            const auto [from, to] = route(project.protocol.phases, at.phase);
            movePhase(project.protocol, from, to);
        }
    });
}

} // namespace cuebook::commands
