#include "app/input.h"

#include "core/api/tables.h"
#include "core/base/error.h"
#include "core/base/limits.h"

namespace cuebook {

Command scheduleCommand(CLI::App& program) {
    struct Options {
        CommandInput input;
        std::optional<QString> subject;
        std::optional<QString> out;
    };
    CLI::App* parser = program.add_subcommand(
        "schedule", Tr::tr("Write what one subject gets, as an event table").toStdString());
    const auto options = std::make_shared<Options>();
    options->input.addOptionsTo(*parser);
    addTextOption(*parser, "--subject", options->subject, "N",
                  Tr::tr("Of each group (default: 1)"));
    addTextOption(*parser, "--out", options->out, "FILE",
                  Tr::tr("A .csv or .xlsx file, in place of standard output"));
    return {parser, [options] {
                requireTablePath(options->out);
                options->input.checkOutputs(given({options->out}));
                const int subject = static_cast<int>(api::numberIn(
                    "--subject", options->subject.value_or("1"), 1, limits::subjects, true));
                const Project project = options->input.load().project;
                writeTable(options->out, api::scheduleTable(project, subject));
                return ExitStatus::Done;
            }};
}

} // namespace cuebook
