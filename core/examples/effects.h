#pragma once

#include "core/examples/draft.h"

namespace cuebook {

/// A finding in animals, as a small design and the comparison that is the finding itself. It
/// belongs to no rule: known_effects.h says which rules show it.
struct Effect {
    /// One side of the comparison: the mean of some trials in the design's last phase.
    struct Reading {
        int group = 0;
        QString trials; ///< Their label. Empty where the group has only one type there.
    };

    QString id;
    QString title;
    QString statement;  ///< What animals do, in one sentence.
    QStringList groups; ///< In the notation. Two with no names are experimental and control.
    Reading higher;
    Reading lower;
    QString measure;                   ///< Empty: the one in which the rule's theory lies.
    void (*arrange)(Draft&) = nullptr; ///< What the notation cannot say: timing, sizes, contexts.
    /// In seconds. The readings are then of the error at this moment, not of a whole trial.
    std::optional<double> moment;
};

/// How far `higher` must exceed `lower`, where an outcome is 1, for a rule to show an effect.
inline constexpr double effectMargin = 0.02;

const std::vector<Effect>& allEffects();
/// Throws InputError, which lists the effects that there are.
const Effect& requireEffect(const QString& id);

std::vector<Effect> learningEffects();
std::vector<Effect> timingEffects();

/// Puts every cell of the design in one new context.
void addContext(Draft& draft);
void setIntervals(Draft& draft, const Quantity& interval);

} // namespace cuebook
