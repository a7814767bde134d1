#include "app/commands.h"

#include "core/base/error.h"
#include "core/base/time_left.h"

#include <cerrno>
#include <cstdio>
#include <future>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <QElapsedTimer>
#include <unistd.h>
#endif

namespace cuebook {

void writeOutput(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() ||
        std::fflush(stdout) != 0)
        throw WriteError(
            fill(Tr::tr("Cannot write to standard output: %1."), qt_error_string(errno)));
}

void writeOutputLine(const QString& line) {
    writeOutput(line.toStdString() + '\n');
}

QStringList given(std::initializer_list<std::optional<QString>> options) {
    QStringList texts;
    for (const std::optional<QString>& option : options)
        if (option)
            texts << *option;
    return texts;
}

void requireTablePath(const std::optional<QString>& path) {
    if (path && !QStringList{"csv", "xlsx"}.contains(suffixOf(*path)))
        throw InputError(fill(Tr::tr("%1 must end in .csv or .xlsx."), *path));
}

void writeTable(const std::optional<QString>& path, const Sheet& sheet) {
    if (path)
        exportTable(*path, sheet);
    else
        writeCsv(sheet.produce, writeOutput);
}

void report(const QString& message) {
    std::fprintf(stderr, "cuebook: %s\n", qUtf8Printable(message));
}

void reportNotes(const QStringList& notes) {
    for (const QString& note : notes)
        report(fill(Tr::tr("note: %1"), note));
}

CLI::Option* addTextOption(CLI::App& parser, const std::string& name,
                           std::optional<QString>& target, const char* valueName,
                           const QString& help) {
    const auto take = [&target](const std::string& text) { target = QString::fromStdString(text); };
    return parser.add_option_function<std::string>(name, take, help.toStdString())
        ->type_name(valueName);
}

CLI::Option* addListOption(CLI::App& parser, const std::string& name, QStringList& target,
                           const char* valueName, const QString& help) {
    const auto take = [&target](const std::vector<std::string>& texts) {
        std::ranges::transform(texts, std::back_inserter(target), &QString::fromStdString);
    };
    return parser.add_option_function<std::vector<std::string>>(name, take, help.toStdString())
        ->type_name(valueName)
        ->allow_extra_args(false);
}

CLI::Option* addFlag(CLI::App& parser, const std::string& name, const QString& help) {
    return parser.add_flag(name)->description(help.toStdString());
}

void underOption(const QString& prefix, const std::function<void()>& work) {
    try {
        work();
    } catch (const InputError& error) {
        throw InputError(prefix + error.message());
    }
}

void showingProgress(const std::function<void(Progress&)>& work) {
    Progress progress;
    if (isatty(2) == 0)
        return work(progress);
    QElapsedTimer clock;
    clock.start();
    auto done = std::async(std::launch::async, [&] { work(progress); });
    while (done.wait_for(std::chrono::milliseconds(300)) == std::future_status::timeout)
        std::fprintf(stderr, "%-40s\r",
                     qUtf8Printable(progressText(progress.share(),
                                                 1e-3 * static_cast<double>(clock.elapsed()))));
    std::fprintf(stderr, "%40s\r", "");
    done.get();
}

} // namespace cuebook
