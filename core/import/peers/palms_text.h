#pragma once

#include "core/base/text.h"

#include <map>
#include <vector>

/// What a PALMS `.rw` file says, before it becomes a project.
namespace cuebook {

struct PalmsTrials {
    int count = 1;
    QStringList cues; ///< In capitals, and in PALMS's order.
    int pluses = 0;
};

struct PalmsPhase {
    std::vector<PalmsTrials> trials;
    bool shuffled = false;
    std::optional<double> beta;
    std::optional<double> lambda;
};

struct PalmsGroup {
    int line = 0;
    QString name;
    bool configural = false;
    std::vector<PalmsPhase> phases;
};

struct PalmsSetting {
    int line = 0;
    double value = 0;
};

struct PalmsText {
    QString rule = QStringLiteral("rw"); ///< Cuebook's id.
    bool configural = false;
    /// By key in lower case and cue, which is empty for the common value.
    std::map<std::pair<QString, QString>, PalmsSetting> settings;
    std::vector<PalmsGroup> groups; ///< Only those with trials.
    QStringList notes;
};

/// Throws InputError, which names the line.
PalmsText parsePalms(const QString& text);

} // namespace cuebook
