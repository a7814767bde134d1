#pragma once

#include "core/base/zip.h"
#include "core/project/project.h"

namespace cuebook {

/// Adds a data set's observations, as an array for each of their fields under `data/ID/`.
void storeObservations(const DataSet& data, std::vector<ZipEntry>& entries);

/// Those of the project and of its kept runs, each once, by digest.
std::map<QString, SharedRecord> recordsIn(const Project& project);

/// Under `sessions/DIGEST/`.
void storeRecord(const SharedRecord& record, std::vector<ZipEntry>& entries);
/// Under `signals/ID/`.
void storeSamples(const Signal& signal, std::vector<ZipEntry>& entries);

// These throw InputError, with the bare cause.
void loadObservations(ZipReader& zip, DataSet& data);
void loadRecord(ZipReader& zip, SharedRecord& record);
void loadSamples(ZipReader& zip, Signal& signal);

} // namespace cuebook
