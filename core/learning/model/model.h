#pragma once

#include "core/learning/model/rule.h"
#include "core/protocol/problem.h"

#include <map>

namespace cuebook {

/// A parameter's value for one stimulus, group, phase or trial type, or for several at once.
struct Override {
    QString key;
    ParameterValue value;
    StimulusId stimulus;
    GroupId group;
    PhaseId phase;
    TrialTypeId trialType;
    std::vector<StimulusId> compound; ///< In place of `stimulus`: a configural cue's cues, by id.
    QString physical; ///< In place of `stimulus`: a counterbalanced one, in whichever role it has.
    QString subject;  ///< The name of one subject.

    bool isOfStimulus() const { return stimulus || !compound.empty() || !physical.isEmpty(); }
    /// The positions of the compound's cues, in order.
    std::vector<int> cuesIn(const Protocol& protocol) const;
    bool sameTarget(const Override& other) const;
    /// Where overrides compete, the higher rank wins: trial type, then phase, then subject,
    /// then group, then stimulus. So a drug phase with no learning holds for every cue, whatever
    /// its salience.
    int rank() const;
    bool operator==(const Override&) const = default;
};

/// A rule with its parameters. It holds every value by key, so a changed default cannot alter a
/// saved result, and it keeps keys and rules that this version does not know.
struct Model {
    ModelId id;
    QString rule;
    QString name; ///< Empty: the rule's name.
    bool enabled = true;
    std::map<QString, ParameterValue> values;
    std::vector<Override> overrides;

    double number(const QString& key) const { return std::get<double>(values.at(key)); }
    bool is(const QString& key, QStringView choice) const;
    /// In this group or, with none, in any.
    bool hasConfiguralCues(GroupId group = {}) const;
    /// Whether the parameter has any effect, given this model's choices.
    bool uses(const Parameter& parameter) const;
    bool operator==(const Model&) const = default;
};

/// The model's discount per step, if its rule has one and the value is allowed.
std::optional<double> discountOf(const Model& model);

/// A model with the rule's defaults, converted to the protocol's time step.
Model makeModel(Protocol& protocol, const RuleInfo& rule);

/// A value of the parameter at one time step, as it would be at another.
double convertedValue(const Model& model, const Parameter& parameter, double value, Micros from,
                      Micros to);

/// The value that a new override of this target starts with: the one that changes nothing.
ParameterValue inheritedValue(const Model& model, const Override& target, const Protocol& protocol);

/// The number that the target has now: its own, or else the one that it inherits.
double numberFor(const Model& model, const Override& target, const Protocol& protocol);

ParameterValue defaultValue(const Model& model, const Parameter& parameter, Micros dt);

/// Sets a value as given. A change of features converts the learning rates along with it.
void setParameter(Model& model, const QString& key, const ParameterValue& value,
                  const Protocol& protocol);
/// For one stimulus or, with none, as the common value.
void setNumber(Model& model, const QString& key, StimulusId stimulus, double value);
/// Removes the values that single subjects have for this parameter and stimulus.
void clearSubjectValues(Model& model, const QString& key, StimulusId stimulus);
void setOverride(Model& model, const Override& added);

/// Converts the model's values from the protocol's time step to `dt`.
void convertToTimeStep(Model& model, const Protocol& protocol, Micros dt);

/// Whether any of its values belongs to a subject or to a physical stimulus.
bool differsBySubject(const Model& model);
/// The model as it applies to one subject, who counts from 0: each physical stimulus's values go to
/// the role that it has, and other subjects' values are left out.
Model modelOfSubject(Model model, const Protocol& protocol, int group, int subject);

/// The compounds in the design, as an override names them.
std::vector<std::vector<StimulusId>> compoundsIn(const Protocol& protocol);

/// What an override singles out: "A, group Control".
QString describeTarget(const Override& target, const Protocol& protocol);

} // namespace cuebook
