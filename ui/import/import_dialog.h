#pragma once

#include "core/api/importing.h"

class QWidget;

namespace cuebook {

/// Asks how to read tables or logs, with a preview, and puts them in place of the project's
/// protocol. Returns nothing if the user cancels. Throws InputError if a file is not text.
std::optional<api::Imported> askImport(QWidget* parent, const ImportFiles& files,
                                       const QString& name, const Project& project);

/// Asks what events that the mapping has never met stand for, and adds them to it. Returns false if
/// the user cancels.
bool askNewEvents(QWidget* parent, const std::vector<std::pair<QString, int>>& names,
                  LogMapping& mapping);

} // namespace cuebook
