// What happens to stored numbers when a rule or a measure has been revised since.

#include "core/api/analyses.h"
#include "core/api/files.h"
#include "core/import/data/data_table.h"
#include "core/project/kept_runs.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

namespace cuebook {

class RevisionsTest : public QObject {
    Q_OBJECT

    static void makeEarlier(Provenance& provenance, const QString& measure) {
        provenance.version = "0.1.5";
        for (Revision& revision : provenance.revisions)
            revision.number -= revision.measure == measure ? 1 : 0;
    }

    /// As an earlier version would have saved it, in which the rule or else this measure was
    /// different, and gave the numbers of twice the rate in `column`.
    static Workspace savedEarlier(const QString& measure, const std::string& column) {
        Workspace workspace = withResults(Draft("3A+", {}, {"rw"}).finish());
        Project other = workspace.project;
        other.models[0].values["alpha"] = 0.4;
        Results earlier = *workspace.results.all[0];
        Table trials;
        for (const Column& each : earlier.groups[0].trials.columns())
            trials.add(each.name, each.name == column
                                      ? measureOf(resultsOf(other)->groups[0], "A+", column.c_str())
                                      : each.values);
        earlier.groups[0].trials = trials;
        makeEarlier(earlier.provenance, measure);
        workspace.results.all = {std::make_shared<Results>(earlier)};
        keepRun(workspace.project, workspace.results, "2027-01-02T10:00:00Z");
        return workspace;
    }

    QTemporaryDir m_folder;
    QString m_path = m_folder.filePath("p.cuebook");

private Q_SLOTS:
    void aRevisedRuleIsRunAgainAndItsKeptRunStays() {
        api::save(m_path, savedEarlier({}, "prediction"));
        const Finished run = runCuebook({"run", m_path});
        VERIFY_CONTAINS(run.err, "are those of Cuebook 0.1.5");
        VERIFY_CONTAINS(run.err, "revised: the rule Rescorla-Wagner");
        COMPARE_NEAR(PlainCsv(run.out).numbers("prediction").at(1), 0.2, 1e-15);

        QCOMPARE(runCuebook({"run", m_path, "--out", m_path}).status, 0);
        const api::Opened again = api::open(m_path);
        QCOMPARE(again.notice, "");
        COMPARE_NEAR(again.workspace.project.keptRuns[0]
                         .frozen->results.all.at(0)
                         ->groups[0]
                         .trials["prediction"][1],
                     0.4, 1e-15);
    }

    void verifyNamesARevisionAndComparesTheRest() {
        const auto verified = [&](const QString& measure, const char* column) {
            api::save(m_path, savedEarlier(measure, column));
            return runCuebook({"verify", m_path});
        };
        const Finished ofRule = verified({}, "prediction");
        QCOMPARE(ofRule.status, 0);
        VERIFY_CONTAINS(ofRule.err, "Run 1, Rescorla-Wagner: not compared in what has been revised "
                                    "since Cuebook 0.1.5: the rule");
        const Finished ofMeasure = verified("trials.response", "response");
        QCOMPARE(ofMeasure.status, 0);
        VERIFY_CONTAINS(ofMeasure.err, "the measure “Response”");
        QCOMPARE(verified("trials.response", "prediction").status, 1);
    }

    void anotherVersionsResultsAreNeverTakenAsCurrent() {
        const QString altered = dataPath("faults/altered-results.cuebook");
        const Finished run = runCuebook({"run", altered});
        VERIFY_CONTAINS(run.err, "those of Cuebook 0.0.1");
        QVERIFY(api::open(altered).workspace.results.all.empty());
        QVERIFY(
            std::ranges::equal(PlainCsv(run.out).numbers("prediction"),
                               (std::vector<double>{0, 0, 0.2, 0, 0.36, 0, 0.488, 0, 0.5904, 0}),
                               [](double a, double b) { return std::abs(a - b) < 1e-12; }));
        QCOMPARE(runCuebook({"verify", altered}).status, 1);
    }

    void aFitIsOutdatedOnlyByWhatItUsed() {
        Project project = Draft("6A+", {}, {"rw"}).finish().project;
        const DataSetId data =
            addData(project,
                    readData("trial,observed\n1,0\n2,0.3\n3,0.5\n4,0.7\n5,0.75\n6,0.8\n", "d", {}))
                .id;
        Progress progress;
        const Analysis fit = api::runAnalysis(
            project, addAnalysis(project, {.kind = Analysis::Kind::Fit, .data = data}), progress);
        const auto reasonAfterRevising = [&](const QString& measure) {
            project.analyses = {fit};
            makeEarlier(project.analyses[0].provenance, measure);
            api::save(m_path, {project});
            const Project opened = api::open(m_path).workspace.project;
            return api::whyOutdated(opened, opened.analyses[0]);
        };
        VERIFY_CONTAINS(reasonAfterRevising({}), "Cuebook 0.1.5 computed them, and these have been "
                                                 "revised since: the rule Rescorla-Wagner");
        VERIFY_CONTAINS(reasonAfterRevising("trials.response"), "the measure “Response”");
        QCOMPARE(reasonAfterRevising("trials.prediction"), "");
    }
};

CUEBOOK_SUITE(RevisionsTest)

} // namespace cuebook

#include "revisions_test.moc"
