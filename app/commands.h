#pragma once

#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/interchange/table_sink.h"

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

/// Throws InputError unless it is a kind of file that a table can go in.
void requireTablePath(const std::optional<QString>& path);

/// To the file, or else as CSV to standard output.
void writeTable(const std::optional<QString>& path, const Sheet& sheet);

/// To standard error, after the program's name.
void report(const QString& message);

/// Adds an option that takes one piece of text, which is checked later with a translated message.
CLI::Option* addTextOption(CLI::App& parser, const std::string& name,
                           std::optional<QString>& target, const char* valueName,
                           const QString& help);
CLI::Option* addListOption(CLI::App& parser, const std::string& name, QStringList& target,
                           const char* valueName, const QString& help);

CLI::Option* addFlag(CLI::App& parser, const std::string& name, const QString& help);

/// Throws InputError, which names the option and its range.
double numberOption(const char* name, const QString& text, double low, double high,
                    bool whole = false);

/// Throws InputError if writing `output` would destroy `input`.
void requireOtherThan(const QString& input, const QString& output);

/// The position of the text among the choices, in any letter case. Throws InputError.
int choiceOption(const char* name, const QString& text, const QStringList& choices);

/// Does the work, with its progress on standard error if that is a terminal.
void showingProgress(const std::function<void(Progress&)>& work);

} // namespace cuebook
