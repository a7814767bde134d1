#pragma once

#include "app/import_arguments.h"
#include "app/model_arguments.h"
#include "core/api/running.h"

#include <tbb/global_control.h>

namespace cuebook {

/// The INPUT of a command, and the options that adjust it.
class CommandInput {
public:
    explicit CommandInput(api::Task task = api::Task::Protocol)
        : m_ofMaze(task == api::Task::Maze), m_models(task) {}

    /// This object must stay where it is until the command has run.
    void addOptionsTo(CLI::App& parser, const std::string& tablePrefix = "--");
    /// For a command that runs no model.
    void allowNoOutcome() { m_import.allowNoOutcome(); }

    /// Throws InputError.
    Workspace load() const;

    /// As `api::checkOutputs`, with this among the inputs.
    void checkOutputs(const QStringList& outputs, const QStringList& otherInputs = {}) const;
    /// The same for an output that is a table or a project. A project may replace its own input.
    void checkTableOrProject(const std::optional<QString>& path,
                             const QStringList& otherInputs = {}) const;
    /// Reports the plan's warnings, and limits the threads. Throws InputError for a plan with
    /// errors.
    void accept(const RunPlan& plan, const Project& project) const;

    /// Reports the plan's warnings and runs it, with progress on a terminal. Throws InputError for
    /// a plan with errors. Reports any model that fails, and says so in the status.
    ExitStatus simulate(const RunPlan& plan, Workspace& workspace) const;

private:
    Workspace loadSource() const;
    Workspace loadMaze() const;

    bool m_ofMaze;
    QStringList m_files;
    std::optional<QString> m_design;
    std::optional<QString> m_example;
    ImportArguments m_import;
    ModelArguments m_models;
    std::optional<QString> m_dt;
    std::optional<QString> m_subjects;
    std::optional<QString> m_seed;
    std::optional<QString> m_threads;
    mutable std::optional<tbb::global_control> m_threadLimit;
};

/// The default figure, in English, so that a command writes the same on every machine.
void addFigureIfNone(Project& project);

} // namespace cuebook
