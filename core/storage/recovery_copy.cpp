#include "core/storage/recovery_copy.h"

#include "core/base/files.h"
#include "core/base/limits.h"
#include "core/storage/stored_data.h"
#include "core/storage/stored_results.h"

#include <QDir>
#include <QFileInfo>

namespace cuebook {

QString RecoveryCopy::partPath(int id) const {
    return fill("%1.%2.part", m_stem, id);
}

void RecoveryCopy::write(const Project& project, const ChartView& view) {
    std::map<int, std::weak_ptr<const void>> needed;
    std::exception_ptr failure;
    const auto keepPart = [&](int id, const std::shared_ptr<const void>& contents,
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
        keepPart(kept.id.value, kept.frozen, [&](std::vector<ZipEntry>& entries) {
            ResultsWriter writer(entries);
            writer.add(kept);
            writer.finish();
        });
    for (const DataSet& data : project.data)
        keepPart(data.id.value, data.observations.all,
                 [&](std::vector<ZipEntry>& entries) { storeObservations(data, entries); });
    writeFile(m_stem + ".cuebook", encodeProject({project, view}, Contents::DocumentOnly));
    m_parts = std::move(needed);
    removePartsNotHeld();
    if (failure)
        std::rethrow_exception(failure);
}

StoredProject RecoveryCopy::read() {
    const QString path = m_stem + ".cuebook";
    StoredProject stored =
        decodeProject(readFile(path, limits::projectBytes), path, [this](int id) {
            return QFile::exists(partPath(id))
                       ? std::optional(readFile(partPath(id), limits::projectBytes))
                       : std::nullopt;
        });
    for (const KeptRun& kept : stored.workspace.project.keptRuns)
        m_parts[kept.id.value] = kept.frozen;
    for (const DataSet& data : stored.workspace.project.data)
        m_parts[data.id.value] = data.observations.all;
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
        if (!m_parts.contains(name.section(u'.', -2, -2).toInt()))
            folder.remove(name);
}

} // namespace cuebook
