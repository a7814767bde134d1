#pragma once

#include "core/examples/examples.h"

namespace cuebook {

/// What must differ from the rule's defaults, or from the effect's design, for the effect to show.
struct EffectCondition {
    std::map<QString, ParameterValue> values; ///< By the parameter's key.
    bool inContext = false;
    double meanInterval = 0; ///< Of random intervals, in seconds. 0: the design's own intervals.
    int trialFactor = 1;     ///< Multiplies the trials of every phase before the test.
    bool onlyIfBrief =
        false; ///< It shows on the design as it is, and reverses with longer training.

    bool operator==(const EffectCondition&) const = default;
};

struct KnownEffect {
    QString effect; ///< An id in effects.h.
    EffectCondition condition;
};

/// What a rule's paper or its equations say that it does, and does not.
struct KnownEffects {
    std::vector<KnownEffect> shows;
    std::vector<KnownEffect> fails;
};

/// Empty for a rule that lists none.
const KnownEffects& knownEffectsOf(const QString& rule);

/// As `--example` takes it: "rw/blocking".
QString exampleIdOf(const RuleInfo& rule, const KnownEffect& known);

enum class NameParameters : std::uint8_t { ByKey, ByLabel };
/// "in a context, with beta_off=0.5", or nothing.
QString conditionText(const RuleInfo& rule, const EffectCondition& condition, NameParameters names);

/// The effect under this rule. Its first chart beside the timeline is the comparison.
Workspace effectProject(const Rule& rule, const KnownEffect& known);

/// One for each effect that a rule lists. Their notes say what to see.
std::vector<Example> effectExamples(const Rule& rule);

} // namespace cuebook
