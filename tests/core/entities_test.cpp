// Removing, copying and moving, and the walker of references that they rest on.

#include "core/api/entities.h"
#include "core/api/models.h"
#include "core/import/data/data_table.h"
#include "core/plot/chart_plot.h"
#include "core/project/integrity.h"
#include "core/project/references.h"
#include "tests/support/runs.h"
#include "tests/support/suite.h"

namespace cuebook {

class EntitiesTest : public QObject {
    Q_OBJECT

    static Project usingEverything() {
        Draft draft("G: 2A+ | 2AB+", {}, {"rw"});
        Project& project = draft.project();
        const StimulusId b = draft.stimulus("B").id;
        setOverride(project.models[0],
                    {.key = "alpha", .value = 0.1, .compound = {draft.stimulus("A").id, b}});
        draft.panel(
            {.kind = ChartKind::ParameterCurve, .model = draft.model(0), .varied = {{"alpha", b}}});
        draft.pin(Control::Target::Onset, "AB+", "B", 0, 1);
        const DataSetId data =
            addData(project, readData("group,trial,observed\nG,1,0\n", "d", {})).id;
        addAnalysis(
            project,
            {.kind = Analysis::Kind::Fit, .free = {{draft.model(0), "alpha", b}}, .data = data});
        return draft.finish().project;
    }

private Q_SLOTS:
    void everyHolderOfAReferenceIsNamed() {
        const Project project = usingEverything();
        QCOMPARE(api::dependantsOf(project, project.protocol.stimulusNamed("B")->id),
                 (QStringList{
                     "Its events are removed from the trial types AB+.",
                     "Its own parameter values are dropped: Learning rate α in Rescorla-Wagner.",
                     "Panels that show it change in Figure 1.", "These analyses use it: Fit 1."}));
        QCOMPARE(api::dependantsOf(project, project.protocol.trialTypeNamed("AB+")->id),
                 (QStringList{"It is removed from the design in G / Phase 2.",
                              "Cells that show it change on the pages Lesson."}));
        QCOMPARE(api::dependantsOf(project, project.protocol.groups[0].id),
                 QStringList{"These data sets refer to it: d."});
        QCOMPARE(api::dependantsOf(project, project.data[0].id),
                 QStringList{"These analyses use it: Fit 1."});
        QCOMPARE(api::dependantsOf(project, project.figures[0].id), QStringList());
    }

    void anythingCanBeRemovedCopiedOrMoved() {
        const Project whole = usingEverything();
        int tried = 0;
        walkFields(whole, [&]<class Entity>(const OwnId<Entity>& own) {
            if constexpr (std::constructible_from<api::EntityRef, Id<Entity>>) {
                if (own.id.value ==
                    whole.pages[0].cells[0].panel.id.value) // It goes with its cell.
                    return;
                Project project = whole;
                if (const auto copy = api::duplicate(project, own.id))
                    api::reorder(project, *copy, -1);
                api::remove(project, own.id);
                tidy(project);
                QVERIFY(!contains(project, own.id));
                QCOMPARE(integrityFault(project), "");
                ++tried;
            }
        });
        QCOMPARE(tried, 15);
    }

    void chartsOfAReplacedModelShowTheNewOnes() {
        Project project = usingEverything();
        api::replaceModels(project, {"kalman"});
        QVERIFY(!project.figures[0].panels[0].chart.model);
        QVERIFY(project.analyses[0].free.empty());
    }

    void everyKindOfChartHasATagAndADescription() {
        QCOMPARE(allChartKinds().size(), allTags<ChartKind>().size());
        for (const auto& [kind, tag] : allTags<ChartKind>())
            QVERIFY(!infoOf(kind).name.isEmpty());
    }
};

CUEBOOK_SUITE(EntitiesTest)

} // namespace cuebook

#include "entities_test.moc"
