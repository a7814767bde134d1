#pragma once

#include "core/api/files.h"
#include "core/api/names.h"
#include "core/base/progress.h"
#include "core/base/table_sink.h"
#include "core/base/text.h"

#include <CLI/App.hpp>

namespace cuebook {

/// Scripts rely on these.
enum class ExitStatus : std::uint8_t { Done = 0, ResultFailed = 1, BadInput = 2, CannotWrite = 3 };

/// What a command does once its options are parsed. It may throw any Error.
struct Command {
    CLI::App* parser;
    std::function<ExitStatus()> run;
};

Command runCommand(CLI::App& program);
Command figureCommand(CLI::App& program);
Command notebookCommand(CLI::App& program);
Command mazeCommand(CLI::App& program);
Command verifyCommand(CLI::App& program);
Command scheduleCommand(CLI::App& program);
Command phenomenaCommand(CLI::App& program);
Command sweepCommand(CLI::App& program);
Command mergeCommand(CLI::App& program);
Command fitCommand(CLI::App& program);
Command recoverCommand(CLI::App& program);
Command modelsCommand(CLI::App& program);
Command examplesCommand(CLI::App& program);

/// To standard output. Throws WriteError.
void writeOutput(std::string_view bytes);
void writeOutputLine(const QString& line);

/// Those of the options that were given.
QStringList given(std::initializer_list<std::optional<QString>> options);
/// Throws InputError unless it is a kind of file that a table can go in.
void requireTablePath(const std::optional<QString>& path);

/// To the file, or else as CSV to standard output.
void writeTable(const std::optional<QString>& path, const Sheet& sheet);

/// To standard error, after the program's name.
void report(const QString& message);

void reportNotes(const QStringList& notes);

/// Adds an option that takes one piece of text, which is checked later with a translated message.
CLI::Option* addTextOption(CLI::App& parser, const std::string& name,
                           std::optional<QString>& target, const char* valueName,
                           const QString& help);
CLI::Option* addListOption(CLI::App& parser, const std::string& name, QStringList& target,
                           const char* valueName, const QString& help);

CLI::Option* addFlag(CLI::App& parser, const std::string& name, const QString& help);

/// Does the work, and puts `prefix` before the message of any InputError that it throws.
void underOption(const QString& prefix, const std::function<void()>& work);

/// Does the work, with its progress on standard error if that is a terminal.
void showingProgress(const std::function<void(Progress&)>& work);

} // namespace cuebook
