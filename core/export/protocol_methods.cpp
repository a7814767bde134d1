#include "core/export/protocol_methods.h"

#include "core/protocol/design/editing.h"
#include "core/protocol/design/notation.h"
#include "core/protocol/design/prose.h"
#include "core/protocol/schedule/sessions.h"
#include "core/protocol/trial_timing.h"

namespace cuebook {

namespace {

QString eventText(const TrialTiming& timing, const TimedEvent& timed) {
    QString text = timed.stimulus->symbol;
    if (timed.stimulus->kind == StimulusKind::Context) {
        text = fill(Tr::tr("%1 throughout"), text);
    } else {
        const QString onset = timeText(timed.timing->onset);
        if (timed.anchor < 0)
            text = fill(Tr::tr("%1 at %2"), text, onset);
        else
            text = fill(timed.timing->anchorEdge == Edge::Onset
                            ? Tr::tr("%1 at %2 from the onset of %3")
                            : Tr::tr("%1 at %2 from the end of %3"),
                        text, onset, timing.events()[timed.anchor].stimulus->symbol);
        if (timed.timing->duration.most() > 0)
            text = fill(Tr::tr("%1 for %2"), text, timeText(timed.timing->duration));
    }
    QStringList details;
    if (timed.event->magnitude != Quantity::fixed(1))
        details << fill(Tr::tr("magnitude %1"), describe(timed.event->magnitude));
    if (timed.event->probability < 1)
        details << fill(Tr::tr("probability %1"), roundedText(timed.event->probability, 4));
    return details.isEmpty() ? text : fill(Tr::tr("%1 (%2)"), text, details.join(u", "));
}

QString recordedTypeText(const Protocol& protocol, const TrialType& type) {
    const auto text = [](const TimeSpread& time) {
        const auto seconds = [](Micros each) { return roundedText(toSeconds(each), 4); };
        return time.varies() ? fill(Tr::tr("%1 s (%2 to %3)"), seconds(time.typical),
                                    seconds(time.least), seconds(time.most))
                             : fill(Tr::tr("%1 s"), seconds(time.typical));
    };
    const TrialTiming timing(protocol, type);
    QStringList events;
    for (const TimedEvent& timed : timing.events())
        if (timed.event->probability >= 0.5)
            events << (timed.offset.typical == timed.onset.typical
                           ? fill(Tr::tr("%1 at %2"), timed.stimulus->symbol, text(timed.onset))
                           : fill(Tr::tr("%1 at %2 for %3"), timed.stimulus->symbol,
                                  text(timed.onset),
                                  text(timing.gap(timed, Edge::Onset, timed, Edge::Offset))));
    return events.isEmpty() ? QString()
                            : fill(Tr::tr("Recorded trials of type %1 usually had %2."), type.name,
                                   listed(events));
}

/// How logs were cut, how sessions were joined, and how stimuli were counterbalanced.
QStringList subjectSentences(const Protocol& protocol) {
    QStringList sentences;
    const SessionRecord* log = nullptr;
    forEachSession(protocol, [&](const Session& session) {
        log = session.record.lead ? &*session.record : log;
    });
    if (log)
        sentences << fill(
            Tr::tr("Each recorded subject's models met its own events on the session's clock. "
                   "Trials were windows from %1 before to %2 after each cut, "
                   "and outcomes outside them were background. An omitted outcome was due at its "
                   "median delay over the cue's last 15 reinforced trials."),
            secondsText(*log->lead()), secondsText(log->trials()[0].length - *log->lead()));
    if (hasSessions(protocol))
        sentences << Tr::tr("Between sessions, traces ended and what had been learned stayed.");
    for (const Counterbalancing& set : protocol.counterbalancing)
        sentences << fill(Tr::tr("Across each group's subjects, %1."),
                          describeCounterbalancing(protocol, set));
    return sentences;
}

QString subjectCountText(const Protocol& protocol) {
    if (protocol.mostSubjects() == 1)
        return Tr::tr("Each group had one subject.");
    QStringList counts;
    for (int group = 0; group < std::ssize(protocol.groups); ++group)
        counts << asText(protocol.subjectsIn(group));
    if (counts.isEmpty() || counts.count(counts[0]) == counts.size())
        return fill(Tr::tr("Each group had %1 subjects; results are means, and bands and error "
                           "bars are one standard error."),
                    protocol.mostSubjects());
    if (constexpr int mostListed = 8; counts.size() > mostListed)
        counts = QStringList{fill(Tr::tr("up to %1"), protocol.mostSubjects())};
    return fill(Tr::tr("The groups had %1 subjects; results are means, and bands and error bars "
                       "are one standard error."),
                listed(counts));
}

Passage stimuliPassage(const Protocol& protocol) {
    QStringList stimuli;
    for (const Stimulus& stimulus : protocol.stimuli) {
        const std::array kinds{Tr::tr("cue"), Tr::tr("outcome"), Tr::tr("context"),
                               Tr::tr("stimulation")};
        QStringList details{kinds.at(static_cast<std::size_t>(stimulus.kind))};
        if (!stimulus.description.isEmpty())
            details.prepend(stimulus.description);
        if (stimulus.kind == StimulusKind::Stimulation)
            details << (stimulus.replacesError ? Tr::tr("replacing the error")
                                               : Tr::tr("added to the error"));
        stimuli << fill(Tr::tr("%1 (%2)"), stimulus.symbol, details.join(u", "));
    }
    return {fill(Tr::tr("The stimuli were %1."), listed(stimuli)),
            fill(Tr::tr("There were %1 stimuli."), stimuli.size())};
}

Passage trialsPassage(const Protocol& protocol) {
    QStringList sentences;
    for (const TrialType& type : protocol.trialTypes) {
        if (cellsUsing(protocol, type.id) == 0)
            continue;
        const TrialTiming timing(protocol, type);
        QStringList events;
        for (const TimedEvent& timed : timing.events())
            events << eventText(timing, timed);
        sentences << (type.recorded ? recordedTypeText(protocol, type)
                      : events.isEmpty()
                          ? fill(Tr::tr("Trials of type %1 lasted %2, with no events."), type.name,
                                 secondsText(timing.length()))
                          : fill(Tr::tr("Trials of type %1 lasted %2, with %3."), type.name,
                                 secondsText(timing.length()), listed(events)));
    }
    const QString count = fill(Tr::tr("There were %1 trial types."), sentences.size());
    sentences.removeAll(QString());
    if (sentences.size() < 2)
        return {sentences.value(0), {}};
    return {sentences.join(u' '), count + u' ' + sentences[0], count};
}

Passage designPassage(const Protocol& protocol) {
    QStringList sentences;
    QStringList rows;
    for (int index = 0; index < std::ssize(protocol.groups); ++index) {
        const Group& group = protocol.groups[index];
        QStringList phases;
        QStringList cells;
        for (int phase = 0; phase < std::ssize(protocol.phases); ++phase) {
            const Cell& cell = group.cells[phase];
            cells << cellText(protocol, cell);
            if (!cell.entries.empty())
                phases << fill(Tr::tr("in phase %1, %2"), protocol.phaseName(phase),
                               group.isRecorded() ? describeRecorded(protocol, group, phase)
                                                  : describeCell(protocol, cell));
        }
        if (phases.isEmpty())
            continue;
        sentences << fill(Tr::tr("Group %1 received, %2."), protocol.groupName(index),
                          phases.join(u"; "));
        rows << fill(Tr::tr("%1: %2"), protocol.groupTitle(index), cells.join(u" | "));
    }
    Passage forms{sentences.join(u' ')};
    if (!hasRecordedSubjects(protocol))
        forms << fill(Tr::tr("The design, with bars between phases, was %1."), rows.join(u"; "));
    return forms << fill(Tr::tr("The number of groups was %1, and of phases %2."), rows.size(),
                         protocol.phases.size());
}

} // namespace

std::vector<Passage> protocolPassages(const Protocol& protocol, const QString& version,
                                      bool withSubjects) {
    return {
        {fill(
            Tr::tr("Simulations were run in Cuebook %1 with a time step of %2 and random seed %3."),
            version, secondsText(protocol.dt), protocol.seed)},
        {withSubjects ? subjectCountText(protocol) : QString()},
        stimuliPassage(protocol),
        trialsPassage(protocol),
        designPassage(protocol),
        {subjectSentences(protocol).join(u' '), {}}};
}

} // namespace cuebook
