#include "core/storage/project_file.h"

#include "core/base/limits.h"
#include "core/plot/chart_runs.h"
#include "core/project/digest.h"
#include "core/project/field_list.h"
#include "core/project/integrity.h"
#include "core/project/kept_runs.h"
#include "core/project/references.h"
#include "core/project/signal_cutting.h"
#include "core/protocol/schedule/recorded.h"
#include "core/storage/document_buffer.h"
#include "core/storage/migrations/format_1.h"
#include "core/storage/project_xml.h"
#include "core/storage/stored_data.h"
#include "core/storage/stored_results.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <boost/version.hpp>

namespace cuebook {

namespace {

constexpr const char* manifestEntry = "manifest.json";
constexpr const char* documentEntry = "project.xml";

template <class Refusal>
void refuseIf(const QString& fault) {
    if (!fault.isEmpty())
        throw Refusal(fault);
}

Manifest readManifest(ZipReader& zip) {
    const QJsonObject listed = QJsonDocument::fromJson(zip.read(manifestEntry)).object();
    Manifest manifest{listed["format"].toInt(), listed["version"].toString()};
    if (listed["program"].toString() != u"Cuebook" || manifest.format < 1)
        throw InputError(Tr::tr("it is not a Cuebook project"));
    if (manifest.format > projectFormat)
        throw InputError(
            fill(Tr::tr("Cuebook %1 saved it in format %2, and this version reads up to "
                        "format %3. Install a newer Cuebook"),
                 manifest.version, manifest.format, projectFormat));
    return manifest;
}

void addMissingParameters(std::vector<Model>& models, Micros dt) {
    for (Model& model : models)
        if (const RuleInfo* rule = describeRule(model.rule))
            for (const Parameter& parameter : rule->parameters)
                model.values.try_emplace(
                    parameter.key, parameter.earlier.value_or(defaultValue(model, parameter, dt)));
}

/// A rule may have gained a parameter. The value that it gets does what the rule did before, so
/// the fits that were current stay so.
void addMissingParameters(Project& project) {
    std::vector<Analysis*> current;
    for (Analysis& analysis : project.analyses)
        if (!analysis.digest.isEmpty() && analysis.digest == digestOf(project, analysis))
            current.push_back(&analysis);
    addMissingParameters(project.models, project.protocol.dt);
    for (Analysis& analysis : project.analyses)
        addMissingParameters(analysis.models, project.protocol.dt);
    for (Analysis* analysis : current)
        analysis->digest = digestOf(project, *analysis);
    if (project.maze)
        addMissingParameters(project.maze->models, referenceStep);
    for (KeptRun& kept : project.keptRuns) {
        auto frozen = std::make_shared<KeptRun::Frozen>(*kept.frozen);
        addMissingParameters(frozen->models, frozen->protocol.dt);
        kept.frozen = frozen;
    }
}

void upgradeFromFormat1(Workspace& workspace, const ZipReader& zip, const QString& version) {
    format1::upgradeCharts(workspace);
    DocumentBuffer buffer(zip.open(documentEntry, limits::documentBytes));
    buffer.allow(limits::documentBytes);
    std::istream document(&buffer);
    format1::upgradeAnalyses(workspace.project, document, version);
    buffer.rethrowFailure();
}

/// Calls `change(protocol, models, id)` for the project's protocol, with no id, and then for each
/// kept run's, in the order of the document.
void changeEachProtocol(Project& project, const auto& change) {
    change(project.protocol, project.models, KeptRunId());
    for (KeptRun& kept : project.keptRuns) {
        auto frozen = std::make_shared<KeptRun::Frozen>(*kept.frozen);
        change(frozen->protocol, frozen->models, kept.id);
        kept.frozen = frozen;
    }
}

/// Returns where the trial types of each protocol went, which its stored results must follow.
MovedTypes recordImportedLogs(Project& project, format1::RetiredFields& retired) {
    MovedTypes moved;
    IdCounter ids = project.protocol.ids;
    changeEachProtocol(
        project, [&](Protocol& protocol, const std::vector<Model>& models, KeptRunId kept) {
            const std::vector<TrialType> before = protocol.trialTypes;
            moved[kept] = format1::recordImportedLogs(
                protocol, retired, ids, [&](TrialTypeId type) { return refersTo(models, type); });
            std::map<TrialTypeId, TrialTypeId> merged;
            for (std::size_t i = 0; !kept && i < moved[kept].size(); ++i)
                merged[before[i].id] = protocol.trialTypes[moved[kept][i]].id;
            const auto follow = [&](TrialTypeId& type) {
                type = merged.contains(type) ? merged[type] : type;
            };
            walkFields(project.figures, follow);
            walkFields(project.pages, follow);
            walkFields(project.data, follow);
        });
    project.protocol.ids = ids;
    return moved;
}

/// Loads what is stored beside the document for its recorded sessions. Of unsaved work, a session
/// or a signal whose part is damaged is left out, since the rest is worth having.
void loadSessions(StoredProject& stored, ZipReader& zip, const SeparateParts& parts) {
    Project& project = stored.workspace.project;
    const auto load = [&](const QString& key, const QString& name, const auto& from) {
        try {
            const std::optional<QByteArray> bytes = parts ? parts(key) : std::nullopt;
            std::optional<ZipReader> part =
                bytes ? std::make_optional<ZipReader>(*bytes) : std::nullopt;
            from(part ? *part : zip);
            return true;
        } catch (const InputError&) {
            if (!parts)
                throw;
            stored.lostData << name;
            return false;
        }
    };
    std::map<QString, SharedRecord> known;
    changeEachProtocol(project, [&](Protocol& protocol, const auto&, KeptRunId) {
        const qsizetype lost = stored.lostData.size();
        for (Group& group : protocol.groups) {
            for (RecordedSubject& subject : group.recorded) {
                for (Session& session : subject.sessions) {
                    const auto [found, added] =
                        known.try_emplace(session.record.digest, session.record);
                    if (added && !load(found->first,
                                       fill(Tr::tr("Session %1 of %2"), session.name, subject.name),
                                       [&](ZipReader& from) { loadRecord(from, found->second); }))
                        found->second.contents.reset();
                    session.record = found->second;
                }
                std::erase_if(subject.sessions,
                              [](const Session& each) { return !each.record.contents; });
            }
            if (std::erase_if(group.recorded,
                              [](const auto& each) { return each.sessions.empty(); }) > 0)
                std::ranges::fill(group.cells, Cell());
        }
        refuseIf<InputError>(recordedSessionsFault(protocol));
        if (stored.lostData.size() > lost)
            describeRecordedSessions(protocol);
    });
    for (Signal& signal : project.recordings)
        if (!load(asText(signal.id.value), signal.name,
                  [&](ZipReader& from) { loadSamples(from, signal); }))
            signal.id = {};
    removeById(project.recordings, SignalId());
}

StoredProject decode(const QByteArray& bytes, const SeparateParts& parts) {
    const auto partWith = [&](auto id) {
        const std::optional<QByteArray> part = parts ? parts(asText(id.value)) : std::nullopt;
        return part ? std::make_optional<ZipReader>(*part) : std::nullopt;
    };
    ZipReader zip(bytes);
    Manifest manifest = readManifest(zip);
    format1::RetiredFields retired;
    StoredProject stored{fromXml(zip, documentEntry, manifest.format, retired)};
    Project& project = stored.workspace.project;
    refuseIf<InputError>(integrityFault(project));
    refuseIf<InputError>(keptRunsFault(project));
    if (manifest.format == 1)
        manifest.movedTypes = recordImportedLogs(project, retired);
    else
        loadSessions(stored, zip, parts);
    cutSignals(project);
    for (DataSet& data : project.data) {
        try {
            if (std::optional<ZipReader> part = partWith(data.id); manifest.format > 1 && !data.cut)
                loadObservations(part ? *part : zip, data);
        } catch (const InputError&) {
            if (!parts)
                throw;
            stored.lostData << data.name; // The rest of the unsaved work is worth having.
            data.id = {};
        }
        bindNames(data, project.protocol);
    }
    removeById(project.data, DataSetId());
    refuseIf<InputError>(frozenPartsFault(project));
    if (manifest.format == 1)
        upgradeFromFormat1(stored.workspace, zip, manifest.version);
    addMissingParameters(project);

    stored.damage = loadResults(zip, manifest, stored.workspace);
    for (const KeptRun& kept : project.keptRuns) {
        try {
            if (std::optional<ZipReader> part = partWith(kept.id))
                refuseIf<InputError>(loadResults(*part, manifest, stored.workspace));
        } catch (const InputError& error) {
            stored.damage = error.message();
        }
    }
    return stored;
}

} // namespace

QString StoredProject::lostKeptRuns() const {
    QStringList names;
    for (const KeptRun& kept : workspace.project.keptRuns)
        if (kept.frozen->results.all.empty())
            names << kept.name;
    return names.isEmpty() ? QString()
                           : fill(Tr::tr("The numbers of these kept runs are lost, so their charts "
                                         "show a rerun by this version: %1."),
                                  names.join(u", "));
}

QByteArray encodeProject(const Workspace& workspace, Contents contents) {
    const Project& project = workspace.project;
    refuseIf<WriteError>(integrityFault(project));
    const QJsonObject manifest{{"program", "Cuebook"},
                               {"format", projectFormat},
                               {"version", CUEBOOK_VERSION},
                               {"boost", BOOST_LIB_VERSION}};
    std::vector<ZipEntry> entries{{manifestEntry, QJsonDocument(manifest).toJson()},
                                  {documentEntry, toXml(project, workspace.view)}};
    ResultsWriter writer(entries);
    if (contents == Contents::Whole) {
        refuseIf<WriteError>(frozenPartsFault(project));
        for (const DataSet& data : project.data)
            if (!data.cut)
                storeObservations(data, entries);
        for (const auto& [digest, record] : recordsIn(project))
            storeRecord(record, entries);
        for (const Signal& signal : project.recordings)
            storeSamples(signal, entries);
        const ResultSet current = resultsFor(planRuns(project, workspace.view), workspace.results);
        for (const SharedResults& results : current.all)
            // A kept run's other views are left out, so that each version computes and checks them.
            if (results->failure.isEmpty() && !results->inputs.recording.kept)
                writer.add(*results);
        for (const KeptRun& kept : project.keptRuns)
            writer.add(kept);
    }
    writer.finish();

    qint64 size = 0;
    for (const ZipEntry& entry : entries)
        size += entry.bytes.size() + 1000; // With room for the zip's own headers.
    if (size > limits::projectBytes)
        throw WriteError(
            fill(Tr::tr("it is larger than the limit of %1 MB"), limits::projectBytes / 1'000'000));
    return makeZip(entries);
}

StoredProject decodeProject(const QByteArray& bytes, const QString& name,
                            const SeparateParts& parts) {
    try {
        return decode(bytes, parts);
    } catch (const InputError& error) {
        throw InputError(fill(Tr::tr("Cannot open %1: %2."), name, error.message()));
    }
}

} // namespace cuebook
