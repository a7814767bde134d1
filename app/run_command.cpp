#include "app/input.h"

#include "core/base/error.h"
#include "core/interchange/result_tables.h"
#include "core/storage/project_file.h"

namespace cuebook {
namespace {

struct RunOptions {
    CommandInput input;
    std::optional<QString> table;
    std::optional<QString> out;

    ExitStatus run() const {
        const int index = choiceOption("--table", table.value_or("trials"), resultTableNames());
        input.checkTablePath(out);
        Workspace workspace = input.load();
        if (out && suffixOf(*out) == u"cuebook")
            return saveAsProject(workspace);
        return tabulate(workspace, static_cast<ResultTable>(index));
    }

    ExitStatus saveAsProject(Workspace& workspace) const {
        addFigureIfNone(workspace.project);
        const ExitStatus status =
            input.simulate(planRuns(workspace.project, workspace.view), workspace);
        saveProject(*out, workspace);
        return status;
    }

    ExitStatus tabulate(Workspace& workspace, ResultTable which) const {
        const Project& project = workspace.project;
        if (!hasTrials(project.protocol))
            throw InputError(
                project.maze ? Tr::tr("The design has no trials. For its maze, use cuebook maze.")
                             : Tr::tr("The design has no trials."));
        // A project's stored results show as they were saved, here as in the window.
        const bool stored = which != ResultTable::Compounds && !workspace.results.all.empty() &&
                            missingRuns(planRuns(project, Recording()), workspace.results).empty();
        const Recording recording = stored ? Recording() : recordingFor(which);
        const ExitStatus status = input.simulate(planRuns(project, recording), workspace);
        if (std::ranges::all_of(workspace.results.all,
                                [](auto& results) { return results->groups.empty(); }))
            return status;
        const Sheet sheet{resultTableNames()[static_cast<int>(which)], [&](TableSink& sink) {
                              writeResultTable(project, workspace.results, recording, which, sink);
                          }};
        writeTable(out, sheet);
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
