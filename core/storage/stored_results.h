#pragma once

#include "core/base/zip.h"
#include "core/project/project.h"

#include <QJsonArray>

namespace cuebook {

/// Results in a zip: `results/index.json`, and an array for each column.
class ResultsWriter {
public:
    explicit ResultsWriter(std::vector<ZipEntry>& entries) : m_entries(entries) {}

    /// `kept` is the kept run that they belong to, if any.
    void add(const Results& results, KeptRunId kept = {});
    void add(const KeptRun& kept);
    /// Adds the index, after the last run.
    void finish();

private:
    std::vector<ZipEntry>& m_entries;
    QJsonArray m_index;
};

/// For the project, under no id, and for each kept run: each trial type's position by the one that
/// it had in the file. Empty where none has moved.
using MovedTypes = std::map<KeptRunId, std::vector<int>>;

/// What wrote a file.
struct Manifest {
    int format = 0;
    QString version;
    MovedTypes movedTypes;
};

/// Adds the zip's results to the workspace and its kept runs. Each run stands or falls alone, so
/// that damage to one that can be computed again does not take a kept one with it. Returns why
/// the last that fell did, or nothing.
QString loadResults(ZipReader& zip, const Manifest& manifest, Workspace& workspace);

} // namespace cuebook
