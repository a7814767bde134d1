#pragma once

#include "core/project/project.h"

namespace cuebook {

/// The project and its view as a Boost.Serialization XML archive.
QByteArray toXml(const Project& project, const ChartView& view);

/// Throws InputError, with the bare cause, unless the document is whole and sound.
Workspace fromXml(const QByteArray& xml);

} // namespace cuebook
