// The last three lessons: how TD learns, how it came to be, and what it can do.

#include "core/examples/lesson_pages.h"

namespace cuebook {

Workspace timeStepLesson() {
    Draft draft = lessonOf("80A+ | A-", {"td"});
    draft.protocol().phases[1].name = Tr::tr("Omission");
    draft.protocol().usualLength = 2 * oneSecond;
    draft.stimulus("A").usual = Draft::timing(0.2, 1);
    draft.stimulus("US").usual = Draft::timing(1.2, 0.4);
    draft.set(0, "alpha", 0.3);
    draft.set(0, "lambda", 0.0);
    draft.view().trial = 1;
    draft.note({Tr::tr("# How long is a moment?"),
                Tr::tr("Short steps let TD say what the animal expects at every moment, but its "
                       "learning is no longer a simple exponential curve. **Press Play, and watch "
                       "the value grow in and before the reward.** The equation shows each update "
                       "as it happens. When it is paused, point at a chart to choose the step. The "
                       "reward lasts four steps, so each has a quarter of it.")});
    draft.add(NotebookCell::Kind::Player).byStep = true;
    draft.add(NotebookCell::Kind::Equation);
    for (const ChartKind kind : {ChartKind::Error, ChartKind::Value}) {
        Panel& trace = draft.chart({.kind = kind, .trials = TrialChoice::One});
        trace.y = {.low = kind == ChartKind::Error ? -1.05 : -0.05, .high = 1.05};
        trace.legend = LegendPlace::None;
        if (kind == ChartKind::Error)
            trace.series = {{.key = "chosen", .colour = okabe_ito::purple}};
    }
    draft.note(
        {Tr::tr("**Set the reward's duration to 0.** Only the last step before it learns along the "
                "Rescorla-Wagner curve. Each earlier step must wait for the one after it, so the "
                "error travels back towards the cue, and the value at the cue's onset rises in an "
                "S. **Then shorten the time step**, which adds links to the chain. An animal has "
                "no such setting, so TD is usually run with traces. **Raise $\\lambda$** to carry "
                "each error back over many steps at once.")});
    draft.pin(Control::Target::Duration, "A+", "US", 0, 0.6);
    draft.pin({.target = Control::Target::TimeStep, .low = 0.02, .high = 0.2});
    draft.pin(0, "alpha");
    draft.pin(0, "lambda");
    draft.chart({ChartKind::ErrorMap}).colourBar = {.low = -1, .high = 1};
    Panel& curves = draft.chart({.kind = ChartKind::LearningCurve,
                                 .trialType = draft.type("A+").id,
                                 .measures = {"prediction", "onset_value"}});
    curves.y = {.low = -0.05, .high = 1.25};
    curves.series = {{.key = "prediction", .label = Tr::tr("Just before the reward")}};
    draft.note(
        {Tr::tr("## Dopamine"),
         Tr::tr("Dopamine neurons behave much like $\\delta$ (Schultz, Dayan and Montague 1997). "
                "They fire at a reward that comes as a surprise. After training they fire at the "
                "cue instead, and no longer at the reward. If the reward is then left out, they "
                "pause at the moment when it was due. **Change the size of the reward**, and find "
                "all three below. If you moved the controls above, press **Reset** first.")});
    draft.pin(Control::Target::Magnitude, "A+", "US", 0, 1);
    for (const auto& [trial, title] : {std::pair(1, Tr::tr("A surprise reward")),
                                       {80, Tr::tr("After training")},
                                       {81, Tr::tr("The reward is left out")}}) {
        Panel& error =
            draft.chart({.kind = ChartKind::Error, .trial = trial, .trials = TrialChoice::One});
        error.title = title;
        error.y = {.low = -1.05, .high = 1.05};
        error.legend = LegendPlace::None;
        error.series = {{.key = "chosen", .colour = okabe_ito::purple}};
    }
    draft.note({Tr::tr("## Questions"), Tr::tr("Press **Reset** first, at the top of the page.")});
    draft.question(
        Tr::tr("**1.** Set the reward's duration to 0 and $\\alpha$ to 1. After how many trials "
               "does the cue's onset first have value? What if you halve the time step?"),
        Tr::tr("After 10, since value moves back one step in each trial and the cue is 10 steps "
               "long. With steps of 0.05 s it takes 20."));
    draft.question(Tr::tr("**2.** How many does it take with $\\lambda = 1$?"),
                   Tr::tr("One, at any time step. The trace reaches all the way back to the cue."));
    return draft.finish();
}

Workspace evolutionLesson() {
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
    draft.note(
        {Tr::tr("# Evolution of the rule"),
         Tr::tr("Sutton and Barto's first rule had three problems. Two of them were solved within "
                "a few years."),
         Tr::tr("**1. Reward and value were not kept apart.** The 1981 rule pulls each state's "
                "value towards the next one's. Reward has no term, so a rewarded state must be a "
                "special case, with its value held at $r$."),
         displayed(R"(\delta_t = \hat{v}(s_{t+1}) - \hat{v}(s_t))"),
         Tr::tr("**2. Values could grow for ever.** Giving the reward a term of its own does away "
                "with the special case. But where rewards keep coming, their sum has no end, and "
                "the value rises for as long as the animal stays."),
         displayed(R"(\delta_t = r_{t+1} + \hat{v}(s_{t+1}) - \hat{v}(s_t))"),
         Tr::tr("The fault was there from the start, since the 1981 rule had no discount either. "
                "Only its special case hid it."),
         Tr::tr("The cure is a **discount factor**, $0 < \\gamma < 1$. Each value is pulled "
                "towards the next reward plus a little less than the next value, so it cannot run "
                "away. This is the rule as it is used today."),
         displayed(
             R"(\begin{aligned} \delta_t &= r_{t+1} + \gamma \hat{v}(s_{t+1}) - \hat{v}(s_t) \\ \hat{v}(s_t) &\leftarrow \hat{v}(s_t) + \alpha \delta_t \end{aligned})"),
         Tr::tr("Below, a reward returns every five steps for ever. The 1981 rule stays at 1, "
                "since it cannot see past the next reward. With no discount the value reaches 20 "
                "after 1,000 cycles and 41 after 2,000. With $\\gamma = 0.9$ it settles at 1.78. "
                "**Push $\\gamma$ to 1, and watch it run away.**")});
    draft.pin(2, "gamma");
    draft.pin(Control::Target::Magnitude, "A+", "US", 0, 1);
    const Chart curve{.kind = ChartKind::LearningCurve, .measures = {"onset_value"}};
    for (const bool log : {false, true}) {
        Panel& panel = draft.chart(curve);
        panel.title =
            log ? Tr::tr("The same, on log scales") : Tr::tr("Value at the cycle's start");
        panel.x = {Tr::tr("Cycle"), log ? 1 : 0, 2000, log};
        panel.y = {Tr::tr("Value"), log ? 0.01 : -1, log ? 60 : 43, log};
    }
    draft.add(NotebookCell::Kind::Readout).panel.chart = curve;
    draft.note(
        {Tr::tr("**3. Nobody knew whether so simple a rule could do anything useful.** Sutton and "
                "Barto raised this themselves, at the close of their paper, and it was the most "
                "serious of the three. The next lesson puts the rule in a maze.")});
    draft.note({Tr::tr("## Questions"), Tr::tr("Press **Reset** first, at the top of the page.")});
    draft.question(
        Tr::tr("**1.** Halve the reward. Does the value with no discount now settle?"),
        Tr::tr("No. It climbs half as fast, to 20 after 2,000 cycles, and goes on climbing."));
    draft.question(Tr::tr("**2.** With a reward of 1, where does the discounted value settle at "
                          "$\\gamma = 0.5$?"),
                   Tr::tr("At 0.129. The rewards to come add up to $\\gamma^3 + \\gamma^8 + "
                          "\\cdots = \\frac{\\gamma^3}{1 - \\gamma^5}$."));
    return draft.finish();
}

Workspace usefulnessLesson() {
    Draft draft = Draft::ofMaze(
        "S....#.........\n.###.#.#####.#.\n...#...#.....#.\n##.#####.#####.\n...#.....#.....\n.###."
        "#####.####\n.....#.........\n.#####.#######.\n.......#......G\n",
        {"sarsa", "mc-control"});
    draft.maze().models[0].name = Tr::tr("TD(0)");
    draft.note(
        {Tr::tr("# Can so simple a rule do anything useful?"),
         Tr::tr("Two agents know nothing of this maze, and only the goal gives a reward. Each "
                "learns a value for every move and mostly takes the best. **TD(0)** learns after "
                "each move, from the value of the next. **Monte-Carlo** waits for the goal, and "
                "learns from the discounted reward that really followed. Each is the most typical "
                "of 100 agents with its rule."),
         Tr::tr("**Press Play, and watch their two curves.** Under TD, value creeps back from the "
                "goal and the trips grow shorter, until by episode 50 the agent goes almost "
                "straight there. Monte-Carlo credits every move of a long random walk, the useless "
                "ones too, and is trapped by its own bad habits. For those 50 episodes it mostly "
                "runs out of steps. When it does escape, it is all at once.")});
    draft.add(NotebookCell::Kind::Maze);
    draft.note(
        {Tr::tr("Averaged over all 100 agents, both rules start at about 2,900 steps. By episode "
                "100, TD(0) needs about 35. Monte-Carlo's mean of about 2,000 hides a split: six "
                "in ten have found the way, and the rest are still lost when they are stopped at "
                "5,000 steps. **Move the learning rates** to see whether that depends on them.")});
    draft.pin(0, "alpha", Tr::tr("TD(0) rate α"));
    draft.pin(1, "alpha", Tr::tr("Monte-Carlo rate α"));
    const Chart curve{.kind = ChartKind::MazeCurve, .measures = {"steps"}};
    const AxisStyle steps{Tr::tr("Steps to reach the goal"), 25, 5500};
    draft.chart(curve, false).y = steps;
    draft.note(
        {Tr::tr("## An open question"),
         Tr::tr("So learning a guess from a guess can be useful. Decades after 1981, the rule "
                "helped to train programs that beat the best human players of Go. But those "
                "programs had much else in them, and an animal has more to do than find one goal. "
                "How far so simple a rule can go by itself is still not settled.")});
    draft.note({Tr::tr("## Questions"), Tr::tr("Press **Reset** first, at the top of the page.")});
    draft.question(Tr::tr("**1.** Is faster always better? Set TD(0)'s rate to 1."),
                   Tr::tr("No. Each move then overwrites what was known, and at episode 100 the "
                          "agents still take over 1,000 steps on average."));
    draft.question(
        Tr::tr("**2.** Can a rate of 0.02, 0.5 or 1 make Monte-Carlo catch up by episode 100?"),
        Tr::tr("No. With each of them it needs over 2,000 steps on average."));
    draft.figure().columns = 3;
    for (int model = 0; model < 2; ++model)
        draft.panel({.kind = ChartKind::MazeMap, .model = draft.model(model)});
    draft.panel(curve).y = steps;
    return draft.finish();
}

} // namespace cuebook
