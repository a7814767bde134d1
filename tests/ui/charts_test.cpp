#include "tests/support/driver.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/figure/figure_preview.h"
#include "ui/shell/experiment_tab.h"

#include <QApplication>
#include <QClipboard>
#include <QLineSeries>
#include <QMimeData>
#include <QTreeView>

namespace cuebook {

class ChartsTest : public QObject {
    Q_OBJECT

    /// What Qt Charts has been given to draw.
    static std::vector<QList<QPointF>> drawn(const PlotView& view) {
        std::vector<QList<QPointF>> lines;
        for (const QAbstractSeries* series : view.chart()->series())
            if (const auto points = static_cast<const QLineSeries*>(series)->points();
                !points.isEmpty())
                lines.push_back(points);
        return lines;
    }

private Q_SLOTS:
    void linesLandWhereTheAxesSay() {
        Driver driver("dopamine");
        const PlotView& view = driver.chart(1);
        QCOMPARE(drawn(view).size(), 5U);
        const QPointF dip = std::ranges::min(drawn(view).back(), {}, &QPointF::y);
        COMPARE_NEAR(dip.x(), 3, 1e-9);
        COMPARE_NEAR(dip.y(), -1, 1e-3);
        COMPARE_NEAR((view.chart()->mapToPosition(dip) - view.frame().map(dip.x(), dip.y()))
                         .manhattanLength(),
                     0, 0.01);
    }

    void hoverGivesValuesInEveryLinkedChart() {
        Driver driver("dopamine");
        Driver::hover(driver.chart(0).viewport(), driver.chart(0).frame().map(3.05, 0.5));
        const auto lines = driver.chart(1).readout();
        QCOMPARE(lines.at(0).label, "3 s");
        QCOMPARE(lines.back().label, "Trial 2, A+");
        QCOMPARE(lines.back().value, "0.75"); // 1 − alpha.
    }

    void theLegendHidesASeries() {
        Driver driver("dopamine");
        PlotView& view = driver.chart(1);
        const QPointF entry = view.legendCorner() + view.legend().items.back().box.center();
        Driver::click(view.viewport(), entry);
        QCOMPARE(drawn(view).size(), 4U);
        Driver::click(view.viewport(), entry);
        QCOMPARE(drawn(view).size(), 5U);
    }

    void zoomPanAndReset() {
        Driver driver("dopamine");
        PlotView& view = driver.chart(2);
        const Axis whole = view.plot().x;
        const QPointF centre = view.frame().area.center();
        Driver::wheel(view.viewport(), centre, 5);
        const Axis zoomed = view.plot().x;
        QVERIFY(zoomed.low > 15 && zoomed.high < 45);
        Driver::drag(view.viewport(), centre, centre + QPointF(40, 0));
        QVERIFY(view.plot().x.low < zoomed.low - 1);
        Driver::doubleClick(view.viewport(), centre);
        QVERIFY(view.plot().x == whole);
    }

    void theSliderAndPlayMoveThroughTrials() {
        Driver driver("dopamine");
        Driver::click(driver.get("trialSlider"));
        Driver::press(QKeySequence("Home, Right"));
        QCOMPARE(driver.chart(0).plot().series.back().name, "Trial 2, A+");
        Driver::click(driver.get("play"));
        QTRY_VERIFY(driver.document().view().trial > 3);
        Driver::click(driver.get("play"));
        driver.choose("pace", "By step");
        Driver::click(driver.get("play"));
        QTRY_VERIFY(!drawn(driver.chart(0)).empty() && drawn(driver.chart(0))[0].back().x() < 4);
        QCOMPARE(driver.document().undoStack().count(), 0);
    }

    void splitsByGroupAndModel() {
        Driver driver("blocking");
        driver.pickForChart(2, {"Split by", "Group"});
        driver.pickForChart(2, {"Split by", "Model"});
        QStringList contexts;
        for (const PlotView* view : driver.window().experiment().pane(2).views())
            contexts << view->plot().context;
        QCOMPARE(contexts, (QStringList{"Blocking, TD(λ)", "Control, TD(λ)",
                                        "Blocking, Rescorla-Wagner", "Control, Rescorla-Wagner"}));
        driver.pickForChart(2, {"Copy or export", "Copy the numbers"});
        const QString text = QApplication::clipboard()->text();
        QVERIFY(text.startsWith("Plot\tSeries\tTrial\tPrediction\n"));
        VERIFY_CONTAINS(text, "\"Control, Rescorla-Wagner\"\tPrediction\t2\t0.2\n");
    }

    void aChartCopiesAsAnImage() {
        Driver driver("dopamine");
        driver.pickForChart(0, {"Copy or export", "Copy as image"});
        COMPARE_NEAR(QApplication::clipboard()->image().width(), 89 / 25.4 * 300, 1);
        QVERIFY(QApplication::clipboard()->mimeData()->data("application/pdf").startsWith("%PDF"));
    }

    void aChartGoesIntoAFigureWherePanelsAreDragged() {
        Driver driver("extinction");
        driver.pickForChart(1, {"Send to", "Add to Figure 1"});
        driver.settle();
        auto* preview = driver.get<FigurePreview>("preview");
        const auto kinds = [&] {
            std::vector<ChartKind> all;
            for (const Panel& panel : driver.project().figures[0].panels)
                all.push_back(panel.chart.kind);
            return all;
        };
        QCOMPARE(kinds(),
                 (std::vector{ChartKind::LearningCurve, ChartKind::ErrorMap, ChartKind::Error}));
        Driver::drag(preview, preview->panelRect(2).center(), preview->panelRect(0).center());
        QCOMPARE(kinds(),
                 (std::vector{ChartKind::Error, ChartKind::LearningCurve, ChartKind::ErrorMap}));
        const QRectF first = preview->panelRect(0);
        Driver::drag(preview, {first.right(), first.center().y()},
                     {first.right() + 0.8 * first.width(), first.center().y()});
        QCOMPARE(preview->page()->gridPlace(0), QRect(0, 0, 2, 1));
        QCOMPARE(driver.document().undoStack().count(), 3);
    }

    void aPanelIsStyledWithUndoAndFollowsItsResults() {
        Driver driver("extinction");
        Driver::clickItem(driver.get<QTreeView>("tree"), "Figure 1");
        const Project before = driver.project();
        auto* preview = driver.get<FigurePreview>("preview");
        driver.choose("preset", "One column, 89 mm");
        COMPARE_NEAR(preview->page()->millimetres().width(), 89, 1e-9);
        const auto plot = [&]() -> const Plot& {
            driver.settle();
            return preview->page()->panels()[0].plot();
        };
        Driver::click(preview, preview->panelRect(0).center());
        Driver::click(driver.get("y"));
        driver.fillIn("y.title", R"(\Sigma*V*)");
        driver.fillIn("y.high", "2");
        driver.choose("series1.dash", "Dotted");
        driver.pickFrom("series1.colour", {"Green"});
        driver.pickFrom("annotate", {"Note"});
        QCOMPARE(plot().y.title.plain(), "ΣV");
        QCOMPARE(plot().y.high, 2.0);
        QCOMPARE(plot().series[1].stroke,
                 (Stroke{.colour = okabe_ito::green, .dash = Dash::Dotted}));
        const auto pointOf = [&](double x, double y) {
            return preview->pageToWidget().map(preview->page()->panels()[0].frame().map(x, y));
        };
        Driver::drag(preview, pointOf(plot().annotations[0].x, plot().annotations[0].y),
                     pointOf(20, 1.5));
        COMPARE_NEAR(plot().annotations[0].y, 1.5, 0.05);

        Driver::clickItem(driver.get<QTreeView>("tree"), "Rescorla-Wagner");
        driver.fillIn("alpha", "0.5");
        QCOMPARE(plot().series[1].y[1], 0.5);
        while (driver.document().undoStack().canUndo())
            Driver::press(QKeySequence::Undo);
        QVERIFY(driver.project() == before);
    }
};

CUEBOOK_SUITE(ChartsTest)

} // namespace cuebook

#include "charts_test.moc"
