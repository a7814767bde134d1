#include "app/input.h"

#include "core/api/tables.h"
#include "core/base/error.h"

namespace cuebook {
namespace {

struct RunOptions {
    CommandInput input;
    std::optional<QString> table;
    std::optional<QString> out;

    ExitStatus run() const {
        const int index = api::choiceAmong("--table", table.value_or("trials"), resultTableNames());
        input.checkTableOrProject(out);
        Workspace workspace = input.load();
        if (out && suffixOf(*out) == u"cuebook")
            return saveAsProject(workspace);
        return tabulate(workspace, static_cast<ResultTable>(index));
    }

    ExitStatus saveAsProject(Workspace& workspace) const {
        addFigureIfNone(workspace.project);
        const ExitStatus status =
            input.simulate(planRuns(workspace.project, workspace.view), workspace);
        api::save(*out, workspace);
        return status;
    }

    ExitStatus tabulate(Workspace& workspace, ResultTable which) const {
        const Project& project = workspace.project;
        if (!hasTrials(project.protocol))
            throw InputError(
                project.maze ? Tr::tr("The design has no trials. For its maze, use cuebook maze.")
                             : Tr::tr("The design has no trials."));
        const Recording recording = api::recordingToTabulate(workspace, which);
        const ExitStatus status = input.simulate(planRuns(project, recording), workspace);
        if (std::ranges::all_of(workspace.results.all,
                                [](auto& results) { return results->groups.empty(); }))
            return status;
        writeTable(out, api::resultTable(workspace, which, recording));
        return status;
    }
};

} // namespace

Command runCommand(CLI::App& program) {
    CLI::App* parser = program.add_subcommand(
        "run", Tr::tr("Simulate, and write a table or a project").toStdString());
    const auto options = std::make_shared<RunOptions>();
    options->input.addOptionsTo(*parser);
    addTextOption(*parser, "--table", options->table, "steps|trials|cues|compounds",
                  Tr::tr("The table to write (default: trials)"));
    addTextOption(*parser, "--out", options->out, "FILE",
                  Tr::tr("A .csv, .xlsx or .cuebook file, in place of standard output"));
    return {parser, [options] { return options->run(); }};
}

} // namespace cuebook
