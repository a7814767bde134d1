#include "core/protocol/design/prose.h"

namespace cuebook {

QString listed(const QStringList& items) {
    if (items.size() < 2)
        return items.value(0);
    return items.mid(0, items.size() - 1).join(u", ") + Tr::tr(" and ") + items.back();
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
        if (entry.ownInterval)
            trials.back() =
                fill(Tr::tr("%1 (interval %2)"), trials.back(), secondsText(*entry.ownInterval));
        for (const LoggedOutcome& logged : entry.ownBackground)
            trials.back() +=
                fill(Tr::tr(" (background %1 at %2)"), protocol.stimulus(logged.outcome).symbol,
                     secondsText(logged.onset));
    }
    QStringList parts{listed(trials)};
    if (cell.entries.size() > 1) {
        parts << orderName(cell.order).toLower();
        if (cell.order == Order::ShuffledInBlocks && cell.blockSize > 0)
            parts << fill(Tr::tr("%1 trials to a block"), cell.blockSize);
        if (cell.shuffled() && cell.longestRun > 0)
            parts << fill(Tr::tr("with at most %1 of one type in a row"), cell.longestRun);
    }
    parts << fill(Tr::tr("with intervals of %1"), timeText(cell.interval));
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

} // namespace cuebook
