#pragma once

#include "core/api/entities.h"

namespace cuebook {

/// What the inspector shows. The ids outlast a change of kind, so that choosing a model leaves the
/// timeline on its trial type and the design table on its cell.
struct Selection {
    enum class Kind : std::uint8_t {
        Experiment,
        Stimulus,
        TrialType,
        Events,
        Cell,
        Group,
        Phase,
        Model,
        Figure,
        Panel,
        Page,
        NotebookCell,
        KeptRun,
        Data,
        Analysis,
        Maze
    };

    Kind kind = Kind::Experiment;
    StimulusId stimulus;
    TrialTypeId trialType;
    EventIds events; ///< Of `trialType`.
    GroupId group;
    PhaseId phase;
    ModelId model;
    FigureId figure;
    PanelId panel;
    PageId page;
    NotebookCellId notebookCell; ///< On `page`.
    KeptRunId keptRun;
    DataSetId data;
    AnalysisId analysis;

    Selection with(StimulusId id) const {
        return changed(Kind::Stimulus, &Selection::stimulus, id);
    }
    Selection with(TrialTypeId id) const {
        return changed(Kind::TrialType, &Selection::trialType, id);
    }
    Selection with(const EventIds& ids) const {
        return changed(Kind::Events, &Selection::events, ids);
    }
    Selection with(GroupId id) const { return changed(Kind::Group, &Selection::group, id); }
    Selection with(PhaseId id) const { return changed(Kind::Phase, &Selection::phase, id); }
    Selection with(GroupId row, PhaseId column) const {
        return with(row).changed(Kind::Cell, &Selection::phase, column);
    }
    Selection with(ModelId id) const { return changed(Kind::Model, &Selection::model, id); }
    Selection with(FigureId id) const { return changed(Kind::Figure, &Selection::figure, id); }
    Selection with(PanelId id) const { return changed(Kind::Panel, &Selection::panel, id); }
    Selection with(PageId id) const { return changed(Kind::Page, &Selection::page, id); }
    Selection with(NotebookCellId id) const {
        return changed(Kind::NotebookCell, &Selection::notebookCell, id);
    }
    Selection with(KeptRunId id) const { return changed(Kind::KeptRun, &Selection::keptRun, id); }
    Selection with(DataSetId id) const { return changed(Kind::Data, &Selection::data, id); }
    Selection with(AnalysisId id) const {
        return changed(Kind::Analysis, &Selection::analysis, id);
    }
    /// What a problem is about. An empty place is the experiment as a whole.
    Selection with(const Place& place) const;

    Selection withEntity(const api::EntityRef& entity) const;
    /// What Delete and the like act on. Nothing for the experiment or a cell of the design.
    std::optional<api::EntityRef> entity() const;
    /// Whether a problem at this place is about what is selected.
    bool covers(const Place& place) const;

    /// With every id naming something in the project, or nothing where the project has none.
    Selection repaired(const Project& project) const;

    bool operator==(const Selection&) const = default;

private:
    template <class Field>
    Selection changed(Kind newKind, Field Selection::*field, const Field& value) const {
        Selection copy = *this;
        copy.kind = newKind;
        copy.*field = value;
        return copy;
    }
};

} // namespace cuebook
