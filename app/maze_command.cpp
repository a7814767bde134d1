#include "app/input.h"

#include "core/api/tables.h"
#include "core/simulation/maze_run.h"

namespace cuebook {
namespace {

struct MazeOptions {
    CommandInput input{api::Task::Maze};
    std::optional<QString> episodes;
    std::optional<QString> measure;
    std::optional<QString> out;

    ExitStatus run() const {
        QStringList measures;
        std::ranges::transform(episodeMeasures(), std::back_inserter(measures), &NamedMeasure::key);
        const QString column =
            measures[api::choiceAmong("--measure", measure.value_or(measures[0]), measures)];
        input.checkTableOrProject(out);
        Workspace workspace = input.load();
        if (episodes)
            workspace.project.maze->episodes = static_cast<int>(
                api::numberIn("--episodes", *episodes, 1, Maze::mostEpisodes, true));
        const ExitStatus status = input.simulate(planMazeRuns(workspace.project), workspace);
        for (const Model& model : workspace.project.maze->models) {
            const SharedResults own =
                model.enabled ? workspace.results.find(model.id, {}) : nullptr;
            if (const QString text =
                    own ? cutShortText(modelName(workspace.project, model), *own) : QString();
                !text.isEmpty())
                report(fill(Tr::tr("warning: %1"), text));
        }
        if (out && suffixOf(*out) == u"cuebook")
            api::save(*out, workspace);
        else
            writeTable(out, api::mazeTable(workspace, column));
        return status;
    }
};

} // namespace

Command mazeCommand(CLI::App& program) {
    CLI::App* parser = program.add_subcommand(
        "maze", Tr::tr("Run agents in a maze; by default, lesson 6's").toStdString());
    const auto options = std::make_shared<MazeOptions>();
    options->input.addOptionsTo(*parser);
    addTextOption(*parser, "--episodes", options->episodes, "N", Tr::tr("Episodes per agent"));
    addTextOption(*parser, "--measure", options->measure, "steps|reward|rms_error",
                  Tr::tr("What to report (default: steps)"));
    addTextOption(*parser, "--out", options->out, "FILE",
                  Tr::tr("A .csv, .xlsx or .cuebook file, in place of standard output"));
    return {parser, [options] { return options->run(); }};
}

} // namespace cuebook
