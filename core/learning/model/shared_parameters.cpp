#include "core/learning/model/shared_parameters.h"

#include "core/base/limits.h"

namespace cuebook {
namespace {

using Section = Parameter::Section;

Parameter valence() {
    return {.key = keys::valence,
            .label = Tr::tr("Valence"),
            .help = Tr::tr("Whether the response grows with positive or with negative value. "
                           "Automatic is aversive when every outcome is."),
            .initial = "auto",
            .choices = {{"auto", Tr::tr("Automatic")},
                        {"appetitive", Tr::tr("Appetitive")},
                        {"aversive", Tr::tr("Aversive")}},
            .section = Section::Response};
}

Parameter features() {
    return {.key = keys::features,
            .label = Tr::tr("Features"),
            .help =
                Tr::tr("How a cue is represented in time: one feature per step since its onset, "
                       "one while it is on, or a few that broaden as its memory fades."),
            .initial = "csc",
            .choices = {{"csc", Tr::tr("Delay line (CSC)")},
                        {"presence", Tr::tr("Presence")},
                        {"microstimulus", Tr::tr("Microstimuli")}}};
}

std::vector<Parameter> featureDetails() {
    const std::pair<QString, QString> microstimuli{keys::features, "microstimulus"};
    return {
        {.key = "microstimuli",
         .label = Tr::tr("Microstimuli"),
         .help = Tr::tr("How many features each stimulus has."),
         .initial = 6.0,
         .low = 1,
         .high = 1000,
         .whole = true,
         .sliderHigh = 60,
         .scopes = Parameter::PerGroup,
         .onlyWith = microstimuli},
        {.key = "decay",
         .label = Tr::tr("Memory decay"),
         .help = Tr::tr("What is left of a stimulus's memory trace after one step."),
         .initial = 0.985,
         .scaling = Parameter::Scaling::Decay,
         .scopes = Parameter::PerGroup,
         .onlyWith = microstimuli},
        {.key = "width",
         .label = Tr::tr("Width σ"),
         .help = Tr::tr("The breadth of each microstimulus, on the trace's scale of 0 to 1."),
         .initial = 0.08,
         .low = 0.001,
         .high = 10,
         .sliderHigh = 0.5,
         .scopes = Parameter::PerGroup,
         .onlyWith = microstimuli},
        {.key = "memory",
         .label = Tr::tr("Memory"),
         .help = Tr::tr("How long a delay line runs on after its cue ends, within the trial."),
         .initial = 60.0,
         .high = limits::seconds,
         .unit = Tr::tr("s"),
         .sliderHigh = 60,
         .scopes = Parameter::PerGroup | Parameter::PerPhase,
         .section = Section::Advanced,
         .onlyWith = {keys::features, "csc"}},
        {.key = "outcome_features",
         .label = Tr::tr("Outcomes have features"),
         .help = Tr::tr("Lets an outcome act as a cue for what follows it."),
         .initial = "off",
         .choices = offOrOn(),
         .section = Section::Advanced},
        episodes(),
    };
}

std::vector<Parameter> dopamineReadout() {
    return {
        {.key = keys::negativeScale,
         .label = Tr::tr("Scale of dips"),
         .help = Tr::tr(
             "Multiplies negative errors in the dopamine readout. Learning is not affected."),
         .initial = 1.0,
         .high = 10,
         .sliderHigh = 1,
         .scopes = Parameter::PerGroup | Parameter::PerPhase,
         .section = Section::Dopamine},
        {.key = keys::sensorRise,
         .label = Tr::tr("Sensor rise"),
         .help = Tr::tr("The time constant with which the sensor's signal rises. 0 is at once."),
         .initial = 0.0,
         .high = 10,
         .unit = Tr::tr("s"),
         .sliderHigh = 1,
         .scopes = Parameter::PerGroup,
         .section = Section::Dopamine},
        {.key = keys::sensorDecay,
         .label = Tr::tr("Sensor decay"),
         .help = Tr::tr("The time constant with which the sensor's signal fades. 0 is at once."),
         .initial = 0.0,
         .high = 10,
         .unit = Tr::tr("s"),
         .sliderHigh = 3,
         .scopes = Parameter::PerGroup,
         .section = Section::Dopamine},
        {.key = keys::sensorLatency,
         .label = Tr::tr("Sensor latency"),
         .help = Tr::tr("How long after an error the sensor's signal starts."),
         .initial = 0.0,
         .high = 10,
         .unit = Tr::tr("s"),
         .sliderHigh = 1,
         .scopes = Parameter::PerGroup,
         .section = Section::Dopamine}};
}

} // namespace

Parameter learningRate(double initial, Parameter::Scaling scaling) {
    return {.key = "alpha",
            .label = Tr::tr("Learning rate α"),
            .help =
                Tr::tr("The share of the error that is learned at once. Set per stimulus, it is "
                       "that cue's salience."),
            .initial = initial,
            .scaling = scaling,
            .scopes = Parameter::PerTrial | Parameter::PerStimulus};
}

Parameter discount(double initial) {
    return {.key = "gamma",
            .label = Tr::tr("Discount γ"),
            .help = Tr::tr("What an outcome is worth one step earlier. 1 is no discounting."),
            .initial = initial,
            .scaling = Parameter::Scaling::Decay,
            .scopes = Parameter::PerGroup | Parameter::PerPhase,
            .isDiscount = true};
}

Parameter traceDecay(double initial) {
    return {.key = keys::traceDecay,
            .label = Tr::tr("Trace decay λ"),
            .help = Tr::tr("How far back in time an error reaches. 0 gives TD(0)."),
            .initial = initial,
            .scaling = Parameter::Scaling::Decay,
            .scopes = Parameter::PerGroup | Parameter::PerPhase};
}

Parameter stimulusTraceDecay(double initial) {
    return {.key = "trace_decay",
            .label = Tr::tr("Stimulus trace"),
            .help = Tr::tr("What is left of a cue's trace after one step."),
            .initial = initial,
            .scaling = Parameter::Scaling::Decay,
            .scopes = Parameter::PerGroup | Parameter::PerPhase};
}

Parameter outcomeRate(double initial) {
    // Up to 2, since a PALMS file's ++ doubles it.
    return {.key = "beta",
            .label = Tr::tr("Outcome rate β"),
            .help = Tr::tr("Scales learning on trials with an outcome."),
            .initial = initial,
            .high = 2,
            .sliderHigh = 1,
            .scopes = Parameter::PerTrial};
}

Parameter noOutcomeRate(double initial) {
    return {.key = "beta_off",
            .label = Tr::tr("No-outcome rate β"),
            .help = Tr::tr("Scales learning on trials with no outcome."),
            .initial = initial,
            .high = 2,
            .sliderHigh = 1,
            .scopes = Parameter::PerTrial};
}

Parameter contextSalience() {
    return {.key = keys::contextSalience,
            .label = Tr::tr("Context salience"),
            .help =
                Tr::tr("How salient a context is beside a cue, unless it has a value of its own."),
            .initial = 1.0,
            .scopes = Parameter::PerGroup,
            .section = Section::Advanced};
}

Parameter configuralCues() {
    return {.key = keys::configural,
            .label = Tr::tr("Configural cues"),
            .help = Tr::tr("Gives each compound a cue of its own, written (AB)."),
            .initial = "off",
            .choices = offOrOn(),
            .scopes = Parameter::PerGroup};
}

Parameter separateOutcomes() {
    return {.key = keys::outcomes,
            .label = Tr::tr("Outcomes"),
            .help = Tr::tr("Whether different outcomes, such as food and shock, add up to one "
                           "prediction or are each predicted by a learner of their own."),
            .initial = "summed",
            .choices = {{"summed", Tr::tr("Summed")}, {"separate", Tr::tr("Separate")}},
            .section = Section::Advanced};
}

Parameter episodes() {
    return {.key = "episodic",
            .label = Tr::tr("Trials are episodes"),
            .help =
                Tr::tr("Skips the intervals, and starts each trial with no traces and no memory "
                       "of earlier onsets."),
            .initial = "off",
            .choices = offOrOn(),
            .section = Section::Advanced};
}

Parameter ofEachStimulus(Parameter parameter) {
    parameter.scopes = Parameter::PerTrial | Parameter::PerStimulus;
    return parameter;
}

Parameter startOfEachStimulus(Parameter parameter) {
    parameter.scopes = Parameter::PerGroup | Parameter::PerStimulus;
    return parameter;
}

std::vector<Parameter> withFeatures(const std::vector<Parameter>& own) {
    std::vector<Parameter> all{features()};
    std::ranges::copy(own, std::back_inserter(all));
    std::ranges::copy(featureDetails(), std::back_inserter(all));
    return all;
}

std::vector<Parameter> realTimeParameters(std::vector<Parameter> own) {
    own.push_back(valence());
    own.push_back({.key = keys::responseThreshold,
                   .label = Tr::tr("Threshold"),
                   .help = Tr::tr("The value above which there is a response."),
                   .initial = 0.0,
                   .high = limits::magnitude,
                   .sliderHigh = 1,
                   .scopes = Parameter::PerTrial,
                   .section = Section::Response});
    own.push_back(
        {.key = keys::responseDecay,
         .label = Tr::tr("Response decay"),
         .help = Tr::tr("What is left of the response after one step. 0 follows the value "
                        "at once."),
         .initial = 0.9,
         .scaling = Parameter::Scaling::Decay,
         .scopes = Parameter::PerTrial,
         .section = Section::Response});
    std::ranges::copy(dopamineReadout(), std::back_inserter(own));
    return own;
}

std::vector<Parameter> trialLevelParameters(std::vector<Parameter> own) {
    own.push_back(valence());
    std::ranges::copy(dopamineReadout(), std::back_inserter(own));
    return own;
}

} // namespace cuebook
