#pragma once

#include "core/learning/model/shared_keys.h"
#include "core/protocol/time.h"

#include <optional>
#include <variant>
#include <vector>

namespace cuebook {

/// A number, or the key of a choice. Choices go by key so that files outlive a list's order.
using ParameterValue = std::variant<double, QString>;

/// One row of a rule's parameter table. Forms, `--set`, checks, files and the reference all read
/// these rows, and nothing else describes a parameter.
struct Parameter {
    /// How the value follows the time step, so that a finer step changes no conclusion.
    enum class Scaling : std::uint8_t {
        None,
        Decay,       ///< A factor per step: keeps its timescale.
        FeatureRate, ///< A learning rate: shrinks with the step for features that stay on.
        PerStep      ///< An amount that accrues on every step: in proportion to the step.
    };
    enum class Section : std::uint8_t { Main, Response, Dopamine, Advanced };
    /// What an override may single out.
    enum Scope : std::uint8_t {
        PerGroup = 1,
        PerPhase = 2,
        PerTrialType = 4,
        PerStimulus = 8,
        PerTrial = PerGroup | PerPhase | PerTrialType,
    };

    struct Choice {
        QString key;
        QString label;
    };

    QString key;
    QString label;
    QString help;
    ParameterValue initial; ///< At time steps of 0.1 s.
    /// For a model that was saved before the rule had this parameter, if that is not the default.
    std::optional<ParameterValue> earlier;
    double low = 0;
    double high = 1;
    QString unit;
    bool whole = false;
    double sliderHigh = 0; ///< Where a slider ends, if that is short of `high`.
    std::vector<Choice> choices;
    Scaling scaling = Scaling::None;
    int scopes = 0;
    Section section = Section::Main;
    bool isDiscount = false; ///< Of future outcomes, per step of a protocol.
    /// The key and value of a choice without which this parameter has no effect.
    std::pair<QString, QString> onlyWith;

    double sliderEnd() const { return sliderHigh > 0 ? sliderHigh : high; }
    bool isChoice() const { return !choices.empty(); }
    bool isSwitch() const { return choices.size() == 2 && choices[1].key == u"on"; }
    QString rangeText() const;
    /// For people: a choice's label, or four digits and the unit.
    QString valueText(const ParameterValue& value) const;
    /// Why the value is not allowed, or nothing.
    QString fault(const ParameterValue& value) const;
    /// Reads a value as it is typed after `--set`. Throws InputError.
    ParameterValue parse(const QString& text) const;
};

/// The choices of a parameter that is off or on.
std::vector<Parameter::Choice> offOrOn();

QString asText(const ParameterValue& value);

/// The time in seconds over which a factor per step falls to 1/e, and the factor for such a time.
double timescaleOf(double factor, Micros dt);
double factorFor(double timescale, Micros dt);

} // namespace cuebook
