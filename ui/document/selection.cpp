#include "ui/document/selection.h"

#include "core/base/overloads.h"

namespace cuebook {

Selection Selection::with(const Place& place) const {
    if (place.event)
        return with(place.trialType).with(EventIds{place.event});
    if (place.trialType)
        return with(place.trialType);
    if (place.group)
        return place.phase ? with(place.group, place.phase) : with(place.group);
    if (place.model)
        return with(place.model);
    if (place.maze)
        return changed(Kind::Maze, &Selection::model, model);
    return changed(place.stimulus ? Kind::Stimulus : Kind::Experiment, &Selection::stimulus,
                   place.stimulus);
}

Selection Selection::withEntity(const api::EntityRef& entity) const {
    return std::visit(Overloads{[this](const api::EventsOfType& some) {
                                    return with(some.type).with(some.events);
                                },
                                [this](api::TheMaze) { return with(Place{.maze = true}); },
                                [this](auto id) { return with(id); }},
                      entity);
}

std::optional<api::EntityRef> Selection::entity() const {
    const std::map<Kind, api::EntityRef> entities{
        {Kind::Stimulus, stimulus},
        {Kind::TrialType, trialType},
        {Kind::Events, api::EventsOfType{trialType, events}},
        {Kind::Group, group},
        {Kind::Phase, phase},
        {Kind::Model, model},
        {Kind::Figure, figure},
        {Kind::Panel, panel},
        {Kind::Page, page},
        {Kind::NotebookCell, notebookCell},
        {Kind::KeptRun, keptRun},
        {Kind::Data, data},
        {Kind::Analysis, analysis},
        {Kind::Maze, api::TheMaze()}};
    return entities.contains(kind) ? std::optional(entities.at(kind)) : std::nullopt;
}

bool Selection::covers(const Place& place) const {
    if (kind == Kind::Events)
        return std::ranges::count(events, place.event) > 0;
    if (kind == Kind::TrialType)
        return place.trialType == trialType;
    return kind == Kind::Experiment ? place == Place() : with(place) == *this;
}

Selection Selection::repaired(const Project& project) const {
    const Protocol& protocol = project.protocol;
    Selection fixed = *this;
    // An id that is gone gives way to the first of its sort, and the inspector to `fallback`.
    const auto repair = [&](auto& id, const auto& entities, std::initializer_list<Kind> needIt,
                            Kind fallback) {
        if (find(entities, id))
            return;
        id = entities.empty() ? std::decay_t<decltype(id)>() : entities[0].id;
        if (std::ranges::count(needIt, fixed.kind) > 0)
            fixed.kind = fallback;
    };
    repair(fixed.stimulus, protocol.stimuli, {Kind::Stimulus}, Kind::Experiment);
    repair(fixed.trialType, protocol.trialTypes, {Kind::TrialType, Kind::Events}, Kind::Experiment);
    repair(fixed.group, protocol.groups, {Kind::Group, Kind::Cell}, Kind::Experiment);
    repair(fixed.phase, protocol.phases, {Kind::Phase, Kind::Cell}, Kind::Experiment);
    repair(fixed.keptRun, project.keptRuns, {Kind::KeptRun}, Kind::Experiment);
    repair(fixed.data, project.data, {Kind::Data}, Kind::Experiment);
    repair(fixed.analysis, project.analyses, {Kind::Analysis}, Kind::Experiment);
    repair(fixed.page, project.pages, {Kind::Page, Kind::NotebookCell}, Kind::Experiment);
    if (const NotebookPage* shown = find(project.pages, fixed.page))
        repair(fixed.notebookCell, shown->cells, {Kind::NotebookCell}, Kind::Page);
    if (fixed.kind == Kind::Maze && !project.maze)
        fixed.kind = Kind::Experiment;
    repair(fixed.model, modelsWith(project, fixed.model), {Kind::Model}, Kind::Experiment);
    repair(fixed.figure, project.figures, {Kind::Figure, Kind::Panel}, Kind::Experiment);
    if (const Figure* shown = find(project.figures, fixed.figure))
        repair(fixed.panel, shown->panels, {Kind::Panel}, Kind::Figure);
    std::erase_if(fixed.events, [&](EventId id) {
        return fixed.kind != Kind::Events ||
               !find(find(protocol.trialTypes, fixed.trialType)->events, id);
    });
    if (fixed.kind == Kind::Events && fixed.events.empty())
        fixed.kind = Kind::TrialType;
    return fixed;
}

} // namespace cuebook
