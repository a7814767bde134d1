#include "core/api/entities.h"

#include "core/plot/palette.h"
#include "core/project/references.h"
#include "core/protocol/design/editing.h"

namespace cuebook::api {

namespace {

/// The list that holds the entity, wherever in the project that is.
template <class Entity>
std::vector<Entity>* listHolding(Project& project, Id<Entity> id) {
    std::vector<Entity>* holder = nullptr;
    walkFields(project,
               [&](std::vector<Entity>& list) { holder = find(list, id) ? &list : holder; });
    return holder;
}

/// Adds a copy at the end of its list, with `renew(copy)` to give that its own ids.
template <class Entity>
std::optional<EntityRef> appendCopy(Project& project, Id<Entity> id, auto renew) {
    std::vector<Entity>* list = listHolding(project, id);
    if (!list)
        return std::nullopt;
    Entity copy = *find(*list, id);
    copy.id = project.protocol.ids.next<Entity>();
    renew(copy);
    return list->emplace_back(std::move(copy)).id;
}

QString shortList(QStringList names) {
    constexpr int most = 12;
    if (names.size() > most)
        names = names.mid(0, most) << fill(Tr::tr("+%1 more"), names.size() - most);
    return names.join(u", ");
}

/// The ids of the entity and of all that it holds, which go with it.
std::set<int> idsWithin(const Project& project, const EntityRef& entity) {
    std::set<int> ids;
    const auto collect = [&](const auto& value) {
        walkFields(value,
                   [&]<class Entity>(const OwnId<Entity>& own) { ids.insert(own.id.value); });
    };
    std::visit(Overloads{[&](TheMaze) { collect(project.maze); },
                         [&](const EventsOfType& some) {
                             for (const EventId id : some.events)
                                 ids.insert(id.value);
                         },
                         [&]<class Entity>(Id<Entity> id) {
                             walkFields(project, [&](const Entity& each) {
                                 if (each.id == id)
                                     collect(each);
                             });
                         }},
               entity);
    return ids;
}

} // namespace

void remove(Project& project, const EntityRef& entity) {
    Protocol& protocol = project.protocol;
    if (std::holds_alternative<GroupId>(entity) || std::holds_alternative<ModelId>(entity))
        keepColours(project);
    std::visit(
        Overloads{[&](StimulusId id) { removeStimulus(protocol, id); },
                  [&](TrialTypeId id) { removeTrialType(protocol, id); },
                  [&](const EventsOfType& some) {
                      for (const EventId id : some.events)
                          removeEvent(protocol, *find(protocol.trialTypes, some.type), id);
                  },
                  [&](PhaseId id) { removePhase(protocol, indexOf(protocol.phases, id).value()); },
                  [&](TheMaze) { project.maze.reset(); },
                  [&]<class Entity>(Id<Entity> id) {
                      if (std::vector<Entity>* list = listHolding(project, id))
                          removeById(*list, id);
                  }},
        entity);
}

std::optional<EntityRef> duplicate(Project& project, const EntityRef& entity) {
    using Copy = std::optional<EntityRef>;
    Protocol& protocol = project.protocol;
    return std::visit(
        Overloads{[&](TrialTypeId id) -> Copy { return duplicateTrialType(protocol, id).id; },
                  [&](const EventsOfType& some) -> Copy {
                      return EventsOfType{
                          some.type, pasteEvents(protocol, some.type,
                                                 copyEvents(protocol, some.type, some.events))};
                  },
                  [&](GroupId id) -> Copy {
                      return duplicateGroup(protocol, indexOf(protocol.groups, id).value()).id;
                  },
                  [&](ModelId id) { return appendCopy(project, id, [](Model&) {}); },
                  [&](PanelId id) { return appendCopy(project, id, [](Panel&) {}); },
                  [&](FigureId id) {
                      return appendCopy(project, id, [&](Figure& copy) {
                          copy.name = freeFigureName(project);
                          for (Panel& panel : copy.panels)
                              panel.id = protocol.ids.next<Panel>();
                      });
                  },
                  [&](AnalysisId id) -> Copy {
                      Analysis copy = *find(project.analyses, id);
                      copy.name.clear();
                      return addAnalysis(project, copy).id;
                  },
                  [&](NotebookCellId id) -> Copy {
                      std::vector<NotebookCell>& cells = *listHolding(project, id);
                      const NotebookCell copy = makeCell(project, *find(cells, id));
                      return cells.insert(cells.begin() + indexOf(cells, id).value() + 1, copy)->id;
                  },
                  [](const auto&) { return Copy(); }},
        entity);
}

void reorder(Project& project, const EntityRef& entity, int places) {
    std::visit(Overloads{[](TheMaze) {}, [](const EventsOfType&) {},
                         [&]<class Entity>(Id<Entity> id) {
                             std::vector<Entity>* list = listHolding(project, id);
                             if (!list)
                                 return;
                             const int from = indexOf(*list, id).value();
                             const int to =
                                 std::clamp(from + places, 0, static_cast<int>(list->size()) - 1);
                             if constexpr (std::same_as<Entity, Phase>)
                                 movePhase(project.protocol, from, to);
                             else
                                 moveItem(*list, from, to);
                         }},
               entity);
}

QStringList dependantsOf(const Project& project, const EntityRef& entity) {
    const Protocol& protocol = project.protocol;
    const std::set<int> going = idsWithin(project, entity);
    const auto depends = [&](const auto& value) {
        bool found = false;
        forEachReference(value, [&](auto id) { found = found || going.contains(id.value); });
        return found;
    };
    const auto namesOf = [&](const auto& entities, auto name) {
        QStringList names;
        for (const auto& each : entities)
            if (depends(each) && !going.contains(each.id.value))
                names << each.*name;
        return names;
    };
    QStringList cells;
    for (int group = 0; group < std::ssize(protocol.groups); ++group)
        for (int phase = 0; phase < std::ssize(protocol.phases); ++phase)
            if (depends(protocol.groups[group].cells[phase]))
                cells << fill("%1 / %2", protocol.groupTitle(group), protocol.phaseTitle(phase));
    QStringList overrides;
    for (const Model& model : project.models)
        for (const Override& each : model.overrides)
            if (depends(each))
                overrides << fill(Tr::tr("%1 in %2"),
                                  variationLabel({each.key}, protocol, {&model, 1}),
                                  modelName(project, model));

    QStringList lines;
    const auto add = [&](const QString& pattern, const QStringList& names) {
        if (!names.isEmpty())
            lines << fill(pattern, shortList(names));
    };
    if (std::holds_alternative<StimulusId>(entity)) // Events that follow others just stay put.
        add(Tr::tr("Its events are removed from the trial types %1."),
            namesOf(protocol.trialTypes, &TrialType::name));
    add(Tr::tr("It is removed from the design in %1."), cells);
    add(Tr::tr("Its own parameter values are dropped: %1."), overrides);
    add(Tr::tr("Panels that show it change in %1."), namesOf(project.figures, &Figure::name));
    add(Tr::tr("Cells that show it change on the pages %1."),
        namesOf(project.pages, &NotebookPage::title));
    add(Tr::tr("These data sets refer to it: %1."), namesOf(project.data, &DataSet::name));
    add(Tr::tr("These analyses use it: %1."), namesOf(project.analyses, &Analysis::name));
    return lines;
}

} // namespace cuebook::api
