#include "core/export/schedule_table.h"

#include "core/import/tables/event_rows.h"
#include "core/protocol/design/checks.h"
#include "core/protocol/schedule/schedule.h"

namespace cuebook {
namespace {

/// A trial that schedules no outcome gets an omitted one where one was due, so that its prediction
/// is read at the same moment whatever else the table holds.
std::vector<ScheduledEvent> withDueOutcomes(std::span<const ScheduledEvent> events,
                                            const GroupPlan& plan, const TrialKind& kind) {
    std::vector<ScheduledEvent> all(events.begin(), events.end());
    std::vector<Window> due = kind.due;
    std::ranges::sort(due, {}, &Window::onset);
    // Only the steps matter. A table's events may neither overlap nor pass their trial's end.
    const Micros dt = plan.protocol.dt;
    const Step steps = stepOf(kind.timing.length(), dt);
    Step covered = 0;
    for (const Window& window : due) {
        const StepRange wanted = stepsOf(window.onset, window.duration, dt);
        const StepRange kept{std::max(wanted.from, covered), std::min(wanted.to, steps)};
        if (window.outcome < 0 || window.onset < 0 || kept.size() <= 0)
            continue;
        const Window shown =
            kept.size() == wanted.size() ? window : Window{kept.from * dt, kept.size() * dt};
        all.push_back(
            {window.outcome, StimulusKind::Outcome, false, false, shown.onset, shown.duration, 0});
        covered = kept.to;
    }
    std::ranges::stable_sort(all, {}, &ScheduledEvent::onset);
    return all;
}

/// Missing where the table's own magnitudes will show it.
double largestOutcomeOf(const Protocol& protocol) {
    bool hidden = protocol.largestOutcome.has_value();
    for (const TrialType& type : protocol.trialTypes)
        for (const Event& event : type.events)
            hidden = hidden || event.magnitude.varies();
    for (const Group& group : protocol.groups)
        for (const Cell& cell : group.cells)
            hidden = hidden || cell.background.outcome;
    const OutcomeRange range = outcomeRange(protocol);
    return !hidden          ? std::numeric_limits<double>::quiet_NaN()
           : range.aversive ? -range.largest
                            : range.largest;
}

void writeGroupSchedule(const GroupPlan& plan, int subject, double largest, TableSink& sink) {
    const Protocol& protocol = plan.protocol;
    Schedule schedule;
    schedule.draw(plan, subject - 1);
    int number = 0;
    for (const ScheduledTrial& trial : schedule.trials()) {
        const TrialKind& kind = plan.kinds[trial.kind];
        const std::vector<ScheduledEvent> events =
            withDueOutcomes(schedule.eventsOf(trial), plan, kind);
        ++number;
        for (std::size_t i = 0; i < std::max<std::size_t>(events.size(), 1); ++i) {
            sink.text(protocol.groupName(plan.group).toStdString());
            sink.text(protocol.phaseName(kind.phase).toStdString());
            sink.number(number);
            sink.text(kind.label.toStdString());
            for (const double value : {toSeconds(kind.timing.length()), toSeconds(trial.interval),
                                       kind.probe ? 1.0 : 0.0, largest})
                sink.number(value);
            if (!events.empty()) {
                const ScheduledEvent& event = events[i];
                const Stimulus& stimulus = protocol.stimuli[event.stimulus];
                sink.text(stimulus.symbol.toStdString());
                sink.text(kindWord(stimulus, event.background).toStdString());
                for (const double value : {toSeconds(event.onset), toSeconds(event.duration),
                                           event.magnitude, event.delivered ? 1.0 : 0.0})
                    sink.number(value);
            }
            sink.endRow();
        }
    }
}

} // namespace

void writeSchedule(const Protocol& protocol, int subject, TableSink& sink) {
    for (const Problem& problem : checkProtocol(protocol))
        if (problem.isError())
            throw InputError(problem.message);
    for (const char* name :
         {"group", "phase", "trial", "trial_type", "trial_length", "iti", "probe",
          "largest_outcome", "stimulus", "kind", "onset", "duration", "magnitude", "delivered"})
        sink.text(name);
    sink.endRow();
    const double largest = largestOutcomeOf(protocol);
    for (int group = 0; group < std::ssize(protocol.groups); ++group)
        writeGroupSchedule(GroupPlan(protocol, group), subject, largest, sink);
}

} // namespace cuebook
