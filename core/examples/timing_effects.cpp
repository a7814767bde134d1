// Effects of when cues and outcomes come, in behaviour and in dopamine.

#include "core/examples/effects.h"
#include "core/protocol/design/editing.h"

namespace cuebook {
namespace {

/// Cues of 0.5 s that run up to the outcome, as in eyeblink conditioning: A and then B.
void withBriefCues(Draft& draft) {
    draft.stimulus("A").usual = Draft::timing(2, 0.5);
    draft.stimulus("B").usual = Draft::timing(2.5, 0.5);
}

void withLongerEarlierCue(Draft& draft) {
    withBriefCues(draft);
    draft.stimulus("A").usual = Draft::timing(2, 1);
}

void withLongAndShortCue(Draft& draft) {
    draft.stimulus("B").usual = Draft::timing(2.5, 0.5);
}

void withTraceAndDelayCue(Draft& draft) {
    draft.stimulus("A").usual = Draft::timing(2, 0.5);
    draft.stimulus("B").usual = Draft::timing(2, 1);
}

void withSpacedAndMassedTrials(Draft& draft) {
    addContext(draft);
    setIntervals(draft, Quantity::fixed(oneSecond));
    draft.cell(0, 0).interval = Quantity::fixed(60 * oneSecond);
}

void withRichAndLeanSchedule(Draft& draft) {
    setIntervals(draft, Quantity::fixed(60 * oneSecond));
    draft.cell(0, 0).interval = Quantity::fixed(5 * oneSecond);
}

void withEarlyReward(Draft& draft) {
    const QString early = Tr::tr("early");
    draft.variant("A+", early);
    draft.event(early, "US").ownTiming = Draft::timing(2, 0);
    draft.typeInto(0, 1, fill("[%1]?", early));
}

void withEqualMeans(Draft& draft) {
    draft.protocol().subjects = 30;
    draft.event("A+", "US").magnitude = Quantity::fixed(0.5);
    renameTrialType(draft.protocol(), draft.type("A+").id, fill(Tr::tr("%1, weak"), "A"));
}

/// The delays of Starkweather et al. 2017, probed at the shortest and the longest.
void withVariableDelay(Draft& draft) {
    draft.protocol().subjects = 10;
    draft.stimulus("A").usual = Draft::timing(1, 1);
    draft.stimulus("US").usual.onset = {Quantity::Shape::Normal, 3e6, 5e5, 2.15e6, 3.84e6};
    const QString trained = draft.protocol().trialTypes[0].name;
    for (const auto& [name, onset] : {std::pair(Tr::tr("early"), 2.2), {Tr::tr("late"), 3.8}}) {
        draft.variant(trained, name);
        draft.event(name, "US").ownTiming = Draft::timing(onset, 0);
        draft.event(name, "US").probability = 1;
    }
    draft.typeInto(0, 1, fill("seq / [%1]? / [%2]?", Tr::tr("early"), Tr::tr("late")));
}

void withRandomIntervals(Draft& draft) {
    draft.protocol().subjects = 30;
    setIntervals(draft, {Quantity::Shape::Exponential, 7e6, 0, 0, 60e6});
}

/// These read the value as the cue begins, since a cue that ends early has none at the outcome.
std::vector<Effect> intervalEffects() {
    return {{"long-delay",
             Tr::tr("Less learning at long delays"),
             Tr::tr("A cue gains less the longer the wait from its onset to the outcome."),
             {Tr::tr("Long delay") + ": 600A+ | A?", "600B+ | B?"},
             {1},
             {0},
             "onset_value",
             withLongAndShortCue},
            {"trace",
             Tr::tr("Less learning across a gap"),
             Tr::tr("A cue that ends before the outcome gains less than one that lasts until it."),
             {Tr::tr("Trace") + ": 80A+ | A?", Tr::tr("Delay") + ": 80B+ | B?"},
             {1},
             {0},
             "onset_value",
             withTraceAndDelayCue},
            {"filled-gap",
             Tr::tr("Filling the gap"),
             Tr::tr("A cue that ends before the outcome gains more if another fills the gap."),
             {"80AB+ | A?", "80A+ | A?"},
             {0},
             {1},
             "onset_value",
             withBriefCues},
            {"primacy",
             Tr::tr("Primacy"),
             Tr::tr("A trained cue loses strength to a new one that starts earlier."),
             {"80B+ | 80AB+ | B?", "80B+ | 80B+ | B?"},
             {1},
             {0},
             "onset_value",
             withLongerEarlierCue},
            {"trial-spacing",
             Tr::tr("Trial spacing"),
             Tr::tr("A cue gains more from trials that are far apart than from massed ones."),
             {Tr::tr("Spaced") + ": 40A+ | A?", Tr::tr("Massed") + ": 40A+ | A?"},
             {0},
             {1},
             {},
             withSpacedAndMassedTrials}};
}

std::vector<Effect> dopamineEffects() {
    return {
        {"cue-dopamine",
         Tr::tr("Dopamine at a trained cue"),
         Tr::tr("A cue that predicts reward comes to evoke dopamine, and an unrewarded one does "
                "not."),
         {"300A+ / 300B- | seq / A? / B?"},
         {0, "A?"},
         {0, "B?"},
         "cue_error"},
        {"predicted-reward",
         Tr::tr("Less dopamine at a predicted reward"),
         Tr::tr("A reward evokes less dopamine after a cue that predicts it than after one that "
                "does not."),
         {"100A+ / 100B- | A+", "100A+ / 100B- | B+"},
         {1},
         {0},
         "outcome_error"},
        {"omission",
         Tr::tr("A dip at an omitted reward"),
         Tr::tr("Dopamine dips at the moment when a predicted reward fails to come."),
         {"100A+ / 100B- | seq / A? / B?"},
         {0, "B?"},
         {0, "A?"},
         "outcome_error"},
        {"early-reward",
         Tr::tr("No dip after an early reward"),
         Tr::tr(
             "Dopamine dips at the usual time if a reward is omitted, but not if it came early."),
         {Tr::tr("Early reward") + ": 100A+ |", Tr::tr("Omission") + ": 100A+ | A?"},
         {0},
         {1},
         {},
         withEarlyReward,
         3},
        {"hazard",
         Tr::tr("Waiting for a sure reward"),
         Tr::tr("If reward always comes, after a variable delay, a late one evokes less dopamine."),
         {"1500A+ |"},
         {0, Tr::tr("early")},
         {0, Tr::tr("late")},
         "outcome_error",
         withVariableDelay},
        {"hidden-state",
         Tr::tr("Waiting for an unsure reward"),
         Tr::tr("If reward is sometimes omitted, a late one evokes more dopamine than an early "
                "one."),
         {"1500A+90% |"},
         {0, Tr::tr("late")},
         {0, Tr::tr("early")},
         "outcome_error",
         withVariableDelay},
        {"optimism",
         Tr::tr("Optimistic and pessimistic cells"),
         Tr::tr("The most optimistic dopamine cells expect more of a gamble than of a sure reward "
                "with the same mean."),
         {"300A+50% | A?", "300A+ | A?"},
         {0},
         {1},
         "reversal_point",
         withEqualMeans},
        {"reward-rate",
         Tr::tr("Tonic dopamine and reward rate"),
         Tr::tr("The slow level of dopamine is higher when rewards come more often."),
         {Tr::tr("Massed") + ": 100A+ | A?", Tr::tr("Spaced") + ": 100A+ | A?"},
         {0},
         {1},
         "reward_rate",
         withRichAndLeanSchedule},
        {"repeated-reward",
         Tr::tr("More dopamine as free rewards repeat"),
         Tr::tr("Dopamine at rewards that no cue predicts grows with experience of them."),
         {"300+ | 10+", "10+ | 10+"},
         {0},
         {1},
         "outcome_error",
         withRandomIntervals}};
}

} // namespace

std::vector<Effect> timingEffects() {
    std::vector<Effect> all = intervalEffects();
    std::ranges::copy(dopamineEffects(), std::back_inserter(all));
    return all;
}

} // namespace cuebook
