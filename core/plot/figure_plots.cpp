#include "core/plot/figure_plots.h"

#include "core/plot/chart_plot.h"
#include "core/plot/dressing.h"

namespace cuebook {
namespace {

/// Calls `change(stroke)` for the legend entry with this key and for its series.
template <class Change>
void restroke(Plot& plot, const QString& key, Change change) {
    for (LegendEntry& entry : plot.legend)
        if (entry.key == key)
            change(entry.stroke);
    for (Series& series : plot.series) {
        if (series.keys.contains(key)) {
            change(series.stroke);
            std::ranges::for_each(series.bars, change);
        }
    }
}

/// Where bars stand by model, a model's style is that of its category.
void styleCategory(Plot& plot, const SeriesStyle& style) {
    const qsizetype category = plot.categoryKeys.indexOf(style.key);
    if (category < 0 || std::ranges::count(plot.legend, style.key, &LegendEntry::key) > 0)
        return;
    if (style.label)
        plot.x.categories[category] = RichText::fromMarkup(*style.label).plain();
    for (Series& series : plot.series) {
        const auto isOwn = [&](std::size_t i) { return std::lround(series.x[i]) == category; };
        for (std::size_t i = 0; i < series.bars.size(); ++i) {
            if (isOwn(i))
                series.bars[i].colour = style.colour.value_or(series.bars[i].colour);
            if (isOwn(i) && style.hidden)
                series.y[i] = missing;
        }
        if (style.hidden)
            std::erase_if(series.subjects,
                          [&](const SubjectPoint& each) { return isOwn(each.mark); });
    }
}

void applySeriesStyles(Plot& plot, const Panel& panel) {
    for (const SeriesStyle& style : panel.series) {
        styleCategory(plot, style);
        std::vector<Rgb> earlier; // Series that their colours told apart get a lightness each.
        for (const Series& series : plot.series)
            if (series.keys.contains(style.key) &&
                std::ranges::count(earlier, series.stroke.colour) == 0)
                earlier.push_back(series.stroke.colour);
        restroke(plot, style.key, [&](Stroke& stroke) {
            if (style.colour) {
                const auto rank = std::ranges::find(earlier, stroke.colour) - earlier.begin();
                stroke.colour = *style.colour;
                stroke.tint =
                    rank == std::ssize(earlier)
                        ? 1
                        : 1 - static_cast<double>(rank) / static_cast<double>(earlier.size());
            }
            stroke.dash = style.dash.value_or(stroke.dash);
            stroke.marker = style.marker.value_or(stroke.marker);
        });
        for (LegendEntry& entry : plot.legend)
            if (entry.key == style.key && style.label)
                entry.label = RichText::fromMarkup(*style.label);
        if (style.hidden) {
            plot.hide(style.key);
            std::erase_if(plot.legend,
                          [&](const LegendEntry& entry) { return entry.key == style.key; });
        }
    }
    if (!panel.series.empty())
        findCoveredStretches(plot);
}

void greyStimuli(Plot& plot) {
    for (Shade& shade : plot.shades)
        if (shade.colour)
            shade.colour = 0x666666;
    for (Pulse& pulse : plot.pulses)
        pulse.colour = 0x444444;
    for (std::size_t i = 0; plot.graph && i < plot.graph->nodes.size(); ++i)
        plot.graph->nodes[i].colour = 0x666666;
}

/// Greys alone tell few lines apart, so each colour also gets a dash of its own.
void makeGreyscale(Plot& plot) {
    std::vector<Rgb> colours;
    for (const Series& series : plot.series)
        if (!series.x.empty() && std::ranges::count(colours, series.stroke.colour) == 0)
            colours.push_back(series.stroke.colour);
    const bool dashesFree = std::ranges::all_of(
        plot.series, [](const Series& series) { return series.stroke.dash == Dash::Solid; });
    const auto turnGrey = [&](Stroke& stroke) {
        const auto index = std::ranges::find(colours, stroke.colour) - colours.begin();
        if (index == std::ssize(colours))
            return;
        const double share = static_cast<double>(index) /
                             static_cast<double>(std::max<std::size_t>(colours.size() - 1, 1));
        stroke.colour = stroke.bar ? mix(0x333333, 0xC8C8C8, share)
                                   : mix(0, dashesFree ? 0x555555 : 0x999999, share);
        if (dashesFree)
            stroke.dash = static_cast<Dash>(index % 4);
    };
    for (Series& series : plot.series) {
        turnGrey(series.stroke);
        series.bars.clear();
    }
    for (LegendEntry& entry : plot.legend)
        turnGrey(entry.stroke);
    greyStimuli(plot);
}

void makeLogarithmic(Plot& plot, const Panel& panel) {
    if (plot.series.empty())
        return;
    if (panel.y.log) {
        plot.y.log = true;
        fitAxis(plot.y, valueExtent(plot.series, true), 0.05);
    }
    if (panel.x.log && plot.x.categories.isEmpty()) {
        Extent positive;
        for (const Series& series : plot.series)
            for (const double x : series.x)
                positive.include(x > 0 ? x : missing);
        plot.x.log = true;
        fitAxis(plot.x, positive, 0.02);
    }
}

void makeRoomFor(Axis& axis, double value) {
    if (axis.log || !axis.categories.isEmpty() || (value >= axis.low && value <= axis.high))
        return;
    const double air = 0.05 * (std::max(axis.high, value) - std::min(axis.low, value));
    axis.low = value < axis.low ? value - air : axis.low;
    axis.high = value > axis.high ? value + air : axis.high;
}

void applyAxisStyle(Axis& axis, const AxisStyle& style) {
    if (style.title)
        axis.title = RichText::fromMarkup(*style.title);
    const double low = style.low.value_or(axis.low);
    const double high = style.high.value_or(axis.high);
    // A range that cannot be drawn, as while one end is being typed, leaves the automatic one.
    if (high - low > 1e-9 * std::abs(high) && std::isfinite(high - low) && (!axis.log || low > 0)) {
        axis.low = low;
        axis.high = high;
    }
}

/// A title that starts with one of the program's own words gets a capital. Names stay as typed.
QString capitalised(const QString& title) {
    const bool ownWord = std::ranges::any_of(
        std::array{Tr::tr("subject %1"), Tr::tr("mean of %1"), Tr::tr("before trial %1"),
                   Tr::tr("after trial %1")},
        [&](const QString& pattern) { return title.startsWith(pattern.section(u'%', 0, 0)); });
    return ownWord ? title.left(1).toUpper() + title.mid(1) : title;
}

/// Gives axes that measure the same thing one range.
void shareRanges(const std::vector<Axis*>& axes) {
    for (Axis* axis : axes) {
        for (const Axis* other : axes) {
            if (axis->title == other->title && axis->log == other->log &&
                axis->reversed == other->reversed && axis->categories.isEmpty() &&
                other->categories.isEmpty()) {
                axis->low = std::min(axis->low, other->low);
                axis->high = std::max(axis->high, other->high);
            }
        }
    }
}

} // namespace

std::vector<PanelPlot> plotsOf(const Project& project, const ResultSet& results,
                               const Figure& figure, bool steadyRange) {
    const InLanguage own(figure.style.language);
    std::vector<PanelPlot> plots;
    plots.reserve(figure.panels.size());
    std::vector<Axis*> xAxes;
    std::vector<Axis*> yAxes;
    std::vector<Axis*> colourBars;
    std::vector<const Plot*> all;
    for (const Panel& panel : figure.panels) {
        const Plot& plot =
            plots.emplace_back(PanelPlot{plotOf(project, results, panel.chart, steadyRange)}).plot;
        plots.back().title =
            panel.title ? RichText::fromMarkup(*panel.title) : capitalised(plot.context);
        all.push_back(&plot);
    }
    const Palette palette(project);
    const HueKind kind = figure.colourBy.value_or(hueKindFor(all, palette));
    for (std::size_t i = 0; i < plots.size(); ++i) {
        const Panel& panel = figure.panels[i];
        Plot& plot = plots[i].plot;
        dress(plot, palette, kind, all);
        if (kind != HueKind::Stimulus)
            greyStimuli(plot);
        if (figure.style.greyscale)
            makeGreyscale(plot);
        applySeriesStyles(plot, panel);
        makeLogarithmic(plot, panel);
        // The panel's own come first, so that their positions are the same in both lists.
        plot.annotations.insert(plot.annotations.begin(), panel.annotations.begin(),
                                panel.annotations.end());
        for (const Annotation& annotation : plot.annotations) {
            if (annotation.kind == Annotation::Kind::HorizontalLine)
                makeRoomFor(plot.y, annotation.y);
            else if (annotation.kind == Annotation::Kind::VerticalLine)
                makeRoomFor(plot.x, annotation.x);
        }
        if (plot.hasAxes() && figure.shareX)
            xAxes.push_back(&plot.x);
        if (plot.hasAxes() && figure.shareY)
            yAxes.push_back(&plot.y);
        if (plot.heatMap && figure.shareY)
            colourBars.push_back(&plot.heatMap->colours);
    }
    shareRanges(xAxes);
    shareRanges(yAxes);
    shareRanges(colourBars);
    for (std::size_t i = 0; i < plots.size(); ++i) {
        Plot& plot = plots[i].plot;
        applyAxisStyle(plot.x, figure.panels[i].x);
        applyAxisStyle(plot.y, figure.panels[i].y);
        if (plot.heatMap)
            applyAxisStyle(plot.heatMap->colours, figure.panels[i].colourBar);
    }
    return plots;
}

Plot unstyledPlotOf(const Project& project, const ResultSet& results, PanelId id) {
    for (Figure figure : project.figures) {
        if (const std::optional<int> place = indexOf(figure.panels, id)) {
            figure.panels[*place].series.clear();
            figure.style.greyscale = false;
            return plotsOf(project, results, figure)[*place].plot;
        }
    }
    return plotOf(project, results, findPanel(project, id)->chart);
}

} // namespace cuebook
