#include "core/storage/project_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/project/kept_runs.h"
#include "core/project/runs.h"
#include "core/simulation/maze_run.h"
#include "core/simulation/sweep.h"
#include "core/storage/npy.h"
#include "core/storage/project_xml.h"
#include "core/storage/zip.h"

#include <boost/version.hpp>

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace cuebook {
namespace {

std::string arrayName(qsizetype run, qsizetype group, const char* table,
                      const std::string& column) {
    return "results/" + std::to_string(run) + '/' + std::to_string(group) + '/' + table + '/' +
           // A column can hold a stimulus's name, which must not become a path.
           QByteArray::fromStdString(column).toPercentEncoding().toStdString() + ".npy";
}

/// Lists a run in the index, and adds its arrays to `entries`.
QJsonObject storeRun(const Results& results, KeptRunId kept, qsizetype run,
                     std::vector<ZipEntry>& entries) {
    QJsonArray groups;
    for (const GroupResults& group : results.groups) {
        QJsonObject listed{{"name", results.inputs.maze ? QString()
                                                        : results.inputs.protocol.groupName(
                                                              static_cast<int>(groups.size()))},
                           {"labels", QJsonArray::fromStringList(group.labels)}};
        for (const auto& [name, table] : GroupResults::tables) {
            QJsonArray columns;
            for (const Column& column : (group.*table).columns()) {

                columns << QString::fromStdString(column.name);
                // Noisy doubles barely shrink, and deflating them is 25 times slower.
                entries.push_back({arrayName(run, groups.size(), name, column.name),
                                   toNpy(column.values), false});
            }
            listed[QLatin1String(name)] = columns;
        }
        groups << listed;
    }
    const Recording& recording = results.inputs.recording;
    QJsonArray varied;
    for (const Variation& each : recording.varied)
        varied << QJsonObject{{"key", each.key},
                              {"stimulus", each.stimulus.value},
                              {"from", each.from},
                              {"to", each.to},
                              {"count", each.count}};
    return {{"model", results.inputs.model.id.value},
            {"rule", results.inputs.model.rule},
            {"kept_run", kept.value},
            {"steps", recording.steps},
            {"cues", recording.cues},
            {"compounds", recording.compounds},
            {"returns", recording.returns},
            {"varied", varied},
            {"measures", QJsonArray::fromStringList(recording.measures)},
            {"split_by_delivery", recording.splitByDelivery},
            {"align_on", recording.alignOn.value},
            {"subject", recording.subject},
            {"groups", groups}};
}

SharedResults loadRun(const ZipReader& zip, const Project& project, const QJsonObject& listed,
                      qsizetype run) {
    const auto require = [](bool holds) {
        if (!holds)
            throw InputError(Tr::tr("they do not match the protocol"));
    };
    const Model* model = findModel(project, ModelId{listed["model"].toInt()});
    require(model != nullptr);
    const bool ofMaze = !find(project.models, model->id);
    std::vector<Variation> varied;
    for (const QJsonValue each : listed["varied"].toArray())
        varied.push_back({each["key"].toString(),
                          {each["stimulus"].toInt()},
                          each["from"].toDouble(),
                          each["to"].toDouble(),
                          each["count"].toInt()});
    const Recording recording{listed["steps"].toBool(),
                              listed["cues"].toBool(),
                              listed["split_by_delivery"].toBool(),
                              {listed["align_on"].toInt()},
                              listed["subject"].toInt(),
                              listed["returns"].toBool(),
                              varied,
                              {},
                              listed["compounds"].toBool(),
                              true,
                              listed["measures"].toVariant().toStringList()};
    auto results =
        std::make_shared<Results>(Results{ofMaze ? RunInputs(*project.maze, *model)
                                                 : RunInputs(project.protocol, *model, recording)});
    const QJsonArray groups = listed["groups"].toArray();
    require(groups.size() == (ofMaze ? 1 : std::ssize(project.protocol.groups)));
    for (qsizetype index = 0; index < groups.size(); ++index) {
        const QJsonObject stored = groups[index].toObject();
        GroupResults group{stored["labels"].toVariant().toStringList()};
        for (const auto& [name, table] : GroupResults::tables) {
            for (const QString& column : stored[QLatin1String(name)].toVariant().toStringList()) {
                auto values = fromNpy(zip.read(arrayName(run, index, name, column.toStdString()),
                                               limits::projectBytes));
                require(values.has_value());
                (group.*table).add(column.toStdString(), std::move(*values));
            }
        }
        require(ofMaze            ? fitsMaze(group, *project.maze)
                : !varied.empty() ? fitsSweep(group, results->inputs)
                                  : group.isConsistent(project.protocol) &&
                                        (group.trials.rows() == 0) ==
                                            (project.protocol.groups[index].trialCount() == 0));
        results->groups.push_back(std::move(group));
    }
    return results;
}

void requireKnownFormat(const ZipReader& zip) {
    const QJsonObject manifest =
        QJsonDocument::fromJson(zip.read("manifest.json", 1'000'000)).object();
    const int format = manifest["format"].toInt();
    if (manifest["program"].toString() != u"Cuebook" || format < 1)
        throw InputError(Tr::tr("it is not a Cuebook project"));
    if (format > projectFormat)
        throw InputError(
            fill(Tr::tr("Cuebook %1 saved it in format %2, and this version reads up to "
                        "format %3. Install a newer Cuebook"),
                 manifest["version"].toString(), format, projectFormat));
}

/// A rule may gain a parameter. Its default then does what the rule did before.
void addMissingParameters(std::vector<Model>& models, Micros dt) {
    for (Model& model : models)
        if (const RuleInfo* rule = describeRule(model.rule))
            for (const Parameter& parameter : rule->parameters)
                model.values.try_emplace(parameter.key, defaultValue(model, parameter, dt));
}

/// Each run stands or falls alone, so that damage to one that can be computed again does not take
/// a kept one with it. Returns the cause of the last that fell.
QString loadResults(const ZipReader& zip, Workspace& workspace) {
    Project& project = workspace.project;
    addMissingParameters(project.models, project.protocol.dt);
    if (project.maze)
        addMissingParameters(project.maze->models, referenceStep);
    std::map<KeptRunId, std::shared_ptr<KeptRun::Frozen>> thawed;
    for (KeptRun& kept : project.keptRuns) {
        kept.frozen = thawed[kept.id] = std::make_shared<KeptRun::Frozen>(*kept.frozen);
        addMissingParameters(thawed[kept.id]->models, kept.frozen->protocol.dt);
    }
    QString cause;
    const QJsonArray index =
        QJsonDocument::fromJson(zip.read("results/index.json", limits::tableBytes)).array();
    for (qsizetype run = 0; run < index.size(); ++run) {
        const QJsonObject listed = index[run].toObject();
        const auto kept = thawed.find(KeptRunId{listed["kept_run"].toInt()});
        try {
            if (kept == thawed.end())
                workspace.results.all.push_back(loadRun(zip, project, listed, run));
            else
                kept->second->results.all.push_back(
                    loadRun(zip, asProject(*kept->second), listed, run));
        } catch (const InputError& error) {
            cause = error.message();
        }
    }
    for (const auto& [id, frozen] : thawed)
        if (frozen->results.all.size() != frozen->models.size())
            frozen->results = {};
    return cause;
}

} // namespace

QByteArray encodeProject(const Workspace& workspace) {
    const QJsonObject manifest{{"program", "Cuebook"},
                               {"format", projectFormat},
                               {"version", CUEBOOK_VERSION},
                               {"boost", BOOST_LIB_VERSION}};
    std::vector<ZipEntry> entries{{"manifest.json", QJsonDocument(manifest).toJson()},
                                  {"project.xml", toXml(workspace.project, workspace.view)}};
    const ResultSet current =
        resultsFor(planRuns(workspace.project, workspace.view), workspace.results);
    QJsonArray index;
    for (const SharedResults& results : current.all)
        // A kept run's other views are left out, so that each version computes and checks them.
        if (results->failure.isEmpty() && !results->inputs.recording.kept)
            index << storeRun(*results, {}, index.size(), entries);
    for (const KeptRun& kept : workspace.project.keptRuns)
        for (const SharedResults& results : kept.frozen->results.all)
            index << storeRun(*results, kept.id, index.size(), entries);
    entries.push_back({"results/index.json", QJsonDocument(index).toJson()});
    return makeZip(entries);
}

OpenedProject decodeProject(const QByteArray& bytes, const QString& name) {
    std::optional<OpenedProject> opened;
    try {
        const ZipReader zip(bytes);
        requireKnownFormat(zip);
        opened = {fromXml(zip.read("project.xml", limits::projectBytes))};
        if (const QString cause = loadResults(zip, opened->workspace); !cause.isEmpty())
            throw InputError(cause);
    } catch (const InputError& error) {
        if (!opened)
            throw InputError(fill(Tr::tr("Cannot open %1: %2."), name, error.message()));
        opened->notice = fill(Tr::tr("The results stored in %1 cannot be used (%2), so they are "
                                     "computed again. The protocol and models are whole."),
                              name, error.message());
    }
    return *opened;
}

void saveProject(const QString& path, const Workspace& workspace) {
    writeFile(path, encodeProject(workspace));
}

OpenedProject openProject(const QString& path) {
    return decodeProject(readFile(path, limits::projectBytes), path);
}

} // namespace cuebook
