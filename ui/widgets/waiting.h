#pragma once

#include "core/base/text.h"

#include <memory>

class QWidget;

namespace cuebook {

enum class OnCancel : std::uint8_t {
    Finish,      ///< Wait for the work to stop. Only then is it known whether it wrote its file.
    LeaveAtOnce, ///< Let it stop by itself. It must own all that it uses.
};

/// Does `work` on another thread, and returns when it has ended, throwing any failure as an Error.
/// False if the user cancelled it, which takes effect at its next `stopIfCancelled`. The window
/// goes on painting meanwhile, and keeps what is typed for afterwards. Timers and other jobs may
/// still change the document, so `work` must read only copies.
[[nodiscard]] bool waitFor(QWidget* window, const QString& label, std::function<void()> work,
                           OnCancel onCancel = OnCancel::Finish);

/// What `read` returns, or nothing if the user cancels. It must own all that it uses.
template <class Read>
auto waitToRead(QWidget* window, Read read) {
    const auto result = std::make_shared<std::optional<decltype(read())>>();
    const bool finished = waitFor(
        window, Tr::tr("Reading…"), [result, read] { *result = read(); }, OnCancel::LeaveAtOnce);
    return finished ? std::move(*result) : std::nullopt;
}

} // namespace cuebook
