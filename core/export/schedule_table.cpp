#include "core/export/schedule_table.h"

#include "core/import/tables/event_rows.h"
#include "core/protocol/design/checks.h"
#include "core/protocol/schedule/schedule.h"
#include "core/protocol/schedule/sessions.h"

namespace cuebook {
namespace {

/// A trial that schedules no outcome gets an omitted one where one was due, so that its prediction
/// is read at the same moment whatever else the table holds.
std::vector<ScheduledEvent> withDueOutcomes(std::span<const ScheduledEvent> events,
                                            const GroupPlan& plan, const ScheduledTrial& trial) {
    std::vector<ScheduledEvent> all;
    std::vector<Window> due;
    bool listsOutcome = false;
    for (const ScheduledEvent& event : events) {
        const bool isDue = event.kind == StimulusKind::Outcome && !event.background;
        listsOutcome = listsOutcome || isDue;
        if (plan.isRecorded() && isDue && !event.delivered && event.magnitude == 0)
            due.push_back({event.onset, event.duration, event.stimulus});
        else
            all.push_back(event);
    }
    if (!listsOutcome)
        due = plan.kinds[trial.kind].due;
    std::ranges::sort(due, {}, &Window::onset);
    // Only the steps matter. A table's events may neither overlap nor pass their trial's end.
    const Micros dt = plan.protocol.dt;
    const Step steps = stepOf(trial.length, dt);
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
            hidden = hidden || (event.magnitude.varies() && !type.recorded);
    for (const Group& group : protocol.groups)
        for (const Cell& cell : group.cells)
            hidden = hidden || cell.background.outcome;
    const OutcomeRange range = outcomeRange(protocol);
    return !hidden          ? std::numeric_limits<double>::quiet_NaN()
           : range.aversive ? -range.largest
                            : range.largest;
}

/// Which of the optional columns the table has.
struct Keys {
    bool subject = false;
    bool session = false;
};

void writeGroupSchedule(const GroupPlan& plan, int subject, double largest, Keys keys,
                        TableSink& sink) {
    const Protocol& protocol = plan.protocol;
    Schedule schedule;
    schedule.draw(plan, subject - 1);
    int number = 0;
    for (const ScheduledTrial& trial : schedule.trials()) {
        const TrialKind& kind = plan.kinds[trial.kind];
        const std::vector<ScheduledEvent> events =
            withDueOutcomes(schedule.eventsOf(trial), plan, trial);
        ++number;
        for (std::size_t i = 0; i < std::max<std::size_t>(events.size(), 1); ++i) {
            sink.text(protocol.groupName(plan.group).toStdString());
            if (keys.subject)
                sink.text(protocol.subjectName(plan.group, subject - 1).toStdString());
            sink.text(protocol.phaseName(kind.phase).toStdString());
            if (keys.session)
                sink.number(plan.stages[kind.stage].session);
            sink.number(number);
            sink.text(kind.label.toStdString());
            for (const double value :
                 {toSeconds(trial.length + std::min<Micros>(trial.interval, 0)),
                  toSeconds(std::max<Micros>(trial.interval, 0)), kind.probe ? 1.0 : 0.0, largest})
                sink.number(value);
            if (!events.empty()) {
                const ScheduledEvent& event = events[i];
                const Stimulus& stimulus = protocol.stimuli[event.stimulus];
                sink.text(stimulus.symbol.toStdString());
                sink.text(
                    kindWord(stimulus, event.background && event.kind == StimulusKind::Outcome)
                        .toStdString());
                for (const double value : {toSeconds(event.onset), toSeconds(event.duration),
                                           event.magnitude, event.delivered ? 1.0 : 0.0})
                    sink.number(value);
            }
            sink.endRow();
        }
    }
}

} // namespace

void writeSchedule(const Protocol& protocol, int subject, TableSink& sink, GroupId only) {
    for (const Problem& problem : checkProtocol(protocol))
        if (problem.isError())
            throw InputError(problem.message);
    const auto hasCohort = [](const Group& group) { return group.recorded.size() > 1; };
    const Keys keys{subject == 0 && std::ranges::all_of(protocol.groups, &Group::isRecorded) &&
                        std::ranges::any_of(protocol.groups, hasCohort),
                    hasSessions(protocol)};
    for (const std::string name : {"group", "subject", "phase", "session", "trial", "trial_type",
                                   "trial_length", "iti", "probe", "largest_outcome", "stimulus",
                                   "kind", "onset", "duration", "magnitude", "delivered"})
        if ((keys.subject || name != "subject") && (keys.session || name != "session"))
            sink.text(name);
    sink.endRow();
    const double largest = largestOutcomeOf(protocol);
    for (int group = 0; group < std::ssize(protocol.groups); ++group) {
        const GroupPlan plan(protocol, group);
        const int last = keys.subject ? protocol.subjectsIn(group) : std::max(subject, 1);
        for (int each = std::max(subject, 1);
             each <= last && (!only || only == protocol.groups[group].id); ++each)
            writeGroupSchedule(plan, each, largest, keys, sink);
    }
}

} // namespace cuebook
