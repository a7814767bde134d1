#pragma once

#include "core/project/data_set.h"
#include "core/storage/zip.h"

namespace cuebook {

/// Adds a data set's observations, as an array for each of their fields under `data/ID/`.
void storeObservations(const DataSet& data, std::vector<ZipEntry>& entries);

/// Throws InputError, with the bare cause.
void loadObservations(ZipReader& zip, DataSet& data);

} // namespace cuebook
