#include "core/storage/stored_results.h"

#include "core/project/json_fields.h"
#include "core/project/kept_runs.h"
#include "core/simulation/maze_run.h"
#include "core/simulation/sweep.h"
#include "core/storage/migrations/format_1.h"
#include "core/storage/npy.h"

#include <QJsonDocument>

namespace cuebook {

namespace {

constexpr const char* indexEntry = "results/index.json";

std::string arrayName(qsizetype run, qsizetype group, const char* table,
                      const std::string& column) {
    return "results/" + std::to_string(run) + '/' + std::to_string(group) + '/' + table + '/' +
           // A column can hold a stimulus's name, which must not become a path.
           QByteArray::fromStdString(column).toPercentEncoding().toStdString() + ".npy";
}

void requireMatch(bool holds) {
    if (!holds)
        throw InputError(Tr::tr("they do not match the protocol"));
}

bool fitsInputs(const GroupResults& group, const Part& part, const RunInputs& inputs) {
    if (inputs.maze)
        return fitsMaze(group, *inputs.maze);
    if (!inputs.recording.varied.empty())
        return fitsSweep(group, inputs);
    return group.isConsistent(inputs.protocol) &&
           (part.stimulus >= 0 ||
            (group.trials.rows() == 0) ==
                (inputs.protocol.groups[part.group].trialCount(part.subject) == 0));
}

void followTypes(std::vector<double>& types, const std::vector<int>& positions) {
    for (double& type : types) {
        requireMatch(type >= 0 && type < static_cast<double>(positions.size()));
        type = positions[static_cast<std::size_t>(type)];
    }
}

SharedResults loadRun(ZipReader& zip, const Project& project, const QJsonObject& listed,
                      qsizetype run, const Manifest& manifest) {
    const int format = manifest.format;
    const auto moved = manifest.movedTypes.find({listed["kept_run"].toInt()});
    const Model* model = findModel(project, ModelId{listed["model"].toInt()});
    requireMatch(model != nullptr);
    const bool ofMaze = !find(project.models, model->id);
    Recording recording;
    fromJson(listed, recording, format);
    auto results =
        std::make_shared<Results>(Results{ofMaze ? RunInputs(*project.maze, *model)
                                                 : RunInputs(project.protocol, *model, recording)});
    fromJson(listed["provenance"], results->provenance, format);

    const QJsonArray groups = listed["groups"].toArray();
    const std::vector<Part> parts = ofMaze ? std::vector<Part>(1) : results->parts();
    requireMatch(groups.size() == std::ssize(parts));
    for (qsizetype index = 0; index < groups.size(); ++index) {
        const QJsonObject stored = groups[index].toObject();
        GroupResults group{stored["labels"].toVariant().toStringList()};
        for (const auto& [name, table, per] : GroupResults::tables) {
            for (const QString& column : stored[QLatin1String(name)].toVariant().toStringList()) {
                auto values = fromNpy(zip.read(arrayName(run, index, name, column.toStdString())));
                requireMatch(values.has_value());
                if (column == u"trial_type" && moved != manifest.movedTypes.end() &&
                    !moved->second.empty())
                    followTypes(*values, moved->second);
                (group.*table).add(column.toStdString(), std::move(*values));
            }
        }
        requireMatch(fitsInputs(group, parts[index], results->inputs));
        results->groups.push_back(std::move(group));
    }
    return results;
}

} // namespace

void ResultsWriter::add(const Results& results, KeptRunId kept) {
    const RunInputs& inputs = results.inputs;
    const std::vector<Part> parts = results.parts();
    QJsonArray groups;
    for (const GroupResults& group : results.groups) {
        QJsonObject listed{{"name", inputs.maze
                                        ? QString()
                                        : inputs.protocol.groupName(parts[groups.size()].group)},
                           {"labels", QJsonArray::fromStringList(group.labels)}};
        for (const auto& [name, table, per] : GroupResults::tables) {
            QJsonArray columns;
            for (const Column& column : (group.*table).columns()) {
                columns << QString::fromStdString(column.name);
                // Noisy doubles barely shrink, and deflating them is 25 times slower.
                m_entries.push_back(
                    {.name = arrayName(m_index.size(), groups.size(), name, column.name),
                     .bytes = toNpy(column.values),
                     .compress = false});
            }
            listed[QLatin1String(name)] = columns;
        }
        groups << listed;
    }
    QJsonObject run = toJson(inputs.recording).toObject();
    run.insert("model", inputs.model.id.value);
    run.insert("rule", inputs.model.rule);
    run.insert("kept_run", kept.value);
    run.insert("provenance", toJson(results.provenance));
    run.insert("groups", groups);
    m_index << run;
}

void ResultsWriter::add(const KeptRun& kept) {
    for (const SharedResults& results : kept.frozen->results.all)
        add(*results, kept.id);
}

void ResultsWriter::finish() {
    m_entries.push_back({indexEntry, QJsonDocument(m_index).toJson()});
}

QString loadResults(ZipReader& zip, const Manifest& manifest, Workspace& workspace) {
    Project& project = workspace.project;
    QJsonArray index;
    try {
        index = QJsonDocument::fromJson(zip.read(indexEntry)).array();
    } catch (const InputError& error) {
        return error.message();
    }
    QString cause;
    std::map<KeptRunId, ResultSet> ofKeptRuns;
    for (qsizetype run = 0; run < index.size(); ++run) {
        QJsonObject listed = index[run].toObject();
        const KeptRunId keptId{listed.value("kept_run").toInt()};
        const KeptRun* kept = find(project.keptRuns, keptId);
        if (manifest.format == 1)
            listed = format1::upgradeRun(listed, kept ? kept->frozen->version : manifest.version);
        try {
            requireMatch(kept || !keptId);
            if (kept)
                ofKeptRuns[keptId].all.push_back(
                    loadRun(zip, asProject(*kept->frozen), listed, run, manifest));
            else
                workspace.results.all.push_back(loadRun(zip, project, listed, run, manifest));
        } catch (const InputError& error) {
            cause = error.message();
        }
    }
    for (auto& [id, results] : ofKeptRuns) {
        std::shared_ptr<const KeptRun::Frozen>& shared = find(project.keptRuns, id)->frozen;
        if (results.all.size() != shared->models.size())
            continue;
        auto frozen = std::make_shared<KeptRun::Frozen>(*shared);
        frozen->results = std::move(results);
        shared = frozen;
    }
    return cause;
}

} // namespace cuebook
