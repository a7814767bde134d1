#include "core/import/logs/log_clock.h"

#include <QHash>

namespace cuebook {

namespace {

/// The entries at which the times fall far back, if some name then comes earlier than it did
/// before. Rows that are grouped by name do not, and shuffled rows fall back too often.
std::vector<std::size_t> restartsIn(const std::vector<LogEntry>& log) {
    std::vector<std::size_t> falls;
    Micros start = log[0].time;
    std::size_t steps = 0;
    for (std::size_t i = 1; i < log.size(); ++i) {
        steps += log[i].time < log[i - 1].time ? 1 : 0;
        if (log[i].time < log[i - 1].time &&
            4 * (log[i].time - start) < 3 * (log[i - 1].time - start)) {
            falls.push_back(i);
            start = log[i].time;
        }
    }
    QHash<QString, Micros> latest;
    const bool repeats = std::ranges::any_of(log, [&](const LogEntry& entry) {
        const bool back = entry.time < latest.value(entry.name, entry.time);
        latest[entry.name] = entry.time;
        return back;
    });
    return repeats && 3 * steps <= log.size() ? falls : std::vector<std::size_t>();
}

} // namespace

bool mayBeInMilliseconds(const SessionLog& log, bool byDurations) {
    std::vector<Micros> times;
    for (const LogEntry& entry : log.entries) {
        if (entry.time % oneSecond != 0 ||
            (byDurations && entry.duration > 0 && entry.duration < 50 * oneSecond))
            return false;
        times.push_back(entry.time);
    }
    std::ranges::sort(times);
    std::vector<Micros> gaps;
    for (std::size_t i = 1; i < times.size(); ++i)
        if (times[i] > times[i - 1])
            gaps.push_back(times[i] - times[i - 1]);
    std::ranges::sort(gaps);
    // Licks keep most gaps short in either unit, but hardly a session has pauses of an hour.
    const auto pauses = std::ranges::count_if(
        gaps, [](Micros gap) { return gap >= 1000 * oneSecond && gap < 4 * oneHour; });
    return !gaps.empty() &&
           (gaps[gaps.size() / 4] >= 80 * oneSecond || 50 * pauses > std::ssize(gaps)) &&
           times.back() - times.front() > (byDurations ? 5 * oneHour : oneHour / 2);
}

std::vector<SessionLog> splitWhereClockRestarts(std::vector<SessionLog> logs, LogClock clock) {
    std::vector<SessionLog> split;
    for (SessionLog& log : logs) {
        std::vector<std::size_t> ends = clock == LogClock::RunsOn || log.entries.empty()
                                            ? std::vector<std::size_t>()
                                            : restartsIn(log.entries);
        if (ends.empty()) {
            split.push_back(std::move(log));
            continue;
        }
        if (clock == LogClock::AsFound)
            throw UndecidedImport(
                fill(Tr::tr("line %1: the times go back from %2 to %3. Say whether a new session "
                            "starts there, or the rows are only out of order."),
                     log.entries[ends[0]].line, secondsText(log.entries[ends[0] - 1].time),
                     secondsText(log.entries[ends[0]].time)),
                UndecidedImport::Setting::Clock);
        const std::vector<LogEntry> entries = std::exchange(log.entries, {});
        const QString& name = log.labels.session;
        ends.push_back(entries.size());
        for (std::size_t i = 0; i < ends.size(); ++i) {
            const auto own = std::span(entries).first(ends[i]).subspan(i == 0 ? 0 : ends[i - 1]);
            split.emplace_back(log).entries.assign(own.begin(), own.end());
            split.back().labels.session = (name.isEmpty() ? name : name + u'.') + asText(i + 1);
        }
    }
    return split;
}

} // namespace cuebook
