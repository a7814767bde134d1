// Files as rigs, spreadsheets and published studies lay them out, through the command line.

#include "core/base/files.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace cuebook {

class LayoutsTest : public QObject {
    Q_OBJECT

    /// In the folder of the layouts, or on `text` as the file `f.csv`.
    static Finished run(const QString& command, const QByteArray& text = {}) {
        const QTemporaryDir folder;
        writeFile(folder.filePath("f.csv"), text);
        return runCuebook(QProcess::splitCommand(command),
                          text.isEmpty() ? dataPath("layouts") : folder.path());
    }

    /// "tone@0+2 food@2": each delivered event's onset from its trial's first, and its duration.
    static QStringList trialsIn(const QByteArray& schedule) {
        const PlainCsv table(schedule);
        QStringList trials;
        double first = 0;
        for (int row = 0; row < table.columns.at("trial").size(); ++row) {
            const double onset = table.numbers("onset")[row];
            const double duration = table.numbers("duration")[row];
            if (row == 0 || table.columns.at("trial")[row] != table.columns.at("trial")[row - 1]) {
                trials << QString();
                first = onset;
            }
            if (!table.columns.contains("delivered") || table.numbers("delivered")[row] == 1)
                trials.back() += (trials.back().isEmpty() ? "" : " ") +
                                 table.columns.at("stimulus")[row] + u'@' +
                                 QString::number(onset - first) +
                                 (duration > 0 ? u'+' + QString::number(duration) : QString());
        }
        return trials;
    }

private Q_SLOTS:
    void aLogGivesItsSchedule_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QStringList>("trials");
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const char* command, const QStringList& trials,
                            const QByteArray& text = {}) {
            QTest::newRow(command + text.left(40)) << QString(command) << trials << text;
        };
        const auto times = [](int count, const QString& trial) {
            return QStringList(count, trial);
        };
        row("medpc-code-plus-time.txt --arrays B --tick 1 --cue tone=1:2 --outcome food=3 --cut-at "
            "tone",
            times(3, "tone@0+10 food@10.03"));
        row("medpc-relative.txt --arrays A --tick 0.01 --cue tone=1 --outcome food=2 --cut-at tone",
            {"tone@0 food@10.02", "tone@0 food@9.98", "tone@0 food@10.05"});
        row("medpc-array-per-event.txt --tick 1 --cue tone=C --outcome food=r --cut-at tone",
            times(3, "tone@0 food@10"));
        row("medpc-stripped.txt --arrays A --tick 0.01 --cue tone=1 --outcome food=2 --cut-at tone",
            times(2, "tone@0 food@10"));
        row("medpc-sealed.txt --arrays A --tick 0.01 --cue tone=1 --outcome food=2 --cut-at tone",
            times(3, "tone@0 food@10"));
        row("medpc-cut-short.txt --arrays D:E --tick 0.01 --cue tone=2:3 --outcome food=6 --cut-at "
            "tone",
            times(2, "tone@0+10 food@10"));
        row("medpc-cp1252.txt --arrays D:E --tick 0.01 --cue tone=2 --outcome food=6 --cut-at tone",
            times(2, "tone@0 food@10"));
        row("medpc-two-decimals.txt --arrays A --tick 0.1 --cue tone=010 --outcome food=120 "
            "--cut-at tone",
            times(2, "tone@0 food@10"));
        row("pycontrol1.txt --cue tone --outcome food --cut-at tone",
            times(2, "tone@0+2 food@2+0.1"));
        row("pycontrol2-quote.tsv --cue tone --outcome food --cut-at tone",
            times(4, "tone@0+2 food@2+0.1"));
        row("pycontrol2-quote-word.tsv --cue tone --outcome food --cut-at tone",
            times(4, "tone@0+2 food@2+0.1"));
        row("pycontrol2-tab.tsv --cue tone --outcome food --cut-at tone",
            times(2, "tone@0+2 food@2+0.1"));
        row("pycontrol2-same-name-event.tsv --cue tone --outcome reward --cut-at tone",
            times(2, "tone@0+2.1 reward@2.001"));
        row("bids-no-outcome.tsv --cut-at CS --outcome shock", times(3, "CS@0+4 shock@3.5+0.5"));
        row("bids-no-outcome.tsv --cut-at CS", times(3, "CS@0+4 shock@3.5+0.5"));
        row("bids-outcome-column.tsv",
            {"CSplus@0+4 US@4", "CSminus@0+4", "CSplus@0+4", "CSplus@0+4 US@4"});
        row("bids-na-type.tsv --cut-at CS", times(4, "CS@0+4 US@3.5+0.5"));
        row("bids-na-onset.tsv --cut-at CS", times(2, "CS@0+4 US@3.5+0.5"));
        row("bids-overlap-ms.tsv --cut-at CS", {"CS@0+4.003", "CS@0+4.002", "CS@0+4 US@3.496+0.5"});
        row("bids-stimulus-column.tsv --cut-at CS", times(2, "CS@0+4 US@3.5+0.5"));
        row("bids-two-type-columns.tsv --cut-at CS", times(2, "CS@0+4 US@3.5+0.5"));
        row(R"(bids-two-spaces.tsv --cue "a=S  1" --outcome "b=S  2" --cut-at a)",
            times(2, "a@0 b@2"));
        row("bids-colon-name.tsv --cue odor=odor:A --outcome water --cut-at odor",
            {"odor@0+4 water@3.5"});
        row("log-milliseconds.csv --cut-at tone", times(2, "tone@0 reward@2"));
        row("log-onset-offset.csv --cut-at tone", times(2, "tone@0+10 US@9+1"));
        row("log-psychopy-blank-rows.csv --column onset=image.started --column stimulus=cs "
            "--cut-at tone",
            times(2, "tone@0 US@2"));
        row("log-unix-time.csv --cut-at tone", times(2, "tone@0 reward@2"));
        row("log-clock-times.csv --cut-at tone", {"tone@0+25 US@23+2"});
        row("events-duration-ms.csv", times(2, "tone@0+2 US@2"));
        row("excel-cp1252.csv --encoding windows-1252", {"Lumière@0+2.5 Récompense@2.5"});
        row("calmr-notes-column.csv", times(4, "A@0+1 US@2+1"));

        row("f.csv --cut-at tone --time-unit ms", times(2, "tone@0 US@2"),
            "time,event\n30000,tone\n32000,US\n90000,tone\n92000,US\n");
        row("f.csv --cut-at A --clock restarts", {"A@0 US@2", "A@0 US@2", "A@0", "A@0"},
            "onset,stimulus\n10,A\n12,US\n40,A\n42,US\n5,A\n35,A\n");
        row("f.csv --cut-at A", times(2, "A@0 US@2"), "onset,stimulus\n10,A\n40,A\n12,US\n42,US\n");
        row("f.csv --cut-at tone", times(2, "tone@0+5 US@4+1"),
            "Time,Behavior,Status\n10,tone,START\n14,US,START\n15,tone,STOP\n15,US,STOP\n40,tone,"
            "START\n44,US,START\n45,tone,STOP\n45,US,STOP\n");
        row("f.csv --cut-at tone_on", times(2, "tone_on@0+5 US@4"),
            "time,event\n10,tone_on\n11,lick\n14,US\n15,tone_off\n40,tone_on\n44,US\n45,tone_"
            "off\n");
        row("f.csv --where box=2 --cut-at A", {"A@0 US@3"},
            "box,onset,stimulus\n1,10,A\n2,10,A\n1,12,US\n2,13,US\n");
        row("f.csv", {"red@0+2 US@2", "blue@0+2"},
            "trial_type,trial_index,stimulus,reinforced\ninstructions,0,,\nhtml-keyboard-response,"
            "1,+,\nimage-keyboard-response,2,red,true\n"
            "html-keyboard-response,3,+,\nimage-keyboard-response,4,blue,false\n");
        row("f.csv --outcome win", {"A@0 win@1", "B@0", "A@0 win@7", "A@0 win@1"},
            "cue,cue_onset,outcome,outcome_onset\nA,10,win,11\nB,30,none,\nA,50,win,57\nA,70,win,"
            "71\n");
        row("f.csv --cut-at A", times(2, "A@0 US@2.5"),
            "time,event\n2027-01-02 23:59:59,A\n2027-01-03 00:00:01.5,US\n2027-01-03 "
            "00:01:00,A\n2027-01-03 00:01:02.5,US\n");
        row("f.csv --cut-at A", times(2, "A@0 US@2"),
            "onset\ttrial_type\tnote\n10\tA\t\"wet\n12\tUS\t\n30\tA\t2\"\n32\tUS\t\n");
        row("f.csv", times(2, "A@0+4 B@0+4 US@4"),
            "onset,duration,trial_type,shock\n10,4,A,1\n10,4,B,1\n30,4,A,1\n30,4,B,1\n");
        row("f.csv", {"A@0+1", "B@0+1 US@1", "A@0+1", "B@0+1"},
            "onset,duration,cs,us\n10,1,A,0\n30,1,A,0\n20,1,B,1\n40,1,B,0\n");
        row("f.csv", {"A@0+2 US@2", "B@0+2", "A@0+2"}, "trial,cs,shock\n1,A,1\n3,A,0\n2,B,\n");
        row("f.csv", times(2, "tone@0+2 US@2"),
            "trial,stimulus,onset,duration,rewarded\n1,tone,1,2,1\n2,tone,1,2,1\n1,US,3,0,1\n2,US,"
            "3,0,1\n");
        row("f.csv --cut-at A", times(2, "A@0 US@5"),
            "time,event\n23:59:58,A\n00:00:03,US\n00:01:00,A\n00:01:05,US\n");
        row("f.csv --cut-at A --subject r2", times(2, "A@0 US@6"),
            "ID,time,event\nr1,10,A\nr2,10,A\nr1,15,US\nr2,16,US\nr1,40,A\nr2,40,A\nr1,45,US\nr2,"
            "46,US\n");
        row("f.csv --cue CS=1 --cue CS=2 --outcome US=1 --cut-at CS --outcome-delay 6",
            {"CS@0+6.5 US@6", "CS@0+6.5"}, "onset,duration,trial_type\n10,6.5,1\n40,6.5,2\n");
        row("f.csv --cut-at A", times(2, "A@0 US@3.4"),
            "Event "
            "Type\tCode\tTime\tTTime\nPicture\tA\t50000\t0\nSound\tUS\t84000\t0\nPicture\tA\t250000"
            "\t0\nSound\tUS\t284000\t0\n");
    }
    void aLogGivesItsSchedule() {
        QFETCH(QString, command);
        QFETCH(QByteArray, text);
        const Finished done = run("schedule " + command, text);
        QVERIFY2(done.status == 0, qPrintable(done.err));
        QTEST(trialsIn(done.out), "trials");
    }

    void dataGiveTheirLearningRate_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<double>("alpha");
        const auto row = [](const char* command, double alpha) {
            QTest::newRow(command) << QString(command) << alpha;
        };
        row("data-subject-id.csv --design 8A+ --where SubjectID=2", 0.5);
        row("data-subject-id.csv --design 8A+ --per-subject", 0.1);
        row(R"(data-trial-restarts.csv --design "6A+/6B- | 6A-/6B-")", 0.2);
        row("data-session-column.csv --design 12A+", 0.15);
        row("data-session-column.csv --design 3*(4A+)", 0.15);
        row("data-from-zero.csv --design 8A+", 0.3);
        row("data-trial-number.csv --design 8A+", 0.3);
        row("data-wide-types.csv --design 4A+/4B- --wide occurrence --match trial_type:CSp=A+ "
            "--match trial_type:CSm=B-",
            0.3);
        row("data-wide-days.csv --design 4A+", 0.3);
        row("data-workbook.xlsx --design 6A+", 0.3);
        row("data-jspsych.csv --design 6A+ --column response", 0.3);
        row("data-excel-na.csv --design 7A+", 0.3);
        row("data-percent.csv --design 6A+", 0.3);
        row("data-block-and-trial.csv --design 12A+", 0.3);
        row("data-spaces.txt --design 6A+", 0.3);
        row(R"(data-tone-labels.csv --design 6A+ --column "Pct Freezing" --column "trial=Component Name")",
            0.3);
    }
    void dataGiveTheirLearningRate() {
        QFETCH(QString, command);
        QFETCH(double, alpha);
        const Finished done = run("fit --model rw --free alpha --data " + command);
        QVERIFY2(done.status == 0 && !done.err.contains("not matched"), qPrintable(done.err));
        COMPARE_NEAR(PlainCsv(done.out).numbers("estimate")[0], alpha, 0.01);
    }

    void theAccountOrTheRefusalNamesTheCause_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<int>("status");
        QTest::addColumn<QStringList>("said");
        QTest::addColumn<QByteArray>("text");
        const auto row = [](const QString& command, int status, const QStringList& said,
                            const QByteArray& text = {}) {
            QTest::newRow(command.toUtf8() + text.left(60)) << command << status << said << text;
        };
        const QString fit = "fit --model rw --free alpha --scale 1 --offset 0 ";
        row(fit + "--design 6A+ --data data-psychopy-none.csv", 0,
            {"Values: 5. Missing: 1.", "count from 0", "subject from “participant”"});
        row(fit + "--design 10A+ --data data-true-false.csv", 0,
            {"Values: 10.", "True is read as 1"});
        row(fit + "--sd 1 bids-plus-in-name.tsv --cut-at CS+ --cut-at CS- --data "
                  "data-plus-in-name.csv",
            0, {"Values: 3."});
        row("run bids-na-onset.tsv --cut-at CS", 0,
            {"Subjects: 1. Sessions: 1. Trials: 2.", "Cues: CS (2).", "Times are in s",
             "1 row left out, from line 4"});
        row("run bids-stimulus-column.tsv --cut-at CS", 0, {"Columns left out: Stimulus."});
        row("run bids-no-outcome.tsv --cut-at CS", 2, {"shock (3)", "--outcome", "--no-outcome"});
        row("run bids-no-outcome.tsv --cut-at CS --no-outcome", 0, {"Cues: CS (3), shock (3)."});
        row("run pycontrol1.txt --cue tone --cut-at tone", 2,
            {"no event is marked as an outcome", "--no-outcome"});
        row("run excel-cp1252.csv", 2, {"line 2", "Windows-1252", "--encoding"});
        row("run excel-cp1252.csv --encoding klingon", 2, {"no encoding called “klingon”"});
        row("run medpc-stripped.txt", 2, {"Med-PC file with no labels", "--arrays"});
        row("run medpc-code-plus-time.txt --arrays B --tick 1 --cue tone=20 --cut-at tone", 2,
            {"code × 10000", "1 (3), 2 (3), 3 (3)"});
        row("run medpc-sealed.txt --arrays A --tick 0.1 --cue tone=1 --cut-at tone --layout "
            "code+time",
            2, {"no event"});
        row("run medpc-cp1252.txt --arrays D:E --tick 1 --cue tone=2 --cut-at tone", 2,
            {"the session lasted 300 s", "--tick"});
        row("run f.csv --cut-at tone", 2, {"--time-unit"},
            "time,event\n30000,tone\n32000,US\n90000,tone\n92000,US\n");
        row("run f.csv --cut-at tone", 2, {"“duration” has no unit"},
            "onset_ms,duration,event\n30000,2000,tone\n32000,0,US\n");
        row("run f.csv --cut-at A", 2, {"line 6", "--clock"},
            "onset,stimulus\n10,A\n12,US\n40,A\n42,US\n5,A\n35,A\n");
        row("run f.csv", 2, {"--outcome-delay"}, "onset,cue,reinforced\n10,A,1\n30,B,0\n");
        row("run f.csv", 2, {"correct (1), wrong (1)"}, "cue,outcome\nA,correct\nB,wrong\n");
        row("run f.csv --cut-at A", 2, {"line 2", "quotation mark"},
            "onset,stimulus,note\n10,A,\"wet\n12,US,\n30,A,2\"\n32,US,\n");
        row("run f.csv --cut-at A", 2, {"--time-unit"},
            "time,event\n1000,A\n1500,lick\n1520,lick\n1560,lick\n3000,US\n3050,lick\n31000,A\n");
        row("run f.csv --arrays A --tick 1 --cue A=1 --outcome US=2 --cut-at A", 2,
            {"run backwards", "--layout"},
            "Start Date: 1/2/27\nStart Time: 9:00:00\nEnd Time: 9:30:00\nMSN: a\nA:\n0: 30.001 "
            "40.002 90.001 100.002 6.000\n");
        row(fit + "--design rand/2A+/2B- --data f.csv", 2, {"trial_type=HEADER"},
            "trial,cue,observed\n1,A,0\n2,B,0\n3,A,1\n");
        const QString data = fit + "--design 4A+ --data f.csv";
        row(data, 2, {"lines 2 and 3", "response (lp, np)", "--pool"},
            "rat,trial,response,observed\n1,1,lp,0\n1,1,np,5\n");
        row(data + " --pool", 0, {"differ in response"},
            "rat,trial,response,observed\n1,1,lp,0\n1,1,np,5\n1,2,lp,1\n");
        row(data, 2, {"Box (1, 2)"}, "Box,Trial1,Trial2\n1,0,1\n2,0,2\n");
        row(data, 2, {"most trials have several"},
            "rat,trial,observed\n1,1,0\n1,2,1\n1,1,2\n1,2,3\n");
        row(data, 2, {"--first-trial"}, "trial,observed\n0,0\n1,0\n2,1\n3,1\n4,1\n");
        row(data, 2, {"line 3", "--missing"}, "trial,observed\n1,0\n2,-999\n3,1\n4,1\n");
        row(data, 2, {"do not add up"}, "day,trial,observed\n1,1,0\n2,1,1\n2,2,1\n");
        row(data, 2, {"do not add up"}, "block,trial,observed\n1,1,0\n2,1,1\n2,2,1\n");
        row(data, 2, {"do not add up"}, "day,trial,observed\n1,1,0\n2,1,1\n");
        row(data, 2, {"--block-size"}, "rat,S1,S2\n1,0,1\n");
        row(data, 2, {"Pre, CS", "baseline="}, "rat,S1 Pre,S1 CS,S2 Pre,S2 CS\n1,0,1,0,2\n");
        row(data + " --where day=9", 2, {"no row passes day=9", "1, 2"},
            "day,trial,observed\n1,1,0\n2,1,1\n");
        row(data + " --column trial=part", 2, {"tone, iti", "--where"},
            "part,observed\ntone 1,0\niti 1,1\ntone 2,1\n");
    }
    void theAccountOrTheRefusalNamesTheCause() {
        QFETCH(QString, command);
        QFETCH(QStringList, said);
        QFETCH(QByteArray, text);
        const Finished done = run(command, text);
        for (const QString& words : said)
            VERIFY_CONTAINS(done.err, words);
        QVERIFY(!done.err.contains("not matched"));
        QTEST(done.status, "status");
    }

    void aRowThatNamesNoEventTeachesNothing() {
        const std::vector<double> predictions =
            PlainCsv(run("run bids-na-type.tsv --cut-at CS --model rw").out).numbers("prediction");
        QCOMPARE(predictions.size(), 4U);
        COMPARE_NEAR(predictions[3], 1 - std::pow(0.8, 3), 1e-12);
    }

    void aFurtherColumnLeavesNoParticipantOut() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("p1.csv"), "trial,cs,shock\n1,A,1\n");
        writeFile(folder.filePath("p2.csv"), "trial,cs,shock,rt\n1,A,1,9\n");
        writeFile(folder.filePath("p3.csv"), "trial,cs,shock\n1,A,0\n");
        VERIFY_CONTAINS(runCuebook({"run", folder.path()}).err, "Subjects: 3.");
    }

    void aFileThatHoldsNoTextIsNamedForWhatItIs() {
        const QTemporaryDir folder;
        for (const auto& [name, kind] : std::map<QString, QString>{{"a.mat", "MATLAB"},
                                                                   {"a.nwb", "Neurodata"},
                                                                   {"a.xls", "old Excel"},
                                                                   {"a.ppd", "pyPhotometry"}}) {
            writeFile(folder.filePath(name), QByteArray("\x89\0\1", 3));
            VERIFY_CONTAINS(runCuebook({"run", name}, folder.path()).err, kind);
            VERIFY_CONTAINS(
                runCuebook({"fit", "--design", "3A+", "--data", name}, folder.path()).err, kind);
        }
    }

    void aChangedFileIsReadAsBeforeAndTakesItsPlace() {
        const QTemporaryDir folder;
        const auto write = [&](double alpha) {
            QString table = "trial,cs,pre,kept\n";
            for (int trial = 1; trial <= 6; ++trial)
                table += fill("%1,%2,%1,yes\n%1,0,0,no\n", trial,
                              trial + 1 - std::pow(1 - alpha, trial - 1));
            writeFile(folder.filePath("d.csv"), table.toUtf8());
        };
        write(0.3);
        QCOMPARE(
            runCuebook(QProcess::splitCommand(
                           u"fit --design 6A+ --model rw --free alpha --data d.csv --column cs "
                           "--column baseline=pre --where kept=yes --out p.cuebook"),
                       folder.path())
                .status,
            0);
        write(0.6);
        const Finished again =
            runCuebook({"fit", "p.cuebook", "--free", "alpha", "--data", "d.csv"}, folder.path());
        VERIFY_CONTAINS(again.err, "take the place");
        COMPARE_NEAR(PlainCsv(again.out).numbers("estimate")[0], 0.6, 1e-5);
    }
};

CUEBOOK_SUITE(LayoutsTest)

} // namespace cuebook

#include "layouts_test.moc"
