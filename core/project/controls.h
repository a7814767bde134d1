#pragma once

#include "core/project/project.h"

/// What a pinned control reads and writes.
namespace cuebook {

/// A control as it stands: a list if it has choices, and otherwise a number.
struct ControlState {
    QString label;
    QString unit;
    double value = 0; ///< For a list, the position of the choice.
    QStringList choices;
    double least = 0; ///< What may be typed, which can be more than the slider offers.
    double most = 1;
    double grain = 0; ///< The slider's step, where only some values make sense.

    QString valueText() const;
};

/// Nothing if what it was pinned to is gone.
std::optional<ControlState> readControl(const Project& project, const Control& control);
void writeControl(Project& project, const Control& control, double value);

/// The controls that can be pinned, under headings: each model, each event, the experiment.
std::vector<std::pair<QString, std::vector<Control>>> pinnableControls(const Project& project);

/// Whether all that has changed is models' rules and values, and events' times and sizes.
bool differsOnlyAsControlsCan(const Project& before, Project after);

/// Gives a model another rule. Parameters that both have keep their values.
void changeRule(Project& project, Model& model, const RuleInfo& rule);

} // namespace cuebook
