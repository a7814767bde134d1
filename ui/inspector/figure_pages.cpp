// The pages for a figure and for one of its panels.

#include "ui/inspector/pages.h"

#include "core/base/limits.h"
#include "core/plot/figure_plots.h"
#include "ui/charts/chart_options.h"
#include "ui/commands/command_menus.h"
#include "ui/document/runner.h"
#include "ui/widgets/plain_text.h"

#include <QMenu>

namespace cuebook {
namespace {

using PanelLens = decltype(lensOf(PanelId()));

/// An empty field means automatic, so a lone dash is how to ask for no text at all.
Binding<QString> optionalText(const Binding<std::optional<QString>>& held) {
    return {[held](const Project& p) {
                const auto text = held.get(p);
                return text && text->isEmpty() ? QStringLiteral("-") : text.value_or(QString());
            },
            [held](Project& p, const QString& typed) {
                held.set(p, typed.isEmpty() ? std::nullopt
                                            : std::optional(typed == u"-" ? QString() : typed));
            }};
}

QString markupHelp() {
    return Tr::tr("Write *italic*, **bold**, V_{A}, x^{2} or \\delta. A lone - hides the text.");
}

Binding<std::optional<double>> zeroIsAutomatic(const Binding<double>& held) {
    return {
        [held](const Project& p) {
            return held.get(p) == 0 ? std::nullopt : std::optional(held.get(p));
        },
        [held](Project& p, const std::optional<double>& value) { held.set(p, value.value_or(0)); }};
}

void addChartOptions(Form& form, const PanelLens& panel) {
    const auto chart = inside(panel, &Panel::chart);
    addChartSettings(form, bound(chart), false);
    if (form.depend([chart](const Project& p) {
            return infoOf(chart(p)).has(ChartKindInfo::ChosenTrial) && !hasSpan(chart(p));
        }))
        form.addField(form.number({"trial", Tr::tr("Trial")},
                                  zeroIsAutomatic(asNumber(bound(chart, &Chart::trial))),
                                  {1, limits::trialsPerSubject, 1, true}, Tr::tr("last")));
    if (form.depend([chart](const Project& p) {
            return needsRuns(chart(p)) && infoOf(chart(p)).data != ChartKindInfo::Data::Shown &&
                   p.protocol.mostSubjects() > 1;
        }))
        form.addField(form.number({"subject", Tr::tr("Subject")},
                                  zeroIsAutomatic(asNumber(bound(chart, &Chart::subject))),
                                  {1, limits::subjects, 1, true}, Tr::tr("mean")));
}

void addAxis(Form& form, const PanelLens& panel, AxisStyle Panel::*member, const Name& name,
             bool canBeLog) {
    const auto axis = inside(panel, member);
    const auto automatic = [](const Project&) { return Tr::tr("automatic"); };
    const Range any{-1e300, 1e300};
    form.addSection(name, false);
    form.addField(form.text({name.id + ".title", Tr::tr("Label"), markupHelp()},
                            optionalText(bound(axis, &AxisStyle::title)), automatic));
    form.addField(form.number({name.id + ".low", Tr::tr("From")}, bound(axis, &AxisStyle::low), any,
                              automatic({})));
    form.addField(form.number({name.id + ".high", Tr::tr("To")}, bound(axis, &AxisStyle::high), any,
                              automatic({})));
    if (canBeLog)
        form.addRow(
            {form.check({name.id + ".log", Tr::tr("Log scale")}, bound(axis, &AxisStyle::log))});
}

/// One part of a legend entry's style. The style is stored only once it is changed.
template <class Value>
Binding<Value> stylePart(const PanelLens& panel, const QString& key, Value SeriesStyle::*member) {
    return {[=](const Project& p) {
                const auto found = std::ranges::find(panel(p).series, key, &SeriesStyle::key);
                return found == panel(p).series.end() ? Value() : (*found).*member;
            },
            [=](Project& p, const Value& value) {
                std::vector<SeriesStyle>& styles = panel(p).series;
                const auto found = std::ranges::find(styles, key, &SeriesStyle::key);
                (found == styles.end() ? styles.emplace_back(SeriesStyle{key}) : *found).*member =
                    value;
                std::erase(styles, SeriesStyle{key});
            }};
}

template <class Value>
Binding<Value> orElse(const Binding<std::optional<Value>>& held, Value otherwise) {
    return {[=](const Project& p) { return held.get(p).value_or(otherwise); },
            [=](Project& p, const Value& value) { held.set(p, value); }};
}

void addSeries(Form& form, const PanelLens& panel, const std::vector<LegendEntry>& legend) {
    form.addSection({"series", Tr::tr("Legend and series")}, true);
    form.addField(form.choice({"legend", Tr::tr("Legend")},
                              {Tr::tr("Above"), Tr::tr("To the right"), Tr::tr("On the lines"),
                               Tr::tr("Top left"), Tr::tr("Top right"), Tr::tr("Bottom left"),
                               Tr::tr("Bottom right"), Tr::tr("None"), Tr::tr("Automatic")},
                              asIndex(bound(panel, &Panel::legend))));
    constexpr int mostRows = 30;
    for (int i = 0; i < std::min<std::ptrdiff_t>(std::ssize(legend), mostRows); ++i) {
        const LegendEntry& entry = legend[i];
        const QString id = fill("series%1.", i);
        const Binding<bool> hidden = stylePart(panel, entry.key, &SeriesStyle::hidden);
        auto* shown = static_cast<QAbstractButton*>(
            form.check({id + "shown", Tr::tr("Shown"), Tr::tr("Show this series")},
                       {[=](const Project& p) { return !hidden.get(p); },
                        [=](Project& p, bool on) { hidden.set(p, !on); }}));
        shown->setText({});
        form.addRow(
            {shown,
             form.colour({id + "colour", Tr::tr("Colour")},
                         orElse(stylePart(panel, entry.key, &SeriesStyle::colour),
                                entry.stroke.tint > 1
                                    ? mix(entry.stroke.colour, 0, entry.stroke.tint - 1)
                                    : mix(0xFFFFFF, entry.stroke.colour, entry.stroke.tint))),
             form.text({id + "label", Tr::tr("Label"), markupHelp()},
                       optionalText(stylePart(panel, entry.key, &SeriesStyle::label)),
                       [label = entry.label.plain()](const Project&) { return label; })});
        if (!entry.stroke.bar)
            form.addRow(
                {form.choice(
                     {id + "dash", Tr::tr("Line style")},
                     {Tr::tr("Solid"), Tr::tr("Dashed"), Tr::tr("Dotted"), Tr::tr("Dash-dot")},
                     asIndex(orElse(stylePart(panel, entry.key, &SeriesStyle::dash),
                                    entry.stroke.dash))),
                 form.choice({id + "marker", Tr::tr("Marker")},
                             {Tr::tr("No marker"), Tr::tr("Circles"), Tr::tr("Squares"),
                              Tr::tr("Triangles"), Tr::tr("Diamonds")},
                             asIndex(orElse(stylePart(panel, entry.key, &SeriesStyle::marker),
                                            entry.stroke.marker)))});
    }
}

void addAnnotations(Form& form, const PanelLens& panel, const std::function<QPointF()>& centre) {
    using Kind = Annotation::Kind;
    const auto all = inside(panel, &Panel::annotations);
    const std::array names{Tr::tr("Note"), Tr::tr("Horizontal line"), Tr::tr("Vertical line")};
    form.addSection({"annotations", Tr::tr("Notes and reference lines")}, true);
    const auto kinds = form.depend([all](const Project& p) {
        std::vector<Kind> each;
        std::ranges::transform(all(p), std::back_inserter(each), &Annotation::kind);
        return each;
    });
    for (int i = 0; i < std::ssize(kinds); ++i) {
        const auto one = itemOf(all, i);
        const QString id = fill("annotation%1.", i);
        const QString& name = names.at(static_cast<std::size_t>(kinds[i]));
        form.addRow({form.text({id + "text", name, markupHelp()}, bound(one, &Annotation::text),
                               [hint = name](const Project&) { return hint; }),
                     form.button(
                         {id + "remove", Tr::tr("Remove note or line")},
                         [=](Project& p) { all(p).erase(all(p).begin() + i); }, "remove")});
        std::vector<QWidget*> place{plainLabel(Tr::tr("at"), "hint")};
        if (kinds[i] != Kind::HorizontalLine)
            place.push_back(form.number({id + "x", Tr::tr("x"), Tr::tr("x")},
                                        bound(one, &Annotation::x), {-1e300, 1e300}));
        if (kinds[i] != Kind::VerticalLine)
            place.push_back(form.number({id + "y", Tr::tr("y"), Tr::tr("y")},
                                        bound(one, &Annotation::y), {-1e300, 1e300}));
        form.addRow(place);
    }
    form.addRow({form.menuButton(
        {"annotate", Tr::tr("Add a note or line…")}, [=, &document = form.document()](QMenu& menu) {
            for (std::size_t i = 0; i < names.size(); ++i)
                menu.addAction(names.at(i), [=, &document] {
                    const Annotation added{static_cast<Kind>(i), centre().x(), centre().y(),
                                           i == 0 ? names[0] : QString()};
                    document.edit(Tr::tr("Add note or line"),
                                  [&](Project& p) { all(p).push_back(added); });
                });
        })});
}

void addLanguage(Form& form, const Binding<QString>& code) {
    QStringList names;
    for (const QString& each : languages())
        names << languageName(each);
    form.addField(
        form.choice({"language", Tr::tr("Language"),
                     Tr::tr("Of the automatic labels, the source data and the methods. Names stay "
                            "as they were typed.")},
                    names,
                    {[code](const Project& p) {
                         return std::max(static_cast<int>(languages().indexOf(code.get(p))), 0);
                     },
                     [code](Project& p, int index) { code.set(p, languages()[index]); }}));
}

} // namespace

void buildFigurePage(Form& form) {
    const auto figure = lensOf(form.document().selection().figure);
    const auto style = inside(figure, &Figure::style);
    form.addHeading(bound(figure, &Figure::name).get);
    form.addField(form.text({"name", Tr::tr("Name")}, bound(figure, &Figure::name)));

    form.addSection({"page", Tr::tr("Page")}, true);
    QStringList presets;
    std::ranges::transform(pagePresets(), std::back_inserter(presets), &PagePreset::name);
    const Binding<int> preset{[figure](const Project& p) {
                                  const auto all = pagePresets();
                                  return static_cast<int>(
                                      std::ranges::find(all, figure(p).width, &PagePreset::width) -
                                      all.begin());
                              },
                              [figure](Project& p, int i) {
                                  if (i < std::ssize(pagePresets()))
                                      pagePresets()[i].applyTo(figure(p));
                              }};
    form.addRow(
        {form.choice({"preset", Tr::tr("Page size")}, presets << Tr::tr("Custom size"), preset)});
    const Range size{Figure::leastSize, Figure::mostSize, 1, false, Tr::tr("mm")};
    form.addField(form.number({"width", Tr::tr("Width")}, bound(figure, &Figure::width), size));
    form.addField(form.number({"height", Tr::tr("Height")},
                              zeroIsAutomatic(bound(figure, &Figure::height)), size,
                              Tr::tr("automatic")));
    form.addField(
        form.number({"columns", Tr::tr("Columns"), Tr::tr("At most. A narrow page gets fewer.")},
                    asNumber(bound(figure, &Figure::columns)), {1, Figure::mostSpan, 1, true}));
    const QString sharing = Tr::tr(
        "Panels that measure the same thing get one range, and neighbours one set of labels");
    form.addRow(
        {form.check({"shareX", Tr::tr("Share x axes"), sharing}, bound(figure, &Figure::shareX))});
    form.addRow(
        {form.check({"shareY", Tr::tr("Share y axes"), sharing}, bound(figure, &Figure::shareY))});
    form.addRow({form.check({"shareLegend", Tr::tr("Share a common legend")},
                            bound(figure, &Figure::shareLegend))});

    form.addSection({"style", Tr::tr("Style")}, true);
    form.addField(
        form.number({"typeSize", Tr::tr("Type size")}, bound(style, &FigureStyle::typeSize),
                    {Figure::leastTypeSize, Figure::mostTypeSize, 0.5, false, Tr::tr("pt")}));
    form.addField(
        form.number({"lineWidth", Tr::tr("Line width")}, bound(style, &FigureStyle::lineWidth),
                    {Figure::leastLineWidth, Figure::mostLineWidth, 0.25, false, Tr::tr("pt")}));
    form.addField(
        form.choice({"letters", Tr::tr("Letters")},
                    {QStringLiteral("a, b, c"), QStringLiteral("A, B, C"), Tr::tr("None")},
                    asIndex(bound(style, &FigureStyle::letters))));
    using enum HueKind;
    form.addField(form.choice({"colourBy", Tr::tr("Colour by"),
                               Tr::tr("Colour stands for one kind of thing in all panels. The rest "
                                      "differ by dash or lightness.")},
                              {Tr::tr("Automatic"), Tr::tr("Cue and trial type"), Tr::tr("Group"),
                               Tr::tr("Model"), Tr::tr("Measure")},
                              asIndex(bound(figure, &Figure::colourBy),
                                      std::vector<std::optional<HueKind>>{std::nullopt, Stimulus,
                                                                          Group, Model, Output})));
    addLanguage(form, bound(style, &FigureStyle::language));
    form.addRow(
        {form.check({"greyscale", Tr::tr("Greyscale")}, bound(style, &FigureStyle::greyscale)),
         form.check({"grid", Tr::tr("Grid lines")}, bound(style, &FigureStyle::grid))});
    form.addRow(
        {form.button({"styleAll", Tr::tr("Use this style in all figures")}, [style](Project& p) {
            for (Figure& each : p.figures)
                each.style = style(p);
        })});
    addEntityButtons(form, true);
}

void buildPanelPage(Form& form, const Runner& runner) {
    const Selection at = form.document().selection();
    const PanelLens panel = lensOf(at.panel);
    form.addHeading([at](const Project& p) {
        const Figure& figure = lensOf(at.figure)(p);
        return fill(Tr::tr("Panel %1"),
                    panelLetter(figure, indexOf(figure.panels, at.panel).value()))
            .trimmed();
    });
    addPanelSettings(form, runner, at.panel, true);
    form.addSection({"span", Tr::tr("Size")}, false);
    form.addField(form.number({"columnSpan", Tr::tr("Columns")},
                              asNumber(bound(panel, &Panel::columnSpan)),
                              {1, Figure::mostSpan, 1, true}));
    form.addField(form.number({"rowSpan", Tr::tr("Rows")}, asNumber(bound(panel, &Panel::rowSpan)),
                              {1, Figure::mostSpan, 1, true}));

    addEntityButtons(form, true);
}

void addPanelSettings(Form& form, const Runner& runner, PanelId id, bool styled) {
    const PanelLens panel = lensOf(id);
    if (styled) {
        form.addField(form.text({"name", Tr::tr("Title"), markupHelp()},
                                optionalText(bound(panel, &Panel::title)),
                                [](const Project&) { return Tr::tr("automatic"); }));
        form.addHint(markupHelp());
    }
    form.addSection({"shows", Tr::tr("What it shows")}, true);
    addChartOptions(form, panel);
    if (form.document().selection().kind == Selection::Kind::Panel)
        form.addRow({form.menuButton({"splitPanel", Tr::tr("Split into panels by…")},
                                     std::bind_front(listSplits, std::ref(form.document())))});
    using enum ChartKindInfo::Form;
    const ChartKindInfo::Form drawnAs = form.depend([panel](const Project& p) {
        const Chart& chart = panel(p).chart;
        return infoOf(chart).data == ChartKindInfo::Data::Shown && chart.view == DataView::HeatMap
                   ? HeatMap
                   : infoOf(chart).form;
    });
    if (styled && drawnAs != NoAxes) {
        const bool hasSeries = drawnAs == Lines || drawnAs == Bars;
        addAxis(form, panel, &Panel::x, {"x", Tr::tr("Horizontal axis")}, drawnAs == Lines);
        addAxis(form, panel, &Panel::y, {"y", Tr::tr("Vertical axis")}, hasSeries);
        if (drawnAs == HeatMap)
            addAxis(form, panel, &Panel::colourBar, {"bar", Tr::tr("Colour bar")}, false);
        // While a run is in flight, the series of the last one stand.
        const auto plot = std::make_shared<Plot>();
        const auto legend = form.depend([=, &runner](const Project& p) {
            if (runner.isCurrent())
                *plot = unstyledPlotOf(p, runner.results(), id);
            return plot->legend;
        });
        if (hasSeries)
            addSeries(form, panel, legend);
        addAnnotations(form, panel, [plot] {
            const auto middle = [](const Axis& axis) {
                return QString::number((axis.low + axis.high) / 2, 'g', 2).toDouble();
            };
            return QPointF(middle(plot->x), middle(plot->y));
        });
    }
}

} // namespace cuebook
