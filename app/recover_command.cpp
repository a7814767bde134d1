#include "app/fit_arguments.h"
#include "app/input.h"

#include "core/api/analyses.h"
#include "core/base/limits.h"

namespace cuebook {
namespace {

struct RecoverOptions {
    CommandInput input;
    FitArguments fitting;
    std::optional<QString> animals;
    std::optional<QString> experiments;
    std::optional<QString> spread;
    std::optional<QString> correlation;
    std::optional<QString> out;
    const CLI::Option* draw = nullptr;
    const CLI::Option* perSubject = nullptr;

    ExitStatus run() const {
        requireTablePath(out);
        input.checkOutputs(given({out}));
        const Project project = input.load().project;
        input.accept(planRuns(project, Recording{.steps = false, .cues = false}), project);
        Analysis analysis = fitting.analysisFor(project);
        analysis.kind = Analysis::Kind::Recovery;
        analysis.measure = api::requireMeasure(
            "--measure", fitting.measure().value_or(analysis.measure), false, project);
        analysis.drawsValues = draw->count() > 0;
        analysis.perSubject = perSubject->count() > 0;
        if (animals)
            analysis.subjects = static_cast<int>(
                api::numberIn("--group-size", *animals, 1, limits::subjects, true));
        if (experiments)
            analysis.experiments = static_cast<int>(
                api::numberIn("--experiments", *experiments, 1, limits::experiments, true));
        if (spread)
            analysis.spread = api::numberIn("--spread", *spread, 0, 0.4);
        if (correlation)
            analysis.noiseCorrelation = api::numberIn("--noise-correlation", *correlation, 0, 0.99);
        showingProgress(
            [&](Progress& progress) { analysis = api::runAnalysis(project, analysis, progress); });
        writeTable(out, api::analysisTable(project, analysis));
        return ExitStatus::Done;
    }
};

} // namespace

Command recoverCommand(CLI::App& program) {
    CLI::App& parser = *program.add_subcommand(
        "recover", Tr::tr("Find whether a design could tell the models apart").toStdString());
    const auto options = std::make_shared<RecoverOptions>();
    options->input.addOptionsTo(parser);
    options->fitting.addOptionsTo(parser, Tr::tr("Of the simulated data"));
    addTextOption(parser, "--group-size", options->animals, "N",
                  Tr::tr("Subjects per group in each experiment (default: 8)"));
    addTextOption(parser, "--experiments", options->experiments, "N",
                  Tr::tr("For each model (default: 40)"));
    addTextOption(parser, "--spread", options->spread, "X",
                  Tr::tr("How much subjects differ (default: 0.2)"));
    addTextOption(parser, "--noise-correlation", options->correlation, "X",
                  Tr::tr("Between neighbouring trials (default: 0.3)"));
    options->perSubject = addFlag(parser, "--per-subject", Tr::tr("Fit each subject alone"));
    options->draw =
        addFlag(parser, "--draw", Tr::tr("Draw the true values from the free parameters' bounds"));
    addTextOption(parser, "--out", options->out, "FILE",
                  Tr::tr("A .csv or .xlsx file, in place of standard output"));
    return {&parser, [options] { return options->run(); }};
}

} // namespace cuebook
