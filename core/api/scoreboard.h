#pragma once

#include "core/base/progress.h"
#include "core/examples/phenomena.h"

namespace cuebook::api {

/// A row of the scoreboard: a model, or a yardstick that a model should beat.
struct Contender {
    enum class Kind : std::uint8_t { Model, LeakyMean, Noise };
    Kind kind = Kind::Model;
    QString key;  ///< For tables.
    QString name; ///< For readers.
    Model model;
};

/// How one contender does on one phenomenon.
struct Score {
    Agreement agreement; ///< For noise, it has only the number of points.
    double credit = 0;   ///< 1 if it agrees, else 0. For noise, the chance that it agrees.
};

/// The phenomenon's project, with this model in place of its own. The model's values are for the
/// time step `dt`; any that it has for single stimuli, groups or trials are left out. Its response
/// has no lag, which would outlast these designs' cues.
Workspace withModel(const Example& phenomenon, Model model, Micros dt = referenceStep);

std::vector<Contender> contendersOf(const Project& project);
std::vector<Contender> yardsticks();

/// For each contender, a score for each phenomenon. Throws Progress::Cancelled.
std::vector<std::vector<Score>> scoreboard(const std::vector<Contender>& contenders, Micros dt,
                                           Progress& progress);

/// The credit of one contender's scores on the phenomena that are counted.
double totalOf(const std::vector<Score>& scores);

/// A sentence or two on whether it agrees, and if not, which way it went wrong.
QString verdictText(const Phenomenon& phenomenon, const Contender& contender, const Score& score);

} // namespace cuebook::api
