#include "app/input.h"

#include "ui/render/notebook_export.h"

namespace cuebook {

Command notebookCommand(CLI::App& program) {
    struct Options {
        CommandInput input;
        std::optional<QString> out;
    };
    CLI::App* parser = program.add_subcommand(
        "notebook", Tr::tr("Export the notebook as PDF or HTML").toStdString());
    const auto options = std::make_shared<Options>();
    options->input.addOptionsTo(*parser);
    addTextOption(*parser, "--out", options->out, "FILE", Tr::tr("A .pdf or .html file"))
        ->required();
    return {parser, [options] {
                options->input.checkOutputs({*options->out});
                Workspace workspace = options->input.load();
                const ExitStatus status =
                    options->input.simulate(planRuns(workspace.project, workspace.view), workspace);
                exportNotebook(*options->out, workspace, "en");
                return status;
            }};
}

} // namespace cuebook
