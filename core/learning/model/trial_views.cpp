#include "core/learning/model/trial_views.h"

#include <set>

namespace cuebook {
namespace {

/// Trials hold a few events, nearly in order, so inserting beats a general stable sort.
template <class Item, class Key>
void insertInOrder(std::vector<Item>& items, const Item& item, Key Item::*key) {
    if (items.empty() || items.back().*key <= item.*key)
        items.push_back(item);
    else
        items.insert(std::ranges::upper_bound(items, item.*key, {}, key), item);
}

/// An outcome that comes twice adds up; a cue does not.
void addInput(std::vector<Input>& inputs, const ScheduledEvent& event) {
    const auto seen = std::ranges::find(inputs, event.stimulus, &Input::stimulus);
    if (seen == inputs.end())
        insertInOrder(inputs, Input{event.stimulus, event.magnitude}, &Input::stimulus);
    else if (event.kind == StimulusKind::Outcome)
        seen->magnitude += event.magnitude;
    else
        seen->magnitude = std::max(seen->magnitude, event.magnitude);
}

bool isWithinTrial(const ScheduledEvent& event) {
    return event.delivered && !event.outside;
}

/// Times are rounded to the `grain`, so that a rig's jitter neither joins periods nor parts them.
void findPeriods(WholeTrial& trial, std::span<const ScheduledEvent> events, Micros grain,
                 const StimulusSet& stimuli) {
    std::vector<ScheduledEvent> inOrder;
    for (const ScheduledEvent& event : events)
        if (isWithinTrial(event) &&
            (event.kind == StimulusKind::Cue || event.kind == StimulusKind::Outcome))
            insertInOrder(inOrder, event, &ScheduledEvent::onset);
    trial.periods.assign(1, {});
    std::set<std::size_t> withCue;
    Step end = 0;
    for (const ScheduledEvent& event : inOrder) {
        const StepRange on = stepsOf(std::max<Micros>(event.onset, 0), event.duration, grain);
        if (on.from >= end && !trial.periods.back().empty())
            trial.periods.emplace_back();
        end = std::max(end, on.to);
        addInput(trial.periods.back(), event);
        if (event.kind == StimulusKind::Cue)
            withCue.insert(trial.periods.size() - 1);
    }
    // A context that also met the outcome alone, in the outcome's own period, would block every
    // cue.
    if (withCue.empty())
        withCue.insert(0);
    for (const Input& input : trial.inputs) {
        if (stimuli.isConfigural(input.stimulus))
            trial.periods[*withCue.rbegin()].push_back(input);
        else if (stimuli.kindOf(input.stimulus) == StimulusKind::Context)
            for (const std::size_t period : withCue)
                trial.periods[period].push_back(input);
    }
}

/// Rounding must not carry an event out of the trial or the interval in which it fell.
StepRange stepsIn(const SteppedTrial& steps, const ScheduledTrial& trial,
                  const ScheduledEvent& event, Micros dt) {
    const Step total = steps.steps + steps.intervalSteps;
    if (event.kind == StimulusKind::Context)
        return {0, total};
    if (steps.lineSteps == 0 && event.background) {
        const Step at =
            event.outside
                ? std::min(steps.steps + stepOf(event.onset - trial.length, dt), total - 1)
                : std::min(stepOf(event.onset, dt), steps.steps - 1);
        return {at, at + 1};
    }
    Step from = signedStepOf(event.onset, dt);
    if (!event.outside && event.onset < trial.length)
        from = std::clamp<Step>(from, 0, steps.steps - 1);
    else if (event.outside && event.onset < steps.duration)
        from = std::min(from, total - 1);
    const Step to = event.duration == 0 ? from : signedStepOf(event.onset + event.duration, dt);
    return {from, std::max(from + 1, to)};
}

} // namespace

void SteppedTrial::assign(const GroupPlan& plan, const Schedule& schedule,
                          const ScheduledTrial& trial) {
    const Micros dt = plan.protocol.dt;
    const TrialKind& kind = plan.kinds[trial.kind];
    const bool windowed = schedule.isWindowed();
    stage = kind.stage;
    steps = episode = stepOf(trial.length, dt);
    duration = trial.length + trial.interval;
    intervalSteps =
        windowed ? std::max<Step>(stepOf(duration, dt), 1) - steps : stepOf(trial.interval, dt);
    lineSteps =
        windowed ? std::max<Step>(stepOf(trial.length - *schedule.sessions()[0].lead, dt), 1) : 0;
    probe = kind.probe;
    spans.clear();
    outside.clear();
    omitted.clear();
    due.clear();
    for (const ScheduledEvent& event : schedule.eventsOf(trial)) {
        const StepRange range = stepsIn(*this, trial, event, dt);
        const bool isDue = event.kind == StimulusKind::Outcome && !event.background;
        if (isDue)
            insertInOrder(due, range, &StepRange::from);
        if (event.delivered || (isDue && range.from < steps))
            insertInOrder(!event.delivered            ? omitted
                          : windowed && event.outside ? outside
                                                      : spans,
                          Span{event.stimulus, event.kind,
                               plan.protocol.stimuli[event.stimulus].replacesError, range.from,
                               range.to, event.magnitude, event.onset},
                          &Span::from);
    }
    for (const Window& window : due.empty() ? kind.due : std::span<const Window>()) {
        if (window.onset < 0)
            continue;
        const StepRange range = stepsOf(window.onset, window.duration, dt);
        insertInOrder(due, range, &StepRange::from);
        if (window.outcome >= 0 && range.from < steps)
            omitted.push_back({window.outcome, StimulusKind::Outcome, false, range.from, range.to,
                               0, window.onset});
    }
    Step covered = 0;
    for (StepRange& range : due) {
        range.from = std::max(range.from, covered);
        range.to = covered = std::max(range.from, std::min(range.to, steps));
    }
}

double SteppedTrial::atCue(std::span<const double> measure) const {
    const auto cue = std::ranges::find(spans, StimulusKind::Cue, &Span::kind);
    return cue == spans.end() ? missing : measure[cue->from];
}

double SteppedTrial::beforeOutcome(std::span<const double> measure) const {
    const bool exists = !due.empty() && due[0].from >= 1 && due[0].from <= steps;
    return exists ? measure[due[0].from - 1] : missing;
}

double SteppedTrial::overOutcome(std::span<const double> measure) const {
    double sum = !due.empty() && due[0].size() > 0 ? 0 : missing;
    for (const StepRange& range : due)
        for (Step k = range.from; k < range.to; ++k)
            sum += measure[k];
    return sum;
}

void WholeTrial::assign(const GroupPlan& plan, const Schedule& schedule,
                        const ScheduledTrial& trial, const StimulusSet& stimuli, bool withPeriods) {
    const std::span<const ScheduledEvent> events = schedule.eventsOf(trial);
    inputs.clear();
    outcomes.clear();
    outcome = 0;
    reinforced = false;
    stimulation = {};
    probe = plan.kinds[trial.kind].probe;
    for (const ScheduledEvent& event : events) {
        if (!isWithinTrial(event))
            continue;
        if (event.kind == StimulusKind::Outcome) {
            outcome += event.magnitude;
            reinforced = reinforced || event.magnitude != 0;
            addInput(outcomes, event);
        } else if (event.kind == StimulusKind::Stimulation) {
            stimulation.added += event.magnitude;
            stimulation.replaces |= plan.protocol.stimuli[event.stimulus].replacesError;
        } else {
            addInput(inputs, event);
        }
    }
    if (stimuli.isConfigural(stimuli.size() - 1))
        if (const auto cue = stimuli.configuralCue(compound(stimuli)))
            inputs.push_back({*cue});
    if (withPeriods)
        findPeriods(*this, events, schedule.isWindowed() ? plan.protocol.dt : 1, stimuli);
}

WholeTrial WholeTrial::background(const ScheduledEvent& event, const StimulusSet& stimuli) const {
    WholeTrial alone{.outcomes = {{event.stimulus, event.magnitude}},
                     .outcome = event.magnitude,
                     .reinforced = event.magnitude != 0,
                     .probe = probe};
    std::ranges::copy_if(inputs, std::back_inserter(alone.inputs), [&](const Input& input) {
        return stimuli.kindOf(input.stimulus) == StimulusKind::Context;
    });
    alone.periods.emplace_back(alone.inputs).push_back(alone.outcomes[0]);
    return alone;
}

std::optional<WholeTrial> WholeTrial::beforeCue(const StimulusSet& stimuli) const {
    WholeTrial alone{.probe = true};
    std::ranges::copy_if(inputs, std::back_inserter(alone.inputs), [&](const Input& input) {
        return stimuli.kindOf(input.stimulus) == StimulusKind::Context;
    });
    if (alone.inputs.empty() || alone.inputs.size() == inputs.size())
        return std::nullopt;
    alone.periods.push_back(alone.inputs);
    return alone;
}

std::vector<int> WholeTrial::compound(const StimulusSet& stimuli) const {
    std::vector<int> cues;
    for (const Input& input : inputs)
        if (!stimuli.isConfigural(input.stimulus) &&
            stimuli.kindOf(input.stimulus) == StimulusKind::Cue)
            cues.push_back(input.stimulus);
    return cues;
}

} // namespace cuebook
