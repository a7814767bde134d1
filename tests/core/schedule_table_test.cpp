#include "core/export/schedule_table.h"
#include "core/protocol/design/editing.h"
#include "core/storage/project_file.h"
#include "tests/support/importing.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace cuebook {

class ScheduleTableTest : public QObject {
    Q_OBJECT

    static void compareReimported(Project original) {
        original.protocol.subjects = 3;
        original.models.clear(); // Their overrides name stimuli by id.
        for (const Rule& rule : allRules())
            addModel(original, rule);
        QByteArray table;
        writeCsv([&](TableSink& sink) { writeSchedule(original.protocol, 2, sink); },
                 [&](std::string_view bytes) { table.append(bytes.data(), std::ssize(bytes)); });
        Project again{.protocol = importProtocol(table, "t", {}, original.protocol.ids),
                      .models = original.models};
        again.protocol.dt = original.protocol.dt;
        QVERIFY(decodeProject(encodeProject({again}), "p").workspace.project == again);
        for (int model = 0; model < std::ssize(original.models); ++model) {
            const SharedResults before = resultsOf(original, model, {.subject = 2});
            const SharedResults after = resultsOf(again, model);
            QCOMPARE(after->groups.size(), before->groups.size());
            for (std::size_t group = 0; group < before->groups.size(); ++group) {
                const GroupResults& a = before->groups[group];
                const GroupResults& b = after->groups[group];
                QCOMPARE(b.trials.rows(), a.trials.rows());
                for (const char* measure : {"prediction", "outcome", "cue_error", "outcome_error",
                                            "response", "suppression"})
                    QVERIFY2(std::ranges::equal(a.trials[measure], b.trials[measure],
                                                [](double x, double y) {
                                                    return std::abs(x - y) < 1e-12 ||
                                                           (std::isnan(x) && std::isnan(y));
                                                }),
                             qPrintable(
                                 fill("%1 of %2", QString(measure), original.models[model].rule)));
                for (std::size_t row = 0; row < a.trials.rows(); ++row)
                    QCOMPARE(b.labels[static_cast<int>(b.trials["label"][row])],
                             a.labels[static_cast<int>(a.trials["label"][row])]);
            }
        }
    }

private Q_SLOTS:
    void eachExampleReimportsToTheSameResults_data() {
        QTest::addColumn<QString>("id");
        for (const Example& example : allExamples())
            if (hasTrials(example.build().project.protocol))
                QTest::newRow(qPrintable(example.id)) << example.id;
    }

    void eachExampleReimportsToTheSameResults() {
        QFETCH(QString, id);
        compareReimported(requireExample(id).build().project);
    }

    void soDoBackgroundOutcomesAndVariableTiming() {
        Draft draft("rand / 20A+50% / 20A- / 5B? | 9AB+", {});
        Protocol& protocol = draft.protocol();
        draft.stimulus("US").usual.onset = Quantity::uniform(2e6, 4e6);
        const StimulusId light = addStimulus(protocol, StimulusKind::Stimulation, "L").id;
        draft.stimulus("L").replacesError = true;
        addEvent(protocol, draft.type("AB+"), light, Draft::timing(1.5, 0.5));
        for (const int phase : {0, 1}) {
            draft.cell(0, phase).context = addStimulus(protocol, StimulusKind::Context).id;
            draft.cell(0, phase).background = {draft.stimulus("US").id, 0.2, 0.5, phase == 0};
            draft.cell(0, phase).interval = Quantity::uniform(3e6, 9e6);
        }
        compareReimported(draft.finish().project);
    }

    void soDoOmissionsOfOutcomesThatOverlapOrOutlastTheTrial() {
        Draft draft("rand / 20A+ / 20A-", {});
        draft.stimulus("US").usual = Draft::timing(3, 1);
        addEvent(draft.protocol(), draft.type("A+"),
                 addStimulus(draft.protocol(), StimulusKind::Outcome, "food").id,
                 Draft::timing(3.5, 1.2));
        draft.type("A-").ownLength = toMicros(4.4);
        compareReimported(draft.finish().project);
    }

    void aNameThatStartsLikeAFormulaComesBackAsItWas() {
        Draft draft("-ctrl: 2(=tone)+", {"@first"});
        QByteArray table;
        writeCsv([&](TableSink& sink) { writeSchedule(draft.protocol(), 1, sink); },
                 [&](std::string_view bytes) { table.append(bytes.data(), std::ssize(bytes)); });
        QVERIFY(table.contains(",'=tone,"));
        const Protocol again = importProtocol(table, "t", {});
        QCOMPARE(again.groups[0].name, "-ctrl");
        QCOMPARE(again.phases[0].name, "@first");
        QCOMPARE(again.stimuli[0].symbol, "=tone");
    }
};

CUEBOOK_SUITE(ScheduleTableTest)

} // namespace cuebook

#include "schedule_table_test.moc"
