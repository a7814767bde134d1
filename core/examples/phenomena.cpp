#include "core/examples/phenomena.h"

#include "core/base/files.h"
#include "core/base/translations.h"
#include "core/plot/chart_kinds.h"
#include "core/protocol/design/editing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cuebook {
namespace {

/// In the order of the file.
QStringList phenomenonTitles() {
    return {Tr::tr("Partial reinforcement"),
            Tr::tr("Backward blocking"),
            Tr::tr("Overexpectation"),
            Tr::tr("Overshadowing and blocking"),
            Tr::tr("Relative validity"),
            Tr::tr("Superconditioning"),
            Tr::tr("Unblocking"),
            Tr::tr("Biconditional discrimination"),
            Tr::tr("Feature-negative discrimination"),
            Tr::tr("Feature-positive discrimination"),
            Tr::tr("Negative patterning"),
            Tr::tr("Negative patterning, common cue"),
            Tr::tr("Negative patterning, three cues"),
            Tr::tr("Positive patterning"),
            Tr::tr("Simple discrimination"),
            Tr::tr("Extinction after partial reinforcement"),
            Tr::tr("Adding and removing cues"),
            Tr::tr("External and conditioned inhibition"),
            Tr::tr("Second-order conditioning"),
            Tr::tr("Sensory preconditioning"),
            Tr::tr("Extinction of inhibition"),
            Tr::tr("Latent inhibition and context"),
            Tr::tr("Outcome pre-exposure"),
            Tr::tr("External disinhibition"),
            Tr::tr("Recovery from latent inhibition"),
            Tr::tr("Recovery from overshadowing"),
            Tr::tr("Reinstatement"),
            Tr::tr("Renewal"),
            Tr::tr("Spontaneous recovery"),
            Tr::tr("Reacquisition")};
}

/// The file counts in steps with no unit. Each becomes 0.1 s, at which the rules' defaults stand.
Micros timeOf(const QJsonValue& steps) {
    return steps.toInt() * referenceStep;
}

StimulusId stimulusCalled(Protocol& protocol, const QString& symbol, StimulusKind kind) {
    const Stimulus* known = protocol.stimulusNamed(symbol);
    return known ? known->id : addStimulus(protocol, kind, symbol).id;
}

void addTypeFrom(Protocol& protocol, const QJsonValue& listed) {
    TrialType& type = protocol.trialTypes.emplace_back(
        TrialType{protocol.ids.next<TrialType>(), listed["name"].toString()});
    if (timeOf(listed["steps"]) != protocol.usualLength)
        type.ownLength = timeOf(listed["steps"]);
    const auto add = [&](StimulusId stimulus, Micros from, Micros to) -> Event& {
        return addEvent(protocol, type, stimulus,
                        {Quantity::fixed(static_cast<double>(from)),
                         Quantity::fixed(static_cast<double>(to - from))});
    };
    for (const QJsonValue cue : listed["cues"].toArray())
        add(stimulusCalled(protocol, cue[0].toString(), StimulusKind::Cue), timeOf(cue[1]),
            timeOf(cue[2]));
    if (const QJsonValue outcome = listed["outcome"]; outcome.isArray()) {
        Event& event = add(stimulusCalled(protocol, "US", StimulusKind::Outcome),
                           timeOf(outcome[0]), timeOf(outcome[0]) + referenceStep);
        event.magnitude = Quantity::fixed(outcome[1].toDouble());
        event.probability = outcome[2].toDouble();
        if (event.probability < 1)
            protocol.subjects = 200;
    }
}

Protocol protocolFrom(const QJsonValue& experiment) {
    Protocol protocol{.usualLength = 8 * referenceStep};
    for (const QJsonValue type : experiment["types"].toArray())
        addTypeFrom(protocol, type);
    for (const QJsonValue name : experiment["phases"].toArray())
        addPhase(protocol).name = name.toString();
    for (const QJsonValue listed : experiment["groups"].toArray()) {
        Group& group = addGroup(protocol);
        group.name = listed["name"].toString();
        for (int phase = 0; phase < std::ssize(group.cells); ++phase) {
            const QJsonValue given = listed["cells"][phase];
            Cell& cell = group.cells[phase];
            cell.interval = Quantity::fixed(0);
            if (given.isObject())
                cell.context =
                    stimulusCalled(protocol, given["context"].toString(), StimulusKind::Context);
            // Entries of one count interleave in their listed order.
            for (const QJsonValue type : given["trials"].toArray())
                cell.entries.push_back(
                    {protocol.trialTypeNamed(type.toString())->id, given["repeat"].toInt()});
        }
    }
    return protocol;
}

DataSet dataFrom(const QJsonValue& experiment, Protocol& protocol) {
    DataSet data{.id = protocol.ids.next<DataSet>(),
                 .name = experiment["study"].toString(),
                 .label = experiment["observed"].toString(),
                 .measure = experiment["measure"].toString(),
                 .counting = DataSet::Counting::Block,
                 .blockSize = experiment["block"].toInt(),
                 .timed = true,
                 .subjects = {QString()}};
    for (const Group& group : protocol.groups)
        data.groups.push_back({group.name});
    for (const Phase& phase : protocol.phases)
        data.phases.push_back({phase.name});
    for (const QJsonValue variable : experiment["variables"].toArray()) {
        auto& name = data.types.emplace_back(DataName<TrialType>{variable["name"].toString()});
        for (const QJsonValue type : variable["types"].toArray())
            name.ids.push_back(protocol.trialTypeNamed(type.toString())->id);
    }
    std::vector<Observation> observations;
    for (const QJsonValue point : experiment["points"].toArray())
        observations.push_back({0, point[0].toInt(), point[1].toInt(), point[2].toInt(),
                                point[3].toInt(), timeOf(point[4]),
                                timeOf(point[5]) - timeOf(point[4]), point[6].toDouble(),
                                static_cast<int>(observations.size()) + 1});
    data.observations = {std::make_shared<const std::vector<Observation>>(observations)};
    return data;
}

Workspace workspaceFrom(const QJsonValue& experiment) {
    Workspace workspace{{.protocol = protocolFrom(experiment)}};
    Project& project = workspace.project;
    project.data.push_back(dataFrom(experiment, project.protocol));
    addModel(project, requireRule("kalman"));
    Figure& figure = addFigure(project);
    figure.shareLegend = true;
    addPanel(project, figure, {ChartKind::DesignTable}).columnSpan = 2;
    for (const ChartKind kind : {ChartKind::Observed, ChartKind::Predicted}) {
        addPanel(project, figure, {kind}).title = infoOf(kind).name;
        workspace.view.panes.at(kind == ChartKind::Observed ? 2 : 3) = {{kind},
                                                                        GroupsShown::Overlaid};
    }
    tidy(project);
    return workspace;
}

} // namespace

const std::vector<Example>& allPhenomena() {
    return perLanguage([] {
        std::vector<Example> all;
        QStringList titles = phenomenonTitles();
        for (const QJsonValue experiment :
             QJsonDocument::fromJson(readFile(":/phenomena/experiments.json", 1'000'000)).array())
            all.push_back({experiment["id"].toString(), titles.takeFirst(),
                           fill(Tr::tr("The results of %1 (%2, %3), as CCNLab compiled them "
                                       "(Bhattasali, Tomov and Gershman 2021)."),
                                experiment["study"].toString(), experiment["species"].toString(),
                                experiment["preparation"].toString()),
                           [experiment] { return workspaceFrom(experiment); }});
        return all;
    });
}

} // namespace cuebook
