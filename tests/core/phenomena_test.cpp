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

    /// The command's table less its last column, whose sentences are quoted.
    static PlainCsv scores(const QStringList& options = {}) {
        QByteArray bytes;
        for (const QByteArray& line :
             runCuebook(QStringList{"phenomena"} + options).out.split('\n'))
            if (!line.isEmpty())
                bytes += line.split(',').mid(0, 7).join(',') + '\n';
        return PlainCsv(bytes);
    }

    static const Phenomenon& phenomenon(const QString& id) {
        return *std::ranges::find(allPhenomena(), id, &Phenomenon::id);
    }

    static std::vector<double> observedIn(const DataSet& data) {
        std::vector<double> values;
        std::ranges::transform(*data.observations.all, std::back_inserter(values),
                               &Observation::value);
        return values;
    }

private Q_SLOTS:
    void theAnimalsShowEveryContrast() {
        for (const Phenomenon& each : allPhenomena()) {
            const DataSet data = each.build().project.data[0];
            QVERIFY(!each.contrasts.empty());
            QVERIFY2(agreementOf(data, each.contrasts, observedIn(data)).agrees(),
                     qPrintable(each.id));
        }
    }

    void aHighRWithoutTheEffectDoesNotAgree() {
        const Phenomenon& recovery = phenomenon("Recovery_SpontaneousRecovery");
        const Project project = recovery.build().project;
        QCOMPARE(project.protocol.phases[2].name, "delay");
        // Both groups get the delayed group's curve, but for rounding error in the right direction.
        std::vector<double> values = observedIn(project.data[0]);
        for (int i = 0; i < 20; ++i)
            values[i] = values[i + 20] - 1e-7;
        const Agreement agreement = agreementOf(project.data[0], recovery.contrasts, values);
        QVERIFY(agreement.r > 0.95);
        QVERIFY(agreement.effect == ContrastResult::Absent);
        QVERIFY(!agreement.agrees());
    }

    void theYardsticksHaveTheirClosedForms() {
        // A follows 20 trials of A+ in the control group, and is never alone in the others.
        const std::vector<double> means =
            leakyMeans(phenomenon("Competition_OvershadowingAndForwardBlocking").build().project);
        COMPARE_NEAR(means[0], 1 - std::pow(0.8, 20), 1e-12);
        QCOMPARE(means[1], 0.0);
        const Phenomenon& renewal = phenomenon("Recovery_Renewal");
        COMPARE_NEAR(chanceOfAgreeing(renewal.build().project.data[0], renewal.contrasts), 0.5,
                     0.04);
    }

    void neitherLagNorContextDecidesAScore() {
        const PlainCsv usual = scores({"--model", "td", "--model", "rw"});
        QVERIFY(usual.columns ==
                scores({"--model", "td", "--model", "rw", "--set", "response_decay=0.5"}).columns);
        for (const qsizetype model : {0, 30})
            for (const char* id :
                 {"PreExposure_USPreExposure", "Discrimination_ReinforcedVsNonreinforced"})
                QCOMPARE(usual.numbers("agrees")[usual.columns.at("experiment").indexOf(id, model)],
                         1);
    }

    void aMissSaysWhichWayItWent() {
        VERIFY_CONTAINS(QString(runCuebook({"phenomena", "--model", "rw"}).out),
                        "more in “control” than in “backward blocking”. Rescorla-Wagner shows no "
                        "difference: 0.333 against 0.333.");
    }

    void eachIsAWholeProjectWhoseDataAllMatch() {
        QCOMPARE(allPhenomena().size(), 30U);
        for (const Example& each : allPhenomena()) {
            const Workspace workspace = withResults(each.build());
            const Project& project = workspace.project;
            QVERIFY2(planRuns(project, workspace.view).problems.empty(), qPrintable(each.id));
            QVERIFY(decodeProject(encodeProject({project}), "p").workspace.project == project);
            const Matching matching(project.data[0], *trialsOf(project.protocol));
            QCOMPARE(matching.unmatched(), QStringList());
            QCOMPARE(matching.points().size(), project.data[0].observations.all->size());
            std::size_t drawn = 0;
            for (const Series& series :
                 plotOf(project, workspace.results, {ChartKind::Observed}).series)
                drawn += series.y.size();
            QCOMPARE(drawn, matching.points().size());
        }
    }

    /// Rescorla-Wagner with a context, written out for blocks of 4 in extinction. The cue
    /// and the context share the strength equally, so the elevation is half of it.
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
        const PlainCsv table = scores({"--model", "rw"});
        QCOMPARE(table.header, (QStringList{"model", "experiment", "points", "r", "agrees",
                                            "effect", "counted"}));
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
        const PlainCsv table = scores();
        const std::vector<double> counted = table.numbers("counted");
        const std::vector<double> agrees = table.numbers("agrees");
        std::map<QString, double> totals;
        for (int row = 0; row < std::ssize(agrees); ++row)
            totals[table.columns.at("model")[row]] += counted[row] * agrees[row];
        QCOMPARE(totals.size(), allRules().size() + 2);
        const QStringList manual =
            QString(contentsOf(dataPath("../../docs/phenomena.md"))).split(u'\n');
        for (const auto& [model, score] : totals)
            VERIFY_CONTAINS(manual.filter(fill("| %1 |", std::round(10 * score) / 10)).join(u' '),
                            u'`' + model + u'`');
        QVERIFY2(runCuebook({"models", "--markdown"}).out ==
                     contentsOf(dataPath("../../docs/model-reference.md")),
                 "Run: cuebook models --markdown > docs/model-reference.md");
    }
};

CUEBOOK_SUITE(PhenomenaTest)

} // namespace cuebook

#include "phenomena_test.moc"
