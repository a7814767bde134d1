#include "ui/shell/project_tree_model.h"

#include "core/protocol/design/notation.h"
#include "ui/document/id_sync.h"
#include "ui/widgets/colours.h"
#include "ui/widgets/plain_text.h"

namespace cuebook {

// An item's internal id is its section plus one; a section's own is 0.

ProjectTreeModel::ProjectTreeModel(Document& document, const Runner& runner, QObject* parent)
    : QAbstractItemModel(parent), m_document(document), m_runner(runner) {
    connect(&runner, &Runner::stateChanged, this, &ProjectTreeModel::sync);
    sync();
}

void ProjectTreeModel::sync() {
    const Project& project = m_document.project();
    const std::array<std::vector<int>, SectionCount> wanted{
        {{},
         idValuesOf(project.protocol.stimuli),
         idValuesOf(project.protocol.trialTypes),
         idValuesOf(project.models),
         idValuesOf(project.data),
         idValuesOf(project.analyses),
         idValuesOf(project.figures),
         idValuesOf(project.pages),
         idValuesOf(project.keptRuns),
         project.maze ? idValuesOf(project.maze->models) : std::vector<int>()}};
    for (int section = Stimuli; section < SectionCount; ++section) {
        const QModelIndex heading = index(section, 0);
        syncIds(
            m_ids.at(section), wanted.at(section),
            [&](int at, auto change) {
                beginRemoveRows(heading, at, at);
                change();
                endRemoveRows();
            },
            [&](int at, auto change) {
                beginInsertRows(heading, at, at);
                change();
                endInsertRows();
            });
        if (rowCount(heading) > 0)
            Q_EMIT dataChanged(index(0, 0, heading), index(rowCount(heading) - 1, 0, heading));
    }
}

QModelIndex ProjectTreeModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent)
               ? createIndex(row, column,
                             static_cast<quintptr>(parent.isValid() ? parent.row() + 1 : 0))
               : QModelIndex();
}

QModelIndex ProjectTreeModel::parent(const QModelIndex& index) const {
    return index.internalId() == 0
               ? QModelIndex()
               : createIndex(static_cast<int>(index.internalId()) - 1, 0, quintptr{0});
}

int ProjectTreeModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid())
        return SectionCount;
    return parent.internalId() == 0 ? static_cast<int>(m_ids.at(parent.row()).size()) : 0;
}

int ProjectTreeModel::columnCount(const QModelIndex&) const {
    return 1;
}

int ProjectTreeModel::idAt(const QModelIndex& index, Section section) const {
    return index.internalId() == section + 1U ? m_ids.at(section)[index.row()] : 0;
}

ModelId ProjectTreeModel::modelAt(const QModelIndex& index) const {
    return {std::max(idAt(index, Models), idAt(index, Agents))};
}

QVariant ProjectTreeModel::data(const QModelIndex& index, int role) const {
    if (index.parent().isValid())
        return entityData(index, role);
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const std::array titles{Tr::tr("Experiment"), Tr::tr("Stimuli"),  Tr::tr("Trial types"),
                            Tr::tr("Models"),     Tr::tr("Data"),     Tr::tr("Analyses"),
                            Tr::tr("Figures"),    Tr::tr("Notebook"), Tr::tr("Kept runs"),
                            Tr::tr("Maze agents")};
    return titles.at(index.row());
}

QVariant ProjectTreeModel::entityData(const QModelIndex& index, int role) const {
    const Project& project = m_document.project();
    const Stimulus* stimulus = find(project.protocol.stimuli, StimulusId{idAt(index, Stimuli)});
    const TrialType* type = find(project.protocol.trialTypes, TrialTypeId{idAt(index, TrialTypes)});
    const Model* model = findModel(project, modelAt(index));
    const NotebookPage* page = find(project.pages, PageId{idAt(index, Pages)});
    const DataSet* observed = find(project.data, DataSetId{idAt(index, Data)});
    const Analysis* analysis = find(project.analyses, AnalysisId{idAt(index, Analyses)});
    const KeptRun* kept = find(project.keptRuns, KeptRunId{idAt(index, KeptRuns)});
    const Figure* figure = find(project.figures, FigureId{idAt(index, Figures)});
    const auto error = [&] {
        const auto found = std::ranges::find_if(m_runner.problems(), [&](const Problem& each) {
            return each.isError() && ((type && each.place.trialType == type->id) ||
                                      (model && each.place.model == model->id));
        });
        return found == m_runner.problems().end() ? QString() : found->message;
    };
    switch (role) {
    case Qt::DisplayRole:
        return (stimulus   ? fullName(*stimulus)
                : type     ? typeset(type->name)
                : model    ? modelName(project, *model)
                : figure   ? figure->name
                : page     ? page->title
                : kept     ? kept->name
                : observed ? observed->name
                : analysis ? analysis->name
                           : QString()) +
               (error().isEmpty() ? "" : " (!)");
    case Qt::ToolTipRole:
        return plainToolTip(error().isEmpty() ? index.data().toString() : error());
    case Qt::ForegroundRole:
        return error().isEmpty() ? QVariant() : problemColour(true);
    case Qt::DecorationRole:
        return stimulus ? colourIcon(stimulus->colour) : QVariant();
    case Qt::CheckStateRole:
        return model ? QVariant(model->enabled ? Qt::Checked : Qt::Unchecked) : QVariant();
    default:
        return {};
    }
}

Qt::ItemFlags ProjectTreeModel::flags(const QModelIndex& index) const {
    if (!index.isValid())
        return {};
    Qt::ItemFlags flags = Qt::ItemIsEnabled;
    flags.setFlag(Qt::ItemIsSelectable, selectionFor(index).has_value());
    return flags.setFlag(Qt::ItemIsUserCheckable, modelAt(index) != ModelId());
}

bool ProjectTreeModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const ModelId id = modelAt(index);
    if (role != Qt::CheckStateRole || !id)
        return false;
    const bool on = value.toInt() == Qt::Checked;
    m_document.edit(on ? Tr::tr("Switch model on") : Tr::tr("Switch model off"),
                    [=](Project& p) { findModel(p, id)->enabled = on; });
    return true;
}

std::optional<Selection> ProjectTreeModel::selectionFor(const QModelIndex& index) const {
    const Selection& now = m_document.selection();
    if (const StimulusId id{idAt(index, Stimuli)})
        return now.with(id);
    if (const TrialTypeId id{idAt(index, TrialTypes)})
        return now.with(id);
    if (const ModelId id = modelAt(index))
        return now.with(id);
    if (const DataSetId id{idAt(index, Data)})
        return now.with(id);
    if (const AnalysisId id{idAt(index, Analyses)})
        return now.with(id);
    if (const FigureId id{idAt(index, Figures)})
        return now.with(id);
    if (const PageId id{idAt(index, Pages)})
        return now.with(id);
    if (const KeptRunId id{idAt(index, KeptRuns)})
        return now.with(id);
    return index.row() == Experiment ? std::optional(now.with(Place())) : std::nullopt;
}

QModelIndex ProjectTreeModel::indexOfSelection() const {
    using Kind = Selection::Kind;
    const Selection& at = m_document.selection();
    const auto within = [this](Section section, int id) {
        const std::vector<int>& ids = m_ids.at(section);
        return index(static_cast<int>(std::ranges::find(ids, id) - ids.begin()), 0,
                     index(section, 0));
    };
    switch (at.kind) {
    case Kind::Experiment:
        return index(Experiment, 0);
    case Kind::Stimulus:
        return within(Stimuli, at.stimulus.value);
    case Kind::TrialType:
    case Kind::Events:
        return within(TrialTypes, at.trialType.value);
    case Kind::Model:
        return within(find(m_document.project().models, at.model) ? Models : Agents,
                      at.model.value);
    case Kind::Page:
    case Kind::NotebookCell:
        return within(Pages, at.page.value);
    case Kind::Data:
        return within(Data, at.data.value);
    case Kind::Analysis:
        return within(Analyses, at.analysis.value);
    case Kind::KeptRun:
        return within(KeptRuns, at.keptRun.value);
    case Kind::Figure:
    case Kind::Panel:
        return within(Figures, at.figure.value);
    default:
        return {};
    }
}

} // namespace cuebook
