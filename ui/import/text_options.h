#pragma once

#include "core/base/error.h"
#include "core/project/reading_options.h"
#include "ui/widgets/waiting.h"

namespace cuebook {

/// Asks for the sheet or the encoding that `doubt` is about. False if the user cancels.
bool askTextOptions(QWidget* parent, const UndecidedImport& doubt, TextOptions& options);

/// What `read(options)` returns once the user has settled any doubt about the file's sheet or
/// encoding. Nothing if they cancel. `read` must own all that it uses.
template <class Read>
auto readAsText(QWidget* window, TextOptions options, Read read)
    -> std::optional<decltype(read(options))> {
    while (true) {
        try {
            return waitToRead(window, [read, options] { return read(options); });
        } catch (const UndecidedImport& doubt) {
            if (doubt.decidedBy != UndecidedImport::Setting::Sheet &&
                doubt.decidedBy != UndecidedImport::Setting::Encoding)
                throw;
            if (!askTextOptions(window, doubt, options))
                return std::nullopt;
        }
    }
}

} // namespace cuebook
