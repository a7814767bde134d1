#pragma once

#include "core/api/data.h"

class QWidget;

namespace cuebook {

/// Asks which column is which, with an account and a preview. A file that is read again starts from
/// its `earlier` options. Nothing if the user cancels.
std::optional<DataSet> askDataImport(QWidget* parent, const Project& project,
                                     const api::DataFile& file,
                                     const std::optional<DataOptions>& earlier = {});

} // namespace cuebook
