#include "app/input.h"

#include "core/api/scoreboard.h"

namespace cuebook {
namespace {

void writeScoreboard(const Project& project, const std::vector<std::vector<Agreement>>& board,
                     TableSink& sink) {
    for (const char* name : {"model", "experiment", "points", "r", "agrees"})
        sink.text(name);
    sink.endRow();
    for (std::size_t model = 0; model < board.size(); ++model) {
        for (std::size_t i = 0; const Agreement& agreement : board[model]) {
            sink.text(modelKey(project, project.models[model]).toStdString());
            sink.text(allPhenomena()[i++].id.toStdString());
            sink.number(agreement.points);
            sink.number(agreement.r);
            sink.number(agreement.agrees() ? 1 : 0);
            sink.endRow();
        }
    }
}

struct PhenomenaOptions {
    ModelArguments models;
    std::optional<QString> out;

    ExitStatus run() const {
        requireTablePath(out);
        api::checkOutputs(given({out}));
        Project project;
        api::addContenders(project);
        models.applyTo(project);
        Progress progress;
        const auto board = api::scoreboard(project.models, referenceStep, progress);
        writeTable(out,
                   {"phenomena", [&](TableSink& sink) { writeScoreboard(project, board, sink); }});
        // A model that diverges on an experiment has failed that experiment, like any other.
        for (std::size_t model = 0; model < board.size(); ++model)
            for (std::size_t i = 0; i < board[model].size(); ++i)
                if (!board[model][i].failure.isEmpty())
                    report(fill(Tr::tr("%1 on %2: %3"), modelKey(project, project.models[model]),
                                allPhenomena()[i].id, board[model][i].failure));
        return ExitStatus::Done;
    }
};

} // namespace

Command phenomenaCommand(CLI::App& program) {
    CLI::App* parser = program.add_subcommand(
        "phenomena", Tr::tr("Score the models against 30 experiments with animals").toStdString());
    const auto options = std::make_shared<PhenomenaOptions>();
    options->models.addOptionsTo(*parser);
    addTextOption(*parser, "--out", options->out, "FILE",
                  Tr::tr("A .csv or .xlsx file, in place of standard output"));
    return {parser, [options] { return options->run(); }};
}

} // namespace cuebook
