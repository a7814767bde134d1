#include "core/examples/examples.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/figure/figure_preview.h"
#include "ui/shell/experiment_tab.h"
#include "ui/timeline/timeline_panel.h"
#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QMenu>
#include <QTableView>
#include <QTreeView>

namespace cuebook {

class RoomTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void noExampleHasACrampedChartOrAHiddenEvent() {
        for (const Example& example : allExamples()) {
            Driver driver(example.id);
            driver.settle();
            for (const PlotView* view : driver.window().findChildren<PlotView*>())
                QVERIFY2(!view->isVisible() || view->height() >= 120, qPrintable(example.id));
            const TimelineView& timeline = driver.window().experiment().timelinePanel().timeline();
            for (const TimelineLayout::Box& box : timeline.currentLayout().boxes())
                QVERIFY2(!timeline.isVisible() ||
                             box.rect.bottom() <= timeline.viewport()->height(),
                         qPrintable(example.id));
            QCOMPARE(driver.window().height(), Driver().window().height());
        }
    }

    void aChartThatWasSetUpInAFileIsWorkToSave() {
        Driver driver("blocking");
        Driver::giveFile([] { Driver::press(QKeySequence::Save); }, driver.path("own.cuebook"));
        QTRY_VERIFY(!driver.document().path().isEmpty() && !driver.window().isWindowModified());
        driver.pickForChart(0, {"Split by", "Group"});
        QVERIFY(driver.window().isWindowModified());
    }

    void unusedLanesFoldAway() {
        Driver driver("blocking");
        driver.document().select(driver.protocol().trialTypeNamed("A+")->id);
        QCOMPARE(driver.timeline().currentLayout().lanes().size(), 2U);
        Driver::click(driver.get("allLanes"));
        QCOMPARE(driver.timeline().currentLayout().lanes().size(), 4U);
    }

    void theChartsFollowTheModelsThatAreOn() {
        Driver driver("extinction");
        driver.document().edit({}, [](Project& project) { project.models[0].enabled = false; });
        QCOMPARE(driver.chart(0).plot().title, "Cue strength");
        Driver::press(QKeySequence::Undo);
        QCOMPARE(driver.chart(0).plot().title, "Value");
    }

    void aChartOrTheTimelineFillsTheWindow() {
        Driver driver("dopamine");
        const QSize whole = driver.window().size();
        Driver::press(QKeySequence("F9, Shift+F9"));
        driver.pickForChart(1, {"Enlarge or restore"});
        QTRY_VERIFY(driver.chart(1).width() > 0.9 * whole.width() &&
                    driver.chart(1).height() > 0.75 * whole.height());
        QVERIFY(driver.chart(1).plot().x.labelled);
        Driver::press(Qt::Key_F11);
        Driver::click(driver.get("enlargeTimeline"));
        QTRY_VERIFY(driver.timeline().height() > 0.7 * whole.height());
        Driver::press(QKeySequence("Ctrl+,"));
        QVERIFY(driver.get("subjects")->hasFocus());
    }

    void theChartsMenuIsShort() {
        Driver driver("redundancy");
        for (int place = 0; place < 4; ++place)
            Driver::during(
                [&] {
                    Driver::click(
                        driver.window().experiment().pane(place).findChild<QWidget*>("chartMenu"));
                },
                [](QWidget* menu) {
                    const auto entries = menu->actions().size();
                    Driver::press(Qt::Key_Escape);
                    QVERIFY(entries <= 12);
                });
    }

    void aChartSplitsBySubjectAndByType() {
        Driver driver("redundancy");
        driver.pickForChart(2, {"Split by", "Subject"});
        QCOMPARE(driver.window().experiment().pane(2).views().size(), 16U);
        driver.pickForChart(0, {"Split by", "Trial type"});
        driver.settle();
        const auto& views = driver.window().experiment().pane(0).views();
        QCOMPARE(views.size(), 6U);
        VERIFY_CONTAINS(views[3]->plot().context, "CY−");
        QCOMPARE(views[3]->plot().y.high, views[0]->plot().y.high);
    }

    void anExamplesFigureGetsItsFitAndCanBeZoomedAndCopiedFrom() {
        Driver driver("cohort");
        QTRY_VERIFY_WITH_TIMEOUT(!driver.project().analyses[0].fits.empty(), 300'000);
        QVERIFY(!driver.document().isModified());
        Driver::press(QKeySequence("Ctrl+7"));
        driver.settle();
        auto* preview = driver.get<FigurePreview>("preview");
        const double width = preview->panelRect(0).width();
        Driver::click(driver.get("zoomIn"));
        COMPARE_NEAR(preview->panelRect(0).width() / width, 1.3, 0.02);
        Driver::click(driver.get("zoomFit"));
        QCOMPARE(preview->panelRect(0).width(), width);

        Driver::press(QKeySequence("Ctrl+8"));
        Driver::clickItem(driver.get<QTableView>("summary0"), "TD(λ)");
        Driver::press(QKeySequence::Copy);
        VERIFY_CONTAINS(QApplication::clipboard()->text(), "Best for\nTD(λ)\t4\t-");
    }

    void examplesCanBeSearched() {
        Driver driver;
        Driver::click(driver.get("searchExamples"));
        Driver::type("BACKWARD absent\n");
        QTRY_COMPARE(driver.project().title, "Backward blocking");
    }
};

CUEBOOK_SUITE(RoomTest)

} // namespace cuebook

#include "room_test.moc"
