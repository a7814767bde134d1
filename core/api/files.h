#pragma once

#include "core/project/project.h"

namespace cuebook::api {

struct Opened {
    Workspace workspace;           ///< With only those stored results that this version computed.
    QString notice;                ///< Why others will be computed again.
    bool numbersMayChange = false; ///< They were damaged, or a rule or a measure has been revised.
};

/// Throws InputError.
Opened open(const QString& path);

/// Throws WriteError, and then any earlier file is whole.
void save(const QString& path, const Workspace& workspace);

/// Call it before the work that fills the outputs. It throws InputError if writing them would
/// destroy an input or one another, and WriteError if one has no folder that takes it.
void checkOutputs(const QStringList& outputs, const QStringList& inputs = {});

} // namespace cuebook::api
