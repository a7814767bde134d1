// Examples in which models disagree, so that an experiment can tell them apart.

#include "core/examples/draft.h"
#include "core/learning/model/presets.h"
#include "core/protocol/design/editing.h"

namespace cuebook {
namespace {

void usePreset(Draft& draft, int model, const QString& key) {
    Model& own = draft.project().models[model];
    const Rule& rule = requireRule(own.rule);
    applyPreset(own, rule, *std::ranges::find(rule.presets, key, &Preset::key), draft.protocol());
}

/// Shows these charts in the window's four places, and makes them the figure.
Workspace finishWith(Draft& draft, const std::array<Chart, 4>& charts) {
    for (int place = 0; place < 4; ++place)
        draft.show(place, charts.at(place));
    for (const int place : {0, 2, 1, 3})
        draft.panel(charts.at(place));
    return draft.finish();
}

Workspace latentInhibition() {
    Draft draft(fill("%1: 40A- | 20A+ ; %2: 40B- | 20A+", Tr::tr("Pre-exposed"), Tr::tr("Novel")),
                {Tr::tr("Pre-exposure"), Tr::tr("Training")}, {"rw", "pearce-hall", "kalman"});
    draft.describe({{"A", Tr::tr("tone")}, {"B", Tr::tr("light")}, {"US", Tr::tr("food")}});
    draft.set(1, "salience", 0.6);
    const auto curve = [&](int model) {
        return Chart{.kind = ChartKind::LearningCurve, .model = draft.model(model)};
    };
    return finishWith(draft, {curve(0),
                              {.kind = ChartKind::CueStrength,
                               .model = draft.model(1),
                               .group = draft.group(0),
                               .output = "associability"},
                              curve(1),
                              curve(2)});
}

Workspace backwardBlocking() {
    Draft draft(fill("%1: 10AB+ | 10A+ | B? ; %2: 10AB+ | 10C+ | B?", Tr::tr("Blocking"),
                     Tr::tr("Control")),
                {Tr::tr("Compound"), Tr::tr("Single cue"), Tr::tr("Test")},
                {"rw", "kalman", "comparator"});
    draft.describe({{"A", Tr::tr("tone")},
                    {"B", Tr::tr("light")},
                    {"C", Tr::tr("clicker")},
                    {"US", Tr::tr("food")}});
    // At the default of 0.5 the effect is there, but is too small to see beside the Kalman
    // filter's.
    draft.set(2, "comparator_weight", 0.9);
    draft.figure().colourBy = HueKind::Stimulus;
    const Chart ofKalman{
        .kind = ChartKind::CueStrength, .model = draft.model(1), .group = draft.group(0)};
    return finishWith(
        draft,
        {ofKalman,
         {.kind = ChartKind::LearningCurve,
          .model = draft.model(1),
          .group = draft.group(0),
          .measures = {"covariance"}},
         {.kind = ChartKind::TestBars, .measures = {"response"}},
         {.kind = ChartKind::CueStrength, .model = draft.model(0), .group = draft.group(0)}});
}

Workspace renewal() {
    Draft draft("ABA: 20A+ | 20A- | A? ; ABB: 20A+ | 20A- | A? ; AAA: 20A+ | 20A- | A?",
                {Tr::tr("Acquisition"), Tr::tr("Extinction"), Tr::tr("Test")},
                {"latent-cause", "rw"});
    const std::array contexts{addStimulus(draft.protocol(), StimulusKind::Context).id,
                              addStimulus(draft.protocol(), StimulusKind::Context).id};
    draft.describe({{"A", Tr::tr("tone")},
                    {"US", Tr::tr("food")},
                    {"X", Tr::tr("box A")},
                    {"Y", Tr::tr("box B")}});
    for (int group = 0; group < 3; ++group)
        for (int phase = 0; phase < 3; ++phase)
            draft.cell(group, phase).context =
                contexts.at(draft.protocol().groups[group].name[phase] == u'A' ? 0 : 1);
    return finishWith(
        draft, {Chart{.kind = ChartKind::LearningCurve,
                      .model = draft.model(0),
                      .group = draft.group(0),
                      .measures = {"cause"}},
                {.kind = ChartKind::CueStrength, .model = draft.model(1), .group = draft.group(0)},
                {.kind = ChartKind::LearningCurve, .model = draft.model(0)},
                {ChartKind::TestBars}});
}

/// In steps of 0.1 s, each cue lasts four, and A comes first.
Workspace suttonBartoEffects() {
    const QStringList groups{Tr::tr("Trace"), Tr::tr("Filled gap"), Tr::tr("B alone"),
                             Tr::tr("Egger-Miller"), Tr::tr("Primacy")};
    Draft draft(fill("%1: | 80A+ | A? ; %2: | 80AB+ | A? / B? ; %3: | 80B+ | B? ; %4: | | A? / B? "
                     "; %5: 80B+ | | A? / B?",
                     groups[0], groups[1], groups[2], groups[3], groups[4]),
                {Tr::tr("Pretraining"), Tr::tr("Training"), Tr::tr("Test")}, {"sb1990"});
    draft.protocol().usualLength = 2 * oneSecond;
    draft.stimulus("A").usual = Draft::timing(0.4, 0.4);
    draft.stimulus("B").usual = Draft::timing(0.8, 0.4);
    draft.stimulus("US").usual = Draft::timing(1.2, 0);
    const QString overlapping = Tr::tr("long A");
    draft.variant("AB+", overlapping);
    draft.event(overlapping, "A").ownTiming = Draft::timing(0.4, 0.8);
    for (const int group : {3, 4})
        draft.typeInto(group, 1, fill("80[%1]", overlapping));
    draft.view().group = draft.group(4);
    draft.view().trial = 160;
    const Chart primacy{.kind = ChartKind::CueStrength, .group = draft.group(4)};
    const Chart test{.kind = ChartKind::TestBars, .measures = {"onset_value"}};
    draft.show(2, primacy);
    draft.show(3, test);
    draft.panel({ChartKind::DesignTable});
    draft.panel(primacy);
    draft.panel(test).columnSpan = 2;
    return draft.finish();
}

Workspace representations() {
    Draft draft("200A+", {Tr::tr("Training")}, {"td", "td", "td"});
    draft.protocol().usualLength = 6 * oneSecond;
    draft.stimulus("A").usual = Draft::timing(1, 2.5);
    draft.stimulus("US").usual = Draft::timing(3.5, 0);
    for (int model = 0; const char* features : {"csc", "presence", "microstimulus"})
        usePreset(draft, model++, QStringLiteral("ludvig2012-") + features);
    return finishWith(draft, {Chart{ChartKind::Value},
                              {ChartKind::Error},
                              {.kind = ChartKind::LearningCurve, .measures = {"response"}},
                              {ChartKind::Response}});
}

Workspace hiddenState() {
    Draft draft(
        fill("%1: 1500A+ | ; %2: 1500A+90% |", Tr::tr("Always rewarded"), Tr::tr("90% rewarded")),
        {Tr::tr("Training"), Tr::tr("Test")}, {"td-belief", "td"});
    draft.describe({{"A", Tr::tr("odour")}, {"US", Tr::tr("water")}});
    setTimeStep(draft.project(), 200'000);
    usePreset(draft, 0, "starkweather2017");
    draft.protocol().subjects = 10;
    draft.stimulus("A").usual = Draft::timing(1, 1);
    draft.stimulus("US").usual.onset = {Quantity::Shape::Normal, 3e6, 5e5, 2.1e6, 3.89e6};
    QStringList probes;
    for (const double delay : {1.2, 2.0, 2.8}) {
        const QString name = secondsText(toMicros(delay));
        draft.variant("A+", name);
        draft.event(name, "US").ownTiming = Draft::timing(1 + delay, 0);
        probes << fill("[%1]?", name);
    }
    for (const int group : {0, 1})
        draft.typeInto(group, 1, "seq / " + probes.join(u" / "));
    draft.view().group = draft.group(1);
    const auto bars = [&](int model) {
        return Chart{.kind = ChartKind::TestBars,
                     .model = draft.model(model),
                     .measures = {"outcome_error"}};
    };
    const Chart trace{.kind = ChartKind::Value,
                      .model = draft.model(0),
                      .group = draft.group(1),
                      .trials = TrialChoice::EachType};
    Chart belief = trace;
    belief.output = "belief";
    Chart error = trace;
    error.kind = ChartKind::Error;
    return finishWith(draft, {belief, error, bars(0), bars(1)});
}

Workspace degradedContingency() {
    Draft draft(
        fill("%1: 400A+ | 400A+ ; %2: 400A+ | 400A+", Tr::tr("Extra rewards"), Tr::tr("Control")),
        {Tr::tr("Training"), Tr::tr("Degradation")}, {"td", "anccr"});
    draft.describe({{"A", Tr::tr("tone")}, {"US", Tr::tr("sucrose")}});
    draft.protocol().subjects = 10;
    for (int group = 0; group < 2; ++group)
        for (int phase = 0; phase < 2; ++phase)
            draft.cell(group, phase).interval = {Quantity::Shape::Exponential, 30e6, 0, 1e6, 90e6};
    draft.cell(0, 1).background = {draft.stimulus("US").id, 1.0 / 6};
    usePreset(draft, 1, "jeong2022-slow");
    const auto curve = [&](int model) {
        return Chart{.kind = ChartKind::LearningCurve,
                     .model = draft.model(model),
                     .measures = {"cue_error"}};
    };
    return finishWith(draft, {Chart{.kind = ChartKind::Value, .group = draft.group(0)},
                              {.kind = ChartKind::Error, .group = draft.group(0)},
                              curve(0),
                              curve(1)});
}

} // namespace

std::vector<Example> modelExamples() {
    return {{"latent-inhibition", Tr::tr("Latent inhibition"),
             Tr::tr("A tone that has long meant nothing is slow to condition. Rescorla-Wagner "
                    "learns nothing from pre-exposure. "
                    "Under Pearce-Kaye-Hall the tone loses attention, and under the Kalman filter "
                    "it loses uncertainty."),
             latentInhibition},
            {"backward-blocking", Tr::tr("Backward blocking"),
             Tr::tr("After the compound, the tone alone proves enough, and the absent light loses "
                    "its response. The Kalman filter "
                    "revises the light's weight, the comparator model only its expression, and "
                    "Rescorla-Wagner nothing. The comparator weight is raised to 0.9, which "
                    "enlarges the effect."),
             backwardBlocking},
            {"renewal", Tr::tr("Renewal"),
             Tr::tr("Extinction in a second box is put down to a new latent cause, so the response "
                    "returns in full in the first "
                    "box. Under Rescorla-Wagner, where the second box becomes an inhibitor, only "
                    "part of it does."),
             renewal},
            {"sutton-barto-1990", Tr::tr("Timing effects of Sutton and Barto"),
             Tr::tr("Filling the gap with B strengthens A. A longer, earlier A takes most of B's "
                    "strength (Egger and Miller), "
                    "even when B was trained first (primacy). No trial-level rule tells these "
                    "groups apart by their timing."),
             suttonBartoEffects},
            {"representations", Tr::tr("Three representations of time"),
             Tr::tr("TD with the values of Ludvig, Sutton and Kehoe's 2012 program. A delay line "
                    "rises exponentially to the "
                    "outcome, a presence feature is nearly flat, and microstimuli come close to "
                    "the delay line."),
             representations},
            {"hidden-state", Tr::tr("Hidden-state timing"),
             Tr::tr("Water comes 1.2 to 2.8 s after an odour. If it always comes, a late reward "
                    "surprises least. If it is "
                    "sometimes omitted, a subject that infers a hidden state gives up, and a late "
                    "reward surprises most."),
             hiddenState},
            {"degraded-contingency", Tr::tr("Degraded contingency"),
             Tr::tr("The tone always predicts sucrose, and then extra rewards come between trials. "
                    "Under TD with no context, the tone keeps its response. "
                    "Under ANCCR the tone now precedes few of the rewards, and its dopamine "
                    "response falls."),
             degradedContingency}};
}

} // namespace cuebook
