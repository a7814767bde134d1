// Examples of the classic effects in Pavlovian conditioning.

#include "core/examples/draft.h"
#include "core/protocol/design/editing.h"

namespace cuebook {
namespace {

/// Two cues compete, under TD and Rescorla-Wagner, and a probe shows the outcome.
Draft competition(const QString& design, const QStringList& phases) {
    Draft draft(design, phases, {"td", "rw"});
    draft.describe({{"A", Tr::tr("tone")}, {"B", Tr::tr("light")}, {"US", Tr::tr("food")}});
    draft.set(0, "alpha", 0.15);
    draft.show(3, {ChartKind::TestBars});
    draft.panel({ChartKind::DesignTable}).columnSpan = 2;
    draft.panel({ChartKind::LearningCurve});
    draft.panel({ChartKind::TestBars});
    return draft;
}

Workspace blocking() {
    Draft draft = competition(fill("%1: 20A+ | 20AB+ | B? ; %2: 20C+ | 20AB+ | B?",
                                   Tr::tr("Blocking"), Tr::tr("Control")),
                              {Tr::tr("Single cue"), Tr::tr("Compound"), Tr::tr("Test")});
    draft.describe({{"C", Tr::tr("clicker")}});
    draft.view().trial = 40;
    return draft.finish();
}

Workspace overshadowing() {
    Draft draft =
        competition(fill("%1: 40AB+ | B? ; %2: 40B+ | B?", Tr::tr("Compound"), Tr::tr("Alone")),
                    {Tr::tr("Training"), Tr::tr("Test")});
    for (Model& model : draft.project().models)
        setOverride(model, {.key = "alpha",
                            .value = 2 * model.number("alpha"),
                            .stimulus = draft.stimulus("A").id});
    return draft.finish();
}

Workspace inhibition() {
    Draft draft =
        competition("80A+ / 80AB- | seq / A? / B? / AB?", {Tr::tr("Training"), Tr::tr("Test")});
    draft.show(2, {ChartKind::CueStrength});
    draft.view().trial = 162;
    draft.figure().panels[1].chart.kind = ChartKind::CueStrength;
    return draft.finish();
}

Workspace overexpectation() {
    Draft draft = competition(fill("%1: 30A+ / 30B+ | 20AB+ | A? ; %2: 30A+ / 30B+ | | A?",
                                   Tr::tr("Compound"), Tr::tr("Control")),
                              {Tr::tr("Separate"), Tr::tr("Together"), Tr::tr("Test")});
    const Chart strengths{.kind = ChartKind::CueStrength, .group = draft.group(0)};
    draft.show(2, strengths);
    draft.view().trial = 61;
    draft.figure().panels[1].chart = strengths;
    return draft.finish();
}

Workspace extinction() {
    Draft draft("40A+ | 40A-", {Tr::tr("Acquisition"), Tr::tr("Extinction")}, {"td", "rw"});
    draft.describe({{"A", Tr::tr("tone")}, {"US", Tr::tr("food")}});
    draft.view().trial = 41;
    draft.panel({ChartKind::LearningCurve});
    draft.panel({.kind = ChartKind::ErrorMap, .model = draft.model(0)});
    return draft.finish();
}

Workspace arrangements() {
    const QStringList names{Tr::tr("Delay"), Tr::tr("Trace"), Tr::tr("Simultaneous"),
                            Tr::tr("Backward")};
    Draft draft(fill("%1: A+ ; %2: ; %3: ; %4:", names[0], names[1], names[2], names[3]),
                {Tr::tr("Training")});
    draft.describe({{"A", Tr::tr("tone")}, {"US", Tr::tr("food")}});
    // With a delay line, a cue's memory bridges a gap perfectly, and trace would equal delay.
    draft.set(0, "features", "presence");
    draft.set(0, "alpha", 0.02);
    const std::array cues{Draft::timing(1, 2), Draft::timing(1, 1), Draft::timing(3, 1),
                          Draft::timing(3.5, 1)};
    for (int i = 0; i < 4; ++i) {
        draft.variant("A+", names[i]);
        if (i > 0)
            draft.event(names[i], "A").ownTiming = cues.at(i);
    }
    for (int i = 0; i < 4; ++i)
        draft.typeInto(i, 0, fill("60[%1]", names[i]));
    draft.show(3, {.kind = ChartKind::TestBars, .measures = {"onset_value"}});
    draft.panel({ChartKind::ProtocolDiagram});
    draft.panel({.kind = ChartKind::LearningCurve, .measures = {"onset_value"}});
    draft.show(2, draft.figure().panels[1].chart);
    return draft.finish();
}

Workspace secondOrder() {
    Draft draft("60A+ | 60B>A-", {Tr::tr("First order"), Tr::tr("Second order")}, {"td", "rw"});
    draft.describe({{"A", Tr::tr("tone")}, {"B", Tr::tr("light")}, {"US", Tr::tr("food")}});
    draft.set(0, "alpha", 0.2);
    draft.view().trial = 66;
    draft.show(2, {ChartKind::CueStrength});
    draft.panel({ChartKind::ProtocolDiagram});
    draft.panel({ChartKind::CueStrength});
    return draft.finish();
}

Workspace negativePatterning() {
    Draft draft("100A+ / 100B+ / 100AB-", {Tr::tr("Training")}, {"rw", "rw"});
    draft.describe({{"A", Tr::tr("tone")}, {"B", Tr::tr("light")}, {"US", Tr::tr("food")}});
    draft.project().models[0].name = Tr::tr("Elements only");
    draft.project().models[1].name = Tr::tr("With a configural cue");
    draft.set(1, "configural", "on");
    draft.show(3, {ChartKind::TestBars});
    draft.figure().shareY = draft.figure().shareLegend = true;
    for (int model = 0; model < 2; ++model)
        draft.panel({.kind = ChartKind::LearningCurve, .model = draft.model(model)});
    return draft.finish();
}

Workspace fear() {
    Draft draft("12A+ | 24A-", {Tr::tr("Conditioning"), Tr::tr("Extinction")});
    draft.describe({{"A", Tr::tr("tone")}, {"US", Tr::tr("shock")}});
    draft.protocol().usualLength = 40 * oneSecond;
    draft.stimulus("A").usual = Draft::timing(10, 20);
    draft.stimulus("US").usual = Draft::timing(30, 0.5);
    draft.stimulus("US").colour = okabe_ito::vermilion;
    draft.event("A+", "US").magnitude = Quantity::fixed(-1);
    for (int phase = 0; phase < 2; ++phase)
        draft.cell(0, phase).interval = Quantity::fixed(120 * oneSecond);
    draft.set(0, "alpha", 0.3);
    draft.set(0, "gamma", 0.997);
    draft.set(0, "lambda", 0.99);
    draft.view().trial = 12;
    const Chart suppression{.kind = ChartKind::LearningCurve, .measures = {"suppression"}};
    draft.show(2, suppression);
    draft.show(3, {ChartKind::ValueMap});
    draft.panel({.kind = ChartKind::Value, .trial = 12});
    draft.panel(suppression).annotations = {
        {Annotation::Kind::HorizontalLine, 0, 0.5, Tr::tr("no fear")}};
    draft.figure().panels[1].y.high = 0.58;
    return draft.finish();
}

Workspace twoContexts() {
    Draft draft("ABA: 30A+ | 30A- | A? ; ABB: 30A+ | 30A- | A?",
                {Tr::tr("Acquisition"), Tr::tr("Extinction"), Tr::tr("Test")}, {"rw"});
    const StimulusId first = addStimulus(draft.protocol(), StimulusKind::Context).id;
    const StimulusId second = addStimulus(draft.protocol(), StimulusKind::Context).id;
    draft.describe({{"A", Tr::tr("tone")},
                    {"US", Tr::tr("food")},
                    {"X", Tr::tr("striped box")},
                    {"Y", Tr::tr("dotted box")}});
    for (int group = 0; group < 2; ++group) {
        draft.cell(group, 0).context = first;
        draft.cell(group, 1).context = second;
        draft.cell(group, 2).context = group == 0 ? first : second;
    }
    const Chart strengths{.kind = ChartKind::CueStrength, .group = draft.group(0)};
    draft.show(2, strengths);
    draft.show(3, {ChartKind::TestBars});
    draft.panel({ChartKind::DesignTable}).columnSpan = 2;
    draft.panel(strengths);
    draft.panel({ChartKind::TestBars});
    return draft.finish();
}

} // namespace

std::vector<Example> conditioningExamples() {
    return {
        {"blocking", Tr::tr("Blocking"),
         Tr::tr("The tone already predicts the food, so there is no error left when the light "
                "joins it, and "
                "the light learns almost nothing. In the control group, tone and light share the "
                "value."),
         blocking},
        {"extinction", Tr::tr("Acquisition and extinction"),
         Tr::tr("The prediction climbs while food follows the tone, and falls back when it stops. "
                "Both "
                "rules treat extinction as unlearning, driven by a negative error."),
         extinction},
        {"arrangements", Tr::tr("Delay, trace, simultaneous and backward"),
         Tr::tr("One tone and one food, arranged four ways. With a feature that is on only while "
                "the tone "
                "is, delay conditioning is strongest and trace is weaker. A tone that does not "
                "come before "
                "the food gains nothing."),
         arrangements},
        {"overshadowing", Tr::tr("Overshadowing"),
         Tr::tr("Trained together with a tone that is twice as salient, the light gains only a "
                "third of "
                "what it gains alone."),
         overshadowing},
        {"inhibition", Tr::tr("Conditioned inhibition"),
         Tr::tr(
             "The tone is followed by food unless the light is on too. The light's strength turns "
             "negative until it cancels the tone's."),
         inhibition},
        {"overexpectation", Tr::tr("Overexpectation"),
         Tr::tr("Two cues each predict the food. Together they predict twice what comes, so each "
                "loses half "
                "its strength although the food never stops."),
         overexpectation},
        {"second-order", Tr::tr("Second-order conditioning"),
         Tr::tr(
             "The light comes before a trained tone, and never before food. Under TD it gains "
             "value for "
             "a while, until the tone extinguishes. Rescorla-Wagner, blind to order, makes it an "
             "inhibitor."),
         secondOrder},
        {"negative-patterning", Tr::tr("Negative patterning"),
         Tr::tr("Each cue alone brings food, and both together do not. No sum of two strengths can "
                "do that, "
                "but a configural cue for the compound solves it."),
         negativePatterning},
        {"fear", Tr::tr("Fear conditioning"),
         Tr::tr("A 20 s tone ends in a shock. Value turns negative, and the suppression ratio "
                "falls from "
                "0.5 towards 0, then recovers in extinction. The discount's timescale is "
                "lengthened to span "
                "the tone."),
         fear},
        {"two-contexts", Tr::tr("Two contexts"),
         Tr::tr(
             "A tone is trained in one box and extinguished in another. The second box becomes an "
             "inhibitor and protects the tone, so responding returns in the first box: renewal."),
         twoContexts}};
}

} // namespace cuebook
