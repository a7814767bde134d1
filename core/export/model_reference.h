#pragma once

#include "core/learning/model/rule.h"

/// The rules' own tables as text.
namespace cuebook {

/// docs/model-reference.md.
QString modelReference();

QString defaultText(const Parameter& parameter);
/// Its range, and where and when it applies.
QString factsAbout(const Parameter& parameter);
QString presetText(const Preset& preset);
/// `key`, or `key:…` where it has members.
QString columnText(const Output& output);
QString tableOf(const Output& output);
QString referenceText(const Source& source);

} // namespace cuebook
