#include "core/protocol/schedule/sessions.h"

#include "core/base/limits.h"

#include <QLocale>

namespace cuebook {

std::vector<PhaseSessions> sessionsOfPhases(const Group& group) {
    std::vector<PhaseSessions> phases;
    int latest = 0;
    bool closed = true;
    for (const Cell& cell : group.cells) {
        PhaseSessions& phase = phases.emplace_back(PhaseSessions{std::max(latest, 1)});
        if (cell.entries.empty())
            continue;
        phase.opens = closed || cell.sessions > 0 || cell.restBefore;
        phase.first = latest + (phase.opens ? 1 : 0);
        phase.rest = phase.opens && latest > 0 ? cell.restBefore.value_or(oneDay) : 0;
        latest = phase.first + cell.repeats() - 1;
        closed = cell.sessions > 0;
    }
    return phases;
}

int sessionsIn(const Group& group) {
    int most = 0;
    for (const RecordedSubject& subject : group.recorded)
        most = std::max(most, static_cast<int>(subject.sessions.size()));
    const std::vector<PhaseSessions> phases = sessionsOfPhases(group);
    for (std::size_t i = 0; !group.isRecorded() && i < phases.size(); ++i)
        if (!group.cells[i].entries.empty())
            most = phases[i].first + group.cells[i].repeats() - 1;
    return most;
}

bool hasSessions(const Protocol& protocol) {
    return std::ranges::any_of(protocol.groups,
                               [](const Group& group) { return sessionsIn(group) > 1; });
}

namespace {

/// A design that is far past the limits is still shown.
Micros boundedTime(double micros) {
    return std::llround(std::clamp(micros, 0.0, limits::clockSeconds * oneSecond));
}

} // namespace

Micros timeInTrials(const Protocol& protocol, const Cell& cell) {
    double total = 0;
    for (const Entry& entry : cell.entries)
        total += entry.count *
                 static_cast<double>(protocol.lengthOf(*find(protocol.trialTypes, entry.type)));
    return boundedTime(total);
}

Micros usualSessionLength(const Protocol& protocol, const Cell& cell) {
    return cell.sessionLength.value_or(
        timeInTrials(protocol, cell) +
        boundedTime(static_cast<double>(cell.trialsPerSession()) * cell.interval.typical()));
}

Micros meanInterval(const Protocol& protocol, const Cell& cell) {
    return (usualSessionLength(protocol, cell) - timeInTrials(protocol, cell)) /
           cell.trialsPerSession();
}

QString restText(Micros time) {
    for (const auto& [unit, name] : {std::pair(oneDay, "d"), {oneHour, "h"}, {oneMinute, "min"}})
        if (time > 0 && time % unit == 0)
            return fill("%1 %2", time / unit, QString(name));
    return QString::number(toSeconds(time), 'f', QLocale::FloatingPointShortest) + " s";
}

QString durationText(Micros time) {
    const std::int64_t seconds = stepOf(time, oneSecond);
    QStringList parts;
    if (seconds >= 3600)
        parts << fill(Tr::tr("%1 h"), seconds / 3600);
    if (seconds % 3600 >= 60)
        parts << fill(Tr::tr("%1 min"), seconds % 3600 / 60);
    if (seconds % 60 > 0 || parts.isEmpty())
        parts << fill(Tr::tr("%1 s"), seconds % 60);
    return parts.join(u' ');
}

} // namespace cuebook
