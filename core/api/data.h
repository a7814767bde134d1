#pragma once

#include "core/import/data/data_table.h"
#include "core/project/project.h"

namespace cuebook::api {

/// A file of observations, as text.
struct DataFile {
    QString path;
    QString fingerprint; ///< A hash of its bytes.
    TextOptions options;
    QByteArray text;
    Account account;
};

/// Throws InputError.
DataFile readDataFile(const QString& path, const TextOptions& options);

/// The file as a data set for this project, with its account in its source. Its trial numbers are
/// read in the one way that fits the design. Throws InputError, which is an UndecidedImport if
/// an option would settle it.
DataSet importData(const Project& project, const DataFile& file, DataOptions options);

/// How the data set was read, with what the user has set since.
DataOptions optionsToReload(const DataSet& data);

/// Puts a file's new contents in place of a data set. Its settings, what its names stand for, and
/// its charts and fits stay, and the fits become outdated. It has a new id, which the view gets
/// too.
DataSet& replaceData(Project& project, DataSetId old, DataSet fresh, ChartView& view);

} // namespace cuebook::api
