#pragma once

#include "core/project/project.h"

namespace cuebook::api {

/// Whether a command is about the protocol's models or the maze's.
enum class Task : std::uint8_t { Protocol, Maze };

/// Puts models of these rules in place of the project's. Charts that showed one of the old models
/// then show all the new ones. Throws InputError.
void replaceModels(Project& project, const QStringList& rules, Task task = Task::Protocol);
/// If no model is switched on, replaces them with `td`, or in a maze with `sarsa`.
void ensureModel(Project& project, Task task = Task::Protocol);

/// To each model that has it. Throws InputError if none has.
void applyPresetNamed(Project& project, const QString& key);
/// Each is NAME[:STIMULUS]=VALUE, and applies to every model that has the parameter. Throws
/// InputError, which begins with the setting.
void applySettings(Project& project, const QStringList& settings, Task task = Task::Protocol);

} // namespace cuebook::api
