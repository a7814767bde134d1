#pragma once

#include "core/protocol/time.h"

#include <QString>

#include <map>
#include <optional>
#include <vector>

namespace cuebook {

struct MedPcCell {
    int line = 0;
    double value = 0;
};

/// One session of a Med-PC file, before its arrays have a meaning.
struct MedPcSession {
    QString subject;
    QString start;                ///< In ISO 8601, or empty.
    std::optional<double> length; ///< In seconds, from its header's start and end.
    /// By letter. Each ends at its seal, where it has one.
    std::map<QString, std::vector<MedPcCell>> arrays;
};

/// Whether it starts as a Med-PC file does, with labels or stripped of them.
bool isMedPc(const QString& text);
bool isStrippedMedPc(const QString& text);

/// There is at least one. Throws InputError, which names the line.
std::vector<MedPcSession> medPcSessionsIn(const QString& text);

} // namespace cuebook
