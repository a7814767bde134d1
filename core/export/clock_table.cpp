#include "core/export/clock_table.h"

#include "core/base/limits.h"
#include "core/protocol/schedule/sessions.h"
#include "core/simulation/sensor.h"
#include "core/simulation/subject_run.h"

namespace cuebook {

namespace {

class ClockWriter {
public:
    ClockWriter(const Project& project, const Model& model, const Part& part, bool withDopamine,
                TableSink& sink)
        : m_inputs(
              project.protocol, model,
              {.steps = !requireRule(model.rule).isRealTime(), .cues = false, .outputs = false}),
          m_job(m_inputs, part), m_run(SubjectRun::of(m_job)), m_subject(part.subject - 1),
          m_withDopamine(withDopamine), m_sink(sink),
          m_whose{modelKey(project, model).toStdString(),
                  project.protocol.groupName(part.group).toStdString(),
                  project.protocol.subjectName(part.group, m_subject).toStdString()} {}

    void write() {
        Record record;
        Progress progress;
        m_run->watchSessions([this](const SessionTraces& traces) { writeSession(traces); });
        m_run->run(m_subject, record, progress);
    }

private:
    std::vector<double> dopamineOf(const SessionTraces& traces, const ScheduledTrial& first) const {
        std::vector<double> dopamine(traces.error.size(), missing);
        if (!m_job.rule.isRealTime())
            return dopamine;
        const Model own =
            modelOfSubject(m_job.model, m_inputs.protocol, m_job.plan.group, m_subject);
        Sensor sensor;
        sensor.configure(GroupSettings(own, m_job.plan, m_job.stimuli).ofKind(first.kind));
        sensor.read({}, traces.error, dopamine, {});
        return dopamine;
    }

    void writeSession(const SessionTraces& traces) {
        const Protocol& protocol = m_inputs.protocol;
        const std::span<const ScheduledTrial> trials = m_run->schedule().trialsOf(*traces.session);
        const std::vector<double> dopamine =
            m_withDopamine ? dopamineOf(traces, trials[0]) : std::vector<double>();
        for (std::size_t i = 0; i < trials.size(); ++i) {
            const TrialKind& kind = m_job.plan.kinds[trials[i].kind];
            const std::string phase = protocol.phaseName(kind.phase).toStdString();
            const std::string label = kind.label.toStdString();
            const StepRange piece = traces.steps.pieceOf(i);
            for (Step k = piece.from; k < piece.to; ++k) {
                for (const std::string& name : m_whose)
                    m_sink.text(name);
                m_sink.text(phase);
                m_sink.number(traces.session->number);
                m_sink.number(static_cast<double>(traces.session->firstTrial + i + 1));
                m_sink.text(label);
                m_sink.number(
                    toSeconds(trials[i].start + (k - traces.steps.startOf(i)) * protocol.dt));
                m_sink.number(traces.value[k]);
                m_sink.number(traces.error[k]);
                if (m_withDopamine)
                    m_sink.number(dopamine[k]);
                m_sink.endRow();
            }
        }
    }

    RunInputs m_inputs;
    GroupJob m_job;
    std::unique_ptr<SubjectRun> m_run;
    int m_subject;
    bool m_withDopamine;
    TableSink& m_sink;
    std::array<std::string, 3> m_whose;
};

void requireFewEnoughSteps(const Protocol& protocol) {
    for (const Group& group : protocol.groups) {
        double longest = 0;
        double open = 0;
        const std::vector<PhaseSessions> phases = sessionsOfPhases(group);
        for (std::size_t i = 0; !group.isRecorded() && i < phases.size(); ++i) {
            open = (phases[i].opens ? 0 : open) +
                   static_cast<double>(usualSessionLength(protocol, group.cells[i]));
            longest = std::max(longest, open);
        }
        for (const RecordedSubject& subject : group.recorded)
            for (const Session& session : subject.sessions)
                longest = std::max(
                    longest, static_cast<double>(session.record->end() - session.record->begin()));
        if (const double steps = std::round(longest / static_cast<double>(protocol.dt));
            steps > limits::stepsPerSession)
            throw InputError(
                fill(Tr::tr("%1 has %2 steps, and the limit is %3. Use a longer time step."),
                     Tr::tr("A session"), steps, limits::stepsPerSession));
    }
}

} // namespace

void writeClockTable(const Project& project, int subject, GroupId group, TableSink& sink) {
    const Protocol& protocol = project.protocol;
    requireFewEnoughSteps(protocol);
    const bool withDopamine = std::ranges::any_of(project.models, [](const Model& model) {
        return model.enabled && requireRule(model.rule).isRealTime() && hasDopamineReadout(model);
    });
    for (const char* name : {"model", "group", "subject", "phase", "session", "trial", "trial_type",
                             "time", "value", "error"})
        sink.text(name);
    if (withDopamine)
        sink.text("dopamine");
    sink.endRow();
    for (const Model& model : project.models) {
        try {
            for (const Part& part : partsOf(protocol, {.subject = subject, .apart = Apart::All}))
                if (model.enabled && (!group || group == protocol.groups[part.group].id))
                    ClockWriter(project, model, part, withDopamine, sink).write();
        } catch (const ResultError& error) {
            throw ResultError(fill(Tr::tr("%1: %2"), modelName(project, model), error.message()));
        }
    }
}

} // namespace cuebook
