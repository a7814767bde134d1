// Logs as laboratories have them, through the command line and through files.

#include "core/api/files.h"
#include "core/api/subjects.h"
#include "core/export/methods.h"
#include "core/import/tables/file_labels.h"
#include "core/project/signal_cutting.h"
#include "core/storage/recovery_copy.h"
#include "tests/support/importing.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace cuebook {

class RecordedSessionsTest : public QObject {
    Q_OBJECT

    static Finished finish(const QString& line) {
        return runCuebook(line.split(u' '), dataPath("logs"));
    }
    static PlainCsv table(const QString& line) { return PlainCsv(finish(line).out); }

    static Project cohortIn(const QTemporaryDir& folder, int mice, int days) {
        for (int mouse = 1; mouse <= mice; ++mouse)
            for (int day = 1; day <= days; ++day)
                writeMouseSession(folder.path(), mouse, day, 12);
        return api::importInto({}, readImportFiles({folder.path()}),
                               {.format = ImportFormat::SessionTable, .cutAt = {"tone", "light"}})
            .project;
    }

private Q_SLOTS:
    void anOmissionAfterATraceGapIsNotToldInAdvance() {
        const std::vector<double> logged =
            table("run trace4.tsv --cut-at tone").numbers("outcome_error");
        const std::vector<double> listed = table("run trace4.csv").numbers("outcome_error");
        QCOMPARE(logged.size(), listed.size());
        for (std::size_t i = 0; i < logged.size(); ++i)
            COMPARE_NEAR(logged[i], listed[i], 1e-9);
        COMPARE_NEAR(std::abs(logged.back()), 0.5, 0.3);
    }

    void aFreeRewardAfterAnOmissionIsBackground() {
        const PlainCsv trials = table("run degr.tsv --cut-at odor");
        const qsizetype last = trials.columns.at("trial_type").lastIndexOf("odor-");
        COMPARE_NEAR(trials.numbers("outcome_error").at(last), -0.7, 0.25);
        const std::vector<double> outcomes = trials.numbers("outcome");
        QCOMPARE(std::ranges::max(outcomes), 1.0);
    }

    void nightsAreRests() {
        const QTemporaryDir folder;
        const QByteArrayList lines = contentsOf(dataPath("logs/days10.tsv")).split('\n');
        writeFile(folder.filePath("first.tsv"), lines.mid(0, 201).join('\n'));
        const Finished all = finish("run days10.tsv --cut-at tone --model anccr");
        VERIFY_CONTAINS(all.err, "9 silences of over 4 h started a new session");
        const double first =
            table("run " + folder.filePath("first.tsv") + " --cut-at tone --model anccr")
                .numbers("cue_error")
                .at(99);
        QVERIFY(first > 0.3);
        QCOMPARE(PlainCsv(all.out).numbers("cue_error").at(99), first);
        QCOMPARE(PlainCsv(all.out).numbers("session").back(), 10.0);
        COMPARE_NEAR(PlainCsv(all.out).numbers("time_constant").back(), 1.2 * 30, 1e-9);
        QVERIFY(!table("run days10.tsv --cut-at tone --session-gap 30").header.contains("session"));

        writeFile(folder.filePath("year.tsv"),
                  "onset,stimulus\n1700000000,A\n1700000002,US\n1731000000,A\n");
        QCOMPARE(table("run " + folder.filePath("year.tsv") + " --cut-at A").numbers("session"),
                 (std::vector{1.0, 2.0}));
    }

    void jitterMakesNoTypeAndNoWarning() {
        const Finished run = finish("run jit.tsv --cut-at odor");
        QCOMPARE(PlainCsv(run.out).columns.at("trial_type").count("odor+"), 400);
        QVERIFY2(!run.err.contains("warning"), qPrintable(run.err));
        VERIFY_CONTAINS(run.err, "from 1 s before that event to 4 s after it");
        VERIFY_CONTAINS(finish("run fearlog.tsv --cut-at tone").err, "gains almost no value");
    }

    void anOmittedOutcomeIsDueFromItsCue() {
        for (const char* cut : {"start", "tone"}) {
            const PlainCsv trials = table(
                QString("run log-jittered-omission.tsv --cue tone --outcome reward --cut-at ") +
                cut);
            COMPARE_NEAR(trials.numbers("prediction").at(11), 1 - std::pow(0.9, 11), 1e-6);
            COMPARE_NEAR(trials.numbers("outcome_error").at(11), -0.686, 1e-3);
        }
    }

    void everyCutMakesATrial() {
        QCOMPARE(table("run bids-block-row.tsv --cut-at CSp --cut-at CSm --model rw")
                     .columns.at("trial_type"),
                 (QStringList{"CSp+", "CSm-", "CSp+", "CSm-"}));
        QCOMPARE(table("run bids-merged-trials.tsv --cut-at A --cut-at B --model rw")
                     .columns.at("trial_type"),
                 (QStringList{"A+", "B-", "A+", "B-", "A+", "B-"}));
    }

    void subjectsAndRunsInOneTableStayApart() {
        const PlainCsv two = table("run events-two-subjects.csv --per-subject");
        QCOMPARE(two.columns.at("subject"), (QStringList{"1", "1", "2", "2"}));
        QCOMPARE(two.columns.at("trial_type"),
                 (QStringList{"(tone)+", "(light)-", "(light)-", "(tone)+"}));
        QCOMPARE(
            table("schedule events-two-subjects.csv --subject 2").columns.at("stimulus").first(),
            "light");
        QCOMPARE(table("run log-two-runs.tsv --cut-at A").columns.at("trial_type"),
                 (QStringList{"A+", "A+", "A-", "A-"}));
    }

    void fileNamesSayWhoseSessionItIs() {
        QStringList said;
        for (const FileLabels& each :
             labelsOf({"/a/sub-07_ses-02_run-1_events.tsv", "/a/m3_day10.csv",
                       "/a/R1_2027-01-04.txt", "/b/rat9/day2.csv", "/a/Ann_d3.tsv",
                       "/a/2027-01-05_m2.tsv", "/c/day4/m1.tsv", "/d/m6/events.tsv"}))
            said << each.subject + u' ' + each.session;
        QCOMPARE(said, (QStringList{"07 02.1", "m3 10", "R1 2027-01-04", "rat9 2", "Ann 3",
                                    "m2 2027-01-05", "m1 4", "m6 "}));
    }

    void aSignalIsCutByItsOwnSessionsTrials() {
        const QTemporaryDir folder;
        Project project = cohortIn(folder, 2, 2);
        DataSet& data = project.data.at(0);
        data.timed = false;
        data.cut->windowFrom = 3'040'000;
        data.cut->windowTo = 3'400'000;
        cutSignals(project);
        QCOMPARE(data.observations.all->size(), 48U);
        for (const Observation& each : *data.observations.all)
            QCOMPARE(each.value, data.types[each.type].name == u"tone+" ? 1.0 : 0.0);
        data.cut->scale = SignalCut::Scale::AsRecorded;
        cutSignals(project);
        QCOMPARE(data.observations.all->at(0).value, 7.0);
        QCOMPARE(data.observations.all->at(24).value, 8.0);

        // A signal that is 1 higher for a share p of the time has an SD of √(p(1 − p)).
        const Samples& samples = *project.recordings[0].samples.all;
        const SessionRecord& record = *project.protocol.groups[0].recorded[0].sessions[0].record;
        const auto within = std::span(samples.values)
                                .first(samples.firstFrom(record.end()))
                                .subspan(samples.firstFrom(record.begin()));
        const double share = static_cast<double>(std::ranges::count(within, 7.0)) /
                             static_cast<double>(within.size());
        data.cut->scale = SignalCut::Scale::ZBySession;
        cutSignals(project);
        COMPARE_NEAR(data.observations.all->at(0).value * std::sqrt(share * (1 - share)), 1, 1e-3);
    }

    void daysAddedOneByOneGiveWhatTheyGiveTogether() {
        const QTemporaryDir folder;
        // Habituation, then a reward, and then a second cue and a longer delay.
        for (int day = 1; day <= 3; ++day) {
            QString log = "onset,stimulus\n";
            for (int time = 40; time <= 800; time += 40)
                log += fill("%1,tone\n", time) +
                       (day > 1 ? fill("%1,reward\n", time + (day > 2 ? 8 : 3)) : "") +
                       (day > 2 ? fill("%1,light\n", time) : "");
            writeFile(folder.filePath(fill("m1_day%1.csv", day)), log.toUtf8());
        }
        const QByteArray together = runCuebook({"run", ".", "--cut-at", "tone"}, folder.path()).out;
        QCOMPARE(PlainCsv(together).columns.at("trial_type").count("tone light+"), 20);
        QCOMPARE(runCuebook({"run", "m1_day1.csv", "--cut-at", "tone", "--no-outcome", "--out",
                             "p.cuebook"},
                            folder.path())
                     .status,
                 0);
        QCOMPARE(
            runCuebook({"run", "p.cuebook", "m1_day2.csv", "--out", "p.cuebook"}, folder.path())
                .status,
            0);
        QCOMPARE(runCuebook({"run", "p.cuebook", "m1_day3.csv"}, folder.path()).out, together);
    }

    void aRenamedSubjectKeepsItsLogs() {
        const QTemporaryDir folder;
        Project project = cohortIn(folder, 2, 1);
        api::renameSubject(project, project.protocol.groups[0].id, 0, "Ada");
        writeMouseSession(folder.path(), 1, 2, 12);
        project = api::addSessions(project, readImportFiles({folder.path()}, {}, &*project.mapping))
                      .project;
        QCOMPARE(project.protocol.groups[0].recorded.size(), 2U);
        QCOMPARE(project.protocol.groups[0].recorded[0].sessions.size(), 2U);
        QCOMPARE(project.recordings.size(), 3U);
    }

    void licksBecomeRates() {
        const QByteArray log = "onset,stimulus\n10,A\n10.1,lick\n10.2,lick\n10.6,lick\n12,US\n";
        const Project project =
            api::importInto({}, {{{"log", log, {"1"}}}},
                            {.format = ImportFormat::SessionTable,
                             .responses = {{"licks", StimulusKind::Cue, "lick"}},
                             .cutAt = {"A"}})
                .project;
        QCOMPARE(project.protocol.stimuli.size(), 2U);
        std::vector<double> rates;
        for (const Observation& each : *project.data.at(0).observations.all)
            rates.push_back(each.value);
        QCOMPARE(rates, (std::vector<double>{0, 0, 4, 2, 0, 0, 0, 0, 0, 0}));
    }

    void aCohortIsSavedRecoveredAndDescribedWhole() {
        const QTemporaryDir folder;
        Project project = cohortIn(folder, 3, 3);
        const Project before = project;
        const GroupId group = project.protocol.groups[0].id;
        const Exchange cues{project.protocol.stimulusNamed("tone")->id,
                            project.protocol.stimulusNamed("light")->id};
        api::exchangeCues(project, group, 1, cues);
        QVERIFY(project.protocol.trialTypeNamed("light+"));
        api::exchangeCues(project, group, 1, cues);
        QVERIFY(project.protocol.groups == before.protocol.groups);
        api::startNextPhase(project, group, 3);
        api::moveSubject(project, group, 2, {});
        tidy(project);
        QCOMPARE(PlainCsv(runCuebook({"run", folder.path(), "--cut-at", "tone", "--cut-at", "light",
                                      "--subject", "m1"})
                              .out)
                     .numbers("prediction"),
                 [&] {
                     const auto own = resultsOf(project, 0, {.subject = 1});
                     return std::vector(own->groups[0].trials["prediction"].begin(),
                                        own->groups[0].trials["prediction"].end());
                 }());

        api::save(folder.filePath("p.cuebook"), withResults({project}));
        QVERIFY(api::open(folder.filePath("p.cuebook")).workspace.project == project);
        QCOMPARE(runCuebook({"verify", folder.filePath("p.cuebook")}).status, 0);
        RecoveryCopy copy(folder.filePath("copy"));
        copy.write(project, {});
        QVERIFY(RecoveryCopy(folder.filePath("copy")).read().workspace.project == project);
        const QString methods = methodsText(project, addDefaultFigure(project));
        VERIFY_CONTAINS(methods, "windows from 1 s before to 4 s after each cut");
        QVERIFY(methods.count(u' ') < 400);
    }

    /// Under Rescorla-Wagner each mouse's predictions follow from its own sequence alone.
    void aFitMatchesSubjectsAndSessionsByName() {
        const QTemporaryDir folder;
        const Project project = cohortIn(folder, 2, 2);
        QString data = "subject,session,trial,observed\n";
        for (const RecordedSubject& mouse : project.protocol.groups[0].recorded) {
            double strength = 0;
            for (const Session& session : mouse.sessions) {
                for (int number = 0; const RecordedTrial& trial : session.record->trials()) {
                    const QString type = find(project.protocol.trialTypes, trial.type)->name;
                    data += fill("%1,%2,%3,%4\n", mouse.name, session.number, ++number,
                                 type == u"light-" ? 0 : strength);
                    if (type != u"light-")
                        strength += (mouse.name == u"m1" ? 0.1 : 0.3) *
                                    ((type == u"tone+" ? 1 : 0) - strength);
                }
            }
        }
        const QTemporaryDir other;
        writeFile(other.filePath("data.csv"), data.toUtf8());
        const Finished fit =
            runCuebook({"fit", folder.path(), "--cut-at", "tone", "--cut-at", "light", "--model",
                        "rw", "--set", "beta=1", "--data", other.filePath("data.csv"), "--free",
                        "alpha", "--per-subject"});
        const PlainCsv estimates(fit.out);
        QVERIFY2(fit.status == 0, qPrintable(fit.err));
        const QStringList& names = estimates.columns.at("parameter");
        COMPARE_NEAR(estimates.numbers("estimate")[names.indexOf("alpha")], 0.1, 1e-4);
        COMPARE_NEAR(estimates.numbers("estimate")[names.lastIndexOf("alpha")], 0.3, 1e-4);
    }
};

CUEBOOK_SUITE(RecordedSessionsTest)

} // namespace cuebook

#include "recorded_sessions_test.moc"
