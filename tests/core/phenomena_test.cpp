#include "core/analysis/matching.h"
#include "core/api/scoreboard.h"
#include "core/plot/chart_plot.h"
#include "core/storage/project_file.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace cuebook {

class PhenomenaTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachIsAWholeProjectWhoseDataAllMatch() {
        QCOMPARE(allPhenomena().size(), 30U);
        for (const Example& phenomenon : allPhenomena()) {
            const Workspace workspace = withResults(phenomenon.build());
            const Project& project = workspace.project;
            QVERIFY2(planRuns(project, workspace.view).problems.empty(), qPrintable(phenomenon.id));
            QVERIFY(decodeProject(encodeProject({project}), "p").workspace.project == project);
            const Matching matching(project.data[0], project.protocol,
                                    trialsOf(project.protocol)->groups);
            QCOMPARE(matching.unmatched(), QStringList());
            QCOMPARE(matching.points().size(), project.data[0].observations.all->size());
            std::size_t drawn = 0;
            for (const Series& series :
                 plotOf(project, workspace.results, {ChartKind::Observed}).series)
                drawn += series.y.size();
            QCOMPARE(drawn, matching.points().size());
        }
    }

    /// Rescorla-Wagner with a context, written out for blocks of 4 in extinction.
    void theScoreIsPearsonsROverBlockMeans() {
        std::vector<double> model;
        for (const bool partial : {false, true}) {
            double strength = 0;
            for (int trial = 0; trial < 10; ++trial)
                strength += 0.4 * ((partial && trial % 2 == 1 ? 0 : 1) - strength);
            model.push_back(strength);
            for (int block = 0; block < 4; ++block)
                model.push_back(strength * std::pow(0.6, 4 * block) * (1 + 0.6 + 0.36 + 0.216) / 4);
        }
        const std::vector<double> animals{1, 0.95, 0.75, 0.25, 0.05, 1, 0.95, 0.9, 0.7, 0.4};
        std::array<double, 5> sums{};
        for (std::size_t i = 0; i < 10; ++i) {
            const double x = model[i];
            const double y = animals[i];
            sums = {sums[0] + x, sums[1] + y, sums[2] + x * x, sums[3] + y * y, sums[4] + x * y};
        }
        const auto [x, y, xx, yy, xy] = sums;
        const PlainCsv table(runCuebook({"phenomena", "--model", "rw"}).out);
        QCOMPARE(table.header, (QStringList{"model", "experiment", "points", "r", "agrees"}));
        const qsizetype row =
            table.columns.at("experiment").indexOf("Extinction_ContinuousVsPartial");
        COMPARE_NEAR(table.numbers("r")[row],
                     (10 * xy - x * y) / std::sqrt((10 * xx - x * x) * (10 * yy - y * y)), 1e-12);
        QCOMPARE(table.numbers("agrees")[row], 0);
        // It learns nothing from pre-exposure of the two cues, so both groups are the same.
        QCOMPARE(
            table.columns.at(
                "r")[table.columns.at("experiment").indexOf("HigherOrder_SensoryPreconditioning")],
            "");
    }

    void theManualHasTodaysScoresAndModelReference() {
        const PlainCsv table(runCuebook({"phenomena"}).out);
        std::map<QString, int> scores;
        for (int row = 0; row < table.columns.at("model").size(); ++row)
            scores[table.columns.at("model")[row]] +=
                table.numbers("points")[row] > 2 && table.numbers("agrees")[row] == 1 ? 1 : 0;
        const QStringList manual =
            QString(contentsOf(dataPath("../../docs/phenomena.md"))).split(u'\n');
        for (const auto& [model, score] : scores)
            VERIFY_CONTAINS(manual.filter(fill("| %1 |", score)).join(u' '), u'`' + model + u'`');
        QVERIFY2(runCuebook({"models", "--markdown"}).out ==
                     contentsOf(dataPath("../../docs/model-reference.md")),
                 "Run: cuebook models --markdown > docs/model-reference.md");
    }
};

CUEBOOK_SUITE(PhenomenaTest)

} // namespace cuebook

#include "phenomena_test.moc"
