#pragma once

#include "core/project/reading_options.h"
#include "core/protocol/protocol.h"

namespace cuebook {

enum class ImportFormat : std::uint8_t {
    EventTable,   ///< Its times count from each trial's start.
    SessionTable, ///< Its times are on the session's clock, as in a BIDS `events.tsv`.
    PyControl,
    MedPc,
};

/// What the numbers in a Med-PC array are.
enum class MedPcLayout : std::uint8_t {
    AsFound,      ///< The one of the next three that fits the session's header.
    Times,        ///< From the session's start, with any code in the decimals.
    Intervals,    ///< The same, from the event before.
    CodePlusTime, ///< The code times a power of ten, plus the time.
};

/// Whether a log's times run on when its rows go back in time.
enum class LogClock : std::uint8_t { AsFound, Restarts, RunsOn };

/// Which of a log's events stand for a stimulus, or for something that the subject did.
struct LoggedStimulus {
    QString name;
    StimulusKind kind = StimulusKind::Cue;
    QString start;       ///< The log's own name or code.
    QString end;         ///< If another event marks its end.
    StimulusId stimulus; ///< Once it is in the protocol, where it may be renamed.
    bool operator==(const LoggedStimulus&) const = default;
};

/// How to read a laboratory's files. A project keeps it, for tomorrow's.
struct LogMapping {
    ImportFormat format = ImportFormat::EventTable;
    ColumnNames columns;
    QStringList outcomes; ///< Where an event table does not say which stimuli are.

    // The rest are for logs.
    std::vector<LoggedStimulus> stimuli;
    bool othersAreCues = true;             ///< In a session's table, if `stimuli` has no cue.
    std::vector<LoggedStimulus> responses; ///< Such as licks. Their times become signals.
    QStringList cutAt;                     ///< Stimuli or logged events that begin a trial.
    Micros lead = oneSecond;               ///< How long before one of those its trial starts.
    std::optional<Micros> window;    ///< From the cut to the trial's end. None: from the logs.
    Micros sessionGap = 4 * oneHour; ///< A longer silence on one clock starts a new session.
    QString timeArray;               ///< Med-PC's letter.
    QString codeArray;               ///< Empty: the codes are packed as TIME.CODE.
    double tick = 0;                 ///< Med-PC's unit of time, in seconds.
    int session = 0;                 ///< From 1, in a Med-PC file that has several. 0: all.
    QStringList leftOut;             ///< Events that logs have had, and that stand for nothing.
    bool windowFollowsLogs = false;  ///< It was not given, so new sessions may change it.
    Micros leastWindow = 0;          ///< It holds every outcome that a trial's own row gave.
    MedPcLayout layout = MedPcLayout::AsFound;
    LogClock clock = LogClock::AsFound;
    std::optional<Micros> outcomeDelay; ///< From the cue, where a column says whether one came.

    // These are for event tables too.
    TextOptions text;
    QStringList filters;    ///< As `DelimitedTable::filter` takes them.
    QString timeUnit;       ///< Of columns whose heading has none.
    bool noOutcome = false; ///< The user has said that there is none.
    bool operator==(const LogMapping&) const = default;
};

} // namespace cuebook
