// Effects of which cues and outcomes come together, whatever their timing.

#include "core/examples/effects.h"
#include "core/protocol/design/editing.h"

namespace cuebook {
namespace {

/// Enough that the luck of the draw stays far inside the margin.
void withManySubjects(Draft& draft) {
    draft.protocol().subjects = 200;
}

void withManySubjectsInAContext(Draft& draft) {
    withManySubjects(draft);
    addContext(draft);
}

/// Makes `+` a weak outcome and `++` one of 1, which is the most that attention rules expect.
void withWeakAndStrongOutcomes(Draft& draft) {
    const StimulusId outcome = draft.stimulus("US").id;
    for (TrialType& type : draft.protocol().trialTypes) {
        for (Event& event : type.events) {
            if (event.stimulus != outcome)
                continue;
            const bool strong = event.magnitude.value > 1;
            event.magnitude = Quantity::fixed(strong ? 1 : 0.2);
            renameTrialType(draft.protocol(), type.id,
                            fill(strong ? Tr::tr("%1, strong") : Tr::tr("%1, weak"),
                                 type.name.section(u'+', 0, 0)));
        }
    }
}

/// Both groups are extinguished in a second context, and only the first is tested back home.
void withAbaAndAbb(Draft& draft) {
    addContext(draft);
    const StimulusId second = addStimulus(draft.protocol(), StimulusKind::Context).id;
    draft.cell(0, 1).context = draft.cell(1, 1).context = draft.cell(1, 2).context = second;
}

void withExtraOutcomes(Draft& draft) {
    draft.protocol().subjects = 10;
    setIntervals(draft, {Quantity::Shape::Exponential, 30e6, 0, 1e6, 90e6});
    draft.cell(0, 1).background = {draft.stimulus("US").id, 1.0 / 6};
}

std::vector<Effect> competitionEffects() {
    const QStringList degraded{Tr::tr("Extra rewards") + ": 400A+ | 400A+ | A?",
                               "400A+ | 400A+ | A?"};
    return {
        {"blocking",
         Tr::tr("Blocking"),
         Tr::tr("A cue gains little beside another that already predicts the outcome."),
         {"100A+ | 10AB+ | B?", "100C+ | 10AB+ | B?"},
         {1},
         {0}},
        {"lasting-blocking",
         Tr::tr("Lasting blocking"),
         Tr::tr("A blocked cue stays weak however long the compound is trained."),
         {"100A+ | 200AB+ | B?", "100C+ | 200AB+ | B?"},
         {1},
         {0}},
        {"unblocking",
         Tr::tr("Unblocking"),
         Tr::tr("An added cue escapes blocking if the outcome grows when it is added."),
         {"60A+ | 20AB++ | B?", "60A++ | 20AB++ | B?"},
         {0},
         {1},
         {},
         withWeakAndStrongOutcomes},
        {"overshadowing",
         Tr::tr("Overshadowing"),
         Tr::tr("A cue gains less in a compound than it does alone."),
         {"40AB+ | B?", "40B+ | B?"},
         {1},
         {0}},
        {"overexpectation",
         Tr::tr("Overexpectation"),
         Tr::tr("Two trained cues lose strength when together they bring only the same outcome."),
         {"40A+ / 40B+ | 20AB+ | A?", "40A+ / 40B+ | | A?"},
         {1},
         {0}},
        {"inhibition",
         Tr::tr("Conditioned inhibition"),
         Tr::tr("A cue that signals an omission lowers the response to another trained cue more "
                "than a novel cue does."),
         {"60A+ / 60AB- / 60C+ | seq / BC? / CD?"},
         {0, "CD?"},
         {0, "BC?"}},
        {"superconditioning",
         Tr::tr("Superconditioning"),
         Tr::tr("A cue gains more beside an inhibitor than beside a neutral cue."),
         {"40A+ / 40AB- | 10BC+ | C?", "40A+ / 40AD- | 10BC+ | C?"},
         {0},
         {1}},
        {"relative-validity",
         Tr::tr("Relative validity"),
         Tr::tr("A cue that is reinforced half the time gains less if the cues beside it predict "
                "the outcome better."),
         {"rand / 80AC+ / 80BC- | C?", "rand / 40AC+ / 40AC- / 40BC+ / 40BC- | C?"},
         {1},
         {0},
         {},
         withManySubjects},
        {"degraded-contingency",
         Tr::tr("Degraded contingency"),
         Tr::tr("Extra outcomes between trials weaken a cue, though it is still always "
                "reinforced."),
         degraded,
         {1},
         {0},
         {},
         withExtraOutcomes},
        {"degraded-dopamine",
         Tr::tr("Degraded contingency, in dopamine"),
         Tr::tr(
             "Extra rewards between trials lower dopamine at a cue that is still always rewarded."),
         degraded,
         {1},
         {0},
         "cue_error",
         withExtraOutcomes}};
}

/// A cue's standing changes on trials in which it is absent.
std::vector<Effect> indirectEffects() {
    return {{"backward-blocking",
             Tr::tr("Backward blocking"),
             Tr::tr("After a compound is trained, reinforcing one cue alone weakens the other."),
             {"10AB+ | 20A+ | B?", "10AB+ | 20C+ | B?"},
             {1},
             {0}},
            {"recovery-from-overshadowing",
             Tr::tr("Recovery from overshadowing"),
             Tr::tr("After a compound is trained, extinguishing one cue strengthens the other."),
             {"20AB+ | 40A- | B?", "20AB+ | 40C- | B?"},
             {0},
             {1}},
            {"second-order",
             Tr::tr("Second-order conditioning"),
             Tr::tr("A cue that is never reinforced gains a response by coming before a trained "
                    "cue."),
             {"300A+ | 6B>A- | B?", "300C+ | 6B>A- | B?"},
             {0},
             {1}},
            {"sensory-preconditioning",
             Tr::tr("Sensory preconditioning"),
             Tr::tr("After two neutral cues are paired, training one gives the other a response."),
             {"20AB- | 10A+ | B?", "20A- / 20B- | 10A+ | B?"},
             {0},
             {1}}};
}

std::vector<Effect> attentionEffects() {
    return {{"latent-inhibition",
             Tr::tr("Latent inhibition"),
             Tr::tr("A cue that has long meant nothing is slow to condition."),
             {"40A- | 5A+ | A?", "40B- | 5A+ | A?"},
             {1},
             {0}},
            {"learned-irrelevance",
             Tr::tr("Learned irrelevance"),
             Tr::tr("A cue that has had no bearing on the outcome is slow to condition."),
             {"blocks / 30A+ / 30A- / 30+ / 30- | 20A+ / 20- | A?",
              "blocks / 30B+ / 30B- / 30+ / 30- | 20A+ / 20- | A?"},
             {1},
             {0},
             {},
             withManySubjectsInAContext},
            {"irrelevant-cue",
             Tr::tr("Less attention to an irrelevant cue"),
             Tr::tr("A cue that was no help in a discrimination is slow to condition."),
             {"rand / 20AC+ / 20BC- | 10C+ | C?", "rand / 20AD+ / 20BD- | 10C+ | C?"},
             {1},
             {0},
             {},
             withManySubjects},
            {"hall-pearce",
             Tr::tr("Hall-Pearce negative transfer"),
             Tr::tr("A cue that has long predicted a weak outcome is slow to learn of a strong "
                    "one."),
             {"60A+ | 10A++ | A?", "60B+ | 10A++ | A?"},
             {1},
             {0},
             {},
             withWeakAndStrongOutcomes},
            {"blocked-attention",
             Tr::tr("Less attention to a blocked cue"),
             Tr::tr("A cue that has been blocked is slow to learn even when the outcome grows."),
             {"60A+ | 20AB+ | 5AB++ | B?", "60A+ | 20AC+ | 5AB++ | B?"},
             {1},
             {0},
             {},
             withWeakAndStrongOutcomes}};
}

std::vector<Effect> compoundEffects() {
    return {{"summation",
             Tr::tr("Summation"),
             Tr::tr("Two cues that were trained apart evoke more together than either alone."),
             {"40A+ / 40B+ | seq / A? / AB?"},
             {0, "AB?"},
             {0, "A?"}},
            {"external-inhibition",
             Tr::tr("External inhibition"),
             Tr::tr("Adding a novel cue lowers the response to a trained one."),
             {"40A+ | seq / A? / AB?"},
             {0, "A?"},
             {0, "AB?"}},
            {"negative-patterning",
             Tr::tr("Negative patterning"),
             Tr::tr("Animals learn to respond to each of two cues, and less to both together."),
             {"100A+ / 100B+ / 100AB- | seq / A? / AB?"},
             {0, "A?"},
             {0, "AB?"}}};
}

std::vector<Effect> extinctionEffects() {
    return {{"extinction",
             Tr::tr("Extinction"),
             Tr::tr("A trained cue loses its response when the outcome stops."),
             {"40A+ | 40A- | A?", "40A+ | 40B- | A?"},
             {1},
             {0}},
            {"partial-reinforcement",
             Tr::tr("Partial-reinforcement effect"),
             Tr::tr("A cue that was reinforced half the time outlasts, in extinction, one that "
                    "always was."),
             {"40A+50% | 20A- | A?", "40A+ | 20A- | A?"},
             {0},
             {1},
             {},
             withManySubjects},
            {"partial-reinforcement-shift",
             Tr::tr("Partial-reinforcement effect, with a changed cue"),
             Tr::tr("A cue that was reinforced half the time outlasts one that always was, when "
                    "the cue beside it changes as extinction begins."),
             {"40AB+50% | 20AC- | AC?", "40AB+ | 20AC- | AC?"},
             {0},
             {1},
             {},
             withManySubjects},
            // Not the elevation: a context that recalls the outcome is part of the effect.
            {"renewal",
             Tr::tr("Renewal"),
             Tr::tr("A response that was extinguished in a second context returns in the first."),
             {"ABA: 20A+ | 20A- | A?", "ABB: 20A+ | 20A- | A?"},
             {0},
             {1},
             "response",
             withAbaAndAbb}};
}

} // namespace

std::vector<Effect> learningEffects() {
    std::vector<Effect> all;
    for (const auto& part : {competitionEffects(), indirectEffects(), attentionEffects(),
                             compoundEffects(), extinctionEffects()})
        all.insert(all.end(), part.begin(), part.end());
    return all;
}

} // namespace cuebook
