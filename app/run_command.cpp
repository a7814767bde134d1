#include "app/input.h"

#include "core/api/subjects.h"
#include "core/api/tables.h"
#include "core/base/error.h"

namespace cuebook {
namespace {

struct RunOptions {
    CommandInput input;
    std::optional<QString> table;
    std::optional<QString> out;
    std::optional<QString> subject;
    const CLI::Option* perSubject = nullptr;

    ExitStatus run() const {
        const int index =
            api::choiceAmong("--table", table.value_or("trials"), resultTableNames() << "clock");
        input.checkTableOrProject(out);
        Workspace workspace = input.load();
        if (out && suffixOf(*out) == u"cuebook")
            return saveAsProject(workspace);
        return tabulate(workspace, index);
    }

    ExitStatus saveAsProject(Workspace& workspace) const {
        addFigureIfNone(workspace.project);
        const ExitStatus status =
            input.simulate(planRuns(workspace.project, workspace.view), workspace);
        api::save(*out, workspace);
        return status;
    }

    ExitStatus tabulate(Workspace& workspace, int index) const {
        const Project& project = workspace.project;
        if (!hasTrials(project.protocol))
            throw InputError(
                project.maze ? Tr::tr("The design has no trials. For its maze, use cuebook maze.")
                             : Tr::tr("The design has no trials."));
        const auto [only, group] =
            subject ? api::requireSubject(project.protocol, *subject) : std::pair<int, GroupId>();
        if (index == resultTableNames().size()) {
            input.accept(
                planRuns(project, Recording{.steps = false, .cues = false, .subject = only}),
                project);
            writeTable(out, api::clockTable(project, only, group));
            return ExitStatus::Done;
        }
        const auto which = static_cast<ResultTable>(index);
        Recording recording = subject || perSubject->count() > 0
                                  ? recordingFor(which)
                                  : api::recordingToTabulate(workspace, which);
        recording.subject = only;
        recording.apart = perSubject->count() > 0 ? Apart::All : Apart::None;
        const ExitStatus status = input.simulate(planRuns(project, recording), workspace);
        if (std::ranges::all_of(workspace.results.all,
                                [](auto& results) { return results->groups.empty(); }))
            return status;
        writeTable(out, api::resultTable(workspace, which, recording, group));
        return status;
    }
};

} // namespace

Command runCommand(CLI::App& program) {
    CLI::App* parser = program.add_subcommand(
        "run", Tr::tr("Simulate, and write a table or a project").toStdString());
    const auto options = std::make_shared<RunOptions>();
    options->input.addOptionsTo(*parser);
    addTextOption(*parser, "--table", options->table, "steps|trials|cues|compounds|clock",
                  Tr::tr("The table to write (default: trials)"));
    options->perSubject =
        addFlag(*parser, "--per-subject", Tr::tr("A row for each subject, in place of means"));
    addTextOption(*parser, "--subject", options->subject, "NAME",
                  Tr::tr("One subject alone, by its name or number"));
    addTextOption(*parser, "--out", options->out, "FILE",
                  Tr::tr("A .csv, .xlsx or .cuebook file, in place of standard output"));
    return {parser, [options] { return options->run(); }};
}

} // namespace cuebook
