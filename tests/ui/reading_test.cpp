#include "core/examples/examples.h"
#include "tests/support/driver.h"
#include "tests/support/suite.h"
#include "ui/maze/maze_player.h"
#include "ui/notebook/notebook_tab.h"

#include <QTabWidget>

namespace cuebook {

class ReadingTest : public QObject {
    Q_OBJECT

    static std::vector<CellFrame*> framesOf(Driver& driver) {
        return dynamic_cast<NotebookTab&>(*driver.get<QTabWidget>("tabs")->currentWidget())
            .frames();
    }

private Q_SLOTS:
    void aStudentTriesAControlAndTurnsThePageWithoutAPrompt() {
        Driver driver("order-matters");
        const Project atStart = driver.project();
        QVERIFY(!driver.get("previousPage")->isEnabled());
        driver.fillIn("control", "0.5");
        QVERIFY(driver.project() != atStart && !driver.window().isWindowModified());
        Driver::click(driver.get("resetPage"));
        QVERIFY(driver.project() == atStart);
        driver.fillIn("control", "0.5");
        Driver::click(driver.get("nextPage"));
        QTRY_COMPARE(driver.document().view().lesson, "rescorla-wagner");
        Driver::click(driver.get("previousPage"));
        QTRY_COMPARE(driver.document().view().lesson, "order-matters");
    }

    void whatIsChangedOutsideReadingIsWorkToSave() {
        Driver driver("order-matters");
        Driver::click(driver.get("leaveReading"));
        driver.fillIn("control", "0.5");
        Driver::click(driver.get("startReading"));
        QVERIFY(driver.window().isWindowModified());
    }

    void recoveredWorkIsUnsavedEvenInReading() {
        Driver driver("order-matters");
        driver.document().undoStack().resetClean(); // As a recovery copy is opened.
        QVERIFY(driver.window().isWindowModified());
    }

    void eachControlIsOnOneScreenWithItsChart() {
        constexpr int roomOnASmallScreen = 620; // Of 768, less the title, menus and reading bar.
        for (const Example& lesson : lessons()) {
            Driver driver(lesson.id);
            driver.settle();
            const std::vector<CellFrame*> frames = framesOf(driver);
            const std::vector<NotebookCell>& cells = driver.project().pages[0].cells;
            for (auto cell = cells.begin(); cell != cells.end(); ++cell) {
                if (cell->kind != NotebookCell::Kind::Control &&
                    cell->kind != NotebookCell::Kind::Player)
                    continue;
                const auto shown = std::find_if(cell, cells.end(), [](const NotebookCell& each) {
                    return each.kind == NotebookCell::Kind::Chart ||
                           each.kind == NotebookCell::Kind::Note;
                });
                const CellFrame* last = frames.at(shown - cells.begin());
                QVERIFY2(last->geometry().bottom() - frames[cell - cells.begin()]->y() <=
                             roomOnASmallScreen,
                         qPrintable(lesson.id));
            }
        }
    }

    void theMazeGetsToItsPointInTwentySeconds() {
        QVERIFY(MazePlayer::episodesAfter(0, 2) < 1 && MazePlayer::episodesAfter(0, 20) >= 100);
    }
};

CUEBOOK_SUITE(ReadingTest)

} // namespace cuebook

#include "reading_test.moc"
