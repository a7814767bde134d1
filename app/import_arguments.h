#pragma once

#include "app/table_arguments.h"
#include "core/project/project.h"

namespace cuebook {

/// The options that say how to read an event table or a session's log.
class ImportArguments {
public:
    /// `prefix` starts the names that a command may need for another table too. This object must
    /// stay where it is until the command has run.
    void addOptionsTo(CLI::App& parser, const std::string& prefix);

    /// Throws InputError if any was given.
    void requireNone(const std::vector<std::string>& except = {}) const;

    /// Throws InputError.
    Project import(const QStringList& paths) const;

    /// Adds sessions by the project's own mapping, with the stimuli, cuts and window that were
    /// given.
    void addSessions(Project& project, const QStringList& paths) const;

    /// For a command that runs no model.
    void allowNoOutcome() { m_noOutcome = true; }

private:
    void extend(LogMapping& mapping) const;
    LogMapping mappingFor(const QByteArray& bytes) const;

    const CLI::App* m_parser = nullptr;
    std::string m_prefix;
    TableArguments m_table;
    bool m_noOutcome = false;
    QStringList m_columns;
    QStringList m_cues;
    QStringList m_outcomes;
    QStringList m_responses;
    QStringList m_cutAt;
    std::optional<QString> m_lead;
    std::optional<QString> m_window;
    std::optional<QString> m_sessionGap;
    std::optional<QString> m_arrays;
    std::optional<QString> m_tick;
    std::optional<QString> m_session;
    std::optional<QString> m_layout;
    std::optional<QString> m_clock;
    std::optional<QString> m_timeUnit;
    std::optional<QString> m_outcomeDelay;
};

} // namespace cuebook
