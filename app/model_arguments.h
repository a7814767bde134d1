#pragma once

#include "app/commands.h"
#include "core/api/models.h"

namespace cuebook {

/// `--model`, `--preset` and `--set`.
class ModelArguments {
public:
    explicit ModelArguments(api::Task task = api::Task::Protocol) : m_task(task) {}

    /// This object must stay where it is until the command has run.
    void addOptionsTo(CLI::App& parser);

    /// Throws InputError.
    void applyTo(Project& project) const;
    bool namesModels() const { return !m_models.isEmpty(); }

private:
    api::Task m_task;
    QStringList m_models;
    std::optional<QString> m_preset;
    QStringList m_settings;
};

} // namespace cuebook
