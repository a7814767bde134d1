#pragma once

#include "core/base/delimited.h"
#include "core/project/data_set.h"

/// From a table of observations to a data set.
namespace cuebook {

struct DataOptions {
    ColumnNames columns; ///< For the roles in `dataColumns`.
    /// In a wide table, the role that its value columns are headed by. Empty: from their headings.
    QString wide;
    /// Per second, where those headings number samples. The first is then at time 0.
    double sampleRate = 0;
};

/// `observed`, and the keys.
QStringList dataColumns();
/// What a wide table's headings can be.
QStringList wideRoles();

/// Its id and its names are still unbound. Throws InputError, which calls the file `name`.
DataSet readData(const QByteArray& bytes, const QString& name, const DataOptions& options);

} // namespace cuebook
