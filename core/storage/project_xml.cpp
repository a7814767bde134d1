// The fields of the document, in file order. Any change here needs a new format number in
// project_file.h, a way to read the earlier one, and a sample of it in tests/data.

#include "core/storage/project_xml.h"

#include "core/base/error.h"
#include "core/storage/analysis_xml.h"
#include "core/storage/integrity.h"
#include "core/storage/protocol_xml.h"
#include "core/storage/xml_fields.h"

#include <sstream>

namespace cuebook::xml {

// In the order of each enum's values.
QStringList tagsOf(Tags<ChartKind>) {
    return {"value",     "error",          "response",        "outcome",         "value_map",
            "error_map", "learning_curve", "cue_strength",    "test_bars",       "observed",
            "predicted", "residuals",      "parameter_curve", "discount_weight", "protocol",
            "design",    "maze_curve",     "maze_map"};
}
QStringList tagsOf(Tags<TrialChoice>) {
    return {"history", "one", "each_type"};
}
QStringList tagsOf(Tags<GroupsShown>) {
    return {"in_view", "automatic", "overlaid", "side_by_side"};
}
QStringList tagsOf(Tags<Tab>) {
    return {"experiment", "notebook", "figures", "analysis", "maze"};
}
QStringList tagsOf(Tags<Control::Target>) {
    return {"parameter", "rule",      "time_step", "onset",
            "duration",  "magnitude", "spread",    "probability"};
}
QStringList tagsOf(Tags<NotebookCell::Kind>) {
    return {"note",     "chart",   "table",  "readout", "figure",
            "timeline", "control", "player", "maze",    "kept_run"};
}
QStringList tagsOf(Tags<Dash>) {
    return {"solid", "dashed", "dotted", "dash_dot"};
}
QStringList tagsOf(Tags<Marker>) {
    return {"none", "circle", "square", "triangle", "diamond"};
}
QStringList tagsOf(Tags<Lettering>) {
    return {"lower", "upper", "none"};
}
QStringList tagsOf(Tags<LegendPlace>) {
    return {"above",     "right",       "on_lines",     "top_left",
            "top_right", "bottom_left", "bottom_right", "none"};
}
QStringList tagsOf(Tags<Annotation::Kind>) {
    return {"note", "horizontal_line", "vertical_line"};
}

void describe(auto& io, Override& each) {
    io("key", each.key);
    io("value", each.value);
    io("stimulus", each.stimulus);
    io("group", each.group);
    io("phase", each.phase);
    io("trial_type", each.trialType);
    io("compound", each.compound);
}

void describe(auto& io, Model& model) {
    io("id", model.id);
    io("rule", model.rule);
    io("name", model.name);
    io("enabled", model.enabled);
    io("parameters", model.values);
    io("overrides", model.overrides);
}

void describe(auto& io, Variation& variation) {
    io("key", variation.key);
    io("stimulus", variation.stimulus);
    io("from", variation.from);
    io("to", variation.to);
    io("values", variation.count);
}

void describe(auto& io, Chart& chart) {
    io("kind", chart.kind);
    io("model", chart.model);
    io("group", chart.group);
    io("trial", chart.trial);
    io("subject", chart.subject);
    io("trials", chart.trials);
    io("trial_type", chart.trialType);
    io("phase", chart.phase);
    io("measures", chart.measures);
    io("split_by_delivery", chart.splitByDelivery);
    io("align_on", chart.alignOn);
    io("with_return", chart.withReturn);
    io("varied", chart.varied);
    io("kept_run", chart.kept);
    io("kept_only", chart.keptOnly);
    io("output", chart.output);
    io("data", chart.data);
}

void describe(auto& io, AxisStyle& axis) {
    io("title", axis.title);
    io("low", axis.low);
    io("high", axis.high);
    io("log", axis.log);
}

void describe(auto& io, SeriesStyle& series) {
    io("key", series.key);
    io("label", series.label);
    io("colour", series.colour);
    io("dash", series.dash);
    io("marker", series.marker);
    io("hidden", series.hidden);
}

void describe(auto& io, Annotation& annotation) {
    io("kind", annotation.kind);
    io("x", annotation.x);
    io("y", annotation.y);
    io("text", annotation.text);
}

void describe(auto& io, Panel& panel) {
    io("id", panel.id);
    io("chart", panel.chart);
    io("column_span", panel.columnSpan);
    io("row_span", panel.rowSpan);
    io("title", panel.title);
    io("x_axis", panel.x);
    io("y_axis", panel.y);
    io("colour_bar", panel.colourBar);
    io("legend", panel.legend);
    io("series", panel.series);
    io("annotations", panel.annotations);
}

void describe(auto& io, FigureStyle& style) {
    io("type_size", style.typeSize);
    io("line_width", style.lineWidth);
    io("letters", style.letters);
    io("greyscale", style.greyscale);
    io("grid", style.grid);
    io("language", style.language);
}

void describe(auto& io, Figure& figure) {
    io("id", figure.id);
    io("name", figure.name);
    io("width", figure.width);
    io("height", figure.height);
    io("columns", figure.columns);
    io("share_x", figure.shareX);
    io("share_y", figure.shareY);
    io("share_legend", figure.shareLegend);
    io("style", figure.style);
    io("panels", figure.panels);
}

void describe(auto& io, Control& control) {
    io("target", control.target);
    io("model", control.model);
    io("key", control.key);
    io("trial_type", control.trialType);
    io("event", control.event);
    io("low", control.low);
    io("high", control.high);
}

void describe(auto& io, NotebookCell& cell) {
    io("id", cell.id);
    io("kind", cell.kind);
    io("half", cell.half);
    io("text", cell.text);
    io("panel", cell.panel);
    io("figure", cell.figure);
    io("control", cell.control);
    io("by_step", cell.byStep);
}

void describe(auto& io, NotebookPage& page) {
    io("id", page.id);
    io("title", page.title);
    io("cells", page.cells);
}

/// Its results are arrays of their own, beside the project's.
void describe(auto& io, KeptRun& kept) {
    KeptRun::Frozen frozen = kept.frozen ? *kept.frozen : KeptRun::Frozen();
    io("id", kept.id);
    io("name", kept.name);
    io("date", frozen.date);
    io("version", frozen.version);
    io("protocol", frozen.protocol);
    io("models", frozen.models);
    kept.frozen = std::make_shared<const KeptRun::Frozen>(std::move(frozen));
}

void describe(auto& io, Maze& maze) {
    io("rows", maze.rows);
    io("wind", maze.wind);
    io("sideways_only", maze.sidewaysOnly);
    io("step_reward", maze.stepReward);
    io("goal_reward", maze.goalReward);
    io("reward", maze.reward);
    io("punishment", maze.punishment);
    io("cliff_reward", maze.cliffReward);
    io("episodes", maze.episodes);
    io("agents", maze.agents);
    io("most_steps", maze.mostSteps);
    io("seed", maze.seed);
    io("models", maze.models);
}

void describe(auto& io, ChartSlot& slot) {
    io("chart", slot.chart);
    io("groups", slot.groups);
    io("split_models", slot.splitModels);
}

void describe(auto& io, ChartView& view) {
    io("group", view.group);
    io("trial", view.trial);
    io("subject", view.subject);
    io("overlay", view.overlay);
    io("tab", view.tab);
    io("analysis", view.analysis);
    for (ChartSlot& slot : view.places)
        io("place", slot);
}

void describe(auto& io, Workspace& workspace) {
    io("title", workspace.project.title);
    io("note", workspace.project.note);
    io("protocol", workspace.project.protocol);
    io("models", workspace.project.models);
    io("figures", workspace.project.figures);
    io("pages", workspace.project.pages);
    io("kept_runs", workspace.project.keptRuns);
    io("maze", workspace.project.maze);
    io("data_sets", workspace.project.data);
    io("analyses", workspace.project.analyses);
    io("view", workspace.view);
}

/// With Boost's header, XML that is cut inside its closing tag aborts the process.
constexpr unsigned archiveFlags = boost::archive::no_header | boost::archive::no_codecvt;

} // namespace cuebook::xml

namespace cuebook {

QByteArray toXml(const Project& project, const ChartView& view) {
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    Workspace workspace{project, view};
    {
        boost::archive::xml_oarchive archive(stream, xml::archiveFlags);
        xml::Fields{archive}("cuebook", workspace);
    }
    return QByteArray::fromStdString(stream.str());
}

Workspace fromXml(const QByteArray& xml) {
    std::istringstream stream(xml.toStdString());
    stream.imbue(std::locale::classic());
    Workspace workspace;
    try {
        // Boost's check of an end tag reads past the name that it expects, if the tag is longer.
        boost::archive::xml_iarchive archive(stream, xml::archiveFlags |
                                                         boost::archive::no_xml_tag_checking);
        xml::Fields{archive}("cuebook", workspace);
    } catch (const std::exception&) {
        stream.clear();
        const qsizetype position = std::max<std::streamoff>(stream.tellg(), 0);
        throw InputError(fill(Tr::tr("its document is damaged near line %1"),
                              xml.left(position).count('\n') + 1));
    }
    if (!isSound(workspace.project))
        throw InputError(Tr::tr("the parts of its document do not fit together"));
    for (DataSet& data : workspace.project.data)
        bindNames(data, workspace.project.protocol);
    return workspace;
}

} // namespace cuebook
