#include "core/protocol/design/prose.h"

#include "core/base/translations.h"
#include "core/protocol/schedule/plan.h"
#include "core/protocol/schedule/sessions.h"

namespace cuebook {

QString listed(const QStringList& items) {
    if (items.size() < 2)
        return items.value(0);
    return items.mid(0, items.size() - 1).join(u", ") + Tr::tr(" and ") + items.back();
}

QString midSentence(const QString& label) {
    const bool plainWord = label.size() > 1 && label[0].unicode() < 128 && label[1].isLower();
    return plainWord && currentLanguage() != u"de" ? label[0].toLower() + label.mid(1) : label;
}

QString timeText(const Quantity& time) {
    return fill(Tr::tr("%1 s"), describe(time, oneSecond));
}

QString describeCell(const Protocol& protocol, const Cell& cell) {
    QStringList trials;
    for (const Entry& entry : cell.entries) {
        trials << fill(entry.probe ? Tr::tr("%1 × %2 as probes without learning")
                                   : Tr::tr("%1 × %2"),
                       entry.count, find(protocol.trialTypes, entry.type)->name);
    }
    QStringList parts{listed(trials)};
    if (cell.sessions > 1)
        parts[0] = fill(Tr::tr("%1 sessions, %2 apart, of %3"), cell.sessions,
                        restText(cell.restBetween), parts[0]);
    else if (cell.sessions == 1)
        parts[0] = fill(Tr::tr("one session of %1"), parts[0]);
    if (cell.restBefore)
        parts.prepend(fill(Tr::tr("after a rest of %1"), restText(*cell.restBefore)));
    if (cell.entries.size() > 1) {
        parts << orderName(cell.order).toLower();
        if (cell.order == Order::ShuffledInBlocks && cell.blockSize > 0)
            parts << fill(Tr::tr("%1 trials to a block"), cell.blockSize);
        if (cell.shuffled() && cell.longestRun > 0)
            parts << fill(Tr::tr("with at most %1 of one type in a row"), cell.longestRun);
    }
    if (!cell.sessionLength)
        parts << fill(Tr::tr("with intervals of %1"), timeText(cell.interval));
    else if (cell.interval.varies())
        parts << fill(Tr::tr("with intervals of %1 scaled to fill %2"), timeText(cell.interval),
                      durationText(*cell.sessionLength));
    else
        parts << fill(Tr::tr("evenly spaced over %1"), durationText(*cell.sessionLength));
    if (cell.context)
        parts << fill(Tr::tr("in context %1"), protocol.stimulus(cell.context).symbol);
    if (const Background& background = cell.background; background.outcome)
        parts << fill(
            background.duringTrials
                ? Tr::tr("with %1 (magnitude %2) at a Poisson rate of %3 per s throughout")
                : Tr::tr("with %1 (magnitude %2) at a Poisson rate of %3 per s in the intervals"),
            protocol.stimulus(background.outcome).symbol, background.magnitude,
            background.perSecond);
    return parts.join(u", ");
}

QString describeRecorded(const Protocol& protocol, const Group& group, int phase) {
    int least = std::numeric_limits<int>::max();
    int most = 0;
    std::map<QString, std::int64_t> counts;
    for (const RecordedSubject& subject : group.recorded) {
        int own = 0;
        for (const Session& session : subject.sessions) {
            bool any = false;
            for (const SessionRecord::Count& count : session.record->counts()) {
                if (count.phase == protocol.phases[phase].id) {
                    counts[labelOf(*find(protocol.trialTypes, count.type), count.probe)] +=
                        count.trials;
                    any = true;
                }
            }
            own += any ? 1 : 0;
        }
        least = std::min(least, own);
        most = std::max(most, own);
    }
    constexpr int mostTypes = 20;
    QStringList trials;
    for (const auto& [label, count] : counts)
        if (trials.size() < mostTypes)
            trials << fill(Tr::tr("%1 × %2"), count, label);
    if (const int more = static_cast<int>(counts.size()) - mostTypes; more > 0)
        trials << Tr::tr("%n other type(s)", nullptr, more);
    return fill(Tr::tr("%1, with %2 in all"),
                least == most ? Tr::tr("%n recorded session(s)", nullptr, most)
                              : fill(Tr::tr("%1 to %2 recorded sessions"), least, most),
                listed(trials));
}

QString describeCounterbalancing(const Protocol& protocol, const Counterbalancing& set) {
    QStringList roles;
    for (const StimulusId role : set.roles)
        roles << protocol.stimulus(role).symbol;
    return fill(set.everyOrder ? Tr::tr("%1 took the stimuli %2 in every order")
                               : Tr::tr("%1 took the stimuli %2 by a Latin square"),
                listed(roles), listed(set.stimuli));
}

} // namespace cuebook
