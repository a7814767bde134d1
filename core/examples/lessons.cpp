// Six lessons on temporal-difference learning. Each is an ordinary notebook page, so a teacher can
// build the like in the window.

#include "core/examples/draft.h"
#include "core/protocol/design/editing.h"

namespace cuebook {
namespace {

using CellKind = NotebookCell::Kind;
using Pinned = Control::Target;

Draft lessonOf(const QString& design, const QStringList& rules) {
    Draft draft(design, {Tr::tr("Training")}, rules);
    draft.describe({{"A", Tr::tr("cue")}, {"US", Tr::tr("reward")}});
    return draft;
}

Workspace orderMatters() {
    Draft draft = lessonOf("400A+", {"td"});
    draft.cell(0, 0).interval = Quantity::fixed(60 * oneSecond);
    draft.stimulus("A").usual = Draft::timing(1.5, 1.5);
    draft.protocol().usualLength = 6 * oneSecond;
    draft.note(
        {Tr::tr("# Order matters"), Tr::tr("A bell rings, and then food arrives. Soon the bell "
                                           "alone makes a dog's mouth water. The bell has "
                                           "gained **value**: a forecast of the reward still to "
                                           "come. Here is that forecast after 400 pairings.")});
    draft.pin({Pinned::Rule, draft.model(0)});
    draft.pin(Pinned::Magnitude, "A+", "US", -1, 1);
    draft.pin(Pinned::Onset, "A+", "A", 1, 4);
    draft.pin(Pinned::Duration, "A+", "A", 0.1, 1.9);
    Panel& value = draft.chart(
        {.kind = ChartKind::Value, .trials = TrialChoice::One, .alignOn = draft.stimulus("US").id},
        false);
    value.x = {Tr::tr("Time to reward (s)"), -2, 0};
    value.y = {.low = -1.05, .high = 1.05};
    value.legend = LegendPlace::None;
    draft.add(CellKind::Timeline, true).panel.chart.trialType = draft.type("A+").id;
    draft.add(CellKind::Readout, true);
    draft.note({Tr::tr("**Change the rule.** Under TD and Monte-Carlo the value climbs as the "
                       "reward nears: with a reward *r* "
                       "that is *N* steps away, it is *r*·γ^{N−1}. The 1981 rule has no discount "
                       "γ, so it is flat at *r*. "
                       "Make the reward negative, and the cue becomes a warning."),
                Tr::tr("**Now slide the cue past the reward**, which comes at 3 s. Those three "
                       "rules learn nothing, because a "
                       "cue that comes afterwards forecasts nothing. Rescorla-Wagner sees only "
                       "that both were in the same "
                       "trial, and its prediction still reaches *r*. Animals care about order, so "
                       "a good rule must too.")});
    return draft.finish();
}

Workspace rescorlaWagner() {
    Draft draft = lessonOf("100A+", {"rw"});
    draft.set(0, "alpha", 0.1);
    draft.event("A+", "US").magnitude = Quantity::uniform(0, 2);
    draft.note({Tr::tr("# The Rescorla-Wagner rule"),
                Tr::tr("Learning is driven by surprise. After each pairing, the value *V* moves a "
                       "share α of the way towards "
                       "the reward *r* that came:"),
                Tr::tr("> *V* ← *V* + α (*r* − *V*)")});
    draft.pin(Pinned::Magnitude, "A+", "US", 0, 2, Tr::tr("Mean reward"));
    draft.pin(Pinned::Spread, "A+", "US", 0, 1);
    draft.pin(0, "alpha");
    draft.add(CellKind::Readout, true);
    Panel& rewards =
        draft.chart({.kind = ChartKind::LearningCurve, .measures = {"outcome"}}, false);
    rewards.title = rewards.y.title = Tr::tr("Reward");
    rewards.series = {{.key = "outcome",
                       .colour = okabe_ito::orange,
                       .dash = Dash::Dotted,
                       .marker = Marker::Circle}};
    Panel& value = draft.chart({ChartKind::LearningCurve}, false);
    value.title = value.y.title = Tr::tr("Value");
    draft.note({Tr::tr("**Set the spread to 0.** The error shrinks by the same share each time, so "
                       "after *n* pairings "
                       "*V* = *r* (1 − (1 − α)^{n})."),
                Tr::tr("**Bring the noise back, and move α.** The value settles round the mean "
                       "reward. A high rate gets there "
                       "fast and then chases every fluctuation; a low one is slow and steady. At α "
                       "= 1 the value is just the "
                       "last reward.")});
    return draft.finish();
}

Workspace discounting() {
    Draft draft = lessonOf("40A+", {"td"});
    Protocol& protocol = draft.protocol();
    setTimeStep(draft.project(), 500'000);
    protocol.usualLength = 60 * oneSecond;
    draft.stimulus("A").usual = Draft::timing(0, 60);
    draft.stimulus("US").usual = Draft::timing(10, 0);
    const StimulusId reward = draft.stimulus("US").id;
    addEvent(protocol, draft.type("A+"), reward, Draft::timing(45, 0)).magnitude =
        Quantity::fixed(2);
    Stimulus& punishment = addStimulus(protocol, StimulusKind::Outcome, "P");
    punishment.description = Tr::tr("punishment");
    addEvent(protocol, draft.type("A+"), punishment.id, Draft::timing(25, 0)).magnitude =
        Quantity::fixed(-1.5);
    for (const auto& [key, value] :
         {std::pair("alpha", 0.4), std::pair("gamma", 0.98), std::pair("lambda", 1.0)})
        draft.set(0, key, value);
    draft.set(0, "episodic", "on");

    draft.note({Tr::tr("# Value is discounted reward"),
                Tr::tr("What is this moment worth? Add up all that follows, but count each reward "
                       "for less the longer you "
                       "must wait. One that comes *t* seconds after the next step, with steps of "
                       "*dt*, has the weight "
                       "γ^{t/dt}. The weighted sum is the **return**. Drag the rewards and the "
                       "punishment along the minute.")});
    draft.add(CellKind::Timeline).panel.chart.trialType = draft.type("A+").id;
    draft.pin(0, "gamma");
    draft.add(CellKind::Readout, true).panel.chart.measures = {"timescale", "onset_return"};
    draft.chart({ChartKind::DiscountWeight});
    draft.chart({.kind = ChartKind::Outcome, .trials = TrialChoice::One}).legend =
        LegendPlace::None;
    Panel& against = draft.chart({.kind = ChartKind::ParameterCurve,
                                  .measures = {"onset_return"},
                                  .varied = {{"gamma", {}, 0, 1, 101}}});
    against.title = Tr::tr("Value of the first moment");
    against.y.title = Tr::tr("Return");
    draft.chart({.kind = ChartKind::Value, .trials = TrialChoice::One, .withReturn = true}).title =
        Tr::tr("What TD learns");
    draft.note(
        {Tr::tr("**Move γ.** Near 0 only the next moment counts, and at 1 the far future counts in "
                "full. The timescale "
                "says the same in seconds: the wait that cuts a reward's worth to 37%. Can you "
                "place the punishment "
                "so that the minute is bad for an impatient animal and good for a patient one?"),
         Tr::tr("TD never adds up the future. It only compares each moment with the next, and yet "
                "the value that it "
                "has learned lies on the true return.")});
    return draft.finish();
}

Workspace timeStep() {
    Draft draft = lessonOf("80A+", {"td"});
    draft.protocol().usualLength = 2 * oneSecond;
    draft.stimulus("A").usual = Draft::timing(0.2, 1);
    draft.stimulus("US").usual = Draft::timing(1.2, 0.4);
    draft.set(0, "alpha", 0.3);
    draft.set(0, "lambda", 0.0);
    draft.view().trial = 12;
    draft.note({Tr::tr("# How long is a moment?"),
                Tr::tr("TD cuts a trial into steps, and applies the Rescorla-Wagner rule to each. "
                       "What a step tries to predict "
                       "is the next step's reward *r*, together with that step's own value:"),
                Tr::tr("> δ = *r* + γ *V*(now) − *V*(before)"),
                Tr::tr("Press Play, and watch the error δ build the value, step by step and trial "
                       "by trial.")});
    draft.add(CellKind::Player).byStep = true;
    draft.pin({.target = Pinned::TimeStep, .low = 0.02, .high = 0.2});
    draft.pin(Pinned::Duration, "A+", "US", 0, 0.6);
    for (const ChartKind kind : {ChartKind::Error, ChartKind::Value})
        draft.chart({.kind = kind, .trials = TrialChoice::One}).legend = LegendPlace::None;
    draft.chart({ChartKind::ErrorMap});
    draft.chart({.kind = ChartKind::LearningCurve, .measures = {"prediction", "onset_value"}});
    draft.note({Tr::tr("**Set the reward's duration to 0.** Only the last step before it learns "
                       "along the Rescorla-Wagner "
                       "curve. Each earlier step must wait for the one after it, so the error "
                       "travels back towards the cue. "
                       "After *n* trials, the step that lies *k* before the last has the value "
                       "below."),
                Tr::tr("> γ^{k} P(Binomial(*n*, α) ≥ *k* + 1)"),
                Tr::tr("**Shorten the time step.** There are more links in the chain, and the "
                       "error needs more trials to "
                       "reach the cue. An animal has no such setting, which is one reason why TD "
                       "is usually run with "
                       "traces (λ above 0) that carry an error back over many steps at once.")});
    return draft.finish();
}

Workspace evolution() {
    Draft draft = lessonOf("2000A+", {"td1981", "td", "td"});
    setTimeStep(draft.project(), oneSecond);
    draft.stimulus("A").usual = Draft::timing(0, 5);
    draft.stimulus("US").usual = Draft::timing(4, 0);
    draft.cell(0, 0).interval = Quantity::fixed(0);
    const QStringList names{Tr::tr("1981 rule"), Tr::tr("TD, no discount"),
                            Tr::tr("TD, discounted")};
    for (int model = 0; model < 3; ++model)
        draft.project().models[model].name = names[model];
    for (const auto& [model, gamma] : {std::pair(1, 1.0), std::pair(2, 0.9)}) {
        draft.set(model, "gamma", gamma);
        draft.set(model, "lambda", 0.0);
    }
    draft.note({Tr::tr("# Evolution of the rule"),
                Tr::tr("Life has no last trial. Here a reward returns every five steps, for ever, "
                       "and three versions of the "
                       "rule try to value the start of each cycle.")});
    draft.pin(2, "gamma");
    draft.pin(Pinned::Magnitude, "A+", "US", 0, 2);
    const Chart curve{.kind = ChartKind::LearningCurve, .measures = {"onset_value"}};
    for (const bool log : {false, true}) {
        Panel& panel = draft.chart(curve);
        panel.title =
            log ? Tr::tr("The same, on log scales") : Tr::tr("Value at the cycle's start");
        panel.x = {.title = Tr::tr("Cycle"), .log = log};
        panel.y = {
            .title = Tr::tr("Value"), .low = log ? std::optional(0.01) : std::nullopt, .log = log};
    }
    draft.add(CellKind::Readout).panel.chart = curve;
    draft.note({Tr::tr("The early rule had three problems."),
                Tr::tr("1. **Reward and value were not kept apart.** In the 1981 rule a reward "
                       "simply fixes the value of its "
                       "state. The value here stays at 1, but only because the rule cannot see "
                       "past the next reward: one "
                       "reward and a lifetime of them look alike. The cure was to add the reward "
                       "to the error as a term of "
                       "its own.\n"
                       "2. **Values could then grow for ever.** With reward added and no discount, "
                       "the sum to come is "
                       "infinite, and the estimate chases it: 10 after 500 cycles, 20 after 1,000, "
                       "41 after 2,000. A discount "
                       "below 1 makes the sum finite. At γ = 0.9 it settles at 1.78. Push γ to 1 "
                       "and watch it run away.\n"
                       "3. **Nobody knew whether it could do anything useful.** The next lesson "
                       "puts it in a maze.")});
    return draft.finish();
}

Workspace usefulness() {
    Draft draft = Draft::ofMaze("S....#.........\n"
                                ".###.#.#####.#.\n"
                                "...#...#.....#.\n"
                                "##.#####.#####.\n"
                                "...#.....#.....\n"
                                ".###.#####.####\n"
                                ".....#.........\n"
                                ".#####.#######.\n"
                                ".......#......G\n",
                                {"sarsa", "mc-control"});
    draft.maze().models[0].name = Tr::tr("TD(0)");
    draft.note({Tr::tr("# Can so simple a rule do anything useful?"),
                Tr::tr("Two agents know nothing of this maze, and only the goal gives a reward. "
                       "Each learns a value for every "
                       "move and mostly takes the best. **TD(0)** learns after each move, from the "
                       "value of the next. "
                       "**Monte-Carlo** waits for the goal, and learns from the discounted reward "
                       "that really followed. "
                       "Press Play, then raise the speed.")});
    draft.add(CellKind::Maze);
    draft.pin(0, "alpha", Tr::tr("TD(0) rate α"));
    draft.pin(1, "alpha", Tr::tr("Monte-Carlo rate α"));
    const Chart curve{.kind = ChartKind::MazeCurve, .measures = {"steps"}};
    const AxisStyle steps{Tr::tr("Steps to reach the goal"), 25, 5500};
    draft.chart(curve, false).y = steps;
    draft.note({Tr::tr("Averaged over 100 agents, both start at about 2,800 steps. By episode 100, "
                       "TD(0) needs about 35 and "
                       "Monte-Carlo still about 2,000."),
                Tr::tr("Watch the colour. Under TD, value creeps back from the goal about a cell "
                       "at a time, and always points "
                       "the right way. Monte-Carlo credits every move of a long random walk, the "
                       "useless ones too, and then "
                       "keeps repeating them. Learning a guess from a guess sounds circular, but "
                       "it is what makes TD useful.")});
    draft.figure().columns = 3;
    for (int model = 0; model < 2; ++model)
        draft.panel({.kind = ChartKind::MazeMap, .model = draft.model(model)});
    draft.panel(curve).y = steps;
    return draft.finish();
}

} // namespace

std::vector<Example> lessons() {
    return {
        {"order-matters", Tr::tr("1. Order matters"),
         Tr::tr("A cue gains value only if it comes before the reward. Three rules agree, and one "
                "is blind to it."),
         orderMatters},
        {"rescorla-wagner", Tr::tr("2. Rescorla-Wagner"),
         Tr::tr(
             "Value moves a share of the way towards each reward, and so settles on their mean."),
         rescorlaWagner},
        {"discounting", Tr::tr("3. Value is discounted reward"),
         Tr::tr("Drag rewards and a punishment through a minute, and see what the present moment "
                "is worth."),
         discounting},
        {"time-step", Tr::tr("4. How long is a moment?"),
         Tr::tr("Watch the TD error travel back from the reward to the cue, one step at a time."),
         timeStep},
        {"evolution", Tr::tr("5. Evolution of the rule"),
         Tr::tr("When rewards never end, why the rule needed a reward term and then a discount."),
         evolution},
        {"maze", Tr::tr("6. Can it do anything useful?"),
         Tr::tr("TD(0) and Monte-Carlo agents learn the same maze, side by side."), usefulness}};
}

} // namespace cuebook
