#pragma once

#include "app/commands.h"
#include "core/project/project.h"

namespace cuebook {

/// The options that say how to read an event table or a session's log.
class ImportArguments {
public:
    /// This object must stay where it is until the command has run.
    void addOptionsTo(CLI::App& parser, const char* columnOption);

    /// Throws InputError if any was given.
    void requireNone(const std::string& except = {}) const;

    /// Throws InputError.
    Project import(const QStringList& paths) const;

    /// Adds the stimuli, cuts and window that were given to a project's own mapping.
    void extend(LogMapping& mapping) const;

private:
    LogMapping mappingFor(const QByteArray& bytes) const;

    const CLI::App* m_parser = nullptr;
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
};

} // namespace cuebook
