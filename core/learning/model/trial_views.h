#pragma once

#include "core/learning/model/stimulus_set.h"
#include "core/protocol/schedule/schedule.h"

/// How each kind of rule sees a scheduled trial.
namespace cuebook {

constexpr double missing = std::numeric_limits<double>::quiet_NaN();

/// The steps in which a stimulus is on, counted from its trial's start.
struct Span {
    int stimulus = 0;
    StimulusKind kind = StimulusKind::Cue;
    bool replacesError = false;
    Step from = 0;
    Step to = 0;
    double magnitude = 1;
    Micros onset = 0; ///< Before rounding.

    /// An outcome's or a stimulation's magnitude is a total, so a finer step does not enlarge it.
    double perStep() const { return magnitude / static_cast<double>(to - from); }
};

struct SteppedTrial {
    int stage = 0;
    Step steps = 0;         ///< Those whose value and error are written.
    Step episode = 0;       ///< The trial itself. Fewer, where its interval is written too.
    Step intervalSteps = 0; ///< Further steps.
    /// In a log, how long a delay line lasts from its onset, whatever else happens. 0: it ends with
    /// the episode.
    Step lineSteps = 0;
    Micros duration = 0; ///< With its interval, before rounding.
    bool probe = false;
    /// What was delivered, by first step. An outcome or a stimulation that began in an earlier
    /// trial of a log has a negative one.
    std::vector<Span> spans;
    std::vector<Span> outside; ///< In a log, what came outside the window, in place of `spans`.
    std::vector<Span> omitted; ///< Outcomes that were due and did not come.
    /// The steps in which an outcome is due, in order and without overlap. The first may start
    /// past the trial's end, since another trial type can supply it.
    std::vector<StepRange> due;

    void assign(const GroupPlan& plan, const Schedule& schedule, const ScheduledTrial& trial);

    // Readings of a measure that has a number for each step. NaN if their steps do not exist.
    double atCue(std::span<const double> measure) const;
    double beforeOutcome(std::span<const double> measure) const;
    double overOutcome(std::span<const double> measure) const;
};

/// What a stimulation does to a rule's error.
struct Stimulation {
    double added = 0;
    bool replaces = false;

    bool acts() const { return replaces || added != 0; }
    template <class Number>
    Number applyTo(const Number& error) const {
        return replaces ? Number(added) : error + added;
    }
    /// The outcome that would have caused the same error.
    double asOutcome(double outcome, double prediction) const {
        return added + (replaces ? prediction : outcome);
    }
};

/// A stimulus that is present, by its number in the StimulusSet.
struct Input {
    int stimulus = 0;
    double magnitude = 1;
};

/// A trial without its timing.
struct WholeTrial {
    /// Cues, contexts and any configural cue, in order. A repeated cue has its largest magnitude.
    std::vector<Input> inputs;
    std::vector<Input> outcomes; ///< Each with its total.
    double outcome = 0;
    bool reinforced = false; ///< Whether any outcome other than 0 came, even if they cancel.
    Stimulation stimulation;
    bool probe = false;
    /// The inputs and outcomes again, in their successive periods: a new one begins with a
    /// stimulus that starts when all before it have ended. Contexts are in every period.
    std::vector<std::vector<Input>> periods;

    void assign(const GroupPlan& plan, const Schedule& schedule, const ScheduledTrial& trial,
                const StimulusSet& stimuli, bool withPeriods);

    /// How an outcome in this trial's interval appears: as a trial with the context alone.
    WholeTrial background(const ScheduledEvent& event, const StimulusSet& stimuli) const;

    /// A probe with the contexts alone. Nothing unless the trial has both a context and a cue.
    std::optional<WholeTrial> beforeCue(const StimulusSet& stimuli) const;
    /// The cues that form this trial's compound; contexts take no part.
    std::vector<int> compound(const StimulusSet& stimuli) const;
};

} // namespace cuebook
