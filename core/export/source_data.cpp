#include "core/export/source_data.h"

#include "core/plot/figure_plots.h"

namespace cuebook {
namespace {

void writeTexts(TableSink& sink, const QStringList& cells) {
    for (const QString& cell : cells)
        sink.text(cell.toStdString());
}

QString headingOf(const Axis& axis, const char* otherwise) {
    return axis.title.isEmpty() ? QString(otherwise) : axis.title.plain().replace(u'\n', u' ');
}

void writeSeries(const Plot& plot, TableSink& sink) {
    const bool errors =
        std::ranges::any_of(plot.series, [](const Series& each) { return !each.error.empty(); });
    writeTexts(sink, {Tr::tr("Series"), headingOf(plot.x, "x"), headingOf(plot.y, "y")});
    const bool intervals = std::ranges::any_of(
        plot.series, [](const Series& each) { return !each.intervals.empty(); });
    const bool subjects =
        std::ranges::any_of(plot.series, [](const Series& each) { return !each.subjects.empty(); });
    if (errors)
        writeTexts(sink, {Tr::tr("Standard error")});
    if (intervals)
        writeTexts(sink, {Tr::tr("95% interval from"), Tr::tr("95% interval to")});
    if (subjects)
        writeTexts(sink, {Tr::tr("Subject")});
    sink.endRow();
    for (const Series& series : plot.series) {
        const std::string name =
            (series.name.isEmpty() ? headingOf(plot.y, "y") : series.name).toStdString();
        const auto write = [&](std::size_t i, const SubjectPoint* own) {
            sink.text(name);
            if (plot.x.categories.isEmpty())
                sink.number(series.x[i]);
            else
                writeTexts(
                    sink, {plot.x.categories.value(std::lround(series.x[i])).section(u'\n', 0, 0)});
            sink.number(own ? own->value : series.y[i]);
            if (errors)
                sink.number(own || series.error.empty() ? missing : series.error[i]);
            if (intervals) {
                sink.number(own ? missing : series.intervals[i].low);
                sink.number(own ? missing : series.intervals[i].high);
            }
            if (subjects)
                writeTexts(sink, {own ? own->subject : QString()});
            sink.endRow();
        };
        for (std::size_t i = 0; i < series.x.size(); ++i)
            if (!std::isnan(series.y[i]))
                write(i, nullptr);
        for (const SubjectPoint& own : series.subjects)
            write(own.mark, &own);
    }
}

void writeGraph(const AssociationGraph& graph, TableSink& sink) {
    sink.row({Tr::tr("From"), Tr::tr("To"), Tr::tr("Strength")});
    for (const AssociationGraph::Link& link : graph.links) {
        writeTexts(sink, {graph.nodes[link.from].label, graph.nodes[link.to].label});
        sink.number(link.strength);
        sink.endRow();
    }
}

void writeHeatMap(const Plot& plot, TableSink& sink) {
    const HeatMap& map = *plot.heatMap;
    writeTexts(sink, {headingOf(plot.y, "y"), headingOf(plot.x, "x"), headingOf(map.colours, "z")});
    sink.endRow();
    for (std::size_t trial = 0; trial < map.rows.size(); ++trial) {
        const HeatMap::Row& row = map.rows[trial];
        for (Step k = 0; k < std::ssize(row.cells); ++k) {
            sink.number(map.down().centreOf(static_cast<Step>(trial)));
            sink.number(map.xOf(k - row.origin));
            sink.number(row.cells[k]);
            sink.endRow();
        }
    }
}

void writePulses(const Plot& plot, TableSink& sink) {
    writeTexts(sink, {Tr::tr("Stimulus"), Tr::tr("Onset (s)"), Tr::tr("Offset (s)"),
                      Tr::tr("Earliest onset (s)"), Tr::tr("Latest offset (s)"), Tr::tr("Note")});
    sink.endRow();
    for (const Pulse& pulse : plot.pulses) {
        writeTexts(sink, {plot.y.categories[pulse.lane]});
        for (const double time : {pulse.from, pulse.to, pulse.earliest, pulse.latest})
            sink.number(time);
        writeTexts(sink, {pulse.note});
        sink.endRow();
    }
}

void writeMaze(const MazePicture& picture, TableSink& sink) {
    writeTexts(sink, {Tr::tr("Row"), Tr::tr("Column"), Tr::tr("Tile"), Tr::tr("Value")});
    sink.endRow();
    for (int cell = 0; cell < std::ssize(picture.values); ++cell) {
        const QPoint at(cell % picture.maze.width(), cell / picture.maze.width());
        sink.number(at.y() + 1);
        sink.number(at.x() + 1);
        writeTexts(sink, {tileName(picture.maze.at(at))});
        sink.number(picture.values[cell]);
        sink.endRow();
    }
}

/// Stacks several tables under one header, and starts each row with the name of its table.
class StackingSink final : public TableSink {
public:
    explicit StackingSink(TableSink& target) : m_target(target) {}

    void beginTable(const QString& name) {
        m_skipRow = std::exchange(m_started, true);
        m_name = name.toStdString();
        m_lead = m_skipRow ? m_name : Tr::tr("Plot").toStdString();
    }
    void text(const std::string& utf8) override {
        if (beginCell())
            m_target.text(utf8);
    }
    void number(double value) override {
        if (beginCell())
            m_target.number(value);
    }
    void endRow() override {
        if (!std::exchange(m_skipRow, false))
            m_target.endRow();
        m_lead = m_name;
    }

private:
    bool beginCell() {
        if (m_lead && !m_skipRow)
            m_target.text(*std::exchange(m_lead, std::nullopt));
        return !m_skipRow;
    }

    TableSink& m_target;
    std::string m_name;
    std::optional<std::string> m_lead; ///< Still to be written at the start of this row.
    bool m_started = false;
    bool m_skipRow = false;
};

QString panelName(const Figure& figure, int index) {
    const QString letter = panelLetter(figure, index);
    return letter.isEmpty() ? QString::number(index + 1) : letter;
}

} // namespace

void writeSourceData(const Plot& plot, TableSink& sink) {
    if (plot.heatMap)
        return writeHeatMap(plot, sink);
    if (plot.graph)
        return writeGraph(*plot.graph, sink);
    if (plot.maze)
        return writeMaze(*plot.maze, sink);
    if (!plot.pulses.empty())
        return writePulses(plot, sink);
    if (plot.table.empty())
        return writeSeries(plot, sink);
    for (const QStringList& row : plot.table) {
        writeTexts(sink, row);
        sink.endRow();
    }
}

void writeSourceData(const std::vector<Plot>& plots, TableSink& sink) {
    if (plots.size() == 1)
        return writeSourceData(plots[0], sink);
    StackingSink stack(sink);
    for (const Plot& plot : plots) {
        if (plot.hasAxes() || plot.graph) {
            stack.beginTable(plot.context);
            writeSourceData(plot, stack);
        }
    }
}

QStringList sourceDataPaths(const QString& path, const Figure& figure) {
    if (suffixOf(path) == u"xlsx" || figure.panels.size() == 1)
        return {path};
    QStringList paths;
    for (int i = 0; i < std::ssize(figure.panels); ++i)
        paths << QString(path).insert(path.lastIndexOf(u'.'), u'-' + panelName(figure, i));
    return paths;
}

QStringList exportSourceData(const QString& path, const Project& project, const ResultSet& results,
                             const Figure& figure) {
    const std::vector<PanelPlot> plots = plotsOf(project, results, figure);
    std::vector<Sheet> sheets;
    sheets.reserve(plots.size());
    for (int i = 0; i < std::ssize(plots); ++i)
        sheets.push_back({panelName(figure, i), [&, i](TableSink& sink) {
                              const InLanguage own(figure.style.language);
                              writeSourceData(plots[i].plot, sink);
                          }});
    QStringList paths = sourceDataPaths(path, figure);
    if (suffixOf(path) == u"xlsx")
        writeFile(path, makeXlsx(sheets));
    else
        for (int i = 0; i < paths.size(); ++i)
            exportTable(paths[i], sheets[i]);
    return paths;
}

} // namespace cuebook
