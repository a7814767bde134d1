#pragma once

#include "core/base/zip.h"
#include "core/project/project.h"
#include "core/storage/migrations/format_1_logs.h"

namespace cuebook {

/// The project and its view as a Boost.Serialization XML archive, without results or observations.
/// Throws WriteError, with the bare cause, past a limit.
QByteArray toXml(const Project& project, const ChartView& view);

/// Reads a document in the given format from the zip. Throws InputError, with the bare cause.
Workspace fromXml(const ZipReader& zip, const std::string& entry, int format,
                  format1::RetiredFields& retired);

} // namespace cuebook
