// Which trial each value of a table comes to stand beside.

#include "core/analysis/matching.h"
#include "core/api/data.h"
#include "core/protocol/design/design.h"
#include "tests/support/suite.h"

namespace cuebook {

class DataLayoutsTest : public QObject {
    Q_OBJECT

    /// Each value, after the positions in the design of the trials that it is set beside.
    static QString placed(const QString& design, const QByteArray& table,
                          const DataOptions& options = {}) {
        const Project project{.protocol = protocolFromDesign(design)};
        const DataSet data = api::importData(project, {.path = "d.csv", .text = table}, options);
        const Matching matching(data, *trialsOf(project.protocol));
        QStringList all;
        for (std::size_t i = 0; i < data.observations.all->size(); ++i) {
            QStringList trials;
            if (const int point = matching.pointOfEach()[i]; point >= 0)
                for (const std::size_t row : matching.rowsOf(matching.points()[point]))
                    trials << asText(row + 1);
            all << trials.join(u',') + u':' + asText(data.observations.all->at(i).value);
        }
        return all.join(u' ');
    }

private Q_SLOTS:
    void aValueIsWorkedOutFromTwoColumns() {
        const QByteArray table = "Rat,S1 Pre,S1 CS,S2 Pre,S2 CS\nr1,1,3,2,NA\nr2,0,0,1,4\n";
        DataOptions options{.columns = {{"observed", "cs"}, {"baseline", "Pre"}}};
        QCOMPARE(placed("2*(2A+)", table, options), "1,2:2 1,2:0 3,4:3");
        options.combination = DataOptions::Combination::Ratio;
        options.blockSize = 2;
        QCOMPARE(placed("4A+", table, options), "1,2:0.75 3,4:0.8");
    }

    void headingsGiveTypesAndSessions() {
        QCOMPARE(placed("2*(A+/B-)", "rat,Day1 A+,Day1 B-,Day2 A+,Day2 B-\n1,5,6,7,8\n"),
                 "1:5 2:6 3:7 4:8");
        QCOMPARE(placed("2A+/2B-", "rat,A1,A2,B1,B2\n1,5,6,7,8\n", {.wide = "occurrence"}),
                 "1:5 3:6 2:7 4:8");
        QCOMPARE(placed("4A+", "id,D1T1,D1T2,D2T1,D2T2\n1,5,6,7,8\n"), "1:5 2:6 3:7 4:8");
    }

    void aMissingLastTrialOrDayMovesNoOther() {
        QCOMPARE(placed("4A+", "day,trial,observed\n1,1,5\n1,2,#DIV/0!\n2,1,7\n2,2,8\n"),
                 "1:5 3:7 4:8");
        QCOMPARE(placed("4A+", "rat,day,trial,observed\na,Day 2,1,7\nb,Day 1,1,1\nb,Day "
                               "1,2,2\nb,Day 2,1,3\nb,Day 2,2,4\n"),
                 "3:7 1:1 2:2 3:3 4:4");
    }

    void sessionsFromZeroAreTheDesignsFromOne() {
        QCOMPARE(placed("2*(2A+)", "session,trial,observed\n0,0,5\n0,1,6\n1,0,7\n1,1,8\n"),
                 "1:5 2:6 3:7 4:8");
    }

    void psychoPysLoopsAndBlocksMayCountFromZero() {
        QCOMPARE(placed("3A+", "trials.thisN,rating\n1,6\n2,7\n"), "2:6 3:7");
        QCOMPARE(placed("4A+", "block,observed\n0,5\n1,6\n", {.blockSize = 2}), "1,2:5 3,4:6");
    }

    void datesPutSessionsInOrderAndMayFillOnlyAPhase() {
        QCOMPARE(placed("2A+ | 5A-", "session,trial,observed\n01/02/2025,1,6\n31/01/2025,1,5\n"),
                 "2:6 1:5");
    }

    void numbersMayRestartInEachBlock() {
        QCOMPARE(placed("4A+", "block,trial,observed\n2,1,7\n2,2,8\n1,1,5\n1,2,6\n"),
                 "3:7 4:8 1:5 2:6");
    }

    void numbersAreReadInTheWayThatFitsTheDesign() {
        QCOMPARE(placed("3A+/3B-", "trial,trial_type,observed\n1,A+,5\n2,A+,6\n3,A+,7\n"),
                 "1:5 3:6 5:7");
        QCOMPARE(placed("2A+ | 2A-", "phase,trial,observed\n2,1,7\n2,2,8\n"), "3:7 4:8");
        // This subject met the trials in an order of its own.
        QCOMPARE(placed("2A+/2B-", "trial,trial_type,observed\n1,B-,5\n2,B-,6\n3,A+,7\n4,A+,8\n"),
                 "2:5 4:6 1:7 3:8");
        QCOMPARE(
            placed("A+/B- | A+/B-",
                   "phase,trial,trial_type,observed\n1,1,A+,5\n1,1,B-,6\n2,2,A+,7\n2,2,B-,8\n"),
            "1:5 2:6 3:7 4:8");
        VERIFY_CONTAINS(errorFrom([] {
                            placed("9A+/9B-",
                                   "trial,trial_type,observed\n2,A+,5\n6,A+,6\n9,A+,7\n");
                        }),
                        "what the numbers count");
    }

    void aSpreadsheetsMeansAreNoSubject() {
        QCOMPARE(placed("2A+", "Rat,Trial 1,Trial 2\n1,2,4\n2,4,6\nMean,3,5\nSEM,1,1\n"),
                 "1:2 2:4 1:4 2:6");
    }

    void filtersCompareNumbersAndPatterns() {
        const QByteArray table =
            "trial;part;observed\n1;tone a;5\n2;Tone b;6\n2;iti;9\n3;light;7\n4;light;8\n";
        QCOMPARE(placed("4A+", table, {.filters = {"part=tone*", "PART = light", "trial<=3"}}),
                 "1:5 2:6 3:7");
        QCOMPARE(placed("4A+", table, {.filters = {"part!=iti", "trial>2,5"}}), "3:7 4:8");
    }

    void psychoPysInnerLoopNumbersTheTrials() {
        QCOMPARE(placed("2A+", "blocks.thisN,trials.thisN,rating\n,,\n0,0,None\n0,1,6\n0,,\n",
                        {.columns = {{"observed", "rating"}}}),
                 "2:6");
    }
};

CUEBOOK_SUITE(DataLayoutsTest)

} // namespace cuebook

#include "data_layouts_test.moc"
