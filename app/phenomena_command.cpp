#include "app/input.h"

#include "core/api/scoreboard.h"
#include "core/base/translations.h"

namespace cuebook {
namespace {

const char* effectKey(const Agreement& agreement) {
    constexpr std::array keys{"right", "absent", "reversed"};
    return agreement.effect ? keys.at(static_cast<std::size_t>(*agreement.effect)) : "";
}

void writeScoreboard(const std::vector<api::Contender>& contenders,
                     const std::vector<std::vector<api::Score>>& board, TableSink& sink) {
    const InLanguage english;
    for (const char* name :
         {"model", "experiment", "points", "r", "agrees", "effect", "counted", "note"})
        sink.text(name);
    sink.endRow();
    for (std::size_t row = 0; row < board.size(); ++row) {
        for (std::size_t i = 0; const api::Score& score : board[row]) {
            const Agreement& agreement = score.agreement;
            const Phenomenon& phenomenon = allPhenomena()[i++];
            sink.text(contenders[row].key.toStdString());
            sink.text(phenomenon.id.toStdString());
            sink.number(agreement.points);
            sink.number(agreement.r);
            sink.number(score.credit);
            sink.text(effectKey(agreement));
            sink.number(phenomenon.counted ? 1 : 0);
            sink.text(agreement.failure.isEmpty()
                          ? api::verdictText(phenomenon, contenders[row], score).toStdString()
                          : "");
            sink.endRow();
        }
    }
}

struct PhenomenaOptions {
    ModelArguments models;
    std::optional<QString> out;

    /// Their names are in English, so that the table is the same on every machine.
    std::vector<api::Contender> contendersIn(const Project& project) const {
        const InLanguage english;
        std::vector<api::Contender> all = api::contendersOf(project);
        if (!models.namesModels())
            std::ranges::copy(api::yardsticks(), std::back_inserter(all));
        return all;
    }

    ExitStatus run() const {
        requireTablePath(out);
        api::checkOutputs(given({out}));
        Project project;
        for (const Rule& rule : allRules())
            addModel(project, rule);
        models.applyTo(project);
        const std::vector<api::Contender> contenders = contendersIn(project);
        Progress progress;
        const auto board = api::scoreboard(contenders, referenceStep, progress);
        writeTable(
            out, {"phenomena", [&](TableSink& sink) { writeScoreboard(contenders, board, sink); }});
        // A model that diverges on an experiment has failed that experiment, like any other.
        for (std::size_t row = 0; row < board.size(); ++row)
            for (std::size_t i = 0; i < board[row].size(); ++i)
                if (const QString& failure = board[row][i].agreement.failure; !failure.isEmpty())
                    report(fill(Tr::tr("%1 on %2: %3"), contenders[row].key, allPhenomena()[i].id,
                                failure));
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
