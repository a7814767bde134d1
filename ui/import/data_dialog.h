#pragma once

#include "core/api/data.h"

class QWidget;

namespace cuebook {

/// Asks which column is which, with an account and a preview. Nothing if the user cancels.
std::optional<DataSet> askDataImport(QWidget* parent, const Project& project,
                                     const api::DataFile& file, const DataOptions& options);

} // namespace cuebook
