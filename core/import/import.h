#pragma once

#include "core/import/logs/import_options.h"

/// From a file that records trials or a session, to the protocol that replays it.
namespace cuebook {

/// What a file's content suggests. An event table if nothing else, whose reader then says what is
/// wrong.
ImportFormat guessFormat(const QByteArray& bytes);

/// The protocol's ids follow on from `ids`. Throws InputError, which calls the file `name`.
Protocol importProtocol(const QByteArray& bytes, const QString& name, const ImportOptions& options,
                        IdCounter ids = {});

} // namespace cuebook
