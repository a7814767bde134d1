#include "core/base/error.h"

#include "core/base/text.h"

#include <new>
#include <system_error>

namespace cuebook {

void naming(const QString& file, const std::function<void()>& work) {
    try {
        work();
    } catch (const UndecidedImport& error) {
        throw UndecidedImport(fill(Tr::tr("%1: %2"), file, error.message()), error.decidedBy,
                              error.choices);
    } catch (const InputError& error) {
        throw InputError(fill(Tr::tr("%1: %2"), file, error.message()));
    }
}

QString messageOf(const std::exception& error) {
    if (const auto* own = dynamic_cast<const Error*>(&error))
        return own->message();
    // A thread that cannot start has no room for its stack.
    const auto* system = dynamic_cast<const std::system_error*>(&error);
    if ((system && system->code() == std::errc::resource_unavailable_try_again) ||
        dynamic_cast<const std::bad_alloc*>(&error) ||
        dynamic_cast<const std::length_error*>(&error))
        return Tr::tr("There is not enough memory. Close other programs, and try again.");
    return fill(Tr::tr("Cuebook met a fault of its own (%1)."), QString::fromUtf8(error.what()));
}

} // namespace cuebook
