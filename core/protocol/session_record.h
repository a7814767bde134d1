#pragma once

#include "core/protocol/ids.h"
#include "core/protocol/time.h"

#include <memory>
#include <span>

namespace cuebook {

struct RecordedEvent {
    StimulusId stimulus;
    Micros onset = 0; ///< From its trial's start.
    Micros duration = 0;
    double magnitude = 1;
    bool delivered = true; ///< Otherwise it is an outcome that was due.
    /// An outcome that is never due or, in a log, any event outside its trial's window.
    bool background = false;
};

struct RecordedTrial {
    TrialTypeId type;
    PhaseId phase;
    bool probe = false;
    Micros start = 0; ///< On the session's clock.
    Micros length = 0;
    Micros interval = 0; ///< To the next trial's start. Negative where a log's windows overlap.
    std::uint32_t events = 0; ///< How many of the session's events are its own.
};

/// What happened in one session, trial by trial. It never changes, so every copy of a project
/// shares it.
class SessionRecord {
public:
    /// The trials of one type in one phase.
    struct Count {
        PhaseId phase;
        TrialTypeId type;
        bool probe = false;
        int trials = 0;
        Micros longest = 0;
    };
    /// One size in which a stimulus came.
    struct Use {
        StimulusId stimulus;
        double magnitude = 1;
        bool trained = false; ///< On a trial other than a probe.
        auto operator<=>(const Use&) const = default;
    };

    /// There is at least one trial, and the events are those of each in turn.
    SessionRecord(std::vector<RecordedTrial> trials, std::vector<RecordedEvent> events,
                  std::optional<Micros> lead);

    const std::vector<RecordedTrial>& trials() const { return m_trials; }
    const std::vector<RecordedEvent>& events() const { return m_events; }
    std::span<const RecordedEvent> eventsOf(std::size_t trial) const {
        return std::span(m_events).subspan(m_firstEvents[trial], m_trials[trial].events);
    }
    /// For a log, whose trials are windows on its clock: from a trial's start to its cut. A table
    /// that lists its trials has none.
    std::optional<Micros> lead() const { return m_lead; }

    /// In the order of their first trials.
    const std::vector<Count>& counts() const { return m_counts; }
    const std::vector<Use>& uses() const { return m_uses; }
    /// On the session's clock.
    Micros begin() const { return m_begin; }
    Micros end() const;
    /// Names these contents, in files and in comparisons.
    const QString& digest() const { return m_digest; }

    // As files store them: a row of numbers for each trial and for each event.
    static constexpr std::size_t trialColumns = 7;
    static constexpr std::size_t eventColumns = 6;
    std::vector<double> trialRows() const;
    std::vector<double> eventRows() const;
    /// Null unless the numbers are those of a possible session.
    static std::shared_ptr<const SessionRecord> fromRows(std::span<const double> trials,
                                                         std::span<const double> events,
                                                         std::optional<Micros> lead);

private:
    std::vector<RecordedTrial> m_trials;
    std::vector<RecordedEvent> m_events;
    std::optional<Micros> m_lead;
    std::vector<std::size_t> m_firstEvents;
    std::vector<Count> m_counts;
    std::vector<Use> m_uses;
    Micros m_begin = 0;
    QString m_digest;
};

/// A record as a project holds it. A file's document has the digest and the lead, and the numbers
/// are arrays beside it.
struct SharedRecord {
    SharedRecord() = default;
    explicit SharedRecord(std::shared_ptr<const SessionRecord> record)
        : digest(record->digest()), lead(record->lead()), contents(std::move(record)) {}
    SharedRecord(std::vector<RecordedTrial> trials, std::vector<RecordedEvent> events,
                 std::optional<Micros> ownLead)
        : SharedRecord(std::make_shared<const SessionRecord>(std::move(trials), std::move(events),
                                                             ownLead)) {}

    QString digest;
    std::optional<Micros> lead;
    std::shared_ptr<const SessionRecord> contents;

    const SessionRecord* operator->() const { return contents.get(); }
    const SessionRecord& operator*() const { return *contents; }
    bool operator==(const SharedRecord& other) const { return digest == other.digest; }
};

} // namespace cuebook
