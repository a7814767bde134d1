#include "core/protocol/session_record.h"

#include "core/base/limits.h"

#include <QCryptographicHash>

#include <map>
#include <set>

namespace cuebook {

namespace {

bool isWhole(double number, double low, double high) {
    return number >= low && number <= high && number == std::trunc(number);
}

constexpr double mostId = 1e9;
constexpr double mostTime = limits::seconds * oneSecond;
constexpr double mostClock = limits::clockSeconds * oneSecond;

} // namespace

SessionRecord::SessionRecord(std::vector<RecordedTrial> trials, std::vector<RecordedEvent> events,
                             std::optional<Micros> lead)
    : m_trials(std::move(trials)), m_events(std::move(events)), m_lead(lead),
      m_begin(m_trials.at(0).start) {
    std::map<std::tuple<PhaseId, TrialTypeId, bool>, std::size_t> places;
    std::set<Use> uses;
    std::size_t first = 0;
    for (std::size_t i = 0; i < m_trials.size(); first += m_trials[i++].events) {
        const RecordedTrial& trial = m_trials[i];
        m_firstEvents.push_back(first);
        const auto [place, added] =
            places.try_emplace({trial.phase, trial.type, trial.probe}, m_counts.size());
        Count& count = added ? m_counts.emplace_back(Count{trial.phase, trial.type, trial.probe})
                             : m_counts[place->second];
        ++count.trials;
        count.longest = std::max(count.longest, trial.length);
        for (const RecordedEvent& event : eventsOf(i)) {
            m_begin = std::min(m_begin, trial.start + event.onset);
            if (event.delivered)
                uses.insert({event.stimulus, event.magnitude, !trial.probe});
        }
    }
    m_uses.assign(uses.begin(), uses.end());
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const std::vector<double>& numbers :
         {std::vector{static_cast<double>(lead.value_or(-1))}, trialRows(), eventRows()})
        hash.addData(QByteArrayView(std::as_bytes(std::span(numbers))));
    m_digest = hash.result().toHex().left(24);
}

Micros SessionRecord::end() const {
    const RecordedTrial& last = m_trials.back();
    return last.start + last.length + last.interval;
}

std::vector<double> SessionRecord::trialRows() const {
    std::vector<double> rows;
    rows.reserve(m_trials.size() * trialColumns);
    for (const RecordedTrial& each : m_trials)
        for (const Micros number :
             std::array<Micros, trialColumns>{each.type.value, each.phase.value, each.probe ? 1 : 0,
                                              each.start, each.length, each.interval, each.events})
            rows.push_back(static_cast<double>(number));
    return rows;
}

std::vector<double> SessionRecord::eventRows() const {
    std::vector<double> rows;
    rows.reserve(m_events.size() * eventColumns);
    for (const RecordedEvent& each : m_events)
        rows.insert(rows.end(),
                    {static_cast<double>(each.stimulus.value), static_cast<double>(each.onset),
                     static_cast<double>(each.duration), each.magnitude, each.delivered ? 1.0 : 0.0,
                     each.background ? 1.0 : 0.0});
    return rows;
}

std::shared_ptr<const SessionRecord> SessionRecord::fromRows(std::span<const double> trials,
                                                             std::span<const double> events,
                                                             std::optional<Micros> lead) {
    if (trials.empty() || trials.size() % trialColumns != 0 || events.size() % eventColumns != 0 ||
        !isWhole(static_cast<double>(lead.value_or(0)), 0, mostTime))
        return nullptr;
    const double least = lead ? -mostClock : 0; // Only a log's windows can overlap.
    std::vector<RecordedTrial> ownTrials;
    std::vector<RecordedEvent> ownEvents;
    for (; !trials.empty(); trials = trials.subspan(trialColumns)) {
        const std::size_t eventsLeft = events.size() / eventColumns;
        if (!isWhole(trials[0], 1, mostId) || !isWhole(trials[1], 1, mostId) ||
            !isWhole(trials[3], -mostClock, mostClock) || !isWhole(trials[4], 1, 2 * mostTime) ||
            !isWhole(trials[5], std::max(least, 1 - trials[4]), mostClock) ||
            !isWhole(trials[6], 0, static_cast<double>(eventsLeft)))
            return nullptr;
        const RecordedTrial& trial =
            ownTrials.emplace_back(RecordedTrial{{static_cast<int>(trials[0])},
                                                 {static_cast<int>(trials[1])},
                                                 trials[2] != 0,
                                                 std::llround(trials[3]),
                                                 std::llround(trials[4]),
                                                 std::llround(trials[5]),
                                                 static_cast<std::uint32_t>(trials[6])});
        for (std::uint32_t i = 0; i < trial.events; ++i, events = events.subspan(eventColumns)) {
            if (!isWhole(events[0], 1, mostId) || !isWhole(events[1], least, mostClock) ||
                !isWhole(events[2], 0, mostClock) || !(std::abs(events[3]) <= limits::magnitude))
                return nullptr;
            ownEvents.push_back({{static_cast<int>(events[0])},
                                 std::llround(events[1]),
                                 std::llround(events[2]),
                                 events[3],
                                 events[4] != 0,
                                 events[5] != 0});
        }
    }
    return events.empty() ? std::make_shared<const SessionRecord>(std::move(ownTrials),
                                                                  std::move(ownEvents), lead)
                          : nullptr;
}

} // namespace cuebook
