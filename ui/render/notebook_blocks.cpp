#include "ui/render/notebook_blocks.h"

#include "core/export/markdown.h"
#include "core/export/source_data.h"
#include "core/plot/chart_plot.h"
#include "core/plot/live_equation.h"
#include "core/plot/readouts.h"
#include "core/project/controls.h"
#include "core/project/kept_runs.h"

namespace cuebook {
namespace {

QString labelled(const QString& label, const QString& value) {
    return fill("%1: **%2**", escapeMarkdown(label), escapeMarkdown(value));
}

QString textOfCell(const Workspace& workspace, const NotebookPage& page, const NotebookCell& cell,
                   const Chart& chart) {
    const Project& project = workspace.project;
    switch (cell.kind) {
    case NotebookCell::Kind::Note:
        return cell.date.isEmpty() ? cell.text
                                   : fill("*%1*\n\n%2", escapeMarkdown(cell.stamp()), cell.text);
    case NotebookCell::Kind::KeptRun:
        return keptRunSummary(project, chart.kept);
    case NotebookCell::Kind::Control: {
        const auto state = readControl(project, cell.control);
        return state ? labelled(cell.text.isEmpty() ? state->label : cell.text, state->valueText())
                     : QString();
    }
    case NotebookCell::Kind::Readout: {
        QStringList lines;
        for (const auto& [label, value] : readoutOf(project, workspace.results, chart))
            lines << labelled(label, value);
        return lines.join(u" · ");
    }
    case NotebookCell::Kind::Equation:
        return liveEquation(project, workspace.results, page, cell, workspace.view);
    case NotebookCell::Kind::Player:
        return labelled(Tr::tr("Trial"),
                        workspace.view.trial > 0 ? asText(workspace.view.trial) : Tr::tr("last"));
    case NotebookCell::Kind::Table:
        return markdownTable([&](TableSink& sink) {
            writeSourceData(plotOf(project, workspace.results, chart), sink);
        });
    default:
        return {};
    }
}

std::optional<Figure> drawingOfCell(const Workspace& workspace, const NotebookCell& cell,
                                    Panel panel) {
    const Project& project = workspace.project;
    Figure figure{.name = infoOf(panel.chart.kind).name,
                  .style = {.typeSize = 8, .letters = Lettering::None}};
    if (cell.kind == NotebookCell::Kind::Figure) {
        const Figure* shown = find(project.figures, cell.figure);
        return shown ? std::optional(*shown) : std::nullopt;
    }
    if (cell.kind == NotebookCell::Kind::Timeline) {
        figure.panels = {
            {.chart = {.kind = ChartKind::ProtocolDiagram, .trialType = panel.chart.trialType}}};
    } else if (cell.kind == NotebookCell::Kind::Maze && project.maze) {
        for (const Model& model : project.maze->models)
            if (model.enabled)
                figure.panels.push_back({.chart = {ChartKind::MazeMap, model.id}});
    } else if (cell.kind == NotebookCell::Kind::Chart || cell.kind == NotebookCell::Kind::KeptRun) {
        figure.panels = {std::move(panel)};
    }
    return figure.panels.empty() ? std::nullopt : std::optional(figure);
}

} // namespace

QString keptRunSummary(const Project& project, KeptRunId id) {
    const KeptRun* kept = find(project.keptRuns, id);
    if (!kept)
        return escapeMarkdown(Tr::tr("This kept run was deleted."));
    constexpr int mostLines = 40;
    const QStringList changes = differences(*kept->frozen, project);
    QString text =
        fill("### %1\n\n%2. %3\n", escapeMarkdown(kept->name),
             escapeMarkdown(describeKeeping(*kept->frozen)),
             changes.isEmpty() ? Tr::tr("The set-up is still the same.") : Tr::tr("Since then:"));
    for (const QString& change : changes.mid(0, mostLines))
        text += QStringLiteral("\n- ") + escapeMarkdown(change);
    if (changes.size() > mostLines)
        text += QStringLiteral("\n- ") +
                escapeMarkdown(fill(Tr::tr("+%1 more"), changes.size() - mostLines));
    return text;
}

std::vector<NotebookBlock> notebookBlocks(const Workspace& workspace) {
    const Project& project = workspace.project;
    std::vector<NotebookBlock> blocks;
    for (const NotebookPage& page : project.pages) {
        const QString title =
            project.title.isEmpty() ? page.title : fill("%1 · %2", project.title, page.title);
        blocks.push_back({fill("*%1*", escapeMarkdown(title)), {}, true});
        for (const std::vector<int>& row : page.rows()) {
            NotebookBlock drawn;
            for (const int index : row) {
                const NotebookCell& cell = page.cells[index];
                const Panel panel = page.panelOf(cell, workspace.view);
                if (const QString text = textOfCell(workspace, page, cell, panel.chart);
                    !text.isEmpty())
                    blocks.push_back({.markdown = text, .answer = cell.answer});
                if (auto figure = drawingOfCell(workspace, cell, panel)) {
                    const double room = cell.half ? notebookWidth / 2 - 1 : notebookWidth;
                    figure->height = figure->width > room ? 0 : figure->height;
                    figure->width = std::min(figure->width, room);
                    drawn.drawings.push_back(
                        std::make_shared<Page>(project, workspace.results, *figure));
                }
            }
            if (!drawn.drawings.empty())
                blocks.push_back(drawn);
        }
    }
    return blocks;
}

} // namespace cuebook
