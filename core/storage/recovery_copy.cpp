#include "core/storage/recovery_copy.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/storage/stored_data.h"
#include "core/storage/stored_results.h"

#include <QDir>
#include <QFileInfo>

namespace cuebook {

QString RecoveryCopy::partPath(const QString& key) const {
    return fill("%1.%2.part", m_stem, key);
}

void RecoveryCopy::write(const Project& project, const ChartView& view) {
    std::map<QString, std::weak_ptr<const void>> needed;
    std::exception_ptr failure;
    const auto keepPart = [&](const QString& id, const std::shared_ptr<const void>& contents,
                              const auto& addEntries) {
        if (m_parts[id].lock() != contents || !QFile::exists(partPath(id))) {
            try {
                std::vector<ZipEntry> entries;
                addEntries(entries);
                writeFile(partPath(id), makeZip(entries));
            } catch (const std::exception&) { // The document matters more, and may still fit.
                failure = std::current_exception();
                return;
            }
        }
        needed[id] = m_parts[id] = contents;
    };
    for (const KeptRun& kept : project.keptRuns)
        keepPart(asText(kept.id.value), kept.frozen, [&](std::vector<ZipEntry>& entries) {
            ResultsWriter writer(entries);
            writer.add(kept);
            writer.finish();
        });
    for (const DataSet& data : project.data)
        if (!data.cut)
            keepPart(asText(data.id.value), data.observations.all,
                     [&](std::vector<ZipEntry>& entries) { storeObservations(data, entries); });
    for (const auto& each : recordsIn(project))
        keepPart(each.first, each.second.contents,
                 [&](std::vector<ZipEntry>& entries) { storeRecord(each.second, entries); });
    for (const Signal& signal : project.recordings)
        keepPart(asText(signal.id.value), signal.samples.all,
                 [&](std::vector<ZipEntry>& entries) { storeSamples(signal, entries); });
    writeFile(m_stem + ".cuebook", encodeProject({project, view}, Contents::DocumentOnly));
    m_parts = std::move(needed);
    removePartsNotHeld();
    if (failure)
        std::rethrow_exception(failure);
}

StoredProject RecoveryCopy::read() {
    const QString path = m_stem + ".cuebook";
    StoredProject stored =
        decodeProject(readFile(path, limits::projectBytes), path, [this](const QString& id) {
            return QFile::exists(partPath(id))
                       ? std::optional(readFile(partPath(id), limits::projectBytes))
                       : std::nullopt;
        });
    for (const KeptRun& kept : stored.workspace.project.keptRuns)
        m_parts[asText(kept.id.value)] = kept.frozen;
    for (const DataSet& data : stored.workspace.project.data)
        m_parts[asText(data.id.value)] = data.observations.all;
    for (const auto& [digest, record] : recordsIn(stored.workspace.project))
        m_parts[digest] = record.contents;
    for (const Signal& signal : stored.workspace.project.recordings)
        m_parts[asText(signal.id.value)] = signal.samples.all;
    return stored;
}

void RecoveryCopy::removeDocument() const {
    QFile::remove(m_stem + ".cuebook");
}

void RecoveryCopy::remove() {
    removeDocument();
    m_parts.clear();
    removePartsNotHeld();
}

void RecoveryCopy::removePartsNotHeld() const {
    const QFileInfo stem(m_stem);
    QDir folder = stem.dir();
    for (const QString& name : folder.entryList({stem.fileName() + ".*.part"}, QDir::Files))
        if (!m_parts.contains(name.section(u'.', -2, -2)))
            folder.remove(name);
}

} // namespace cuebook
