#pragma once

#include "core/project/figure.h"
#include "core/project/model_fields.h"

namespace cuebook {

inline Tags<TrialChoice> tagsOf(TrialChoice) {
    return {{TrialChoice::History, "history"},
            {TrialChoice::One, "one"},
            {TrialChoice::EachType, "each_type"},
            {TrialChoice::Automatic, "automatic"},
            {TrialChoice::Mean, "mean"}};
}

inline Tags<CurveUnit> tagsOf(CurveUnit) {
    return {{CurveUnit::Automatic, "automatic"},
            {CurveUnit::Trial, "trial"},
            {CurveUnit::Block, "block"},
            {CurveUnit::Session, "session"}};
}

inline Tags<GroupsShown> tagsOf(GroupsShown) {
    return {{GroupsShown::InView, "in_view"},
            {GroupsShown::Automatic, "automatic"},
            {GroupsShown::Overlaid, "overlaid"},
            {GroupsShown::SideBySide, "side_by_side"}};
}

inline Tags<Tab> tagsOf(Tab) {
    return {{Tab::Experiment, "experiment"},
            {Tab::Notebook, "notebook"},
            {Tab::Figures, "figures"},
            {Tab::Analysis, "analysis"},
            {Tab::Maze, "maze"}};
}

inline Tags<Dash> tagsOf(Dash) {
    return {{Dash::Solid, "solid"},
            {Dash::Dashed, "dashed"},
            {Dash::Dotted, "dotted"},
            {Dash::DashDot, "dash_dot"}};
}

inline Tags<Marker> tagsOf(Marker) {
    return {{Marker::None, "none"},
            {Marker::Circle, "circle"},
            {Marker::Square, "square"},
            {Marker::Triangle, "triangle"},
            {Marker::Diamond, "diamond"}};
}

inline Tags<Lettering> tagsOf(Lettering) {
    return {{Lettering::Lower, "lower"}, {Lettering::Upper, "upper"}, {Lettering::None, "none"}};
}

inline Tags<LegendPlace> tagsOf(LegendPlace) {
    return {{LegendPlace::Above, "above"},
            {LegendPlace::Right, "right"},
            {LegendPlace::OnLines, "on_lines"},
            {LegendPlace::TopLeft, "top_left"},
            {LegendPlace::TopRight, "top_right"},
            {LegendPlace::BottomLeft, "bottom_left"},
            {LegendPlace::BottomRight, "bottom_right"},
            {LegendPlace::None, "none"},
            {LegendPlace::Automatic, "automatic"}};
}

inline Tags<Annotation::Kind> tagsOf(Annotation::Kind) {
    return {{Annotation::Kind::Note, "note"},
            {Annotation::Kind::HorizontalLine, "horizontal_line"},
            {Annotation::Kind::VerticalLine, "vertical_line"}};
}

inline Tags<DataView> tagsOf(DataView) {
    return {{DataView::Automatic, "automatic"},
            {DataView::OverTime, "over_time"},
            {DataView::Curve, "curve"},
            {DataView::Bars, "bars"},
            {DataView::HeatMap, "heat_map"}};
}

inline Tags<HueKind> tagsOf(HueKind) {
    return {{HueKind::Stimulus, "stimulus"},
            {HueKind::Group, "group"},
            {HueKind::Model, "model"},
            {HueKind::Output, "output"}};
}

void listFields(auto& io, Is<Shade> auto& shade) {
    io("from", shade.from);
    io("to", shade.to);
    io("label", shade.label);
    io("colour", shade.colour);
    io("uncertain", shade.uncertain);
}

void listFields(auto& io, Is<SubjectPoint> auto& point) {
    io("mark", point.mark);
    io("subject", point.subject);
    io("value", point.value);
}

void listFields(auto& io, Is<Trait> auto& trait) {
    io("key", trait.key);
    io("label", trait.label);
    io("of", trait.of);
}

void listFields(auto& io, Is<DataMarks::Line> auto& line) {
    io("what", line.what);
    io("source", line.source);
    io("x", line.x);
    io("y", line.y);
    io("error", line.error);
    io("subjects", line.subjects);
}

void listFields(auto& io, Is<DataMarks> auto& marks) {
    io("title", marks.title);
    io("context", marks.context);
    io("x_title", marks.xTitle);
    io("y_title", marks.yTitle);
    io("over_time", marks.overTime);
    io("as_bars", marks.asBars);
    io("categories", marks.categories);
    io("lines", marks.lines);
    io("shades", marks.shades);
    io("about", marks.about);
}

void listFields(auto& io, Is<Chart> auto& chart) {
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
    io.since(2, "summary", chart.summary, std::optional(TrialSummary::Last));
    io.since(2, "unit", chart.unit, CurveUnit::Automatic);
    io.since(2, "block_size", chart.blockSize, Chart().blockSize);
    io.since(2, "split_by_role", chart.splitByRole, StimulusId());
    io.since(2, "fit", chart.fit, Id<Analysis>());
    io.since(2, "data_subject", chart.dataSubject, QString());
    io.since(2, "view", chart.view, DataView::Automatic);
    io.since(2, "with_data", chart.withData, true);
    io.since(2, "span", chart.span, TrialSpan());
    io.since(2, "window", chart.window, 1.0);
    io.since(2, "with_subjects", chart.withSubjects, false);
    io.since(2, "with_absent", chart.withAbsent, false);
    io.since(2, "of_typical_agent", chart.ofTypicalAgent, false);
    io.since(2, "less", chart.less, TrialTypeId());
    io.since(2, "pinned", chart.pinned, false);
    io.since(2, "frozen", chart.frozen, std::optional<DataMarks>());
}

void listFields(auto& io, Is<ChartSlot> auto& slot) {
    io("chart", slot.chart);
    io("groups", slot.groups);
    io("split_models", slot.splitModels);
    io.since(2, "split_subjects", slot.splitSubjects, false);
    io.since(2, "split_types", slot.splitTypes, false);
}

void listFields(auto& io, Is<ChartView> auto& view) {
    io("group", view.group);
    io("trial", view.trial);
    io("subject", view.subject);
    io("overlay", view.overlay);
    io("tab", view.tab);
    io("analysis", view.analysis);
    io.since(2, "reading", view.reading, false);
    io.since(2, "lesson", view.lesson, QString());
    for (auto& slot : view.panes)
        io("place", slot);
}

void listFields(auto& io, Is<AxisStyle> auto& axis) {
    io("title", axis.title);
    io("low", axis.low);
    io("high", axis.high);
    io("log", axis.log);
}

void listFields(auto& io, Is<SeriesStyle> auto& series) {
    io("key", series.key);
    io("label", series.label);
    io("colour", series.colour);
    io("dash", series.dash);
    io("marker", series.marker);
    io("hidden", series.hidden);
}

void listFields(auto& io, Is<Annotation> auto& annotation) {
    io("kind", annotation.kind);
    io("x", annotation.x);
    io("y", annotation.y);
    io("text", annotation.text);
}

void listFields(auto& io, Is<Panel> auto& panel) {
    io.identity(panel.id);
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

void listFields(auto& io, Is<FigureStyle> auto& style) {
    io("type_size", style.typeSize);
    io("line_width", style.lineWidth);
    io("letters", style.letters);
    io("greyscale", style.greyscale);
    io("grid", style.grid);
    io("language", style.language);
}

void listFields(auto& io, Is<Figure> auto& figure) {
    io.identity(figure.id);
    io("name", figure.name);
    io("width", figure.width);
    io("height", figure.height);
    io("columns", figure.columns);
    io("share_x", figure.shareX);
    io("share_y", figure.shareY);
    io("share_legend", figure.shareLegend);
    io.since(2, "colour_by", figure.colourBy, std::optional<HueKind>());
    io("style", figure.style);
    io("panels", figure.panels);
}

} // namespace cuebook
