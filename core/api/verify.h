#pragma once

#include <QStringList>

namespace cuebook::api {

struct Verdict {
    int runs = 0;            ///< That were compared, whole or in part.
    QStringList differences; ///< One for each run that disagrees, is damaged or cannot be repeated.
    QStringList revised;     ///< One for each run whose rule or measures have been revised since.
};

/// Runs again all that a project stores, kept runs included, and compares what no revision has
/// changed. Throws InputError.
Verdict verify(const QString& path);

} // namespace cuebook::api
