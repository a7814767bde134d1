// The first three lessons: what a value is.

#include "core/examples/lesson_pages.h"
#include "core/protocol/design/editing.h"

namespace cuebook {

Workspace orderMattersLesson() {
    Draft draft = lessonOf("400A+", {"td"});
    draft.cell(0, 0).interval = Quantity::fixed(60 * oneSecond);
    draft.stimulus("A").usual = Draft::timing(1.5, 1.5);
    draft.protocol().usualLength = 6 * oneSecond;
    const auto showValue = [&] {
        draft.pin({Control::Target::Rule, draft.model(0), "td td1981 mc rw"});
        Panel& value = draft.chart({.kind = ChartKind::Value, .trials = TrialChoice::One}, false);
        value.x = {.low = 0, .high = 6};
        value.y = {.low = -1.1, .high = 1.1};
        value.legend = LegendPlace::None;
    };
    draft.note(
        {Tr::tr("# Order matters"),
         Tr::tr(
             "Temporal-difference (TD) learning is now a standard part of artificial intelligence, "
             "but it began as a theory of animal learning. In 1981, in *Psychological Review*, "
             "Richard Sutton and Andrew Barto pointed out what the rules of the day had missed: "
             "only what comes **before** a reward can forecast it. Click and then feed, and a dog "
             "soon pricks up its ears at the click. Feed and then click, and it learns little."),
         Tr::tr("The chart shows the **value** that a cue has gained after 400 pairings, which is "
                "its forecast of the reward to come. **Drag the size of the reward, and then "
                "change the rule.** Under the chart is the rule that learned it.")});
    draft.pin(Control::Target::Magnitude, "A+", "US", -1, 1);
    showValue();
    draft.add(NotebookCell::Kind::Equation).withNumbers = false;
    draft.note({Tr::tr("Here $s_t$ is the situation at time $t$, and $\\hat{v}(s_t)$ is its value. "
                       "The change $\\Delta \\hat{v}$ is a share $\\alpha$ of the error in "
                       "brackets, $r$ is the reward, and $\\gamma$ makes a later reward count for "
                       "less. The next lessons build this up piece by piece."),
                Tr::tr("Under TD, value climbs as the reward nears: $N$ steps before it, it is $r "
                       "\\gamma^{N-1}$. Monte-Carlo waits for the return $G_t$ that really "
                       "followed, and ends up the same. The 1981 rule has no $\\gamma$, so it is "
                       "flat at $r$, and so is Rescorla-Wagner."),
                Tr::tr("**Now slide the cue past the reward**, to 4 s, and try each rule again. "
                       "The reward comes at 3 s.")});
    draft.pin(Control::Target::Onset, "A+", "A", 0.5, 4.4);
    showValue();
    draft.note({Tr::tr("## Questions"), Tr::tr("Press **Reset** first, at the top of the page.")});
    draft.question(Tr::tr("**1.** With the cue at 4 s, which rule still gives it value?"),
                   Tr::tr("Only Rescorla-Wagner. It sees that both were in the same trial, and not "
                          "which came first. The other three learn nothing about a cue that comes "
                          "too late. The spike under the 1981 rule is the reward itself."));
    draft.question(
        Tr::tr("**2.** Under TD, start the cue at 2.5 s, so that the reward comes in the middle of "
               "it. Which part of the cue has value?"),
        Tr::tr("Only the half second before the reward. The rest has nothing left to forecast."));
    draft.question(
        Tr::tr("**3.** Under TD, start the cue at 3 s, together with the reward. Is that early "
               "enough?"),
        Tr::tr("No. A cue that comes with the reward gives no warning of it, and gains no value."));
    return draft.finish();
}

Workspace rescorlaWagnerLesson() {
    Draft draft = lessonOf("100A+", {"rw"});
    draft.set(0, "alpha", 0.1);
    draft.event("A+", "US").magnitude = Quantity::uniform(0, 2);
    draft.note(
        {Tr::tr("# The Rescorla-Wagner rule"),
         Tr::tr("TD learning owes much of its early success to the older rule of Rescorla and "
                "Wagner. Both learn from surprise, the **reward prediction error** $\\delta_t$, "
                "and both nudge the prediction in proportion to it."),
         displayed(fill(
             R"(\delta_t = \underbrace{r_t}_\text{%1} - \underbrace{\hat{v}(s_t)}_\text{%2} \qquad \Delta \hat{v}(s_t) \propto \delta_t)",
             Tr::tr("what came"), Tr::tr("what was expected"))),
         Tr::tr("They differ in how long it is from $t$ to $t+1$. For Rescorla and Wagner, one "
                "step is a whole pairing of cue and reward, several seconds long. So $\\hat{v}$ is "
                "simply how much reward the animal expects from one presentation of the cue."),
         Tr::tr("**Move the mean reward, and then set its spread to 0.** The value settles round "
                "the mean. With no spread the error shrinks by the same share each time, so the "
                "value follows an exponential curve: after $n$ pairings it is $r\\,(1 - (1 - "
                "\\alpha)^n)$.")});
    draft.pin(Control::Target::Magnitude, "A+", "US", 0, 2, Tr::tr("Mean reward"));
    draft.pin(Control::Target::Spread, "A+", "US", 0, 1);
    draft.pin(0, "alpha");
    Panel& curve = draft.chart(
        {.kind = ChartKind::LearningCurve, .measures = {"prediction", "outcome"}}, false);
    curve.title = Tr::tr("Reward and value");
    curve.y = {QString(), -1.1, 3.1};
    curve.series = {
        {.key = "prediction", .label = Tr::tr("Value"), .colour = draft.stimulus("A").colour},
        {.key = "outcome",
         .label = Tr::tr("Reward"),
         .colour = draft.stimulus("US").colour,
         .dash = Dash::Dotted,
         .marker = Marker::Circle}};
    draft.note({Tr::tr("**Drag the trial slider** to see each update with its own numbers.")});
    draft.view().trial = 1;
    draft.add(NotebookCell::Kind::Player);
    draft.add(NotebookCell::Kind::Equation);
    draft.note(
        {Tr::tr("## What it cannot say"),
         Tr::tr("One number for a whole pairing has a price. The rule cannot say what the animal "
                "expects before the cue begins, while it waits for the reward, or once the reward "
                "is over. **Move the reward** into the cue, or well past its end. The value, drawn "
                "here for as long as the cue lasts, takes no notice.")});
    draft.pin(Control::Target::Onset, "A+", "US", 1, 4.8);
    Panel& within =
        draft.chart({.kind = ChartKind::Value, .trial = 100, .trials = TrialChoice::One}, false);
    within.title = Tr::tr("Value within the last trial");
    within.y = {.low = -1.1, .high = 3.1};
    within.legend = LegendPlace::None;
    draft.note({Tr::tr("## Questions"), Tr::tr("Press **Reset** first, at the top of the page.")});
    draft.question(
        Tr::tr("**1.** With a mean of 1, no spread and $\\alpha = 0.5$, how many pairings bring "
               "the value above 0.9?"),
        Tr::tr("Four. The error halves each time, so the value goes 0.5, 0.75, 0.875 and 0.9375."));
    draft.question(
        Tr::tr(
            "**2.** Bring the spread back, and set $\\alpha$ to 1. What does the value show now?"),
        Tr::tr("Just the last reward. A high rate learns fast and chases every fluctuation, and a "
               "low one is slow and steady."));
    return draft.finish();
}

Workspace discountingLesson() {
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

    draft.note(
        {Tr::tr("# Value is discounted reward"),
         Tr::tr("For TD, a step can be any length, and is usually far shorter than a pairing. In "
                "psychology and neuroscience it is often as long as one reward. A moment that "
                "short seldom holds a reward of its own, so its value is the sum of all that is to "
                "come, with each step of waiting weighted by a further $\\gamma$."),
         displayed(
             R"(v(s_t) = \mathbb{E}\left[\sum_{i=0}^{\infty} \gamma^i r_{t+i+1} \mid s_t\right] = \mathbb{E}\left[r_{t+1} + \gamma r_{t+2} + \gamma^2 r_{t+3} + \cdots \mid s_t\right])"),
         Tr::tr("**Drag the rewards and the punishment, and move $\\gamma$.** The timescale "
                "$\\tau$ is the wait that cuts a weight to 37%.")});
    draft.add(NotebookCell::Kind::Timeline).panel.chart.trialType = draft.type("A+").id;
    draft.pin({.model = draft.model(0), .key = "gamma", .low = 0.8});
    draft.add(NotebookCell::Kind::Readout, true).panel.chart.measures = {"timescale"};
    draft.chart({.kind = ChartKind::DiscountWeight, .withReturn = true}).y = {.low = -1.7,
                                                                              .high = 2.2};
    Panel& against = draft.chart({.kind = ChartKind::ParameterCurve,
                                  .measures = {"onset_return"},
                                  .varied = {{"gamma", {}, 0.8, 1, 101}}});
    against.title = Tr::tr("Value of the first moment");
    against.y = {Tr::tr("Value"), -1.7, 3.2};
    draft.note(
        {Tr::tr("## A guess from a guess"),
         Tr::tr("No animal can wait for that sum to finish. But everything after the first reward "
                "is just the value of the next moment, discounted once, and the animal already has "
                "a guess at that. Leaning on its own guess is called **bootstrapping**."),
         displayed(fill(
             R"(\underbrace{\mathbb{E}\left[\sum_{i=0}^{\infty} \gamma^i r_{t+i+1} \mid s_t\right]}_\text{%1} \approx \underbrace{r_{t+1} + \gamma \hat{v}(s_{t+1})}_\text{%2})",
             Tr::tr("all the reward to come, on average"), Tr::tr("bootstrapped estimate"))),
         Tr::tr("That estimate takes the place of “what came” in the Rescorla-Wagner rule. The "
                "error is then the change in the prediction from one moment to the next, which is "
                "why it is called the **temporal-difference error**."),
         displayed(fill(
             R"(\delta_t = \underbrace{r_{t+1} + \gamma \hat{v}(s_{t+1})}_\text{%1} - \underbrace{\hat{v}(s_t)}_\text{%2})",
             Tr::tr("prediction one step later"), Tr::tr("prediction now"))),
         Tr::tr("**Move $\\gamma$ again.** TD never adds up the future, and yet the value that it "
                "learns lies on the true sum.")});
    draft.pin({.model = draft.model(0), .key = "gamma", .low = 0.8});
    Panel& learned = draft.chart(
        {.kind = ChartKind::Value, .trials = TrialChoice::One, .withReturn = true}, false);
    learned.title = Tr::tr("What TD learns");
    learned.y = {.low = -1.7, .high = 3.2};
    draft.note({Tr::tr("## Questions"), Tr::tr("Press **Reset** first, at the top of the page.")});
    draft.question(Tr::tr("**1.** What is the first moment worth at $\\gamma = 1$, and does it "
                          "matter where the events are?"),
                   Tr::tr("It is worth 1 + 2 − 1.5 = 1.5, wherever they are in the minute to come. "
                          "With no discount, waiting costs nothing."));
    draft.question(Tr::tr("**2.** Can you place the punishment so that the minute is bad for an "
                          "impatient animal and good for a patient one?"),
                   Tr::tr("Put it first. At 2 s, the first moment is worth about −1 with $\\gamma "
                          "= 0.9$, and 1.5 with $\\gamma = 1$."));
    return draft.finish();
}

} // namespace cuebook
