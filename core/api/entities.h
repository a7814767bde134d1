#pragma once

#include "core/project/project.h"
#include "core/protocol/design/event_editing.h"

namespace cuebook::api {

struct EventsOfType {
    TrialTypeId type;
    EventIds events;
};

struct TheMaze {};

/// Something in a project that can be removed, copied or moved.
using EntityRef =
    std::variant<StimulusId, TrialTypeId, EventsOfType, GroupId, PhaseId, ModelId, FigureId,
                 PanelId, PageId, NotebookCellId, KeptRunId, DataSetId, AnalysisId, TheMaze>;

/// Follow these three with `tidy`, as any edit.
void remove(Project& project, const EntityRef& entity);
/// Returns the copy, or nothing for what cannot be copied.
std::optional<EntityRef> duplicate(Project& project, const EntityRef& entity);
/// Moves it later in its list by some places, or earlier by a negative number, as far as it can.
void reorder(Project& project, const EntityRef& entity, int places);

/// What else removing it would change, a sentence for each sort of thing.
QStringList dependantsOf(const Project& project, const EntityRef& entity);

} // namespace cuebook::api
