#include "app/input.h"

#include "core/api/subjects.h"
#include "core/api/tables.h"
#include "core/base/error.h"

namespace cuebook {

Command scheduleCommand(CLI::App& program) {
    struct Options {
        CommandInput input;
        std::optional<QString> subject;
        std::optional<QString> out;
        const CLI::Option* runSheet = nullptr;
    };
    CLI::App* parser = program.add_subcommand(
        "schedule",
        Tr::tr("Write what subjects get, as an event table or a run sheet").toStdString());
    const auto options = std::make_shared<Options>();
    options->input.addOptionsTo(*parser);
    addTextOption(*parser, "--subject", options->subject, "NAME",
                  Tr::tr("Its name or number (default: 1, or all that were recorded)"));
    options->runSheet =
        addFlag(
            *parser, "--run-sheet",
            Tr::tr("A row for each trial of every subject, with clock times and physical stimuli"))
            ->excludes("--subject");
    addTextOption(*parser, "--out", options->out, "FILE",
                  Tr::tr("A .csv or .xlsx file, in place of standard output"));
    return {parser, [options] {
                requireTablePath(options->out);
                options->input.checkOutputs(given({options->out}));
                options->input.allowNoOutcome();
                const Project project = options->input.load().project;
                const auto [subject, group] =
                    options->subject ? api::requireSubject(project.protocol, *options->subject)
                                     : std::pair<int, GroupId>();
                writeTable(options->out, options->runSheet->count() > 0
                                             ? api::runSheet(project)
                                             : api::scheduleTable(project, subject, group));
                return ExitStatus::Done;
            }};
}

} // namespace cuebook
