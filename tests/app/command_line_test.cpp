#include "core/base/files.h"
#include "tests/support/process.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace cuebook {

class CommandLineTest : public QObject {
    Q_OBJECT

    Finished run(const QString& line) const {
        return runCuebook(QProcess::splitCommand(line), m_folder.path());
    }
    QString header(const QString& line) const { return PlainCsv(run(line).out).header.join(u','); }

    QTemporaryDir m_folder;

private Q_SLOTS:
    void tablesHaveTheirColumns() {
        QCOMPARE(header("run --design A+"),
                 "model,group,phase,trial,trial_type,occurrence,prediction,outcome,cue_error,"
                 "outcome_error,response,suppression,cue_response,baseline_response,elevation");
        QCOMPARE(header("run --design A+ --table steps"),
                 "model,group,phase,trial,trial_type,occurrence,time,value,error,response");
        QCOMPARE(header("run --design A+ --table cues --subjects 2"),
                 "model,group,phase,stimulus,presentation,before,before_sem,after,after_sem,n");
        QCOMPARE(run(R"(run --design "G: A+ | | B-" --model rw)").out.split('\n').mid(1),
                 (QByteArrayList{"rw,G,1,1,A+,1,0,1,,1,0,0.5,0,0,0",
                                 "rw,G,3,2,B-,1,0,0,,0,0,0.5,0,0,0", ""}));
    }

    void listsModelsAndExamples() {
        VERIFY_CONTAINS(run("models").out, "rw\tRescorla-Wagner");
        VERIFY_CONTAINS(run("models td").out, "lambda = 0.9");
        QVERIFY(run("examples").out.contains("\ndopamine\tDopamine and the TD error\n"));
        QCOMPARE(run("--help").status, 0);
    }

    void threadsAndRerunsGiveTheSameBytes() {
        for (const char* table : {"steps", "trials", "cues"}) {
            const QString line = fill(
                R"(run --design "rand/9A+50%/9AB-; 7B+20%" --model td --model rw --subjects 200 --table %1 )",
                QString(table));
            const QByteArray one = run(line + "--seed 5 --threads 1").out;
            QVERIFY(one.size() > 1000);
            QCOMPARE(run(line + "--seed 5 --threads 2").out, one);
            QCOMPARE(run(line + "--seed 5 --threads 2").out, one);
            QVERIFY(run(line + "--seed 6").out != one);
        }
    }

    void defaultsAreConvertedButGivenValuesAreNot() {
        const QString base = "run --design 9A+ --dt 0.05 --set features=presence ";
        QCOMPARE(run(base).out,
                 run(fill("%1--set alpha=0.05 --set gamma=%2", base, std::pow(0.98, 0.5))).out);
        QCOMPARE(run("run --design 9A+ --dt 0.05 --set alpha=0.03 --set features=presence").out,
                 run(base + "--set alpha=0.03").out);
    }

    void aSavedProjectGivesTheSameTable() {
        const QString options =
            R"(--design "rand/9A+50%/9B-" --subjects 5 --model mc --model rw --set alpha:b=0.4)";
        QCOMPARE(run("run --out p.cuebook " + options).status, 0);
        QCOMPARE(run("run p.cuebook --table cues").out, run("run --table cues " + options).out);
        QCOMPARE(run("run p.cuebook --seed 2").out, run("run --seed 2 " + options).out);
        QCOMPARE(run("figure p.cuebook --out p.pdf").status, 0);
    }

    void namesStayTextInASpreadsheet() {
        const QString design = R"(run --design "=1+1, 2: + / +50% ; @x: A+" --model rw)";
        const QString csv = run(design).out;
        VERIFY_CONTAINS(csv, "rw,\"'=1+1, 2\",1,1,+,");
        VERIFY_CONTAINS(csv, ",'+50%,");
        VERIFY_CONTAINS(csv, "rw,'@x,");
        QCOMPARE(run(design + " --out t.xlsx").status, 0);
        const QString sheet =
            runProgram("unzip", {"-p", m_folder.filePath("t.xlsx"), "xl/worksheets/sheet1.xml"})
                .out;
        VERIFY_CONTAINS(sheet, "t=\"inlineStr\"><is><t>=1+1, 2</t>");
        QVERIFY(!sheet.contains("<f>"));
    }

    void badInputGetsOneMessage_data() {
        writeFile(m_folder.filePath("cut.cuebook"),
                  contentsOf(dataPath("format-1.cuebook")).left(3000));
        writeFile(m_folder.filePath("events.csv"), "trial,stimulus,onset\n1,US,1\n");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* line, int status, const char* message) {
            QTest::newRow(line) << status << message;
        };
        row("run --design 20A*", 2, "--design: Column 4: unexpected “*”");
        row("run --design |", 2, "no trials");
        row("run --design A+ --model tdd", 2, "There is no model “tdd”. The models are td,");
        row("run --design A+ --set beta=1", 2,
            "--set beta=1: no model here has a parameter “beta”");
        row("run --design A+ --set alpha=-7", 2, "alpha must be a number from 0 to 1, not “-7”");
        row("run --design A+ --set alpha=nan", 2, "alpha must be a number");
        row("run --design A+ --set features=x", 2, "one of csc, presence, microstimulus");
        row("run --design A+ --set alpha:Q=0.1", 2, "no stimulus “Q”");
        row("run --design A+ --set gamma:A=0.1", 2, "gamma cannot be set per stimulus");
        row("run --design A+ --dt 1e-9", 2, "--dt must be a number from");
        row("run --design A+ --dt 20", 2, "shorter than the time step");
        row("run --design A+ --subjects 2.5", 2, "--subjects must be a whole number");
        row("run --design 4000000A+ --dt 0.001 --table steps", 2, "GB of memory");
        row("run --design A+ --table rows", 2, "--table must be one of");
        row("run --design A+ --example blocking", 2, "Give one input");
        row("run --design A+ --bogus", 2, "--bogus");
        row("run --example nope", 2, "The examples are order-matters,");
        row("run absent.csv", 2, "Cannot read absent.csv");
        row("run cut.cuebook", 2, "Cannot open cut.cuebook: it is cut short or damaged");
        row("run events.csv --out ./events.csv", 2, "is the input");
        row("run --design A+ --out t.doc", 2, "must end in .csv");
        row("run --design A+ --out no/folder/t.csv", 3, "Cannot write no/folder/t.csv");
        row("figure --design A+ --out no/folder/f.pdf", 3, "Cannot write no/folder/f.pdf");
        row("figure --design A+ --out f.jpg", 2, "must end in .pdf");
        row("figure --design A+ --out f.pdf --figure 7", 2, "There is no figure “7”");
        row("figure --design A+ --out f.png --width 1200 --dpi 2400", 2, "too large");
        row("run --design 99ABC+ --model rw --set alpha=1", 1, "diverged on trial 3");
        row("models nope", 2, "There is no model");
        row("rnu", 2, "neither a command nor a file");
        row("", 2, "needs a display");
    }

    void badInputGetsOneMessage() {
        QFETCH(int, status);
        QFETCH(QString, message);
        const Finished finished = run(QTest::currentDataTag());
        VERIFY_CONTAINS(finished.err, message);
        QCOMPARE(finished.err.count(u'\n'), 1);
        QCOMPARE(finished.status, status);
        QCOMPARE(finished.out, "");
    }

    void otherModelsStillShowAfterOneDiverges() {
        const Finished finished =
            run("run --design 99ABC+ --model rw --model td --set alpha:A=1 --set alpha:B=1 --set "
                "beta=1 --set lambda=0 --set alpha:C=1 --set features=microstimulus");
        QCOMPARE(finished.status, 1);
        QCOMPARE(PlainCsv(finished.out).columns.at("model"), QStringList(99, "td"));
    }

    void aFailedWriteLeavesTheEarlierFile() {
        for (const char* command :
             {"run --table steps --out old.csv", "run --out old.cuebook", "run --out old.xlsx",
              "figure --out old.pdf", "figure --out old.svg", "figure --out old.png"}) {
            const QTemporaryDir folder;
            const QString name = QString(command).section(u' ', -1);
            writeFile(folder.filePath(name), "earlier work");
            const Finished finished = runProgram(
                "bash",
                {"-c", fill("ulimit -f 2; exec \"$0\" %1 --example dopamine", QString(command)),
                 CUEBOOK_PROGRAM},
                folder.path());
            QVERIFY2(finished.status == 3, command);
            QCOMPARE(contentsOf(folder.filePath(name)), "earlier work");
            QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{name});
        }
    }
};

CUEBOOK_SUITE(CommandLineTest)

} // namespace cuebook

#include "command_line_test.moc"
