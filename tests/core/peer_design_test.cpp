#include "core/import/peers/peer_design.h"
#include "core/project/integrity.h"
#include "tests/support/runs.h"
#include "tests/support/step_design.h"
#include "tests/support/suite.h"

namespace cuebook {

class PeerDesignTest : public QObject {
    Q_OBJECT

    static PeerDesign read(const QString& text, const char* name,
                           const QStringList& outcomes = {}) {
        const auto design = readPeerDesign(text.toUtf8(), name, outcomes);
        if (!design || !integrityFault(design->project).isEmpty())
            throw InputError("not a design");
        return *design;
    }

    static GroupResults palms(const QString& text, int group = 0) {
        return resultsOf(read(text, "t.rw").project)->groups.at(group);
    }

    /// The first group's trials by name.
    static QString orderOf(const QString& table) {
        Project project = read(table, "t.csv").project;
        addModel(project, "rw");
        const GroupResults results = resultsOf(project)->groups.at(0);
        QStringList names;
        for (const double label : results.trials["label"])
            names << results.labels[static_cast<int>(label)];
        return names.join(u' ');
    }

private Q_SLOTS:
    void palmsDefaultsAreThoseOfItsWindow() {
        COMPARE_NEAR(ofCue(palms("G|A+"), "A")[0], 0.2 * 0.5, 1e-15);
        COMPARE_NEAR(ofCue(palms("@model=Pearce Kaye Hall\nG|A+"), "A")[0], 0.2 * 0.9 * 0.3 * 0.8,
                     1e-15);
        QCOMPARE(read("G|A+", "t.rw").project.protocol.subjects, 100);
    }

    void aConfiguralCueWithNoValueFollowsPalmssTwoRules() {
        const QString design = "\n@configural_cues=True;alpha=0.33;beta=1\nG|A'B+";
        COMPARE_NEAR(ofCue(palms(design), "(A'B)")[0], 0.33 * 0.33, 1e-15);
        COMPARE_NEAR(ofCue(palms(design), "A'")[0], 0.33, 1e-15);
        COMPARE_NEAR(ofCue(palms("@alpha_B=0.9" + design), "(A'B)")[0], 0.109, 1e-15);
    }

    void oneGroupCanHaveConfiguralCues() {
        const QString design = "@alpha_B=0.5;beta=1\nWith/cc|AB+\nWithout|AB+";
        COMPARE_NEAR(ofCue(palms(design), "(AB)").at(0), 0.2 * 0.5, 1e-15);
        QVERIFY(ofCue(palms(design, 1), "(AB)").empty());
    }

    void whatAPalmsAuthorPlainlyMeantIsAcceptedAndSaid() {
        const QString loose =
            "\uFEFF@Model = rescorla wagner ; ALPHA = 0,3;\r\n@configural_cues=False\r\n\r\n G | "
            "RAND / 3 ab+ / 2c− | Lambda = 0 / A+ \r\n";
        const QString clean = "@alpha=0.3\nG|rand/3AB+/2C-|lambda=0/A+";
        QVERIFY(sameNumbers(*resultsOf(read(loose, "t.rw").project),
                            *resultsOf(read(clean, "t.rw").project)));
        VERIFY_CONTAINS(read(loose, "t.rw").notes.join(u' '),
                        "“configural_cues=False” is taken as it reads");
        QCOMPARE(read("G|3A+", "t.rw").notes, QStringList());
        const std::vector<double> strengths = ofCue(palms("G|A+|lambda=0/A+|beta=0/A+"), "A");
        QCOMPARE(strengths, (std::vector{0.1, 0.1 - 0.2 * 0.5 * 0.1, 0.1 - 0.2 * 0.5 * 0.1}));
        QCOMPARE(read("G|A+\nG|B+", "t.rw").project.protocol.groups[1].name, "G 2");
    }

    void calmrRunsAPhaseInBlocks() {
        QCOMPARE(orderOf("group,P\nG,2A/4B"), "A- B- B- A- B- B-");
        QCOMPARE(orderOf("group,P\nG,2A/3B"), "A- A- B- B- B-");
        QCOMPARE(orderOf("group,P\nG,4A/6#B"), "A- A- B? B? B? A- A- B? B? B?");
        const QStringList shuffled = orderOf("group,P\nG,!40A>(US)/20B").split(u' ');
        for (int block = 0; block < 20; ++block)
            QCOMPARE(shuffled.mid(3 * block, 3).count("B-"), 1);
        QVERIFY(shuffled.join(u' ') != orderOf("group,P\nG,40A>(US)/20B"));
    }

    void aCalmrTableReadsAsRSavesIt() {
        const Protocol clean =
            read("group,P1,P2,P3\n1,!2A>(US)/2B,,1#A\n2,2B,,", "t.csv").project.protocol;
        for (const char* table : {"\"\",\"group\",\"P1\",\"P2\",\"P3\"\n\"1\",1,\"!2A>(US)/"
                                  "2B\",NA,\"1#A\"\n\"2\",2,\"2B\",NA,NA\n",
                                  "My design\r\n\r\ngroup;P1;R1;P2;P3;\r\n1;2 A > (US) / "
                                  "2B/;TRUE;;1A#;\r\n\r\n2;2B;false;;;\r\n"})
            QVERIFY2(read(table, "t.csv").project.protocol == clean, table);
    }

    void calmrOutcomesAreNamedOrGuessedAloud() {
        const QString table = "group,P\nG,2L>(Pellet)/2R>(Sucrose)/2#L";
        VERIFY_CONTAINS(read(table, "t.csv").notes.value(0), "Taken as outcomes: Pellet, Sucrose.");
        const Protocol named = read(table, "t.csv", {"pellet"}).project.protocol;
        QCOMPARE(named.stimulusNamed("Pellet")->kind, StimulusKind::Outcome);
        QCOMPARE(named.stimulusNamed("Sucrose")->kind, StimulusKind::Cue);
    }

    void anEmptyPeriodKeepsItsNeighboursApart() {
        Project project = read("group,P\nG,5A>>(US)/5B>(US)/5#A", "t.csv").project;
        addModel(project, "rw-network");
        const Table trials = resultsOf(project)->groups[0].trials;
        QCOMPARE(trials["association:A>US"].back(), 0);
        COMPARE_NEAR(trials["association:B>US"].back(), 1 - std::pow(0.84, 5), 1e-12);
    }

    void faultsAreNamedWithTheirPlace_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("message");
        const std::vector<std::pair<const char*, const char*>> cases{
            {"@alpha=-7\nG|A+", "line 1: alpha must be a number from 0 to 1"},
            {"@alpah=1\nG|A+", "line 1: PALMS has no setting “alpah”"},
            {"@model=Hebb\nG|A+", "There is no model “Hebb”"},
            {"#\nG|A+|2+", "line 2, phase 2: “2+” is not a count"},
            {"G|AA+", "the same cue twice"},
            {"G|999999999999A+", "past the limit"},
            {"G/x|A+", "“/x”"},
            {"@alpha=0.1", "no line holds a group"},
            {"g,P\nG,A>(US)", "line 2, column P: in “A>(US)”, it must start with a count"},
            {"g,P\nG,10A+/10B-", "calmr has no + or -"},
            {"g,P,Q\nG,1A,2.5A", "“.” is not a stimulus"},
            {"g,P\nG,3A1", "“1” is not a stimulus"},
            {"g,P\nG,3(US", "each ( needs its own )"},
            {"g,P\nG,3((X))", "each ( needs its own )"},
            {"g,P\nG,3##A", "one #"},
            {"g,P\nG,3AA", "the same stimulus twice"},
            {"g,P\nG,2A/0B", "count from 1"},
            {"g,P\nG,2A\nG,2B", "line 3: there is already a group “G”"},
            {"G,2A>(US)\nH,2B", "needs a header"}};
        for (int row = 0; const auto& [text, message] : cases)
            QTest::addRow("%d", row++) << QString(text) << QString(message);
    }

    void faultsAreNamedWithTheirPlace() {
        QFETCH(QString, message);
        QFETCH(QString, text);
        VERIFY_CONTAINS(errorFrom([&] { read(text, text.contains(u',') ? "t.csv" : "t.rw"); }),
                        message);
    }
};

CUEBOOK_SUITE(PeerDesignTest)

} // namespace cuebook

#include "peer_design_test.moc"
