#pragma once

#include "core/project/signal.h"

namespace cuebook {

struct NamedSamples {
    QString name;
    SharedSamples samples;
};

/// The name of its column of times, if the file starts as a table of signals does: with such a
/// column, and numbers alone below the header.
std::optional<QString> signalTimeColumn(const QByteArray& bytes);

/// A signal for each other column or, if there is none, the times as events called `name`.
/// Throws InputError, which names the line.
std::vector<NamedSamples> readSignals(const QByteArray& bytes, const QString& timeColumn,
                                      const QString& name);

} // namespace cuebook
