// What must hold for every rule, on one protocol that has a little of everything.

#include "core/learning/model/presets.h"
#include "core/protocol/design/editing.h"
#include "tests/support/runs.h"
#include "tests/support/step_design.h"
#include "tests/support/suite.h"

namespace cuebook {

class EveryRuleTest : public QObject {
    Q_OBJECT

    static Project mixed(const QString& options, const QString& probes = {}) {
        Draft draft(fill("seq / 9A+ / 4ABC+ / %1 5B- | seq / 6B>A+ / %1 3AC- / 2+ / 4ABC+", probes),
                    {}, {});
        draft.stimulus("US").usual = Draft::timing(3, 0.3);
        draft.cell(0, 1).context = addStimulus(draft.protocol(), StimulusKind::Context).id;
        addModel(draft.project(), options);
        return draft.project();
    }

    /// The measures of the trials that are not probes, one after another.
    static std::vector<double> measuresOf(const Project& project) {
        const GroupResults results = resultsOf(project)->groups.at(0);
        std::vector<double> all;
        for (std::size_t row = 0; row < results.trials.rows(); ++row)
            if (!results.labels[TrialRows(results.trials)[row].label].endsWith(u'?'))
                for (const char* measure : {"prediction", "outcome_error", "response"})
                    all.push_back(results.trials[measure][row]);
        return all;
    }

    static void compareAll(const std::vector<double>& actual, const std::vector<double>& expected) {
        QCOMPARE(actual.size(), expected.size());
        QVERIFY(std::ranges::count(expected, 0.0) < std::ssize(expected));
        for (std::size_t i = 0; i < actual.size(); ++i)
            COMPARE_NEAR(actual[i], expected[i], 1e-12);
    }

private Q_SLOTS:
    void initTestCase_data() {
        QTest::addColumn<QString>("options");
        QStringList all{"td traces=replacing", "td traces=true-online features=microstimulus"};
        for (const Rule& rule : allRules()) {
            all << rule.id;
            if (rule.parameter("configural"))
                all << rule.id + " configural=on";
        }
        for (const QString& options : all)
            QTest::newRow(qPrintable(options)) << options;
    }

    void aProbeLeavesNoMark() {
        QFETCH_GLOBAL(QString, options);
        compareAll(measuresOf(mixed(options, "2AB? / D? /")), measuresOf(mixed(options)));
    }

    void namesAndOrderOfStimuliChangeNothing() {
        QFETCH_GLOBAL(QString, options);
        Project changed = mixed(options);
        // ANCCR's definition sweeps its types in order, which here is that of their names.
        renameStimulus(changed.protocol, changed.protocol.stimuli[0].id,
                       options == u"anccr" ? "ant" : "zebra");
        std::ranges::reverse(changed.protocol.stimuli);
        compareAll(measuresOf(changed), measuresOf(mixed(options)));
    }

    void splitAndAlignedViewsOfOneRunAreAsIfRunAlone() {
        QFETCH_GLOBAL(QString, options);
        Draft draft("rand / 6A+50% / 3AB- / 1B?", {}, {});
        addModel(draft.project(), options);
        draft.protocol().subjects = 3;
        draft.stimulus("US").usual.onset = Quantity::uniform(2.5 * oneSecond, 3.5 * oneSecond);
        const StimulusId outcome = draft.stimulus("US").id;
        std::vector<RunInputs> runs;
        for (const Recording& recording : {Recording(),
                                           {.cues = false, .splitByDelivery = true},
                                           {.cues = false, .alignOn = outcome}})
            runs.emplace_back(draft.protocol(), draft.project().models.at(0), recording);
        Progress progress;
        const auto together = simulate(runs, progress).value_or(std::vector<SharedResults>());
        for (std::size_t i = 0; i < runs.size(); ++i) {
            QCOMPARE(together.at(i)->groups.size(), 1);
            QVERIFY(sameNumbers(*together[i], *simulate(runs[i])));
        }
    }

    void aShockMirrorsAReward() {
        QFETCH_GLOBAL(QString, options);
        Project aversive = mixed(options);
        for (TrialType& type : aversive.protocol.trialTypes)
            for (Event& event : type.events)
                if (aversive.protocol.stimulus(event.stimulus).kind == StimulusKind::Outcome)
                    event.magnitude = Quantity::fixed(-1);
        std::vector<double> expected = measuresOf(mixed(options));
        for (std::size_t i = 0; i < expected.size(); ++i)
            expected[i] *= i % 3 == 2 ? 1 : -1;
        compareAll(measuresOf(aversive), expected);
    }

    void eachOutcomeIsPredictedAsIfItWereTheOnlyOne() {
        QFETCH_GLOBAL(QString, options);
        const Rule& rule = requireRule(options.section(u' ', 0, 0));
        const bool network =
            std::ranges::count(rule.traits.outputs, "association", &Output::key) > 0;
        if (!rule.parameter("outcomes") && !network)
            return;
        Draft draft("seq / 8A>(food) / 8B>(shock) / A? / B?", {}, {});
        for (const char* outcome : {"food", "shock"})
            setKind(draft.protocol(), draft.stimulus(outcome).id, StimulusKind::Outcome);
        draft.protocol().trialTypes[1].events[1].magnitude = Quantity::fixed(-1);
        addModel(draft.project(), network ? options : options + " outcomes=separate");
        const Table both = resultsOf(draft.project())->groups[0].trials;
        QVERIFY(both["prediction:food"][16] > 0 && both["prediction:shock"][17] < 0);
        for (std::size_t row = 0; row < both.rows(); ++row)
            COMPARE_NEAR(both["prediction:food"][row] + both["prediction:shock"][row],
                         both["prediction"][row], 1e-12);
        draft.protocol().trialTypes[1].events[1].magnitude = Quantity::fixed(0);
        const Table foodAlone = resultsOf(draft.project())->groups[0].trials;
        for (std::size_t row = 0; row < 8; ++row)
            COMPARE_NEAR(both["prediction:food"][row], foodAlone["prediction"][row], 1e-12);
    }

    void itsOwnOutputsAreAllWritten() {
        QFETCH_GLOBAL(QString, options);
        const Project project = mixed(options);
        const GroupResults results = resultsOf(project)->groups[0];
        for (const Output& output : requireRule(project.models[0].rule).traits.outputs) {
            const Table& table = results.*GroupResults::tables.at(output.per).table;
            QVERIFY2(!table.columnsOf(output.key.toStdString()).empty(), qPrintable(output.key));
            for (const std::string& column : table.columnsOf(output.key.toStdString()))
                QVERIFY2(
                    std::ranges::all_of(table[column], [](double x) { return std::isfinite(x); }),
                    column.c_str());
        }
    }

    void eachPresetIsValidAndIsRecognisedAtAnyTimeStep() {
        QFETCH_GLOBAL(QString, options);
        Project project = mixed(options);
        const Rule& rule = requireRule(project.models[0].rule);
        for (int i = 0; const Preset& preset : presetsOf(rule)) {
            for (const auto& [key, value] : preset.values)
                QCOMPARE(rule.parameter(key)->fault(value), "");
            applyPreset(project.models[0], rule, preset, project.protocol);
            setTimeStep(project, project.protocol.dt == 50'000 ? 100'000 : 50'000);
            QVERIFY(matchingPreset(project.models[0], rule, project.protocol) >= i++);
        }
    }
};

CUEBOOK_SUITE(EveryRuleTest)

} // namespace cuebook

#include "every_rule_test.moc"
