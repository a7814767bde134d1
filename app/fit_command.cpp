#include "app/fit_arguments.h"
#include "app/input.h"

#include "core/analysis/fit.h"
#include "core/api/analyses.h"
#include "core/base/limits.h"
#include "core/import/tables/data_table.h"

namespace cuebook {
namespace {

struct FitOptions {
    CommandInput input;
    FitArguments fitting;
    std::optional<QString> file;
    QStringList columns;
    QStringList renames;
    std::optional<QString> wide;
    std::optional<QString> rate;
    std::optional<QString> blockSize;
    std::optional<QString> timeShift;
    std::optional<QString> out;
    const CLI::Option* perSubject = nullptr;

    ExitStatus run() const {
        input.checkTableOrProject(out, given({file}));
        Workspace workspace = input.load();
        Project& project = workspace.project;
        input.accept(planRuns(project, Recording{.steps = false, .cues = false}), project);
        Analysis analysis = fitting.analysisFor(project);
        const DataSet& data = dataIn(project);
        analysis.kind = Analysis::Kind::Fit;
        analysis.data = data.id;
        analysis.perSubject = perSubject->count() > 0;
        showingProgress(
            [&](Progress& progress) { analysis = api::runAnalysis(project, analysis, progress); });
        for (const QString& sentence : api::remarksOnMatching(project, data))
            report(fill(Tr::tr("warning: %1"), fill(Tr::tr("%1: %2"), data.name, sentence)));
        if (data.missingValues > 0)
            report(fill(Tr::tr("Missing values, which are left out: %1."), data.missingValues));
        const ExitStatus status = reportDoubts(project, analysis.fits);
        if (out && suffixOf(*out) == u"cuebook")
            saveWith(workspace, analysis);
        else
            writeTable(out, api::analysisTable(project, analysis));
        return status;
    }

    /// The file's, or else the project's own first data set.
    DataSet& dataIn(Project& project) const {
        if (!file && project.data.empty())
            throw InputError(Tr::tr("Give the observations with --data FILE."));
        DataSet& data = file ? addData(project, readFromFile()) : project.data[0];
        if (fitting.measure())
            data.measure =
                api::requireMeasure("--measure", *fitting.measure(), data.timed, project);
        if (blockSize)
            data.blockSize = static_cast<int>(
                api::numberIn("--block-size", *blockSize, 1, limits::trialsPerSubject, true));
        if (timeShift)
            data.timeShift = toMicros(
                api::numberIn("--time-shift", *timeShift, -limits::seconds, limits::seconds));
        if (data.counting == DataSet::Counting::Block && data.blockSize == 0)
            throw InputError(Tr::tr(
                "The data are in blocks. Give the number of trials in one with --block-size."));
        return data;
    }

    DataSet readFromFile() const {
        DataOptions options{
            .wide = wide ? wideRoles()[api::choiceAmong("--wide", *wide, wideRoles())] : QString(),
            .sampleRate = rate ? api::numberIn("--rate", *rate, 1e-6, 1e6) : 0};
        for (const QString& column : columns) {
            const QString role = column.section(u'=', 0, 0).trimmed().toLower();
            if (column.contains(u'=') && dataColumns().contains(role))
                options.columns[role] = column.section(u'=', 1);
            else
                options.columns["observed"] = column;
        }
        DataSet data = readData(readFile(*file, limits::tableBytes), *file, options);
        for (const QString& text : renames)
            rename(data, text);
        return data;
    }

    /// ROLE:NAME=NEW.
    static void rename(DataSet& data, const QString& text) {
        const QString name = text.section(u':', 1).section(u'=', 0, 0).trimmed();
        const auto within = [&](auto& names) {
            const auto found = std::ranges::find_if(
                names, [&](const auto& each) { return sameName(each.name, name); });
            if (found == names.end() || !text.contains(u'='))
                throw InputError(fill(
                    Tr::tr("--match %1: write ROLE:NAME=DESIGN, with a name that the data have."),
                    text));
            found->name = text.section(u'=', 1).trimmed();
        };
        const int role =
            api::choiceAmong("--match", text.section(u':', 0, 0), {"group", "phase", "trial_type"});
        if (role == 0)
            within(data.groups);
        else if (role == 1)
            within(data.phases);
        else
            within(data.types);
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
    options->input.addOptionsTo(parser, "--event-column");
    options->fitting.addOptionsTo(parser, Tr::tr("Hold it at this value, and do not fit it"));
    options->perSubject = addFlag(parser, "--per-subject", Tr::tr("Fit each subject alone"));
    addTextOption(parser, "--out", options->out, "FILE",
                  Tr::tr("A .csv, .xlsx or .cuebook file, in place of standard output"));
    for (CLI::Option* option :
         {addTextOption(parser, "--data", options->file, "FILE",
                        Tr::tr("A table of observations (default: the project's first)")),
          addListOption(parser, "--column", options->columns, "[ROLE=]HEADER",
                        Tr::tr("The measurements' column, or a key's")),
          addListOption(parser, "--match", options->renames, "ROLE:NAME=DESIGN",
                        Tr::tr("What a group, phase or trial_type is called in the design")),
          addTextOption(parser, "--wide", options->wide, "ROLE",
                        Tr::tr("What a wide table's columns are")),
          addTextOption(parser, "--rate", options->rate, "HZ",
                        Tr::tr("They are samples at this rate")),
          addTextOption(parser, "--block-size", options->blockSize, "N",
                        Tr::tr("Trials in a block")),
          addTextOption(parser, "--time-shift", options->timeShift, "S",
                        Tr::tr("The time in the trial that the data call 0"))})
        option->group(Tr::tr("Reading data").toStdString());
    return {&parser, [options] { return options->run(); }};
}

} // namespace cuebook
