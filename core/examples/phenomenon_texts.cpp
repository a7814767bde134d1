#include "core/examples/phenomenon_texts.h"

#include "core/base/translations.h"

namespace cuebook {

std::vector<PhenomenonText> phenomenonTexts() {
    return {
        {Tr::tr("Partial reinforcement"),
         Tr::tr("A cue that is always reinforced gains a stronger response than one that is "
                "reinforced half the time.")},
        {Tr::tr("Backward blocking"),
         Tr::tr("After AB+, reinforcing B alone weakens the response to A.")},
        {Tr::tr("Overexpectation"),
         Tr::tr("Reinforcing two trained cues together weakens the response to each.")},
        {Tr::tr("Overshadowing and blocking"),
         Tr::tr("A gains less when it is trained with B than alone, and less still if B was "
                "trained first.")},
        {Tr::tr("Relative validity"),
         Tr::tr("X is reinforced half the time in both groups, but gains less where A and B "
                "predict the outcome better.")},
        {Tr::tr("Superconditioning"), Tr::tr("A gains more when it is reinforced together with an "
                                             "inhibitor than with a neutral cue.")},
        {Tr::tr("Unblocking"), Tr::tr("A trained cue blocks an added one less if the outcome "
                                      "changes, whether it grows or shrinks.")},
        {Tr::tr("Biconditional discrimination"),
         Tr::tr(
             "Animals learn AC+, BD+, AD− and BC−, though every cue is reinforced equally often.")},
        {Tr::tr("Feature-negative discrimination"),
         Tr::tr("Animals learn that A is not reinforced when B comes with it, or just before it.")},
        {Tr::tr("Feature-positive discrimination"),
         Tr::tr(
             "Animals learn that A is reinforced only when B comes with it, or just before it.")},
        {Tr::tr("Negative patterning"), Tr::tr("With A+, B+ and AB−, animals come to respond less "
                                               "to the compound than to either cue.")},
        {Tr::tr("Negative patterning, common cue"),
         Tr::tr("Negative patterning is learned more slowly when a common cue, C, is added to "
                "every trial.")},
        {Tr::tr("Negative patterning, three cues"),
         Tr::tr("With A+, BC+ and ABC−, animals learn to withhold the response to ABC, and respond "
                "more to A than to BC.")},
        {Tr::tr("Positive patterning"), Tr::tr("With A−, B− and AB+, animals come to respond to "
                                               "the compound and little to either cue.")},
        {Tr::tr("Simple discrimination"),
         Tr::tr("Animals come to respond more to a reinforced cue than to an unreinforced one. "
                "CCNLab has the two curves' labels swapped, which is corrected here.")},
        {Tr::tr("Extinction after partial reinforcement"),
         Tr::tr("A response extinguishes more slowly after partial than after continuous "
                "reinforcement.")},
        {Tr::tr("Adding and removing cues"),
         Tr::tr("Adding a cue to a trained compound weakens the response, and removing one weakens "
                "it more.")},
        {Tr::tr("External and conditioned inhibition"),
         Tr::tr("A new cue, C, weakens the response to A, and a trained inhibitor, X, weakens it "
                "more.")},
        {Tr::tr("Second-order conditioning"),
         Tr::tr("After A+, a few AB− trials give B a response, and many do not. As compiled, the "
                "control group gets 170 AB+ trials and yet does not respond, so this experiment is "
                "not counted.")},
        {Tr::tr("Sensory preconditioning"),
         Tr::tr("After AB−, reinforcing A gives B a response too.")},
        {Tr::tr("Extinction of inhibition"),
         Tr::tr("After A+ and AX−, X inhibits the response to A, and reinforcing AX removes that "
                "inhibition.")},
        {Tr::tr("Latent inhibition and context"),
         Tr::tr("Pre-exposure to a cue slows learning in the same context, and speeds it in a new "
                "one.")},
        {Tr::tr("Outcome pre-exposure"),
         Tr::tr("Outcomes that come unsignalled beforehand weaken the conditioning of a cue.")},
        {Tr::tr("External disinhibition"),
         Tr::tr("A new cue just before an extinguished one brings the response back, most of all "
                "at first.")},
        {Tr::tr("Recovery from latent inhibition"),
         Tr::tr("Pre-exposure to a cue weakens its conditioning, and time in the context after "
                "training undoes this.")},
        {Tr::tr("Recovery from overshadowing"),
         Tr::tr("B overshadows A, and extinguishing B then restores the response to A.")},
        {Tr::tr("Reinstatement"),
         Tr::tr("Unsignalled outcomes after extinction bring back the response to the cue.")},
        {Tr::tr("Renewal"),
         Tr::tr(
             "An extinguished response returns outside the context in which it was extinguished.")},
        {Tr::tr("Spontaneous recovery"),
         Tr::tr("An extinguished response returns after a delay. CCNLab puts the delay before "
                "extinction, and here it comes after.")},
        {Tr::tr("Reacquisition"), Tr::tr("A cue is relearned faster than a new one after brief "
                                         "extinction, and more slowly after long extinction.")}};
}

} // namespace cuebook
