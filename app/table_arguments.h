#pragma once

#include "app/commands.h"
#include "core/project/reading_options.h"

namespace cuebook {

/// The options that any table takes: its sheet, its encoding and filters on its rows.
struct TableArguments {
    /// `prefix` starts each option's name. This object must stay where it is until the command has
    /// run.
    void addOptionsTo(CLI::App& parser, const std::string& prefix, const std::string& group);
    /// Those that were not given are as in `usual`.
    TextOptions text(const TextOptions& usual = {}) const;

    std::optional<QString> sheet;
    std::optional<QString> encoding;
    QStringList filters;
};

/// Does the work, and adds the options that would decide to any UndecidedImport.
void pointingToOptions(const std::string& prefix, const std::function<void()>& work);

} // namespace cuebook
