#include "app/commands.h"
#include "core/base/error.h"
#include "core/base/translations.h"
#include "ui/shell/application.h"
#include "ui/shell/language_setting.h"
#include "ui/shell/main_window.h"
#include "ui/shell/theme.h"

#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

#include <QApplication>

#include <QFileInfo>
#include <clocale>
#include <csignal>

namespace cuebook {
namespace {

/// No command has a dot or a slash. A folder with a command's name needs one too.
bool namesFile(const QString& word) {
    return !word.startsWith(u'-') &&
           (word.contains(u'.') || word.contains(u'/') || QFileInfo(word).isDir());
}

/// Only the window needs a display, so the kind of application follows from the first word.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv, const QString& first) {
    if (first == u"figure" || first == u"notebook") {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        qputenv("QT_QPA_PLATFORMTHEME", "none");
        qputenv("QT_FONT_DPI", "96");
        qputenv("QT_LOGGING_RULES", "default.warning=false"); // Such as a missing XDG_RUNTIME_DIR.
        return std::make_unique<QGuiApplication>(argc, argv);
    }
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
        qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        return std::make_unique<QCoreApplication>(argc, argv);
#endif
    if (first.isEmpty() || namesFile(first))
        return std::make_unique<Application>(argc, argv);
    return std::make_unique<QCoreApplication>(argc, argv);
}

ExitStatus showWindow(const std::optional<QString>& file) {
    if (file && !namesFile(*file))
        throw InputError(
            fill(Tr::tr("“%1” is neither a command nor a file. See cuebook --help."), *file));
    if (!qobject_cast<QApplication*>(QCoreApplication::instance()))
        throw InputError(
            Tr::tr("The window needs a display. See cuebook --help for what works without one."));
    applySavedTheme();
    MainWindow window;
    window.start(file);
    if (!file)
        window.offerLesson();
    window.offerRecovery();
    QApplication::exec();
    return ExitStatus::Done;
}

ExitStatus dispatch(int argc, char** argv) {
    CLI::App program(
        Tr::tr("A lab notebook for conditioning experiments. With no command, it opens the window.")
            .toStdString(),
        "cuebook");
    program.set_version_flag("--version", "Cuebook " CUEBOOK_VERSION);
    program.require_subcommand(0, 1);
    std::optional<QString> file;
    addTextOption(program, "FILE", file, "FILE",
                  Tr::tr("A project, an event table or a design to open"));
    const std::array commands{
        runCommand(program),     figureCommand(program),    notebookCommand(program),
        mazeCommand(program),    verifyCommand(program),    scheduleCommand(program),
        sweepCommand(program),   mergeCommand(program),     fitCommand(program),
        recoverCommand(program), phenomenaCommand(program), modelsCommand(program),
        examplesCommand(program)};
    try {
        program.parse(argc, argv);
    } catch (const CLI::Success& request) {
        program.exit(request);
        return ExitStatus::Done;
    } catch (const CLI::ParseError& error) {
        throw InputError(fill(Tr::tr("%1. See cuebook --help."), QString::fromUtf8(error.what())));
    }
    for (const Command& command : commands) {
        if (command.parser->parsed() && file)
            throw InputError(fill(Tr::tr("Unexpected argument “%1”. See cuebook --help."), *file));
        if (command.parser->parsed())
            return command.run();
    }
    return showWindow(file);
}

ExitStatus reportingErrors(int argc, char** argv) {
    try {
        return dispatch(argc, argv);
    } catch (const WriteError& error) {
        report(error.message());
        return ExitStatus::CannotWrite;
    } catch (const InputError& error) {
        report(error.message());
        return ExitStatus::BadInput;
    } catch (const std::exception& error) {
        report(messageOf(error));
        return ExitStatus::ResultFailed;
    }
}

} // namespace
} // namespace cuebook

int main(int argc, char** argv) {
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // A file-size limit is then a failed write, with a message.
#endif
    int qtArguments = 1; // Qt would take options such as --style for itself.
    const auto application = cuebook::makeApplication(qtArguments, argv, argc > 1 ? argv[1] : "");
    std::setlocale(LC_NUMERIC, "C"); // Qt applies the user's, and C libraries write numbers in it.
    QCoreApplication::setOrganizationName(QStringLiteral("Cuebook"));
    QCoreApplication::setApplicationName(QStringLiteral("Cuebook"));
    cuebook::installTranslations(cuebook::preferredLanguage());
    return static_cast<int>(cuebook::reportingErrors(argc, argv));
}
