#include "app/input.h"

#include "core/api/analyses.h"
#include "core/base/error.h"
#include "ui/render/page_export.h"

namespace cuebook {
namespace {

void warnAbout(const Page& page) {
    for (const PagePanel& panel : page.panels())
        if (const Plot& plot = panel.plot(); !plot.message.isEmpty() && !panel.isTable())
            report(fill(Tr::tr("warning: %1"), fill(Tr::tr("%1: %2"), plot.title, plot.message)));
    if (page.isCrowded())
        report(fill(Tr::tr("warning: %1"),
                    fill(Tr::tr("The page is too small for the panels of %1."), page.name())));
}

struct FigureOptions {
    CommandInput input;
    std::optional<QString> name;
    std::optional<QString> out;
    std::optional<QString> all;
    std::optional<QString> width;
    std::optional<QString> height;
    std::optional<QString> dpi;
    std::optional<QString> data;
    std::optional<QString> methods;
    std::optional<QString> bibtex;
    bool greyscale = false;

    void check() const {
        if (all && (name || data || methods || bibtex))
            throw InputError(
                Tr::tr("--all cannot go with --figure, --data, --methods or --bibtex."));
        if (all && !pageFormats().contains(all->toLower()))
            throw InputError(fill(Tr::tr("--all must be one of %1, not “%2”."),
                                  pageFormats().join(u", "), *all));
        if (!all && !pageFormats().contains(suffixOf(*out)))
            throw InputError(fill(Tr::tr("%1 must end in .pdf, .svg or .png."), *out));
        requireTablePath(data);
    }

    /// Keeps only the figures that are asked for, so that no other's results are computed.
    void chooseFigures(Project& project) const {
        addFigureIfNone(project);
        if (!all)
            project.figures = {name ? api::requireFigure(project, *name) : project.figures[0]};
        for (Figure& figure : project.figures) {
            if (width)
                figure.width =
                    api::numberIn("--width", *width, Figure::leastSize, Figure::mostSize);
            if (height)
                figure.height =
                    api::numberIn("--height", *height, Figure::leastSize, Figure::mostSize);
            figure.style.greyscale = figure.style.greyscale || greyscale;
        }
    }

    ExitStatus run() const {
        check();
        const int resolution =
            dpi ? static_cast<int>(api::numberIn("--dpi", *dpi, leastDpi, mostDpi, true))
                : defaultDpi;
        Workspace workspace = input.load();
        Project& project = workspace.project;
        chooseFigures(project);
        project.pages.clear(); // Nor those of the notebook.
        const api::FigureFiles files{
            .pages =
                all ? api::figurePaths(project.figures, *out, all->toLower()) : QStringList{*out},
            .sourceData = data.value_or(QString()),
            .methods = methods.value_or(QString()),
            .bibtex = bibtex.value_or(QString())};
        input.checkOutputs(api::pathsWritten(project.figures, files));
        const ExitStatus status = input.simulate(planRuns(project, ChartView()), workspace);
        showingProgress([&](Progress& progress) { api::runAwaitedFits(project, progress); });
        api::exportFigures(workspace, project.figures, files, pageWriter(resolution, warnAbout));
        return status;
    }
};

} // namespace

Command figureCommand(CLI::App& program) {
    CLI::App* parser = program.add_subcommand(
        "figure", Tr::tr("Export a figure as PDF, SVG or PNG").toStdString());
    const auto options = std::make_shared<FigureOptions>();
    options->input.addOptionsTo(*parser);
    addTextOption(*parser, "--out", options->out, "FILE",
                  Tr::tr("A .pdf, .svg or .png file; with --all, a folder"))
        ->required();
    addTextOption(*parser, "--figure", options->name, "NAME",
                  Tr::tr("The figure to export (default: the first)"));
    addTextOption(*parser, "--all", options->all, "pdf|svg|png",
                  Tr::tr("Export every figure, in this format"));
    addTextOption(*parser, "--width", options->width, "MM", Tr::tr("The page's width"));
    addTextOption(*parser, "--height", options->height, "MM", Tr::tr("The page's height"));
    addTextOption(*parser, "--dpi", options->dpi, "N",
                  fill(Tr::tr("The resolution of a PNG (default: %1)"), defaultDpi));
    parser->add_flag("--greyscale", options->greyscale,
                     Tr::tr("Use greys and dashes in place of colours").toStdString());
    addTextOption(*parser, "--data", options->data, "FILE",
                  Tr::tr("Also write each panel's numbers, as .csv or .xlsx"));
    addTextOption(*parser, "--methods", options->methods, "FILE",
                  Tr::tr("Also write a methods paragraph"));
    addTextOption(*parser, "--bibtex", options->bibtex, "FILE",
                  Tr::tr("Also write its references as BibTeX"));
    return {parser, [options] { return options->run(); }};
}

} // namespace cuebook
