#include "tests/support/importing.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

namespace cuebook {

class EventTableTest : public QObject {
    Q_OBJECT

    static Protocol read(const QByteArray& table, const QStringList& outcomes = {}) {
        return importProtocol(table, "t.csv", {.outcomes = outcomes});
    }

    static GroupResults run(const QByteArray& table) {
        Project project{.protocol = read(table)};
        addModel(project, requireRule("rw"));
        return resultsOf(project)->groups[0];
    }

private Q_SLOTS:
    void ordinaryFormsReadAlike_data() {
        QTest::addColumn<QByteArray>("table");
        const QString clean =
            QString::fromUtf8(contentsOf(dataPath("core/mixed.events.csv"))).remove(u'\r');
        const auto with = [&](const char* from, const char* to) {
            return QString(clean).replace(from, to);
        };
        QTest::newRow("semicolons and decimal commas") << with(",", ";").replace('.', ',').toUtf8();
        QTest::newRow("tabs") << with(",", "\t").toUtf8();
        QTest::newRow("padded") << with(",", " , ").toUtf8();
        QTest::newRow("Windows, with a mark") << "\xEF\xBB\xBF" + with("\n", "\r\n").toUtf8();
        QTest::newRow("old Mac") << with("\n", "\r").toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean));
        QTest::newRow("title and empty rows")
            << ("Rat 4; day 2, trial data\n\n" + with("\n3,", "\n,,,\n\n3,")).toUtf8();
        QTest::newRow("header as typed")
            << with("trial,stimulus,kind,onset,duration,magnitude,trial_length,iti",
                    "Trial,STIMULUS,Kind,Onset (s),duration,magnitude,Trial Length,ITI")
                   .toUtf8();
        QTest::newRow("letter case") << with("10,tone,cue", "10,Tone,CUE").toUtf8();
        QTest::newRow("an extra column") << with("\n", ",note\n").toUtf8();
        QStringList lines = clean.trimmed().split('\n');
        std::reverse(lines.begin() + 1, lines.end());
        QTest::newRow("rows in any order") << lines.join('\n').toUtf8();
    }

    void ordinaryFormsReadAlike() {
        QFETCH(QByteArray, table);
        QVERIFY(read(table) == read(contentsOf(dataPath("core/mixed.events.csv"))));
    }

    void anAccentIsOneLetterHoweverItIsEncoded() {
        QCOMPARE(
            read("trial,stimulus,onset\n1,caf\u00E9,1\n1,US,2\n2,cafe\u0301,1\n").stimuli.size(),
            2U);
    }

    void defaultsFillWhatIsLeftOut() {
        const Protocol protocol = read(
            "trial,stimulus,onset (ms)\n1,tone,1000\n1,Reward,2500\n2,tone,1000\n3,tone,1500\n");
        QCOMPARE(protocol.usualLength, 4'500'000);
        QCOMPARE(protocol.stimuli[1].kind, StimulusKind::Outcome);
        QCOMPARE(protocol.stimuli[0].usual, Draft::timing(1, 0));
        QCOMPARE(protocol.groups[0].cells[0].interval, Quantity::fixed(10 * oneSecond));
        QStringList names;
        std::ranges::transform(protocol.trialTypes, std::back_inserter(names), &TrialType::name);
        QCOMPARE(names, (QStringList{"(tone)+", "(tone)-"}));
        QCOMPARE(read("trial,stimulus,onset\n1,tone,1\n1,food,2\n", {"FOOD"}).stimuli[1].kind,
                 StimulusKind::Outcome);
    }

    void aNamedTypeKeepsItsNameThoughItsTimingJitters() {
        const GroupResults results = run("trial,trial_type,stimulus,onset\n1,CS+,A,1\n1,CS+,US,"
                                         "2\n2,CS+,A,1\n2,CS+,US,2.3\n3,CS+,A,1\n3,CS+,US,2\n");
        QCOMPARE(measureOf(results, "CS+", "occurrence"), (std::vector{1.0, 2.0, 3.0}));
    }

    void trialNumbersOrderThePhases() {
        const Protocol protocol = read(
            "group,phase,trial,stimulus,onset\nC,test,1,US,1\nE,test,2,US,1\nE,train,1,US,1\n");
        QCOMPARE(protocol.phaseName(0), "train");
        QVERIFY(protocol.groups[0].cells[0].entries.empty());
    }

    void mistakesAreNamed_data() {
        QTest::addColumn<QByteArray>("table");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* table, const char* message) {
            QTest::newRow(message) << QByteArray(table) << message;
        };
        row("", "t.csv: no row names the columns trial, stimulus, onset");
        row("trial,stimulus,when\n1,US,1", "line 1: the header has no column onset");
        row("trial,stimulus,onset\n", "no events below the header");
        row("trial,stimulus,onset\n\n1,US,soon", "line 3, column onset: “soon” is not a number");
        row("trial,stimulus,onset\n1,US,-1", "line 2, column onset: a time must be from 0");
        row("trial,stimulus,onset\n1.5,US,1", "line 2, column trial");
        row("trial,stimulus,onset\n1,US,1,5", "line 2: there are 4 cells");
        row("trial;stimulus;onset\n1;US;1,250", "“1,250” could have decimals or thousands");
        row("trial,stimulus,onset\n1,tone,1", "none of the stimuli (tone) is marked as an outcome");
        row("trial,stimulus,onset,kind\n1,US,1,prize",
            "line 2, column kind: “prize” is not one of");
        row("trial,stimulus,onset,duration\n1,US,1,2\n1,US,2,1",
            "line 3: two events of US overlap in trial 1");
        row("trial,stimulus,onset,iti\n1,A,1,5\n1,US,2,6", "line 3: trial 1 has another iti");
        row("trial,stimulus,onset,trial_length\n1,US,5,5", "line 2: US passes the end of trial 1");
        row("trial,stimulus,onset\n1,US,1\n2,t\xF6ne,1", "line 3: this is not UTF-8");
        row("trial,onset,stimulus\n1,1,\"US\n2,1,US\n", "line 2: a quotation mark is never closed");
    }

    void mistakesAreNamed() {
        QFETCH(QByteArray, table);
        QFETCH(QString, message);
        VERIFY_CONTAINS(errorFrom([&] { read(table); }), message);
    }
};

CUEBOOK_SUITE(EventTableTest)

} // namespace cuebook

#include "event_table_test.moc"
