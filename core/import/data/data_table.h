#pragma once

#include "core/import/data/data_columns.h"
#include "core/import/data/trial_numbers.h"

namespace cuebook {

/// A table of observations as a data set, whose id and names are still unbound.
struct DataReading {
    DataSet data;
    Account account;
    TrialNumbers numbers;
};

/// `text` is from `tableText`. In a design with no sessions, trials are counted on through the
/// data's. Throws InputError, which calls the file `name`.
DataReading readDataTable(const QByteArray& text, const QString& name, const DataOptions& options,
                          bool designHasSessions = true);

inline DataSet readData(const QByteArray& text, const QString& name, const DataOptions& options) {
    return readDataTable(text, name, options).data;
}

} // namespace cuebook
