// Each rule against the effects that it lists, read from the project that a user would open.

#include "core/examples/effects.h"
#include "core/examples/known_effects.h"
#include "core/plot/chart_kinds.h"
#include "core/plot/chart_plot.h"
#include "core/project/integrity.h"
#include "tests/support/process.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

#include <set>

namespace cuebook {

class EffectsTest : public QObject {
    Q_OBJECT

    /// The higher reading and the lower, in the measure that the project's comparison shows.
    static std::pair<double, double> readingsOf(const Workspace& workspace, const QString& id) {
        const Effect& effect = requireEffect(id);
        const Project& project = workspace.project;
        const Chart& chart = workspace.view.panes[2].chart;
        const SharedResults results = resultsOf(project, 0, recordingFor(chart, project.protocol));
        if (!results->failure.isEmpty())
            throw InputError(results->failure);
        const auto read = [&](const Effect::Reading& reading) {
            const GroupResults& group = results->groups.at(reading.group);
            if (effect.moment)
                return traceOf(group, 0, "error")
                    .at(toMicros(*effect.moment) / project.protocol.dt);
            // Of several channels, the last is the most optimistic.
            const auto columns = group.trials.columnsOf(chart.measures[0].toStdString());
            const std::string& column = columns.at(columns.size() - 1);
            return reading.trials.isEmpty()
                       ? group.trials[column].back()
                       : measureOf(group, reading.trials, column.c_str()).back();
        };
        return {read(effect.higher), read(effect.lower)};
    }

    static double sizeOf(const Rule& rule, const KnownEffect& known) {
        const auto [higher, lower] = readingsOf(effectProject(rule, known), known.effect);
        return higher - lower;
    }

private Q_SLOTS:

    void asListed_data() {
        QTest::addColumn<QString>("id");
        QTest::addColumn<bool>("shown");
        for (const Rule& rule : allRules()) {
            const KnownEffects& lists = knownEffectsOf(rule.id);
            for (const bool shown : {true, false})
                for (const KnownEffect& known : shown ? lists.shows : lists.fails)
                    QTest::newRow(qPrintable(exampleIdOf(rule, known)))
                        << exampleIdOf(rule, known) << shown;
        }
    }

    void asListed() {
        QFETCH(const QString, id);
        QFETCH(const bool, shown);
        const Workspace workspace = withResults(requireExample(id).build());
        const Project& project = workspace.project;
        const auto [higher, lower] = readingsOf(workspace, id.section(u'/', 1));
        // A failure is no mere near miss, since its note says that the one is not above the other.
        QVERIFY2(shown ? higher - lower > effectMargin : higher - lower < effectMargin / 4,
                 qPrintable(fill("%1 against %2", higher, lower)));
        QCOMPARE(project.note.contains("fails to show"), !shown);

        QCOMPARE(integrityFault(project), "");
        for (const Problem& problem : planRuns(project, workspace.view).problems)
            QCOMPARE(problem.message, "");
        for (int place = 0; place < 4; ++place)
            for (const Chart& chart : chartsIn(project, workspace.view, place))
                QCOMPARE(plotOf(project, workspace.results, chart).message, "");
    }

    void everyConditionIsNeeded() {
        for (const Rule& rule : allRules())
            for (const KnownEffect& known : knownEffectsOf(rule.id).shows)
                if (known.condition != EffectCondition())
                    QVERIFY2(sizeOf(rule, {known.effect,
                                           {.trialFactor = known.condition.onlyIfBrief ? 3 : 1}}) <=
                                 effectMargin,
                             qPrintable(exampleIdOf(rule, known)));
    }

    void everyRuleHasBothListsAndEveryEffectIsListed() {
        std::set<QString> listed;
        for (const Rule& rule : allRules()) {
            const KnownEffects& lists = knownEffectsOf(rule.id);
            QVERIFY2(!lists.shows.empty() && !lists.fails.empty(), qPrintable(rule.id));
            for (const Example& example : effectExamples(rule))
                listed.insert(example.id.section(u'/', 1));
        }
        for (const Effect& effect : allEffects())
            QVERIFY2(listed.contains(effect.id), qPrintable(effect.id));
    }

    void sizesMatchClosedForms() {
        const Rule& rw = requireRule("rw");
        COMPARE_NEAR(sizeOf(rw, {"blocking"}), (1 - std::pow(0.6, 10)) / 2, 1e-6);
        COMPARE_NEAR(sizeOf(rw, {"inhibition"}), 1, 0.02);
        COMPARE_NEAR(sizeOf(rw, {"latent-inhibition"}), 0, 1e-12);
        // The common cue holds a third of the two compounds' sum: 1 + 0, or 2/3 + 2/3.
        COMPARE_NEAR(sizeOf(rw, {"relative-validity", {{{"beta_off", 0.5}}}}), 1.0 / 9, 0.02);
        COMPARE_NEAR(sizeOf(requireRule("pearce"), {"external-inhibition"}), 0.5, 1e-3);
        // A delay line's onset is worth gamma to the power of the steps until the last before it.
        COMPARE_NEAR(sizeOf(requireRule("td"), {"long-delay"}),
                     std::pow(0.98, 4) - std::pow(0.98, 19), 1e-3);
    }

    void theCommandLineListsAndOpensThem() {
        const QString help = runCuebook({"models", "rw"}).out;
        VERIFY_CONTAINS(help.section("Fails", 0, 0), "--example rw/relative-validity");
        VERIFY_CONTAINS(help.section("Fails", 0, 0), "with beta_off=0.5");
        VERIFY_CONTAINS(help.section("Fails", 1), "--example rw/latent-inhibition");
        VERIFY_CONTAINS(runCuebook({"run", "--example", "RW/Blocking"}).out, "Experimental");
        const Finished refused = runCuebook({"run", "--example", "rw/blokking"});
        QCOMPARE(refused.status, 2);
        VERIFY_CONTAINS(refused.err, "rw/blocking");
    }
};

CUEBOOK_SUITE(EffectsTest)

} // namespace cuebook

#include "effects_test.moc"
