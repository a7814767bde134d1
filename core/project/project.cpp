#include "core/project/project.h"

#include "core/maze/agent.h"
#include "core/project/references.h"
#include "core/project/signal_cutting.h"
#include "core/protocol/counterbalancing.h"
#include "core/protocol/design/design.h"
#include "core/protocol/design/editing.h"
#include "core/protocol/schedule/recorded.h"

#include <set>

namespace cuebook {
namespace {

QString automaticName(const Project& project, const Model& model) {
    const RuleInfo* rule = describeRule(model.rule);
    if (!rule)
        return model.rule;
    // Models of one rule most often differ in their features.
    const Parameter* features = rule->parameter(keys::features);
    if (features && std::ranges::count(project.models, model.rule, &Model::rule) > 1)
        for (const Parameter::Choice& choice : features->choices)
            if (model.is(keys::features, choice.key))
                return fill(Tr::tr("%1, %2"), rule->name, choice.label);
    return rule->name;
}

/// Whether the effects of the project's models lie in their response, where no chart of values or
/// strengths would show them.
bool explainsResponding(const Project& project) {
    std::vector<const Model*> models = everyModel(project);
    std::erase_if(models, [](const Model* model) { return !model->enabled; });
    return theoryMeasure(models) == u"response";
}

template <class Automatic>
QString distinctName(const Project& project, const Model& model, Automatic automatic) {
    QStringList taken;
    for (const Model& each : modelsWith(project, model.id)) {
        taken << freeName(each.name.isEmpty() ? automatic(each) : each.name,
                          [&](const QString& name) { return taken.contains(name); });
        if (each.id == model.id)
            break;
    }
    return taken.back();
}

} // namespace

Project emptyProject() {
    Project project;
    addStimulus(project.protocol, StimulusKind::Cue);
    addStimulus(project.protocol, StimulusKind::Outcome);
    addPhase(project.protocol);
    addGroup(project.protocol);
    addModel(project, requireRule("td"));
    return project;
}

std::array<ChartSlot, 4> panesFor(const Project& project) {
    std::vector<Model> on;
    std::ranges::copy_if(project.models, std::back_inserter(on), &Model::enabled);
    if (on.empty() || std::ranges::any_of(on, [](const Model& model) {
            const Rule* rule = findRule(model.rule);
            return !rule || rule->isRealTime();
        }))
        return realTimePanes();
    const std::vector<NamedMeasure> own = ownMeasures(on, Output::Cue);
    const Chart second =
        own.empty() ? Chart{.kind = ChartKind::LearningCurve, .measures = {"outcome_error"}}
                    : Chart{.kind = ChartKind::CueStrength, .output = own[0].key};
    return {{{{ChartKind::CueStrength}},
             {second},
             {{ChartKind::LearningCurve}, GroupsShown::Automatic},
             {{ChartKind::TestBars}, GroupsShown::Automatic}}};
}

Workspace workspaceOf(Project project) {
    Workspace workspace{std::move(project)};
    workspace.view.panes = panesFor(workspace.project);
    return workspace;
}

std::vector<const Model*> everyModel(const Project& project) {
    std::vector<const Model*> models;
    const auto add = [&](const Model& model) { models.push_back(&model); };
    std::ranges::for_each(project.models, add);
    if (project.maze)
        std::ranges::for_each(project.maze->models, add);
    return models;
}

QString modelName(const Project& project, const Model& model) {
    return distinctName(project, model,
                        [&](const Model& each) { return automaticName(project, each); });
}

QString modelKey(const Project& project, const Model& model) {
    return distinctName(project, model, [](const Model& each) { return each.rule; });
}

Model& addModel(Project& project, const Rule& rule) {
    return project.models.emplace_back(makeModel(project.protocol, rule));
}

QString freeFigureName(const Project& project) {
    return firstFreeNumbered(Tr::tr("Figure %1"), project.figures, &Figure::name);
}

Figure& addFigure(Project& project) {
    return project.figures.emplace_back(
        Figure{project.protocol.ids.next<Figure>(), freeFigureName(project)});
}

Panel& addPanel(Project& project, Figure& figure, const Chart& chart) {
    return figure.panels.emplace_back(Panel{project.protocol.ids.next<Panel>(), chart});
}

DataSet& addData(Project& project, DataSet data) {
    data.id = project.protocol.ids.next<DataSet>();
    data.name = freeName(data.name, [&](const QString& name) {
        return std::ranges::count(project.data, name, &DataSet::name) > 0;
    });
    bindNames(data, project.protocol);
    return project.data.emplace_back(std::move(data));
}

Analysis& addAnalysis(Project& project, Analysis analysis) {
    const std::array patterns{Tr::tr("Sweep %1"), Tr::tr("Fit %1"), Tr::tr("Recovery %1")};
    analysis.id = project.protocol.ids.next<Analysis>();
    if (analysis.name.isEmpty())
        analysis.name = firstFreeNumbered(patterns.at(static_cast<std::size_t>(analysis.kind)),
                                          project.analyses, &Analysis::name);
    return project.analyses.emplace_back(std::move(analysis));
}

Chart overlayChart(const DataSet& data) {
    const bool numbered = std::ranges::any_of(
        *data.observations.all, [](const Observation& each) { return each.number >= 0; });
    if (!data.timed && !numbered && data.restartsInSessions) // A value for each session.
        return {.kind = ChartKind::Predicted, .data = data.id};
    if (!data.timed)
        return {.kind = numbered ? ChartKind::LearningCurve : ChartKind::TestBars,
                .measures = {data.measure},
                .data = data.id};
    if (numbered) // Single trials are noisy, so these are means over the trials that were observed.
        return {.kind = ChartKind::Predicted, .data = data.id};
    const std::map<QString, ChartKind> kinds{{"value", ChartKind::Value},
                                             {"response", ChartKind::Response},
                                             {"suppression", ChartKind::Response}};
    return {.kind = kinds.contains(data.measure) ? kinds.at(data.measure) : ChartKind::Error,
            .trials = TrialChoice::EachType,
            .output =
                kinds.contains(data.measure) || data.measure == u"error" ? QString() : data.measure,
            .data = data.id};
}

NotebookPage& addPage(Project& project) {
    return project.pages.emplace_back(
        NotebookPage{project.protocol.ids.next<NotebookPage>(),
                     firstFreeNumbered(Tr::tr("Page %1"), project.pages, &NotebookPage::title)});
}

NotebookCell makeCell(Project& project, NotebookCell like) {
    if (like.kind == NotebookCell::Kind::Readout) // Its measures are a learning curve's.
        like.panel.chart.kind = ChartKind::LearningCurve;
    if (like.kind == NotebookCell::Kind::Equation) // So that its run has each step's outcome.
        like.panel.chart.withReturn = true;
    like.id = project.protocol.ids.next<NotebookCell>();
    like.panel.id = project.protocol.ids.next<Panel>();
    return like;
}

Maze& addMaze(Project& project) {
    Maze& maze = project.maze.emplace(Maze{.episodes = 100, .agents = 30});
    maze.resize(9, 6);
    maze.put({0, 5}, Tile::Start);
    maze.put({8, 0}, Tile::Goal);
    addMazeModel(project, requireMazeRule("sarsa"));
    return maze;
}

Model& addMazeModel(Project& project, const RuleInfo& rule) {
    return project.maze->models.emplace_back(makeModel(project.protocol, rule));
}

Figure& addDefaultFigure(Project& project) {
    Figure& figure = addFigure(project);
    for (const ChartKind kind :
         {ChartKind::ProtocolDiagram, ChartKind::LearningCurve,
          explainsResponding(project) ? ChartKind::TestBars : ChartKind::Value, ChartKind::Error})
        addPanel(project, figure, {kind});
    return figure;
}

void setTimeStep(Project& project, Micros dt) {
    for (Model& model : project.models)
        convertToTimeStep(model, project.protocol, dt);
    project.protocol.dt = dt;
}

void tidy(Project& project) {
    Protocol& protocol = project.protocol;
    std::set<SessionId> sessions;
    std::set<TrialTypeId> recordedTypes;
    forEachSession(protocol, [&](const Session& session) {
        sessions.insert(session.id);
        for (const SessionRecord::Count& count : session.record->counts())
            recordedTypes.insert(count.type);
    });
    if (std::ranges::any_of(protocol.trialTypes, [&](const TrialType& type) {
            return type.recorded && !recordedTypes.contains(type.id);
        }))
        describeRecordedSessions(protocol); // A recorded group was deleted.
    std::erase_if(project.recordings,
                  [&](const Signal& each) { return !sessions.contains(each.session); });
    cutSignals(project);
    refreshTrialTypeNames(protocol);
    const auto dropDangling = [&](auto& items) {
        std::erase_if(items, [&](const auto& item) { return refersToDeleted(project, item); });
    };
    for (Analysis& analysis : project.analyses)
        dropDangling(analysis.free);
    for (DataSet& data : project.data) {
        bindNames(data, project.protocol);
        dropDangling(data.scales);
    }
    for (Model& model : project.models) {
        dropDangling(model.overrides);
        std::erase_if(model.overrides, [&](const Override& each) {
            return !each.physical.isEmpty() &&
                   physicalStimulusNamed(protocol, each.physical).isEmpty();
        });
    }
}

} // namespace cuebook
