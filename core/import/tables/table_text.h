#pragma once

#include "core/import/tables/account.h"
#include "core/project/reading_options.h"

namespace cuebook {

/// A file's bytes as UTF-8 text: a workbook's sheet, or text from the encoding that is named. Other
/// bytes come back as they are. Throws InputError, which says what to export from a file of a
/// known kind that holds no text.
QByteArray tableText(const QByteArray& bytes, const QString& path, const TextOptions& options,
                     Account& account);

} // namespace cuebook
