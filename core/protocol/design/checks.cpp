#include "core/protocol/design/checks.h"

#include "core/base/limits.h"
#include "core/protocol/counterbalancing.h"
#include "core/protocol/schedule/sessions.h"
#include "core/protocol/schedule/trial_order.h"
#include "core/protocol/trial_timing.h"

#include <map>
#include <set>

namespace cuebook {
namespace {

using Severity = Problem::Severity;

template <class LimitText>
QString quantityFault(const Quantity& quantity, double limit, LimitText textOf) {
    if (!(std::max(-quantity.least(), quantity.most()) <= limit))
        return fill(Tr::tr("is beyond the limit of %1"), textOf(limit));
    return quantity.fault();
}

QString timeFault(const Quantity& time, bool mayBeNegative) {
    if (!mayBeNegative && time.least() < 0)
        return Tr::tr("is negative");
    return quantityFault(time, limits::seconds * oneSecond,
                         [](double micros) { return secondsText(std::llround(micros)); });
}

QString tooManySteps(const QString& what, Micros time, Micros dt) {
    return fill(Tr::tr("%1 has %2 steps, and the limit is %3. Use a longer time step."), what,
                stepOf(time, dt), limits::stepsPerTrial);
}

class TrialTypeCheck {
public:
    TrialTypeCheck(const Protocol& protocol, const TrialType& type, bool used, Problems& problems)
        : m_type(type), m_timing(protocol, type), m_dt(protocol.dt), m_used(used),
          m_problems(problems) {}

    void run() {
        const QString name = fill(Tr::tr("Trial type %1"), m_type.name);
        const auto length = static_cast<double>(m_timing.length());
        if (const QString fault = timeFault(Quantity::fixed(length), false); !fault.isEmpty())
            return error(fill(Tr::tr("The length of trial type %1 %2."), m_type.name, fault));
        const Step steps = stepOf(m_timing.length(), m_dt);
        if (steps < 1)
            return error(
                fill(Tr::tr("%1 is shorter than the time step of %2."), name, secondsText(m_dt)));
        if (steps > limits::stepsPerTrial)
            return error(tooManySteps(name, m_timing.length(), m_dt));
        for (const TimedEvent& timed : m_timing.events())
            checkEvent(timed, steps);
        checkOverlaps();
    }

private:
    void error(const QString& message, EventId event = {}) {
        // A type that no group gets cannot spoil a run.
        m_problems.push_back({m_used ? Severity::Error : Severity::Warning,
                              message,
                              {.trialType = m_type.id, .event = event}});
    }

    QString nameOf(const TimedEvent& timed) const {
        return fill(Tr::tr("%1 in trial type %2"), timed.stimulus->symbol, m_type.name);
    }

    void checkEvent(const TimedEvent& timed, Step steps) {
        const Event& event = *timed.event;
        const auto faulty = [&](const QString& pattern, const QString& fault) {
            if (!fault.isEmpty())
                error(fill(pattern, nameOf(timed), fault), event.id);
            return !fault.isEmpty();
        };
        faulty(Tr::tr("The magnitude of %1 %2."),
               quantityFault(event.magnitude, limits::magnitude, exactText));
        if (!(event.probability >= 0 && event.probability <= 1))
            error(fill(Tr::tr("The probability of %1 must be from 0 to 1."), nameOf(timed)),
                  event.id);
        if (timed.stimulus->kind == StimulusKind::Context ||
            faulty(Tr::tr("The onset of %1 %2."), timeFault(timed.timing->onset, true)) ||
            faulty(Tr::tr("The duration of %1 %2."), timeFault(timed.timing->duration, false)))
            return;
        if (timed.circular)
            return error(fill(Tr::tr("The anchors of %1 go round in a circle."), nameOf(timed)),
                         event.id);
        if (timed.onset.least < 0)
            return error(fill(Tr::tr("%1 starts before the trial does, at %2."), nameOf(timed),
                              secondsText(timed.onset.least)),
                         event.id);
        if (stepsOf(timed.onset.most, timed.offset.most - timed.onset.most, m_dt).to > steps)
            return error(fill(Tr::tr("%1 reaches %2, which does not fit in the trial's %3 at "
                                     "steps of %4. Move it or lengthen the trial."),
                              nameOf(timed), secondsText(timed.offset.most),
                              secondsText(m_timing.length()), secondsText(m_dt)),
                         event.id);
        checkRounding(timed);
    }

    void checkRounding(const TimedEvent& timed) {
        const Micros onset = timed.onset.typical;
        const Micros duration = timed.offset.typical - onset;
        const StepRange steps = stepsOf(onset, duration, m_dt);
        QString message;
        if (duration > 0 && duration < m_dt)
            message = fill(Tr::tr("%1 is shorter than the time step, and lasts one step of %2."),
                           nameOf(timed), secondsText(m_dt));
        else if (!timed.offset.varies() && (onset % m_dt != 0 || duration % m_dt != 0))
            message =
                fill(Tr::tr("%1 is rounded to whole time steps, and is on from %2 to %3."),
                     nameOf(timed), secondsText(steps.from * m_dt), secondsText(steps.to * m_dt));
        if (!message.isEmpty())
            m_problems.push_back(
                {Severity::Warning, message, {.trialType = m_type.id, .event = timed.event->id}});
    }

    void checkOverlaps() {
        std::vector<const TimedEvent*> events;
        for (const TimedEvent& timed : m_timing.events())
            events.push_back(&timed);
        std::ranges::stable_sort(events, {}, [](const TimedEvent* timed) {
            return std::pair(timed->stimulus, timed->onset.typical);
        });
        for (std::size_t i = 1; i < events.size(); ++i) {
            const TimedEvent& a = *events[i - 1];
            const TimedEvent& b = *events[i];
            if (a.stimulus == b.stimulus &&
                (m_timing.gap(a, Edge::Offset, b, Edge::Onset).least < 0 ||
                 m_timing.gap(a, Edge::Onset, b, Edge::Onset).most <= 0))
                error(fill(Tr::tr("Two events of %1 overlap, near %2."), nameOf(b),
                           secondsText(b.onset.typical)),
                      b.event->id);
        }
    }

    const TrialType& m_type;
    TrialTiming m_timing;
    Micros m_dt;
    bool m_used;
    Problems& m_problems;
};

/// Returns how many events, at most or on average, a subject meets in the cell.
double checkCell(const Protocol& protocol, int group, int phase,
                 const std::map<TrialTypeId, const TrialType*>& types, Problems& problems) {
    const Cell& cell = protocol.groups[group].cells[phase];
    if (cell.entries.empty())
        return 0;
    const QString name =
        fill(Tr::tr("group %1, phase %2"), protocol.groupName(group), protocol.phaseName(phase));
    const auto error = [&](const QString& message) {
        problems.push_back(
            {Severity::Error,
             message,
             {.group = protocol.groups[group].id, .phase = protocol.phases[phase].id}});
    };
    const Background& background = cell.background;
    double events = 0;
    Quantity longest = cell.interval;
    const Micros inTrials = timeInTrials(protocol, cell);
    if (cell.sessionLength && *cell.sessionLength < inTrials)
        error(fill(Tr::tr("The trials in %1 take %2 without their intervals, so they do not fit in "
                          "a session of %3."),
                   name, durationText(inTrials), durationText(*cell.sessionLength)));
    else if (cell.sessionLength && timeFault(longest, false).isEmpty())
        longest =
            Quantity::fixed(static_cast<double>(*cell.sessionLength - inTrials) /
                            (longest.varies() ? 1 : static_cast<double>(cell.trialsPerSession())));
    for (const Entry& entry : cell.entries) {
        const TrialType& type = *types.at(entry.type);
        const double seconds =
            cell.sessionLength
                ? toSeconds(*cell.sessionLength) / static_cast<double>(cell.trialsPerSession())
                : toSeconds(protocol.lengthOf(type)) + longest.most() / oneSecond;
        events += 1.0 * cell.repeats() * entry.count *
                  (static_cast<double>(type.events.size()) +
                   (background.outcome ? background.perSecond * seconds : 0));
    }
    if (const QString fault = timeFault(longest, false); !fault.isEmpty())
        error(fill(Tr::tr("The interval in %1 %2."), name, fault));
    else if (stepOf(std::llround(longest.most()), protocol.dt) > limits::stepsPerTrial)
        error(tooManySteps(fill(Tr::tr("The interval in %1"), name), std::llround(longest.most()),
                           protocol.dt));
    if (background.outcome &&
        !(background.perSecond >= 0 && std::abs(background.magnitude) <= limits::magnitude))
        error(fill(Tr::tr("The background outcomes in %1 have a rate or magnitude out of range."),
                   name));
    if (!longestRunIsPossible(cell))
        error(fill(Tr::tr("The trials in %1 cannot be shuffled with a longest run of %2. Allow "
                          "longer runs, or balance the counts."),
                   name, cell.longestRun));
    return events;
}

/// Only the time step can make a recorded session impossible to run.
QString recordedFault(const RecordedSubject& subject, Micros dt) {
    for (const Session& session : subject.sessions) {
        const SessionRecord& record = *session.record;
        const QString name = fill(Tr::tr("Session %1 of %2"), session.name, subject.name);
        const Step steps = stepOf(record.end() - record.begin(), dt);
        if (record.lead() && steps > limits::stepsPerSession)
            return fill(Tr::tr("%1 has %2 steps, and the limit is %3. Use a longer time step."),
                        name, steps, limits::stepsPerSession);
        // A log's trials are all of one length.
        for (const RecordedTrial& trial :
             std::span(record.trials()).first(record.lead() ? 1 : record.trials().size())) {
            if (stepOf(trial.length, dt) < 1)
                return fill(Tr::tr("%1 has a trial that is shorter than the time step of %2."),
                            name, secondsText(dt));
            if (const Micros longest = std::max(trial.length, trial.interval);
                stepOf(longest, dt) > limits::stepsPerTrial)
                return tooManySteps(fill(Tr::tr("A trial in %1"), name), longest, dt);
        }
    }
    return {};
}

void checkBalance(const Protocol& protocol, Problems& problems) {
    const double needed = subjectsToBalance(protocol);
    if (std::fmod(protocol.subjects, needed) != 0 &&
        !std::ranges::all_of(protocol.groups, &Group::isRecorded))
        problems.push_back({Severity::Warning,
                            fill(Tr::tr("The counterbalancing needs a multiple of %1 subjects in "
                                        "each group, and there are %2."),
                                 needed, protocol.subjects)});
}

} // namespace

Problems checkProtocol(const Protocol& protocol) {
    if (protocol.dt < 1)
        return {{Severity::Error, Tr::tr("The time step must be at least a microsecond.")}};
    Problems problems;
    if (protocol.subjects < 1 || protocol.subjects > limits::subjects)
        problems.push_back(
            {Severity::Error,
             fill(Tr::tr("The number of subjects must be from 1 to %1."), limits::subjects)});
    std::map<TrialTypeId, const TrialType*> types;
    for (const TrialType& type : protocol.trialTypes)
        types[type.id] = &type;

    std::set<TrialTypeId> used;
    for (int index = 0; index < std::ssize(protocol.groups); ++index) {
        const Group& group = protocol.groups[index];
        const auto tooMany = [&](const QString& pattern, double count, double limit) {
            if (count > limit)
                problems.push_back(
                    {Severity::Error,
                     fill(pattern, protocol.groupName(index), std::round(count), limit),
                     {.group = group.id}});
            return count > limit;
        };
        if (tooMany(Tr::tr("Group %1 has %2 trials, and the limit is %3."),
                    static_cast<double>(group.trialCount()), limits::trialsPerSubject))
            continue;
        for (const RecordedSubject& subject : group.recorded) {
            if (const QString fault = recordedFault(subject, protocol.dt); !fault.isEmpty()) {
                problems.push_back({Severity::Error, fault, {.group = group.id}});
                break;
            }
        }
        double events = 0;
        for (int phase = 0; !group.isRecorded() && phase < std::ssize(protocol.phases); ++phase) {
            events += checkCell(protocol, index, phase, types, problems);
            for (const Entry& entry : group.cells[phase].entries)
                used.insert(entry.type);
        }
        tooMany(Tr::tr("Group %1 has about %2 events, and the limit is %3. Use fewer trials or a "
                       "lower background rate."),
                events, limits::eventsPerSubject);
    }
    for (const TrialType& type : protocol.trialTypes)
        if (!type.recorded || used.contains(type.id))
            TrialTypeCheck(protocol, type, used.contains(type.id), problems).run();
    checkBalance(protocol, problems);
    return problems;
}

} // namespace cuebook
