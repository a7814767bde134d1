// Examples about the TD error as a model of phasic dopamine.

#include "core/base/files.h"
#include "core/examples/draft.h"
#include "core/import/data/data_table.h"
#include "core/protocol/design/editing.h"

namespace cuebook {
namespace {

void describeToneAndFood(Draft& draft) {
    draft.describe({{"A", Tr::tr("tone")}, {"US", Tr::tr("food")}});
}

Workspace dopamine() {
    Draft draft("59A+ | A-", {Tr::tr("Acquisition"), Tr::tr("Omission")});
    describeToneAndFood(draft);
    draft.set(0, "alpha", 0.25);
    draft.set(0, "lambda", 0.8);
    const Chart errors{.kind = ChartKind::LearningCurve,
                       .measures = {"cue_error", "outcome_error"}};
    draft.show(2, errors);
    draft.view().trial = 59;

    draft.figure().columns = 3;
    draft.panel({ChartKind::ProtocolDiagram}, Tr::tr("Protocol"));
    draft.panel({.kind = ChartKind::Value, .trial = 59}, Tr::tr("Value spreads back to the cue"))
        .y.title = Tr::tr("Value, *V*");
    draft.panel({.kind = ChartKind::ValueMap, .trialType = draft.type("A+").id},
                Tr::tr("Value over training"));
    draft.panel(errors, Tr::tr("The error moves to the cue")).y.title = Tr::tr("TD error, *δ*");
    draft.panel({.kind = ChartKind::Error, .trial = 59}, Tr::tr("Omission gives a dip")).y.title =
        Tr::tr("TD error, *δ*");
    draft.panel({ChartKind::ErrorMap}, Tr::tr("Error over training"));
    draft.figure().panels[3].legend = LegendPlace::OnLines;
    return draft.finish();
}

/// The sensor and the scale are this example's own fit, rounded.
Workspace photometry() {
    Draft draft("rand / 100A+ / 100B- | rand / 50A+ / 50B-",
                {Tr::tr("Training"), Tr::tr("Recording")});
    draft.describe({{"A", Tr::tr("CS+")}, {"B", Tr::tr("CS−")}, {"US", Tr::tr("sucrose")}});
    setTimeStep(draft.project(), 40'000);
    draft.protocol().usualLength = 7 * oneSecond;
    draft.stimulus("A").usual = draft.stimulus("B").usual = Draft::timing(2, 2);
    draft.stimulus("US").usual = Draft::timing(5, 0);
    for (const int phase : {0, 1})
        draft.cell(0, phase).interval = Quantity::fixed(30 * oneSecond);
    draft.set(0, "alpha", 0.3);
    draft.set(0, "sensor_rise", 0.16);
    draft.set(0, "sensor_decay", 0.57);

    DataSet& data = addData(draft.project(),
                            readData(readFile(":/photometry/means.csv", 100'000), "means.csv", {}));
    data.name = Tr::tr("Jeong et al. 2022");
    data.label = Tr::tr("Dopamine sensor");
    data.measure = "dopamine";
    data.phases[0] = {draft.protocol().phases[1].name, {draft.protocol().phases[1].id}};
    data.scales = {{draft.model(0), Likelihood::Normal, 8.1, 0.02}};
    addAnalysis(draft.project(), {.kind = Analysis::Kind::Fit,
                                  .free = {{draft.model(0), "sensor_rise", {}, 0, 0.3},
                                           {draft.model(0), "sensor_decay", {}, 0, 2}},
                                  .data = data.id});
    draft.show(1, overlayChart(data));
    draft.panel(overlayChart(data), Tr::tr("TD dopamine readout and photometry"));
    draft.panel({.kind = ChartKind::Residuals, .data = data.id}, Tr::tr("Residuals"));
    return draft.finish();
}

Workspace rewardTiming() {
    Draft draft("100A+ | A?", {Tr::tr("Training"), Tr::tr("Probes")});
    describeToneAndFood(draft);
    draft.set(0, "alpha", 0.25);
    const QStringList names{Tr::tr("early"), Tr::tr("late"), Tr::tr("omitted")};
    for (int i = 0; i < 2; ++i) {
        draft.variant("A+", names[i]);
        draft.event(names[i], "US").ownTiming = Draft::timing(2 + 2 * i, 0);
    }
    renameTrialType(draft.protocol(), draft.type("A?").id, names[2]);
    draft.typeInto(0, 1, fill("seq / [%1]? / [%2]? / [%3]?", names[0], names[1], names[2]));
    draft.show(0, {.kind = ChartKind::Value, .trials = TrialChoice::EachType});
    draft.show(1, {.kind = ChartKind::Error, .trials = TrialChoice::EachType});

    draft.figure().columns = 3;
    draft.figure().shareY = true;
    for (int i = 0; i < 3; ++i)
        draft
            .panel({.kind = ChartKind::Error, .trial = 101 + i, .trials = TrialChoice::One},
                   fill(Tr::tr("Reward %1"), names[i]))
            .legend = LegendPlace::None;
    return draft.finish();
}

Workspace rewardProbability() {
    Draft draft("p = 0: 100A+0% ; p = 0.25: 100A+25% ; p = 0.5: 100A+50% ; p = 0.75: 100A+75% ; p "
                "= 1: 100A+",
                {Tr::tr("Training")});
    describeToneAndFood(draft);
    draft.protocol().subjects = 30;
    draft.view().group = draft.group(2);
    const Chart split{.kind = ChartKind::Error, .group = draft.group(2), .splitByDelivery = true};
    const Chart atCue{.kind = ChartKind::TestBars, .measures = {"cue_error"}};
    draft.show(0, {ChartKind::Value});
    draft.show(1, split);
    draft.show(3, atCue);

    draft.panel({ChartKind::Value});
    draft.panel(split);
    draft.panel(atCue);
    draft.panel(
        {.kind = ChartKind::TestBars, .measures = {"outcome_error"}, .splitByDelivery = true});
    return draft.finish();
}

Workspace variableDelay() {
    Draft draft("300A+", {Tr::tr("Training")});
    describeToneAndFood(draft);
    draft.protocol().subjects = 50;
    draft.stimulus("A").usual = Draft::timing(1, 0.5);
    const EventId cue = draft.event("A+", "A").id;
    draft.event("A+", "US").ownTiming =
        Timing{Quantity::uniform(1 * oneSecond, 3 * oneSecond), {}, cue, Edge::Onset};
    const Chart aligned{.kind = ChartKind::Error, .alignOn = draft.stimulus("US").id};
    const Chart errors{.kind = ChartKind::LearningCurve,
                       .measures = {"cue_error", "outcome_error"}};
    draft.show(1, aligned);
    draft.show(2, errors);

    draft.panel({ChartKind::ProtocolDiagram});
    draft.panel(errors);
    draft.panel({ChartKind::Value});
    draft.panel(aligned);
    return draft.finish();
}

Workspace optogeneticUnblocking() {
    Draft draft(
        fill("%1: 60A+ | 20AB+ | B? ; %2: 60A+ | 20AB+ | B?", Tr::tr("Laser"), Tr::tr("No laser")),
        {Tr::tr("Single cue"), Tr::tr("Compound"), Tr::tr("Test")});
    describeToneAndFood(draft);
    draft.describe({{"B", Tr::tr("light")}});
    draft.set(0, "alpha", 0.25);
    addStimulus(draft.protocol(), StimulusKind::Stimulation, "L").description = Tr::tr("laser");
    draft.typeInto(0, 1, "20ABL+");
    draft.event("ABL+", "L").magnitude = Quantity::fixed(0.5);
    draft.view().trial = 80;
    draft.show(3, {ChartKind::TestBars});

    draft.panel({.kind = ChartKind::ProtocolDiagram, .trialType = draft.type("ABL+").id});
    draft.panel({ChartKind::DesignTable});
    draft.panel({.kind = ChartKind::Error, .trial = 61}, Tr::tr("First compound trial"));
    draft.panel({ChartKind::TestBars});
    return draft.finish();
}

} // namespace

std::vector<Example> dopamineExamples() {
    return {
        {"dopamine", Tr::tr("Dopamine and the TD error"),
         Tr::tr(
             "A tone predicts food. Over training, the error moves from the food back to the tone, "
             "as "
             "the firing of dopamine neurons does. When the food is omitted, the error dips at the "
             "moment it was due."),
         dopamine},
        {"reward-timing", Tr::tr("Early, late and omitted reward"),
         Tr::tr("After training, three probes move or omit the food. A reward at a new time gives "
                "a burst, "
                "and all three give a dip at the usual time. Dopamine neurons show no dip after an "
                "early "
                "reward, so this is where the plain delay line fails."),
         rewardTiming},
        {"reward-probability", Tr::tr("Reward probability"),
         Tr::tr(
             "Five groups get food with a probability from 0 to 1. The error at the cue grows in "
             "proportion to it, while the error at a delivered reward is one minus the "
             "probability."),
         rewardProbability},
        {"variable-delay", Tr::tr("A variable delay"),
         Tr::tr("Food always comes, but 1 to 3 s after a brief tone. Its moment cannot be "
                "predicted, so a "
                "large error stays at the food however long training goes on. The error chart is "
                "aligned "
                "on the food, over 50 subjects."),
         variableDelay},
        {"optogenetic-unblocking", Tr::tr("Optogenetic unblocking"),
         Tr::tr("The tone already predicts the food, so an added light is blocked. A laser that "
                "adds to "
                "the error at the moment of the food lets the light gain value after all."),
         optogeneticUnblocking},
        {"photometry", Tr::tr("Fitting photometry"),
         Tr::tr("Mean dopamine in seven mice (Jeong et al. 2022, shared under CC0 with "
                "photometry_FLMM), under TD's dopamine readout. The data give only the cue's "
                "onset: the 2 s cue, the reward 3 s after its onset, the 30 s intervals and the "
                "earlier training are assumed. Run the fit on the Analysis tab."),
         photometry}};
}

} // namespace cuebook
