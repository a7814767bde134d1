#pragma once

#include "core/learning/model/rule.h"

/// Works that several rules cite.
namespace cuebook {

Source suttonAndBarto1981();
Source suttonAndBarto2018();
Source rescorlaAndWagner1972();
Source lePelley2004();
Source gershman2015();

/// Values that were chosen on the thirty phenomena, and so are flattered by them.
Preset tunedPreset(std::map<QString, ParameterValue> values);

/// The defaults of Cuebook 0.1, for a rule whose defaults have changed since.
Preset firstDefaults(std::map<QString, ParameterValue> values);

/// The source of a rule whose equations were not checked against it.
Source after(Source source);

} // namespace cuebook
