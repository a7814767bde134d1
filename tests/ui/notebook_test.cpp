#include "core/api/files.h"
#include "core/storage/project_file.h"
#include "tests/support/driver.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"
#include "ui/notebook/notebook_tab.h"
#include "ui/timeline/timeline_view.h"

#include <QComboBox>
#include <QLabel>
#include <QSlider>
#include <QTabWidget>

namespace cuebook {

class NotebookTest : public QObject {
    Q_OBJECT

    using Kind = NotebookCell::Kind;

    static std::vector<CellFrame*> framesOf(Driver& driver) {
        return dynamic_cast<NotebookTab&>(*driver.get<QTabWidget>("tabs")->currentWidget())
            .frames();
    }

    static std::vector<Kind> kindsOf(Driver& driver) {
        std::vector<Kind> kinds;
        std::ranges::transform(driver.project().pages.at(0).cells, std::back_inserter(kinds),
                               &NotebookCell::kind);
        return kinds;
    }

private Q_SLOTS:
    void aTeacherBuildsAPage() {
        Driver driver("blocking");
        const Project before = driver.project();
        Driver::press(QKeySequence("Ctrl+6"));
        driver.pickFrom("addCell", {"Note"});
        QTRY_VERIFY(driver.window().focusWidget()->objectName() == u"noteEditor");
        Driver::type("# Mine");
        Driver::press(Qt::Key_Escape);
        driver.pickFrom("addCell", {"Chart", "Learning curve"});
        driver.pickFrom("addCell", {"Control", "Rescorla-Wagner", "Learning rate α"});
        QCOMPARE(driver.project().pages[0].cells[0].text, "# Mine");
        QCOMPARE(kindsOf(driver), (std::vector{Kind::Note, Kind::Chart, Kind::Control}));

        driver.fillIn("control", "0.25");
        driver.settle();
        const std::vector<Series>& curves = driver.get<PlotView>("cellChart")->plot().series;
        QVERIFY(
            std::ranges::any_of(curves, [](const Series& curve) { return curve.y[1] == 0.25; }));

        const QPoint grip(5, 14);
        Driver::drag(driver.get("sheet"), framesOf(driver)[2]->pos() + grip,
                     framesOf(driver)[0]->pos() + grip);
        QCOMPARE(kindsOf(driver), (std::vector{Kind::Control, Kind::Note, Kind::Chart}));
        Driver::press(QKeySequence("Ctrl+Down"));
        QCOMPARE(kindsOf(driver), (std::vector{Kind::Note, Kind::Control, Kind::Chart}));
        Driver::press(Qt::Key_Delete);
        QCOMPARE(kindsOf(driver), (std::vector{Kind::Note, Kind::Chart}));
        while (driver.document().undoStack().canUndo())
            Driver::press(QKeySequence::Undo);
        QVERIFY(driver.project() == before);
    }

    void everyControlOfEveryLessonGoesToBothEnds_data() {
        QTest::addColumn<QString>("id");
        for (const Example& lesson : lessons())
            QTest::newRow(qPrintable(lesson.id)) << lesson.id;
    }

    void everyControlOfEveryLessonGoesToBothEnds() {
        QFETCH(QString, id);
        Driver driver(id);
        for (CellFrame* frame : framesOf(driver)) {
            for (const Qt::Key end : {Qt::Key_Home, Qt::Key_End}) {
                QWidget* control = frame->findChild<QSlider*>("control.slider");
                control = control ? control : frame->findChild<QComboBox*>("control");
                if (!control)
                    continue;
                const Project before = driver.project();
                control->setFocus();
                Driver::press(end);
                driver.settle();
                QVERIFY(end == Qt::Key_Home || driver.project() != before);
                for (const Problem& problem : driver.window().runner().problems())
                    QVERIFY2(!problem.isError(), qPrintable(problem.message));
                QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            }
        }
    }

    void aRewardIsDraggedOnThePagesTimeline() {
        Driver driver("discounting");
        auto* timeline = driver.get<TimelineView>("cellTimeline");
        const auto lane = [&](double seconds) {
            return QPointF(timeline->currentLayout().xOf(toMicros(seconds)),
                           TimelineLayout::rulerHeight + 1.5 * TimelineLayout::laneHeight);
        };
        Driver::drag(timeline->viewport(), lane(10), lane(5));
        driver.settle();
        QCOMPARE(driver.document().view().tab, Tab::Notebook);
        VERIFY_CONTAINS(
            driver.get<PlotView>("cellChart")->plot().context,
            roundedText(std::pow(0.98, 9) - 1.5 * std::pow(0.98, 49) + 2 * std::pow(0.98, 89), 2));
        // It stops one step after the first moment, where it still counts.
        Driver::drag(timeline->viewport(), lane(5), lane(-3));
        driver.settle();
        VERIFY_CONTAINS(driver.get<PlotView>("cellChart")->plot().context,
                        roundedText(1 - 1.5 * std::pow(0.98, 49) + 2 * std::pow(0.98, 89), 2));
    }

    void aRunIsKeptComparedOverlaidAndRestored() {
        Driver driver("dopamine");
        const Project before = driver.project();
        driver.settle();
        Driver::press(QKeySequence("Ctrl+K"));
        QCOMPARE(kindsOf(driver), std::vector{Kind::KeptRun});
        const SharedResults kept = driver.project().keptRuns.at(0).frozen->results.all.at(0);

        auto* tree = driver.get<QAbstractItemView>("tree");
        Driver::clickItem(tree, "TD(λ)");
        driver.fillIn("alpha", "0.05");
        Driver::clickItem(tree, "Run 1");
        QCOMPARE(driver.get<QLabel>("changes")->text(), "Learning rate α in TD(λ): 0.25 → 0.05");
        Driver::click(driver.get("overlay"));
        driver.settle();
        QCOMPARE(driver.chart(2).plot().series.size(), 4U);

        Driver::giveFile([] { Driver::press(QKeySequence::Save); }, driver.path("kept.cuebook"));
        const Workspace reopened = api::open(driver.path("kept.cuebook")).workspace;
        QVERIFY(sameNumbers(*reopened.project.keptRuns.at(0).frozen->results.all.at(0), *kept));
        QVERIFY(sameNumbers(*kept, *resultsOf(before)));

        Driver::click(driver.get("restore"));
        QVERIFY(driver.project().models == before.models);
    }
};

CUEBOOK_SUITE(NotebookTest)

} // namespace cuebook

#include "notebook_test.moc"
