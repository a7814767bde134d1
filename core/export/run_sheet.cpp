#include "core/export/run_sheet.h"

#include "core/base/error.h"
#include "core/protocol/counterbalancing.h"
#include "core/protocol/design/checks.h"
#include "core/protocol/schedule/schedule.h"
#include "core/protocol/schedule/sessions.h"

namespace cuebook {

namespace {

/// As a stopwatch shows it: 0:03:07.5.
QString clockText(Micros time) {
    const Step tenths = stepOf(std::abs(time), oneSecond / 10);
    const auto padded = [](Step number) { return QString::number(number).rightJustified(2, u'0'); };
    return fill("%1%2:%3:%4.%5", QString(time < 0 ? "-" : ""), tenths / 36'000,
                padded(tenths / 600 % 60), padded(tenths / 10 % 60), tenths % 10);
}

/// Some of a trial's events, in order.
class EventList {
public:
    void add(const QString& name, Micros onset, const ScheduledEvent& event) {
        m_events.push_back({onset, event.duration, event.magnitude, name});
        std::ranges::stable_sort(m_events, {}, &Listed::onset);
    }

    bool isEmpty() const { return m_events.empty(); }
    Micros firstOnset() const { return m_events[0].onset; }

    /// `+` joins those that start together, and `>` leads to later ones.
    std::string names() const {
        QString text;
        for (std::size_t i = 0; i < m_events.size(); ++i)
            text += (i == 0                                       ? ""
                     : m_events[i].onset == m_events[i - 1].onset ? " + "
                                                                  : " > ") +
                    m_events[i].name;
        return text.toStdString();
    }
    void writeOnsets(TableSink& sink) const {
        write(sink, [](const Listed& each) { return toSeconds(each.onset); });
    }
    void writeDurations(TableSink& sink) const {
        write(sink, [](const Listed& each) { return toSeconds(each.duration); });
    }
    void writeMagnitudes(TableSink& sink) const {
        write(sink, [](const Listed& each) { return each.magnitude; });
    }

private:
    struct Listed {
        Micros onset = 0;
        Micros duration = 0;
        double magnitude = 1;
        QString name;
    };

    /// One number if they share it, and otherwise each one's.
    void write(TableSink& sink, const auto& numberOf) const {
        QStringList numbers;
        for (const Listed& each : m_events)
            numbers << exactText(numberOf(each));
        if (!numbers.isEmpty() && numbers.count(numbers[0]) == numbers.size())
            sink.number(numberOf(m_events[0]));
        else
            sink.text(numbers.join(u"; ").toStdString());
    }

    std::vector<Listed> m_events;
};

void writeTrial(const GroupPlan& plan, int subject, const Schedule& schedule,
                const ScheduledTrial& trial, TableSink& sink) {
    const Protocol& protocol = plan.protocol;
    EventList cues;
    EventList outcomes;
    EventList background;
    EventList contexts;
    for (const ScheduledEvent& event : schedule.eventsOf(trial)) {
        const Stimulus& stimulus = protocol.stimuli[event.stimulus];
        EventList& list = event.kind == StimulusKind::Context   ? contexts
                          : event.kind != StimulusKind::Outcome ? cues
                          : event.background                    ? background
                                                                : outcomes;
        if (event.delivered)
            list.add(plan.isRecorded() ? shortName(stimulus)
                                       : physicalName(protocol, stimulus.id, subject),
                     trial.start + event.onset, event);
    }
    sink.text(clockText(!cues.isEmpty()       ? cues.firstOnset()
                        : !outcomes.isEmpty() ? outcomes.firstOnset()
                                              : trial.start)
                  .toStdString());
    sink.text(cues.names());
    sink.text(outcomes.isEmpty() ? "no" : "yes");
    sink.text(plan.kinds[trial.kind].label.toStdString());
    sink.text(contexts.names());
    cues.writeOnsets(sink);
    cues.writeDurations(sink);
    sink.text(outcomes.names());
    outcomes.writeOnsets(sink);
    outcomes.writeDurations(sink);
    outcomes.writeMagnitudes(sink);
    background.writeOnsets(sink);
}

void writeSubject(const GroupPlan& plan, int subject, TableSink& sink) {
    const Protocol& protocol = plan.protocol;
    Schedule schedule;
    schedule.draw(plan, subject);
    for (const ScheduledSession& session : schedule.sessions()) {
        const std::span<const ScheduledTrial> trials = schedule.trialsOf(session);
        for (std::size_t i = 0; i < trials.size(); ++i) {
            sink.text(protocol.groupName(plan.group).toStdString());
            sink.text(protocol.subjectName(plan.group, subject).toStdString());
            sink.text(protocol.phaseName(plan.kinds[trials[i].kind].phase).toStdString());
            sink.number(session.number);
            sink.number(static_cast<double>(i + 1));
            writeTrial(plan, subject, schedule, trials[i], sink);
            sink.text(i == 0 && session.firstTrial > 0 ? restText(session.rest).toStdString()
                                                       : std::string());
            sink.number(
                toSeconds(trials.back().start + trials.back().length + trials.back().interval));
            sink.endRow();
        }
    }
}

} // namespace

void writeRunSheet(const Protocol& protocol, TableSink& sink) {
    for (const Problem& problem : checkProtocol(protocol))
        if (problem.isError())
            throw InputError(problem.message);
    for (const char* name :
         {"group", "subject", "phase", "session", "trial", "clock", "stimuli", "reinforced",
          "trial_type", "context", "onset", "duration", "outcome", "outcome_onset",
          "outcome_duration", "magnitude", "background_onsets", "rest_before", "session_end"})
        sink.text(name);
    sink.endRow();
    for (int group = 0; group < std::ssize(protocol.groups); ++group) {
        const GroupPlan plan(protocol, group);
        for (int subject = 0; subject < protocol.subjectsIn(group); ++subject)
            writeSubject(plan, subject, sink);
    }
}

} // namespace cuebook
