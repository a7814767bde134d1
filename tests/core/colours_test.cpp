#include "core/api/analyses.h"
#include "core/api/entities.h"
#include "core/export/methods.h"
#include "core/plot/chart_plot.h"
#include "core/plot/dressing.h"
#include "core/plot/figure_plots.h"
#include "core/plot/geometry.h"
#include "core/plot/view_charts.h"
#include "core/protocol/design/editing.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace cuebook {

class ColoursTest : public QObject {
    Q_OBJECT

    static std::map<QString, Stroke> strokesOf(const Plot& plot) {
        std::map<QString, Stroke> strokes;
        for (const Series& series : plot.series)
            strokes[series.name] = series.stroke;
        return strokes;
    }

    /// Each coloured mark, with the keys of all that it stands for.
    static std::vector<std::pair<Rgb, QStringList>> colouredMarks(const Plot& plot) {
        std::vector<std::pair<Rgb, QStringList>> marks;
        const auto add = [&](Rgb colour, const QString& keys) {
            if ((colour & 0xFF) * 0x010101 != colour) // Greys stand for nothing.
                marks.emplace_back(colour, keys.split(u'/', Qt::SkipEmptyParts));
        };
        for (const Series& series : plot.series) {
            QString keys = series.colourKey;
            for (const int side : {0, 1})
                for (const Trait& trait : plot.traits.at(side))
                    keys +=
                        trait.key == series.keys.value(side) ? u'/' + trait.colourKey() : QString();
            for (std::size_t i = 0; i < series.bars.size(); ++i)
                add(series.bars[i].colour,
                    keys + u'/' + plot.categoryKeys[std::lround(series.x[i])]);
            if (series.bars.empty())
                add(series.stroke.colour, keys);
        }
        return marks;
    }

private Q_SLOTS:
    void aRampOutlastsAChosenColourAndAnotherKindOfGroup() {
        Project project =
            Draft("0 mg: A+; 3 mg: A+; 10 mg: A+; Sham: A+", {}, {"rw"}).finish().project;
        project.colours[keyOf(project.protocol.groups[0].id)] = 0xFF0000;
        const Palette palette(project);
        for (const auto& [group, colour] :
             {std::pair(0, 0xFF0000U), {1, 0x21918CU}, {2, 0x440154U}})
            QCOMPARE(palette.toneOf(keyOf(project.protocol.groups[group].id), HueKind::Group)
                         .value()
                         .colour,
                     colour);
    }

    void noChartOfAFitOutlastsItsDesign() {
        Project project = requireExample("cohort").build().project;
        Progress progress;
        api::runAwaitedFits(project, progress);
        ++project.protocol.seed;
        for (const ChartKind kind : {ChartKind::Estimates, ChartKind::Comparison})
            QCOMPARE(plotOf(project, {}, {.kind = kind}).message,
                     "Run the fit again to see this chart.");
    }

    void everyExampleHasOneColourForEachThingAndOneKindOfThingInColour() {
        for (const Example& example : allExamples()) {
            Workspace workspace = withResults(example.build());
            Project& project = workspace.project;
            Progress progress;
            api::runAwaitedFits(project, progress);
            project.figures.push_back(figureOfView(project, workspace.view));
            std::map<QString, Rgb> colours;
            for (const Figure& figure : project.figures) {
                // Some one kind must explain all: each such thing has one colour in all its marks.
                std::map<QString, std::map<QString, std::set<Rgb>>> byKind;
                std::set<Rgb> used;
                for (const PanelPlot& panel : plotsOf(project, workspace.results, figure)) {
                    QVERIFY2(panel.plot.hasAxes() || &figure == &project.figures.back() ||
                                 panel.plot.maze || !panel.plot.table.empty(),
                             qPrintable(example.id + panel.plot.message));
                    for (const auto& [colour, keys] : colouredMarks(panel.plot)) {
                        used.insert(colour);
                        for (const QString& key : keys)
                            for (const char* kind : {"group ", "model ", "type ", "stimulus "})
                                if (key.startsWith(kind))
                                    byKind[kind[0] == 't' ? "stimulus " : kind][key].insert(colour);
                    }
                }
                int explaining = 0;
                for (const auto& [kind, things] : byKind) {
                    if (!std::ranges::all_of(
                            things, [](const auto& each) { return each.second.size() == 1; }))
                        continue;
                    ++explaining;
                    std::set<Rgb> own;
                    for (const auto& [key, one] : things)
                        own.insert(*one.begin());
                    for (const auto& [key, one] : own.size() > 1 ? things : decltype(things)())
                        QVERIFY2(colours.try_emplace(key, *one.begin()).first->second ==
                                     *one.begin(),
                                 qPrintable(example.id + key));
                }
                QVERIFY2(explaining > 0 || byKind.empty() || used.size() < 2,
                         qPrintable(example.id + figure.name));
                const QString methods =
                    methodsText(project, figure, workspace.results).section(u'\n', 0, 0);
                QVERIFY2(methods.count(u' ') < 399 && !methods.contains(u'_'), qPrintable(methods));
            }
        }
    }

    void noColourChangesWhenOthersComeGoOrAreSwitchedOff() {
        Draft draft("10A+", {}, {"rw", "kalman", "pearce"});
        const Chart curves{ChartKind::LearningCurve};
        const auto before = strokesOf(plotIn(draft, curves));
        QCOMPARE((std::set{before.at("Rescorla-Wagner").colour, before.at("Kalman filter").colour})
                     .size(),
                 2U);
        const auto unchanged = [&] {
            return strokesOf(plotIn(draft, curves)).at("Kalman filter").colour ==
                   before.at("Kalman filter").colour;
        };
        draft.project().models[0].enabled = false;
        QVERIFY(unchanged());
        api::reorder(draft.project(), draft.model(1), 1);
        addModel(draft.project(), requireRule("td"));
        QVERIFY(unchanged());
        api::remove(draft.project(), draft.model(0));
        QVERIFY(unchanged());
    }

    void typesShareTheirCuesHueAndOrderedGroupsGetARamp() {
        Draft mixed("5A+/5A-/5B+", {}, {"rw"});
        const auto types = strokesOf(plotIn(mixed, {ChartKind::LearningCurve}));
        QCOMPARE(types.at("A+").colour, mixed.stimulus("A").colour);
        QCOMPARE(types.at("A−").colour, mixed.stimulus("A").colour);
        QVERIFY(types.at("A−").tint < types.at("A+").tint);
        QCOMPARE(types.at("B+").colour, mixed.stimulus("B").colour);

        const auto doses = strokesOf(plotIn(Draft("10 mg: 5A+; 0 mg: 5A+; 3 mg: 5A+", {}, {"rw"}),
                                            {ChartKind::LearningCurve}));
        const auto green = [&](const char* name) { return (doses.at(name).colour >> 8) & 0xFF; };
        QVERIFY(green("0 mg") > green("3 mg") && green("3 mg") > green("10 mg"));
    }

    void aLineThatLiesUnderAnotherIsMarked() {
        const Plot plot = plotIn(Draft("Same: 10A+; Twin: 10A+; Other: 10A+50%", {}, {"rw"}),
                                 {ChartKind::LearningCurve});
        QVERIFY((plot.series[0].covered == std::vector<Extent>{{1, 10}}));
        QVERIFY(plot.series[2].covered.empty());
    }

    void aValueIsNotDrawnBeforeItsTime() {
        const Plot plot =
            plotIn(Draft("30A+", {}), {.kind = ChartKind::Value, .trials = TrialChoice::One});
        const Frame frame(plot.x, plot.y, {0, 0, 1000, 500});
        const Polyline line = linesOf(plot.series[0], frame, 1).at(0);
        const auto lifted =
            std::ranges::find_if(line, [&](QPointF point) { return point.y() < frame.y.map(0); });
        COMPARE_NEAR(frame.x.valueAt(lifted->x()), 1, 1e-9);
        COMPARE_NEAR(frame.x.valueAt(lifted[-1].x()), 1, 1e-9);
    }

    void aSecondModelKeepsTheOmission() {
        const Plot plot =
            plotIn(Draft("9A+ | A-", {}, {"td", "rw"}), {.kind = ChartKind::Error, .trial = 9});
        QCOMPARE(plot.series.size(), 4U);
        QVERIFY(strokesOf(plot).contains("A−, Rescorla-Wagner"));
    }

    void methodsStayShortForAHugeDesign() {
        QStringList groups;
        for (int group = 0; group < 40; ++group)
            groups << fill("G%1: rand / %2A+ / 4BC+ / 4DE- | 3*(5F+%3% / 5GH-) | A? / B? / C?",
                           group, group + 1, 10 + group);
        Draft draft(groups.join(u';'), {});
        for (const Rule& rule : allRules())
            addModel(draft.project(), rule);
        draft.protocol().subjects = 8;
        const QString text =
            methodsText(draft.project(), addDefaultFigure(draft.project())).section(u'\n', 0, 0);
        QVERIFY(text.count(u' ') < 399);
        VERIFY_CONTAINS(text, "one standard error");
    }
};

CUEBOOK_SUITE(ColoursTest)

} // namespace cuebook

#include "colours_test.moc"
