#pragma once

#include "core/base/progress.h"
#include "core/base/table_sink.h"
#include "core/project/project.h"

/// A sweep of a project's models as a table, whole or in shards that other machines can run.
namespace cuebook {

struct Shard {
    int index = 1; ///< From 1.
    int count = 1;
};

class SweepTable {
public:
    /// `runs` has one for each model, with the same variations. Both must outlive this.
    SweepTable(const Project& project, const std::vector<RunInputs>& runs)
        : m_project(project), m_runs(runs) {}

    /// Of all the models.
    std::int64_t points() const;

    /// Runs as it writes, a few thousand points at a time. Returns how many points diverged.
    std::int64_t write(TableSink& sink, Progress& progress, const Shard& shard = {}) const;

    /// The CSV of its share of the points, between a line that says which sweep and shard it is
    /// and one with its checksum.
    std::int64_t writeShard(const ByteSink& sink, Progress& progress, const Shard& shard) const;

    /// What a file holds, beside one of this sweep's shards.
    enum class Found : std::uint8_t { Finished, Foreign, Unfinished };
    Found compare(const QByteArray& bytes, const Shard& shard) const;

    /// A few characters that tell this sweep, in so many shards, from any other.
    QString tag(int shards) const;

private:
    const Project& m_project;
    const std::vector<RunInputs>& m_runs;
};

/// The files in the order of their shards. Throws InputError, which names each shard that is
/// missing, repeated, damaged or of another sweep.
QStringList orderShards(const QStringList& paths);

/// Writes the bytes that one run would have, from files that are in order.
void mergeShards(const QStringList& paths, const ByteSink& sink);

} // namespace cuebook
