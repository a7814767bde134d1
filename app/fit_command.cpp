#include "app/fit_arguments.h"
#include "app/input.h"

#include "app/data_arguments.h"
#include "core/analysis/fit.h"
#include "core/api/analyses.h"

namespace cuebook {
namespace {

struct FitOptions {
    CommandInput input;
    FitArguments fitting;
    DataArguments observations;
    std::optional<QString> out;
    const CLI::Option* perSubject = nullptr;

    ExitStatus run() const {
        input.checkTableOrProject(out, given({observations.file()}));
        Workspace workspace = input.load();
        Project& project = workspace.project;
        input.accept(planRuns(project, Recording{.steps = false, .cues = false}), project);
        Analysis analysis = fitting.analysisFor(project);
        DataSet& data = observations.dataIn(workspace);
        if (fitting.measure())
            data.measure =
                api::requireMeasure("--measure", *fitting.measure(), data.timed, project);
        analysis.kind = Analysis::Kind::Fit;
        analysis.data = data.id;
        analysis.perSubject = perSubject->count() > 0;
        showingProgress(
            [&](Progress& progress) { analysis = api::runAnalysis(project, analysis, progress); });
        for (const QString& sentence : api::remarksOnMatching(project, data))
            report(fill(Tr::tr("warning: %1"), fill(Tr::tr("%1: %2"), data.name, sentence)));
        if (data.missingValues > 0 && !observations.file())
            report(fill(Tr::tr("Missing values, which are left out: %1."), data.missingValues));
        const ExitStatus status = reportDoubts(project, analysis.fits);
        if (out && suffixOf(*out) == u"cuebook")
            saveWith(workspace, analysis);
        else
            writeTable(out, api::analysisTable(project, analysis));
        return status;
    }

    static ExitStatus reportDoubts(const Project& project, const std::vector<ModelFit>& fits) {
        ExitStatus status = ExitStatus::Done;
        for (const ModelFit& fit : fits) {
            QString name = modelKey(project, *find(project.models, fit.model));
            if (fit.subject)
                name = fill(Tr::tr("%1, subject %2"), name, *fit.subject);
            if (!fit.failure.isEmpty()) {
                report(fill(Tr::tr("%1: %2"), name, fit.failure));
                status = ExitStatus::ResultFailed;
            }
            for (const Estimate& estimate : fit.estimates)
                if (estimate.flag != Estimate::Flag::None)
                    report(fill(Tr::tr("warning: %1: %2 is %3."), name,
                                estimateName(estimate, project.protocol), flagText(estimate)));
        }
        return status;
    }

    /// With the fit applied, and a figure of it.
    void saveWith(Workspace& workspace, const Analysis& analysis) const {
        Project& project = workspace.project;
        std::optional<InLanguage> english(std::in_place);
        Analysis& added = addAnalysis(project, analysis);
        applyFits(project, added);
        Figure& figure = addFigure(project);
        english.reset();
        for (const Chart& chart : api::chartsFor(project, &added, nullptr))
            addPanel(project, figure, chart);
        workspace.view.tab = Tab::Analysis;
        workspace.view.analysis = added.id;
        Progress progress;
        workspace.results = completeRuns(planRuns(project, workspace.view), {}, progress);
        api::save(*out, workspace);
    }
};

} // namespace

Command fitCommand(CLI::App& program) {
    CLI::App& parser = *program.add_subcommand(
        "fit", Tr::tr("Fit the models to observations, and compare them").toStdString());
    const auto options = std::make_shared<FitOptions>();
    options->input.addOptionsTo(parser, "--event-");
    options->fitting.addOptionsTo(parser, Tr::tr("Hold it at this value, and do not fit it"));
    options->perSubject = addFlag(parser, "--per-subject", Tr::tr("Fit each subject alone"));
    addTextOption(parser, "--out", options->out, "FILE",
                  Tr::tr("A .csv, .xlsx or .cuebook file, in place of standard output"));
    options->observations.addOptionsTo(parser);
    return {&parser, [options] { return options->run(); }};
}

} // namespace cuebook
