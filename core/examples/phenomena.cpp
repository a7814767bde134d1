#include "core/examples/phenomena.h"

#include "core/base/files.h"
#include "core/base/translations.h"
#include "core/examples/phenomenon_texts.h"
#include "core/plot/chart_kinds.h"
#include "core/protocol/design/editing.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cuebook {
namespace {

/// The file counts in steps with no unit. Each becomes 0.1 s, at which the rules' defaults stand.
Micros timeOf(const QJsonValue& steps) {
    return steps.toInt() * referenceStep;
}

Quantity stepsAsTime(int steps) {
    return Quantity::fixed(static_cast<double>(steps * referenceStep));
}

StimulusId stimulusCalled(Protocol& protocol, const QString& symbol, StimulusKind kind) {
    if (const Stimulus* known = protocol.stimulusNamed(symbol))
        return known->id;
    Stimulus& added = addStimulus(protocol, kind, symbol);
    // The outcome's usual time is when an unreinforced trial stops being scored, so that trials
    // with and without it are read over the same steps.
    if (kind == StimulusKind::Outcome)
        added.usual = {stepsAsTime(7), stepsAsTime(1)};
    else if (kind == StimulusKind::Cue)
        added.usual = {stepsAsTime(4), stepsAsTime(4)};
    return added.id;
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
            cell.interval = stepsAsTime(100);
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
                                point[3].toInt(), 0, 0, point[4].toDouble(),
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
        addPanel(project, figure, {kind}).title =
            kind == ChartKind::Observed ? project.data[0].name : infoOf(kind).name;
        workspace.view.panes.at(kind == ChartKind::Observed ? 2 : 3) = {{kind},
                                                                        GroupsShown::Overlaid};
    }
    tidy(project);
    return workspace;
}

Contrast::Side sideFrom(const QJsonValue& side) {
    return {side["group"].toString(), side["variable"].toString(), side["phase"].toString(),
            side["blocks"][0].toInt(), side["blocks"][1].toInt()};
}

Phenomenon phenomenonFrom(const QJsonValue& experiment, const PhenomenonText& text) {
    Phenomenon phenomenon{{experiment["id"].toString(), text.title, {}, [experiment] {
                               return workspaceFrom(experiment);
                           }}};
    for (const QJsonValue each : experiment["contrasts"].toArray())
        phenomenon.contrasts.push_back({sideFrom(each["more"]), sideFrom(each["less"])});
    phenomenon.doubtful = experiment["doubtful"].toBool();
    phenomenon.counted = !phenomenon.doubtful && experiment["points"].toArray().size() > 2;
    phenomenon.note = text.finding + u' ' +
                      fill(Tr::tr("The results are those of %1 (%2, %3), as CCNLab compiled them "
                                  "(Bhattasali, Tomov and Gershman 2021)."),
                           experiment["study"].toString(), experiment["species"].toString(),
                           experiment["preparation"].toString());
    return phenomenon;
}

} // namespace

const std::vector<Phenomenon>& allPhenomena() {
    return perLanguage([] {
        std::vector<Phenomenon> all;
        const std::vector<PhenomenonText> texts = phenomenonTexts();
        for (const QJsonValue experiment :
             QJsonDocument::fromJson(readFile(":/phenomena/experiments.json", 1'000'000)).array())
            all.push_back(phenomenonFrom(experiment, texts.at(all.size())));
        return all;
    });
}

} // namespace cuebook
