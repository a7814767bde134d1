#include "app/fit_arguments.h"
#include "app/input.h"

#include "app/data_arguments.h"
#include "core/analysis/fit.h"
#include "core/api/analyses.h"
#include "core/export/summary_tables.h"

namespace cuebook {
namespace {

struct FitOptions {
    CommandInput input;
    FitArguments fitting;
    DataArguments observations;
    std::optional<QString> out;
    std::optional<QString> table;
    const CLI::Option* perSubject = nullptr;
    const CLI::Option* sharedSensor = nullptr;
    const CLI::Option* withReport = nullptr;

    ExitStatus run() const {
        input.checkTableOrProject(out, given({observations.file()}));
        const bool toProject = out && suffixOf(*out) == u"cuebook";
        if (withReport->count() > 0 && !toProject)
            throw InputError(
                Tr::tr("--report goes into a notebook, so it needs --out FILE.cuebook."));
        const auto wanted = static_cast<FitTable>(
            api::choiceAmong("--table", table.value_or("estimates"),
                             {"estimates", "means", "comparison", "subjects"}));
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
        analysis.sharesSensor = sharedSensor->count() > 0;
        QStringList remarks;
        showingProgress([&](Progress& progress) {
            analysis = api::runAnalysis(project, analysis, progress, &remarks);
        });
        for (const QString& sentence : remarks)
            report(fill(Tr::tr("warning: %1"), fill(Tr::tr("%1: %2"), data.name, sentence)));
        if (data.missingValues > 0 && !observations.file())
            report(fill(Tr::tr("Missing values, which are left out: %1."), data.missingValues));
        const ExitStatus status = reportDoubts(project, analysis.fits);
        if (const QString verdict = verdictOn(project, analysis); !verdict.isEmpty())
            report(verdict);
        if (toProject)
            saveWith(workspace, analysis);
        else
            writeTable(out, api::analysisTable(project, analysis, wanted));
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
        const Analysis added = addAnalysis(project, analysis);
        Figure& figure = addFigure(project);
        english.reset();
        for (const Chart& chart : api::chartsFor(project, &added, nullptr))
            addPanel(project, figure, chart);
        if (withReport->count() > 0)
            api::addReport(project, added);
        if (const QString notice = api::applyFit(project, added, workspace.results);
            !notice.isEmpty())
            report(notice);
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
    options->sharedSensor = addFlag(parser, "--shared-sensor", Tr::tr("One sensor for all models"));
    addTextOption(parser, "--table", options->table, "estimates|means|comparison|subjects",
                  Tr::tr("By default, estimates"));
    options->withReport = addFlag(parser, "--report", Tr::tr("Add a report to the notebook"));
    addTextOption(parser, "--out", options->out, "FILE",
                  Tr::tr("A .csv, .xlsx or .cuebook file, in place of standard output"));
    options->observations.addOptionsTo(parser);
    return {&parser, [options] { return options->run(); }};
}

} // namespace cuebook
