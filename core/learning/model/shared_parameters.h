#pragma once

#include "core/learning/model/parameter.h"

/// Rows that several rules have in their parameter tables.
namespace cuebook {

Parameter learningRate(double initial, Parameter::Scaling scaling);
Parameter discount(double initial = 0.98);

Parameter traceDecay(double initial);
Parameter stimulusTraceDecay(double initial);
Parameter outcomeRate(double initial);
Parameter noOutcomeRate(double initial);
Parameter contextSalience();
Parameter configuralCues();
Parameter separateOutcomes();
Parameter episodes();

/// A row that can be set for a stimulus and for any trials.
Parameter ofEachStimulus(Parameter parameter);
/// A row for a starting value, which can be set for a stimulus and for a group.
Parameter startOfEachStimulus(Parameter parameter);

/// A linear rule's own rows, with those that choose its features.
std::vector<Parameter> withFeatures(const std::vector<Parameter>& own);

/// The rule's own rows, with those for what is read off it.
std::vector<Parameter> realTimeParameters(std::vector<Parameter> own);
std::vector<Parameter> trialLevelParameters(std::vector<Parameter> own);

} // namespace cuebook
